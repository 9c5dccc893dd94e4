"""The TOML in which people write rules and plans."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from blackjack.errors import InvalidInputError
from blackjack.files.text import read_text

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
        return understand(tomllib.loads(text), text)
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


def toml_lines(values: Mapping[str, object]) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items())
