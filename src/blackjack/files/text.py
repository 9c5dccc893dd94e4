"""Reads and writes the small text files that people keep, however their editor saved them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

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


Value = TypeVar("Value")

_LONGEST_FILE = 50_000
_MOST_DOTS = 100


def read_toml(path: Path, understand: Callable[[dict[str, Any], str], Value]) -> Value:
    """What `understand` makes of the file's keys and text. Any refusal names the file."""
    import tomllib  # Slow to load, and a preset has no need of it.

    # Every key and value is lower case, and TOML would refuse `True`.
    text = read_text(path).lower()
    _check_size(path, text)
    try:
        # A ramp's counts are often written with a plus, which TOML takes only in quotes.
        return understand(tomllib.loads(re.sub(r"\B\+\d+(?= *=)", r'"\g<0>"', text)), text)
    except InvalidInputError as error:
        raise InvalidInputError(f"{path}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(
            f'{path} is not valid TOML: {error}. Write lines like decks = 2 or double_on = "any".'
        ) from error


def _check_size(path: Path, text: str) -> None:
    if len(text) > _LONGEST_FILE:
        raise InvalidInputError(f"{path} is over the limit of {_LONGEST_FILE:,} characters.")
    # A key such as a.b.c costs `tomllib` the square of its parts, in time and memory.
    for number, line in enumerate(text.splitlines(), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise InvalidInputError(
                f"{path}: line {number} is over the limit of {_MOST_DOTS} dots."
            )


@contextmanager
def on_line(text: str, key: str, nth: int = 0) -> Iterator[None]:
    """Make a refusal name the first line, or the `nth`, that sets this key or heads its part."""
    try:
        yield
    except InvalidInputError as error:
        name = rf"[\"']?{re.escape(key)}[\"']?"
        setting = rf"(?m)^(?:[^#\n]*?[\s{{,.])?{name}(\.\w+)?\s*=|^ *\[+{name}\]"
        lines = [text.count("\n", 0, found.end()) + 1 for found in re.finditer(setting, text)]
        raise InvalidInputError(f"line {lines[nth]}: {error}" if lines[nth:] else error) from error


def from_part(text: str, name: str) -> str:
    """The text with the lines before `[name]` left blank, so that no key is found in them."""
    head = re.search(rf"(?m)^\[{name}\]", text)
    start = head.start() if head else 0
    return "\n" * text.count("\n", 0, start) + text[start:]
