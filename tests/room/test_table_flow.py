"""How play passes between friends, from round to round, and from table to table."""

from random import Random

import pytest

from blackjack.files.plan_file import plan_of, plan_values
from blackjack.room.commands import Act, Bet, Chip, Digit, Edit, Sit
from blackjack.room.lobby import setup_for
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.support import room_with, send, stack

PAIR, THREE = ("Ann", "Bob"), ("Ann", "Bob", "Cy")
ANN_DRAWS_TO_21 = "10S 10H 9D 6C 2H KD 9C 10C 9S"
LOSS, WIN = "10S 9C 8H QD", "KS 9C QH 8D"


def casino(cards="", names=("Ann",), **setup):
    return room_with(cards, CASINO, names=names, betting=True, **setup)


def do(room, *commands):
    for command in commands:
        room.send(None, command)


def stakes(room):
    return [seat.stake // CHIP for seat in room.screen().seats]


def dealt(room):
    return [seat.hands[0].bet // CHIP if seat.hands else 0 for seat in room.screen().seats]


def handover_after(cards, moves, names=THREE):
    handover = send(casino(cards, names), moves)[-1].screen.banner
    return handover and (handover.headline, handover.detail)


@pytest.mark.parametrize(
    ("cards", "moves", "reason"),
    [
        (ANN_DRAWS_TO_21, "deal hit", "Ann has 21"),
        ("10S 10H 9D 6C 5H KD 9C 10C 9S", "deal hit", "Ann busted with 24"),
        ("5S 10H 9D 6C 4H KD 9C 10C 9S", "deal double", "Ann doubled to 18"),
        ("AS 10H 9D 6C KH KD 9C 10C", "deal", "Ann has blackjack"),
        ("AS 10H 9D AC KH KD 9C 5C", "deal decline decline decline", "Ann has blackjack"),
        ("KS 10H 9D 6C KH KD 9C 10C 9S AS", "deal split stay", "Ann has 21"),
        (
            "AS 10H 9D 6C AH KD 9C 10C 9S 5S",
            "deal split",
            "Ann has the one card that a split ace gets",
        ),
    ],
)
def test_a_turn_that_ends_by_itself_says_why(cards, moves, reason):
    assert handover_after(cards, moves) == ("Bob's turn", f"{reason}, which ends the turn.")


def test_every_friend_who_is_passed_over_is_named():
    assert handover_after("10S AH 9D 6C 2H KD 9C 10C 9S", "deal hit") == (
        "Cy's turn",
        "Ann has 21 and Bob has blackjack, which ends their turns.",
    )


@pytest.mark.parametrize("move", ["stay", "surrender"])
def test_a_turn_that_its_player_ends_needs_no_reason(move):
    assert handover_after(ANN_DRAWS_TO_21, f"deal {move}") == ("Bob's turn", "")


@pytest.mark.parametrize(
    ("cards", "names"),
    [
        ("2S 10H 9D 6C 2H KD 9C 10C 9S", THREE),
        (ANN_DRAWS_TO_21, ("Ann", "Ann", "Ann")),
        (ANN_DRAWS_TO_21, ("Ann", "Ann", "Bob")),
    ],
)
def test_nothing_is_announced_while_one_person_plays_on(cards, names):
    assert handover_after(cards, "deal hit", names) is None


def test_the_card_limit_is_told_once():
    room = room_with("2S 10H 6C 3H KD 9C 2C 4D KS", names=PAIR)
    send(room, "deal hit hit hit")
    assert room.screen().told("news") == ("Ann has five cards, which ends the turn. Bob's turn.",)


@pytest.mark.parametrize(("names", "staked"), [(("Ann",), [1]), (PAIR, [0, 1])])
def test_on_an_empty_felt_the_gold_button_bets_before_it_deals(names, staked):
    room = casino(names=names)
    do(room, Edit.CLEAR, *([Edit.RIGHT, Edit.CLEAR] if names == PAIR else []))
    assert room.screen().main_button.label == "Bet 1"
    do(room, Act.GO)
    assert (room.screen().phase, stakes(room)) == ("ready", staked)


def test_a_friend_who_sits_out_is_not_dealt_in_when_the_other_goes_broke():
    room = casino(LOSS, PAIR, stake=1000 * CHIP)
    do(room, Edit.CLEAR)
    send(room, "deal stay")
    assert room.screen().main_button.label == "Fresh Stack"
    do(room, Act.GO, Act.GO, Act.GO)
    assert dealt(room) == [0, 1]


def test_a_short_friend_is_asked_until_they_set_a_stake_and_the_others_keep_theirs():
    room = casino("KS KH KD 10C 8S 8H 8D QC", ("Ann", "Ann", "Bob"))
    room.send("Bob", Bet([700 * CHIP]))
    send(room, "deal stay stay stay")
    assert room.screen().advisory == "Bob has 300 chips left: place a new bet."
    do(room, Digit(2), Digit(0))
    assert room.screen().advisory == ""
    do(room, Act.GO, Act.GO, Act.GO)
    assert dealt(room) == [10, 10, 20]


def test_friends_are_told_the_next_stakes_while_the_circles_are_empty():
    room = casino("KS KH KD 10C 8S 8H 8D QC", ("Ann", "Ann", "Bob"))
    do(room, Edit.LEFT, Chip(25 * CHIP))
    send(room, "deal stay stay stay")
    assert room.screen().advisory == "Next stakes: Ann 10 + 10, Bob 35."
    do(room, Act.GO)
    assert dealt(room) == [10, 10, 35]


def test_an_added_hand_never_takes_chips_from_another():
    room = casino(names=("Ann", "Ann"), stake=400 * CHIP)
    do(room, Edit.ADD_HAND)
    assert stakes(room) == [400, 1, 400]


def test_undo_puts_a_cleared_hand_back_in_its_place():
    room = casino(names=("Ann", "Bob", "Ann"))
    do(room, Edit.LEFT, Digit(7), Digit(5), Edit.CLEAR)
    assert stakes(room) == [10, 10]
    do(room, Edit.UNDO)
    assert [seat.name for seat in room.screen().seats] == ["Ann", "Bob", "Ann"]
    assert stakes(room) == [10, 10, 75]


def test_a_due_shuffle_is_told_before_the_bet():
    room = room_with(LOSS, CASINO.replace(penetration=0.01), betting=True)
    send(room, "deal stay")
    assert "will be shuffled before the next deal" in room.screen().advisory


def test_a_round_left_to_the_computers_is_announced_and_is_nobodys_win():
    room = casino(WIN, computers=1)
    do(room, Edit.CLEAR)
    assert "only the computers are dealt in" in room.screen().advisory
    do(room, Act.GO)
    assert (room.screen().banner.headline, room.screen().banner.mood) == ("Computer wins", "tie")


def test_lost_insurance_counts_towards_who_won():
    room = casino("KS KH 10S AC QS QH 7S 8D", ("Ann",) * 3)
    send(room, "deal insure insure insure stay stay stay")
    assert room.screen().banner.headline == "Dealer wins (2 won, 1 lost)  −5"
    assert "Insurance is lost." in room.screen().banner.detail


@pytest.mark.parametrize(("card", "headline"), [("KD", "Everyone wins"), ("7D", "Ann and Bob win")])
def test_everyone_wins_only_if_the_computers_do_too(card, headline):
    room = casino(f"10S 10H 10C 10D {card} KS KH 8C", PAIR, computers=1)
    send(room, "deal stay stay")
    assert room.screen().banner.headline == headline


def test_a_round_of_showdown_is_played_out_before_the_next_table(monkeypatch):
    monkeypatch.setattr("blackjack.room.seating.Random", lambda: Random(1))
    room = room_with()
    do(room, Sit(Setup(names=PAIR), showdown=True), Act.GO, Sit(Setup(CASINO, betting=True)))
    assert room.screen().label == "Showdown"
    send(room, "stay stay")
    do(room, Act.OK)
    assert room.screen().label == "Casino"


def test_the_last_choice_made_mid_round_is_the_one_that_counts():
    room = room_with(WIN)
    do(room, Act.GO, Sit(Setup(names=PAIR), showdown=True), Sit(Setup()))
    send(room, "stay")
    assert (room.screen().asks("alert"), room.screen().label) == ("", "Simple game")


def test_a_showdown_chosen_during_a_round_leaves_the_table_its_plan():
    room, plan = room_with(), plan_of({"stake": 25, "rules": CASINO.as_dict()})
    do(room, Sit(setup_for(plan, room.setup), plan_values(plan)))
    stack(room.table.engine, WIN)
    do(room, Act.GO, Sit(Setup(names=PAIR), showdown=True))
    send(room, "stay")
    assert room.table.plan == plan
