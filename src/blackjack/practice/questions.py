"""A question for practice: a hand dealt for one lesson, and its right answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.coach.advice import grade_by, in_a_casino, price, rule_to_remember
from blackjack.odds.hands import ACE, HANDS
from blackjack.odds.indices import with_index_plays
from blackjack.odds.opening import (
    best_chart,
    cell_openings,
    fresh_sweep,
    longer_hand_values,
    met_by_best_play,
)
from blackjack.odds.solver import solve
from blackjack.strategy.chart import COLUMNS, KINDS, ROWS, Cell, LongerCell, Place, Row
from blackjack.strategy.plan import HI_LO, IndexPlay, Plan, System, check_countable
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.seats import INSURANCE_MOVES
from blackjack.table.shoe import RANKS, rank_of
from blackjack.table.terms import Move, Values
from blackjack.wording.strategy import capitalised, insurance_phrase, play_phrase, signed, situation

LONGER, INSURANCE, INDEX = "longer", "insurance", "index"
TITLES = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pair": "Pairs",
    LONGER: "Longer hands",
    INSURANCE: "Insurance",
    INDEX: "Index plays",
}
BY_THE_COUNT = (INSURANCE, INDEX)
_MOST_SWAPS = 2000


def usual_kinds(*, has_plays: bool) -> tuple[str, ...]:
    """What is drilled unless the player chooses: a plan's plays, or else the chart."""
    return BY_THE_COUNT if has_plays else tuple(KINDS)


CELLS = tuple(Cell(row, up) for row in ROWS if row != Row("hard", 20) for up in COLUMNS)
"""The cells that two cards make. A hard 20 is a pair of tens."""


@lru_cache(maxsize=4)
def longer_cells(rules: Rules) -> dict[LongerCell, Values]:
    """Each total and length, from three cards up, that has a decision, and its moves' values."""
    columns = (longer_hand_values(rules, up) for up in COLUMNS)
    return {place: values for column in columns for place, values in column.items()}


Lesson = Place | IndexPlay | str
"""What a question practises: a place in the chart, an index play, or `INSURANCE`."""


def kind_of(lesson: Lesson) -> str:
    if isinstance(lesson, Cell):
        return lesson.row.kind
    if isinstance(lesson, LongerCell):
        return LONGER
    return INDEX if isinstance(lesson, IndexPlay) else INSURANCE


def saved_name(plan: Plan, lesson: Lesson) -> str:
    """The name under which progress with a lesson is kept."""
    count = f"{plan.system.name} {plan.system.kind}"
    if isinstance(lesson, IndexPlay):
        return f"{lesson.question} {lesson.cell} at {count} {lesson.index}"
    return f"{lesson} at {count} {plan.insure_from}" if lesson == INSURANCE else str(lesson)


def plan_to_drill(
    rules: Rules, system: System | None, kinds: Collection[str] = (), plays: int | None = None
) -> Plan:
    """The chart, with a count's plays if one is named. Kinds that need a count get Hi-Lo's."""
    plan = Plan(rules, best_chart(rules), system or HI_LO)
    if system is None and plays is None and set(kinds).isdisjoint(BY_THE_COUNT):
        return plan
    check_countable(rules)
    return with_index_plays(plan, plays)


class Question(NamedTuple):
    """A decision, each move's value, and the plan's move.

    `at_count` names any count kept, and `index_rule` the index that settles the answer, if any.
    """

    lesson: Lesson
    decision: Decision
    values: Values
    right: Move
    at_count: str
    index_rule: str

    def accepts(self, move: Move, *, perfect_play: bool = False) -> bool:
        """An index has one answer. Elsewhere the exact best move is right too."""
        if self.index_rule:
            return move is self.right
        return not grade_by(self.values, move, self.right).faults(move, perfect_play=perfect_play)

    @property
    def rule(self) -> str:
        """The rule to remember."""
        if self.index_rule:
            return f"{capitalised(self.index_rule)}."
        return rule_to_remember(self.decision, self.right)

    def explain(self, move: Move, rule: str = "", *, perfect_play: bool = False) -> str:
        """The right move for this hand; after another, the rule to remember and the cost.

        A `rule` that is given takes the place of the usual one.
        """
        if self.index_rule:
            return f"{self.right} at {self.at_count}. {self.rule}"
        if self.lesson == INSURANCE:
            return rule or "decline insurance, unless you count cards."
        where = situation(self.decision)
        if isinstance(self.lesson, LongerCell):
            where += f", holding {self.lesson.cards} cards"
        if self.accepts(move, perfect_play=perfect_play):
            casino = in_a_casino(self.decision) if move is self.right else ""
            return f"{move} with {where}. {casino}".strip()
        grade = grade_by(self.values, move, self.right)
        right = grade.best if perfect_play else self.right
        loss = max(0, self.values[right] - self.values[move]) or grade.loss
        rule = rule or rule_to_remember(self.decision, right)
        return f"{rule[0].lower()}{rule[1:]} With {where}, to {move} {price(loss, None)}."


