"""How much of a player's result was luck, and how much was their own play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

from blackjack.store.archive import Archive
from blackjack.store.home import data_folder
from blackjack.store.ledger import GradedRound, Ledger
from blackjack.table.money import chips_phrase, format_chips, in_chips
from blackjack.table.rules import Rules
from blackjack.table.totals import Errors, Totals, added, by_standard

Progress = Callable[[int, int], None]
"""Takes the rounds graded so far, and the rounds to grade. It may raise to stop the work."""

BATCH = 50
_POINTS = 240


@dataclass(frozen=True)
class PlayerStatistics:
    """`course` holds the totals over time. `errors` are under the `rules` last played."""

    name: str
    course: list[Totals]
    rules: Rules
    errors: dict[str, Errors]

    @property
    def totals(self) -> Totals:
        return self.course[-1]

    @property
    def costliest(self) -> list[tuple[str, Errors]]:
        missed = [(cell, errors) for cell, errors in self.errors.items() if errors.mistakes]
        return sorted(missed, key=lambda entry: -entry[1].mistake_cost)


@dataclass(frozen=True)
class Statistics:
    rounds: int
    players: list[PlayerStatistics]

    @property
    def totals(self) -> Totals:
        """Everyone together. A round counts once, however many played it."""
        together = reduce(added, (player.totals for player in self.players), Totals())
        return together._replace(rounds=self.rounds)


def load_statistics(progress: Progress, *, perfect_play: bool) -> Statistics:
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
        return Statistics(ledger.graded, players)


def grade_backlog(archive: Archive, progress: Progress) -> Ledger:
    """Grade what has not been graded. Each batch is kept, so stopping early loses little."""
    ledger = Ledger(archive)
    first, last = ledger.graded, archive.count
    while (done := ledger.graded) < last:
        progress(done - first, last - first)
        from blackjack.coach.bookkeeping import grade_round  # Only a backlog needs the solver.

        through = min(last, done + BATCH)
        records = list(archive.rounds(done, through - done))
        graded = [GradedRound(n, *grade_round(record)) for n, record in records if n <= through]
        ledger.enter(done, through, graded)
    return ledger


def expected_net(totals: Totals) -> float:
    return totals.edge - totals.mistake_cost


def as_json(totals: Totals) -> dict[str, float | None]:
    return {
        "rounds": totals.rounds,
        "net": in_chips(totals.net),
        "decisions": totals.decisions,
        "mistakes": totals.mistakes,
        "mistake_cost": in_chips(totals.mistake_cost),
        "expected_net": in_chips(expected_net(totals)),
        "luck": in_chips(totals.net - expected_net(totals)),
        "accuracy": 1 - totals.mistakes / totals.decisions if totals.decisions else None,
        "staked": in_chips(totals.staked),
        "wins": totals.wins,
        "losses": totals.losses,
        "pushes": totals.pushes,
    }


def figures(totals: Totals) -> list[tuple[str, str]]:
    """The totals in words, as every front end shows them."""
    right = totals.decisions - totals.mistakes
    accuracy = f"{right / totals.decisions:.1%}, " if totals.decisions else ""
    return [
        ("Rounds", f"{totals.rounds:,}, staking {chips_phrase(totals.staked)}"),
        ("Hands", f"{totals.wins:,} won, {totals.losses:,} lost, {totals.pushes:,} tied"),
        ("Accuracy", f"{accuracy}{right:,} of {totals.decisions:,} decisions"),
        ("House edge", format_chips(totals.edge, signed=True)),
        ("Mistakes", format_chips(-totals.mistake_cost, signed=True)),
        ("Luck", format_chips(totals.net - expected_net(totals), signed=True)),
        ("Net", format_chips(totals.net, signed=True)),
    ]


def describe_errors(cell: str, errors: Errors) -> str:
    missed = f"missed {errors.mistakes:,} of {errors.met:,}"
    return f"{cell[0].upper()}{cell[1:]}: {missed}, costing {format_chips(errors.mistake_cost)}"
