"""`play --json`: a line in, the table out as a line of JSON."""

import json
from collections.abc import Sequence
from typing import Any

from blackjack.errors import BlackjackError
from blackjack.session.table_session import TableSession
from blackjack.table.money import in_chips
from blackjack.table.terms import Kind
from blackjack.table.view import HandView, SeatView, Step
from blackjack.terminal.commands import parse_move
from blackjack.terminal.prompts import read_line
from blackjack.wording import narration


def serve(session: TableSession) -> None:
    _send(session)
    while True:
        try:
            line = read_line()
            if line.lower() == "quit":
                return
            _send(session, session.act(*parse_move(line)))
        except BlackjackError as error:
            _send(session, error=str(error))


def _send(session: TableSession, steps: Sequence[Step] = (), error: str | None = None) -> None:
    view = session.view
    assert view.dealer
    messages = filter(None, map(narration.message, steps))
    reply = {
        "phase": view.phase,
        "actions": view.actions,
        "turn": view.turn and view.turn._asdict(),
        "dealer": {"cards": view.dealer.cards, "total": view.dealer.total},
        "seats": [_seat(seat) for seat in view.seats],
        "cards_left": view.cards_left,
        "reshuffled": any(s.event.kind in (Kind.SHUFFLED, Kind.DISCARDS_SHUFFLED) for s in steps),
        "practice": session.is_practice,
        "messages": [*messages, *session.take_notices(), *session.take_faults()],
        "error": error,
    }
    print(json.dumps(reply), flush=True)


def _seat(seat: SeatView) -> dict[str, Any]:
    return {
        "name": seat.name,
        "bankroll": _chips(seat.bankroll),
        "stake": _chips(seat.stake),
        "insurance": _chips(None if seat.bankroll is None else seat.insurance),
        "hands": [_hand(hand) for hand in seat.hands],
    }


def _hand(hand: HandView) -> dict[str, Any]:
    return {
        "cards": hand.cards,
        "total": hand.total,
        "soft": hand.soft,
        "bet": _chips(hand.bet),
        "outcome": hand.outcome,
    }


def _chips(money: int | None) -> float | None:
    return None if money is None else in_chips(money)
