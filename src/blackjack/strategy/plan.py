"""A plan: all that a player goes by at one table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from blackjack.strategy.chart import CODES, MEANINGS, Cell, Chart, Row
from blackjack.strategy.counting import HI_LO, Ramp, System, is_flat
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts
from blackjack.table.terms import Move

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
        return chart_at(self.chart, self.plays, count)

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
        return chart_at(Chart(column, self.chart.exceptions), plays, count)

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
