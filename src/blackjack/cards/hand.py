"""The cards that one player holds, and what they add up to."""

from collections.abc import Iterable

from blackjack.cards.card import Card

TARGET = 21


class Hand:
    """A hand of cards. Add to it only with `deal`.

    Its `value` counts every card, whichever way it faces. An ace counts 11 unless that would
    pass 21, and the hand `is_soft` while one does.

    >>> hand = Hand([Card("Spades", "A"), Card("Clubs", "6")])
    >>> hand.value
    17
    >>> hand.deal(Card("Hearts", "9"))
    >>> hand.value
    16
    """

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards: list[Card] = []
        self.size = 0
        self.value = 0
        self.is_soft = False
        self.is_busted = False
        for card in cards:
            self.deal(card)

    def deal(self, card: Card) -> None:
        """Add a card to the hand, and bring the total up to date."""
        self.cards.append(card)
        self.size += 1
        self.value += card.point_value
        high_aces = 1 if self.is_soft else 0
        if card.value == "A":
            high_aces += 1
        while self.value > TARGET and high_aces:
            self.value -= 10
            high_aces -= 1
        self.is_soft = high_aces > 0
        self.is_busted = self.value > TARGET

    @property
    def face_up_value(self) -> int:
        """The total of the cards that everyone can see."""
        return Hand(card for card in self.cards if card.is_face_up).value

    def __str__(self) -> str:
        return "\n".join(["Cards in Hand:", *map(str, self.cards), f"Total: {self.value}"])

    def __repr__(self) -> str:
        return f"Hand({self.cards!r})"
