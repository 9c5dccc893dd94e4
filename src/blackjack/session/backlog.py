"""Grades the rounds that have been played since grading last ran."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from blackjack.store.archive import Archive
from blackjack.store.database import BAD_CONTENT, StorageError
from blackjack.store.ledger import GradedRound, Ledger

Progress = Callable[[int, int], None]
"""Takes the rounds graded so far, and the rounds to grade. It may raise to stop the work."""

BATCH = 50


def grade_backlog(archive: Archive, progress: Progress) -> Ledger:
    """Each batch is kept as it is done, so stopping early loses little."""
    ledger = Ledger(archive)
    first, last = ledger.graded, archive.count
    while (done := ledger.graded) < last:
        progress(done - first, last - first)
        through = min(last, done + BATCH)
        graded = list(_graded(archive, done, through))
        try:
            ledger.enter(done, through, graded)
        except StorageError:
            archive.go_on_in_memory()
            ledger.enter(done, through, graded)
    return ledger


def _graded(archive: Archive, after: int, through: int) -> Iterator[GradedRound]:
    from blackjack.coach.bookkeeping import grade_round  # Only a backlog needs the solver.

    for number, record in list(archive.rounds(after, through - after)):
        with suppress(*BAD_CONTENT):  # The ledger counts the damaged rounds that are left out.
            if number <= through:
                yield GradedRound(number, *grade_round(record))
