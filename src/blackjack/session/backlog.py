"""Grades the rounds that have been played since grading last ran."""

from collections.abc import Callable, Iterator
from functools import partial

from blackjack.store.archive import Archive
from blackjack.store.database import StorageError
from blackjack.store.ledger import GradedRound, Ledger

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
