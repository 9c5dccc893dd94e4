"""What one picture's file name says about it."""

import re
from typing import NamedTuple

_SUITS = {"heart": "H", "diamond": "D", "club": "C", "spade": "S"}
_SUITS |= {f"{word}s": suit for word, suit in _SUITS.items()}
_SUITS |= {suit.lower(): suit for suit in "HDCS"}
_PIPS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {word: str(pips) for pips, word in enumerate(_PIPS, 2)}
_RANKS |= {"ace": "A", "one": "A", "deuce": "2", "jack": "J", "knave": "J", "queen": "Q"}
_RANKS |= {"king": "K", "t": "10"} | {rank.lower(): rank for rank in "AJQK"}
_FILLER = ("playing", "cards", "card", "of", "the", "image", "img")
_SYMBOLS = str.maketrans({"♥": " hearts ", "♦": " diamonds ", "♣": " clubs ", "♠": " spades "})

_WORD = "|".join(sorted([*_SUITS, *_RANKS, *_FILLER], key=len, reverse=True))
_BACK = re.compile(r"back(?!ground)|^b\dfv$|^b$|^(card_?)?(cover|reverse|face_?down|hidden)")


class FileName(NamedTuple):
    """`rank` is a card value, or a bare number whose meaning depends on the whole folder."""

    path: str
    folder: str
    suit: str | None
    rank: str | int | None
    other_words: frozenset[str]
    is_second_design: bool
    is_back: bool


def read_name(path: str) -> FileName:
    *folders, file = path.replace("\\", "/").split("/")
    stem = file.rpartition(".")[0]
    suit = None
    ranks: list[str | int] = []
    other = set()
    for word in _words(stem):
        if word in _SUITS and suit is None:
            suit = _SUITS[word]
        elif (word.isascii() and word.isdigit()) or word in _RANKS:
            ranks.append(_RANKS.get(word) or int(word))
        elif word not in _FILLER:
            other.add(word)
    # In `01_king_of_spades` the word is the rank; in `10_of_spades2` the first number is.
    ranks.sort(key=lambda rank: isinstance(rank, int))
    return FileName(
        path=path,
        # A folder for one suit belongs to the deck above it.
        folder="/".join(part for part in folders if part.lower() not in _SUITS),
        suit=suit or _SUITS.get("".join(folders[-1:]).lower()),
        rank=ranks[0] if ranks else None,
        other_words=frozenset(other),
        is_second_design=len(ranks) > 1 or "@" in stem,
        is_back=bool(_BACK.search(stem.lower())),
    )


def _words(stem: str) -> list[str]:
    """`cardClubs10`, `aceofspades` and `TC`, each taken apart into its words."""
    text = re.sub(r"@\dx$", "", stem).translate(_SYMBOLS)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    words = []
    for run in re.findall(r"[0-9]{1,6}|[^\W\d_]+", text):
        parts = re.findall(_WORD, run)
        plural = run.endswith("s") and len(run) > 2 and run[:-1] in _RANKS
        single = all(sum(part in kind for part in parts) <= 1 for kind in (_SUITS, _RANKS))
        words += parts if "".join(parts) == run and single and not plural else [run]
    return words
