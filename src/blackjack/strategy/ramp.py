"""A ramp: how many units to stake at each count."""

import re

from blackjack.errors import InvalidInputError, quoted
from blackjack.strategy.counting import FARTHEST_STEP

Ramp = dict[int, float]
"""The units staked from each count up. Lower counts stake as the lowest entry does."""

MOST_UNITS = 1_000_000


def units_at(ramp: Ramp, count: int) -> float:
    return ramp[max((step for step in ramp if step <= count), default=min(ramp))]


def is_flat(ramp: Ramp) -> bool:
    return len(set(ramp.values())) == 1


def parse_ramp(text: str) -> Ramp:
    ramp: Ramp = {}
    for step in re.sub(r"\s*:\s*", ":", text).replace(",", " ").replace("−", "-").split():
        count, units = parse_step(step)
        if ramp.setdefault(count, units) != units:
            raise InvalidInputError(f"The ramp gives the count {count} two stakes.")
    if not any(ramp.values()):
        raise InvalidInputError("The ramp never stakes anything. Write one like 1:1,2:4,3:8.")
    return ramp


def parse_step(step: str) -> tuple[int, float]:
    match = re.fullmatch(r"([-+]?\d{1,6}):(\d*\.?\d+)", step)
    if not match or abs(int(match[1])) > FARTHEST_STEP or float(match[2]) > MOST_UNITS:
        raise InvalidInputError(
            f"{quoted(step)} is not COUNT:UNITS, with a count within ±{FARTHEST_STEP} "
            f"and 0 to {MOST_UNITS:,} units. Write a ramp like 1:1,2:4,3:8."
        )
    return int(match[1]), float(match[2])
