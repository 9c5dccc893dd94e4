"""The player's preferences, in a small JSON file beside the save."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Literal

import msgspec

from blackjack.files.text import read_text
from blackjack.store.database import data_folder, named_faults
from blackjack.store.formats import former_key, told_apart

Speed = Literal["slow", "normal", "fast"]
Volume = Literal["quiet", "normal", "loud"]
Felt = Literal["", "green", "blue", "red", "purple", "teal"]
Back = Literal["", "red", "blue", "green", "black"]


@dataclass
class Settings:
    """What the player has chosen, apart from the table."""

    cards: str = ""
    card_order: str = ""
    motion: bool = True
    speed: Speed = "normal"
    sound: bool = True
    volume: Volume = "normal"
    felt: Felt = ""
    """If empty, each table has its own."""
    back: Back = ""
    """If empty, the cards have the back that came with their pictures."""
    hide_totals: bool = False
    hints: bool = False
    feedback: bool = False
    perfect_play: bool = False
    show_count: bool = False
    window: str = ""
    friends: tuple[str, ...] = ()
    """The seats of the last table that had company, beside so many `computers`."""
    computers: int = 0

    @classmethod
    def load(cls) -> "Settings":
        """A setting that is missing or unreadable has its default."""
        try:
            stored = msgspec.json.decode(read_text(_path()), type=dict[str, msgspec.Raw])
        except (ValueError, RecursionError):
            return cls()
        values = {}
        for field in fields(cls):
            with suppress(KeyError, ValueError):
                values[field.name] = msgspec.json.decode(stored[field.name], type=field.type)
        settings = cls(**values)
        new_names = told_apart(settings.friends)  # An older release allowed names that look alike.
        settings.friends = tuple(new_names.get(former_key(name), name) for name in settings.friends)
        return settings

    def save(self) -> None:
        """Replace the file whole, or raise `StorageError` and leave it as it was."""
        path = _path()
        with named_faults(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            # Unlike msgspec, json escapes a path's curly quotes, which reading would straighten.
            draft.write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
            draft.replace(path)


def _path() -> Path:
    return data_folder() / "settings.json"
