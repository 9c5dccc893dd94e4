"""The player's preferences, in a small JSON file beside the save."""

import json
from dataclasses import dataclass
from pathlib import Path

from blackjack.errors import InvalidInputError
from blackjack.files.text import read_text
from blackjack.store.database import named_faults
from blackjack.store.home import data_folder


@dataclass
class Settings:
    cards: str = ""
    card_order: str = ""
    motion: bool = True
    feedback: bool = False
    perfect_play: bool = False
    show_count: bool = False

    @classmethod
    def load(cls) -> "Settings":
        """A setting that is missing or unreadable has its default."""
        try:
            stored = dict(json.loads(read_text(_path())))
        except (InvalidInputError, ValueError, TypeError, RecursionError):
            stored = {}
        defaults = vars(cls()).items()
        return cls(**{k: stored[k] for k, v in defaults if type(stored.get(k)) is type(v)})

    def save(self) -> None:
        path = _path()
        with named_faults(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            draft.write_text(json.dumps(vars(self), indent=2), encoding="utf-8")
            draft.replace(path)


def _path() -> Path:
    return data_folder() / "settings.json"
