"""The counting drill: some cards to flash, and their Hi-Lo count."""

from random import Random

from blackjack.cards.deck import Deck
from blackjack.table.counting import HI_LO
from blackjack.table.shoe import rank_of

MOST_CARDS = 51  # All 52 would always count 0.
TAGS = "Hi-Lo counts 2 to 6 as +1, 7 to 9 as 0, and tens and aces as −1."


class CountDrill:
    def __init__(self, cards: int, rng: Random) -> None:
        deck = Deck()
        deck.shuffle(rng)
        self.cards = deck.cards[:cards]
        self.count = sum(HI_LO[rank_of(card)] for card in self.cards)

    def verdict(self, answer: int) -> str:
        count = f"{self.count:+d}" if self.count else "0"
        return (
            f"Right: the count is {count}."
            if answer == self.count
            else f"No: the count is {count}."
        )
