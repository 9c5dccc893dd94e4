"""A plan's plays by the count, and hands for them from a shoe that stands near the index."""

from dataclasses import dataclass, replace
from random import Random

from blackjack.coach.drill_hands import deal, deal_insurance, longer_cells
from blackjack.strategy.chart import LongerCell
from blackjack.strategy.counting import System
from blackjack.strategy.index_plays import IndexPlay
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.shoe import RANKS
from blackjack.wording.plan_text import insurance_phrase, play_phrase

_MOST_SWAPS = 2000


@dataclass(frozen=True)
class CountPlay:
    """One index to learn: that of a `play`, or with none, that of insurance."""

    system: System
    index: int
    play: IndexPlay | None = None

    @property
    def phrase(self) -> str:
        return play_phrase(self.play) if self.play else insurance_phrase(self.index)

    def __str__(self) -> str:
        """The name under which its progress is saved."""
        what = f"{self.play.question} {self.play.cell}" if self.play else "insurance"
        return f"{what} at {self.system.name} {self.system.kind} {self.index}"


def count_plays(plan: Plan) -> list[CountPlay]:
    plays = [CountPlay(plan.system, play.index, play) for play in plan.plays]
    if plan.insure_from is None or not plan.rules.insurance:
        return plays
    return [CountPlay(plan.system, plan.insure_from), *plays]


def deal_near_index(plan: Plan, wanted: CountPlay, rng: Random, *, above: bool) -> Decision:
    """A hand for this play, at a count just under its index, or at or just above it."""
    count = wanted.index + rng.choice((0, 0, 1) if above else (-1, -1, -2))
    play = wanted.play
    decision = _hand_for(plan, play, rng) if play else deal_insurance(plan.rules, rng)
    return _at_count(plan, decision, count, rng, above=above)


def _hand_for(plan: Plan, play: IndexPlay, rng: Random) -> Decision:
    """Two cards, or three if two would surrender or double on both sides of the index."""
    decision, _ = deal(plan.rules, play.cell, rng)
    under, at = (plan.chart_at(count)(decision) for count in (play.index - 1, play.index))
    longer = LongerCell(play.cell, 3)
    if under is at and longer in longer_cells(plan.rules):
        decision, _ = deal(plan.rules, longer, rng)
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
