"""Opens a bare Qt window, or the game by its real entry point, and ends at the first frame."""

import os
import sys
from typing import Any


def leave_when_shown(app: Any) -> None:
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    print("shown", flush=True)
    os._exit(0)


def bare() -> None:
    from PySide6.QtWidgets import QApplication, QMainWindow

    app = QApplication([])
    window = QMainWindow()
    window.resize(1040, 720)
    window.show()
    leave_when_shown(app)


def game() -> None:
    from blackjack.cli import main, parsing
    from blackjack.cli.parsing import require_qt

    def load_qt_and_watch(*, x11: bool) -> None:
        require_qt(x11=x11)
        application = sys.modules["PySide6.QtWidgets"].QApplication
        application.exec = staticmethod(lambda: leave_when_shown(application))

    vars(parsing)["require_qt"] = load_qt_and_watch
    main.main([])


{"bare": bare, "game": game}[sys.argv[1]]()
