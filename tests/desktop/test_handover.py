import pytest
from PySide6.QtTest import QTest

from blackjack.desktop.scene.felt import announcement
from blackjack.room.screen import handover_between
from blackjack.room.table import TableSession
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.desktop.driving import click, enabled
from tests.support import play, stack

THREE = Setup(CASINO, ("Ann", "Bob", "Cy"), betting=True)
ANN_DRAWS_TO_21 = "10S 10H 9D 6C 2H KD 9C 10C 9S"


def handover_after(cards, moves, setup=THREE):
    session = TableSession.practice(setup, seed=1)
    stack(session._state.engine, cards)
    for word in moves.split():
        before, after = session.display, play(session, word)[-1].display
    return handover_between(before, Move(word), after)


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
    ("cards", "setup"),
    [
        ("2S 10H 9D 6C 2H KD 9C 10C 9S", THREE),
        (ANN_DRAWS_TO_21, Setup(CASINO, ("Ann", "Ann", "Ann"))),
        (ANN_DRAWS_TO_21, Setup(CASINO, ("Ann", "Ann", "Bob"))),
    ],
)
def test_nothing_is_announced_while_one_person_plays_on(cards, setup):
    assert handover_after(cards, "deal hit", setup) is None


def test_a_key_meant_for_the_last_hand_only_skips_the_pause(open_window, qtbot):
    window = open_window(ANN_DRAWS_TO_21, THREE)
    click(window, "deal")
    QTest.keyClick(window, "h")
    QTest.keyClick(window, "s")  # This one skips the card's slide, and not the pause.
    assert window.playback._handover.isActive()
    assert announcement(window.ui.scene.display).headline == "Bob's turn"
    assert not enabled(window)
    with qtbot.waitSignal(window.ready):
        QTest.keyClick(window, "s")
        assert not window.playback._handover.isActive()
    assert window.display.turn == (1, 0)
    assert announcement(window.ui.scene.display) is None
    assert window.ui.noticeLabel.text() == "Ann has 21, which ends the turn. Bob's turn."


def test_staying_hands_over_with_no_pause(open_window):
    window = open_window(ANN_DRAWS_TO_21, THREE)
    click(window, "deal")
    QTest.keyClick(window, "s")
    assert not window.playback._handover.isActive()
    window.playback.finish()
    assert window.ui.noticeLabel.text() == "Bob's turn."


def test_the_card_limit_is_told_once(open_window):
    window = open_window("2S 10H 6C 3H KD 9C 2C 4D KS", Setup(SIMPLE, ("Ann", "Bob")))
    click(window, "deal hit hit hit")
    assert window.ui.noticeLabel.text() == "Ann has five cards, which ends the turn. Bob's turn."
