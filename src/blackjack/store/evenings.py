"""Where each match or hosted table is saved, and which of them a table resumes.

An evening is known by its folder, whose name never changes. A small file in the folder says what
kind of table it is for. That leaves out all that may change during the evening: the stakes, each
player's number of hands, the guests, and the host's choices.
"""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec

from blackjack.cards.card import Card
from blackjack.names import name_key
from blackjack.store.database import data_folder
from blackjack.store.snapshot import rules_key
from blackjack.table.setup import Setup

_KIND_FILE = "table.json"


def kind_of(setup: Setup, seed: int | None = None, top: Sequence[Card] = ()) -> bytes:
    """What two tables must have in common for one to resume the other's evening."""
    kind = {
        "rules": rules_key(setup.rules),
        "people": sorted(set(map(name_key, setup.names))),
        "computers": setup.computers,
        "rounds": setup.rounds,
        "hosted": setup.hosted,
        "chips": [setup.bankroll, *setup.limits] if setup.betting else None,
        "cards": [str(seed), *(card.code for card in top)],
    }
    return msgspec.json.encode(kind)


def find(setup: Setup, seed: int | None = None, top: Sequence[Card] = ()) -> Path | None:
    """The folder of the evening at this kind of table, if one is saved."""
    kind = kind_of(setup, seed, top)
    for path in (data_folder() / "evenings").glob(f"*/{_KIND_FILE}"):
        with suppress(OSError):
            if path.read_bytes() == kind:
                return path.parent
    older = _folder_in_version_1(setup, seed, top)
    return _labelled(older, kind) if os.path.exists(older) else None


def begin(setup: Setup, seed: int | None = None, top: Sequence[Card] = ()) -> Path:
    """The folder for a new evening."""
    name = f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(3)}"
    return _labelled(data_folder() / "evenings" / name, kind_of(setup, seed, top))


def _labelled(folder: Path, kind: bytes) -> Path:
    with suppress(OSError):  # The save itself tells of a folder that cannot be written.
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _KIND_FILE).write_bytes(kind)
    return folder


def _folder_in_version_1(setup: Setup, seed: int | None, top: Sequence[Card]) -> Path:
    """Version 1 named an evening's folder after all the options that began it."""
    options = [
        *(rules_key(setup.rules), setup.names, setup.computers, setup.rounds, setup.hosted),
        *(setup.betting, setup.stake, setup.bankroll, setup.limits),
        *(str(seed), [card.code for card in top]),
    ]
    return data_folder() / "evenings" / sha256(msgspec.json.encode(options)).hexdigest()[:12]
