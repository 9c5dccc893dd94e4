"""Stakes on the felt, and the controls that follow the phase."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from blackjack.desktop.app import MainWindow
from blackjack.desktop.scene.pieces import chips_for
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.money import CHIP, MOST_CHIPS
from blackjack.table.rules import CASINO
from blackjack.table.setup import Limits, Setup
from tests.desktop.driving import click

LIMITS = Limits(5 * CHIP, 500 * CHIP)
ALONE = Setup(CASINO, betting=True)
LOSS = "10S 9C 8H QD"
FRIENDS = Setup(CASINO, ("Ann", "Bob"), True, limits=LIMITS)
ALL_IN = Setup(CASINO, ("Ann", "Bob"), True, 1000 * CHIP)
BOTH_LOSE = "10S 10H 9C 8S 8H QD"


def on_the_felt(window, *kinds):
    """The chips of these kinds in each stack, in order."""
    window.grab()
    pieces = window.ui.scene.pieces.items()
    return [piece.look.money / CHIP for key, piece in pieces if key.kind in (kinds or ["stake"])]


def showing(window):
    return [
        button.text()
        for button in window.findChildren(QPushButton)
        if button.isVisible() and button.text()
    ]


def dealt(window):
    """The chips that each seat's first hand was dealt for."""
    return [seat.hands[0].bet // CHIP if seat.hands else 0 for seat in window.shown.seats]


def press(window, kind, seat=-1):
    window.grab()
    pieces = window.ui.scene.pieces.items()
    box = next(piece.box for key, piece in pieces if (key.kind, key.seat) == (kind, seat))
    QTest.mouseClick(window.ui.scene, Qt.MouseButton.LeftButton, pos=box.center().toPoint())


@given(st.integers(0, 30 * MOST_CHIPS))
def test_the_chips_of_a_stack_add_up_to_any_amount_that_can_be_paid(tenths):
    assert sum(chips_for(tenths * CHIP // 10)) == tenths * CHIP // 10


def test_chips_undo_twice_clear_and_all_in(open_window):
    window = open_window(setup=ALONE)
    ui, seen = window.ui, []
    for button in (
        window.bets.chips[2],
        ui.twiceButton,
        ui.undoButton,
        ui.clearButton,
        ui.allInButton,
    ):
        button.click()
        seen += [on_the_felt(window)]
        assert ui.noticeLabel.text() == ""
    assert seen == [[35], [70], [35], [], [1000]]
    assert not any(chip.isEnabled() for chip in window.bets.chips)


def test_a_stake_is_kept_for_the_next_round_and_winnings_lie_beside_it(open_window):
    window = open_window("KS 9C QH 8D", Setup(betting=True))
    window.bets.chips[2].click()
    click(window, "deal stay")
    assert on_the_felt(window, "stake", "winnings") == [35, 35]
    assert (window.ui.balanceLabel.text(), window.ui.newGameButton.text()) == ("1,035", "Deal 35")


def test_controls_follow_the_phase(open_window):
    window = open_window("9S AC 7H 8D", ALONE)
    assert showing(window) == ["Undo", "Clear", "×2", "All In", "Deal"]
    click(window, "deal")
    assert showing(window) == ["Insure", "Decline", "Hint"]
    click(window, "insure")
    assert showing(window) == ["Hit", "Stay", "Double", "Split", "Surrender", "Hint"]
    assert on_the_felt(window, "stake", "insurance") == [10]


@pytest.mark.parametrize(("typed", "staked"), [("75", 75), ("9999", 500)])
def test_the_gold_button_deals_whatever_was_typed(open_window, typed, staked):
    window = open_window(LOSS, Setup(CASINO, betting=True, limits=LIMITS))
    QTest.keyClicks(window, typed)
    assert window.ui.newGameButton.text() in ("Deal", f"Deal {staked}")
    click(window, "deal")
    assert on_the_felt(window) == [staked]


def test_the_gold_button_first_raises_a_stake_that_is_too_low(open_window):
    window = open_window(LOSS, Setup(CASINO, betting=True, limits=LIMITS))
    QTest.keyClicks(window, "2")
    assert window.ui.newGameButton.text() == "Bet 5"
    click(window, "deal")
    assert (on_the_felt(window), window.shown.in_round) == ([5], False)
    click(window, "deal")
    assert (on_the_felt(window), window.shown.in_round) == ([5], True)


def test_a_huge_stake_is_shown_whole(open_window):
    window = open_window(setup=Setup(CASINO, betting=True, bankroll=MOST_CHIPS * CHIP))
    QTest.keyClicks(window, "100000001")
    assert on_the_felt(window) == [100_000_001]
    assert "100,000,001" in [getattr(p.look, "text", "") for p in window.ui.scene.pieces.values()]


def test_a_short_player_is_asked_for_a_new_bet_and_a_broke_one_gets_a_fresh_stack(open_window):
    setup = Setup(CASINO, ("Ann",), True, 70 * CHIP, 100 * CHIP, limits=LIMITS)
    window = open_window(f"{LOSS} 10H 9D 8S QH", setup)
    click(window, "deal stay")
    assert window.ui.newGameButton.text() == "Bet 5"
    assert [chip.isEnabled() for chip in window.bets.chips] == [True, True, True, False, False]
    window.ui.allInButton.click()
    assert on_the_felt(window) == [30]
    click(window, "deal stay")
    assert window.ui.newGameButton.text() == "Fresh Stack"
    click(window, "deal")
    assert (window.ui.balanceLabel.text(), window.ui.newGameButton.text()) == ("100", "Deal")


def test_a_chip_after_a_loss_goes_into_the_empty_circle(open_window):
    window = open_window(LOSS, ALONE)
    click(window, "deal stay")
    assert on_the_felt(window) == []
    window.bets.chips[1].click()
    assert on_the_felt(window) == [5]


def test_a_click_chooses_who_bets_and_a_broke_friend_never_blocks_the_deal(open_window):
    window = open_window("KS 10H 9C QH 8H QD", Setup(CASINO, ("Ann", "Bob"), True))
    press(window, "plate", 1)
    window.ui.allInButton.click()
    assert (on_the_felt(window), window.ui.standingHeading.text()) == ([10, 1000], "BOB")
    click(window, "deal deal stay stay")
    window.grab()
    tags = [piece.look.text for key, piece in window.ui.scene.pieces.items() if key.kind == "tag"]
    assert tags == ["Won 10", "Lost 1,000"]
    press(window, "plate", 0)
    click(window, "deal")
    assert [len(seat.hands) for seat in window.shown.seats] == [1, 0]


def test_a_friend_who_takes_a_fresh_stack_is_dealt_in_again(open_window):
    window = open_window("KS 10H 9C QH 8H QD", Setup(CASINO, ("Ann", "Bob"), True, 1000 * CHIP))
    click(window, "deal deal stay stay")
    press(window, "plate", 0)
    window.ui.clearButton.click()
    window.bets.chips[1].click()
    press(window, "circle", 1)
    click(window, "deal")
    assert on_the_felt(window) == [5, 1]


@pytest.mark.parametrize("by_key", [True, False], ids=["Enter", "the gold button"])
def test_friends_type_their_stakes_in_turn_and_the_last_one_deals(open_window, by_key):
    window = open_window(setup=Setup(names=("Ann", "Bob", "Cy"), betting=True))
    for typed, gold in (("25", "Next"), ("", "Next"), ("40", "Deal")):
        assert window.shown.phase == "ready"
        QTest.keyClicks(window, typed)
        assert window.ui.newGameButton.text() == gold
        if by_key:
            QTest.keyClick(window, Qt.Key.Key_Return)
        else:
            window.ui.newGameButton.click()
    window.playback.finish()
    assert dealt(window) == [25, 10, 40]


def test_a_spare_circle_adds_a_hand_on_the_same_shoe_and_clear_takes_it_away(open_window):
    window = open_window(LOSS, ALONE)
    click(window, "deal stay")
    for _ in range(2):
        press(window, "spare")
    assert (on_the_felt(window), window.shown.cards_left) == ([10, 10, 10], 308)
    assert not window.ui.addHandAction.isEnabled()
    window.ui.clearButton.click()
    assert len(window.shown.seats) == 2


def test_a_button_that_appears_under_the_pointer_takes_no_click_at_first(open_window):
    window = open_window("9S AC 7H 8D 2C", ALONE)
    click(window, "deal")
    ui = window.ui
    window.grab()
    place = ui.declineButton.mapToGlobal(ui.declineButton.rect().center())
    click(window, "decline")
    window.grab()
    QTest.mouseClick(ui.hitButton, Qt.MouseButton.LeftButton, pos=ui.hitButton.mapFromGlobal(place))
    assert window.keys._last_click[0] is ui.declineButton
    QTest.mouseClick(ui.hitButton, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    window.playback.finish()
    assert len(window.shown.seats[0].hands[0].cards) == 3


@pytest.mark.parametrize("key", [Qt.Key.Key_5, Qt.Key.Key_Backspace, Qt.Key.Key_Plus])
def test_betting_keys_leave_a_broke_player_at_the_fresh_stack(open_window, key):
    window = open_window(LOSS, Setup(CASINO, betting=True, stake=1000 * CHIP))
    click(window, "deal stay")
    QTest.keyClick(window, key)
    assert window.ui.newGameButton.text() == "Fresh Stack"
    assert window.shown.main_button.key == "F"
    told = "Not enough chips left: take a fresh stack."
    assert window.ui.noticeLabel.text() == told


def test_a_stake_that_is_too_low_is_said_in_words(open_window):
    window = open_window(setup=FRIENDS)
    QTest.keyClicks(window, "2")
    assert window.ui.noticeLabel.text() == "The lowest stake here is 5."
    QTest.keyClicks(window, "5")
    assert window.ui.noticeLabel.text() == ""


@pytest.mark.parametrize("key", ["n", "f"])
def test_fresh_stacks_bring_every_broke_friend_back_at_the_lowest_stake(open_window, key):
    window = open_window(BOTH_LOSE, ALL_IN)
    click(window, "deal deal stay stay")
    QTest.keyClicks(window, key)
    window.playback.finish()
    assert on_the_felt(window) == [1, 1]
    told = "Ann gets a fresh stack of 1,000 chips. Bob gets a fresh stack of 1,000 chips."
    assert window.ui.noticeLabel.text() == told


def test_a_broke_friend_is_told_the_key_while_the_others_can_deal(open_window):
    window = open_window("KS 10H 9C QH 8H QD", ALL_IN)
    click(window, "deal deal stay stay")
    assert window.ui.newGameButton.text() == "Fresh Stack"
    QTest.keyClick(window, Qt.Key.Key_Left)
    assert window.ui.newGameButton.text() == "Deal"
    assert window.ui.noticeLabel.text() == (
        "Next stakes: Ann 1,000. Not enough chips left for Bob: take a fresh stack. "
        "Press F for that."
    )
    QTest.keyClicks(window, "f")
    window.playback.finish()
    assert window.ui.noticeLabel.text() == "Bob gets a fresh stack of 1,000 chips."
    assert on_the_felt(window) == [1000, 1]


def test_the_balance_is_large_in_a_window_that_was_never_resized(qtbot):
    window = MainWindow(Room(TableGame.practice(ALONE)))
    qtbot.addWidget(window)
    window.show()
    assert window.ui.balanceLabel.font().pixelSize() >= 35
