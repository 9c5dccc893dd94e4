"""`blackjack-window`: the same program with no console, so its errors are shown in a box."""

import sys
import traceback
from contextlib import suppress

from blackjack.cli import main as command_line
from blackjack.cli.parsing import require_qt, warn
from blackjack.desktop import system
from blackjack.errors import BlackjackError
from blackjack.store.database import SaveRefusedError


def main() -> int:
    sys.excepthook = lambda kind, error, trace: _tell("".join(traceback.format_exception(error)))
    return command_line.main(refuse=_refuse)


def _refuse(error: Exception) -> None:
    if not isinstance(error, SaveRefusedError):  # The window has told of that one itself.
        _tell(str(error))


def _tell(text: str) -> None:
    warn(text)
    if system.has_display():
        with suppress(BlackjackError):  # Without Qt there can be no box.
            require_qt(x11=system.uses_x11())
            from blackjack.desktop import app  # Loads Qt.

            app.tell(text)
