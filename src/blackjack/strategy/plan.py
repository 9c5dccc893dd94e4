"""Card counting, and a plan: the count, the stakes and the moves that a player goes by."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.strategy.chart import CODES, MEANINGS, Cell, Chart, LongerCell, Row
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts, full_counts
from blackjack.table.terms import Move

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


FLAT = "flat"
STAKINGS = {
    FLAT: ("Flat", "Stake the same every round."),
    "martingale": ("Martingale", "Double the stake after a loss; start again after a win."),
    "paroli": ("Paroli", "Double the stake after a win; start again after a loss or three wins."),
    "dalembert": ("D'Alembert", "Add one stake after a loss; take one off after a win."),
}
"""Each betting system's title, and how it goes."""

USUAL_PLAYS = 24
"""How many of its most valuable plays a plan holds, unless asked for more or fewer."""
QUESTIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAY)
"""What a player asks of a hand, in order. If every answer is no, the hand hits."""


@dataclass(frozen=True)
class IndexPlay:
    """In this cell, make the move `above` from a count of `index` up, and `below` under it."""

    cell: Cell
    below: Move
    above: Move
    index: int

    @property
    def question(self) -> Move:
        """The move that this play says yes or no to."""
        return next(move for move in QUESTIONS if move in (self.below, self.above))

    def move_at(self, count: int) -> Move:
        return self.above if count >= self.index else self.below

    def as_dict(self) -> dict[str, str | int]:
        return {
            "row": str(self.cell.row),
            "dealer": RANKS[self.cell.up],
            "below": self.below.value,
            "from": self.above.value,
            "index": self.index,
        }


def chart_at(chart: Chart, plays: Sequence[IndexPlay], count: int) -> Chart:
    """The chart as it stands at this count."""
    by_cell = defaultdict(list)
    for play in plays:
        by_cell[play.cell].append(play)

    def after_plays(cell: Cell, moves: set[Move]) -> set[Move]:
        for play in by_cell[cell]:
            says_yes = play.move_at(count) is play.question
            moves = moves | {play.question} if says_yes else moves - {play.question}
        return moves

    cells = {}
    for cell, code in chart.cells.items():
        moves = set(MEANINGS[code])
        if cell.row.kind == "pair":
            # A pair that is not split is played as its total, index plays and all.
            total = total_of(cell)
            as_total = after_plays(total, set(MEANINGS[chart.code(total)]))
            if Move.SPLIT in moves:
                moves |= as_total - {Move.SURRENDER}
            elif code == chart.code(total):
                moves = as_total
        cells[cell] = _code(after_plays(cell, moves))
    return Chart(cells, chart.exceptions)


def total_of(pair: Cell) -> Cell:
    return Cell(
        Row("soft", 12) if pair.row.key == "A" else Row("hard", 2 * pair.row.number), pair.up
    )


def _code(moves: set[Move]) -> str:
    """The code for a cell that says yes to these moves."""
    first, *others = [*(move for move in QUESTIONS if move in moves), Move.HIT]
    if (first,) in CODES:
        return CODES[first,]
    return next(CODES[first, other] for other in others if (first, other) in CODES)


@dataclass(frozen=True)
class Plan:
    """A chart, and how a count changes the stakes and the moves. It is a strategy."""

    rules: Rules
    chart: Chart
    system: System = HI_LO
    ramp: Ramp = field(default_factory=lambda: {0: 1.0})
    plays: tuple[IndexPlay, ...] = ()
    insure_from: int | None = None
    unit: int | None = None
    """The money that one unit of the ramp stands for, if the plan says."""
    # These describe the trip that it was made for. Plans that differ only here are the same plan.
    others: int = field(default=0, compare=False)
    bankroll: int | None = field(default=None, compare=False)
    staking: str = field(default=FLAT, compare=False)

    def under(self, rules: Rules) -> "Plan":
        """The same chart, plays and stakes at another table."""
        self.system.check(rules)
        return replace(self, rules=rules, insure_from=self.insure_from if rules.insurance else None)

    @property
    def has_plays(self) -> bool:
        return bool(self.plays) or self.insure_from is not None

    @property
    def uses_count(self) -> bool:
        return self.has_plays or not is_flat(self.ramp)

    def count(self, unseen: Counts) -> int:
        return self.system.count(self.rules, unseen)

    def units(self, count: int) -> float:
        reached = (step for step in self.ramp if step <= count)
        return self.ramp[max(reached, default=min(self.ramp))]

    def stake(self, count: int) -> int:
        """The ramp's stake, to the nearest chip; 0 to sit out. With no `unit`, one is a chip."""
        chips = self.units(count) * (self.unit or CHIP) / CHIP
        return max(1, int(chips + 0.5)) * CHIP if chips else 0

    def chart_at(self, count: int) -> Chart:
        return self._with_plays(self.chart, self.plays, count)

    def __call__(self, decision: Decision) -> Move:
        """The plan's move, by the count at the moment of the decision."""
        return self.move_at(decision, self.count(decision.unseen))

    def move_at(self, decision: Decision, count: int) -> Move:
        if Move.INSURE in decision.moves:
            insures = self.insure_from is not None and count >= self.insure_from
            return Move.INSURE if insures else Move.DECLINE
        return self._column_at(decision.up_rank, count)(decision)

    def as_played(self, play: IndexPlay) -> IndexPlay:
        """The play, with the move that the rest of the plan makes where its question gets a no."""
        rises = play.question is play.above
        column = self._column_at(play.cell.up, play.index - 1 if rises else play.index)
        later = QUESTIONS[QUESTIONS.index(play.question) + 1 :]
        other = next((move for move in MEANINGS[column.code(play.cell)] if move in later), Move.HIT)
        return replace(play, below=other) if rises else replace(play, above=other)

    def _column_at(self, up: int, count: int) -> Chart:
        column = {cell: code for cell, code in self.chart.cells.items() if cell.up == up}
        plays = [play for play in self.plays if play.cell.up == up]
        return self._with_plays(Chart(column, self.chart.exceptions), plays, count)

    def _with_plays(self, chart: Chart, plays: Sequence[IndexPlay], count: int) -> Chart:
        """One card short of a Charlie, any safe card wins, so the chart's move stands."""
        totals = [play.cell for play in plays if play.cell.row.kind != "pair"]
        short = [LongerCell(cell, self.rules.charlie - 1) for cell in totals if self.rules.charlie]
        kept = {place: MEANINGS[chart.code_at(place)][0] for place in short}
        return chart_at(Chart(chart.cells, chart.exceptions | kept), plays, count)

    def ramp_as_dict(self) -> dict[str, float]:
        steps = sorted(self.ramp.items())
        return {str(count): units if units % 1 else int(units) for count, units in steps}

    def plays_as_dict(self) -> dict[str, object]:
        return {"insure_from": self.insure_from, "indices": [play.as_dict() for play in self.plays]}

    def __str__(self) -> str:
        ramp = ",".join(f"{step}:{units:g}" for step, units in sorted(self.ramp.items()))
        parts = {
            f"Count {self.system.name}": True,
            "by the running count": self.system.by_running_count,
            "a flat stake" if set(self.ramp.values()) == {1} else f"ramp {ramp}": True,
            "index plays": self.has_plays,
        }
        return ", ".join(part for part, applies in parts.items() if applies)
