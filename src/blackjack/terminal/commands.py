"""A typed line, understood as a move."""

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.table.money import parse_chips
from blackjack.table.terms import Move

_WORDS = {**{str(move): move for move in Move}, "stand": Move.STAY}


def parse_move(line: str) -> tuple[Move, list[int]]:
    """The move, and for `bet` its stakes."""
    word, *amounts = line.split() or [""]
    move = _WORDS.get(word.lower())
    if move is None:
        raise InvalidInputError(
            f"{quoted(word)} is not a move. {suggestion(word, [*Move, 'quit'])}"
        )
    if amounts and move is not Move.BET:
        raise InvalidInputError(f"Nothing follows {move}. Give one move on each line.")
    return move, [parse_chips(amount) for amount in amounts]
