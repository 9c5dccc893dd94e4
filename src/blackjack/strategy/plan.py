"""How the simulated player counts, bets and departs from the chart."""

import re
from dataclasses import dataclass, field

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.strategy.chart import MEANINGS, Cell, Chart, Row
from blackjack.strategy.counting import HI_LO, SYSTEMS
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move

LARGEST_TAG = 10
FARTHEST_RAMP_COUNT = 60
MOST_UNITS = 1_000_000

# The Hi-Lo plays as commonly published: by hand and up card, the true count that they need.
INSURE_FROM = 3
STAY_FROM = {
    (16, "10"): 0,
    (15, "10"): 4,
    (16, "9"): 5,
    (13, "2"): -1,
    (13, "3"): -2,
    (12, "2"): 3,
    (12, "3"): 2,
    (12, "4"): 0,
    (12, "5"): -2,
    (12, "6"): -1,
}
DOUBLE_FROM = {(10, "10"): 4, (11, "A"): 1, (10, "A"): 4, (9, "2"): 1, (9, "7"): 3}
SPLIT_TENS_FROM = {"5": 5, "6": 4}
INDEX_COUNTS = range(-3, 6)
"""No play changes below the first of these, or above the last."""


@dataclass(frozen=True)
class Plan:
    """A count, the units staked from each true count up, and whether index plays are made."""

    tags: tuple[float, ...] = HI_LO
    ramp: dict[int, float] = field(default_factory=lambda: {0: 1.0})
    indices: bool = False

    def __post_init__(self) -> None:
        if self.indices and self.tags != HI_LO:
            raise InvalidInputError("--indices holds the Hi-Lo plays, so it needs --count hi-lo.")

    @property
    def imbalance(self) -> float:
        """What a whole deck counts."""
        return 4 * sum(self.tags) + 12 * self.tags[-1]

    def __str__(self) -> str:
        own = " ".join(f"{tag:g}" for tag in self.tags)
        count = next((name for name, tags in SYSTEMS.items() if tags == self.tags), own)
        ramp = ",".join(f"{step}:{units:g}" for step, units in sorted(self.ramp.items()))
        stakes = "a flat stake" if set(self.ramp.values()) == {1} else f"ramp {ramp}"
        return f"Count {count}, {stakes}" + (", index plays" if self.indices else "")

    def units(self, count: int) -> float:
        return self.ramp[max((step for step in self.ramp if step <= count), default=min(self.ramp))]

    def charts(self, chart: Chart) -> list[Chart]:
        """With indices, a chart for each of the `INDEX_COUNTS`."""
        return [_at_count(chart, count) for count in INDEX_COUNTS] if self.indices else [chart]


def parse_tags(text: str) -> tuple[float, ...]:
    """A system's name, or ten tags from the ace to the ten."""
    name = _plain(text)
    for system, tags in SYSTEMS.items():
        if name in (_plain(system), _plain(system).replace("ii", "2")):
            return tags
    if name[:1].isalpha():
        raise InvalidInputError(f"No count is {quoted(text)}. {suggestion(text, SYSTEMS)}")
    words = text.replace(",", " ").replace("−", "-").split()
    if len(words) == len(RANKS) and all(re.fullmatch(r"[-+]?\d*\.?\d", word) for word in words):
        own = tuple(map(float, words))
        if all(abs(tag) <= LARGEST_TAG and tag % 0.5 == 0 for tag in own):
            return own
    raise InvalidInputError(
        f"Give ten tags, ace to ten, each a whole number or a half within ±{LARGEST_TAG}."
    )


def parse_ramp(text: str) -> dict[int, float]:
    ramp: dict[int, float] = {}
    for step in re.sub(r"\s*:\s*", ":", text).replace(",", " ").replace("−", "-").split():
        match = re.fullmatch(r"([-+]?\d{1,6}):(\d*\.?\d+)", step)
        if not match or abs(int(match[1])) > FARTHEST_RAMP_COUNT or float(match[2]) > MOST_UNITS:
            raise InvalidInputError(
                f"{quoted(step)} is not COUNT:UNITS, with a count within ±{FARTHEST_RAMP_COUNT} "
                f"and 0 to {MOST_UNITS:,} units. Write a ramp like 1:1,2:4,3:8."
            )
        if ramp.setdefault(int(match[1]), float(match[2])) != float(match[2]):
            raise InvalidInputError(f"The ramp gives the count {match[1]} two stakes.")
    if not any(ramp.values()):
        raise InvalidInputError("The ramp never stakes anything. Write one like 1:1,2:4,3:8.")
    return ramp


def _plain(name: str) -> str:
    return re.sub(r"[-_ ]", "", name.lower())


def _at_count(chart: Chart, count: int) -> Chart:
    cells = dict(chart.cells)
    for (total, up), needed in STAY_FROM.items():
        letter = "S" if count >= needed else "H"
        for cell in _cells_with_total(chart, total, up):
            cells[cell] = f"R{letter.lower()}" if cells[cell][0] == "R" else letter
    for (total, up), needed in DOUBLE_FROM.items():
        if count >= needed:
            cells |= dict.fromkeys(_cells_with_total(chart, total, up), "Dh")
    for up, needed in SPLIT_TENS_FROM.items():
        if count >= needed:
            cells[Cell(Row("pair", 10), RANKS.index(up))] = "P"
    return Chart(cells, chart.exceptions)


def _cells_with_total(chart: Chart, total: int, up: str) -> list[Cell]:
    """The hard total's cell, and that of a pair which is played as that total."""
    rows = [Row("hard", total)] if total % 2 else [Row("hard", total), Row("pair", total // 2)]
    cells = (Cell(row, RANKS.index(up)) for row in rows)
    return [cell for cell in cells if Move.SPLIT not in MEANINGS[chart.code(cell)]]
