"""Pictures that are named alike, such as `ace_of_spades.png` and `2_of_clubs.png`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations

from blackjack.desktop.pictures.file_names import FileName
from blackjack.desktop.pictures.languages import SUIT_WORDS, rank_meanings, suit_meanings
from blackjack.desktop.pictures.order import ACE_HIGH, ACE_LOW, Order

_MOST_WORDS = 12


@dataclass
class Family:
    """Names that differ in two words, which may be a suit and a rank. `names` is keyed by them."""

    other_words: frozenset[str]
    names: dict[tuple[str, str], FileName] = field(default_factory=dict)

    @property
    def suits(self) -> list[str]:
        return _usual(suit for suit, _ in self.names)

    @property
    def ranks(self) -> list[str]:
        suits = set(self.suits)
        return _usual(rank for suit, rank in self.names if suit in suits)

    @property
    def first_number(self) -> int | None:
        """What the ranks are counted from, or None if the court cards are not numbered."""
        suits, ranks = self._meanings()
        words = {rank for suit, rank in self.names if suit in suits and rank in ranks}
        if not all(map(str.isdecimal, words)) or words.isdisjoint(["11", "12", "13", "14"]):
            return None
        if "0" in words:
            return 0
        return 2 if "14" in words and "1" not in words else 1

    def cards(self, order: Order | None = None) -> dict[str, FileName]:
        """The names that can be read, by card code. `order` says what numbered ranks mean."""
        suits, ranks = self._meanings()
        if (first := self.first_number) is not None:
            codes = (order or Order("", ACE_HIGH if first == 2 else ACE_LOW)).rank_codes
            ranks |= {str(number): code for number, code in enumerate(codes, first)}
        cards: dict[str, FileName] = {}
        for (suit, rank), name in self.names.items():
            if suit in suits and rank in ranks:
                cards.setdefault(ranks[rank] + suits[suit], name)
        return cards

    def _meanings(self) -> tuple[dict[str, str], dict[str, str]]:
        suits, ranks = zip(*self.names, strict=True)
        return suit_meanings(suits), rank_meanings(ranks)


def find_families(names: list[FileName]) -> list[Family]:
    """Group names by all that is left of them once a suit and a rank are taken out."""
    families: dict[object, Family] = {}
    for name in names:
        for suit, rank, place, rest in _ways_to_read(name):
            # Other numbers only count the pictures, or mark a second design.
            other_words = frozenset(word for word in rest if not word.isdecimal())
            family = families.setdefault((place, other_words), Family(other_words))
            family.names.setdefault((suit, rank), name)
    return list(families.values())


def _ways_to_read(name: FileName) -> Iterator[tuple[str, str, object, list[str]]]:
    """Each suit and rank that a name may hold, with where they stand and the words left over."""
    words = dict(enumerate(name.words[-_MOST_WORDS:]))
    # A folder for one suit belongs to the deck above it.
    home = tuple(each for each in name.folders if each not in SUIT_WORDS and len(each) > 1)
    for rank_at, suit_at in permutations(words, 2):
        rest = [word for at, word in words.items() if at not in (rank_at, suit_at)]
        yield words[suit_at], words[rank_at], (home, suit_at, rank_at), rest
    if name.folders:
        for rank_at, rank in words.items():
            rest = [word for at, word in words.items() if at != rank_at]
            yield name.folders[-1], rank, (name.folders[:-1], "folder", rank_at), rest


def _usual(words: Iterable[str]) -> list[str]:
    """The words that come over half as often as the commonest, as a joker's do not."""
    counts = Counter(words)
    most = max(counts.values())
    usual = [word for word, count in counts.items() if count > most / 2]
    return sorted(usual, key=lambda word: word.zfill(9) if word.isdecimal() else word)
