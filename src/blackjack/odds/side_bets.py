"""What a side bet is worth, exactly: every two cards and up card, weighed by their chances."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from blackjack.cards.deck import Deck
from blackjack.cards.hand import TARGET, Hand
from blackjack.odds.hands import Floats
from blackjack.table.rules import Rules
from blackjack.table.side_bets import SIDE_BETS, Deal

_CARDS = Deck().cards
_SAME = np.eye(len(_CARDS))
_MAKES_BLACKJACK = np.array([[Hand([a, b]).value == TARGET for b in _CARDS] for a in _CARDS], float)


def side_bet_value(rules: Rules, key: str, unseen: Iterable[str] | None = None) -> float:
    """The value of a stake of 1, dealt from the cards with these codes, or off a fresh shoe."""
    return float(line_chances(rules, key, unseen) @ [*rules.side_bets[key].values(), -1])


def line_chances(rules: Rules, key: str, unseen: Iterable[str] | None = None) -> Floats:
    """The chance of each line of the pay table, and last, the chance of losing."""
    bet = SIDE_BETS[key]
    held = Counter([card.code for card in _CARDS] * rules.decks if unseen is None else unseen)
    counts, size = np.array([held[card.code] for card in _CARDS], float), held.total()
    if size < 4:  # The deal cannot be finished, so the stake goes back.
        return np.zeros(len(bet.lines) + 1)
    # The axes are the first card, the second and the up card.
    up_cards_left = counts - _SAME[:, None, :] - _SAME[None, :, :]
    ways = (counts[:, None] * (counts - _SAME))[:, :, None] * up_cards_left
    holes = _MAKES_BLACKJACK @ counts - _MAKES_BLACKJACK[:, None, :] - _MAKES_BLACKJACK[None, :, :]
    blackjacks = ways * holes / (size - 3)
    by_line = np.zeros(len(bet.lines) + 1)
    for has_blackjack, weights in ((False, ways - blackjacks), (bet.needs_blackjacks, blackjacks)):
        by_line += np.bincount(_lines(key, has_blackjack).ravel(), weights.ravel(), len(by_line))
    return by_line / float(ways.sum())


@cache
def _lines(key: str, has_blackjack: bool) -> NDArray[np.int8]:
    """The place of the line paid on each deal."""
    bet = SIDE_BETS[key]
    places = {line: place for place, line in enumerate([*bet.lines, None])}
    ups = _CARDS if bet.uses_up_card else _CARDS[:1]  # Any one then stands for them all.
    lines = np.empty(3 * [len(_CARDS)], np.int8)
    for (a, first), (b, second) in combinations_with_replacement(enumerate(_CARDS), 2):
        row = [places[bet.line_of(Deal(first, second, up, has_blackjack))] for up in ups]
        lines[a, b] = lines[b, a] = row
    return lines
