"""A past round, as moments to step through."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.totals import Grade
from blackjack.errors import BlackjackError
from blackjack.session.backlog import grade_backlog
from blackjack.session.display import Display, display_of
from blackjack.store.archive import Archive
from blackjack.store.home import data_folder
from blackjack.store.ledger import Ledger
from blackjack.table.money import format_chips
from blackjack.table.record import Play, RoundRecord, replay
from blackjack.table.terms import Kind
from blackjack.table.view import Step
from blackjack.wording import narration

_SHORT_BACKLOG = 500
DAMAGED = "This round is damaged."


class Moment(NamedTuple):
    """One step of a past round, with the decision that was made at it, if any."""

    display: Display
    caption: str
    play: Play | None


class PastRounds:
    """The history, newest first. A round is read only when it is asked for."""

    def __init__(self) -> None:
        self._archive = Archive(data_folder())
        self.count = self._archive.count
        self.record = lru_cache(maxsize=64)(self._read)

    def close(self) -> None:
        self._archive.close()

    def summary(self, row: int) -> str:
        number, record = self.count - row, self.record(row)
        with suppress(BlackjackError, ValueError):
            if record:
                return _summary(number, record, Ledger(self._archive).grades(number))
        return f"{number}   {DAMAGED}"

    def moments(self, row: int) -> list[Moment]:
        """The moments of the round in this row; none if it is damaged."""
        with suppress(BlackjackError, StopIteration, ValueError):
            if record := self.record(row):
                return _moments(record)
        return []

    def _read(self, row: int) -> RoundRecord | None:
        number = self.count - row
        with suppress(BlackjackError):
            return dict(self._archive.rounds(number - 1, 1)).get(number)
        return None


def grade_recent_rounds() -> None:
    """Grade a short backlog, so that the list can mark mistakes. A long one is left waiting."""
    with Archive(data_folder()) as archive:
        grade_backlog(archive, lambda done, total: None, longest=_SHORT_BACKLOG)


def _moments(record: RoundRecord) -> list[Moment]:
    plays, found = iter(record.plays), []
    for step in replay(record):
        play = next(plays) if step.event.kind is Kind.DECISION_NEEDED else None
        if caption := _caption(step, play):
            found.append(Moment(display_of(step.view), caption, play))
    return found


def _summary(number: int, record: RoundRecord, grades: list[Grade]) -> str:
    seats = "; ".join(
        f"{seat.name} {' / '.join(f'{hand.total} {hand.outcome}' for hand in seat.hands)}"
        f" ({format_chips(seat.net, signed=True)})"
        for seat in record.seats
    )
    graded = zip(record.plays, grades, strict=False)
    mistaken = any(grade.faults(play.move, perfect_play=False) for play, grade in graded)
    flag = "✗ mistake   " if mistaken else ""
    when = record.time[:16].replace("T", " ")
    return f"{number}   {when}   {record.rules.name}   {flag}Dealer {record.dealer_total}; {seats}"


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
