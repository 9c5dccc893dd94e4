"""A table as the object that `play --json` prints."""

from typing import Any

from blackjack.room.room import Room
from blackjack.room.screen import Screen
from blackjack.table.money import in_chips
from blackjack.table.terms import Kind
from blackjack.table.view import HandView, SeatView
from blackjack.wording import narration


def table_json(
    room: Room, error: str | None = None, screen: Screen | None = None
) -> dict[str, Any]:
    """The table after the last command, or after a line that was refused with `error`."""
    screen, game, events = screen or room.screen(), room.table, [] if error else room.events
    assert screen.dealer
    told = (narration.message(event, room.rules_on_show, screen) for event in events)
    table: dict[str, Any] = {
        "phase": screen.phase.value,
        "actions": [move.value for move in screen.actions],
        "turn": screen.turn and screen.turn._asdict(),
        "dealer": {"cards": list(screen.dealer.cards), "total": screen.dealer.total},
        "seats": [_seat(seat) for seat in screen.seats],
        "cards_left": screen.cards_left,
        "reshuffled": any(e.kind in (Kind.SHUFFLED, Kind.DISCARDS_SHUFFLED) for e in events),
        "shuffle_due": screen.shuffle_due,
        "practice": not game.is_saving,
        "messages": []
        if error
        else [*filter(None, [*told, screen.alert, *room.notices, screen.trouble])],
        "error": error,
    }
    if match := screen.match:
        standings = [{"name": s.name, "bankroll": in_chips(s.bankroll)} for s in match.standings]
        progress = {"round": match.round, "rounds": match.rounds, "over": match.over}
        table["match"] = progress | {"standings": standings}
    if game.plan:
        remark = None if error else game.remark or None
        table["plan"] = {"name": str(game.plan), "asks_count": game.is_asking, "remark": remark}
    return table


def _seat(seat: SeatView) -> dict[str, Any]:
    return {
        "name": seat.name,
        "computer": seat.is_computer,
        "bankroll": _chips(seat.bankroll),
        "stake": _chips(seat.stake),
        "insurance": _chips(None if seat.stake is None else seat.insurance),
        "side_bets": {
            bet.key: {"stake": _chips(bet.stake), "net": _chips(bet.net)}
            for bet in seat.side_bets
            if bet.stake
        },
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
