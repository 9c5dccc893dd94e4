"""Card counting: the systems, and the count that a watchful player would have."""

from typing import NamedTuple

from blackjack.table.rules import Rules
from blackjack.table.shoe import Counts, full_counts

SYSTEMS: dict[str, tuple[int, ...]] = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-ii": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-ii": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}
"""The tag of each rank, from the ace to the ten."""
HI_LO = SYSTEMS["hi-lo"]


class Count(NamedTuple):
    running: int
    true: int


def hi_lo_count(rules: Rules, unseen: Counts) -> Count:
    ranks = zip(HI_LO, full_counts(rules), unseen, strict=True)
    running = sum(tag * (full - left) for tag, full, left in ranks)
    return Count(running, running * 52 // max(1, sum(unseen)))
