"""The test: which hands it asks, its verdict, and what the errors would cost.

The chart is split into topics, such as the soft hands that double, and every topic is asked about.
Within one, a hand is the likelier to be chosen the more a slip on it is apt to cost. A hand that
had one chance in five of being chosen then stands for five like it, as in any weighted survey.
"""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple

from blackjack.odds.indices import counts_met, insurance_gain, play_gains
from blackjack.odds.opening import cell_openings, cell_values, longer_hand_chances
from blackjack.practice.questions import (
    CELLS,
    INSURANCE,
    Lesson,
    Question,
    ask,
    kind_of,
    longer_cells,
)
from blackjack.strategy.chart import MEANINGS, Cell, row_of
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move, Values
from blackjack.wording.strategy import capitalised

HANDS_IN_A_TEST = 60
MOST_COST = 0.001
"""The most that a ready player's errors may cost, in lowest stakes a round."""
_INDEX_PLAYS = 7
_PLAIN_TO_SEE = 0.3  # A move that is better by more of a stake than this is seldom missed.
_LEAST_WEIGHT = 0.02
_BY_HEART = (
    *("hard 8 hit", "hard 9 hit", "hard 9 double", "hard 12 stay", "hard 13 stay"),
    *("hard 16 hit", "soft 18 hit", "soft 18 stay"),
    *("pair 4 hit", "pair 5 double", "pair 8 split", "pair A split"),
)
"""Rules too rare to be sure of a hand by weight, but dear to have wrong. Each gets just one."""


class ExamHand(NamedTuple):
    """A question, its topic, and the units a round that each move but the right one stands for."""

    question: Question
    topic: str
    costs: Values


class _Candidate(NamedTuple):
    """A lesson, how much of real play it is, and its `weight` in the choosing."""

    lesson: Lesson
    share: float
    weight: float


def exam_hands(plan: Plan, rng: Random) -> list[ExamHand]:
    hands = [*_on_insurance(plan, rng), *_on_index_plays(plan, rng)]
    staked = float(counts_met(plan.rules, plan.system).staked.sum()) if plan.has_plays else 1
    topics = _chart_topics(plan)
    numbers = {topic: 1 for topic in topics if topic in _BY_HEART}
    wide = {topic: topics[topic] for topic in topics if topic not in numbers}
    numbers |= _share_out(HANDS_IN_A_TEST - len(hands) - len(numbers), wide)
    for topic, number in numbers.items():
        for lesson, stands_for in _choose(topics[topic], number, rng):
            hands.append(_by_the_chart(ask(plan, lesson, rng), topic, stands_for * staked))
    rng.shuffle(hands)
    return hands


def second_look(plan: Plan, miss: "Miss", rng: Random) -> ExamHand | None:
    """A hand that tells a habit from a slip: the dearest other cell in the row for that move.

    It adds no cost, since the hand missed already stands for it.
    """
    decision, openings = miss.hand.question.decision, cell_openings(plan.rules)
    costs = {
        cell: sum(hand.chance for hand in openings[cell]) * (max(worth.values()) - worth[miss.move])
        for cell, worth in cell_values(plan.rules).items()
        if cell.row == row_of(decision.hand) and cell.up != decision.up_rank
        if cell in CELLS and miss.move in worth
    }
    if not any(costs.values()):
        return None
    question = ask(plan, max(costs, key=costs.__getitem__), rng)
    return ExamHand(question, miss.hand.topic, dict.fromkeys(question.values, 0))


def _by_the_chart(question: Question, topic: str, staked: float) -> ExamHand:
    values = question.values
    costs = {move: staked * max(0, values[question.right] - values[move]) for move in values}
    return ExamHand(question, topic, costs)


def _on_insurance(plan: Plan, rng: Random) -> Iterator[ExamHand]:
    if plan.rules.insurance and plan.insure_from is None:
        yield _by_the_chart(ask(plan, INSURANCE, rng), INSURANCE, 1 / 13)
    elif plan.rules.insurance:
        gain = insurance_gain(plan.rules, plan.system)
        yield from _on_both_sides(plan, INSURANCE, gain, rng)


def _on_index_plays(plan: Plan, rng: Random) -> Iterator[ExamHand]:
    if not plan.plays:
        return
    gains = {(p.cell, p.question): g for p, g in play_gains(plan.rules, plan.system).items()}
    candidates = []
    for play in plan.plays:
        gain = gains.get((play.cell, play.question), 0)
        candidates.append(_Candidate(play, gain, math.sqrt(gain + 1e-6)))
    for lesson, gain in _choose(candidates, _INDEX_PLAYS, rng):
        yield from _on_both_sides(plan, lesson, gain, rng)


