"""What suits, ranks and backs are called. A deck in a language that is not here is asked about."""

import re
from collections.abc import Iterable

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
