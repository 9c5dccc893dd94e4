"""Past rounds. Any number of programs may read these while one plays."""

import json
import sqlite3
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Self

from blackjack.store import database
from blackjack.store.database import StorageError, decoding, named_faults
from blackjack.table.record import RoundRecord, load_record
from blackjack.table.rules import Rules


class Archive:
    """Use it in a `with` block. With no save yet it is empty, and creates none unless told to."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.path = folder / database.FILE_NAME
        self.is_on_disk = True
        try:
            with named_faults(self.path):
                if create:
                    folder.mkdir(parents=True, exist_ok=True)
                elif not self.path.exists():
                    raise FileNotFoundError
                self.db: sqlite3.Connection = database.connect(self.path)
        except StorageError:
            self.is_on_disk = False
            with named_faults(self.path):
                self.db = database.copy_in_memory(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()

    @property
    def count(self) -> int:
        """Rounds are numbered from 1 with no gaps, so the highest number is the count."""
        with named_faults(self.path):
            return int(self.db.execute("SELECT max(id) FROM rounds").fetchone()[0] or 0)

    def rounds(self, after: int = 0, limit: int = -1) -> Iterator[tuple[int, RoundRecord]]:
        """Each round past number `after`, with its number, oldest first."""
        with decoding(self.path):
            for number, rules, record in self.db.execute(
                "SELECT rounds.id, rules, record FROM rounds "
                "JOIN rule_sets ON rule_set = rule_sets.id "
                "WHERE rounds.id > ? ORDER BY rounds.id LIMIT ?",
                [after, limit],
            ):
                yield number, load_record(json.loads(record), _rules(rules))


@cache
def _rules(text: str) -> Rules:
    return Rules(**json.loads(text))
