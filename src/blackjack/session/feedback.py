"""What the coach says about a move that has just been made."""

from typing import NamedTuple

from blackjack.coach.grading import grade, price
from blackjack.session.display import Display
from blackjack.table.terms import Move
from blackjack.wording.chart_text import capitalised, situation, spoken_situation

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
    best, cost = result.best.capitalize(), price(result.loss, seat.stake)
    if result.faults(move, perfect_play=perfect_play):
        chart = "" if result.by_chart is result.best else f" The chart says {result.by_chart}."
        return Verdict(False, f"{best} was better", f"{made}. On average it costs {cost}.{chart}")
    if result.loss:
        exactly = f"With these exact cards, to {result.best} was better by {cost}."
        return Verdict(True, "Right by the chart", f"{made}. {exactly}")
    return Verdict(True, "Right move", f"{made}.")


def feedback_on(before: Display, move: Move, *, perfect_play: bool) -> str:
    """The price of a mistake, in words; empty for a sound move."""
    if before.decision is None or before.turn is None:
        return ""
    result = grade(before.decision, move)
    if not result.faults(move, perfect_play=perfect_play):
        return ""
    seat = before.seats[before.turn.seat]
    where = capitalised(situation(before.decision))
    who = f" ({seat.name})" if len(before.seats) > 1 else ""
    text = (
        f"{where}{who}: {result.best.capitalize()} was better, by {price(result.loss, seat.stake)}."
    )
    return text if result.by_chart is result.best else f"{text} The chart says {result.by_chart}."
