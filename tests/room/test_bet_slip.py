"""The slip on which stakes are put together, and the seats that it adds and removes."""

from random import Random

import pytest

from blackjack.errors import IllegalMoveError
from blackjack.room.bet_slip import BetSlip
from blackjack.room.table import TableSession
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Limits, Setup
from blackjack.table.terms import Move


def fiddle(slip, rng):
    edits = [
        lambda: slip.choose(rng.choice(slip.people)),
        lambda: slip.type(rng.randrange(10)),
        lambda: slip.set(slip.most),
        *(slip.rub_out, slip.clear, slip.add_seat, slip.undo),
    ]
    for _ in range(rng.randrange(8)):
        rng.choice(edits)()


@pytest.mark.parametrize("names", [("Ann",), ("Ann", "Bob"), ("Ann", "Bob", "Ann")])
@pytest.mark.parametrize("computers", [0, 1])
def test_whatever_is_done_to_a_slip_the_deal_is_what_it_shows_or_says(names, computers):
    limits = Limits(5 * CHIP, 50 * CHIP)
    setup = Setup(CASINO, names, True, bankroll=40 * CHIP, limits=limits, computers=computers)
    table, rng, deals = TableSession.practice(setup, seed=1), Random(1), 0
    for _ in range(120):
        slip = BetSlip(table)
        fiddle(slip, rng)
        shown, notes, move = slip.stakes, " ".join(slip.notes), slip.main_move
        if move is None:
            assert not any(shown)
            continue
        slip.play(move)
        if move is Move.DEAL:
            deals += 1
            for seat, stake in zip(table.display.seats, shown, strict=True):
                assert seat.stake == stake or (stake and seat.name in notes)
        while table.display.in_round:
            table.act(Move.STAY if Move.STAY in table.display.actions else Move.DECLINE)
    assert deals > 30


def test_undo_takes_back_an_added_hand():
    table = TableSession.practice(Setup(betting=True))
    slip = BetSlip(table)
    slip.add_seat()
    slip.undo()
    assert [seat.stake for seat in table.display.seats] == slip.stakes == [10 * CHIP]


@pytest.mark.parametrize(
    ("change", "seat", "reason"),
    [("add_seat", 0, "computer"), ("remove_seat", 0, "computer"), ("remove_seat", 1, "only seat")],
)
def test_a_computers_seat_and_a_players_only_seat_stay_as_they_are(change, seat, reason):
    table = TableSession.practice(Setup(betting=True, computers=1))
    before = table.display
    with pytest.raises(IllegalMoveError, match=reason):
        getattr(table, change)(seat)
    assert table.display == before
