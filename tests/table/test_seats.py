"""Several seats on one bankroll, sitting out, computers' seats and table limits."""

from random import Random

import pytest

from blackjack import IllegalMoveError, InvalidInputError
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.past import past_round
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Limits, Setup, bets_by_default
from blackjack.table.terms import Event, Kind
from blackjack.table.view import view_of
from tests.support import play, stacked
from tests.table.stacking import events_of, replayed, suited

LIMITS = Limits(5 * CHIP, 50 * CHIP)


def seated(names, cards="", chips=100, **setup):
    return stacked(
        suited(cards), CASINO, names=(*names.split(),), betting=True, bankroll=chips * CHIP, **setup
    )


def bet(table, *chips):
    return events_of(table, "bet", [None if each is None else each * CHIP for each in chips])


def stakes(table):
    return [seat.stake / CHIP for seat in table.seats]


def bankrolls(table):
    return [seat.bankroll and seat.bankroll / CHIP for seat in view_of(table).seats]


def test_a_name_given_twice_plays_two_seats_on_one_bankroll():
    table = seated("Ann Bob ann", "K K K 9 Q 7 6 8")
    bet(table, 30, 10, 20)
    play(table, "deal")
    assert bankrolls(table) == [50, 90, 50]
    play(table, "stay stay stay")
    assert bankrolls(table) == [110, 100, 110]
    assert [seat.net / CHIP for seat in table.seats] == [30, 0, -20]
    scores = [(each.name, each.wins, each.losses, each.pushes) for each in table.players]
    assert scores == [("Ann", 1, 1, 0), ("Bob", 0, 0, 1)]


def test_a_bet_must_be_covered_for_all_of_a_players_seats_together():
    table = seated("Ann Bob Ann")
    with pytest.raises(IllegalMoveError, match=r"Ann cannot stake 101 .* 100 chips\. Bet less"):
        bet(table, 50, 20, 51)
    assert stakes(table) == [10, 10, 10]
    assert bet(table, 50, 100, 50) == [Event(Kind.STAKES_SET)]
    assert stakes(table) == [50, 100, 50]


def test_a_deal_must_be_covered_for_all_of_a_players_seats_together():
    table = seated("Ann Ann", "K K 9 6 7 8", chips=25)
    play(table, "deal stay stay")
    before = view_of(table)
    with pytest.raises(IllegalMoveError, match="You cannot stake 20 with a bankroll of 15"):
        play(table, "deal")
    assert view_of(table) == before


def test_a_double_at_one_seat_can_leave_too_little_for_the_other():
    table = seated("Ann Ann", "5 5 9 5 5 8 K", chips=30)
    play(table, "deal double")
    assert table.actions == ("hit", "stay", "surrender")
    with pytest.raises(IllegalMoveError, match="cannot pay a second stake"):
        play(table, "split")


@pytest.mark.parametrize(("chips", "offers"), [(24, 0), (25, 1), (29, 1), (30, 2)])
def test_insurance_is_offered_at_each_seat_while_the_bankroll_lasts(chips, offers):
    table = seated("Ann Ann", "K K A 9 9 K", chips=chips)
    play(table, "deal" + " insure" * offers)
    assert (table.phase, bankrolls(table)) == ("over", [chips - 20 + 10 * offers] * 2)


def test_a_player_with_two_seats_takes_one_fresh_stack():
    table = seated("Ann Ann Bob", "K K K 9 6 6 Q 8", chips=20)
    play(table, "deal stay stay stay")
    assert table.actions == ("deal", "bet", "rebuy")
    assert play(table, "rebuy") == [Event(Kind.REBOUGHT, 0)]
    assert bankrolls(table) == [20, 20, 30]


def test_a_fresh_stack_lowers_a_stake_that_it_could_not_pay():
    setup = Setup(CASINO, ("Ann", "Bob"), True, 50 * CHIP, 20 * CHIP)
    table = Engine(setup, Random(1), {"ann": 0, "bob": 60 * CHIP})
    play(table, "rebuy")
    assert (stakes(table), bankrolls(table)) == ([20, 50], [20, 60])


def test_a_stake_of_0_sits_the_seat_out():
    table = seated("Ann Bob Cy", "K K A Q 6 8")
    bet(table, 10, 0, 10)
    events = play(table, "deal decline decline stay stay")
    assert {event.seat for event in events} == {0, 2, None}
    assert [len(seat.hands) for seat in table.seats] == [1, 0, 1]
    assert (table.phase, bankrolls(table)) == ("over", [110, 100, 90])


def test_a_seat_that_sits_out_keeps_nothing_of_its_last_round_and_can_return():
    table = seated("Ann Bob", "K K 9 Q Q 8  K 9 Q 8  K K 9 Q Q 8")
    play(table, "deal stay stay")
    bet(table, 0, None)
    play(table, "deal stay")
    assert (table.seats[0].hands, table.seats[0].net) == ([], 0)
    bet(table, 5, None)
    play(table, "deal stay stay")
    assert bankrolls(table) == [115, 130]


