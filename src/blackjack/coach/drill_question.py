"""One hand of a drill or a test, and its right answer."""

from random import Random
from typing import NamedTuple

from blackjack.coach import drill_kinds
from blackjack.coach.count_plays import CountPlay, deal_near_index
from blackjack.coach.drill_hands import deal, deal_insurance
from blackjack.coach.grading import grade_by, price
from blackjack.odds.solver import solve
from blackjack.strategy.chart import LongerCell, Place
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.terms import Move, Values
from blackjack.wording.chart_text import capitalised, situation
from blackjack.wording.plan_text import signed

Lesson = Place | CountPlay | None
"""What a question practises: a place in the chart, an index, or (None) declining insurance."""


class Question(NamedTuple):
    """A decision, each move's value, and the plan's move. `at_count` names any count kept."""

    lesson: Lesson
    decision: Decision
    values: Values
    right: Move
    at_count: str

    def accepts(self, move: Move, *, perfect_play: bool = False) -> bool:
        """An index has one answer. Elsewhere the exact best move is right too."""
        if isinstance(self.lesson, CountPlay):
            return move is self.right
        return not grade_by(self.values, move, self.right).faults(move, perfect_play=perfect_play)

    def explain(self, move: Move, *, perfect_play: bool = False) -> str:
        """The right move for this hand, and what the move made costs if it was another."""
        if isinstance(self.lesson, CountPlay):
            return f"{self.right} at {self.at_count}. {capitalised(self.lesson.phrase)}."
        if self.lesson is None:
            return "decline insurance, unless you count cards."
        where = situation(self.decision)
        if isinstance(self.lesson, LongerCell):
            where += f", holding {self.lesson.cards} cards"
        if self.accepts(move, perfect_play=perfect_play):
            return f"{move} with {where}."
        grade = grade_by(self.values, move, self.right)
        right = grade.best if perfect_play else self.right
        loss = max(0, self.values[right] - self.values[move]) or grade.loss
        return f"{right} with {where}; to {move} costs {price(loss, None)}."


def ask(plan: Plan, lesson: Lesson, rng: Random, *, above: bool | None = None) -> Question:
    """A question on this lesson. `above` fixes the side of an index that the count is on."""
    if isinstance(lesson, CountPlay):
        above = rng.random() < 0.5 if above is None else above
        decision = deal_near_index(plan, lesson, rng, above=above)
        values = solve(decision)
    elif lesson is None:
        decision = deal_insurance(plan.rules, rng)
        values = solve(decision)
    else:
        decision, values = deal(plan.rules, lesson, rng)
    count = f"{plan.system.kind} {signed(plan.count(decision.unseen))}" if plan.has_plays else ""
    return Question(lesson, decision, values, plan(decision), count)


def kind_of(lesson: Lesson) -> str:
    if isinstance(lesson, CountPlay) and lesson.play:
        return drill_kinds.INDEX
    if isinstance(lesson, CountPlay) or lesson is None:
        return drill_kinds.INSURANCE
    return drill_kinds.LONGER if isinstance(lesson, LongerCell) else lesson.row.kind
