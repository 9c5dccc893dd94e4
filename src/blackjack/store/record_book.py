"""The saved records: running figures for each player, so that the history is read only once."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from blackjack.coach.records import RecordBook, enter_round
from blackjack.store import formats
from blackjack.store.database import DamagedSaveError, StorageError, named_faults
from blackjack.table.past import PastSeat

_LAST_ROUND = "SELECT coalesce(max(id), 0) FROM rounds"


class _Seats(msgspec.Struct):
    """The only part of a saved round that records need."""

    seats: list[PastSeat]


def load(db: sqlite3.Connection, path: Path) -> RecordBook:
    """Everyone's records. Any that are missing or damaged are made from the rounds, and kept."""
    kept_through, book = _kept(db, path)
    starts = _fresh_starts(db, path)
    through = kept_through
    query = "SELECT id, CAST(record AS BLOB) FROM rounds WHERE id > ? ORDER BY id"
    with suppress(DamagedSaveError), named_faults(path):
        for through, text in db.execute(query, [kept_through]):
            with suppress(ValueError):
                enter_round(book, msgspec.json.decode(text or b"", type=_Seats).seats)
            for player in starts.get(through, ()):
                book.pop(player, None)
    if through > kept_through:
        with suppress(DamagedSaveError, StorageError), named_faults(path):
            # A game being played meanwhile may have kept newer records.
            db.execute(
                "INSERT INTO records VALUES (1, ?, ?) ON CONFLICT (id) DO UPDATE "
                "SET through = excluded.through, book = excluded.book "
                "WHERE through < excluded.through",
                [through, msgspec.json.encode(book).decode()],
            )
    return book


def keep(db: sqlite3.Connection, book: RecordBook, fresh_starts: Mapping[str, int]) -> None:
    """Write the records as they stand after the last saved round.

    `fresh_starts` says how many rounds ago each of its players started afresh.
    """
    [(last,)] = db.execute(_LAST_ROUND)
    db.execute("REPLACE INTO records VALUES (1, ?, ?)", [last, msgspec.json.encode(book).decode()])
    for player, rounds_ago in fresh_starts.items():
        db.execute("REPLACE INTO fresh_starts VALUES (?, ?)", [player, last - rounds_ago])


def _kept(db: sqlite3.Connection, path: Path) -> tuple[int, RecordBook]:
    """The last round that the kept records cover, and those records."""
    query = f"SELECT through, ({_LAST_ROUND}), CAST(book AS BLOB) FROM records"
    with suppress(DamagedSaveError, ValueError), named_faults(path):
        row = db.execute(query).fetchone() or (0, 0, b"{}")
        through, last, text = msgspec.convert(row, tuple[int, int, bytes])
        if 0 <= through <= last:
            return through, msgspec.json.decode(text, type=RecordBook)
    _renew(db, path, "records")
    return 0, {}


def _fresh_starts(db: sqlite3.Connection, path: Path) -> dict[int, list[str]]:
    """The players who last started afresh after each round."""
    starts: dict[int, list[str]] = {}
    try:
        with named_faults(path):
            for player, number in db.execute("SELECT player, round FROM fresh_starts"):
                starts.setdefault(number, []).append(player)
    except DamagedSaveError:
        _renew(db, path, "fresh_starts")
    return starts


def _renew(db: sqlite3.Connection, path: Path, table: str) -> None:
    with suppress(StorageError), named_faults(path):
        formats.renew(db, table)
