"""The texts under which the save keeps a set of rules, and a plan."""

from functools import cache, lru_cache
from typing import Any

import msgspec

from blackjack.strategy.plan import Plan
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


def plan_key(plan: Plan) -> str:
    from blackjack.files.plan_file import plan_values

    return msgspec.json.encode(plan_values(plan)).decode()


@lru_cache(maxsize=16)
def plan_from_key(key: str | bytes) -> Plan:
    """The plan that a key stands for. A damaged key raises `ValueError`."""
    from blackjack.files.plan_file import plan_of

    return plan_of(msgspec.json.decode(key, type=dict[str, Any]))
