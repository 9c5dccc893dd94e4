"""The text under which the save keeps a set of rules."""

from functools import cache
from typing import Any

import msgspec

from blackjack.table.rules import Rules

_DEFAULTS = Rules().as_dict()


@cache
def rules_key(rules: Rules) -> str:
    """What differs from `Rules()`, as JSON, so that a rule added later changes no key."""
    differences = {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in rules.as_dict().items()
        if value != _DEFAULTS[name]
    }
    return msgspec.json.encode(differences, order="sorted").decode()


@cache
def rules_from_key(key: str | bytes) -> Rules:
    """The rules that a key of any format stands for. A damaged key raises `ValueError`."""
    values = msgspec.json.decode(key, type=dict[str, Any])
    if unknown := values.keys() - _DEFAULTS.keys():
        raise ValueError(f"There is no rule called {min(unknown)}.")
    rules = Rules(**values)
    return rules.replace(penetration=float(rules.penetration))
