"""The cards that one player holds, and what they add up to."""

from collections.abc import Iterator

from blackjack.cards.card import Card, Cards, card_list

TARGET = 21


class Hand:
    """A hand of cards.

    >>> hand = Hand([Card("Spades", "A"), Card("Clubs", "6")])
    >>> hand.value
    17
    >>> hand.deal(Card("Hearts", "9"))
    >>> hand.value
    16
    """

    def __init__(self, cards: Cards = ()) -> None:
        """Start the list `cards` as `card_list(cards)`, which is empty unless some are given."""
        self.cards = card_list(cards)

    def deal(self, card: Card | str) -> None:
        """Add a card to the hand."""
        self.cards.append(card if isinstance(card, Card) else Card.from_code(card))

    @property
    def size(self) -> int:
        """How many cards the hand holds."""
        return len(self.cards)

    @property
    def value(self) -> int:
        """The total of every card. An ace counts 11, or 1 where 11 would pass 21."""
        total = 0
        aces = 0
        for card in self.cards:
            total += card.point_value
            if card.value == "A":
                aces += 1
        while total > TARGET and aces > 0:
            total -= 10
            aces -= 1
        return total

    @property
    def face_up_value(self) -> int:
        """The total of the cards that everyone can see."""
        return Hand(card for card in self.cards if card.is_face_up).value

    @property
    def is_busted(self) -> bool:
        """Whether the total is over 21."""
        return self.value > TARGET

    def __str__(self) -> str:
        """What `print` shows: `Cards in Hand:`, a line for each card, and then `Total: 19`."""
        return "\n".join(["Cards in Hand:", *map(str, self.cards), f"Total: {self.value}"])

    # The exercise ends here. The rest makes a hand handier to use and to test.

    @property
    def is_soft(self) -> bool:
        """Whether an ace is counting 11."""
        lowest_total = sum(1 if card.value == "A" else card.point_value for card in self.cards)
        return self.value > lowest_total

    def __len__(self) -> int:
        """This makes `len(hand)` work."""
        return self.size

    def __iter__(self) -> Iterator[Card]:
        """This makes `for card in hand` work."""
        return iter(self.cards)

    def __bool__(self) -> bool:
        """This keeps `if hand:` true for an empty hand. Python would otherwise go by `len`."""
        return True

    def __repr__(self) -> str:
        codes = " ".join(card.code for card in self.cards)
        return f"<Hand {codes or 'of no cards'}: {self.value}>"

    def _repr_html_(self) -> str:
        """A Jupyter notebook calls this to draw the hand."""
        from blackjack.cards.notation import hand_html  # `blackjack lesson` leaves this method out.

        return hand_html(self.cards, self.value)
