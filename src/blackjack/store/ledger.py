"""Grades, and the running totals made from them, so that statistics never reread the history."""

import json
import sqlite3
from typing import NamedTuple

from blackjack.coach.totals import Errors, Mark, Share, Totals, added
from blackjack.names import name_key
from blackjack.store.archive import Archive
from blackjack.store.database import decoding, named_faults, transaction
from blackjack.table.rules import Rules
from blackjack.table.terms import Move

_TOTALS, _ERRORS = ", ".join(Totals._fields), ", ".join(Errors._fields)
_ADD_ERRORS = f"""
    INSERT INTO errors (player, rule_set, cell, {_ERRORS})
    SELECT ?, rule_set, ?, {", ".join("?" * len(Errors._fields))} FROM rounds WHERE id = ?
    ON CONFLICT DO UPDATE SET {", ".join(f"{f} = {f} + excluded.{f}" for f in Errors._fields)}"""


class GradedRound(NamedTuple):
    number: int
    marks: list[Mark]
    shares: list[Share]


class Ledger:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._path = archive.path

    @property
    def _db(self) -> sqlite3.Connection:
        return self._archive.db

    @property
    def graded(self) -> int:
        """Every round up to this number has been graded."""
        with decoding(self._path):
            return int(self._db.execute("SELECT through FROM graded").fetchone()[0])

    @property
    def skipped(self) -> int:
        """How many of those rounds were too damaged to grade."""
        with decoding(self._path):
            return int(self._db.execute("SELECT skipped FROM graded").fetchone()[0])

    def enter(self, after: int, through: int, rounds: list[GradedRound]) -> None:
        """Keep these grades, unless another program has just done the same rounds."""
        with named_faults(self._path), transaction(self._db):
            if self.graded == after:
                for graded in rounds:
                    self._enter(graded)
                self._db.execute(
                    "UPDATE graded SET through = ?, skipped = skipped + ?",
                    [through, through - after - len(rounds)],
                )

    def marks(self, number: int) -> list[Mark]:
        """The grades kept for a round's decisions, in order; none if it is not graded yet."""
        query = "SELECT best, by_chart, loss FROM grades WHERE round = ? ORDER BY play"
        with decoding(self._path):
            return [
                Mark(Move(a), Move(b), loss) for a, b, loss in self._db.execute(query, [number])
            ]

    def names(self) -> list[str]:
        """Everyone who has played, the most recent first."""
        with named_faults(self._path):
            # Stepping from each player's last row to the next player's reads no row between.
            query = (
                "SELECT player, name, round FROM totals WHERE player < ? "
                "ORDER BY player DESC, rounds DESC LIMIT 1"
            )
            found = [(b"", "", 0)]  # SQLite sorts a blob after every text.
            while row := self._db.execute(query, found[-1][:1]).fetchone():
                found.append(row)
        return [name for _, name, _ in sorted(found[1:], key=lambda row: (-row[2], row[1]))]

    def totals(self, name: str) -> Totals:
        query = f"SELECT {_TOTALS} FROM totals WHERE player = ? ORDER BY rounds DESC LIMIT 1"
        with named_faults(self._path):
            return Totals(*self._db.execute(query, [name_key(name)]).fetchone() or ())

    def course(self, name: str, points: int) -> list[Totals]:
        """The totals as they stood, at up to so many evenly spaced rounds."""
        rounds = self.totals(name).rounds
        wanted = sorted({rounds * step // points for step in range(1, points + 1)})
        query = f"SELECT {_TOTALS} FROM totals WHERE player = ? AND rounds = ?"
        with named_faults(self._path):
            rows = (self._db.execute(query, [name_key(name), n]).fetchone() for n in wanted)
            return [Totals(), *(Totals(*row) for row in rows if row)]

    def last_rules(self, name: str) -> Rules:
        with decoding(self._path):
            (text,) = self._db.execute(
                "SELECT rules FROM totals JOIN rounds ON round = rounds.id "
                "JOIN rule_sets ON rule_set = rule_sets.id "
                "WHERE player = ? ORDER BY totals.rounds DESC LIMIT 1",
                [name_key(name)],
            ).fetchone()
            return Rules(**json.loads(text))

    def errors(self, name: str, rules: Rules) -> dict[str, Errors]:
        """By chart cell, over the rounds played under these rules."""
        query = (
            f"SELECT rules, cell, {_ERRORS} FROM errors "
            "JOIN rule_sets ON rule_set = rule_sets.id WHERE player = ?"
        )
        found: dict[str, Errors] = {}
        with decoding(self._path):
            for text, cell, *figures in self._db.execute(query, [name_key(name)]):
                if json.loads(text) == vars(rules):
                    found[cell] = added(found.get(cell, Errors()), Errors(*figures))
        return found

    def _enter(self, graded: GradedRound) -> None:
        db, number = self._db, graded.number
        marks = [(number, play, *mark) for play, mark in enumerate(graded.marks)]
        db.executemany("INSERT INTO grades VALUES (?, ?, ?, ?, ?)", marks)
        for share in graded.shares:
            player = name_key(share.name)
            row = (player, share.name, number, *added(self.totals(share.name), share.totals))
            db.execute(f"INSERT INTO totals VALUES ({', '.join('?' * len(row))})", row)
            errors = [(player, cell, *figures, number) for cell, figures in share.errors]
            db.executemany(_ADD_ERRORS, errors)
