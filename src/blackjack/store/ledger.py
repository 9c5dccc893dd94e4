"""Grades, and the statistics made of them.

Both can be worked out again from the rounds, so they are kept in a cache beside the save, which
is thrown away when it cannot be read or was made from another history.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, reduce
from pathlib import Path
from typing import TypeVar

import msgspec

from blackjack.coach.records import Records
from blackjack.coach.totals import Errors, Grade, Played, Score, Share, Totals, added, by_standard
from blackjack.names import name_key
from blackjack.store import drills
from blackjack.store.database import DamagedSaveError, StorageError, data_folder, named_faults
from blackjack.store.drills import DrillResult
from blackjack.store.history import Archive, Progress
from blackjack.store.snapshot import rules_from_key, rules_key
from blackjack.table.rules import Rules

Found = TypeVar("Found")

BATCH = 200
_POINTS = 240  # As many as a graph of the course can show.
# A change to grading, or to what is cached, takes a new name.
_CACHE = "grades-2.cache"
_TABLES = """
    CREATE TABLE IF NOT EXISTS book (id INTEGER PRIMARY KEY, through INTEGER, stamp TEXT, book);
    CREATE TABLE IF NOT EXISTS grades (round INTEGER PRIMARY KEY, grades);"""


@dataclass
class _Account:
    """One player's graded rounds. `errors` are by `rules_key`, then by chart cell."""

    name: str = ""
    last_round: int = 0
    last_rules: str = ""
    courses: dict[Played, list[Totals]] = field(default_factory=dict)
    errors: dict[str, dict[str, Errors]] = field(default_factory=dict)

    def enter(self, number: int, rules: Rules, played: Played, share: Share) -> None:
        self.name, self.last_round, self.last_rules = share.name, number, rules_key(rules)
        course = self.courses.get(played, [Totals()])
        totals = added(course[-1], share.totals)
        # A long course keeps every second round, then every fourth, and so on.
        step = 2 ** (totals.rounds // _POINTS).bit_length()
        self.courses[played] = [*(past for past in course if past.rounds % step == 0), totals]
        by_cell = self.errors.setdefault(self.last_rules, {})
        for cell, errors in share.errors:
            by_cell[cell] = added(by_cell.get(cell, Errors()), errors)


@dataclass
class _Book:
    """What grading has found up to round `through`. `rounds` leaves out the damaged ones."""

    through: int = 0
    rounds: int = 0
    accounts: dict[str, _Account] = field(default_factory=dict)


class Ledger:
    """What grading has found in the rounds of an archive."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._path = archive.path.with_name(_CACHE)
        self._can_keep = True

    @cached_property
    def book(self) -> _Book:
        return self._cached(_Book, "SELECT CAST(book AS BLOB) FROM book") or _Book()

    def grades(self, number: int) -> list[Grade]:
        """The grades of a round's decisions, in order; none if it has not been graded."""
        query = "SELECT CAST(grades AS BLOB) FROM grades, book WHERE round = ? AND round <= through"
        return self._cached(list[Grade], query, number) or []

    def errors(self, name: str, rules: Rules) -> dict[str, Errors]:
        """How this player has played each chart cell under these rules."""
        return self.book.accounts.get(name_key(name), _Account()).errors.get(rules_key(rules), {})

    def grade_through(self, last: int) -> None:
        """Grade the rounds up to this one. Once the disk refuses, grades last only for this run."""
        from blackjack.coach.advice import grade_round, how_played  # Loads NumPy.

        book, rows = self.book, []
        for number, record in self._archive.rounds(book.through, last - book.through):
            if number <= last:
                grades, shares = grade_round(record)
                rows.append((number, msgspec.json.encode(grades)))
                for share in shares:
                    account = book.accounts.setdefault(name_key(share.name), _Account())
                    account.enter(number, record.rules, how_played(record), share)
        book.through, book.rounds = last, book.rounds + len(rows)
        if self._can_keep:
            self._can_keep = False  # Were a later batch kept, this one's grades would be missing.
            with self._forgiving(), closing(sqlite3.connect(self._path)) as db:
                db.executescript(_TABLES)
                db.executemany("REPLACE INTO grades VALUES (?, ?)", rows)
                row = (last, self._archive.stamp(last), msgspec.json.encode(book))
                db.execute("REPLACE INTO book VALUES (1, ?, ?, ?)", row)
                db.commit()
                self._can_keep = True

    def _cached(self, kind: type[Found], query: str, *values: int) -> Found | None:
        """What the query finds, if there is a cache of this very history."""
        if os.path.exists(self._path):
            with self._forgiving(), closing(sqlite3.connect(self._path)) as db:
                db.executescript(_TABLES)  # Another thread may be only now making the cache.
                for through, stamp in db.execute("SELECT through, stamp FROM book"):
                    if stamp != self._archive.stamp(through):
                        raise ValueError("The cache was made from another history.")
                if row := db.execute(query, values).fetchone():
                    return msgspec.json.decode(row[0] or b"", type=kind)
        return None

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        """A fault ends the block in silence, and any doubt deletes the cache."""
        try:
            with suppress(StorageError), named_faults(self._path):
                yield
        except (DamagedSaveError, ValueError):
            with suppress(OSError):
                self._path.unlink()


def grade_backlog(archive: Archive, progress: Progress, *, longest: int | None = None) -> Ledger:
    """The archive's ledger, brought up to date unless more than `longest` rounds are waiting.

    Each batch is kept as it is done, so stopping loses little.
    """
    ledger = Ledger(archive)
    first, last = ledger.book.through, archive.count
    if longest is None or last - first <= longest:
        for done in range(first, last, BATCH):
            progress(done - first, last - first)
            ledger.grade_through(min(last, done + BATCH))
    return ledger


@dataclass(frozen=True)
class PlayerStatistics:
    """One player's statistics.

    A course is their totals as they stood over time, oldest first. `courses` has one for each
    way in which they have played. `rules` are the ones they played last, and `errors` is how they
    played each chart cell under those rules. `counting` is how they answered for the count.
    """

    name: str
    courses: dict[Played, list[Totals]]
    rules: Rules
    errors: dict[str, Errors]
    records: Records
    counting: Score

    @property
    def totals(self) -> Totals:
        """Every round together, for chips or not."""
        return reduce(added, (course[-1] for course in self.courses.values()), Totals())

    @property
    def costliest(self) -> list[tuple[str, Errors]]:
        """The chart cells with a mistake, the dearest first."""
        missed = [(cell, errors) for cell, errors in self.errors.items() if errors.mistakes]
        return sorted(missed, key=lambda entry: -entry[1].mistake_cost)


@dataclass(frozen=True)
class Statistics:
    """Everyone's statistics, with how many rounds they cover and how many were too damaged."""

    rounds: int
    damaged: int
    players: list[PlayerStatistics]
    drills: Sequence[DrillResult] = ()
    notices: Sequence[str] = ()

    @property
    def totals(self) -> Totals:
        """Everyone together. A round counts once, however many played it."""
        together = reduce(added, (player.totals for player in self.players), Totals())
        return together._replace(rounds=self.rounds)

    @property
    def warning(self) -> str:
        left_out = [f"Damaged rounds are left out ({self.damaged})."] if self.damaged else []
        return " ".join([*self.notices, *left_out])


def at_plans(players: list[PlayerStatistics]) -> tuple[Totals, Score]:
    """These players' rounds at a plan, and their answers for the count, added up."""
    courses = (player.courses.get(Played.AT_A_PLAN, [Totals()]) for player in players)
    checked, wrong = (sum(player.counting[part] for player in players) for part in (0, 1))
    return reduce(added, (course[-1] for course in courses), Totals()), Score(checked, wrong)


def load_statistics(
    progress: Progress, folder: Path | None = None, *, perfect_play: bool
) -> Statistics:
    """The save's statistics, once any rounds that are waiting have been graded."""
    with Archive(folder or data_folder()) as archive:
        book, records = grade_backlog(archive, progress).book, archive.records()
        accounts = sorted(book.accounts.values(), key=lambda each: (-each.last_round, each.name))
        players = [
            PlayerStatistics(
                name=account.name,
                courses={
                    played: [by_standard(totals, perfect_play=perfect_play) for totals in course]
                    for played, course in sorted(account.courses.items(), reverse=True)
                },
                rules=rules_from_key(account.last_rules),
                errors={
                    cell: by_standard(errors, perfect_play=perfect_play)
                    for cell, errors in sorted(account.errors[account.last_rules].items())
                },
                records=records.get(name_key(account.name)) or Records(account.name),
                counting=archive.count_answers(account.name),
            )
            for account in accounts
        ]
        damaged = book.through - book.rounds
        return Statistics(book.rounds, damaged, players, drills.load(archive), archive.notices)
