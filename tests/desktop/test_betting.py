"""Stakes on the felt, and the controls that follow the phase."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from blackjack.desktop.app import MainWindow
from blackjack.desktop.scene.chips import chips_for
from blackjack.room.table import TableSession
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
    return [seat.hands[0].bet // CHIP if seat.hands else 0 for seat in window.display.seats]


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


@pytest.mark.parametrize(("typed", "staked"), [("2", 5), ("75", 75), ("9999", 500)])
def test_the_gold_button_deals_whatever_was_typed(open_window, typed, staked):
    window = open_window(LOSS, Setup(CASINO, betting=True, limits=LIMITS))
    QTest.keyClicks(window, typed)
    assert window.ui.newGameButton.text() in ("Deal", f"Deal {staked}")
    click(window, "deal")
    assert on_the_felt(window) == [staked]


def test_a_huge_stake_is_shown_whole(open_window):
    window = open_window(setup=Setup(CASINO, betting=True, bankroll=MOST_CHIPS * CHIP))
    QTest.keyClicks(window, "100000001")
    assert on_the_felt(window) == [100_000_001]
    assert "100,000,001" in [getattr(p.look, "text", "") for p in window.ui.scene.pieces.values()]


def test_a_stake_above_the_bankroll_is_cut_and_a_broke_player_gets_a_fresh_stack(open_window):
    window = open_window(
        f"{LOSS} 10H 9D 8S QH", Setup(CASINO, ("Ann",), True, 70 * CHIP, 100 * CHIP)
    )
    click(window, "deal stay")
    assert window.ui.newGameButton.text() == "Deal 30"
    click(window, "deal stay")
    assert window.ui.newGameButton.text() == "Fresh Stack"
    click(window, "deal")
    assert (window.ui.balanceLabel.text(), window.ui.newGameButton.text()) == ("100", "Deal")


def test_a_click_chooses_who_bets_and_a_broke_friend_never_blocks_the_deal(open_window):
    window = open_window("KS 10H 9C QH 8H QD", Setup(CASINO, ("Ann", "Bob"), True))
    press(window, "plate", 1)
    window.ui.allInButton.click()
    assert (on_the_felt(window), window.ui.standingHeading.text()) == ([10, 1000], "BOB")
    click(window, "deal stay stay")
    window.grab()
    tags = [piece.look.text for key, piece in window.ui.scene.pieces.items() if key.kind == "tag"]
    assert tags == ["Won 10", "Lost 1,000"]
    click(window, "deal")
    assert [len(seat.hands) for seat in window.display.seats] == [1, 0]


def test_a_friend_who_takes_a_fresh_stack_is_dealt_in_again(open_window):
    window = open_window("KS 10H 9C QH 8H QD", Setup(CASINO, ("Ann", "Bob"), True, 1000 * CHIP))
    click(window, "deal stay stay")
    window.ui.clearButton.click()
    window.bets.chips[1].click()
    press(window, "circle", 1)
    click(window, "deal")
    assert on_the_felt(window) == [5, 1]


def test_friends_type_their_stakes_in_turn_and_the_last_one_deals(open_window):
    window = open_window(setup=Setup(names=("Ann", "Bob", "Cy"), betting=True))
    for typed in ("25", "", "40"):
        assert window.display.phase == "ready"
        QTest.keyClicks(window, typed)
        QTest.keyClick(window, Qt.Key.Key_Return)
    assert [seat.hands[0].bet // CHIP for seat in window.display.seats] == [25, 10, 40]


def test_a_spare_circle_adds_a_hand_on_the_same_shoe_and_clear_takes_it_away(open_window):
    window = open_window(LOSS, ALONE)
    click(window, "deal stay")
    for _ in range(2):
        press(window, "spare")
    assert (on_the_felt(window), window.display.cards_left) == ([10, 10, 10], 308)
    assert not window.ui.addHandAction.isEnabled()
    window.ui.clearButton.click()
    assert len(window.display.seats) == 2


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
    assert len(window.display.seats[0].hands[0].cards) == 3


def test_a_due_shuffle_is_told_before_the_bet(open_window):
    window = open_window(LOSS, Setup(CASINO.replace(penetration=0.01), betting=True))
    click(window, "deal stay")
    assert "will be shuffled before the next deal" in window.ui.noticeLabel.text()


@pytest.mark.parametrize("key", [Qt.Key.Key_5, Qt.Key.Key_Backspace, Qt.Key.Key_Plus])
def test_betting_keys_leave_a_broke_player_at_the_fresh_stack(open_window, key):
    window = open_window(LOSS, Setup(CASINO, betting=True, stake=1000 * CHIP))
    click(window, "deal stay")
    QTest.keyClick(window, key)
    assert window.ui.newGameButton.text() == "Fresh Stack"
    told = "Not enough chips left for Player: press F for a fresh stack."
    assert window.ui.noticeLabel.text() == told


@pytest.mark.parametrize("setup", [ALONE, FRIENDS])
def test_an_empty_felt_deals_nothing(open_window, setup):
    window = open_window(setup=setup)
    for key in [Qt.Key.Key_Delete, Qt.Key.Key_Right] * 2 + [Qt.Key.Key_N, Qt.Key.Key_Return]:
        QTest.keyClick(window, key)
    assert (window.display.phase, window.ui.newGameButton.isEnabled()) == ("ready", False)
    window.bets.chips[2].click()
    click(window, "deal")
    assert [stake for stake in dealt(window) if stake] == [25]


def test_a_friend_who_sits_out_is_not_dealt_in_when_the_other_goes_broke(open_window):
    window = open_window(LOSS, ALL_IN)
    window.ui.clearButton.click()
    click(window, "deal stay")
    assert window.ui.newGameButton.text() == "Fresh Stack"
    click(window, "deal deal")
    assert dealt(window) == [0, 1]


def test_a_stake_that_will_be_raised_is_said_in_words(open_window):
    window = open_window(setup=FRIENDS)
    QTest.keyClicks(window, "2")
    assert window.ui.noticeLabel.text() == "Ann will stake 5, the least at this table."
    QTest.keyClicks(window, "5")
    assert window.ui.noticeLabel.text() == ""


def test_a_short_friend_is_told_until_they_set_a_stake(open_window):
    window = open_window(BOTH_LOSE, ALL_IN)
    QTest.keyClicks(window, "10")
    QTest.keyClick(window, Qt.Key.Key_Right)
    QTest.keyClicks(window, "700")
    click(window, "deal stay stay")
    window.bets.chips[0].click()
    assert window.ui.noticeLabel.text() == "Bob is short of chips, and stakes 300."
    QTest.keyClick(window, Qt.Key.Key_Right)
    QTest.keyClicks(window, "20")
    assert window.ui.noticeLabel.text() == ""


@pytest.mark.parametrize("key", ["n", "f"])
def test_fresh_stacks_bring_every_broke_friend_back_at_the_lowest_stake(open_window, key):
    window = open_window(BOTH_LOSE, ALL_IN)
    click(window, "deal stay stay")
    QTest.keyClicks(window, key)
    window.playback.finish()
    assert on_the_felt(window) == [1, 1]
    told = "Ann and Bob are each back in with 1,000 chips and a stake of 1."
    assert window.ui.noticeLabel.text() == told


def test_a_broke_friend_is_told_the_key_while_the_others_can_deal(open_window):
    window = open_window("KS 10H 9C QH 8H QD", ALL_IN)
    click(window, "deal stay stay")
    assert window.ui.newGameButton.text() == "Deal"
    assert window.ui.noticeLabel.text() == (
        "Next stakes: Ann 1,000. Not enough chips left for Bob: press F for a fresh stack."
    )
    QTest.keyClicks(window, "f")
    window.playback.finish()
    assert window.ui.noticeLabel.text() == "Bob is back in with 1,000 chips and a stake of 1."


def test_friends_are_told_the_next_stakes_while_the_circles_are_empty(open_window):
    window = open_window("KS KH KD 10C 8S 8H 8D QC", Setup(CASINO, ("Ann", "Ann", "Bob"), True))
    QTest.keyClick(window, Qt.Key.Key_Left)
    QTest.keyClicks(window, "700")
    click(window, "deal stay stay stay")
    assert window.ui.noticeLabel.text() == "Next stakes: Ann 10 + 10, Bob 300 (all in)."
    click(window, "deal")
    assert dealt(window) == [10, 10, 300]


def test_a_round_left_to_the_computers_is_announced_and_is_nobodys_win(open_window):
    window = open_window("KS 9C QH 8D", Setup(CASINO, betting=True, computers=1))
    window.ui.clearButton.click()
    assert "only the computers are dealt in" in window.ui.noticeLabel.text()
    click(window, "deal")
    assert (window.display.result.headline, window.display.result.mood) == ("Computer wins", "tie")


def test_lost_insurance_counts_towards_who_won(open_window):
    window = open_window("KS KH 10S AC QS QH 7S 8D", Setup(CASINO, ("Ann",) * 3, True))
    click(window, "deal insure insure insure stay stay stay")
    assert window.display.result.headline == "Dealer wins (2 won, 1 lost)  −5"
    assert "Insurance is lost." in window.display.result.detail


def test_an_added_hand_never_takes_chips_from_another(open_window):
    window = open_window(setup=Setup(CASINO, ("Ann", "Ann"), True, 400 * CHIP))
    window.ui.addHandAction.trigger()
    assert on_the_felt(window) == [400, 1, 400]


def test_undo_puts_a_cleared_hand_back_in_its_place(open_window):
    window = open_window(setup=Setup(CASINO, ("Ann", "Bob", "Ann"), True))
    QTest.keyClick(window, Qt.Key.Key_Left)
    QTest.keyClicks(window, "75")
    window.ui.clearButton.click()
    assert on_the_felt(window) == [10, 10]
    window.ui.undoButton.click()
    assert [seat.name for seat in window.display.seats] == ["Ann", "Bob", "Ann"]
    assert on_the_felt(window) == [10, 10, 75]


def test_the_balance_is_large_in_a_window_that_was_never_resized(qtbot):
    window = MainWindow(TableSession.practice(ALONE))
    qtbot.addWidget(window)
    window.show()
    assert window.ui.balanceLabel.font().pixelSize() >= 35
