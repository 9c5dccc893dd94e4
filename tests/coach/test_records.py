"""Streaks, bests and standings, from rounds written out by hand."""

import pytest

from blackjack.coach.records import (
    QUIET_ROUNDS,
    RecordKeeper,
    Records,
    as_json,
    bests,
    broken_record,
    standing,
    standings,
    streak_line,
)
from blackjack.table.past import PastHand, PastRound, PastSeat
from blackjack.table.rules import CASINO
from blackjack.table.terms import Outcome


def seat(net, bankroll=None, name="Ann", outcomes=(Outcome.WIN,), computer=False):
    hands = [PastHand(["KS", "QH"], 20, 1000, outcome) for outcome in outcomes]
    return PastSeat(name, 1000, 0, net, bankroll, 0, hands, computer)


def enter(keeper, *seats):
    return keeper.enter(PastRound("", CASINO, "", [], 17, list(seats), []))


def after(*rounds):
    keeper = RecordKeeper({})
    for only_seat in rounds:
        enter(keeper, only_seat)
    return keeper.of("ANN")


@pytest.mark.parametrize(
    ("nets", "won", "streak", "best"),
    [([1], 1, 1, 1), ([1, 0, 1], 2, 2, 2), ([1, 1, -1], 2, 0, 2), ([1, 1, -1, 1, 0], 3, 1, 2)],
)
def test_a_tie_keeps_a_streak_a_loss_ends_it_and_no_chips_set_no_money(nets, won, streak, best):
    assert after(*map(seat, nets)) == Records("Ann", len(nets), won, streak, best)


@pytest.mark.parametrize(
    ("rounds", "balance", "win", "net"),
    [
        ([(-10, 90)], 100, 0, -10),
        ([(-100, 0)], 100, 0, -100),
        ([(10, 110)], 110, 10, 10),
        ([(30, 130), (-50, 80), (20, 100)], 130, 30, 0),
    ],
)
def test_the_best_balance_may_be_the_one_before_a_round(rounds, balance, win, net):
    records = after(*(seat(*money) for money in rounds))
    assert (records.best_balance, records.biggest_win, records.net) == (balance, win, net)


def test_seats_count_together_and_neither_computers_nor_onlookers_count():
    book = {"ann": Records("ANN", blackjacks=1)}
    enter(
        RecordKeeper(book),
        seat(10, name="Computer", computer=True),
        seat(15, 120, outcomes=[Outcome.BLACKJACK]),
        seat(0, 100, "Bob", outcomes=[]),
        seat(15, 120, outcomes=[Outcome.BLACKJACK]),
        seat(-10, 120, outcomes=[Outcome.LOSE]),
    )
    assert book == {"ann": Records("Ann", 1, 1, 1, 1, 120, 20, 3, 20)}


def test_standings_go_by_chips_then_rounds_won_then_name_with_newcomers_last():
    order = [
        Records("Eve", 1, net=5),
        Records("Dee", 2, rounds_won=2),
        Records("bob", 2, rounds_won=1),
        Records("Cy", 2, rounds_won=1),
        Records("Fay", 1, net=-5),
        Records("Ann"),
    ]
    assert standings(reversed(order)) == order
    assert RecordKeeper({"eve": order[0]}).standings(["Ann", "EVE"]) == [order[0], order[-1]]


OLD = Records("Ann", 20, 9, 2, 2, 5000, 1000, 0, 0)


@pytest.mark.parametrize(
    ("before", "now", "feat"),
    [
        ({}, {}, ""),
        ({}, {"streak": 3, "best_streak": 3, "biggest_win": 2000}, "3 wins in a row"),
        ({"best_streak": 1}, {}, ""),
        ({}, {"biggest_win": 2000, "best_balance": 7000, "net": 1}, "20 chips won in one round"),
        ({"biggest_win": 0}, {}, ""),
        ({}, {"best_balance": 6000, "net": 1000}, "a balance of 60 chips"),
        ({}, {"best_balance": 6000}, ""),
        ({}, {"net": 1000}, ""),
        ({"best_balance": 0}, {"net": 1000}, ""),
    ],
)
def test_only_the_finest_record_that_really_fell_is_told(before, now, feat):
    told = broken_record(OLD._replace(**before), OLD._replace(**now))
    assert told == (feat and f"A new record for Ann: {feat}!")


def test_a_fallen_record_is_told_sparingly_and_forgetting_starts_anew():
    keeper = RecordKeeper({})
    for _ in range(2):
        told = [n for n in range(1, 3 * QUIET_ROUNDS) if enter(keeper, seat(1))]
        assert told == [11, 22]
        keeper.forget("ANN")
        assert keeper.of("Ann") == Records("Ann")


def test_records_in_words_and_as_json():
    ann, new = Records("Ann", 9, 5, 2, 3, 120_000, 1550, 4, -2000), Records("Bob", 1, 1, 1, 1)
    assert list(bests(ann).values()) == ["2", "3", "1,200", "+15.50", "4"]
    assert list(bests(new).values()) == ["1", "1", "-", "-", "0"]
    assert list(standing(ann).values()) == ["Ann", "-20", "5 of 9", "3"]
    assert standing(new)["Chips won"] == "-"
    assert (streak_line(ann), streak_line(new)) == ("2 wins in a row", "")
    assert list(as_json(ann).values()) == ["Ann", 9, 5, 2, 3, 1200, 15.5, 4, -20]
    assert (as_json(new)["best_balance"], as_json(new)["biggest_win"]) == (None, None)
