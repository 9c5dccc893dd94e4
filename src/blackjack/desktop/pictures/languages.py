"""What suits, ranks and backs are called. A deck in a language that is not here is asked about."""

import re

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
SUIT_LETTERS = [
    dict(zip(letters, "SHDC", strict=True)) for letters in ("shdc", "pcdt", "pcqf", "ecop", "shrk")
]
COURT_LETTERS = [
    dict(zip(letters, "JQK", strict=True))
    for letters in ("jqk", "vdr", "bdk", "bvh")  # English, French, German, Dutch
]

BACK = re.compile(
    r"back(?!ground)|face ?down|^b( \d fv)?$|"
    r"\b(card)?(cover|reverse|hidden|dos|verso|reverso|dorso|retro|ruckseite|achterkant)\b"
)
