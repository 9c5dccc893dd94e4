"""The text under which the save keeps a plan. Only a save that has one loads NumPy."""

from functools import lru_cache
from typing import Any

import msgspec

from blackjack.strategy.plan import Plan


def plan_key(plan: Plan) -> str:
    from blackjack.files.plan_file import plan_values

    return msgspec.json.encode(plan_values(plan)).decode()


@lru_cache(maxsize=16)
def plan_from_key(key: str | bytes) -> Plan:
    """The plan that a key stands for. A damaged key raises `ValueError`."""
    from blackjack.files.plan_file import plan_of

    return plan_of(msgspec.json.decode(key, type=dict[str, Any]))
