"""Whether a move or a stake follows a plan, for someone who judges the shoe by eye."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.record import RoundRecord
from blackjack.table.setup import Limits
from blackjack.table.shoe import Counts, full_counts
from blackjack.table.terms import Move
from blackjack.table.view import SeatView, TableView

HALF_DECK = 26


class Bet(NamedTuple):
    """What a player put on each hand, and what the ramp `wanted` there at this `count`."""

    name: str
    stakes: list[int]
    wanted: int
    count_then: int
    is_right: bool


@dataclass(frozen=True)
class PlannedRound(RoundRecord):
    """A round played at a plan. `unseen` is the shoe as it was before the deal."""

    plan: Plan
    unseen: Counts
    bets: list[Bet]


def fair_counts(plan: Plan, unseen: Counts) -> range:
    """The counts reached by taking the cards unseen for the next half deck up, or down."""
    exact, left = plan.count(unseen), sum(unseen)
    if plan.system.by_running_count:
        return range(exact, exact + 1)
    fewer, more = (left - 1) // HALF_DECK * HALF_DECK, (left // HALF_DECK + 1) * HALF_DECK
    guesses = (fewer or left, min(more, plan.rules.shoe_size))
    counts = [exact, *(plan.system.true_count(plan.rules, unseen, guess) for guess in guesses)]
    return range(min(counts), max(counts) + 1)


def follows(plan: Plan, decision: Decision, move: Move) -> bool:
    return any(plan.move_at(decision, c) is move for c in fair_counts(plan, decision.unseen))


def next_shoe(view: TableView) -> Counts:
    """The cards that the next round will be dealt from, as far as anyone can tell."""
    return full_counts(view.rules) if view.shuffle_due else view.unseen


def stake_at(plan: Plan, count: int, limits: Limits) -> int:
    """The ramp's stake, within the limits; 0 to sit out."""
    stake = plan.stake(count)
    return min(max(stake, limits.lowest), limits.highest) if stake else 0


def bets_on(plan: Plan, view: TableView) -> list[Bet]:
    """Each person's stakes for the round that is about to be dealt, checked against the ramp."""
    names = dict.fromkeys(seat.name for seat in view.seats if not seat.is_computer)
    return [_bet(plan, view, [seat for seat in view.seats if seat.name == n]) for n in names]


def _bet(plan: Plan, view: TableView, seats: Sequence[SeatView]) -> Bet:
    name, limits, unseen = seats[0].name, view.limits, next_shoe(view)
    stakes = [seat.stake for seat in seats if seat.stake]
    is_all_in = (seats[0].bankroll or 0) - sum(stakes) < (CHIP * len(stakes) or limits.lowest)
    must_play = not any(seat.stake for seat in view.seats if seat.name != name)

    def fits(wanted: int) -> bool:
        if not wanted and must_play:  # No cards come out unless somebody plays.
            return max(stakes, default=0) <= max(plan.unit or 0, limits.lowest)
        return all(stake == wanted or (stake < wanted and is_all_in) for stake in stakes or [0])

    is_right = any(fits(stake_at(plan, count, limits)) for count in fair_counts(plan, unseen))
    count = plan.count(unseen)
    return Bet(name, stakes, stake_at(plan, count, limits), count, is_right)
