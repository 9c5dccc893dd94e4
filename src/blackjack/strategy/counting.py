"""Card counting: the systems, the count that a watchful player has, and the stakes that follow."""

import math
import re
from dataclasses import dataclass

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts, full_counts

Tags = tuple[float, ...]
"""What each rank adds to the count, from the ace to the ten."""

SYSTEMS: dict[str, Tags] = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-i": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-ii": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-ii": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
}
LARGEST_TAG = 10
FARTHEST_STEP = 60
"""No step of a ramp, and no index, lies further from 0."""


@dataclass(frozen=True)
class System:
    """A way to count: its tags, and whether play goes by the running count or the true one."""

    tags: Tags = SYSTEMS["hi-lo"]
    by_running_count: bool = False

    @property
    def name(self) -> str:
        """The system's name, or else its tags. `parse_tags` reads either."""
        own = " ".join(f"{tag:g}" for tag in self.tags)
        return next((name for name, tags in SYSTEMS.items() if tags == self.tags), own)

    @property
    def kind(self) -> str:
        return "running count" if self.by_running_count else "true count"

    @property
    def imbalance(self) -> float:
        """What a whole deck counts."""
        return 4 * sum(self.tags) + 12 * self.tags[-1]

    def start(self, rules: Rules) -> float:
        """The running count of a fresh shoe."""
        return self.imbalance * (1 - rules.decks) if self.by_running_count else 0

    def running_count(self, rules: Rules, unseen: Counts) -> float:
        ranks = zip(self.tags, full_counts(rules), unseen, strict=True)
        return self.start(rules) + sum(tag * (full - left) for tag, full, left in ranks)

    def true_count(self, rules: Rules, unseen: Counts, guess: int = 0) -> int:
        """The running count for each deck unseen, rounded down, less an unbalanced one's drift.

        A `guess` at how many cards are unseen takes the place of the real number.
        """
        gained, left = self.running_count(rules, unseen) - self.start(rules), guess or sum(unseen)
        return int((52 * gained - self.imbalance * (rules.shoe_size - left)) // max(1, left))

    def count(self, rules: Rules, unseen: Counts) -> int:
        """The count that stakes and index plays go by."""
        if self.by_running_count:
            return math.floor(self.running_count(rules, unseen))
        return self.true_count(rules, unseen)

    def check(self, rules: Rules) -> None:
        """Refuse a system that nothing can be planned by at this table."""
        if len(set(self.tags)) == 1:
            raise InvalidInputError("Every rank has the same tag, so this count says nothing.")
        if abs(self.start(rules)) > FARTHEST_STEP:
            raise InvalidInputError(
                f"This running count would start at {self.start(rules):+g}, which is beyond "
                f"±{FARTHEST_STEP}. Go by the true count."
            )


HI_LO = System()


def check_countable(rules: Rules) -> None:
    if rules.penetration == 0:
        raise InvalidInputError(
            "This shoe is shuffled before every round, so a count gains nothing."
        )


def parse_tags(text: str) -> Tags:
    """A system's name, or ten tags from the ace to the ten."""
    name = _plain(text)
    for system, tags in SYSTEMS.items():
        if name in (_plain(system), _plain(system.replace("-ii", "2").replace("-i", "1"))):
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


def parse_count(text: str) -> float:
    typed = text.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?([0-9]{1,4}(\.[05])?|\.5)", typed):
        raise InvalidInputError(f"Give a count such as 3, -2 or 1.5, not {quoted(text)}.")
    return float(typed)


def _plain(name: str) -> str:
    return re.sub(r"[-_ ]", "", name.lower())


Ramp = dict[int, float]
"""The units staked from each count up. Lower counts stake as the lowest entry does."""

MOST_UNITS = 1_000_000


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
