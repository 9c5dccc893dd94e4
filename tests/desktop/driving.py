"""Working the window as a player would."""

import gc
import time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack.files.plan_file import plan_values
from blackjack.room.commands import Sit
from blackjack.table.terms import Move


def click(window, moves):
    """Click each move's button, and let its cards land."""
    for word in moves.split():
        QTest.mouseClick(window.controls.buttons[Move(word)], Qt.MouseButton.LeftButton)
        window.playback.finish()


def sit(window, setup, plan=None, *, showdown=False):
    """Move to another table, as the lobby does."""
    window.send(Sit(setup, plan and plan_values(plan), showdown))


def scores(window):
    return window.ui.playerScore.text(), window.ui.dealerScore.text()


def enabled(window):
    return {move for move, button in window.controls.buttons.items() if button.isEnabled()}


def cards_shown(window):
    window.grab()
    return [piece.look.code for key, piece in window.ui.scene.pieces.items() if key.kind == "card"]


def verdicts(view):
    """What the coach's panel says of the moves made."""
    return tuple((each.is_right, each.headline, each.detail) for each in view.panel.verdicts)


def opened(window, kind=QMessageBox):
    """The one dialog of this kind that is showing, if any."""
    return next((dialog for dialog in window.findChildren(kind) if dialog.isVisible()), None)


def settle(window):
    """Wait for the coach's answers."""
    deadline = time.monotonic() + 60
    while not (window.worker.is_idle and window.coach.planner.is_idle):
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.005)


def all_windows():
    """Qt's list of windows. Collecting an old one while PySide copies the list is a crash."""
    gc.disable()
    try:
        return QApplication.topLevelWidgets()
    finally:
        gc.enable()
