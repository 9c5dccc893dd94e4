"""A whole life in the room, lived through JSON alone, as a browser would live it."""

import json
import pickle
import subprocess
import sys
from contextlib import closing
from typing import get_args

import msgspec
import pytest

from blackjack.room import protocol
from blackjack.room.commands import Act, Edit, ObjectCommand
from blackjack.room.frames import Frame
from blackjack.room.query import Query
from blackjack.room.room import Room
from blackjack.room.screen import Screen
from blackjack.room.table import TableGame
from blackjack.store.settings import Settings
from blackjack.table.terms import Move
from tests.support import stack


def survives(value, kind=None):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind or type(value)) == value


class Browser:
    """Holds nothing but parsed JSON, and checks that JSON loses nothing on the way."""

    def __init__(self, room):
        self.room, self.types = room, set()
        self.screen = json.loads(msgspec.json.encode(room.screen()))

    def send(self, message):
        text = json.dumps(message)
        read = protocol.read(text)
        self.types.add(type(read))
        assert protocol.read(msgspec.json.encode(read)) == read
        reply = json.loads(protocol.answer(self.room, None, text))
        assert not reply["refusal"]
        if isinstance(read, Query):
            answer = pickle.loads(pickle.dumps(self.room.ask(None, read)))()
            assert answer is None or survives(answer)
            return reply["answer"]
        assert survives(self.room.screen(), Screen)
        assert survives(self.room.aftermath.frames, list[Frame])
        self.screen = reply["screen"]
        return self.screen

    def ask(self, name, /, **fields):
        return self.send({"type": name, **fields})

    def fill_in(self, name, **values):
        """Change a form's fields one at a time, and return the form."""
        form = self.ask(name)
        for key, value in values.items():
            form = self.ask(name, values=form["values"] | {key: value}, changed=key)
        return form

    def play(self):
        """Press on: the main button between rounds, and otherwise the plainest move."""
        moves = [move for move in ("stay", "decline") if move in self.screen["actions"]]
        return self.send(moves[0] if moves else self.screen["main_button"]["command"])


def test_a_whole_life_is_lived_through_json():
    with closing(Room(TableGame.saved(), Settings.load())) as room:
        me = Browser(room)
        lobby = me.fill_in("AskLobby", table="Casino")
        assert me.ask("AskEdge", rules=lobby["rules"]).startswith("House edge 0.33")
        assert me.send(lobby["buttons"][0]["command"])["label"] == "Casino · 5 to 500"
        me.ask("Prefer", choices={"hints": True})
        assert me.ask("AskSettings")["values"]["hints"] is True
        assert me.ask("AskHelp")["listings"][0]["rows"]

        stack(room.table.engine, "10S 10C 6H 9D")
        assert me.ask("Chip", money=2500)["seats"][0]["stake"] == 3000
        me.send("go")
        assert me.ask("AskCoach")["best"] == "surrender"
        squares = [s for g in me.ask("AskChart")["grids"] for _, row in g["rows"] for s in row]
        assert [square["code"] for square in squares if square["is_marked"]] == ["Rh"]
        assert me.ask("AskCell", name="hard 16 against 10")["best"] == "surrender"
        assert me.ask("AskRulesOfThumb")["figures"]
        assert me.send("stay")["banner"]["headline"] == "Dealer wins  −30"
        assert me.ask("AskCoach")["verdicts"][0]["headline"] == "Surrender was better"

        me.send(me.ask("AskMyTable")["buttons"][0]["command"])
        while me.screen["report"]["choices"]:
            me.ask("Respond", text=me.screen["report"]["chosen"])
        assert me.ask("AskMyTable")["figures"][1]["text"] == "0.62%"
        me.send("forget_table")

        me.ask("Prepare", command={"type": "Learn"})
        first_page = me.send(me.ask("AskCourse")["buttons"][0]["command"])["page"]
        assert me.play()["page"]["place"] != first_page["place"]
        me.send("end_practice")

        drill, test = me.fill_in("AskDrill", hard=False, soft=False)["buttons"]
        assert drill["command"]["kinds"] == ["pair"]
        me.send(drill["command"])
        assert me.play()["banner"]["headline"] in ("Right", "Missed")
        me.send(test["command"])
        while not me.screen["report"]:
            me.play()
        assert me.screen["report"]["tone"] == "bad"
        assert me.send(me.screen["report"]["buttons"][0]["command"])["title"] == "drill"

        me.send(me.fill_in("AskCounting", length=5)["buttons"][0]["command"])
        count = 0
        while not me.play()["question"]:
            rank = me.screen["seats"][0]["hands"][0]["cards"][0][:-1]
            count += 1 if rank in "23456" else 0 if rank in "789" else -1
        assert me.ask("Count", text=str(count))["banner"]["mood"] == "win"
        assert me.send("end_practice")["seats"][0]["bankroll"] == 97_000

        statistics = me.ask("AskStatistics")
        assert "16 against 10" in str(statistics["players"][0]["costliest"])
        assert len(statistics["drills"]["rows"]) == 3
        me.send(statistics["players"][0]["costliest"]["buttons"][0]["command"])
        assert (me.screen["seats"][0]["hands"][0]["total"], me.screen["dealer"]["total"]) == (
            16,
            10,
        )
        me.send("end_practice")
        assert me.ask("AskMistakes", name="Player")["grids"]
        assert me.ask("AskRecords")["players"]
        assert me.ask("AskRounds", rows=1)
        assert me.ask("AskMoments", number=1)
        assert me.ask("AskMomentCoach", number=1, place=4)["verdicts"]
    assert me.types >= set(get_args(protocol.AnyQuery))


def test_no_two_commands_share_a_word_or_are_equal():
    assert len({*Move, *Act, *Edit}) == len(Move) + len(Act) + len(Edit)
    assert protocol.read('{"type": "Chip", "money": 5}') != protocol.read(
        '{"type": "Digit", "digit": 5}'
    )
    assert len({kind.__name__ for kind in get_args(ObjectCommand)}) == len(get_args(ObjectCommand))


@pytest.mark.parametrize(
    "text",
    [
        '"fold"',
        "[",
        '{"type": "Chip"}',
        '{"type": "Chip", "money": 7}',
        '{"type": "Prefer", "choices": {"speed": 3}}',
        '{"type": "Sit", "setup": {"names": []}}',
        '{"type": "StartDrill", "kinds": ["wild"]}',
        '{"type": "StartCounting", "exercise": "True count", "speed": 0}',
        '{"type": "Prefer", "choices": {"self": true}}',
        '{"type": "AskCounting", "values": {"length": "x"}}',
        '{"type": "Respond", "text": "Yes"}',
        '"back"',
        '{"type": "StartAfresh", "name": "Nobody"}',
        '{"type": "Join", "name": "Ann", "token": "x"}',
    ],
)
def test_what_makes_no_sense_is_refused_in_words_and_changes_nothing(text):
    room = Room(TableGame.practice())
    before = room.screen()
    assert json.loads(protocol.answer(room, None, text))["refusal"]
    assert room.screen() == before


def test_the_room_s_json_needs_no_front_end_and_no_numpy():
    program = (
        "import sys, blackjack.room.protocol; "
        "print(*sorted({'PySide6', 'rich', 'click', 'aiohttp', 'numpy'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
