"""Plays one game with a real mouse pointer, in a real window. Needs an X server and xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from blackjack.cards.notation import parse_cards
from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow, start_qt
from blackjack.room.room import Room
from blackjack.room.table import TableGame

EXPECTED = "Dealer wins: a tie at 20 goes to the dealer."


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        QTest.qWait(20)


def click(button: QPushButton) -> None:
    wait_for(f"{button.text()} to be enabled", button.isEnabled)
    point = button.mapToGlobal(button.rect().center())
    subprocess.run(
        ["xdotool", "mousemove", str(point.x()), str(point.y()), "click", "1"], check=True
    )
    wait_for(f"{button.text()} to be taken", lambda: not button.isEnabled())


def main() -> None:
    theme.apply(start_qt("-platform", "xcb"))
    window = MainWindow(Room(TableGame.practice(top=parse_cards("KS 10C 6H JD 4D"))))
    window.prefer(sound=False)
    window.show()
    wait_for("the window", window.windowHandle().isExposed)
    ui = window.ui
    for button in (ui.newGameButton, ui.hitButton, ui.stayButton):
        click(button)
    wait_for("the result", ui.resultLabel.text)
    if ui.resultLabel.text() != EXPECTED:
        sys.exit(f"Expected {EXPECTED!r}, saw {ui.resultLabel.text()!r}.")
    print(f"Clicked through a game: {ui.resultLabel.text()}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        main()
