"""The test: which hands it asks, its verdict, and what the errors would cost.

The chart is split into topics, such as the soft hands that double, and every topic is asked about.
Within one, a hand is the likelier to be chosen the more a slip on it is apt to cost. A hand that
had one chance in five of being chosen then stands for five like it, as in any weighted survey.
"""

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

from blackjack.names import listed
from blackjack.odds.chart_value import longer_hand_chances
from blackjack.odds.indices import counts_met, insurance_gain, play_gains
from blackjack.odds.opening import cell_openings, cell_values
from blackjack.practice.questions import (
    CELLS,
    TITLES,
    Lesson,
    Question,
    ask,
    count_plays,
    kind_of,
    longer_cells,
)
from blackjack.strategy.chart import MEANINGS, Cell
from blackjack.strategy.plan import Plan
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.setup import DEFAULT_STAKE
from blackjack.table.terms import Move, Values
from blackjack.wording.charts import capitalised

HANDS_IN_A_TEST = 60
_INDEX_PLAYS = 7
_PLAIN_TO_SEE = 0.3  # A move that is better by more of a stake than this is seldom missed.
_LEAST_WEIGHT = 0.02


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
    for topic, number in _share_out(HANDS_IN_A_TEST - len(hands), topics).items():
        for lesson, stands_for in _choose(topics[topic], number, rng):
            hands.append(_by_the_chart(ask(plan, lesson, rng), topic, stands_for * staked))
    rng.shuffle(hands)
    return hands


def _by_the_chart(question: Question, topic: str, staked: float) -> ExamHand:
    values = question.values
    costs = {move: staked * max(0, values[question.right] - values[move]) for move in values}
    return ExamHand(question, topic, costs)


def _on_insurance(plan: Plan, rng: Random) -> Iterator[ExamHand]:
    if plan.rules.insurance and plan.insure_from is None:
        yield _by_the_chart(ask(plan, None, rng), "insurance", 1 / 13)
    elif plan.rules.insurance:
        gain = insurance_gain(plan.rules, plan.system)
        yield from _on_both_sides(plan, count_plays(plan)[0], gain, rng)


def _on_index_plays(plan: Plan, rng: Random) -> Iterator[ExamHand]:
    if not plan.plays:
        return
    gains = {(p.cell, p.question): g for p, g in play_gains(plan.rules, plan.system).items()}
    candidates = []
    for each in count_plays(plan):
        if each.play:
            gain = gains.get((each.play.cell, each.play.question), 0)
            candidates.append(_Candidate(each, gain, math.sqrt(gain + 1e-6)))
    for lesson, gain in _choose(candidates, _INDEX_PLAYS, rng):
        yield from _on_both_sides(plan, lesson, gain, rng)


def _on_both_sides(plan: Plan, lesson: Lesson, gain: float, rng: Random) -> Iterator[ExamHand]:
    """Someone who ignores the count misses one of the two, and so loses all that the play gains."""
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


class ExamReport(NamedTuple):
    """`kinds` are those to drill, and `misses` has a line for each, dearest first."""

    player: str
    plan: Plan
    is_ready: bool
    verdict: str
    score: str
    cost: str
    advice: str
    small_print: str
    kinds: list[str]
    misses: list[str]


def report_on(exam: Exam, player: str, rounds_an_hour: int) -> ExamReport:
    plan, asked = exam.plan, len(exam.hands)
    stake = plan.unit or DEFAULT_STAKE
    hourly = exam.cost * stake * rounds_an_hour / CHIP
    ramp = ", raised by the count up to 12 times," if plan.has_plays else ""
    return ExamReport(
        player,
        plan,
        exam.is_ready,
        "Ready" if exam.is_ready else "Not ready yet",
        f"{asked - len(exam.misses)} of {asked} right",
        _cost(hourly) if exam.misses else "The test found no error to put a price on.",
        _advice(exam),
        f"The cost is a rough estimate from a sample of {asked} hands: it may be out by "
        "a factor of two, and can overlook a rare hand. "
        f"It assumes a stake of {chips_phrase(stake)}{ramp} and {rounds_an_hour} "
        "rounds an hour, as when alone with the dealer. "
        + (
            "Keeping the count and staking by it are not tested."
            if plan.has_plays
            else "It comes on top of any house edge."
        ),
        exam.to_drill,
        [capitalised(miss.hand.question.explain(miss.move)) for miss in exam.misses],
    )


def _cost(chips: float) -> str:
    """To one significant figure, since sixty hands can tell no more."""
    rounded = float(f"{chips:.1g}")
    amount = f"very roughly {rounded:,.0f} chips" if rounded > 1 else "about a chip or less"
    return f"Errors like these would cost {amount} an hour."


def _advice(exam: Exam) -> str:
    kinds = listed([TITLES[kind].lower() for kind in exam.to_drill])
    if exam.is_ready:
        return f"That is little enough. To polish: {kinds}." if kinds else ""
    reason = "You missed the same sort of hand more than once. " if exam.has_gap else ""
    return f"{reason}Drill next: {kinds}."
