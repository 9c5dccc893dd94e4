"""Which hand to practise next, and whether the answer was right."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from blackjack.coach.grading import Grade, grade_by
from blackjack.coach.totals import Errors, by_standard
from blackjack.odds.best_chart import best_chart, cell_openings
from blackjack.odds.opening import Opening
from blackjack.strategy.chart import COLUMNS, Cell, Row
from blackjack.table.rules import Rules
from blackjack.table.terms import Move

STREAK_TO_MASTER = 3
# How often a hand comes up, beside a new one, which has 1.
_MISSED, _DEAREST_AT_THE_TABLE, _OBVIOUS, _MASTERED = 40, 60, 0.2, 0.05


class Learning(NamedTuple):
    """`known` is how many mistakes at the table there were when the hand was last drilled."""

    streak: int = 0
    misses: int = 0
    known: int = 0


class Drill:
    """`errors` and `learning` are by the names of chart cells."""

    def __init__(
        self,
        rules: Rules,
        kinds: Collection[str],
        errors: Mapping[str, Errors],
        learning: Mapping[str, Learning],
        rng: Random,
        *,
        perfect_play: bool = False,
    ) -> None:
        self._chart = best_chart(rules)
        self._errors = errors
        self._perfect_play = perfect_play
        self._rng = rng
        self._last: Cell | None = None
        self._hands = {
            cell: hands
            for cell, hands in cell_openings(rules).items()
            if cell.row.kind in kinds and cell.row != Row("hard", 20)  # That is a pair of tens.
        }
        self._dearest = max(map(self._cost, self._hands))
        self.learning = {cell: learning.get(str(cell), Learning()) for cell in self._hands}
        for cell, so_far in self.learning.items():
            if self._at_the_table(cell).mistakes > so_far.known:
                self.learning[cell] = so_far._replace(streak=0)

    @property
    def mastered(self) -> int:
        return sum(each.streak >= STREAK_TO_MASTER for each in self.learning.values())

    def next_hand(self) -> tuple[Cell, Opening]:
        cells = [cell for cell in self._hands if cell != self._last]
        (cell,) = self._rng.choices(cells, [self._weight(cell) for cell in cells])
        (hand,) = self._rng.choices(self._hands[cell], [hand.chance for hand in self._hands[cell]])
        self._last = cell
        return cell, hand

    def answer(self, cell: Cell, hand: Opening, move: Move) -> Grade:
        _, by_chart = self._chart.look_up(hand.hand, hand.up, hand.values)
        grade = grade_by(hand.values, move, cell, by_chart)
        missed = grade.is_mistake(perfect_play=self._perfect_play)
        streak, misses, _ = self.learning[cell]
        known = self._at_the_table(cell).mistakes
        self.learning[cell] = Learning(0 if missed else streak + 1, misses + missed, known)
        return grade

    def _at_the_table(self, cell: Cell) -> Errors:
        return self._errors.get(str(cell), Errors())

    def _cost(self, cell: Cell) -> float:
        return by_standard(self._at_the_table(cell), perfect_play=self._perfect_play).mistake_cost

    def _weight(self, cell: Cell) -> float:
        streak, misses, _ = self.learning[cell]
        if streak >= STREAK_TO_MASTER:
            return _MASTERED
        cost = self._cost(cell)
        trouble = _MISSED * bool(misses) + (cost and _DEAREST_AT_THE_TABLE * cost / self._dearest)
        return trouble / (1 + streak) + (_OBVIOUS if self._is_obvious(cell) else 1)

    def _is_obvious(self, cell: Cell) -> bool:
        """Whether every cell around this one holds the same move."""
        (kind, number), column = cell.row, COLUMNS.index(cell.up)
        around = [Cell(Row(kind, number + step), cell.up) for step in (-1, 1)]
        around += [Cell(cell.row, up) for up in COLUMNS[max(0, column - 1) : column + 2]]
        cells = self._chart.cells
        return all(cells.get(other, cells[cell]) == cells[cell] for other in around)
