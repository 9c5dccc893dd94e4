"""The game's entry in the applications menu on Linux, or in the Start menu on Windows."""

import re
import sys
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths

from blackjack.assets import ICON
from blackjack.errors import BlackjackError
from blackjack.files.text import write_bytes

_DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Blackjack
Comment=Play Blackjack, alone or with friends
Exec={command}
Icon={icon}
Categories=Game;CardGame;
StartupWMClass=Blackjack
"""


def place() -> Path:
    """Where this user's entry belongs."""
    if sys.platform == "darwin":
        raise BlackjackError("macOS has no such menu. Start the game with: blackjack")
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    return Path(folder, "Blackjack.lnk" if sys.platform == "win32" else "blackjack.desktop")


def write(entry: Path, launcher: Path) -> None:
    entry.parent.mkdir(parents=True, exist_ok=True)
    if entry.suffix == ".desktop":
        text = _DESKTOP_ENTRY.format(command=_as_command(launcher), icon=ICON)
        write_bytes(entry, text.replace("\\", "\\\\").encode())
    elif not QFile.link(str(launcher), str(entry)):
        raise BlackjackError(f"Cannot write {entry}.")


def _as_command(program: Path) -> str:
    """A path, quoted as the Desktop Entry Specification asks."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%") + '"'
