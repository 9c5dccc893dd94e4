"""A player's running totals: as figures, as JSON and in words."""

from enum import IntEnum
from operator import add
from typing import NamedTuple, TypeVar

from blackjack.table.money import chips_phrase, in_chips
from blackjack.table.terms import Move
from blackjack.wording.strategy import capitalised

INSURANCE = "insurance"
"""Stands for the chart cell of an insurance decision, which has none."""
_TOO_HIGH = (
    "Staking too much raises your risk of going broke, even at a good count, "
    "where it costs nothing on average."
)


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
    side_edge: float = 0
    """What the side bets were worth. Making them was a choice, and the rest of them is luck."""
    bets_too_high: int = 0
    bet_mistake_cost: float = 0
    """What wrong stakes cost. `edge` and `count_gain` go by the stakes made, so they include it."""
    count_gain_missed: float = 0
    """The part of that cost that came out of `count_gain`. The rest came out of `edge`."""

    def with_errors(self, errors: "Errors") -> "Totals":
        figures = errors._asdict()
        return self._replace(decisions=figures.pop("met"), **figures)

    @property
    def expected_net(self) -> float:
        return self.edge + self.side_edge + self.count_gain - self.mistake_cost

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


def as_json(totals: Totals) -> dict[str, float | None]:
    return {
        "rounds": totals.rounds,
        "net": in_chips(totals.net),
        "decisions": totals.decisions,
        "mistakes": totals.mistakes,
        "mistake_cost": in_chips(totals.mistake_cost),
        "expected_net": in_chips(totals.expected_net),
        "side_bet_cost": in_chips(-totals.side_edge),
        "luck": in_chips(totals.luck),
        "accuracy": Score(totals.decisions, totals.mistakes).accuracy,
        "staked": in_chips(totals.staked),
        "wins": totals.wins,
        "losses": totals.losses,
        "pushes": totals.pushes,
    }


def plan_json(totals: Totals, counting: Score) -> dict[str, float | None]:
    """The figures of rounds at a plan."""
    return as_json(totals) | {
        "count_gain": in_chips(totals.count_gain),
        "bets": totals.bets,
        "bet_mistakes": totals.bet_mistakes,
        "bet_mistake_cost": in_chips(totals.bet_mistake_cost),
        "bet_accuracy": Score(totals.bets, totals.bet_mistakes).accuracy,
        "counts": counting.checked,
        "count_mistakes": counting.wrong,
        "count_accuracy": counting.accuracy,
    }


def counts(totals: Totals, counting: Score | None = None) -> dict[str, str]:
    """How much was played and how well, by label. `counting` is given for rounds at a plan."""
    main = " on the main bet" if totals.side_edge else ""
    played = {
        "Rounds": f"{totals.rounds:,}, staking {chips_phrase(totals.staked)}{main}",
        "Hands": f"{totals.wins:,} won, {totals.losses:,} lost, {totals.pushes:,} tied",
    }
    moves = _accuracy(Score(totals.decisions, totals.mistakes), "decisions")
    if counting is None:
        return played | {"Accuracy": moves}
    stakes = _accuracy(Score(totals.bets, totals.bet_mistakes), "stakes")
    if totals.bets_too_high:
        stakes += f"; {totals.bets_too_high:,} too high"
    return played | {"Play": moves, "Betting": stakes, "Count": _accuracy(counting, "answers")}


def sources(totals: Totals, *, at_plan: bool = False) -> dict[str, float]:
    """Where the net came from, by label. The amounts add up to it.

    Wrong stakes have a line of their own, so their cost is given back to the edge and the count.
    """
    from_plan = {
        "From counting": totals.count_gain + totals.count_gain_missed,
        "From wrong stakes": -totals.bet_mistake_cost,
    }
    return {
        "From the edge": totals.edge + totals.bet_mistake_cost - totals.count_gain_missed,
        **({"From side bets": totals.side_edge} if totals.side_edge else {}),
        **(from_plan if at_plan else {}),
        "From mistakes": -totals.mistake_cost,
        "From luck": totals.luck,
    }


def note(played: Played, totals: Totals, *, perfect_play: bool) -> str:
    """How the figures for this way of playing were counted."""
    if played is Played.AT_A_PLAN:
        right = "Right is what the plan says, with the decks judged to the half deck."
        return f"{right} {_TOO_HIGH}" if totals.bets_too_high else right
    right = "the exact best move" if perfect_play else "the chart's move or the exact best"
    stakes = "" if played is Played.FOR_CHIPS else " With betting off, each stake counts as 1 chip."
    return f"Counted as right: {right}.{stakes}"


def heading(played: Played) -> str:
    return played.name.replace("_", " ").capitalize()


def describe_errors(cell: str, errors: Errors) -> str:
    missed = f"missed {errors.mistakes:,} of {errors.met:,}"
    return f"{capitalised(cell)}: {missed}, costing {chips_phrase(errors.mistake_cost)}"


def _accuracy(score: Score, things: str) -> str:
    if not score.checked:
        return f"no {things} yet"
    return f"{score.accuracy:.1%}, {score.checked - score.wrong:,} of {score.checked:,} {things}"
