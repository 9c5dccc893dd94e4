"""What many tests share: stacked tables, random rules and the command line."""

import csv
import io
import json
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from hypothesis import strategies as st

from blackjack.cards.notation import parse_cards
from blackjack.cli.main import main
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.engine import Engine
from blackjack.table.rules import RULES, SIMPLE, Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Move

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"


def rows(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file))


def stacked(cards, rules=SIMPLE, *, last=False, **setup):
    """A table with these cards on top. With `last`, they are all that is left."""
    table = Engine(Setup(rules, **setup), Random(1))
    stack(table, cards, last=last)
    return table


def stack(table, cards, *, last=False):
    top = parse_cards(cards)
    table.shoe.deck.stack(top)
    if last:
        del table.shoe.deck.cards[len(top) :]


def play(engine, moves):
    """Make these moves on an engine, and return the events that followed."""
    events = []
    engine.watcher = events.append
    for word in moves.split():
        engine.act(Move(word))
    return events


def room_with(cards="", rules=SIMPLE, *, makes_frames=True, last=False, **setup):
    """A practice room with these cards on top."""
    table = TableGame.practice(Setup(rules, **setup), seed=1)
    stack(table.engine, cards, last=last)
    return Room(table, makes_frames=makes_frames)


def send(room, moves):
    """Send these moves from the one keyboard, and return all the frames."""
    return [frame for word in moves.split() for frame in room.send(None, Move(word))]


def play_saved(setup, *rounds):
    """Play each round, given as its cards and its moves, into the save. Returns the last screen."""
    with closing(TableGame.saved(setup)) as table:
        room = Room(table, makes_frames=False)
        for cards, moves in rounds:
            table.engine.shoe.refill()
            stack(table.engine, cards)
            send(room, moves)
        return room.screen()


def codes(hand):
    return " ".join(card.code for card in hand.cards)


@st.composite
def any_rules(draw, **fixed):
    values = {key: draw(st.sampled_from(list(rule.options))) for key, rule in RULES.items()}
    values["penetration"] = draw(st.sampled_from([0, 0.3, 0.75, 0.9, 1]))
    values |= fixed
    for key, rule in RULES.items():
        so_far = SimpleNamespace(**values, has_blackjacks=values["blackjack_pays"] != "none")
        if not all(need.is_met(so_far) for need in rule.needs):
            values[key] = rule.default
    return Rules(**values)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        """The one line of a command that ended with status 2."""
        assert (self.status, len(self.err.splitlines())) == (2, 1), self
        return self.err


def run_command(arguments, typed, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    try:
        status = main([str(argument) for argument in arguments])
    except SystemExit as ending:
        status = ending.code
    return Result(status, *capsys.readouterr())
