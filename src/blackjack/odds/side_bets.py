"""What a side bet is worth, exactly: every two cards and up card, weighed by their chances."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from blackjack.cards.deck import Deck
from blackjack.cards.hand import TARGET, Hand
from blackjack.table.rules import Rules
from blackjack.table.side_bets import SIDE_BETS, Deal

_CARDS = Deck().cards
_SAME = np.eye(len(_CARDS))
_MAKES_BLACKJACK = np.array([[Hand([a, b]).value == TARGET for b in _CARDS] for a in _CARDS], float)


def side_bet_value(rules: Rules, key: str, unseen: Iterable[str] | None = None) -> float:
    """The value of a stake of 1, dealt from the cards with these codes, or off a fresh shoe."""
    held = Counter([card.code for card in _CARDS] * rules.decks if unseen is None else unseen)
    counts, size = np.array([held[card.code] for card in _CARDS], float), held.total()
    if size < 4:  # The deal cannot be finished, so the stake goes back.
        return 0.0
    # The axes are the first card, the second and the up card.
    up_cards_left = counts - _SAME[:, None, :] - _SAME[None, :, :]
    ways = (counts[:, None] * (counts - _SAME))[:, :, None] * up_cards_left
    holes = _MAKES_BLACKJACK @ counts - _MAKES_BLACKJACK[:, None, :] - _MAKES_BLACKJACK[None, :, :]
    plain, under_blackjack = np.array([*rules.side_bets[key].values(), -1.0])[_lines(key)]
    pays = plain + (under_blackjack - plain) * holes / (size - 3)
    return float((ways * pays).sum() / ways.sum())


@cache
def _lines(key: str) -> NDArray[np.int8]:
    """The place of the line paid on each deal, without a dealer's blackjack and with one."""
    bet = SIDE_BETS[key]
    places = {line: place for place, line in enumerate([*bet.lines, None])}
    lines = np.empty((2, *3 * [len(_CARDS)]), np.int8)
    for a, b in combinations_with_replacement(range(len(_CARDS)), 2):
        for has_blackjack in (False, True) if bet.needs_blackjacks else (False,):
            deals = (Deal(_CARDS[a], _CARDS[b], up, has_blackjack) for up in _CARDS)
            row = [places[bet.line_of(deal)] for deal in deals]
            lines[int(has_blackjack) :, a, b] = lines[int(has_blackjack) :, b, a] = row
    return lines
