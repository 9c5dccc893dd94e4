"""Which hand to practise next, and whether the answer was right."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.coach.grading import grade_by
from blackjack.coach.totals import Errors, Grade, by_standard
from blackjack.odds.best_chart import best_chart, cell_openings
from blackjack.strategy.chart import COLUMNS, Cell, Row
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.shoe import rank_of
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
    """A decision to make, the chart cell that it practises, and what each move is worth."""

    cell: Cell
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

    def next_question(self) -> Question:
        rng, cells = self._rng, [cell for cell in self._hands if cell != self._last]
        (cell,) = rng.choices(cells, [self._weight(cell) for cell in cells])
        (hand,) = rng.choices(self._hands[cell], [hand.chance for hand in self._hands[cell]])
        self._last = cell
        deck = Deck()
        deck.shuffle(rng)
        cards: list[Card] = []
        for rank in (*rng.sample(hand.ranks, 2), hand.up):
            cards.append(next(c for c in deck if rank_of(c) == rank and c not in cards))
        return Question(cell, fresh_decision(self._rules, cards[:2], cards[2]), hand.values)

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

    def _at_the_table(self, cell: Cell) -> Errors:
        return self._errors.get(str(cell), Errors())

    def _cost(self, cell: Cell) -> float:
        return by_standard(self._at_the_table(cell), perfect_play=self._perfect_play).mistake_cost

    def _weight(self, cell: Cell) -> float:
        streak, misses, _ = self.learning[cell]
        if streak >= STREAK_TO_MASTER:
            return _MASTERED
        cost = self._cost(cell)
        trouble = _DEAREST_AT_THE_TABLE * cost / self._dearest if cost else 0
        if misses:
            trouble += _MISSED
        return trouble / (1 + streak) + (_OBVIOUS if self._is_obvious(cell) else 1)

    def _is_obvious(self, cell: Cell) -> bool:
        """Whether every cell around this one holds the same move."""
        (kind, number), column = cell.row, COLUMNS.index(cell.up)
        around = [Cell(Row(kind, number + step), cell.up) for step in (-1, 1)]
        around += [Cell(cell.row, up) for up in COLUMNS[max(0, column - 1) : column + 2]]
        cells = self._chart.cells
        return all(cells.get(other, cells[cell]) == cells[cell] for other in around)
