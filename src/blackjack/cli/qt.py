"""Loads Qt for the commands that need it, or says what to install."""

from importlib import import_module

from blackjack.desktop import system
from blackjack.errors import BlackjackError


def require_qt(*, x11: bool) -> None:
    if advice := system.install_advice(x11=x11):
        raise BlackjackError(advice)
    try:
        import_module("PySide6.QtWidgets")
    except ModuleNotFoundError as error:
        from blackjack.installation import install_advice  # Slow to load.

        raise BlackjackError(f"Qt is not installed. {install_advice()}") from error
    except ImportError as error:
        raise BlackjackError(f"Qt is installed, but will not load: {error}") from error


def start_qt_without_a_window() -> None:
    require_qt(x11=False)
    from blackjack.desktop.app import start_qt_for_pictures  # Loads Qt.

    start_qt_for_pictures()
