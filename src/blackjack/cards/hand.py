"""The cards that one player holds, and what they add up to."""

from collections.abc import Iterable, Iterator

from blackjack.cards.card import SYMBOLS, Card, card_list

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

    def __init__(self, cards: Iterable[Card | str] = ()) -> None:
        self.cards = card_list(cards)

    def deal(self, card: Card | str) -> None:
        """Add a card to the hand."""
        self.cards.append(card if isinstance(card, Card) else Card.from_code(card))

    @property
    def size(self) -> int:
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
    def is_soft(self) -> bool:
        """Whether an ace is counting 11."""
        lowest_total = sum(1 if card.value == "A" else card.point_value for card in self.cards)
        return self.value > lowest_total

    @property
    def is_busted(self) -> bool:
        return self.value > TARGET

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __bool__(self) -> bool:
        """An empty hand is still a hand, so `if hand:` is true for it."""
        return True

    def __str__(self) -> str:
        return "\n".join(["Cards in Hand:", *map(str, self.cards), f"Total: {self.value}"])

    def __repr__(self) -> str:
        codes = " ".join(card.code for card in self.cards)
        return f"<Hand {codes or 'of no cards'}: {self.value}>"

    def _repr_html_(self) -> str:
        """How a notebook draws the hand."""
        html = ""
        for card in self.cards:
            colour = "#c00" if card.suit in ("Hearts", "Diamonds") else "black"
            style = f"color: {colour}; background: white; border: 1px solid gray; padding: 4px"
            html += f'<span style="{style}">{card.value}{SYMBOLS[card.suit]}</span> '
        return f"<p>{html}Total: {self.value}</p>"
