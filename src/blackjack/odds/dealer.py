"""How the dealer's hand ends, and so what staying is worth.

A run of cards is as likely in one order as in another. So each set of cards that ends the
dealer's hand is listed once, with its number of legal orders, and its chance from counts s that
add up to N is: orders × ∏ falling(s[r], cards[r]) / falling(N, size).
"""

from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.odds.hands import HANDS, ONE, Floats, Ints, Mask
from blackjack.odds.position import Position
from blackjack.table.rules import Rules
from blackjack.table.settlement import tie_outcome, winnings

_BEATS_21 = TARGET + 1
_MOST_CARDS = 8 * 52
_CHUNK = 96  # Rows at a time, so that the products stay in the processor's cache.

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
    """For each total, with its row of `remaining` cards; a void round counts as 0."""
    runs = _runs(position.rules, position.up, finished=True)
    # Busts are by far the most numerous runs, so start from a win and correct for the others.
    lowest, pay = _pay_table(position.rules, position.up, position.peeked)
    correction = (np.maximum(totals - lowest, 0), pay)
    return 1 + _expected(position, runs, remaining, correction) - void_chances(position, remaining)


def void_chances(position: Position, remaining: Ints) -> Floats:
    """The chance that the dealer is still drawing when the deck runs out."""
    if position.out_of_reach is None:
        return np.zeros(len(remaining))
    runs = _runs(position.rules, position.up, finished=False)
    always = (np.zeros(len(remaining), np.intp), np.ones((1, len(runs.size))))
    return _expected(position, runs, remaining, always)


def final_totals(position: Position, unseen: Ints) -> dict[str, float]:
    """The chance of each total, of `blackjack`, `bust` and `void`, given any peek."""
    runs = _runs(position.rules, position.up, finished=True)
    results = np.unique(runs.result)
    rows = np.tile(unseen, (len(results), 1))
    each = (np.arange(len(results)), 1.0 * (results[:, None] == runs.result))
    names = ["blackjack" if result == _BEATS_21 else str(result) for result in results]
    chances = dict(zip(names, _expected(position, runs, rows, each).tolist(), strict=True))
    void = float(void_chances(position, unseen[None])[0])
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
    """For each row of `remaining`, the sum over the runs of chance × payoff."""
    if not len(remaining):
        return np.zeros(0)
    by_rank = np.ascontiguousarray(remaining.T)
    fewest, most = by_rank.min(axis=1).tolist(), by_rank.max(axis=1).tolist()
    ranks = [
        (counts - low, FALLING[low : high + 1].take(cards, axis=1))
        for counts, low, high, cards in zip(by_rank, fewest, most, runs.cards, strict=True)
    ]
    # Many hands are alike in the ranks that vary most, or in the rest, so each half of the
    # product is multiplied out once.
    ranks.sort(key=lambda factor: len(factor[1]))
    orders = _orders_over_falling(position, runs, by_rank.sum(axis=0))
    left, lefts = reduce(_product, [*ranks[-3:], orders])
    right, rights = reduce(_product, [*ranks[:-3], payoff])
    chunks = (slice(start, start + _CHUNK) for start in range(0, len(remaining), _CHUNK))
    return np.concatenate(
        [np.vecdot(lefts.take(left[rows], 0), rights.take(right[rows], 0)) for rows in chunks]
    )


def _orders_over_falling(position: Position, runs: Runs, unseen: Ints) -> Factor:
    sizes = np.arange(unseen.min(), unseen.max() + 1)
    table = _ONE_OVER_FALLING[sizes].take(runs.size, axis=1) * runs.orders
    if position.out_of_reach is not None:
        in_reach = sizes[:, None] - position.out_of_reach
        table *= runs.size <= in_reach if runs.finished else runs.size == in_reach
    return unseen - sizes[0], table


def _product(first: Factor, second: Factor) -> Factor:
    """The product of two factors, with one row for each pair of their rows that occurs."""
    pairs = first[0] * len(second[1]) + second[0]
    occurs = np.bincount(pairs) > 0
    firsts, seconds = np.divmod(np.flatnonzero(occurs), len(second[1]))
    table = first[1].take(firsts, axis=0)
    table *= second[1].take(seconds, axis=0)
    return (occurs.cumsum() - 1)[pairs], table
