"""How much of a player's result was luck, and how much was their own play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from blackjack.coach.records import Records
from blackjack.coach.totals import Errors, Played, Score, Totals, added, by_standard
from blackjack.names import name_key
from blackjack.store import drills, record_book
from blackjack.store.database import data_folder
from blackjack.store.drills import DrillResult
from blackjack.store.history import Archive
from blackjack.store.ledger import Ledger, Progress, grade_backlog
from blackjack.table.rules import Rules

_POINTS = 240  # As many as a graph of the course can show.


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

    @property
    def totals(self) -> Totals:
        """Everyone together. A round counts once, however many played it."""
        together = reduce(added, (player.totals for player in self.players), Totals())
        return together._replace(rounds=self.rounds)

    @property
    def warning(self) -> str:
        return f"Damaged rounds are left out ({self.damaged})." if self.damaged else ""


def at_plans(players: list[PlayerStatistics]) -> tuple[Totals, Score]:
    """These players' rounds at a plan, and their answers for the count, added up."""
    courses = (player.courses.get(Played.AT_A_PLAN, [Totals()]) for player in players)
    checked, wrong = (sum(player.counting[part] for player in players) for part in (0, 1))
    return reduce(added, (course[-1] for course in courses), Totals()), Score(checked, wrong)


def load_statistics(progress: Progress, *, perfect_play: bool) -> Statistics:
    """The save's statistics, once any rounds that are waiting have been graded."""
    with Archive(data_folder()) as archive:
        ledger = grade_backlog(archive, progress)
        book = record_book.load(archive.db, archive.path)
        players = []
        for name in ledger.names():
            rules = ledger.last_rules(name)
            courses = _courses(ledger, name, perfect_play=perfect_play)
            errors = ledger.errors(name, rules).items()
            by_cell = {cell: by_standard(e, perfect_play=perfect_play) for cell, e in errors}
            records = book.get(name_key(name)) or Records(name)
            counting = archive.count_answers(name)
            players.append(PlayerStatistics(name, courses, rules, by_cell, records, counting))
        results = drills.load(archive)
        return Statistics(ledger.graded - ledger.skipped, ledger.skipped, players, results)


def _courses(ledger: Ledger, name: str, *, perfect_play: bool) -> dict[Played, list[Totals]]:
    courses = {}
    for played in (Played.AT_A_PLAN, Played.FOR_CHIPS, Played.WITHOUT_CHIPS):
        course = ledger.course(name, _POINTS, played)
        if course[-1].rounds:
            courses[played] = [by_standard(t, perfect_play=perfect_play) for t in course]
    return courses
