"""Pictures' file names: the words in them, and the families that are named alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from blackjack.desktop.pictures.order import ACE_HIGH, ACE_LOW, Order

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
