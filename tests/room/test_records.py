"""Streaks, records and fresh starts, as the room keeps and tells them."""

import pytest

from blackjack.coach.records import QUIET_ROUNDS, Records
from blackjack.errors import IllegalMoveError
from blackjack.room.commands import Act, Bet, Sit, StartAfresh
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.store.saves import ANN, BLACKJACK, LOSS, UNFINISHED, WIN, play_rounds, without_news
from tests.support import room_with, send

TIE = ("KS KC QH QD", "deal stay")


def test_a_tie_keeps_a_streak_and_a_loss_ends_it():
    room = Room(TableGame.practice(ANN), makes_frames=False)
    play_rounds(room, WIN)
    assert room.screen().seats[0].streak == ""
    play_rounds(room, TIE, BLACKJACK, WIN)
    assert room.screen().seats[0].streak == "3 wins in a row"
    assert room.table.records.of("ANN").streak == 3
    play_rounds(room, LOSS)
    assert room.table.records.of("Ann") == Records("Ann", 5, 3, 0, 3, 103_500, 1500, 1, 2500)


def test_rounds_without_chips_set_no_record_of_money():
    room = Room(TableGame.practice(), makes_frames=False)
    play_rounds(room, WIN)
    assert room.table.records.of("Player") == Records("Player", 1, 1, 1, 1)


def test_seats_count_together_and_neither_computers_nor_onlookers_count():
    room = Room(
        TableGame.practice(Setup(CASINO, ("Ann", "Bob", "Ann"), True, computers=1)),
        makes_frames=False,
    )
    room.send(None, Bet([3000, 0, 1000]))
    play_rounds(room, ("KD KS KC 9C QD QH 7H 9D", "deal stay stay"))
    assert room.table.records.standings(room.setup.names) == [
        Records("Ann", 1, 1, 1, 1, 102_000, 2000, 0, 2000),
        Records("Bob"),
    ]


def test_a_fallen_record_is_told_sparingly():
    room = Room(TableGame.practice(ANN), makes_frames=False)
    assert play_rounds(room, *[WIN] * QUIET_ROUNDS) == []
    assert play_rounds(room, WIN) == ["A new record: 11 wins in a row!"]
    assert play_rounds(room, *[WIN] * (QUIET_ROUNDS - 1), LOSS) == []
    assert play_rounds(room, BLACKJACK) == ["A new record: 15 chips won in one round!"]


@pytest.mark.parametrize(
    ("names", "computers", "cards", "words"),
    [
        (("Ann", "Bob"), 0, WIN[0], "A new record for Ann"),
        (("Ann", "Ann"), 0, WIN[0], "A new record"),
        (("Ann",), 1, "KD KS 9C QD QH 8D", "A new record"),
    ],
)
def test_a_record_is_told_by_name_only_among_friends(names, computers, cards, words):
    room = room_with(rules=CASINO, names=names, betting=True, computers=computers)
    room.send(None, Bet([1000, 0][: len(names)]))
    notices = play_rounds(room, *[(cards, "deal stay")] * (QUIET_ROUNDS + 1))
    assert notices == [f"{words}: 11 wins in a row!"]


@pytest.mark.parametrize("command", [Act.START_OVER, StartAfresh("Ann")])
def test_nobody_starts_over_or_afresh_to_dodge_a_round(command):
    room = Room(TableGame.practice(ANN), makes_frames=False)
    play_rounds(room, UNFINISHED)
    with pytest.raises(IllegalMoveError, match="Finish this round"):
        room.send(None, command)


def test_showdown_starts_over():
    room = room_with()
    room.send(None, Sit(Setup(names=("Ann", "Bob")), showdown=True))
    new = without_news(room.screen())
    send(room, "deal stay stay")
    room.send(None, Act.START_OVER)
    assert without_news(room.screen()) == new
