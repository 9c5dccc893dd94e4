"""Which picture is which card, judged from all the names in a folder together."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from blackjack.cards.deck import Deck
from blackjack.desktop.pictures.file_names import FileName, read_name
from blackjack.errors import InvalidInputError, quoted

CODES = tuple(card.code for card in Deck().cards)
USUAL_SUITS = "SHDC"
ACE_LOW = "A23456789TJQK"
ACE_HIGH = "23456789TJQKA"
_FEWEST_NUMBERED = 26


class OrderNeededError(InvalidInputError):
    """The pictures are numbered in a way that could mean more than one deck."""

    def __init__(self, *, suits_known: bool) -> None:
        self.suits_known = suits_known
        super().__init__(
            "The pictures are numbered, so their order is in doubt. "
            + (
                f"Give the ranks from the lowest number up, as in --card-order {ACE_HIGH}. "
                "Open the pictures numbered 11 to 14 to see which is the ace."
                if suits_known
                else "Give the suits, a colon, then the ranks from the lowest number up: "
                f"--card-order {USUAL_SUITS}:{ACE_LOW} makes 1 the ace of spades."
            )
        )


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

    def code(self, position: int, suit: str | None) -> str | None:
        if suit:
            rank = position
        elif 0 <= position < len(CODES):
            row, rank = divmod(position, 13)
            if self.suits_first:
                rank, row = divmod(position, 4)
            suit = self.suits[row]
        else:
            return None
        return self.ranks[rank].replace("T", "10") + suit if 0 <= rank < 13 else None


class Matching(NamedTuple):
    cards: dict[str, str]
    back: str | None

    @property
    def missing(self) -> list[str]:
        return [code for code in CODES if code not in self.cards]


def match_pictures(paths: Iterable[str], order: Order | None = None) -> Matching:
    names = sorted(map(read_name, paths), key=_preference)
    family = _largest_family([name for name in names if not name.is_back])
    cards: dict[str, str] = {}
    if family:
        lead = family[0]
        numbering = _numbering(family, order)
        # Other designs of the same deck fill its gaps; pictures with stray words never do.
        kin = [name for name in names if name.suit and name.other_words <= lead.other_words]
        for name in family + (kin if lead.suit else []):
            if code := _code(name, numbering):
                cards.setdefault(code, name.path)
    backs = [name for name in names if name.is_back]
    backs.sort(key=lambda name: bool(family) and name.folder != family[0].folder)
    return Matching({c: cards[c] for c in CODES if c in cards}, backs[0].path if backs else None)


def _preference(name: FileName) -> tuple[object, ...]:
    # Qt draws only part of SVG, so a raster copy of the same card is the safer choice.
    is_svg = name.path.lower().endswith(".svg")
    return name.is_second_design, is_svg, name.rank == 14, len(name.path), name.path


def _largest_family(names: list[FileName]) -> list[FileName]:
    """The most pictures that are named alike and lie together."""
    families = defaultdict(list)
    for name in names:
        if name.rank is not None and (name.suit or isinstance(name.rank, int)):
            families[name.folder, name.other_words, bool(name.suit)].append(name)
    decks = [f for f in families.values() if f[0].suit or len(f) >= _FEWEST_NUMBERED]

    def merit(family: list[FileName]) -> tuple[int, bool]:
        return min(len({(n.suit, n.rank) for n in family}), len(CODES)), bool(family[0].suit)

    return max(decks, key=merit, default=[])


def _numbering(family: list[FileName], order: Order | None) -> tuple[Order, int] | None:
    """The order and its first number, or None where numbers mean what they usually do."""
    numbers = {name.rank for name in family if isinstance(name.rank, int)}
    if not family[0].suit:
        if order is None or not order.suits:
            raise OrderNeededError(suits_known=False)
        return order, min(numbers) if min(numbers) >= 100 else min(*numbers, 1)
    if any(isinstance(name.rank, str) for name in family) or not numbers & {11, 12, 13, 14}:
        return None
    if order:
        return order, min(*numbers, 2 if 14 in numbers else 1)
    if 0 in numbers or (14 in numbers and 1 not in numbers):
        raise OrderNeededError(suits_known=True)
    return None


def _code(name: FileName, numbering: tuple[Order, int] | None) -> str | None:
    rank = name.rank
    if isinstance(rank, int):
        if numbering:
            order, first = numbering
            return order.code(rank - first, name.suit)
        rank = {0: "10", 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A"}.get(rank, str(rank))
    code = f"{rank}{name.suit}"
    return code if code in CODES else None
