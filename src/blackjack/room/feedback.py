"""What the coach says about a move that has just been made."""

from typing import NamedTuple

from blackjack.coach.advice import grade, price
from blackjack.coach.plans import count_reason, follows
from blackjack.room.screen import Display
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.terms import Move
from blackjack.wording.charts import capitalised, situation, spoken_situation

_MADE = {
    Move.HIT: "hit",
    Move.STAY: "stayed on",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
    Move.INSURE: "took",
    Move.DECLINE: "declined",
}


class Verdict(NamedTuple):
    """Whether a move was right, with a headline and a sentence or two on why."""

    is_right: bool
    headline: str
    detail: str


def verdict_on(before: Display, move: Move, *, perfect_play: bool) -> Verdict:
    """The verdict on a move, right or wrong. `before` is the display that asked for it."""
    assert before.decision and before.turn
    result, seat = grade(before.decision, move), before.seats[before.turn.seat]
    who = "You" if before.is_alone and not seat.is_computer else seat.name
    made = f"{who} {_MADE[move]} {spoken_situation(before.decision)}"
    if before.plan:
        return _by_plan(before.plan, before.decision, move, made)
    best, cost = result.best.capitalize(), _cost(result.loss, seat.stake)
    if result.faults(move, perfect_play=perfect_play):
        chart = "" if result.by_chart is result.best else f" The chart says {result.by_chart}."
        return Verdict(False, f"{best} was better", f"{made}. On average it costs {cost}.{chart}")
    if result.loss:
        exception = f"Only someone counting every card would {result.best} this time."
        return Verdict(True, "Good move", f"{made}, which is usually best. {exception}")
    return Verdict(True, "Right move", f"{made}.")


def _cost(loss: float, stake: int | None) -> str:
    """A loss in chips, or where there are none, in wins minus losses."""
    return price(loss, stake) if stake else f"{max(0.1, 100 * loss):.1f} net wins in 100 games"


def _by_plan(plan: Plan, decision: Decision, move: Move, made: str) -> Verdict:
    detail = f"{made}. {count_reason(plan, decision)}".strip()
    if move is plan(decision):
        return Verdict(True, "Right by the plan", detail)
    if follows(plan, decision, move):
        return Verdict(True, "Near enough", f"{detail} Judging by the tray, either is right.")
    return Verdict(False, f"The plan says {plan(decision)}", detail)


def feedback_on(before: Display, move: Move, *, perfect_play: bool) -> str:
    """The price of a mistake, in words; empty for a sound move. A plan's table has its own."""
    if before.decision is None or before.turn is None or before.plan:
        return ""
    result = grade(before.decision, move)
    if not result.faults(move, perfect_play=perfect_play):
        return ""
    seat = before.seats[before.turn.seat]
    where = capitalised(situation(before.decision))
    who = f" ({seat.name})" if len(before.seats) > 1 else ""
    text = (
        f"{where}{who}: {result.best.capitalize()} was better, by {_cost(result.loss, seat.stake)}."
    )
    return text if result.by_chart is result.best else f"{text} The chart says {result.by_chart}."
