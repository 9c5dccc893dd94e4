"""A player's running totals, as the coach works them out and the save keeps them."""

from enum import IntEnum
from operator import add
from typing import NamedTuple, TypeVar

from blackjack.table.terms import Move

INSURANCE = "insurance"
"""Stands for the chart cell of an insurance decision, which has none."""


class Played(IntEnum):
    """How a round was played. Each way has totals of its own."""

    WITHOUT_CHIPS = 0
    FOR_CHIPS = 1
    AT_A_PLAN = 2


class Totals(NamedTuple):
    """A player's rounds added up, in hundredths of a chip. `edge` is what the stakes were worth.

    A `slip` is any move but the exact best; a `mistake` is not the chart's move either. At a plan,
    both are a move that leaves it, `bets` are checked, and `count_gain` is what counting added.
    """

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    staked: int = 0
    net: int = 0
    edge: float = 0
    decisions: int = 0
    mistakes: int = 0
    mistake_cost: float = 0
    slips: int = 0
    slip_cost: float = 0
    count_gain: float = 0
    bets: int = 0
    bet_mistakes: int = 0

    def with_errors(self, errors: "Errors") -> "Totals":
        figures = errors._asdict()
        return self._replace(decisions=figures.pop("met"), **figures)

    @property
    def expected_net(self) -> float:
        return self.edge + self.count_gain - self.mistake_cost

    @property
    def luck(self) -> float:
        return self.net - self.expected_net


class Errors(NamedTuple):
    """How one situation has been played."""

    met: int = 0
    mistakes: int = 0
    mistake_cost: float = 0
    slips: int = 0
    slip_cost: float = 0


class Score(NamedTuple):
    """How many times something was checked, and how many of them it was wrong."""

    checked: int = 0
    wrong: int = 0

    @property
    def accuracy(self) -> float | None:
        return 1 - self.wrong / self.checked if self.checked else None


class Grade(NamedTuple):
    """The exact best move, the chart's move, and what the move made gave up, in stakes."""

    best: Move
    by_chart: Move
    loss: float

    def faults(self, move: Move, *, perfect_play: bool) -> bool:
        """Whether the move was a mistake. The chart's is one only if play must be perfect."""
        return self.loss > 0 and (perfect_play or move is not self.by_chart)


class Share(NamedTuple):
    """What one round adds to one player's record. `errors` are by chart cell."""

    name: str
    totals: Totals
    errors: list[tuple[str, Errors]]


Figures = TypeVar("Figures", Totals, Errors)


def added(first: Figures, second: Figures) -> Figures:
    return type(first)(*map(add, first, second))


def by_standard(figures: Figures, *, perfect_play: bool) -> Figures:
    """Against perfect play, every slip is a mistake."""
    if perfect_play:
        return figures._replace(mistakes=figures.slips, mistake_cost=figures.slip_cost)
    return figures
