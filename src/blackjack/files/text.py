"""Reads the small text files that people write, however their editor saved them."""

import math
import unicodedata
from pathlib import Path

from blackjack.errors import InvalidInputError

LARGEST_FILE = 1_000_000

# The encodings tried for a file without zero bytes, and for one with them.
_NARROW = ["utf_8", "utf_16", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_PLAIN = str.maketrans("“”\u2018\u2019–−", "\"\"''--", "\ufeff\u200b\x1a")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InvalidInputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise InvalidInputError(f"{path} is over the limit of 1 MB.")
    return data


def read_text(path: Path) -> str:
    """The file's text, made `plain`."""
    text = _decode(read_bytes(path))
    if text is None or "\0" in text:
        raise InvalidInputError(f"{path} is not a text file. Save it as plain text.")
    return plain(text)


def plain(text: str) -> str:
    """The text with `\\n` line ends and plain quotes, dashes and spaces."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines())


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise InvalidInputError(f"Cannot write {path}: {error.strerror}.") from error


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # Slow to load, and most runs read no file.

    # Left to guess freely, it takes a short file for Chinese, or a chart for noise.
    encodings = _WIDE if 0 in data else _NARROW
    readings = from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The shortest wins, since bytes that pair up as UTF-8 hardly ever do so by chance.
    return min(map(str, readings), key=len, default=None)
