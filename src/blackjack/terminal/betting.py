"""A person's stakes in the terminal: for all the seats, or for one player by name."""

import re

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.room.screen import Display
from blackjack.table.engine import Stakes
from blackjack.table.money import parse_chips

HELP = (
    "Stakes: bet 25 sets every seat's, bet 10 25 each seat's in turn, and bet NAME 25 one "
    "player's. A stake of 0 sits a seat out."
)


def parse_stakes(text: str, display: Display) -> Stakes:
    """What follows `bet`: stakes for all the seats, or a name and stakes for that player's."""
    if re.fullmatch(r"[-+.,\d\s]*", text):
        return [parse_chips(word, least=0) for word in text.split()]
    seats, typed = [display.seats[index] for index in display.people], name_key(text)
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
