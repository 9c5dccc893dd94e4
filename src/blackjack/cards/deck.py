"""A pile of cards to deal from."""

from collections.abc import Iterator
from random import Random

from blackjack.cards.card import SUITS, VALUES, Card, Cards, card_list
from blackjack.errors import EmptyDeckError, InvalidInputError


class Deck:
    """The 52 cards, or the `cards` given. The first of `cards` is the top of the deck.

    >>> deck = Deck()
    >>> deck.deal()
    Card('Hearts', '2')
    >>> deck.size
    51
    """

    def __init__(self, cards: Cards | None = None) -> None:
        """Fill the list `cards` with each value in each suit, or else with `card_list(cards)`."""
        if cards is None:
            cards = [Card(suit, value) for suit in SUITS for value in VALUES]
        self.cards = card_list(cards)

    @property
    def size(self) -> int:
        """How many cards are left."""
        return len(self.cards)

    def shuffle(self, rng: Random | int | None = None) -> None:
        """Put the cards in a random order. A seed, such as 7, gives a repeatable one."""
        if rng is None or isinstance(rng, int | float | str):
            rng = Random(rng)
        # Python promises that random() never changes for a seed, but not Random.shuffle.
        cards = self.cards
        for last in range(len(cards) - 1, 0, -1):
            other = int(rng.random() * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]

    def deal(self) -> Card:
        """Take the top card out and return it. With no card left, raise EmptyDeckError."""
        if not self.cards:
            raise EmptyDeckError("The deck has no cards left.")
        return self.cards.pop(0)

    # The exercise ends here. The rest makes a deck handier to use and to test.

    def stack(self, cards: Cards) -> None:
        """Move these cards to the top, in this order."""
        top: list[Card] = []
        rest = self.cards.copy()
        for card in card_list(cards):
            if card not in rest:
                raise InvalidInputError(
                    f"Too many copies of {card.code}: the deck holds {self.cards.count(card)}."
                )
            top.append(rest.pop(rest.index(card)))
        self.cards = top + rest

    def __len__(self) -> int:
        """This makes `len(deck)` work."""
        return self.size

    def __iter__(self) -> Iterator[Card]:
        """This makes `for card in deck` work."""
        return iter(self.cards)

    def __bool__(self) -> bool:
        """This keeps `if deck:` true for an empty deck. Python would otherwise go by `len`."""
        return True

    def __repr__(self) -> str:
        return f"<Deck of {self.size} cards>"
