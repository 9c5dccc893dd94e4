"""How the dealer's hand ends, and so what staying is worth.

A run of cards is as likely in one order as in another. So each set of cards that ends the
dealer's hand is listed once, with its number of legal orders, and its chance from counts s that
add up to N is: orders × ∏ falling(s[r], cards[r]) / falling(N, size).

The cards `remaining` are given for many hands at once, as entries [pool, hand, rank], and answers
are entries [pool, hand]. A split needs several pools; any other decision has one.
"""

from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.odds.hands import ACE, HANDS, ONE, TEN, Floats, Ints, Mask
from blackjack.table.money import CHIP
from blackjack.table.rules import DEALER_STANDS_ON, Rules
from blackjack.table.settlement import tie_outcome, winnings
from blackjack.table.terms import Outcome

PIPS = np.arange(1, 11)


@dataclass(frozen=True)
class Position:
    """The dealer's up card and the cards that a hand is drawn from.

    The fields after `pool` matter only where the deck may run out before the round ends.
    """

    rules: Rules
    up: int
    pool: Ints
    """The unseen cards, together with those of the hand being valued."""
    out_of_reach: int | None = None
    """How many unseen cards can never be drawn; None if the deck cannot run out."""
    void: float = 0
    """What a void round pays."""
    void_on_blackjack: float = 0
    contested: bool = False
    """Whether the dealer draws for another hand, so that even a bust may be voided."""
    refilled: tuple[Floats, Floats] | None = None
    """Where an empty shoe is refilled: each hand's value from then, staying and at best."""

    @property
    def blackjack_rank(self) -> int | None:
        """The hole card that would give the dealer a blackjack."""
        return {ACE: TEN, TEN: ACE}.get(self.up) if self.rules.has_blackjacks else None

    @property
    def peeked(self) -> bool:
        return self.rules.dealer_peeks and self.blackjack_rank is not None


def might_run_out(unseen: Ints, cards_left: int, up: int, pips: int) -> bool:
    """Whether the dealer, and hands with room for `pips` more, could use every card left."""
    smallest = np.repeat(PIPS, unseen)[: max(0, cards_left)]
    return bool(smallest.sum() <= pips + DEALER_STANDS_ON - 1 - PIPS[up])


def room_in(hand: Ints) -> int:
    """The most pips that a hand can take without busting."""
    return TARGET - int(hand @ PIPS)


_BEATS_21 = TARGET + 1
_MOST_CARDS = 8 * 52
_CHUNK = 30_000  # Products at a time, so that they stay in the processor's cache.

# Once glibc has freed a block this large, it reuses the memory of smaller ones. Otherwise it
# hands each table back to the system, and fetching the pages again takes a fifth of the time.
np.empty(16 * 2**20, np.uint8)

_steps = np.maximum(np.arange(_MOST_CARDS + 1.0)[:, None] - np.arange(TARGET), 0)
FALLING = np.cumprod(np.insert(_steps, 0, 1, axis=1), axis=1)
"""Entry [n, k] is n × (n − 1) × … with k factors."""
_ONE_OVER_FALLING = np.divide(1, FALLING, out=np.zeros_like(FALLING), where=FALLING > 0)

Factor = tuple[Ints, Floats]
"""A table with a column for each run, and for each hand the row of it that applies."""


@dataclass(frozen=True)
class Runs:
    """Sets of cards that can follow the up card. `cards` has a row for each rank."""

    cards: Ints
    size: Ints
    orders: Floats
    result: Ints
    finished: bool


def stay_values(position: Position, remaining: Ints, totals: Ints) -> Floats:
    """What staying is worth to hands with these `totals`; a void round counts as 0."""
    runs = _runs(position.rules, position.up, finished=True)
    # Busts are by far the most numerous runs, so start from a win and correct for the others.
    lowest, pay = _pay_table(position.rules, position.up, position.peeked)
    correction = (np.maximum(totals - lowest, 0), pay)
    return 1 + _expected(position, runs, remaining, correction) - void_chances(position, remaining)


def blackjack_value(rules: Rules, dealer_has_one: float) -> float:
    """A player's blackjack, given the chance that the dealer matches it."""
    tie = winnings(rules, tie_outcome(rules), 1)
    paid = winnings(rules, Outcome.BLACKJACK, CHIP) / CHIP
    return (1 - dealer_has_one) * paid + dealer_has_one * tie


def void_chances(position: Position, remaining: Ints) -> Floats:
    """The chance that the dealer is still drawing when the deck runs out."""
    if position.out_of_reach is None:
        return np.zeros(remaining.shape[:2])
    runs = _runs(position.rules, position.up, finished=False)
    always = (np.zeros(remaining.shape[1], np.intp), np.ones((1, len(runs.size))))
    return _expected(position, runs, remaining, always)


def final_totals(position: Position, unseen: Ints) -> dict[str, float]:
    """The chance of each total, of `blackjack`, `bust` and `void`, given any peek."""
    runs = _runs(position.rules, position.up, finished=True)
    results = np.unique(runs.result)
    rows = np.tile(unseen, (1, len(results), 1))
    each = (np.arange(len(results)), 1.0 * (results[:, None] == runs.result))
    names = ["blackjack" if result == _BEATS_21 else str(result) for result in results]
    chances = dict(zip(names, _expected(position, runs, rows, each)[0].tolist(), strict=True))
    void = float(void_chances(position, unseen[None, None])[0, 0])
    chances |= {"bust": 1 - void - sum(chances.values()), "void": void}
    possible = 1 - chances.pop("blackjack") if position.peeked else 1
    return {name: chance / possible for name, chance in chances.items() if chance > 1e-12}


