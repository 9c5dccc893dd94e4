"""The coach's slow jobs. Each imports the solver itself, so NumPy loads on the worker's thread."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from blackjack.room.screen import Display
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.wording.charts import capitalised, spoken_situation

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice
    from blackjack.room.feedback import Verdict
    from blackjack.sim.trip import Forecast, Trip
    from blackjack.strategy.chart import Chart


def advice(decision: Decision, plan: Plan | None = None, note: str = "") -> "Advice":
    from blackjack.coach.advice import hint

    found, where = hint(decision, plan), capitalised(spoken_situation(decision))
    return replace(found, situation=where, notes=[note, *found.notes] if note else found.notes)


def verdicts(moves: list[tuple[Display, Move]], perfect_play: bool) -> list["Verdict"]:
    from blackjack.room.feedback import verdict_on

    return [verdict_on(before, move, perfect_play=perfect_play) for before, move in moves]


def remark(before: Display, move: Move, perfect_play: bool) -> str:
    from blackjack.room.feedback import feedback_on

    return feedback_on(before, move, perfect_play=perfect_play)


def chart(rules: Rules) -> "Chart":
    from blackjack.odds.opening import best_chart

    return best_chart(rules)


def forecast(trip: "Trip", progress: Callable[[int, int], None]) -> "Forecast":
    """The seed is fixed, so that the same question always gets the same answer."""
    from blackjack.sim import planner

    return planner.forecast(trip, progress=progress)
