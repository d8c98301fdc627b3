"""A chat bot for every game. Each line of input stands for a message: `ROOM TEXT`."""

import json
import sys
from subprocess import PIPE, Popen
from typing import Any

engine = Popen(sys.argv[1:], stdin=PIPE, stdout=PIPE, encoding="utf-8")


def ask(op: str, room: str, **fields: object) -> Any:
    assert engine.stdin and engine.stdout
    print(json.dumps({"op": op, "table": room, **fields}), file=engine.stdin, flush=True)
    reply = json.loads(engine.stdout.readline())
    if "error" in reply:
        raise ValueError(reply["error"]["message"])
    return reply


def answer(room: str, text: str) -> None:
    if text.startswith("/open "):
        ask("open", room, game=text.split()[1])
    state = ask("start", room) if text.startswith("/") else ask("apply", room, seat=0, text=text)
    while state["to_act"] and 0 not in state["to_act"]:
        seat = state["to_act"][0]
        state = ask("apply", room, seat=seat, bot="default")
        print(f"[{room}] seat {seat}: {state['text']}")
    seen = ask("view", room, seat=0)
    print(f"[{room}]", " | ".join(map(" ".join, [*seen["hands"], seen["table_cards"]])))
    if "net" in state:
        print(f"[{room}] you get {state['net'][0]:+}; /deal for another round")
    else:
        print(f"[{room}] your turn; try: {ask('suggest', room, seat=0)['hints'][0]['text']}")


for line in sys.stdin:
    room, _, text = line.strip().partition(" ")
    try:
        answer(room, text)
    except ValueError as refusal:
        print(f"[{room}] {refusal}")
