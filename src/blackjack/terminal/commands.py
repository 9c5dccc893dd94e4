"""A typed line, understood as a move."""

from blackjack.errors import InvalidInputError
from blackjack.table.money import parse_chips
from blackjack.table.terms import Move, move_named


def parse_move(line: str) -> tuple[Move, list[int]]:
    """The move, and for `bet` its stakes."""
    word, *amounts = line.split() or [""]
    move = move_named(word, "quit")
    if amounts and move is not Move.BET:
        raise InvalidInputError(f"Nothing follows {move}. Give one move on each line.")
    return move, [parse_chips(amount, least=0) for amount in amounts]
