"""A table as the object that `play --json` prints."""

from collections.abc import Sequence
from typing import Any

from blackjack.room.table import TableSession
from blackjack.table.money import in_chips
from blackjack.table.terms import Kind
from blackjack.table.view import HandView, SeatView, Step
from blackjack.wording import narration


def table_json(
    session: TableSession, steps: Sequence[Step] = (), error: str | None = None
) -> dict[str, Any]:
    """The table after these `steps`, or after a line that was refused with `error`."""
    view = session.view
    messages = filter(None, map(narration.message, steps))
    table: dict[str, Any] = {
        "phase": view.phase.value,
        "actions": [move.value for move in view.actions],
        "turn": view.turn and view.turn._asdict(),
        "dealer": {"cards": list(view.dealer.cards), "total": view.dealer.total},
        "seats": [_seat(seat) for seat in view.seats],
        "cards_left": view.cards_left,
        "reshuffled": any(s.event.kind in (Kind.SHUFFLED, Kind.DISCARDS_SHUFFLED) for s in steps),
        "shuffle_due": view.shuffle_due,
        "practice": not session.is_saving,
        "messages": [*messages, *session.take_notices(), *session.take_faults()],
        "error": error,
    }
    if session.plan:
        table["plan"] = {
            "name": str(session.plan),
            "asks_count": bool(session.display.count_question),
            "remark": None if error else session.remark or None,
        }
    return table


def _seat(seat: SeatView) -> dict[str, Any]:
    return {
        "name": seat.name,
        "computer": seat.is_computer,
        "bankroll": _chips(seat.bankroll),
        "stake": _chips(seat.stake),
        "insurance": _chips(None if seat.stake is None else seat.insurance),
        "hands": [_hand(hand) for hand in seat.hands],
    }


def _hand(hand: HandView) -> dict[str, Any]:
    return {
        "cards": list(hand.cards),
        "total": hand.total,
        "soft": hand.soft,
        "bet": _chips(hand.bet),
        "outcome": hand.outcome and hand.outcome.value,
    }


def _chips(money: int | None) -> float | None:
    return None if money is None else in_chips(money)
