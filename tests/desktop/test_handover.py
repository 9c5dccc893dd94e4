from PySide6.QtTest import QTest

from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.desktop.driving import click, enabled

THREE = Setup(CASINO, ("Ann", "Bob", "Cy"), betting=True)
ANN_DRAWS_TO_21 = "10S 10H 9D 6C 2H KD 9C 10C 9S"


def test_a_key_meant_for_the_last_hand_only_skips_the_pause(open_window, qtbot):
    window = open_window(ANN_DRAWS_TO_21, THREE)
    click(window, "deal deal deal")
    QTest.keyClick(window, "h")
    QTest.keyClick(window, "s")  # This one skips the card's slide, and not the pause.
    assert window.playback._handover.isActive()
    assert window.ui.scene.shown.banner.headline == "Bob's turn"
    assert not enabled(window)
    with qtbot.waitSignal(window.ready):
        QTest.keyClick(window, "s")
        assert not window.playback._handover.isActive()
    assert window.shown.turn == (1, 0)
    assert window.ui.scene.shown.banner is None
    assert window.ui.noticeLabel.text() == "Ann has 21, which ends the turn. Bob's turn."


def test_a_quick_second_stay_does_not_play_the_next_friends_hand(open_window, qtbot):
    window = open_window(ANN_DRAWS_TO_21, THREE)
    click(window, "deal deal deal")
    QTest.keyClick(window, "s")
    qtbot.waitUntil(window.playback._handover.isActive)
    assert window.ui.scene.shown.banner.headline == "Bob's turn"
    QTest.keyClick(window, "s")
    window.playback.finish()
    assert (window.shown.turn, window.ui.noticeLabel.text()) == ((1, 0), "Bob's turn.")
