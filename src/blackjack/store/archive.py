"""Past rounds. Any number of programs may read these while one plays."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

from blackjack.coach.totals import Score
from blackjack.names import name_key
from blackjack.store import database, snapshot
from blackjack.store.database import DamagedSaveError, StorageError, named_faults
from blackjack.store.rules_key import rules_from_key
from blackjack.table.record import RoundRecord
from blackjack.table.setup import Setup


class Archive:
    """The save, opened without its lock. Close it, or use it in a `with` block.

    A save that is missing or cannot be written is copied into memory, unless `to_write` is set.
    `unreadable` holds the numbers of the damaged rounds met so far.
    """

    def __init__(self, folder: Path, *, to_write: bool = False) -> None:
        self.path = folder / database.FILE_NAME
        self.unreadable: list[int] = []
        self.db = _open_to_write(self.path) if to_write else _open_or_copy(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def go_on_in_memory(self) -> None:
        """Switch to a copy in memory, so that work can go on when the disk is full."""
        with named_faults(self.path), closing(self.db) as on_disk:
            self.db = sqlite3.connect(":memory:", isolation_level=None)
            on_disk.backup(self.db)

    @property
    def last_setup(self) -> Setup:
        """The saved table's setup; the default if there is none or it is damaged."""
        query = "SELECT CAST(state AS BLOB) FROM current_table"
        with suppress(DamagedSaveError, ValueError), named_faults(self.path):
            if row := self.db.execute(query).fetchone():
                return snapshot.decode(row[0]).engine.setup
        return Setup()

    @property
    def count(self) -> int:
        """How many rounds have been played. They are numbered from 1."""
        with named_faults(self.path):
            return int(self.db.execute("SELECT max(id) FROM rounds").fetchone()[0] or 0)

    def count_answers(self, name: str) -> Score:
        """How this player has done when asked for the count."""
        query = "SELECT count(*), total(said IS NOT was) FROM count_answers WHERE player = ?"
        with suppress(DamagedSaveError), named_faults(self.path):
            return Score(*map(int, self.db.execute(query, [name_key(name)]).fetchone()))
        return Score()

    def rounds(self, after: int = 0, limit: int = -1) -> Iterator[tuple[int, RoundRecord]]:
        """Each round past number `after`, with its number, oldest first.

        A damaged one is passed over, and its number added to `unreadable`.
        """
        with named_faults(self.path):
            for number, key, record, plan in self.db.execute(
                "SELECT rounds.id, CAST(rules AS BLOB), CAST(record AS BLOB), "
                "CAST(plans.plan AS BLOB) FROM rounds "
                "LEFT JOIN rule_sets ON rule_set = rule_sets.id "
                "LEFT JOIN planned_rounds ON round = rounds.id "
                "LEFT JOIN plans ON planned_rounds.plan = plans.id "
                "WHERE rounds.id > ? ORDER BY rounds.id LIMIT ?",
                [after, limit],
            ):
                try:
                    loaded = snapshot.decode_record(record or b"", rules_from_key(key or b""), plan)
                except ValueError:
                    self.unreadable.append(number)
                else:
                    yield number, loaded


def _open_to_write(path: Path) -> sqlite3.Connection:
    with named_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        return database.connect(path)


def _open_or_copy(path: Path) -> sqlite3.Connection:
    with suppress(StorageError), named_faults(path):
        if path.exists():
            return database.connect(path)
    with named_faults(path):
        return database.copy_in_memory(path)
