"""Which picture is which card, judged from all the names in a folder together.

Names that give all 52 cards are believed. Failing that, pictures that look like a whole deck
need their order from the player. Part of a deck is used only if nothing contradicts it.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from blackjack.cards.deck import Deck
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


# A word means the same in every folder. These have no accents, since names lose theirs.
_SUIT_NAMES = {
    "S": "spade pique pik pica picche espada schoppen",
    "H": "heart coeur herz corazon corazones cuori copa harten",
    "D": "diamond carreau carreaux karo diamante quadri ouro ruiten",
    "C": "club trefle kreuz trebol treboles fiori paus klaveren",
}
_RANK_NAMES = {
    "A": "ace one as ass asso aas",
    "J": "jack knave valet bube jota fante valete boer",
    "Q": "queen dame reine dama reina donna regina vrouw",
    "K": "king roi konig koenig rey re rei heer",
    "2": "two deuce",
}
_PIPS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten")

SUIT_WORDS = {
    word + plural: suit
    for suit, words in _SUIT_NAMES.items()
    for word in words.split()
    for plural in ("", "s")
}
RANK_WORDS = {word: rank for rank, words in _RANK_NAMES.items() for word in words.split()}
RANK_WORDS |= {word: str(pips) for pips, word in enumerate(_PIPS, 3)}
FILLER = ("playing", "cards", "card", "of", "the", "image", "img")

# A letter's meaning depends on the others: c is clubs beside s and h, and hearts beside p and t.
# The suits are English, Spanish, Italian, Portuguese and Dutch.
_SUIT_LETTERS = [
    dict(zip(letters, "SHDC", strict=True)) for letters in ("shdc", "pcdt", "pcqf", "ecop", "shrk")
]
_COURT_LETTERS = [
    dict(zip(letters, "JQK", strict=True))
    for letters in ("jqk", "vdr", "bdk", "bvh")  # English, French, German, Dutch
]
_OTHER_RANKS = {str(pips): str(pips) for pips in range(2, 11)}
_OTHER_RANKS |= {
    "a": "A",
    "t": "10",
    "0": "10",
    "1": "A",
    "11": "J",
    "12": "Q",
    "13": "K",
    "14": "A",
}

BACK = re.compile(
    r"back(?!ground)|face ?down|^b( \d fv)?$|"
    r"\b(card)?(cover|reverse|hidden|dos|verso|reverso|dorso|retro|ruckseite|achterkant)\b"
)
_NO_CARD = re.compile(r"joker|jolly|comodin|blank|empty|^(jk|[rb] ?j|j \d|\d j)$")


def suit_meanings(words: Iterable[str]) -> dict[str, str]:
    """What each known word means in a deck that has `words` for its suits."""
    return SUIT_WORDS | _language(_SUIT_LETTERS, set(words))


def rank_meanings(words: Iterable[str]) -> dict[str, str]:
    """What each known word means in a deck that has `words` for its ranks."""
    return RANK_WORDS | _OTHER_RANKS | _language(_COURT_LETTERS, set(words))


def _language(languages: list[dict[str, str]], words: set[str]) -> dict[str, str]:
    """The first language whose letters are all among the words, or else English."""
    return next((letters for letters in languages if letters.keys() <= words), languages[0])


_SUIT_SYMBOLS = {"♠♤": " spades ", "♥♡": " hearts ", "♦♢": " diamonds ", "♣♧": " clubs "}
_SYMBOLS = {ord(symbol): word for symbols, word in _SUIT_SYMBOLS.items() for symbol in symbols}
_SIZE = re.compile(r"@\dx|\d{2,4}x\d{2,4}", re.IGNORECASE)
# Eight characters at the end, or a long hexadecimal number anywhere.
_HASH = re.compile(r"(?<=[._-])[\w-]{8}$|(?<![^\W_])[0-9a-fA-F]{6,}(-[0-9a-fA-F]{4,})*(?![^\W_])")
# Best first. Qt draws only part of SVG, and the formats not listed are often icons.
_FORMATS = ("png", "jpg", "jpeg", "webp", "gif", "svg")
_KNOWN = [word for word in (*SUIT_WORDS, *RANK_WORDS) if len(word) > 2] + list(FILLER)
_WORD_OR_LETTER = re.compile("|".join([*sorted(_KNOWN, key=len, reverse=True), "."]))


class FileName(NamedTuple):
    """A picture's file, with its folders and the words of its name in plain lower case."""

    path: str
    size: int
    folders: tuple[str, ...]
    words: tuple[str, ...]

    @property
    def is_back(self) -> bool:
        in_folder = self.folders[-1:] in (("back",), ("backs",))
        return in_folder or bool(BACK.search(" ".join(self.words)))

    @property
    def format_place(self) -> int:
        suffix = self.path.rpartition(".")[2].lower()
        return _FORMATS.index(suffix) if suffix in _FORMATS else len(_FORMATS)


