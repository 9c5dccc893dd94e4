"""The dealer's side of a decision, and whether the deck may run out."""

from dataclasses import dataclass

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.odds.hands import ACE, TEN, Floats, Ints
from blackjack.table.rules import DEALER_STANDS_ON, Rules

PIPS = np.arange(1, 11)


@dataclass(frozen=True)
class Position:
    """The dealer's up card and the cards that a hand is drawn from.

    The fields after `pool` matter only where the deck may run out before the round ends.
    """

    rules: Rules
    up: int
    pool: Ints
    """The unseen cards, together with those of the hand being valued."""
    out_of_reach: int | None = None
    """How many unseen cards can never be drawn; None if the deck cannot run out."""
    void: float = 0
    """What a void round pays."""
    void_on_blackjack: float = 0
    contested: bool = False
    """Whether the dealer draws for another hand, so that even a bust may be voided."""
    refilled: tuple[Floats, Floats] | None = None
    """Where an empty shoe is refilled: each hand's value from then, staying and at best."""

    @property
    def blackjack_rank(self) -> int | None:
        """The hole card that would give the dealer a blackjack."""
        return {ACE: TEN, TEN: ACE}.get(self.up) if self.rules.has_blackjacks else None

    @property
    def peeked(self) -> bool:
        return self.rules.dealer_peeks and self.blackjack_rank is not None


def might_run_out(unseen: Ints, cards_left: int, up: int, pips: int) -> bool:
    """Whether the dealer, and hands with room for `pips` more, could use every card left."""
    smallest = np.repeat(PIPS, unseen)[: max(0, cards_left)]
    return bool(smallest.sum() <= pips + DEALER_STANDS_ON - 1 - PIPS[up])


def room_in(hand: Ints) -> int:
    """The most pips that a hand can take without busting."""
    return TARGET - int(hand @ PIPS)
