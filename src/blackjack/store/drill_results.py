"""Each player's running score at each drill."""

from contextlib import suppress
from typing import Annotated

import msgspec

from blackjack.coach.drill_results import DrillResult
from blackjack.names import name_key
from blackjack.store.archive import Archive
from blackjack.store.database import DamagedSaveError, named_faults

_Row = tuple[str, str, Annotated[int, msgspec.Meta(gt=0)], int, float | None, str | None]


def add(archive: Archive, result: DrillResult) -> None:
    """Add these answers to the player's score so far."""
    with named_faults(archive.path):
        archive.db.execute(
            """INSERT INTO drill_results VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                asked = asked + excluded.asked, correct = correct + excluded.correct,
                seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds),
                latest = excluded.latest""",
            (name_key(result.player), *result),
        )


def load(archive: Archive) -> list[DrillResult]:
    """Every score, by player and drill. What is damaged is left out."""
    query = "SELECT name, drill, asked, correct, seconds, latest FROM drill_results"
    results = []
    with suppress(DamagedSaveError), named_faults(archive.path):
        for row in archive.db.execute(f"{query} ORDER BY player, drill"):
            with suppress(ValueError):
                results.append(DrillResult(*msgspec.convert(row, _Row)))
    return results