def _on_both_sides(plan: Plan, lesson: Lesson, gain: float, rng: Random) -> Iterator[ExamHand]:
    """Two questions, one on each side of an index. Whoever ignores the count misses one."""
    for above in (False, True):
        question = ask(plan, lesson, rng, above=above)
        yield ExamHand(question, kind_of(lesson), dict.fromkeys(question.values, gain))


def _chart_topics(plan: Plan) -> dict[str, list[_Candidate]]:
    rules, chart = plan.rules, plan.chart
    topics = defaultdict(list)
    openings, values = cell_openings(rules), cell_values(rules)
    for cell in CELLS:
        chance = sum(hand.chance * hand.live for hand in openings[cell])
        topics[_topic(cell, MEANINGS[chart.code(cell)][0])].append(
            _candidate(cell, chance, values[cell])
        )
    chances = longer_hand_chances(rules)
    for place, worth in sorted(longer_cells(rules).items()):
        if place in chances:
            topic = f"longer {place.cell.row.kind}"
            topics[topic].append(_candidate(place, chances[place], worth))
    return topics


def _topic(cell: Cell, move: Move) -> str:
    kind = cell.row.kind
    if (rule := f"{cell.row} {move}") in _BY_HEART:
        return rule
    if move is Move.SURRENDER:
        return move
    stands_apart = kind == "hard" or (kind, move) in (("soft", Move.DOUBLE), ("pair", Move.SPLIT))
    return f"{kind} {move}" if stands_apart else f"other {kind}"


def _candidate(lesson: Lesson, chance: float, values: Values) -> _Candidate:
    best, second, *_ = sorted(values.values(), reverse=True)
    gap = best - second
    at_risk = gap / (1 + (gap / _PLAIN_TO_SEE) ** 3)
    return _Candidate(lesson, chance, chance * (_LEAST_WEIGHT + at_risk))


def _share_out(hands: int, topics: dict[str, list[_Candidate]]) -> dict[str, int]:
    """As many hands for each topic, and those left over to the weightiest."""
    weights = {topic: sum(each.weight for each in topics[topic]) for topic in topics}
    numbers = {topic: min(hands // len(topics), len(topics[topic])) for topic in topics}
    while sum(numbers.values()) < hands:
        numbers[max(numbers, key=lambda topic: weights[topic] / numbers[topic] ** 2)] += 1
    return numbers


def _choose(candidates: list[_Candidate], number: int, rng: Random) -> list[tuple[Lesson, float]]:
    """So many lessons, at even steps through the weights, and the share that each stands for."""
    if len(candidates) <= number:
        return [(each.lesson, each.share) for each in candidates]
    step = sum(each.weight for each in candidates) / number
    heaviest = max(candidates, key=lambda each: each.weight)
    if heaviest.weight > step:  # It is sure to be asked, and so stands for itself alone.
        others = [each for each in candidates if each is not heaviest]
        return [(heaviest.lesson, heaviest.share), *_choose(others, number - 1, rng)]
    ends, start = list(accumulate(each.weight for each in candidates)), rng.random()
    chosen = (candidates[bisect(ends, (start + n) * step)] for n in range(number))
    return [(each.lesson, each.share * step / each.weight) for each in chosen]


class Miss(NamedTuple):
    """A hand, the wrong move that was made with it, and the rule that gives the right one."""

    hand: ExamHand
    move: Move
    rule: str

    @property
    def cost(self) -> float:
        return self.hand.costs[self.move]


@dataclass(frozen=True)
class ExamReport:
    """The verdict on a finished test, which follows from the hands `missed`, dearest first."""

    player: str
    plan: Plan
    asked: int
    missed: list[Miss]

    @property
    def loss(self) -> float:
        """The estimate of what errors like these cost, in units a round."""
        return sum(miss.cost for miss in self.missed)

    @property
    def has_gap(self) -> bool:
        """Whether some topic was missed twice, which is more than a slip."""
        return len({miss.hand.topic for miss in self.missed}) < len(self.missed)

    @property
    def is_ready(self) -> bool:
        return not self.has_gap and self.loss <= MOST_COST

    @property
    def kinds(self) -> list[str]:
        """The kinds of hand to drill, dearest first. Only a counter has insurance to drill."""
        costs: dict[str, float] = defaultdict(float)
        for miss in self.missed:
            costs[kind_of(miss.hand.question.lesson)] += miss.cost
        if self.plan.insure_from is None:
            costs.pop(INSURANCE, None)
        return sorted(costs, key=lambda kind: -costs[kind])

    @property
    def verdict(self) -> str:
        return "Ready" if self.is_ready else "Not ready yet"

    @property
    def score(self) -> str:
        return f"{self.asked - len(self.missed)} of {self.asked} right"

    @property
    def misses(self) -> list[str]:
        """A line for each hand missed."""
        return [capitalised(hand.question.explain(move, rule)) for hand, move, rule in self.missed]
