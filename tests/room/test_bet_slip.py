"""The slip on which stakes are put together, worked through the room."""

from contextlib import suppress
from random import Random

import pytest

from blackjack.errors import IllegalMoveError
from blackjack.room.commands import Act, Bet, Chip, Choose, Digit, Edit
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Limits
from blackjack.table.terms import Move
from tests.support import room_with, send

LOSS, WIN = "10S 9C 7H KD", "10S 9C KH 8D"
BOTH_LOSE = "10S 10C 9C 7H 7D KD"
LIMITS = Limits(5 * CHIP, 500 * CHIP)


def table(cards, stake, bankroll=1000, **setup):
    money = {"stake": stake * CHIP, "bankroll": bankroll * CHIP, "limits": LIMITS}
    return room_with(cards, CASINO, betting=True, **money, **setup)


def stakes(room):
    return [seat.stake // CHIP for seat in room.screen().seats]


def offered(room):
    return room.screen().player, room.screen().main_button.label


@pytest.mark.parametrize(("cards", "stake"), [(LOSS, 5), (WIN, 105)])
def test_a_chip_adds_to_what_lies_on_the_felt(cards, stake):
    room = table(cards, 100)
    send(room, "deal stay")
    assert offered(room) == ("Player", "Deal 100")
    room.send("Player", Chip(5 * CHIP))
    assert stakes(room) == [stake]


@pytest.mark.parametrize("bankroll", [920, 1000])
def test_nobody_goes_all_in_by_habit(bankroll):
    room = table(LOSS, 500, bankroll)
    send(room, "deal stay")
    screen = room.screen()
    assert "place a new bet" in screen.advisory
    assert (screen.main_button.label, screen.rack.spare) == ("Bet 5", (bankroll - 500) * CHIP)
    room.send("Player", Act.GO)
    assert (stakes(room), room.must_finish, offered(room)) == ([5], False, ("Player", "Deal"))


@pytest.mark.parametrize("makes_frames", [True, False])
def test_a_typed_deal_is_refused_until_a_short_player_bets_less(makes_frames):
    room = table(LOSS, 500, 920, makes_frames=makes_frames)
    send(room, "deal stay")
    assert room.screen().advisory == "You have 420 chips left: place a new bet."
    for command in (Bet([500 * CHIP]), Move.DEAL):
        with pytest.raises(IllegalMoveError, match=r"^You cannot stake 500"):
            room.send(None, command)
    room.send(None, Bet([420 * CHIP]))
    send(room, "deal")
    assert stakes(room) == [420]


def test_the_main_button_passes_from_friend_to_friend_and_deals_after_the_last():
    room = table(BOTH_LOSE, 10, names=("Sam", "Bob"))
    assert (room.screen().prompt, *offered(room)) == ("Sam, place your bet", "Sam", "Next")
    room.send("Sam", Act.GO)
    with pytest.raises(IllegalMoveError, match="Bob's turn"):
        room.send("Sam", Act.GO)
    assert offered(room) == ("Bob", "Deal")
    room.send("Bob", Act.GO)
    send(room, "stay stay")
    assert (room.screen().advisory, *offered(room)) == (
        "Next stakes: Sam 10, Bob 10.",
        "Sam",
        "Deal",
    )


def test_a_broke_friend_is_offered_a_fresh_stack_unasked():
    room = table(BOTH_LOSE, 10, 100, names=("Sam", "Bob"))
    room.send("Bob", Bet([100 * CHIP]))
    send(room, "deal stay stay")
    assert offered(room) == ("Bob", "Fresh Stack")
    room.send("Bob", Act.GO)
    assert (stakes(room), room.screen().seats[1].bankroll) == ([10, 5], 100 * CHIP)
    room.send("Bob", Act.GO)
    assert (room.screen().prompt, *offered(room)) == ("Sam, place your bet", "Sam", "Deal")


def test_a_stake_below_the_lowest_can_always_be_made_up():
    room = table("", 5, 40, names=("Ann", "Ann"))
    for command in (Digit(3), Edit.RIGHT, Edit.MOST, Edit.LEFT):
        room.send(None, command)
    assert (stakes(room), *offered(room)) == ([3, 35], "Ann", "Bet 5")
    room.send(None, Act.GO)
    assert (stakes(room), *offered(room)) == ([5, 35], "Ann", "Deal")


def test_a_hand_is_added_given_up_and_brought_back_and_the_last_is_kept():
    room, seen = table("", 10), []
    for edit in (Edit.ADD_HAND, Edit.TWICE, Edit.CLEAR, Edit.UNDO, Edit.CLEAR, Edit.CLEAR):
        room.send(None, edit)
        seen.append(stakes(room))
    assert seen == [[10, 10], [10, 20], [10], [10, 20], [10], [0]]
    with pytest.raises(IllegalMoveError, match="Place a bet"):
        send(room, "deal")


@pytest.mark.parametrize("names", [("Ann",), ("Ann", "Bob"), ("Ann", "Bob", "Ann")])
@pytest.mark.parametrize("computers", [0, 1])
def test_whatever_is_done_to_a_slip_the_main_button_deals_what_it_shows(names, computers):
    room, rng, deals = table("", 5, 40, names=names, computers=computers), Random(1), 0
    commands = [*Edit, *map(Digit, range(10)), *map(Choose, range(3)), Chip(CHIP), Chip(25 * CHIP)]
    for _ in range(300):
        for command in rng.choices(commands, k=rng.randrange(6)):
            before = room.screen()
            with suppress(IllegalMoveError):
                room.send(None, command)
                continue
            assert room.screen() == before
        shown = room.screen()
        room.send(shown.player, Act.GO)
        if shown.main_button.label.startswith("Deal"):
            deals += 1
            dealt = [seat.stake for seat in room.table.engine.seats]
            assert dealt == [seat.stake for seat in shown.seats] or shown.banner
        while room.must_finish:
            send(room, "stay" if Move.STAY in room.screen().actions else "decline")
    assert deals > 30
