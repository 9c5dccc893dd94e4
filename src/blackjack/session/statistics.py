"""How much of a player's result was luck, and how much was their own play."""

from dataclasses import dataclass
from functools import reduce

from blackjack.coach.totals import Errors, Totals, added, by_standard
from blackjack.session.backlog import Progress, grade_backlog
from blackjack.store.archive import Archive
from blackjack.store.home import data_folder
from blackjack.table.rules import Rules

_POINTS = 240  # As many as a graph of the course can show.


@dataclass(frozen=True)
class PlayerStatistics:
    """One player's record.

    `course` is their totals as they stood over time, oldest first. `rules` are the ones they
    played last, and `errors` is how they played each chart cell under those rules.
    """

    name: str
    course: list[Totals]
    rules: Rules
    errors: dict[str, Errors]

    @property
    def totals(self) -> Totals:
        return self.course[-1]

    @property
    def costliest(self) -> list[tuple[str, Errors]]:
        """The chart cells with a mistake, the dearest first."""
        missed = [(cell, errors) for cell, errors in self.errors.items() if errors.mistakes]
        return sorted(missed, key=lambda entry: -entry[1].mistake_cost)


@dataclass(frozen=True)
class Statistics:
    """Every player's record, with how many rounds it covers and how many were too damaged."""

    rounds: int
    damaged: int
    players: list[PlayerStatistics]

    @property
    def totals(self) -> Totals:
        """Everyone together. A round counts once, however many played it."""
        together = reduce(added, (player.totals for player in self.players), Totals())
        return together._replace(rounds=self.rounds)

    @property
    def warning(self) -> str:
        return f"Damaged rounds are left out ({self.damaged})." if self.damaged else ""


def load_statistics(progress: Progress, *, perfect_play: bool) -> Statistics:
    """The save's statistics, once any rounds that are waiting have been graded."""
    with Archive(data_folder()) as archive:
        ledger = grade_backlog(archive, progress)
        players = []
        for name in ledger.names():
            rules = ledger.last_rules(name)
            course = [
                by_standard(t, perfect_play=perfect_play) for t in ledger.course(name, _POINTS)
            ]
            errors = ledger.errors(name, rules).items()
            by_cell = {cell: by_standard(e, perfect_play=perfect_play) for cell, e in errors}
            players.append(PlayerStatistics(name, course, rules, by_cell))
        return Statistics(ledger.graded - ledger.skipped, ledger.skipped, players)
