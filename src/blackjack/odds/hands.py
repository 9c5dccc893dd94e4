"""Every hand that is not bust, as one graph.

The order of a hand's cards changes neither its total nor the cards that remain, so a hand is
just how many it holds of each rank. There are 3,083, the empty one included.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from blackjack.cards.hand import TARGET, Hand
from blackjack.table.shoe import CARDS, RANKS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

ACE, TEN = 0, 9
ONE = np.eye(len(RANKS), dtype=np.intp)
"""Row r holds one card of rank r."""

_PLACES = 32 ** np.arange(len(RANKS), dtype=np.int64)
"""Packs ten counts into one number of 50 bits, which is too wide for a 32-bit machine's `Ints`."""


def _totals_after_a_card() -> Ints:
    """Entry [total, soft, rank] is the new total and softness, as `Hand` works them out."""
    table = np.zeros((TARGET + 1, 2, len(RANKS), 2), np.intp)
    hands, seen = [Hand()], {(0, False)}
    for hand in hands:
        for rank, card in enumerate(CARDS):
            longer = Hand([*hand.cards, card])
            state = (longer.value, longer.is_soft)
            table[hand.value, int(hand.is_soft), rank] = state
            if state not in seen and not longer.is_busted:
                seen.add(state)
                hands.append(longer)
    return table


def _levels() -> Iterator[tuple[NDArray[np.int64], Ints]]:
    """The hands of each size in turn: their packed counts, and their totals with softness."""
    after = _totals_after_a_card()
    keys, states = np.zeros(1, np.int64), np.zeros((1, 2), np.intp)
    while len(keys):
        yield keys, states
        states = after[states[:, 0], states[:, 1]]
        stands = states[..., 0] <= TARGET
        keys, first = np.unique((keys[:, None] + _PLACES)[stands], return_index=True)
        states = states[stands][first]


class HandGraph:
    """Hands are numbered from the smallest. `child[hand, rank]` is the hand after a draw."""

    def __init__(self) -> None:
        keys, states = map(np.concatenate, zip(*_levels(), strict=True))
        counts = (keys[:, None] // _PLACES % 32).astype(np.intp)
        self.counts: Ints = counts
        self.size: Ints = counts.sum(axis=1)
        self.total: Ints = states[:, 0]
        self.soft: Mask = states[:, 1] > 0
        self.bust = len(counts)
        order = np.argsort(keys)
        wanted = keys[:, None] + _PLACES
        found = order[np.searchsorted(keys[order], wanted) % len(keys)]
        self.child: Ints = np.where(keys[found] == wanted, found, self.bust)
        self._first_of_size = self.size.searchsorted(np.arange(TARGET + 2))
        self._by_rank = counts.T.astype(np.int16, order="C")

    def find(self, ranks: Sequence[int]) -> int:
        hand = 0
        for rank in ranks:
            hand = self.child.item(hand, rank)
        return hand

    def after_a_card(self, hands: Mask) -> Mask:
        """The hands that one more card can make of these."""
        made = np.zeros(self.bust + 1, bool)
        made[self.child.compress(hands, axis=0)] = True
        return made[:-1]

    def between(self, fewest: Ints, most: Ints) -> Ints:
        """The hands that hold all of `fewest` and no more than `most`."""
        low, high = (counts.astype(np.int16)[:, None] for counts in (fewest, most))
        return np.flatnonzero(((self._by_rank >= low) & (self._by_rank <= high)).all(axis=0))

    def levels(self, hands: Ints) -> list[slice]:
        """Where the hands of each size lie among `hands`, which must be in order."""
        edges = hands.searchsorted(self._first_of_size).tolist()
        return [slice(start, end) for start, end in pairwise(edges) if start < end]

    def flow(self, start: Floats, draws: Mask, chances: Floats | None = None) -> Floats:
        """Spread weights through the hands that draw. With no `chances`, this counts orders."""
        weight = np.append(start, 0.0)
        drawing = np.flatnonzero(draws)
        for level in self.levels(drawing):
            hands = drawing[level]
            shares = np.ones(len(RANKS)) if chances is None else chances[hands]
            passed = weight[hands, None] * shares
            weight += np.bincount(self.child[hands].ravel(), passed.ravel(), len(weight))
        return weight[:-1]


HANDS = HandGraph()
