"""File names, taken apart into words and numbers."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from blackjack.desktop.pictures.languages import BACK, FILLER, RANK_WORDS, SUIT_WORDS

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
