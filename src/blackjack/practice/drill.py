"""Which hand to practise next, and whether the answer was right."""

from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import NamedTuple

from blackjack.coach.totals import Errors, by_standard
from blackjack.errors import InvalidInputError
from blackjack.names import listed
from blackjack.practice.questions import (
    CELLS,
    LONGER,
    TITLES,
    Lesson,
    Question,
    ask,
    count_plays,
    kind_of,
    longer_cells,
)
from blackjack.strategy.chart import COLUMNS, MEANINGS, Cell, LongerCell, Row
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move

STREAK_TO_MASTER = 3
# How often a hand comes up, beside a new one, which has 1.
_MISSED, _DEAREST_AT_THE_TABLE, _OBVIOUS, _MASTERED = 40, 60, 0.2, 0.05
_CLOSE_CALL = 0.1  # Of a stake, between hitting and staying.


class Learning(NamedTuple):
    """How a hand has gone in drills, and how many mistakes at the table were `known` by then."""

    streak: int = 0
    misses: int = 0
    known: int = 0


class Drill:
    """Picks hands by a player's `errors` at the table and `learning` so far, both by name."""

    def __init__(
        self,
        plan: Plan,
        kinds: Collection[str],
        errors: Mapping[str, Errors],
        learning: Mapping[str, Learning],
        rng: Random,
        *,
        perfect_play: bool = False,
    ) -> None:
        self._plan = plan
        self._errors = errors
        self._perfect_play = perfect_play
        self._rng = rng
        self._last: Lesson = None
        self.learning = {
            each: learning.get(str(each), Learning()) for each in _lessons(plan, kinds, learning)
        }
        if not self.learning:
            wanted = listed([TITLES[kind].lower() for kind in kinds], "or")
            raise InvalidInputError(f"There is nothing to drill: this table has no {wanted}.")
        self._dearest = max(map(self._cost, self.learning))
        for lesson, so_far in self.learning.items():
            if self._at_the_table(lesson).mistakes > so_far.known:
                self.learning[lesson] = so_far._replace(streak=0)

    @property
    def mastered(self) -> int:
        return sum(each.streak >= STREAK_TO_MASTER for each in self.learning.values())

    def next_lesson(self) -> Lesson:
        lessons = [each for each in self.learning if each != self._last] or [self._last]
        (self._last,) = self._rng.choices(lessons, [self._weight(each) for each in lessons])
        return self._last

    def next_question(self) -> Question:
        return ask(self._plan, self.next_lesson(), self._rng)

    def answer(self, question: Question, move: Move) -> bool:
        """Note the answer, and return whether it was right."""
        lesson = question.lesson
        streak, misses, _ = self.learning[lesson]
        known = self._at_the_table(lesson).mistakes
        is_right = question.accepts(move, perfect_play=self._perfect_play)
        self.learning[lesson] = (
            Learning(streak + 1, misses, known) if is_right else Learning(0, misses + 1, known)
        )
        return is_right

    def _at_the_table(self, lesson: Lesson) -> Errors:
        return self._errors.get(str(lesson), Errors())

    def _cost(self, lesson: Lesson) -> float:
        return by_standard(self._at_the_table(lesson), perfect_play=self._perfect_play).mistake_cost

    def _weight(self, lesson: Lesson) -> float:
        streak, misses, _ = self.learning[lesson]
        if streak >= STREAK_TO_MASTER:
            return _MASTERED
        cost = self._cost(lesson)
        trouble = _DEAREST_AT_THE_TABLE * cost / self._dearest if cost else 0
        if misses:
            trouble += _MISSED
        return trouble / (1 + streak) + (_OBVIOUS if self._is_obvious(lesson) else 1)

    def _is_obvious(self, cell: Lesson) -> bool:
        """Whether every cell around this one holds the same move."""
        if not isinstance(cell, Cell):
            return False
        (kind, number), column = cell.row, COLUMNS.index(cell.up)
        around = [Cell(Row(kind, number + step), cell.up) for step in (-1, 1)]
        around += [Cell(cell.row, up) for up in COLUMNS[max(0, column - 1) : column + 2]]
        cells = self._plan.chart.cells
        return all(cells.get(other, cells[cell]) == cells[cell] for other in around)


def _lessons(plan: Plan, kinds: Collection[str], met: Collection[str]) -> Iterator[Lesson]:
    """What there is to learn of these kinds. A longer hand `met` in a test is among them."""
    yield from (cell for cell in CELLS if cell.row.kind in kinds)
    yield from (place for place in plan.chart.exceptions if place.cell.row.kind in kinds)
    yield from (play for play in count_plays(plan) if kind_of(play) in kinds)
    if LONGER in kinds:
        places = longer_cells(plan.rules)
        yield from (place for place in places if _is_tricky(plan, place) or str(place) in met)


def _is_tricky(plan: Plan, place: LongerCell) -> bool:
    """Whether two cards of this total would be played otherwise, or the choice is close."""
    values = longer_cells(plan.rules)[place]
    is_close = abs(values[Move.HIT] - values[Move.STAY]) < _CLOSE_CALL
    loses_a_move = len(MEANINGS[plan.chart.code(place.cell)]) > 1
    return place in plan.chart.exceptions or (place.cards == 3 and (is_close or loses_a_move))
