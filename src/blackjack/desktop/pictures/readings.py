"""Every way to read a folder's names as cards, and the one that explains the most of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from blackjack.desktop.pictures.file_names import FileName
from blackjack.desktop.pictures.languages import COURT_LETTERS, RANK_WORDS, SUIT_LETTERS, SUIT_WORDS


class Label(NamedTuple):
    """What one name says. A `rank` in digits is a number, whose meaning the folder decides."""

    name: FileName
    suit: str
    rank: str | int
    folder: tuple[str, ...]
    other_words: frozenset[str]
    is_in_order: bool


class Convention(NamedTuple):
    """One way to name cards: what the letters mean, and whether the suit leads the rank."""

    suits: Mapping[str, str]
    courts: Mapping[str, str]
    suit_leads: bool

    def suit_of(self, word: str) -> str | None:
        return SUIT_WORDS.get(word) or self.suits.get(word)

    def rank_of(self, word: str) -> str | int | None:
        if word.isdecimal():
            return int(word) if int(word) <= 14 else None
        return RANK_WORDS.get(word) or self.courts.get(word) or {"a": "A", "t": "10"}.get(word)

    def read(self, name: FileName) -> Label | None:
        words = list(name.words if self.suit_leads else reversed(name.words))
        if not any(map(self.suit_of, words)):
            words = [*name.folders[-1:], *words]
        suits = [at for at, word in enumerate(words) if self.suit_of(word)]
        if not suits:
            return None
        # A word outweighs a letter or a number. After that, the rank is what follows the suit.
        suit_at = min(suits, key=lambda at: words[at] not in SUIT_WORDS)
        ranks = {
            at: rank
            for at, word in enumerate(words)
            if at != suit_at and (rank := self.rank_of(word)) is not None
        }
        if not ranks:
            return None
        rank_at = min(ranks, key=lambda at: (words[at] not in RANK_WORDS, at < suit_at))
        others = (word for at, word in enumerate(words) if at not in (suit_at, rank_at))
        return Label(
            name,
            suit=self.suit_of(words[suit_at]) or "",
            rank=ranks[rank_at],
            # A folder for one suit belongs to the deck above it.
            folder=tuple(folder for folder in name.folders if not self.suit_of(folder)),
            other_words=frozenset(word for word in others if not word.isdecimal()),
            is_in_order=rank_at > suit_at,
        )


def best_reading(spellings: list[list[FileName]], sizes: Mapping[str, int]) -> list[Label]:
    """The most cards that are named alike and lie together, then others that may fill gaps."""

    def merit(reading: tuple[list[Label], list[Label]]) -> tuple[int, ...]:
        family, _ = reading
        lead = family[0]
        cards = {(label.suit, label.rank): label.is_in_order for label in family}
        is_raster = not lead.name.path.lower().endswith(".svg")
        plainness = -len(lead.other_words)
        return min(len(cards), 52), sum(cards.values()), plainness, is_raster, sizes[lead.name.path]

    readings = (reading for names in spellings for reading in _readings(names))
    family, labels = max(readings, key=merit, default=([], []))
    # Other designs of the same deck fill its gaps; pictures with stray words never do.
    return family + [label for label in labels if label.other_words <= family[0].other_words]


def _readings(names: list[FileName]) -> Iterator[tuple[list[Label], list[Label]]]:
    """Each family of like names under each convention, with all that the convention reads."""
    seen = {word for name in names for word in (*name.words, *name.folders[-1:])}
    # English may be read in part. Another language's letters must all be there.
    suits, courts = (
        [english, *(letters for letters in others if letters.keys() <= seen)]
        for english, *others in (SUIT_LETTERS, COURT_LETTERS)
    )
    for choice in product(suits, courts, (False, True)):
        labels = list(filter(None, map(Convention(*choice).read, names)))
        families = defaultdict(list)
        for label in labels:
            families[label.folder, label.other_words].append(label)
        yield from ((family, labels) for family in families.values())
