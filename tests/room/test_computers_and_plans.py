"""What a table does beyond its engine: it moves the computers, and records each round."""

from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.table.view import view_of
from tests.support import any_rules, room_with, send
from tests.table.stacking import replayed, suited


def test_a_computer_plays_the_chart_by_itself_and_never_insures():
    room = room_with(suited("6 K A 4 9 7 K"), CASINO, names=("Ann",), betting=True, computers=1)
    frames = send(room, "deal")
    assert room.screen().turn == (1, 0)
    frames += send(room, "decline")
    assert room.screen().turn == (1, 0)
    moves = [(frame.event.seat, frame.event.move) for frame in frames if frame.event.move]
    assert moves == [(0, "decline"), (1, "decline"), (0, "hit"), (0, "stay")]


def test_swapping_the_hole_card_changes_no_frame():
    first, second = (room_with(f"5S 9C 4H {hole} 5D KH") for hole in ("8D", "AC"))
    assert send(first, "deal hit hit") == send(second, "deal hit hit")


@pytest.mark.parametrize("seats", [1, 4])
@given(rules=any_rules(decks=1), seed=st.integers())
@settings(max_examples=15)
def test_a_recorded_round_replays_to_the_same_result(seats, rules, seed):
    rounds, rng = 0, Random(seed)
    table = TableGame.practice(Setup(rules, tuple("ABCD"[:seats]), True), seed)
    table.save = Mock(notices=[])  # Only a table with a save keeps its decisions.
    room = Room(table, makes_frames=False)
    while rounds < 12:
        room.send(None, rng.choice(table.engine.actions) if table.in_round else Move.DEAL)
        if not table.in_round:
            rounds += 1
            (record,) = table.save.note_round.call_args.args
            again, view = replayed(record), view_of(table.engine)
            assert again.dealer == view.dealer
            for twin, seat in zip(again.seats, view.seats, strict=True):
                assert (twin.hands, twin.bankroll) == (seat.hands, seat.bankroll)
