"""A table as the object that `play --json` prints, and that a hosted table gives a program."""

from typing import Any

from blackjack.room.hosting import Hosting
from blackjack.room.room import Room
from blackjack.room.screen import Screen
from blackjack.store.snapshot import Guest
from blackjack.table.money import in_chips
from blackjack.table.terms import Kind
from blackjack.table.view import HandView, SeatView
from blackjack.wording import narration


def table_json(room: Room, error: str | None = None) -> dict[str, Any]:
    """The table after the last command, or after a line that was refused with `error`.

    A program needs no pause, so the last round at a table comes with the next table's actions.
    """
    after, pause, screen = room.aftermath, room.pause_of(None), room.table.screen()
    screen = pause.screen.replace(actions=screen.actions) if pause else screen
    events = [] if error else after.events
    told = [narration.message(event, after.rules, screen) for event in events]
    told += [] if error else [screen.asks("alert"), *after.news, *after.trouble]
    return _table(room, screen, error) | {
        "reshuffled": any(e.kind in (Kind.SHUFFLED, Kind.DISCARDS_SHUFFLED) for e in events),
        "messages": list(filter(None, told)),
    }


def guests_json(
    room: Room, hosting: Hosting, guest: Guest, error: str | None = None
) -> dict[str, Any]:
    """The table for a program in a guest's seat. Its news is all since its last line."""
    unread = [] if error else list(hosting.unread.get(guest.name, ()))
    told = (narration.message(f.event, room.table.rules, f.screen, guest.name) for f in unread)
    screen = room.table.screen().replace(actions=hosting.actions_of([guest]))
    return _table(room, screen, error) | {
        "reshuffled": any(frame.sound == "shuffle" for frame in unread),
        "messages": list(filter(None, told)),
        "you": guest.name,
        "ticket": str(guest.ticket),
    }


def _table(room: Room, screen: Screen, error: str | None) -> dict[str, Any]:
    game = room.table
    assert screen.dealer
    table: dict[str, Any] = {
        "phase": screen.phase.value,
        "actions": [move.value for move in screen.actions],
        "turn": screen.turn and screen.turn._asdict(),
        "dealer": {"cards": list(screen.dealer.cards), "total": screen.dealer.total},
        "seats": [_seat(seat) for seat in screen.seats],
        "cards_left": screen.cards_left,
        "shuffle_due": screen.shuffle_due,
        "practice": not game.is_saving,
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
