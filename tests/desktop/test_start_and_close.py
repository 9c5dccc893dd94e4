"""What the window says about the save before it opens and after it closes."""

import signal
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack.cli.main import launch
from blackjack.desktop.app import MainWindow
from blackjack.room.evening import EveningGame
from blackjack.table.setup import Setup
from tests.desktop.driving import all_windows, sit
from tests.store.saves import sql
from tests.support import play_saved, send


@pytest.fixture
def boxes(monkeypatch):
    """The texts of the message boxes that were waited on."""
    texts = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: texts.append(box.text()))
    monkeypatch.setattr("blackjack.desktop.system.has_display", lambda: True)
    handler = signal.getsignal(signal.SIGINT)
    yield texts
    for widget in all_windows():
        widget.hide()
    signal.signal(signal.SIGINT, handler)


def test_a_newer_save_gets_a_message_box_and_status_2(run, home, boxes):
    play_saved(Setup())
    sql(home, "PRAGMA user_version = 999")
    assert "newer Blackjack" in run().refusal
    assert ["newer Blackjack" in text for text in boxes] == [True]


@pytest.mark.parametrize(
    ("arguments", "reason"), [([], "newer Blackjack"), (["--rules", "casnio"], "casino?")]
)
def test_the_launcher_shows_an_error_in_one_box(home, boxes, monkeypatch, arguments, reason):
    play_saved(Setup())
    sql(home, "PRAGMA user_version = 999")
    for name in ("stdin", "stdout", "stderr", "excepthook"):
        monkeypatch.setattr(sys, name, None)
    monkeypatch.setattr(sys, "argv", ["blackjack-window", *arguments])
    assert launch() == 2
    sys.excepthook(KeyError, KeyError("unforeseen"), None)
    refusal, fault = boxes
    assert (reason in refusal, "KeyError: 'unforeseen'" in fault) == (True, True)


@pytest.mark.parametrize("leave", [QApplication.exit, lambda: signal.raise_signal(signal.SIGINT)])
def test_a_closing_that_cannot_save_says_how_many_rounds_are_lost(run, home, boxes, leave):
    home.write_text("A file is in the folder's way.")

    def play_and_leave():
        [window] = [
            each for each in all_windows() if isinstance(each, MainWindow) and each.isVisible()
        ]
        send(window.room, "deal stay deal stay")
        window.hide()
        leave()

    QTimer.singleShot(0, play_and_leave)
    assert "2 rounds are lost" in run().refusal
    assert ["2 rounds are lost" in text for text in boxes] == [True]


def test_quitting_closes_the_match_and_the_evening_that_were_opened_since(run, boxes, monkeypatch):
    monkeypatch.setattr("blackjack.web.addresses.addresses", dict)
    monkeypatch.setattr("blackjack.web.addresses.USUAL_PORT", 0)
    match, evening, sat_at = Setup(betting=True, rounds=3), Setup(names=(), hosted=True), []

    def move_and_leave():
        [window] = [
            each for each in all_windows() if isinstance(each, MainWindow) and each.isVisible()
        ]
        for setup in (match, evening):
            sit(window, setup)
            sat_at.append(window.room.table.setup)
        QApplication.exit()

    QTimer.singleShot(0, move_and_leave)
    run()
    assert sat_at == [match, evening]
    for setup in (match, evening):  # A save that is still open would be refused.
        EveningGame.open(setup).close()
