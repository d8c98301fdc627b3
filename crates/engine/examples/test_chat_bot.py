"""Plays every game through the chat bot, by its own hints: `test_chat_bot.py ENGINE`."""

import sys
from pathlib import Path
from subprocess import PIPE, Popen

BOT = Path(__file__).with_name("chat_bot.py")
MANUAL = BOT.parents[3] / "docs" / "tables.md"
GAMES = ["doudizhu", "ten-half", "blackjack-duel", "blackjack-casino"]


def say(bot: Popen[str], room: str, text: str) -> str:
    """Sends a message, and returns the last line of the answer."""
    assert bot.stdin and bot.stdout
    print(room, text, file=bot.stdin, flush=True)
    for line in bot.stdout:
        answer = line.strip().removeprefix(f"[{room}]").strip()
        if not answer.startswith("seat ") and "|" not in answer:
            return answer
    raise AssertionError("the bot ended")


def main() -> None:
    assert BOT.read_text("utf-8") in MANUAL.read_text("utf-8"), "the manual shows another bot"
    command = [sys.executable, "-u", "-X", "utf8", str(BOT), *sys.argv[1:]]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as bot:
        assert say(bot, "nowhere", "hit") == 'no table "nowhere" is open'
        for game in GAMES:
            for command_word in [f"/open {game}", "/deal"]:
                answer = say(bot, game, command_word)
                while answer.startswith("your turn"):
                    assert not say(bot, game, "你好").startswith("you")
                    answer = say(bot, game, answer.partition("try: ")[2])
                assert answer.startswith("you get"), f"{game}: {answer}"
    assert bot.returncode == 0


if __name__ == "__main__":
    main()