def read_names(sizes: Mapping[str, int]) -> list[FileName]:
    """The names without their sizes and hashes, the likeliest picture of each card first.

    `as` may be a French ace or the ace of spades, so such a name is listed both ways.
    """
    stems = {path: re.split(r"[/\\]", path)[-1].rpartition(".")[0] for path in sizes}
    are_hashed = _are_hashed(list(stems.values()))
    names = []
    for path, stem in stems.items():
        folders = tuple(map(_folder, re.split(r"[/\\]", path)[:-1]))
        words = _words(_HASH.sub(" ", stem) if are_hashed else stem)
        unglued = tuple(part for word in words for part in _unglued(word))
        names += [FileName(path, sizes[path], folders, each) for each in (words, unglued)]
    return sorted(dict.fromkeys(names), key=_preference)


def _are_hashed(stems: list[str]) -> bool:
    """Whether nearly every name has a random part. Words would often start or end alike."""
    hashes = [found[0] for stem in stems if (found := _HASH.search(stem))]
    starts, ends = {each[:3] for each in hashes}, {each[-3:] for each in hashes}
    return min(len(starts), len(ends)) > max(4, 0.8 * len(stems))


def _unglued(word: str) -> list[str]:
    """`aceofspades`, `kclubs` and `qh` in their parts."""
    parts = _WORD_OR_LETTER.findall(word)
    is_plural = len(word) > 3 and word.removesuffix("s") in RANK_WORDS
    is_glued = word.isalpha() and sum(len(part) == 1 for part in parts) <= 2
    return [part for part in parts if part not in FILLER] if is_glued and not is_plural else [word]


def _folder(name: str) -> str:
    """The suit that a folder is named for, as in `1_Spades`, or else its whole name."""
    return next((word for word in _words(name) if word in SUIT_WORDS), _plain(name).lower().strip())


def _plain(text: str) -> str:
    """Text with its suit symbols spelled out and its accents dropped."""
    text = text.translate(_SYMBOLS).replace("œ", "oe")
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _words(stem: str) -> tuple[str, ...]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _SIZE.sub(" ", _plain(stem))).lower()
    runs = re.findall(r"\d{1,9}|[^\W\d_]+", text)
    return tuple(str(int(run)) if run.isdecimal() else run for run in runs if run not in FILLER)


def _preference(name: FileName) -> tuple[object, ...]:
    is_second_design = sum(map(str.isdecimal, name.words)) > 1 or "@" in name.path
    return name.format_place, is_second_design, len(name.path), name.path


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


def spare_pictures(sizes: Mapping[str, int], matching: Matching) -> set[str]:
    """Those that are no card's, and are not named for a suit, or as a joker or a blank."""
    return (
        {*sizes}
        - {*matching.cards.values()}
        - {
            name.path
            for name in read_names(sizes)
            if _NO_CARD.search(" ".join(name.words)) or SUIT_WORDS.keys() & name.words
        }
    )


def _faces(names: list[FileName], order: Order | None) -> Cards:
    families = find_families(names)
    readable = sorted(filter(Family.cards, families), key=_family_preference)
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


def _family_preference(family: Family) -> tuple[int, ...]:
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
