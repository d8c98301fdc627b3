"""Plays every game through the chat bot, in both languages. `pytest -s` shows the chats."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import paizhuo

BOT = Path(__file__).parents[1] / "examples" / "chat_bot.py"
PEOPLE = {"en": ["East", "West"], "zh": ["东家", "西家"]}
CARD = re.compile("[0-9JQKA]+[♠♥♦♣]|(?:黑桃|红桃|方块|梅花)[0-9JQKA]+")


class Chat:
    def __init__(self, lang: str) -> None:
        command = [sys.executable, "-X", "utf8", str(BOT), lang]
        pipe = subprocess.PIPE
        self.bot = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")

    def send(self, name: str, text: str) -> list[tuple[str, str]]:
        """Returns who is told what. An impossible command's refusal marks the end of that."""
        assert self.bot.stdin and self.bot.stdout
        print(f"{name}: {text}\nend: /open nothing", file=self.bot.stdin, flush=True)
        told = []
        while not (line := self.bot.stdout.readline()).startswith("[to end]"):
            assert line, "the bot ended"
            to, _, words = line.rstrip("\n")[1:].partition("] ")
            told.append((to.removeprefix("to "), words))
        print(f"{name}: {text}", *(f"    [{to}] {words}" for to, words in told), sep="\n")
        return told


def play_round(chat: Chat, people: list[str], command: str) -> list[tuple[str, str]]:
    """Has each person follow their hints, until nobody is asked for more."""
    told = chat.send(people[0], command)
    while turns := [to for to, words in told if is_prompt(to, words)]:
        name = turns[-1]
        assert [to for to, _ in chat.send(name, "?!")] == [name]
        [(to, hint)] = chat.send(name, "/hint")
        assert to == name and " — " in hint, hint
        answer = chat.send(name, hint.partition(" — ")[0])
        assert answer[0][0] == "all", answer
        told = [(to, words) for to, words in told if not is_prompt(to, words)] + answer
    return told


def is_prompt(to: str, words: str) -> bool:
    return to != "all" and words.startswith(("Your turn", "轮到你了"))


def check_secrets(told: list[tuple[str, str]]) -> None:
    """The first hand that is whispered has cards that nobody else has been told of."""
    for place, (to, words) in enumerate(told):
        if to != "all" and CARD.search(words):
            others = " ".join(words for other, words in told[:place] if other != to)
            assert len(set(CARD.findall(words)) - set(CARD.findall(others))) > 10, words
            return
    raise AssertionError("nothing was private")


@pytest.mark.parametrize("lang", PEOPLE)
def test_every_game_is_played(lang):
    chat = Chat(lang)
    for game in paizhuo.Engine().ask({"op": "games", "lang": lang})["games"]:
        assert game["name"] not in BOT.read_text("utf-8")
        seated = PEOPLE[lang][: game["presets"][0]["seats"][1]]
        name = game["name"] if lang == "en" else game["title"].replace(" ", "")
        told = play_round(chat, seated, " ".join(["/open", name, *seated[1:]]))
        public = [words for to, words in told if to == "all"]
        assert any(re.match("1[.] |第 1 名", words) for words in public), public
        assert all(any(person in words for words in public) for person in seated)
        if lang == "zh":
            assert not re.search("[a-z]{2}", " ".join(words for _, words in told)), told
        if game["name"] == "doudizhu":
            check_secrets(told)
        assert chat.send(seated[0], "/start")[0][0] == "all"
        assert len(chat.send(seated[0], "/help")) > 5
        assert [to for to, _ in chat.send("Stranger", "/close")] == ["Stranger"]
        assert re.match("1[.] |第 1 名", chat.send(seated[0], "/close")[0][1])
        assert chat.send(seated[0], "hello") == []
    chat.bot.communicate()
    assert chat.bot.returncode == 0
