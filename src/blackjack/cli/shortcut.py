"""`blackjack shortcut`: an entry for the game in the desktop's menu."""

from importlib.metadata import files
from pathlib import Path

import click

from blackjack.cli.parsing import version_option
from blackjack.cli.qt import require_qt
from blackjack.errors import BlackjackError

LAUNCHER = "blackjack-window"


@click.command()
@click.option("--remove", is_flag=True, help="Take the entry out again.")
@version_option
def shortcut(remove: bool) -> None:
    """Put Blackjack in the desktop's menu.

    \b
    blackjack shortcut
    blackjack shortcut --remove

    It writes one file, for you alone: on Linux an entry in the applications menu, and on
    Windows a Start menu shortcut, which has no icon of the game's. macOS gets none.
    """
    require_qt(x11=False)
    from blackjack.desktop import menu_entry  # Loads Qt.

    entry = menu_entry.place()
    if not remove:
        menu_entry.write(entry, _installed_launcher())
        print(f"Wrote {entry}.")
    elif entry.exists():
        entry.unlink()
        print(f"Removed {entry}.")
    else:
        print(f"There is no {entry} to remove.")


def _installed_launcher() -> Path:
    """The launcher of this copy of the game, which need not be on the PATH."""
    for file in files("blackjack") or []:
        if file.stem == LAUNCHER:
            return Path(str(file.locate())).resolve()
    raise BlackjackError(f"This copy has no {LAUNCHER} to start. Install the game again.")
