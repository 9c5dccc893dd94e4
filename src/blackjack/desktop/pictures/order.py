"""The order of a deck's pictures, which the player gives where their names leave it in doubt."""

from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted

USUAL_SUITS = "SHDC"
ACE_LOW = "A23456789TJQK"
ACE_HIGH = "23456789TJQKA"


class Order(NamedTuple):
    """With `suits_first`, written `RANKS:SUITS`, four pictures in a row share a rank."""

    suits: str
    ranks: str
    suits_first: bool = False

    @classmethod
    def parse(cls, text: str) -> "Order":
        first, _, second = "".join(text.upper().split()).replace("10", "T").rpartition(":")
        swapped = len(first) > len(second)
        suits, ranks = (second, first) if swapped else (first, second)
        if sorted(ranks) != sorted(ACE_LOW) or (suits and sorted(suits) != sorted(USUAL_SUITS)):
            raise InvalidInputError(
                f"{quoted(text)} is not a card order. Name each suit and rank once, "
                f"as in {USUAL_SUITS}:{ACE_LOW}."
            )
        return cls(suits, ranks, swapped)

    def __str__(self) -> str:
        parts = (self.ranks, self.suits) if self.suits_first else (self.suits, self.ranks)
        return ":".join(filter(None, parts))

    @property
    def rank_codes(self) -> list[str]:
        return [rank.replace("T", "10") for rank in self.ranks]

    @property
    def rows(self) -> list[str]:
        """The 52 card codes, a suit at a time."""
        return [rank + suit for suit in self.suits or USUAL_SUITS for rank in self.rank_codes]

    @property
    def codes(self) -> list[str]:
        """The 52 card codes, from the first picture to the last."""
        by_rank = [rank + suit for rank in self.rank_codes for suit in self.suits]
        return by_rank if self.suits_first else self.rows


class OrderNeededError(InvalidInputError):
    """The pictures could be more than one deck. `guess` is the likeliest order."""

    def __init__(self, cause: str, guess: Order, *, may_go_by_rank: bool = False) -> None:
        self.cause = cause
        self.guess = guess
        self.may_go_by_rank = may_go_by_rank
        wanted = "the suits, a colon, then the ranks" if guess.suits else "the ranks"
        super().__init__(
            f"{cause} Look at the pictures, and give {wanted} in their order, "
            f"as in --card-order {guess}, which is only a guess."
        )
