"""A person's stakes in the terminal: betting by name, and keeping a short friend in the game."""

import re

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.session.bet_slip import playable_stakes
from blackjack.session.display import Display
from blackjack.session.game import Game
from blackjack.table.engine import Stakes
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.terms import Move
from blackjack.table.view import SeatView

HELP = (
    "Stakes: bet 25 sets every seat's, bet 10 25 each seat's in turn, and bet NAME 25 one "
    "player's. A stake of 0 sits a seat out."
)


def people(display: Display) -> list[SeatView]:
    """The seats that a bet gives stakes for."""
    return [seat for seat in display.seats if not seat.is_computer]


def parse_stakes(text: str, display: Display) -> Stakes:
    """What follows `bet`: stakes for all the seats, or a name and stakes for that player's."""
    if re.fullmatch(r"[-+.,\d\s]*", text):
        return [parse_chips(word, least=0) for word in text.split()]
    seats, typed = people(display), name_key(text)
    names = list(dict.fromkeys(seat.name for seat in seats))
    named = [name for name in names if typed.startswith(f"{name_key(name)} ")]
    if not named:
        raise InvalidInputError(
            f"{quoted(text)} is not a stake, nor a player and a stake, as in bet {names[0]} 25."
            + (f" The players are {listed(names)}." if len(names) > 1 else "")
        )
    name = max(named, key=len)  # "Player 2 25" is for Player 2, even with a Player at the table.
    amounts = [parse_chips(word, least=0) for word in typed.removeprefix(name_key(name)).split()]
    count = sum(seat.name == name for seat in seats)
    if len(amounts) not in (1, count):
        each = f", or one for each of {count} seats" if count > 1 else ""
        raise InvalidInputError(f"Give one stake for {name}{each}.")
    stakes = iter(amounts * count)
    return [next(stakes) if seat.name == name else None for seat in seats]


def lower_stakes(game: Game) -> list[str]:
    """Before a deal, cut each stake to what its player can pay, and return what changed.

    If that would leave nobody playing, nothing changes, and the deal is left to be refused.
    """
    display = game.display
    seats = people(display)
    fitted = playable_stakes(display)[-len(seats) :]
    stakes = [min(stake, seat.stake or 0) for seat, stake in zip(seats, fitted, strict=True)]
    changes = [
        _lowered(seat, stake, seats)
        for seat, stake in zip(seats, stakes, strict=True)
        if stake != seat.stake
    ]
    if not (changes and any(stakes)):
        return []
    game.act(Move.BET, stakes)
    return list(dict.fromkeys(changes))


def rejoin(game: Game, before: Display) -> list[str]:
    """After a fresh stack, deal in each player who sat out for want of chips, and say so."""
    seats, lowest = people(game.display), game.display.limits.lowest
    waiting = {seat.name for seat in before.seats if seat.is_broke}
    waiting -= {seat.name for seat in seats if seat.stake}
    stakes: list[int | None] = []
    lines = []
    for seat in seats:
        stakes.append(lowest if seat.name in waiting else None)
        if seat.name in waiting:
            waiting.remove(seat.name)
            lines.append(f"{seat.name} is back in with a stake of {format_chips(lowest)}.")
    if lines:
        game.act(Move.BET, stakes)
    return lines


def _lowered(seat: SeatView, stake: int, seats: list[SeatView]) -> str:
    if stake:
        return f"{seat.name} is short of chips, and stakes {format_chips(stake)}."
    has_others = not seat.is_broke and sum(other.name == seat.name for other in seats) > 1
    return f"{seat.name} is short of chips, and sits {'a seat ' if has_others else ''}out."
