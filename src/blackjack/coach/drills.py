"""Which hand to practise next, and whether the answer was right."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from blackjack.coach.drill_hands import deal_longer, deal_opening
from blackjack.coach.grading import grade_by
from blackjack.coach.totals import Errors, Grade, by_standard
from blackjack.odds.best_chart import best_chart, cell_openings
from blackjack.strategy.chart import COLUMNS, Cell, LongerCell, Place, Row
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move, Values

STREAK_TO_MASTER = 3
# How often a hand comes up, beside a new one, which has 1.
_MISSED, _DEAREST_AT_THE_TABLE, _OBVIOUS, _MASTERED = 40, 60, 0.2, 0.05


class Learning(NamedTuple):
    """How a hand has gone in drills, and how many mistakes at the table were `known` by then."""

    streak: int = 0
    misses: int = 0
    known: int = 0


class Question(NamedTuple):
    """A decision to make, the cell or exception that it practises, and each move's value."""

    cell: Place
    decision: Decision
    values: Values


class Drill:
    """Picks hands by a player's `errors` at the table and `learning` so far, both by cell name."""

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
        self._rules = rules
        self._chart = best_chart(rules)
        self._errors = errors
        self._perfect_play = perfect_play
        self._rng = rng
        self._last: Place | None = None
        self._hands = {
            cell: hands
            for cell, hands in cell_openings(rules).items()
            if cell.row.kind in kinds and cell.row != Row("hard", 20)  # That is a pair of tens.
        }
        exceptions = [place for place in self._chart.exceptions if place.cell.row.kind in kinds]
        places: list[Place] = [*self._hands, *exceptions]
        self._dearest = max(map(self._cost, places))
        self.learning = {cell: learning.get(str(cell), Learning()) for cell in places}
        for cell, so_far in self.learning.items():
            if self._at_the_table(cell).mistakes > so_far.known:
                self.learning[cell] = so_far._replace(streak=0)

    @property
    def mastered(self) -> int:
        return sum(each.streak >= STREAK_TO_MASTER for each in self.learning.values())

    def next_question(self) -> Question:
        rng, cells = self._rng, [cell for cell in self.learning if cell != self._last]
        (cell,) = rng.choices(cells, [self._weight(cell) for cell in cells])
        self._last = cell
        if isinstance(cell, LongerCell):
            return Question(cell, *deal_longer(self._rules, cell, rng))
        return Question(cell, *deal_opening(self._rules, self._hands[cell], rng))

    def answer(self, question: Question, move: Move) -> Grade:
        cell = question.cell
        grade = grade_by(question.values, move, self._chart(question.decision))
        streak, misses, _ = self.learning[cell]
        known = self._at_the_table(cell).mistakes
        if grade.faults(move, perfect_play=self._perfect_play):
            self.learning[cell] = Learning(0, misses + 1, known)
        else:
            self.learning[cell] = Learning(streak + 1, misses, known)
        return grade

    def _at_the_table(self, cell: Place) -> Errors:
        return self._errors.get(str(cell), Errors())

    def _cost(self, cell: Place) -> float:
        return by_standard(self._at_the_table(cell), perfect_play=self._perfect_play).mistake_cost

    def _weight(self, cell: Place) -> float:
        streak, misses, _ = self.learning[cell]
        if streak >= STREAK_TO_MASTER:
            return _MASTERED
        cost = self._cost(cell)
        trouble = _DEAREST_AT_THE_TABLE * cost / self._dearest if cost else 0
        if misses:
            trouble += _MISSED
        return trouble / (1 + streak) + (_OBVIOUS if self._is_obvious(cell) else 1)

    def _is_obvious(self, cell: Place) -> bool:
        """Whether every cell around this one holds the same move."""
        if isinstance(cell, LongerCell):
            return False
        (kind, number), column = cell.row, COLUMNS.index(cell.up)
        around = [Cell(Row(kind, number + step), cell.up) for step in (-1, 1)]
        around += [Cell(cell.row, up) for up in COLUMNS[max(0, column - 1) : column + 2]]
        cells = self._chart.cells
        return all(cells.get(other, cells[cell]) == cells[cell] for other in around)
