"""A past round, as moments to step through."""

from typing import NamedTuple

from blackjack.table import narration
from blackjack.table.money import format_chips
from blackjack.table.record import Play, RoundRecord, replay
from blackjack.table.terms import Kind
from blackjack.table.view import Step, TableView


class Moment(NamedTuple):
    """`play` is the decision that was made here, if one was."""

    view: TableView
    caption: str
    play: Play | None


def moments(record: RoundRecord) -> list[Moment]:
    plays, found = iter(record.plays), []
    for step in replay(record):
        play = next(plays) if step.event.kind is Kind.DECISION_NEEDED else None
        if caption := _caption(step, play):
            found.append(Moment(step.view, caption, play))
    return found


def summary(number: int, record: RoundRecord) -> str:
    seats = "; ".join(
        f"{seat.name} {' / '.join(str(hand.total) for hand in seat.hands)}"
        f" ({format_chips(seat.net, signed=True)})"
        for seat in record.seats
    )
    when = record.time[:16].replace("T", " ")
    return f"{number}   {when}   {record.rules.name}   Dealer {record.dealer_total}; {seats}"


def _caption(step: Step, play: Play | None) -> str:
    event, view = step
    who = "The dealer" if event.seat is None else view.seats[event.seat].name
    if play:
        return f"{who} chose to {play.move}."
    if event.kind is Kind.CARD_DEALT:
        return f"{who} gets {narration.card_name(event.card)}."
    if event.kind is Kind.HOLE_CARD_TURNED:
        return f"The dealer turns {narration.card_name(event.card)}."
    return "The round is over." if event.kind is Kind.ROUND_SETTLED else ""