@pytest.mark.parametrize(
    ("chips", "reason"),
    [((0,), "no seat would be left"), ((0, 0), "no seat would be left"), ((1, 2, 3), "2 here")],
)
def test_stakes_that_do_not_fit_the_seats_are_refused(chips, reason):
    table = seated("Ann Bob")
    with pytest.raises(InvalidInputError, match=reason):
        bet(table, *chips)
    assert stakes(table) == [10, 10]


def test_computers_sit_first_at_the_lowest_stake_and_bets_pass_them_by():
    table = seated("Ann Bob", computers=2, limits=LIMITS)
    bet(table, 20, 30)
    assert [(seat.name, seat.is_computer) for seat in view_of(table).seats] == [
        ("Computer 1", True),
        ("Computer 2", True),
        ("Ann", False),
        ("Bob", False),
    ]
    assert (stakes(table), bankrolls(table)) == ([5, 5, 20, 30], [None, None, 100, 100])


def test_a_record_leaves_out_a_computers_winnings_and_counts_one_fresh_stack():
    table = seated("Ann Ann Bob", "A A A 9 K K K 8", computers=1)
    bet(table, 10, 20, 0)
    play(table, "deal")
    record = past_round(table, [], {"Ann": 100 * CHIP}, "")
    assert (record.net, record.betting) == (45 * CHIP, True)
    assert [seat.fresh_stack for seat in record.seats] == [0, 100 * CHIP, 0, 0]
    assert replayed(record).seats == view_of(table).seats


@pytest.mark.parametrize("money", [-500, 400, 550, 5100])
def test_a_stake_outside_the_limits_or_not_in_whole_chips_is_refused(money):
    table = seated("Ann", limits=LIMITS)
    with pytest.raises(InvalidInputError, match="from 5 to 50 whole chips"):
        table.act("bet", [money])
    assert stakes(table) == [5]


def test_doubles_and_splits_may_pass_the_highest_stake():
    table = seated("Ann Bob", "8 K 9 8 7 8 3 K K", chips=150, limits=LIMITS, stake=20 * CHIP)
    bet(table, 50, 5)
    play(table, "deal split double stay stay")
    assert (stakes(table), bankrolls(table)) == ([50, 5], [300, 150])


@pytest.mark.parametrize(("chips", "may_rebuy"), [(9, True), (10, False)])
def test_a_player_who_cannot_pay_the_lowest_stake_may_take_a_fresh_stack(chips, may_rebuy):
    table = seated("Ann", "K 9 6 8", chips=chips, limits=LIMITS)
    play(table, "deal stay")
    assert ("rebuy" in table.actions) == view_of(table).seats[0].is_broke == may_rebuy
    reason = "Take a fresh stack" if may_rebuy else "less than 5 chips"
    with pytest.raises(IllegalMoveError, match=reason):
        play(table, "deal" if may_rebuy else "rebuy")


@pytest.mark.parametrize(
    ("setup", "money", "stake"),
    [
        ({}, 750, 7),
        ({}, 50, 10),
        ({"stake": 20 * CHIP}, 750, 20),
        ({"limits": LIMITS}, 300, 5),
    ],
)
def test_only_the_default_stake_shrinks_to_fit_a_returning_player(setup, money, stake):
    table = Engine(Setup(CASINO, ("Ann",), True, **setup), Random(1), {"ann": money})
    assert stakes(table) == [stake]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"names": ()}, "1 to 7 players, not 0"),
        ({"computers": 7}, "1 to 7 players, not 8"),
        ({"names": ("Ann", "Bob"), "computers": -1}, "1 to 7"),
        ({"names": (), "computers": 1}, "not a computer"),
        ({"names": ("Ann", "ann", "ANN", "Ann")}, "at most 3 seats"),
        ({"names": ("computer",), "computers": 1}, "(?i)computer"),
        ({"limits": Limits(500, 400)}, "wrong way round"),
        ({"limits": LIMITS, "betting": False}, "need betting"),
        ({"limits": LIMITS, "stake": 400}, "from 5 to 50, not 4"),
        ({"limits": LIMITS, "stake": 5100}, "from 5 to 50, not 51"),
        ({"limits": LIMITS, "bankroll": 400}, "cannot pay"),
    ],
)
def test_a_table_that_cannot_be_is_refused(setup, reason):
    with pytest.raises(InvalidInputError, match=reason):
        Setup(**{"betting": True} | setup)


def test_a_table_may_stand_at_every_bound():
    table = seated("Ann Ann Ann", chips=5, computers=4, stake=500, limits=Limits(500, 500))
    assert stakes(table) == [5] * 7


def test_only_the_simple_game_with_no_stake_or_limits_is_played_without_chips():
    assert not bets_by_default(SIMPLE)
    assert bets_by_default(SIMPLE, CHIP)
    assert bets_by_default(SIMPLE, limits=LIMITS)
    assert bets_by_default(CASINO)


def test_nobody_bets_at_a_table_without_chips():
    table = stacked("")
    assert table.actions == ("deal",)
    with pytest.raises(IllegalMoveError, match="Betting is off"):
        bet(table, 10)


def test_a_table_is_the_same_whatever_its_opening_stake_and_bankroll():
    setup = Setup(CASINO, betting=True)
    assert setup.is_same_table(Setup(CASINO, betting=True, stake=CHIP, bankroll=5 * CHIP))
    assert not setup.is_same_table(Setup(CASINO, betting=True, limits=LIMITS))
