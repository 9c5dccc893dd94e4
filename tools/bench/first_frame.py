"""Opens a bare Qt window, or the game by its real entry point, and ends at the first frame."""

import os
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


def leave() -> None:
    print("shown", flush=True)
    os._exit(0)


def leave_when_shown(app: QApplication) -> int:
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    QTimer.singleShot(0, leave)
    while True:
        app.processEvents()


if sys.argv[1] == "bare":
    application = QApplication([])
    bare = QMainWindow()
    bare.resize(1040, 720)
    bare.show()
    leave_when_shown(application)
else:
    from blackjack.cli.main import main

    QApplication.exec = leave_when_shown  # type: ignore[method-assign,assignment]
    main([])
