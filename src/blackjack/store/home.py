"""The folder that holds everything saved, and the lock that keeps one game in it at a time."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

from blackjack.errors import BlackjackError


class SaveRefusedError(BlackjackError):
    """The save is sound, but this copy of the program must leave it alone."""


class SaveInUseError(SaveRefusedError):
    """Another copy is playing on the save."""


def data_folder() -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(os.path.expanduser(home))
    from platformdirs import user_data_path

    return user_data_path("blackjack", appauthor=False)


def lock(folder: Path) -> BinaryIO:
    """Hold the folder until the returned file is closed or the process ends, however it ends."""
    folder.mkdir(parents=True, exist_ok=True)
    file = (folder / "blackjack.lock").open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError) as error:
        file.close()
        raise SaveInUseError("Another copy of Blackjack is using the saved game.") from error
    return file
