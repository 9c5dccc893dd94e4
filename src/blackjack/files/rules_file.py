"""Rules as people write them: a preset's name, `KEY=VALUE`, or a TOML file."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.files.text import read_text, write_text
from blackjack.table.rule import CutRule
from blackjack.table.rules import PRESETS, RULES, Rules

_SWITCHES = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def find_rules(name_or_file: str) -> Rules:
    if preset := PRESETS.get(name_or_file.strip().lower()):
        return preset
    if not os.path.exists(name_or_file):
        raise InvalidInputError(
            f"No preset or file is called {name_or_file!r}. {suggestion(name_or_file, PRESETS)}"
        )
    return read_rules(Path(name_or_file))


def with_changes(rules: Rules, changes: Iterable[str]) -> Rules:
    """Apply `KEY=VALUE` changes all at once, so that their order cannot be a contradiction."""
    pairs = []
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise InvalidInputError(f"Write a rule as KEY=VALUE, like decks=2: {quoted(change)}.")
        pairs.append((key, value))
    return _changed(rules, pairs)


def read_rules(path: Path) -> Rules:
    import tomllib  # Slow to load, and a preset has no need of it.

    # Every key and value is lower case, and TOML would refuse `True`.
    text = read_text(path).lower()
    try:
        values = tomllib.loads(text)
        preset = str(values.pop("preset", "casino")).strip()
        if preset not in PRESETS:
            raise InvalidInputError(f"No preset is {quoted(preset)}. {suggestion(preset, PRESETS)}")
        return _changed(PRESETS[preset], values.items())
    except InvalidInputError as error:
        raise InvalidInputError(f"{path}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(
            f'{path} is not valid TOML: {error}. Write lines like decks = 2 or double_on = "any".'
        ) from error


def write_rules(rules: Rules, path: Path) -> None:
    write_text(path, "".join(f"{k} = {json.dumps(v)}\n" for k, v in rules.as_dict().items()))


def _changed(rules: Rules, pairs: Iterable[tuple[str, object]]) -> Rules:
    values = {}
    for written, value in pairs:
        key = written.strip().lower().replace("-", "_")
        values[key] = _typed(key, value) if key in RULES and isinstance(value, str) else value
    return rules.replace(**values)


def _typed(key: str, written: str) -> Any:
    """The text as its key's type. What will not convert is left for `Rules` to refuse."""
    text = written.strip().strip("\"'").lower()
    rule = RULES[key]
    if isinstance(rule.default, bool):
        return _SWITCHES.get(text, text)
    with suppress(ValueError):
        return float(text) if isinstance(rule, CutRule) else type(rule.default)(text)
    return text
