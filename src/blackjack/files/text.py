"""Reads the small text files that people write, however their editor saved them."""

import codecs
import unicodedata
from pathlib import Path

from blackjack.errors import InvalidInputError

LARGEST_FILE = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = str.maketrans("“”\u2018\u2019–−", "\"\"''--", "\ufeff\u200b\x1a")


def read_text(path: Path) -> str:
    """The file's text, with `\\n` line ends and plain quotes, dashes and spaces."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InvalidInputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise InvalidInputError(f"{path} is over the limit of 1 MB.")
    text = _decode(data)
    if "\0" in text:
        raise InvalidInputError(f"{path} is not a text file. Save it as plain text.")
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines())


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise InvalidInputError(f"Cannot write {path}: {error.strerror}.") from error


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if 0 in data[:2]:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
