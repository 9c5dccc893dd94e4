"""Index plays: the cells of a chart whose move turns on the count."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from blackjack.strategy.chart import CODES, MEANINGS, Cell, Chart, Row
from blackjack.table.shoe import RANKS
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