def ask(plan: Plan, lesson: Lesson, rng: Random, *, above: bool | None = None) -> Question:
    """A question on this lesson. `above` fixes the side of an index that the count is on."""
    rule = ""
    if isinstance(lesson, Place):
        decision, values = _deal(plan.rules, lesson, rng)
    else:
        index = lesson.index if isinstance(lesson, IndexPlay) else plan.insure_from
        if index is None:
            decision = _hand_for(plan, lesson, rng)
        else:
            rule = play_phrase(lesson) if isinstance(lesson, IndexPlay) else insurance_phrase(index)
            above = rng.random() < 0.5 if above is None else above
            near = index + rng.choice((0, 0, 1) if above else (-1, -1, -2))
            decision = _at_count(plan, _hand_for(plan, lesson, rng), near, rng, above=above)
        values = solve(decision)
    count = f"{plan.system.kind} {signed(plan.count(decision.unseen))}" if plan.has_plays else ""
    return Question(lesson, decision, values, plan(decision), count, rule)


def _deal(rules: Rules, place: Place, rng: Random) -> tuple[Decision, Values]:
    """A hand for this place off a fresh shoe, and what each move is worth."""
    if isinstance(place, LongerCell):
        decision = _decision(rules, _longer_hand(rules, place, rng), place.cell.up, rng)
        return decision, solve(decision)
    hands = cell_openings(rules)[place]
    (hand,) = rng.choices(hands, [hand.chance for hand in hands])
    return _decision(rules, rng.sample(hand.ranks, 2), hand.up, rng), hand.values


def _longer_hand(rules: Rules, place: LongerCell, rng: Random) -> list[int]:
    row, up = place.cell
    chances = met_by_best_play(fresh_sweep(rules, up))
    has_total = (HANDS.total == row.number) & (HANDS.soft == (row.kind == "soft"))
    hands = np.flatnonzero(has_total & (HANDS.size == place.cards))
    (hand,) = rng.choices(hands.tolist(), chances[hands].tolist())
    # Aces come last, so that the first two cards never look like a blackjack passed up.
    return [rank for rank, held in enumerate(HANDS.counts[hand]) for _ in range(held)][::-1]


def _decision(rules: Rules, ranks: Sequence[int], up: int, rng: Random) -> Decision:
    shoe: list[Card] = []
    for _ in range(rules.decks):
        deck = Deck()
        deck.shuffle(rng)
        shoe += deck.cards
    cards = []
    for rank in (*ranks, up):
        cards.append(shoe.pop([rank_of(card) for card in shoe].index(rank)))
    return fresh_decision(rules, cards[:-1], cards[-1])


def _hand_for(plan: Plan, lesson: IndexPlay | str, rng: Random) -> Decision:
    """Any two cards for insurance. For a play, three if two would ignore its index."""
    rules = plan.rules
    if isinstance(lesson, str):
        decision, _ = _deal(rules, rng.choice([cell for cell in CELLS if cell.up == ACE]), rng)
        return replace(decision, moves=INSURANCE_MOVES)
    decision, _ = _deal(rules, lesson.cell, rng)
    under, at = (plan.chart_at(count)(decision) for count in (lesson.index - 1, lesson.index))
    longer = LongerCell(lesson.cell, 3)
    if under is at and longer in longer_cells(rules):
        decision, _ = _deal(rules, longer, rng)
    return decision


def _at_count(plan: Plan, decision: Decision, count: int, rng: Random, *, above: bool) -> Decision:
    """The decision with about half of the shoe gone, and those cards swapped to make the count.

    A small shoe skips some true counts. Then the nearest on the same side of the index is taken.
    """

    def miss(unseen: list[int]) -> int:
        over = plan.count(tuple(unseen)) - count
        return abs(over) * (1 if (over > 0) == above else _MOST_SWAPS)

    shoe = [rank for rank, held in enumerate(decision.unseen) for _ in range(held)]
    rng.shuffle(shoe)
    left = shoe[: round(len(shoe) * rng.uniform(0.4, 0.7))]
    unseen = [left.count(rank) for rank in range(len(RANKS))]
    for _ in range(_MOST_SWAPS):
        if not miss(unseen):
            break
        out, back = rng.sample(range(len(RANKS)), 2)
        swapped = unseen.copy()
        swapped[out] -= 1
        swapped[back] += 1
        is_possible = swapped[out] > 0 and swapped[back] <= decision.unseen[back]
        if is_possible and miss(swapped) <= miss(unseen):
            unseen = swapped
    return replace(decision, unseen=tuple(unseen), cards_left=sum(unseen) - 1)
