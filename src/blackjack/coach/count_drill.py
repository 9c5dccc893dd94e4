"""The counting drills: a few cards that flash by, or a whole deck against the clock."""

from itertools import accumulate
from random import Random

from blackjack.cards.deck import Deck
from blackjack.cards.notation import with_symbol
from blackjack.strategy.counting import HI_LO, System
from blackjack.table.shoe import rank_of
from blackjack.wording.plan_text import signed

LONGEST_DRILL = 51  # What all 52 count is known in advance.
USUAL_LENGTH, USUAL_SPEED = 15, 1.0
HELD_BACK = 3
"""How many cards stay unseen when a deck is counted down."""


class CountDrill:
    """So many cards off a shuffled deck, and their running `count` from 0."""

    question = "What is the count?"

    def __init__(self, cards: int, rng: Random, system: System = HI_LO) -> None:
        deck = Deck()
        deck.shuffle(rng)
        self.cards, self._rest = deck.cards[:cards], deck.cards[cards:]
        self._system = system
        self._running = list(accumulate(system.tags[rank_of(card)] for card in self.cards))
        self.count = self._running[-1]

    @property
    def working(self) -> str:
        """Each card with the count after it; or for most of a deck, the cards held back."""
        if len(self._rest) <= HELD_BACK:
            whole = self._system.imbalance
            rest = " ".join(with_symbol(card.code) for card in self._rest)
            return (
                f"A whole deck counts {signed(whole)}, and those held back ({rest}) "
                f"count {signed(whole - self.count)}."
            )
        steps = zip(self.cards, self._running, strict=True)
        return ", ".join(f"{with_symbol(card.code)}\u00a0{signed(count)}" for card, count in steps)
