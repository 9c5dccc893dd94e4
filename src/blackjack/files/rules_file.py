"""Rules as people write them: a preset's name, `KEY=VALUE`, or a TOML file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.files.text import on_line, read_toml, write_text
from blackjack.table.rules import PRESETS, RULES, CutRule, PayRule, Rules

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
    return read_toml(path, rules_of)


def write_rules(rules: Rules, path: Path) -> None:
    import tomlkit  # Slow to load, and few runs write a file.

    write_text(path, tomlkit.dumps(rules.as_dict()))


def rules_of(values: dict[str, Any], text: str) -> Rules:
    """The rules that a file's keys give: a `preset`, by default casino, and changes to it."""
    preset = str(values.get("preset", "casino")).strip()
    try:
        if preset not in PRESETS:
            raise InvalidInputError(f"No preset is {quoted(preset)}. {suggestion(preset, PRESETS)}")
        return _changed(PRESETS[preset], [pair for pair in values.items() if pair[0] != "preset"])
    except InvalidInputError as error:
        named = [key for key in values if key in str(error)]
        with on_line(text, min(named, key=str(error).find, default="preset")):
            raise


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
    if isinstance(rule, PayRule):
        return text.replace(" ", "")
    if isinstance(rule.default, bool):
        return _SWITCHES.get(text, text)
    with suppress(ValueError):
        return float(text) if isinstance(rule, CutRule) else type(rule.default)(text)
    return text