@lru_cache(maxsize=80)
def _pay_table(rules: Rules, up: int, peeked: bool) -> tuple[int, Floats]:
    """What each total is paid against each run, less 1. All totals up to the first fare alike."""
    result = _runs(rules, up, finished=True).result
    lowest = int(result.min()) - 1
    gap = np.arange(lowest, TARGET + 1)[:, None] - result
    pay = np.where(gap == 0, winnings(rules, tie_outcome(rules), 1), np.sign(gap))
    if peeked:
        pay[:, result == _BEATS_21] = 0
    return lowest, pay - 1.0


@lru_cache(maxsize=8)
def _draws(rules: Rules) -> Mask:
    columns = (HANDS.total.tolist(), HANDS.soft.tolist(), HANDS.size.tolist())
    return np.array(list(map(rules.dealer_draws, *columns)))


@lru_cache(maxsize=80)
def _runs(rules: Rules, up: int, *, finished: bool) -> Runs:
    draws = _draws(rules)
    orders = HANDS.flow(1.0 * (np.arange(HANDS.bust) == HANDS.find([up])), draws)
    hands = np.flatnonzero(orders * (draws != finished))
    total, size = HANDS.total[hands], HANDS.size[hands]
    natural = (total == TARGET) & (size == 2) & rules.has_blackjacks
    cards = np.ascontiguousarray((HANDS.counts[hands] - ONE[up]).T)
    return Runs(cards, size - 1, orders[hands], np.where(natural, _BEATS_21, total), finished)


def _expected(position: Position, runs: Runs, remaining: Ints, payoff: Factor) -> Floats:
    """The sum over the runs of chance × payoff.

    Most of a run's chance is the same in every pool. The rest depends only on the run's kind:
    its size, and how many it holds of the one rank in which the pools differ. So the long sum is
    made once for all the pools, as a subtotal for each kind.
    """
    if not remaining.size:
        return np.zeros(remaining.shape[:2])
    counts = np.ascontiguousarray(remaining.transpose(2, 0, 1))
    differs = (counts != counts[:, :1]).any(axis=(1, 2))
    order, starts = _sort_into_kinds(runs, differs)
    shared = _fallings(counts[~differs, 0], runs.cards[~differs].take(order, axis=1))
    paid = (payoff[0], (payoff[1] * runs.orders).take(order, axis=1))
    subtotals = _subtotals(shared, paid, starts)

    examples = order[starts]
    rest = _one_over_falling(position, runs, examples, counts.sum(axis=0))
    for rank in np.flatnonzero(differs):
        rest *= FALLING.take(runs.cards[rank, examples], axis=1).take(counts[rank], axis=0)
    result: Floats = np.vecdot(rest, subtotals)
    return result


def _sort_into_kinds(runs: Runs, differs: Mask) -> tuple[Ints, Ints]:
    """An order that puts runs of one kind side by side, and where in it each kind starts."""
    kinds = TARGET * runs.size + runs.cards[differs].sum(axis=0)
    members = np.bincount(kinds)
    return kinds.argsort(), (members.cumsum() - members)[members > 0]


def _fallings(counts: Ints, cards: Ints) -> list[Factor]:
    """For each rank, the ways to draw each run's `cards` from each hand's `counts`."""
    fewest, most = counts.min(axis=1).tolist(), counts.max(axis=1).tolist()
    return [
        (left - low, FALLING[low : high + 1].take(drawn, axis=1))
        for left, low, high, drawn in zip(counts, fewest, most, cards, strict=True)
    ]


def _subtotals(ranks: list[Factor], payoff: Factor, starts: Ints) -> Floats:
    """For each hand, the product of all the factors, summed over each kind of run."""
    # Many hands are alike in the ranks that vary most, or in the rest, so each half of the
    # product is multiplied out once.
    ranks = sorted(ranks, key=lambda factor: len(factor[1]))
    left, lefts = reduce(_product, ranks[-3:])
    right, rights = reduce(_product, [*ranks[:-3], payoff])
    sums = np.empty((len(left), len(starts)))
    step = _CHUNK // lefts.shape[1]
    for first in range(0, len(left), step):
        hands = slice(first, first + step)
        products = lefts.take(left[hands], axis=0)
        products *= rights.take(right[hands], axis=0)
        np.add.reduceat(products, starts, axis=1, out=sums[hands])
    return sums


def _one_over_falling(position: Position, runs: Runs, chosen: Ints, unseen: Ints) -> Floats:
    """The denominator of each chosen run, inverted; 0 where the deck's end rules the run out."""
    sizes = runs.size[chosen]
    table = _ONE_OVER_FALLING.take(sizes, axis=1).take(unseen, axis=0)
    if position.out_of_reach is not None:
        in_reach = unseen[..., None] - position.out_of_reach
        table *= sizes <= in_reach if runs.finished else sizes == in_reach
    return table


def _product(first: Factor, second: Factor) -> Factor:
    """The product of two factors, with one row for each pair of their rows that occurs."""
    pairs = first[0] * len(second[1]) + second[0]
    row_of = np.bincount(pairs)
    (occurring,) = row_of.nonzero()
    row_of[occurring] = np.arange(len(occurring))
    firsts, seconds = np.divmod(occurring, len(second[1]))
    table = first[1].take(firsts, axis=0)
    table *= second[1].take(seconds, axis=0)
    return row_of[pairs], table
