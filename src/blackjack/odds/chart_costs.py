"""Where a chart plays differently from the best one, and what each difference costs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.odds.best_chart import best_chart
from blackjack.odds.hands import HANDS
from blackjack.odds.opening import fresh_sweep, openings
from blackjack.odds.sweep import turn_is_over
from blackjack.strategy.chart import COLUMNS, MEANINGS, Cell, Chart, row_of, total_row
from blackjack.table.rules import Rules
from blackjack.table.shoe import full_counts
from blackjack.table.terms import Move


class Difference(NamedTuple):
    """A cell that is not the best chart's, and what it alone costs, in stakes a round."""

    cell: Cell
    theirs: str
    best: str
    cost: float


def differences(rules: Rules, chart: Chart) -> list[Difference]:
    """Dearest first. A cell is left out if, under these rules, it changes no play."""
    best = best_chart(rules)
    costs: dict[Cell, float] = defaultdict(float)
    for cell, cost in (*_on_two_cards(rules, chart), *_on_longer_hands(rules, chart)):
        costs[cell] += cost
    found = [Difference(cell, chart.code(cell), best.code(cell), c) for cell, c in costs.items()]
    return sorted(found, key=lambda difference: -difference.cost)


def _on_two_cards(rules: Rules, chart: Chart) -> Iterator[tuple[Cell, float]]:
    best = best_chart(rules)
    for opening in (opening for opening in openings(rules) if opening.values):
        hand, up, values = opening.hand, opening.up, opening.values
        (cell, theirs), (_, better) = (each.look_up(hand, up, values) for each in (chart, best))
        if theirs is not better:
            own = Cell(row_of(hand), up)
            blamed = own if chart.code(own) != best.code(own) else cell
            yield blamed, opening.chance * opening.live * (values[better] - values[theirs])


def _on_longer_hands(rules: Rules, chart: Chart) -> Iterator[tuple[Cell, float]]:
    best = best_chart(rules)
    deciding = (HANDS.size > 2) & ~turn_is_over(rules)
    totals = set(zip(HANDS.total[deciding].tolist(), HANDS.soft[deciding].tolist(), strict=True))
    for up in COLUMNS:
        draws, changed = HANDS.size < 2, {}
        for total, soft in totals:
            cell = Cell(total_row(total, soft), up)
            hands = deciding & (HANDS.total == total) & (HANDS.soft == soft)
            theirs, better = (MEANINGS[each.code(cell)][-1] is Move.HIT for each in (chart, best))
            draws |= hands & better
            if theirs != better:
                changed[cell] = hands, 1 if better else -1
        if not changed:
            continue
        for opening in (opening for opening in openings(rules) if opening.up == up):
            move = best.look_up(opening.hand, up, opening.values)[1]
            draws[HANDS.find(opening.ranks)] = move is Move.HIT
        sweep = fresh_sweep(rules, up)
        chances = np.zeros(HANDS.child.shape)
        chances[sweep.hands] = sweep.draw[0]
        start = np.where(HANDS.size == 0, full_counts(rules)[up] / rules.shoe_size, 0)
        reach = HANDS.flow(start, draws, chances)
        for cell, (hands, sign) in changed.items():
            met = np.flatnonzero(hands & (reach > 0))
            gap = (sweep.hit - sweep.stay)[0, sweep.column[met]]
            if len(met):
                yield cell, sign * float(reach[met] @ gap)
