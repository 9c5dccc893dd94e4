"""What a round, and each move in it, is worth as the count rises and falls.

Take one card of each rank out of the shoe in turn, and see what that does to a value. The straight
line through those effects, against the tags, gives the value at any true count. The cards of the
hand and the dealer's up card are in the count too, and are allowed for.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from blackjack.odds.best_chart import best_chart, cell_openings
from blackjack.odds.hands import ACE, HANDS, ONE, TEN, Floats, Ints
from blackjack.odds.opening import Opening, fresh_sweep, openings, unsplit_value
from blackjack.odds.split import split_value
from blackjack.odds.sweep import Sweep
from blackjack.strategy.chart import ROWS, Cell, LongerCell, total_row
from blackjack.strategy.counting import Tags
from blackjack.table.rules import Rules
from blackjack.table.shoe import Counts, full_counts
from blackjack.table.terms import Move

Lines = dict[Move, Floats]
"""For each move: what it adds to a round at a true count of 0, and for each point above."""

_LESS_ONE_CARD = np.vstack([np.zeros_like(ONE[0]), ONE])
_OUT_OF_REACH = 0.25
"""No count that is met closes a wider gap, in stakes, between splitting and not."""


def insurance_line(rules: Rules, tags: Tags) -> Floats:
    unseen = np.array(full_counts(rules)) - ONE[ACE]
    pools = unseen - _LESS_ONE_CARD
    tens = pools[:, TEN] / pools.sum(axis=1)
    return _line(tens - (1 - tens) / 2, unseen, tags)


class Column:
    """The lines of every cell against one up card."""

    def __init__(self, rules: Rules, tags: Tags, up: int) -> None:
        self._rules, self._tags, self._up = rules, tags, up
        self._fresh = fresh_sweep(rules, up)
        self._position = self._fresh.position
        self._pools = self._position.pool - _LESS_ONE_CARD
        shorter = [Sweep(self._position, self._fresh.hands, pool[None]) for pool in self._pools[1:]]
        sweeps = [self._fresh, *shorter]
        self._values = {
            Move.STAY: np.vstack([sweep.stay for sweep in sweeps]),
            Move.HIT: np.vstack([sweep.hit for sweep in sweeps]),
            Move.DOUBLE: np.vstack([sweep.double for sweep in sweeps]),
            Move.SURRENDER: np.vstack([sweep.surrender for sweep in sweeps]),
        }

    def first_decisions(self) -> Iterator[tuple[Cell, Lines]]:
        """Every move on each cell's two-card hands."""
        for cell, hands in cell_openings(self._rules).items():
            if cell.up == self._up:
                each = [self._opening_lines(hand, cell) for hand in hands]
                yield cell, {move: np.sum([one[move] for one in each], axis=0) for move in each[0]}

    def hits_and_stays(self) -> Iterator[tuple[Cell, Lines]]:
        """Those two moves, over the hands of any length that the chart brings to the choice."""
        rules, up, fresh, chart = self._rules, self._up, self._fresh, best_chart(self._rules)
        draws, chooses = HANDS.size < 2, HANDS.size > 2
        draws[fresh.hands] |= fresh.hit[0] > fresh.stay[0]
        for opening in (each for each in openings(rules) if each.up == up):
            move = chart.look_up(opening.hand, up, opening.values)[1]
            draws[HANDS.find(opening.ranks)] = move is Move.HIT
            chooses[HANDS.find(opening.ranks)] = move in (Move.HIT, Move.STAY)
        met = fresh.chances_of_meeting(draws) * chooses * full_counts(rules)[up] / rules.shoe_size
        cells = defaultdict(list)
        for hand in fresh.hands[(met[fresh.hands] > 0) & np.isfinite(fresh.hit[0])]:
            cell = Cell(total_row(int(HANDS.total[hand]), bool(HANDS.soft[hand])), up)
            if cell.row in ROWS and LongerCell(cell, HANDS.size[hand]) not in chart.exceptions:
                cells[cell].append(hand)
        for cell, hands in cells.items():
            columns, unseen = fresh.column[hands], self._position.pool - HANDS.counts[hands]
            lines = {
                move: _line(self._values[move][:, columns].T, unseen, self._tags) @ met[hands]
                for move in (Move.STAY, Move.HIT)
            }
            yield cell, lines

    def _opening_lines(self, opening: Opening, cell: Cell) -> Lines:
        hand = HANDS.find(opening.ranks)
        column = self._fresh.column[hand]
        values = {m: each[:, column] for m, each in self._values.items() if m in opening.values}
        if Move.SPLIT in opening.values and cell.row.kind == "pair":
            values[Move.SPLIT] = self._split(opening, max(values.values(), key=lambda v: v[0]))
        unseen = self._position.pool - HANDS.counts[hand]
        return {move: opening.chance * _line(values[move], unseen, self._tags) for move in values}

    def _split(self, opening: Opening, unsplit: Floats) -> Floats:
        """A split's value off each pool. Resplitting counts only where it helps."""

        def two_hands(pool: Ints) -> float:
            return split_value(replace(self._position, pool=pool), opening.ranks[0], 2, self._fresh)

        once = two_hands(self._position.pool)
        value = max(once, opening.values[Move.SPLIT] * opening.live)
        if abs(value - unsplit[0]) > _OUT_OF_REACH:
            return unsplit + (value - float(unsplit[0]))  # The gap is kept, to save the work.
        return np.array([value, *(two_hands(pool) + value - once for pool in self._pools[1:])])


def _line(values: Floats, unseen: Ints, tags: Tags) -> Floats:
    """The value at a true count of 0, and its slope, from its `values` off each pool."""
    cards = unseen.sum(axis=-1)
    usual_tag = np.average(tags, weights=np.where(ONE[TEN], 4, 1))
    unseen_tag = unseen @ np.array(tags) / cards
    excess = np.array(tags) - unseen_tag[..., None]
    effects = values[..., 1:] - values[..., :1]
    spread = np.maximum((unseen * excess**2).sum(axis=-1), 1e-9)
    slope = (unseen * excess * effects).sum(axis=-1) / spread * (cards - 1)
    return np.array([values[..., 0] + slope * (unseen_tag - usual_tag), slope / 52])


def edge_from_count(rules: Rules, tags: Tags, unseen: Counts) -> float:
    """How much more than off a fresh shoe a round is worth, as far as these tags can tell."""
    fresh = np.average(tags, weights=full_counts(rules))
    return _slope(rules, tags) * float(fresh - np.average(tags, weights=unseen))


@lru_cache(maxsize=32)
def _slope(rules: Rules, tags: Tags) -> float:
    """The gain as the average unseen tag falls by 1: a line through the effects of removal."""
    shoe = np.array(full_counts(rules))
    less_one_card = [unsplit_value(rules, shoe - card) for card in ONE]
    for_each_tag = np.polyfit(tags, less_one_card, 1, w=np.sqrt(shoe))[0]
    return float(for_each_tag) * (rules.shoe_size - 1)
