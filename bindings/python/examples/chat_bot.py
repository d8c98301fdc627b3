"""A chat bot for every game: `chat_bot.py [en|zh]`. A line of input is `NAME: MESSAGE`."""

import sys
from typing import Any

import paizhuo

engine = paizhuo.Engine()
people: list[str] = []  # By seat. Bots take the seats that are left.


def ask(op: str, **fields: object) -> Any:
    return engine.ask({"op": op, "table": "chat", "lang": [*sys.argv, "en"][1], **fields})


def say(to: str, *texts: str | None) -> None:
    for line in "\n".join(filter(None, texts)).splitlines():
        print(f"[{to}] {line}", flush=True)


def tell(step: Any) -> None:
    events = step["events"]  # A step's reply is for all, and a seat's view for that seat alone.
    while bots := [seat for seat in step["to_act"] if seat >= len(people)]:
        step = ask("apply", seat=bots[0], bot="default")
        events += step["events"]
    ending = [step["prompt"]] if step["to_act"] else [*step["standings"], step.get("why_over")]
    say("all", *(event["text"] for event in events), *ending)
    for seat, name in enumerate(people if step["to_act"] else []):
        view = ask("view", seat=seat, since=events[0]["number"] if events else 0)
        secrets = [event["text"] for event in view["events"] if event["private"]]
        hand, prompt = view["hand_text"] or "", view["prompt"]
        turn = [prompt] if hand.replace(": ", "：").partition("：")[2] in prompt else [hand, prompt]
        say(f"to {name}", *(turn if seat in step["to_act"] else secrets))


for line in sys.stdin:
    name, _, text = (part.strip() for part in line.replace("：", ":").partition(":"))
    try:
        match text.split():
            case ["/open", game, *friends]:
                ask("open", game=game, names=[name, *friends], bot="default")
                people = [name, *friends]
                tell(ask("start"))
            case ["/start"] if name in people:
                tell(ask("start"))
            case ["/help"] if people:
                say("all", ask("help")["text"])
            case ["/close"] if name in people:
                say("all", *ask("view")["standings"], ask("close").get("text"))
                people.clear()
            case ["/hint"] if name in people:
                hint = ask("suggest", seat=people.index(name))["hints"][0]
                say(f"to {name}", f"{hint['text']} — {hint['reason']}")
            case [word, *_] if word.startswith("/"):
                say(f"to {name}", "/open GAME NAME…  /start  /hint  /help  /close")
            case _ if name in people:
                tell(ask("apply", seat=people.index(name), text=text))
    except paizhuo.Error as refusal:
        say(f"to {name}", str(refusal))
