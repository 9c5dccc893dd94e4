"""Which picture is which card, judged from all the names in a folder together.

Names that give all 52 cards are believed. Failing that, pictures that look like a whole deck
need their order from the player. Part of a deck is used only if nothing contradicts it.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from blackjack.cards.deck import Deck
from blackjack.desktop.pictures.names import (
    Family,
    FileName,
    find_families,
    rank_meanings,
    read_names,
    suit_meanings,
)
from blackjack.desktop.pictures.order import ACE_HIGH, ACE_LOW, USUAL_SUITS, Order, OrderNeededError
from blackjack.errors import InvalidInputError

CODES = tuple(card.code for card in Deck().cards)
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
    """`sizes` holds each picture's bytes by its path."""
    names = read_names(sizes)
    cards = _faces(names, order)
    paths = {code: cards[code].path for code in CODES if code in cards}
    backs = [name for name in names if name.is_back and name.path not in paths.values()]
    homes = {name.folders for name in cards.values()}
    formats = {name.format_place for name in cards.values()}
    backs.sort(key=lambda name: (name.folders not in homes, name.format_place not in formats))
    return Matching(paths, backs[0].path if backs else None)


def _faces(names: list[FileName], order: Order | None) -> Cards:
    families = find_families(names)
    readable = sorted(filter(Family.cards, families), key=_preference)
    count = len(readable[0].cards()) if readable else 0
    if count < len(CODES):
        if whole := next(filter(_is_whole_deck, families), None):
            return _by_unknown_words(whole, order)
        run = _longest_numbered_run(names)
        if len(run) >= _FEWEST_NUMBERED and len(run) > count:
            return _by_numbers(run, order)
        if not readable:
            return {}
        _refuse_if_contradicted(readable[0], families)
    return _by_names(readable[0], readable[1:], order)


def _preference(family: Family) -> tuple[int, ...]:
    """The most cards come first, then the plainest names, then the best picture."""
    cards = list(family.cards().values())
    return -len(cards), len(family.other_words), cards[0].format_place, -cards[0].size


def _is_whole_deck(family: Family) -> bool:
    suits, ranks = family.suits, family.ranks
    is_deck_sized = len(suits) == 4 and len(ranks) == 13
    return is_deck_sized and all((suit, rank) in family.names for suit in suits for rank in ranks)


def _by_names(best: Family, others: list[Family], order: Order | None) -> Cards:
    """The cards of the best family. Pictures with no stray words in their names fill its gaps."""
    # From 1 to 12 may be a deck from 0 that has lost a rank.
    is_ace_to_king = best.first_number == 1 and "13" in {rank for _, rank in best.names}
    if best.first_number is not None and not is_ace_to_king and not order:
        cause = "The ranks are numbered, but not from 1 to 13, so the ace is in doubt."
        raise OrderNeededError(cause, Order("", ACE_HIGH if best.first_number == 2 else ACE_LOW))
    cards: Cards = {}
    taken: set[str] = set()
    for family in (best, *others):
        if family.other_words <= best.other_words:
            found = family.cards(order)
            cards = {code: name for code, name in found.items() if name.path not in taken} | cards
            taken.update(name.path for name in found.values())
    return cards


def _by_unknown_words(family: Family, order: Order | None) -> Cards:
    """A whole deck whose words for the suits and ranks the player must explain."""
    suits, ranks = family.suits, family.ranks
    if not (order and order.suits):
        words = f"the suits are {', '.join(suits)} and the ranks are {', '.join(ranks)}"
        suit_guess = _guess(suits, suit_meanings(suits), USUAL_SUITS)
        rank_guess = _guess(ranks, rank_meanings(ranks), ACE_LOW)
        raise OrderNeededError(f"The names leave doubt: {words}.", Order(suit_guess, rank_guess))
    pictures = (family.names[suit, rank] for suit in suits for rank in ranks)
    return dict(zip(order.rows, pictures, strict=True))


def _guess(words: list[str], meanings: dict[str, str], letters: str) -> str:
    """A letter for each word: its own if it is known, or else the next that is left over."""
    known = [meanings.get(word, "").replace("10", "T") for word in words]
    sure = [letter for letter in letters if known.count(letter) == 1]
    spare = (letter for letter in letters if letter not in sure)
    return "".join(letter if letter in sure else next(spare) for letter in known)


def _longest_numbered_run(names: list[FileName]) -> dict[int, FileName]:
    """The most names that differ only in a number, by that number."""
    runs: dict[object, dict[int, FileName]] = defaultdict(dict)
    for name in names:
        for at, word in enumerate(name.words):
            if word.isdecimal() and not name.is_back:
                rest = name.folders, name.words[:at], name.words[at + 1 :]
                runs[rest].setdefault(int(word), name)
    return max(runs.values(), key=lambda run: min(len(run), len(CODES)), default={})


def _by_numbers(run: dict[int, FileName], order: Order | None) -> Cards:
    if not (order and order.suits):
        cause = "The pictures are numbered, so their names do not say which card is which."
        raise OrderNeededError(cause, Order(USUAL_SUITS, ACE_LOW), may_go_by_rank=True)
    # Decks count from 0, from 1, or from the likes of 101. One that starts at 2 has lost a card.
    first = 1 if 1 < min(run) < 100 else min(run)
    return {code: run[number] for number, code in enumerate(order.codes, first) if number in run}


def _refuse_if_contradicted(best: Family, families: list[Family]) -> None:
    """Refuse cards that are part of a larger deck, whose four suits are not all known."""
    read = {name.path for name in best.cards().values()}
    for family in families:
        suits = family.suits
        if len(suits) == 4 and not all(suit in suit_meanings(suits) for suit in suits):
            paths = {name.path for (suit, _), name in family.names.items() if suit in suits}
            if read < paths:
                raise InvalidInputError(
                    f"The suits seem to be {', '.join(suits)}, which do not fit a known language, "
                    "and some cards are missing. Name them like AS.png or ace_of_spades.png."
                )
