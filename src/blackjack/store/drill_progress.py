"""How far each player has come with each hand in the drills."""

from contextlib import suppress

import msgspec

from blackjack.names import name_key
from blackjack.store.archive import Archive
from blackjack.store.database import named_faults
from blackjack.store.rules_key import rules_key
from blackjack.table.rules import Rules

CellProgress = tuple[int, int, int]
"""A chart cell's streak, its misses, and its mistakes at the table when it was last drilled."""


class DrillProgress:
    """One player's progress under one set of rules."""

    def __init__(self, archive: Archive, name: str, rules: Rules) -> None:
        self._archive = archive
        self._key = (name_key(name), rules_key(rules))

    def load(self) -> dict[str, CellProgress]:
        """The figures by chart cell. A damaged cell is left out, and so starts afresh."""
        query = (
            "SELECT CAST(cell AS BLOB), streak, misses, known FROM drills "
            "WHERE player = ? AND rules = ?"
        )
        progress = {}
        with named_faults(self._archive.path):
            for cell, *figures in self._archive.db.execute(query, self._key):
                with suppress(ValueError):
                    progress[cell.decode()] = msgspec.convert(figures, CellProgress)
        return progress

    def keep(self, cell: str, figures: CellProgress) -> None:
        with named_faults(self._archive.path):
            query = "REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)"
            self._archive.db.execute(query, (*self._key, cell, *figures))
