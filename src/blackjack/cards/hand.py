"""The cards that one player holds, and what they add up to."""

from collections.abc import Iterable

from blackjack.cards.card import Card

TARGET = 21


class Hand:
    """A hand of cards. An ace counts 11 unless that would pass 21.

    >>> hand = Hand([Card("Spades", "A"), Card("Clubs", "6")])
    >>> hand.value
    17
    >>> hand.deal(Card("Hearts", "9"))
    >>> hand.value
    16
    """

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = list(cards)

    def deal(self, card: Card) -> None:
        """Add a card to the hand."""
        self.cards.append(card)

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def value(self) -> int:
        """The total of every card, whichever way it faces."""
        return self._count()[0]

    @property
    def face_up_value(self) -> int:
        """The total of the cards that everyone can see."""
        return Hand(card for card in self.cards if card.is_face_up).value

    @property
    def is_soft(self) -> bool:
        """Whether an ace is counting as 11."""
        return self._count()[1] > 0

    @property
    def is_busted(self) -> bool:
        return self.value > TARGET

    def _count(self) -> tuple[int, int]:
        """The best total, and how many aces count 11 in it."""
        total = high_aces = 0
        for card in self.cards:
            total += card.point_value
            if card.value == "A":
                high_aces += 1
        while total > TARGET and high_aces:
            total -= 10
            high_aces -= 1
        return total, high_aces

    def __str__(self) -> str:
        return "\n".join(["Cards in Hand:", *map(str, self.cards), f"Total: {self.value}"])

    def __repr__(self) -> str:
        return f"Hand({self.cards!r})"
