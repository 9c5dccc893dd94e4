"""Typed lines, such as `hit` or `bet 10 25`, read as commands."""

import re

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.room.commands import Act, Bet, Command, Count, Side
from blackjack.table.money import parse_chips
from blackjack.table.terms import Move, move_named


def parse_line(line: str, *others: Act, at_a_plan: bool = False) -> Command:
    """A line of `play --json`, or the name of one of the `others`."""
    for command in others:
        if line.strip().lower() == command:
            return command
    word, _, count = line.partition(" ")
    if at_a_plan and word.lower() == "count":
        return Count(count)
    word, *amounts = line.split() or [""]
    if word.lower() == "side":
        if len(amounts) < 2:
            raise InvalidInputError("Name the side bet and its stake, as in side perfect_pairs 5.")
        return Side(" ".join(amounts[:-1]), parse_chips(amounts[-1], "A side bet", least=0))
    move = move_named(word, *others, *([] if Act.LEAVE in others else ["quit"]))
    if move is Move.BET:
        return Bet([parse_chips(amount, least=0) for amount in amounts])
    if amounts:
        raise InvalidInputError(f"Nothing follows {move}. Give one move on each line.")
    return move


def parse_bet(text: str, names: list[str]) -> tuple[str | None, Bet]:
    """What follows `bet` in the terminal: stakes for all the seats, or a name and their stakes."""
    if re.fullmatch(r"[-+.,\d\s]*", text):
        return None, Bet([parse_chips(word, least=0) for word in text.split()])
    named = [name for name in names if name_key(text).startswith(f"{name_key(name)} ")]
    if not named:
        raise InvalidInputError(
            f"{quoted(text)} is not a stake, nor a player and a stake, as in bet {names[0]} 25."
            + (f" The players are {listed(names)}." if len(names) > 1 else "")
        )
    name = max(named, key=len)  # "Player 2 25" is for Player 2, even with a Player at the table.
    amounts = name_key(text).removeprefix(name_key(name)).split()
    return name, Bet([parse_chips(word, least=0) for word in amounts])
