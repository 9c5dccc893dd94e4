"""What the coach says about a move that has just been made."""

from blackjack.coach.grading import grade, price
from blackjack.session.display import Display
from blackjack.table.terms import Move
from blackjack.wording.chart_text import capitalised, situation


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
