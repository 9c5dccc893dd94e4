"""File names, taken apart into words and numbers."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from blackjack.desktop.pictures.languages import BACK, FILLER, RANK_WORDS, SUIT_WORDS

_SYMBOLS = str.maketrans(
    dict.fromkeys("♠♤", " spades ")
    | dict.fromkeys("♥♡", " hearts ")
    | dict.fromkeys("♦♢", " diamonds ")
    | dict.fromkeys("♣♧", " clubs ")
    | {"œ": "oe"}
)
_SIZE = r"@\dx|\d{2,4}x\d{2,4}"
_HASH = r"(?<![^\W_])(?!000)[0-9a-f]{6,}(-[0-9a-f]{4,})*(?![^\W_])"
_NOISE = re.compile(f"{_SIZE}|{_HASH}", re.IGNORECASE)
_STAMP = re.compile(r"[._-][\w-]{8}$")
_KNOWN = [word for word in (*SUIT_WORDS, *RANK_WORDS) if len(word) > 2] + list(FILLER)
_WORD_OR_LETTER = re.compile("|".join([*sorted(_KNOWN, key=len, reverse=True), "."]))


class FileName(NamedTuple):
    """A picture's path, with its folders and the words of its name in plain lower case."""

    path: str
    folders: tuple[str, ...]
    words: tuple[str, ...]

    @property
    def is_back(self) -> bool:
        in_folder = self.folders[-1:] in (("back",), ("backs",))
        return in_folder or bool(BACK.search(" ".join(self.words)))


def read_names(paths: Iterable[str]) -> list[FileName]:
    """The names without their sizes and hashes, the likeliest picture of each card first."""
    stems = {path: re.split(r"[/\\]", path)[-1].rpartition(".")[0] for path in paths}
    stamped = _are_stamped(list(stems.values()))
    names = [
        FileName(
            path,
            tuple(_plain(folder).lower().strip() for folder in re.split(r"[/\\]", path)[:-1]),
            _words(_STAMP.sub("", stem) if stamped else stem),
        )
        for path, stem in stems.items()
    ]
    return sorted(names, key=_preference)


def unglued(name: FileName, most_letters: int) -> FileName:
    """`aceofspades` and `kclubs` in their parts, and `as` too if two may be single letters."""
    words: list[str] = []
    for run in name.words:
        parts = _WORD_OR_LETTER.findall(run)
        is_plural = len(run) > 3 and run.removesuffix("s") in RANK_WORDS
        is_glued = run.isalpha() and sum(len(part) == 1 for part in parts) <= most_letters
        words += parts if is_glued and not is_plural else [run]
    return name._replace(words=tuple(word for word in words if word not in FILLER))


def _are_stamped(stems: list[str]) -> bool:
    """Whether the names end in eight random characters, as web tools leave them."""
    stamps = [found[0] for stem in stems if (found := _STAMP.search(stem))]
    starts, ends = {stamp[:4] for stamp in stamps}, {stamp[-3:] for stamp in stamps}
    return min(len(starts), len(ends)) > max(12, 0.8 * len(stems))


def _plain(text: str) -> str:
    """Text with its suit symbols spelled out and its accents dropped."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.translate(_SYMBOLS)))


def _words(stem: str) -> tuple[str, ...]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _NOISE.sub(" ", _plain(stem))).lower()
    runs = re.findall(r"\d{1,9}|[^\W\d_]+", text)
    return tuple(str(int(run)) if run.isdecimal() else run for run in runs)


def _preference(name: FileName) -> tuple[object, ...]:
    # Qt draws only part of SVG, so a raster copy of the same card is the safer choice.
    is_svg = name.path.lower().endswith(".svg")
    numbers = sum(word.isdecimal() for word in name.words)
    is_second_design = numbers > 1 or "@" in name.path
    return is_svg, is_second_design, len(name.path), name.path
