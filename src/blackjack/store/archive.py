"""Past rounds. Any number of programs may read these while one plays."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Self

from blackjack.store import database
from blackjack.store.database import (
    BAD_CONTENT,
    StorageError,
    decoding,
    named_faults,
)
from blackjack.store.snapshot import load_setup
from blackjack.table.record import RoundRecord, load_record
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup


class Archive:
    """Close it, or use it in a `with` block.

    Unless it is opened `to_write`, a save that is missing or read-only is stood in for in memory.
    """

    def __init__(self, folder: Path, *, to_write: bool = False) -> None:
        self.path = folder / database.FILE_NAME
        self.unreadable: list[int] = []
        try:
            with named_faults(self.path):
                if to_write:
                    folder.mkdir(parents=True, exist_ok=True)
                elif not self.path.exists():
                    raise FileNotFoundError
                self.db: sqlite3.Connection = database.connect(self.path)
        except StorageError:
            if to_write:
                raise
            with named_faults(self.path):
                self.db = database.copy_in_memory(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def go_on_in_memory(self) -> None:
        """For when the disk fills: whatever is written from now on is not kept."""
        with named_faults(self.path), closing(self.db) as on_disk:
            self.db = sqlite3.connect(":memory:", isolation_level=None)
            on_disk.backup(self.db)

    @property
    def last_setup(self) -> Setup:
        with decoding(self.path):
            row = self.db.execute("SELECT state FROM current_table").fetchone()
            return load_setup(json.loads(row[0])["table"]["setup"]) if row else Setup()

    @property
    def count(self) -> int:
        """Rounds are numbered from 1 with no gaps, so the highest number is the count."""
        with named_faults(self.path):
            return int(self.db.execute("SELECT max(id) FROM rounds").fetchone()[0] or 0)

    def rounds(self, after: int = 0, limit: int = -1) -> Iterator[tuple[int, RoundRecord]]:
        """Each round past number `after`, with its number, oldest first.

        A damaged one is passed over, and its number added to `unreadable`.
        """
        with named_faults(self.path):
            for number, rules, record in self.db.execute(
                "SELECT rounds.id, CAST(rules AS BLOB), CAST(record AS BLOB) FROM rounds "
                "LEFT JOIN rule_sets ON rule_set = rule_sets.id "
                "WHERE rounds.id > ? ORDER BY rounds.id LIMIT ?",
                [after, limit],
            ):
                try:
                    loaded = load_record(json.loads(record), _rules(rules))
                except BAD_CONTENT:
                    self.unreadable.append(number)
                else:
                    yield number, loaded


@cache
def _rules(text: bytes) -> Rules:
    return Rules(**json.loads(text))
