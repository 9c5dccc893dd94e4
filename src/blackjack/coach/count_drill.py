"""The counting drill: some cards to flash, and their Hi-Lo count."""

from itertools import accumulate
from random import Random

from blackjack.cards.deck import Deck
from blackjack.cards.notation import with_symbol
from blackjack.strategy.counting import HI_LO
from blackjack.table.shoe import rank_of
from blackjack.wording.narration import signed

LONGEST_DRILL = 51  # All 52 would always count 0.
TAGS = "Hi-Lo counts 2 to 6 as +1, 7 to 9 as 0, and tens and aces as −1."


class CountDrill:
    def __init__(self, cards: int, rng: Random) -> None:
        deck = Deck()
        deck.shuffle(rng)
        self.cards = deck.cards[:cards]
        self._running = list(accumulate(HI_LO.tags[rank_of(card)] for card in self.cards))
        self.count = self._running[-1]

    @property
    def trail(self) -> str:
        """Each card, with the count after it."""
        steps = zip(self.cards, self._running, strict=True)
        return ", ".join(f"{with_symbol(card.code)}\u00a0{signed(count)}" for card, count in steps)

    def verdict(self, answer: int) -> str:
        count = signed(self.count)
        return (
            f"Right: the count is {count}."
            if answer == self.count
            else f"No: the count is {count}."
        )
