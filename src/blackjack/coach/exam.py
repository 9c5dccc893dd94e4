"""The test: its answers, its verdict, and what the errors would cost."""

from collections import Counter
from random import Random
from typing import NamedTuple

from blackjack.coach.drill_question import Question, kind_of
from blackjack.coach.exam_hands import ExamHand, exam_hands
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move

MOST_COST = 0.001
"""The most that a ready player's errors may cost, in lowest stakes a round."""


class Miss(NamedTuple):
    hand: ExamHand
    move: Move

    @property
    def cost(self) -> float:
        return self.hand.costs[self.move]


class Exam:
    """`misses` are kept dearest first."""

    def __init__(self, plan: Plan, rng: Random) -> None:
        self.plan = plan
        self.hands = exam_hands(plan, rng)
        self.answered = 0
        self.misses: list[Miss] = []

    @property
    def is_over(self) -> bool:
        return self.answered == len(self.hands)

    def next_question(self) -> Question:
        return self.hands[self.answered].question

    def answer(self, move: Move) -> bool:
        """Note the answer to the next question, and return whether it was right."""
        hand = self.hands[self.answered]
        self.answered += 1
        is_right = hand.question.accepts(move)
        if not is_right:
            self.misses = sorted([*self.misses, Miss(hand, move)], key=lambda miss: -miss.cost)
        return is_right

    @property
    def cost(self) -> float:
        """The estimate of what errors like these cost, in units a round."""
        return sum(miss.cost for miss in self.misses)

    @property
    def has_gap(self) -> bool:
        """Whether some topic was missed twice, which is more than a slip."""
        return any(n > 1 for n in Counter(miss.hand.topic for miss in self.misses).values())

    @property
    def is_ready(self) -> bool:
        return self.is_over and not self.has_gap and self.cost <= MOST_COST

    @property
    def to_drill(self) -> list[str]:
        """The kinds of hand that were missed, dearest first."""
        costs: dict[str, float] = {}
        for miss in self.misses:
            kind = kind_of(miss.hand.question.lesson)
            costs[kind] = costs.get(kind, 0) + miss.cost
        return sorted(costs, key=lambda kind: -costs[kind])
