"""The folder that holds everything saved, and the errors for a save that must not be opened."""

import os
from pathlib import Path

from platformdirs import user_data_path

from blackjack.errors import BlackjackError


class SaveRefusedError(BlackjackError):
    """The save is sound, but this copy of the program must leave it alone."""


class SaveInUseError(SaveRefusedError):
    """Another copy is playing on the save."""


def data_folder() -> Path:
    """`BLACKJACK_HOME`, or else the platform's folder for a program's data."""
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(os.path.expanduser(home))
    return user_data_path("blackjack", appauthor=False)
