"""A program that takes a seat at a hosted table: python examples/seat_bot.py LINK NAME"""

import json
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

link, name = sys.argv[1:]


def ask(path: str, body: object = None, token: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{link}/{path}", data, {"Authorization": f"Bearer {token}"})) as reply:
        return json.load(reply)


def choose(state: Any) -> str:
    """The line to send. Put your own strategy here."""
    if state["phase"] == "playing":
        hand = state["seats"][state["turn"]["seat"]]["hands"][state["turn"]["hand"]]
        return "hit" if hand["total"] < 17 and "hit" in state["actions"] else "stay"
    me = next(seat for seat in state["seats"] if seat["name"] == state["you"])
    if me["stake"] and 1 <= me["bankroll"] < me["stake"] and not state["error"]:
        return f"bet {int(me['bankroll'])}"
    return next(line for line in ("decline", "rebuy", "deal") if line in state["actions"])


token = ask("join", {"name": name})["token"]
state = ask("state", token=token)
while not state.get("match", {}).get("over"):
    time.sleep(0.1)
    if state["actions"]:
        state = ask("send", {"line": choose(state), "ticket": state["ticket"]}, token)
    else:
        state = ask("state", token=token)
print(*(f"{each['name']}: {each['bankroll']}" for each in state["match"]["standings"]), sep="\n")
