"""The best chart for a set of rules."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from blackjack.odds.hands import HANDS
from blackjack.odds.opening import Opening, fresh_sweep, openings
from blackjack.strategy.chart import (
    CODES,
    COLUMNS,
    MEANINGS,
    ROWS,
    Cell,
    Chart,
    LongerCell,
    Row,
    row_of,
    total_row,
)
from blackjack.table.rules import Rules
from blackjack.table.terms import Move, Values

_NEGLIGIBLE = 1e-9


@lru_cache(maxsize=32)
def best_chart(rules: Rules) -> Chart:
    """The chart that is best off a fresh shoe.

    Where a hand's length can end its turn, the chart has exceptions by the number of cards.
    """
    chart = Chart({cell: _best_code(values) for cell, values in cell_values(rules).items()})
    for up in COLUMNS if rules.longest_hand else ():
        for place, values in longer_hand_values(rules, up).items():
            move, usual = _best(values, values), MEANINGS[chart.code(place.cell)][-1]
            if values[move] > values[usual] + _NEGLIGIBLE:
                chart.exceptions[place] = move
    return chart


def longer_hand_values(rules: Rules, up: int) -> dict[LongerCell, Values]:
    """Stay and hit by total and number of cards, averaged over the hands that good play meets."""
    sweep = fresh_sweep(rules, up)
    stay, hit = sweep.stay[0], sweep.hit[0]
    draws = HANDS.size < 2
    draws[sweep.hands] |= hit > stay
    met = sweep.chances_of_meeting(draws)[sweep.hands]
    groups = defaultdict(list)
    for column in np.flatnonzero((met > 0) & (HANDS.size[sweep.hands] > 2) & np.isfinite(hit)):
        hand = sweep.hands[column]
        row = total_row(int(HANDS.total[hand]), bool(HANDS.soft[hand]))
        groups[LongerCell(Cell(row, up), int(HANDS.size[hand]))].append(column)
    return {
        place: {
            move: float(met[columns] @ values[columns] / (met[columns] @ sweep.live[0, columns]))
            for move, values in ((Move.STAY, stay), (Move.HIT, hit))
        }
        for place, columns in sorted(groups.items())
    }


def cell_openings(rules: Rules) -> dict[Cell, list[Opening]]:
    """The two-card hands that make each cell."""
    groups = defaultdict(list)
    for opening in openings(rules):
        groups[Cell(row_of(opening.hand), opening.up)].append(opening)
    for up in COLUMNS:  # Only a pair of tens makes a hard 20.
        groups[Cell(Row("hard", 20), up)] = groups[Cell(Row("pair", 10), up)]
    return {Cell(row, up): groups[Cell(row, up)] for row in ROWS for up in COLUMNS}


def cell_values(rules: Rules) -> dict[Cell, Values]:
    """Each move's value, averaged over the hands of the cell by how often they are dealt."""
    table = {}
    for cell, hands in cell_openings(rules).items():
        moves = [m for m in hands[0].values if m is not Move.SPLIT or cell.row.kind == "pair"]
        dealt = sum(hand.chance for hand in hands)
        table[cell] = {m: sum(h.chance * h.values[m] for h in hands) / dealt for m in moves}
    return table


def code_for(first: Move, values: Values) -> str:
    """The code for this move, with the best second choice where the code names one."""
    if (first,) in CODES:
        return CODES[first,]
    return CODES[first, _best((move for move in values if (first, move) in CODES), values)]


def _best_code(values: Values) -> str:
    return code_for(_best(values, values), values)


def _best(moves: Iterable[Move], values: Values) -> Move:
    return max(moves, key=values.__getitem__)
