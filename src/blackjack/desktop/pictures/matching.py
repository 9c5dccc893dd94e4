"""Which picture is which card, judged from all the names in a folder together.

Names that give all 52 cards are believed. Failing that, pictures that look like a whole deck
need their order from the player. Part of a deck is used only if nothing contradicts it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from blackjack.cards.deck import Deck
from blackjack.desktop.pictures.file_names import FileName, read_names, unglued
from blackjack.desktop.pictures.order import ACE_HIGH, ACE_LOW, USUAL_SUITS, Order, OrderNeededError
from blackjack.desktop.pictures.readings import Label, best_reading
from blackjack.errors import InvalidInputError, quoted

CODES = tuple(card.code for card in Deck().cards)
_NUMBERED_RANKS = {0: "10", 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A"}
_FEWEST_NUMBERED = 26

Cards = dict[str, FileName]


class Matching(NamedTuple):
    """The path of each card's picture by its code, and of the back."""

    cards: dict[str, str]
    back: str | None

    @property
    def missing(self) -> list[str]:
        return [code for code in CODES if code not in self.cards]


def match_pictures(sizes: Mapping[str, int], order: Order | None = None) -> Matching:
    """`sizes` holds each picture's bytes by its path. Of two like decks, the larger is taken."""
    names = read_names(sizes)
    # Is `as` a French ace, or the ace of spades? Both spellings are tried.
    spellings = [[unglued(name, letters) for name in names] for letters in (2, 1)]
    cards = _named(best_reading(spellings, sizes), order)
    if len(cards) < len(CODES):
        faces = [[name for name in each if not name.is_back] for each in spellings]
        cards = _in_a_grid(faces, order) or _numbered(faces[1], order, len(cards)) or cards
        _refuse_if_contradicted(cards, faces)
    paths = {code: cards[code].path for code in CODES if code in cards}
    backs = [name for name in names if name.is_back and name.path not in paths.values()]
    homes = {name.folders for name in cards.values()}
    backs.sort(key=lambda name: name.folders not in homes)
    return Matching(paths, backs[0].path if backs else None)


def _named(labels: list[Label], order: Order | None) -> Cards:
    """The cards whose names give their suit."""
    family = [label for label in labels if label.folder == labels[0].folder]
    ranks = {label.rank for label in family}
    numbers = {rank for rank in ranks if isinstance(rank, int)}
    meanings = _NUMBERED_RANKS
    if ranks == numbers and numbers & {11, 12, 13, 14}:
        first = min(*numbers, 2 if 14 in numbers else 1)
        if order:
            meanings = {14: order.rank_codes[0]} | dict(enumerate(order.rank_codes, first))
        elif first != 1:
            cause = f"The ranks are numbered from {first}, so it is not clear which is the ace."
            raise OrderNeededError(cause, Order("", ACE_HIGH if first else ACE_LOW))
    cards: Cards = {}
    for label in sorted(labels, key=lambda label: label.rank == 14 and 1 in numbers):
        rank = meanings.get(label.rank, label.rank) if isinstance(label.rank, int) else label.rank
        cards.setdefault(f"{rank}{label.suit}", label.name)
    return {code: name for code, name in cards.items() if code in CODES}


def _numbered(names: list[FileName], order: Order | None, to_beat: int) -> Cards:
    """The longest run of names that differ only in a number, if it has over `to_beat` pictures."""
    runs: dict[object, dict[int, FileName]] = defaultdict(dict)
    for name in names:
        for at, word in enumerate(name.words):
            if word.isdecimal():
                rest = name.folders, name.words[:at], name.words[at + 1 :]
                runs[rest].setdefault(int(word), name)
    run = max(runs.values(), key=lambda run: min(len(run), len(CODES)), default={})
    if len(run) < max(_FEWEST_NUMBERED, to_beat + 1):
        return {}
    if not (order and order.suits):
        cause = "The pictures are numbered, so their names do not say which card is which."
        raise OrderNeededError(cause, Order(USUAL_SUITS, ACE_LOW), may_go_by_rank=True)
    first = min(run) if min(run) >= 100 else min(*run, 1)
    return {code: run[number] for number, code in enumerate(order.codes, first) if number in run}


def _in_a_grid(spellings: list[list[FileName]], order: Order | None) -> Cards:
    """Names in which four unknown suits meet thirteen ranks, both in alphabetical order."""
    groups: dict[object, dict[tuple[str, ...], FileName]] = defaultdict(dict)
    for spelling, names in enumerate(spellings):
        for name in names:
            # The last folder may be the deck's, or one suit's.
            for shared in (name.folders, name.folders[:-1]):
                words = (*name.folders[len(shared) :], *name.words)
                groups[spelling, shared, len(words)].setdefault(words, name)
    grid = next(filter(None, map(_grid, groups.values())), None)
    if not grid:
        return {}
    suits = sorted({suit for suit, _ in grid}, key=_numbers_first)
    ranks = sorted({rank for _, rank in grid}, key=_numbers_first)
    if not (order and order.suits):
        cause = (
            f"The names leave doubt: the suits are "
            f"{', '.join(suits)} and the ranks are {', '.join(ranks)}."
        )
        raise OrderNeededError(cause, Order(USUAL_SUITS, ACE_HIGH if ranks[0] == "2" else ACE_LOW))
    pictures = (grid[suit, rank] for suit in suits for rank in ranks)
    return dict(zip(order.rows, pictures, strict=True))


def _grid(names: dict[tuple[str, ...], FileName]) -> dict[tuple[str, str], FileName]:
    """The names by suit and rank, if they make exactly one deck once jokers are left out."""
    uses = Counter(place for words in names for place in enumerate(words))
    usual = [words for words in names if all(uses[place] >= 4 for place in enumerate(words))]
    if len(usual) != len(CODES):
        return {}
    for suit_at, rank_at in permutations(range(len(usual[0])), 2):
        grid = {(words[suit_at], words[rank_at]): names[words] for words in usual}
        suits, ranks = map(set, zip(*grid, strict=True))
        if (len(suits), len(ranks), len(grid)) == (4, 13, len(CODES)):
            return grid
    return {}


def _numbers_first(word: str) -> tuple[float, str]:
    return int(word) if word.isdecimal() else math.inf, word


def _refuse_if_contradicted(cards: Cards, spellings: list[list[FileName]]) -> None:
    """Refuse a deck that all but lacks a suit or rank, while like names are left over."""
    counts = Counter(part for code in cards for part in (code[:-1], code[-1]))
    if sum(count > 1 for count in counts.values()) == 4 + 13:
        return
    paths = {name.path for name in cards.values()}
    for names in spellings:
        read = {_label(name) for name in names if name.path in paths}
        words = {word for label in read for word in label}
        labels = {_label(name): name.path for name in names}
        # A card's label with one more word after it is only a second design.
        left = [
            path
            for label, path in labels.items()
            if words.intersection(label) and read.isdisjoint([label, label[:-1]])
        ]
        if len(left) >= 4:
            raise InvalidInputError(
                f"Some pictures are named like cards, but {quoted(min(left))} and "
                f"{len(left) - 1} more do not fit with them, so none can be trusted. "
                "Name them like AS.png or ace_of_spades.png."
            )


def _label(name: FileName) -> tuple[str, ...]:
    """The words of a name, and its folder if that could be a suit's initial."""
    return (*(folder for folder in name.folders[-1:] if len(folder) == 1), *name.words)
