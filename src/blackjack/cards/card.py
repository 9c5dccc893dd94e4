"""One playing card."""

from collections.abc import Iterable

from blackjack.errors import InvalidInputError

SUITS = ("Hearts", "Diamonds", "Clubs", "Spades")
VALUES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SYMBOLS = {"Hearts": "♥", "Diamonds": "♦", "Clubs": "♣", "Spades": "♠"}
OUTLINES = {"Hearts": "♡", "Diamonds": "♢", "Clubs": "♧", "Spades": "♤"}


class Card:
    """A card with a suit and a value. It starts face down.

    >>> card = Card("Hearts", "10")
    >>> print(card)
    10 of Hearts
    >>> card.point_value
    10
    """

    def __init__(self, suit: str, value: str | int | None = None) -> None:
        """Keep the `suit` and the `value`, and set `is_face_up` to False.

        A suit that is not in SUITS, or a value that is not in VALUES, raises InvalidInputError.
        """
        if value is None:
            raise InvalidInputError('Write Card("Spades", "A"), or Card.from_code("AS").')
        self.suit = str(suit).capitalize()
        self.value = str(value).upper()
        self.is_face_up = False
        if self.suit not in SUITS:
            raise InvalidInputError(f"{suit!r} is not a suit. Use {', '.join(SUITS)}.")
        if self.value not in VALUES:
            raise InvalidInputError(f"{value!r} is not a card value. Use 2 to 10, J, Q, K or A.")

    @property
    def point_value(self) -> int:
        """The card's number; 10 for J, Q and K; 11 for an ace."""
        if self.value == "A":
            return 11
        if self.value in ("J", "Q", "K"):
            return 10
        return int(self.value)

    def flip(self) -> None:
        """Turn the card over."""
        self.is_face_up = not self.is_face_up

    def __str__(self) -> str:
        """What `print` shows, such as `10 of Hearts`."""
        return f"{self.value} of {self.suit}"

    # The exercise ends here. The rest makes cards handier to use and to test.

    @property
    def code(self) -> str:
        """The card's short name, such as `10H`."""
        return self.value + self.suit[0]

    @classmethod
    def from_code(cls, code: str) -> "Card":
        """The card with this short name, such as `AS`, `10H` or `K♦`."""
        text = str(code).strip().upper().replace("T", "10")
        text = text.rstrip("\ufe0e\ufe0f")  # A pasted emoji may end in one of these unseen marks.
        for suit in SUITS:
            if text[:-1] in VALUES and text[-1] in (suit[0], SYMBOLS[suit], OUTLINES[suit]):
                return cls(suit, text[:-1])
        raise InvalidInputError(f"{code!r} is not a card. Write cards like AS, 10H or KD.")

    def __repr__(self) -> str:
        """What Python shows at its prompt, and in a failed test."""
        return f"Card({self.suit!r}, {self.value!r})"

    def __eq__(self, other: object) -> bool:
        """Two cards are equal, by `==`, if they have the same suit and value."""
        return isinstance(other, Card) and self.code == other.code

    def __hash__(self) -> int:
        """This lets cards go into a set."""
        return hash(self.code)


Cards = Iterable[Card | str]
"""Several cards: a list of them, or their short names, as in "AS 9C"."""


def card_list(cards: Cards) -> list[Card]:
    """A new list of these cards."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    if not isinstance(cards, Iterable):
        raise InvalidInputError(f'Give a list of cards, or text like "AS 9C", not {cards!r}.')
    return [card if isinstance(card, Card) else Card.from_code(card) for card in cards]
