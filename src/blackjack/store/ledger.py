"""Grades, and the running totals made from them, so that statistics never reread the history."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from blackjack.coach.totals import Errors, Grade, Played, Share, Totals, added
from blackjack.names import name_key
from blackjack.store import formats
from blackjack.store.database import DamagedSaveError, StorageError, named_faults, transaction
from blackjack.store.history import Archive
from blackjack.store.keys import rules_from_key, rules_key
from blackjack.table.rules import Rules

_TOTALS = ", ".join(Totals._fields)
_TOTALS_OF_PLAYER = f"SELECT {_TOTALS} FROM totals WHERE player = ? AND played = ?"
_ERRORS = ", ".join(Errors._fields)
# The ledger's tables, each with the leading columns that pick out one row.
_PRIMARY_KEYS = {
    "grades": ("round", "play"),
    "players": ("player",),
    "totals": ("player", "played", "rounds"),
    "errors": ("player", "rules", "cell"),
}


class GradedRound(NamedTuple):
    """A round's grade for each decision, and what it adds to each player's record."""

    number: int
    rules: Rules
    played: Played
    grades: list[Grade]
    shares: list[Share]


class _Bookmark(NamedTuple):
    """The last round graded, how many were too damaged to grade, and the checksum of every row."""

    through: int = 0
    skipped: int = 0
    checksum: int = 0

    @property
    def sealed(self) -> tuple[int, int, int]:
        """The row that is stored, whose checksum covers the other two numbers as well."""
        return self.through, self.skipped, self.checksum + _checksum([self[:2]])


class Ledger:
    """What grading has found in the rounds of an archive.

    All of it can be worked out again from the rounds, so a damaged ledger is simply emptied.
    """

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    @property
    def graded(self) -> int:
        """Every round up to this number has been graded."""
        return self._bookmark().through

    @property
    def skipped(self) -> int:
        """How many of those rounds were too damaged to grade."""
        return self._bookmark().skipped

    def is_sound(self) -> bool:
        """Whether every row is as it was written, with none missing and none added."""
        db = self._archive.db
        with suppress(DamagedSaveError), named_faults(self._archive.path), db:
            db.execute("BEGIN")  # Another program may be grading meanwhile.
            found = sum(_checksum(db.execute(f"SELECT * FROM {table}")) for table in _PRIMARY_KEYS)
            bookmark = self._bookmark()
            stored = self._select("SELECT * FROM graded")
            expected = [bookmark._replace(checksum=found).sealed] if stored or found else []
            return stored == expected and bookmark.through <= self._archive.count
        return False

    def clear(self) -> None:
        """Forget every grade."""
        with named_faults(self._archive.path):
            formats.renew(self._archive.db, "graded", *_PRIMARY_KEYS)

    def enter(self, after: int, through: int, rounds: list[GradedRound]) -> None:
        """Keep the grades of the rounds past `after`, unless another program just has.

        A round up to `through` that is not among them is counted as skipped.
        """
        db = self._archive.db
        with named_faults(self._archive.path), transaction(db):
            old = self._bookmark()
            if old.through != after:
                return
            change = sum(self._enter_round(graded) for graded in rounds)
            skipped = through - after - len(rounds)
            new = _Bookmark(through, old.skipped + skipped, old.checksum + change)
            db.execute("DELETE FROM graded")
            db.execute("INSERT INTO graded VALUES (?, ?, ?)", new.sealed)

    def grades(self, number: int) -> list[Grade]:
        """The grades of a round's decisions, in order; none if they are not there to be read."""
        query = "SELECT best, by_chart, loss FROM grades WHERE round = ? ORDER BY play"
        with suppress(DamagedSaveError, ValueError):
            return msgspec.convert(self._select(query, number), list[Grade])
        return []

    def names(self) -> list[str]:
        """Everyone who has played, the most recent first."""
        return [name for (name,) in self._select("SELECT name FROM players ORDER BY -round, name")]

    def last_rules(self, name: str) -> Rules:
        """The rules of this player's latest round."""
        [(key,)] = self._select("SELECT rules FROM players WHERE player = ?", name_key(name))
        return rules_from_key(key)

    def totals(self, name: str, played: Played) -> Totals:
        """This player's totals over the graded rounds that were played in this way."""
        query = f"{_TOTALS_OF_PLAYER} ORDER BY rounds DESC LIMIT 1"
        rows = self._select(query, name_key(name), played)
        return Totals(*rows[0]) if rows else Totals()

    def course(self, name: str, points: int, played: Played) -> list[Totals]:
        """The totals as they stood at the start, and at up to `points` evenly spaced rounds."""
        last = self.totals(name, played).rounds
        wanted = sorted({last * step // points for step in range(1, points + 1)})
        query = f"{_TOTALS_OF_PLAYER} AND rounds = ?"
        rows = [row for n in wanted for row in self._select(query, name_key(name), played, n)]
        return [Totals(), *(Totals(*row) for row in rows)]

    def errors(self, name: str, rules: Rules) -> dict[str, Errors]:
        """How this player has played each chart cell under these rules."""
        query = f"SELECT cell, {_ERRORS} FROM errors WHERE player = ? AND rules = ?"
        rows = self._select(query, name_key(name), rules_key(rules))
        return {cell: Errors(*figures) for cell, *figures in rows}

    def _select(self, query: str, *values: object) -> list[Any]:
        with named_faults(self._archive.path):
            return self._archive.db.execute(query, values).fetchall()

    def _bookmark(self) -> _Bookmark:
        """The start of the history if nothing is graded, or the bookmark cannot be read."""
        with suppress(DamagedSaveError, ValueError):
            [row] = self._select("SELECT * FROM graded")
            through, skipped, seal = msgspec.convert(row, tuple[int, int, int])
            return _Bookmark(through, skipped, seal - _checksum([(through, skipped)]))
        return _Bookmark()

    def _enter_round(self, graded: GradedRound) -> int:
        """Write a round's rows, and return the change in the checksum."""
        db, rules = self._archive.db, rules_key(graded.rules)
        query = f"SELECT {_ERRORS} FROM errors WHERE player = ? AND rules = ? AND cell = ?"
        change = 0
        for play, grade in enumerate(graded.grades):
            change += _put(db, "grades", graded.number, play, *grade)
        for share in graded.shares:
            player = name_key(share.name)
            change += _put(db, "players", player, share.name, graded.number, rules)
            totals = added(self.totals(share.name, graded.played), share.totals)
            change += _put(db, "totals", player, graded.played, *totals)
            for cell, errors in share.errors:
                rows = self._select(query, player, rules, cell)
                so_far = Errors(*rows[0]) if rows else Errors()
                change += _put(db, "errors", player, rules, cell, *added(so_far, errors))
        return change


def _put(db: sqlite3.Connection, table: str, *row: object) -> int:
    """Insert or replace a row, and return the change in the checksum."""
    columns = _PRIMARY_KEYS[table]
    query = f"SELECT * FROM {table} WHERE " + " AND ".join(f"{name} = ?" for name in columns)
    key = row[: len(columns)]
    before = _checksum(db.execute(query, key))
    db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' for _ in row)})", row)
    return _checksum(db.execute(query, key)) - before


def _checksum(rows: Iterable[object]) -> int:
    """A sum over the rows, so that it can be kept up to date a row at a time."""
    return sum(crc32(msgspec.msgpack.encode(row)) for row in rows)


Progress = Callable[[int, int], None]
"""Takes the rounds graded so far, and the rounds to grade. It may raise to stop the work."""

BATCH = 50


def grade_backlog(archive: Archive, progress: Progress, *, longest: int | None = None) -> Ledger:
    """The archive's ledger, brought up to date unless more than `longest` rounds are waiting.

    A damaged ledger is rebuilt. Each batch is kept as it is done, so stopping loses little.
    """
    ledger = Ledger(archive)
    if not ledger.is_sound():
        _write(archive, ledger.clear)
    first, last = ledger.graded, archive.count
    if longest is not None and last - first > longest:
        return ledger
    while (done := ledger.graded) < last:
        progress(done - first, last - first)
        through = min(last, done + BATCH)
        graded = list(_graded(archive, done, through))
        _write(archive, partial(ledger.enter, done, through, graded))
    return ledger


def _write(archive: Archive, change: Callable[[], None]) -> None:
    """Make a change to the save, or to a copy in memory if the disk will not take it."""
    try:
        change()
    except StorageError:
        archive.go_on_in_memory()
        change()


def _graded(archive: Archive, after: int, through: int) -> Iterator[GradedRound]:
    from blackjack.coach.bookkeeping import grade_round, how_played  # Loads NumPy.

    for number, record in list(archive.rounds(after, through - after)):
        if number <= through:
            yield GradedRound(number, record.rules, how_played(record), *grade_round(record))
