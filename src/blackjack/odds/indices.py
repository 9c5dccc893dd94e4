"""What each move is worth as the count rises and falls, and so the index plays of any count.

Take one card of each rank out of the shoe in turn, and see what that does to a value. The straight
line through those effects, against the tags, gives the value at any true count. The cards of the
hand and the dealer's up card are in the count too, and are allowed for.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.odds.hands import ACE, HANDS, ONE, TEN, Floats, Ints
from blackjack.odds.opening import (
    Opening,
    best_chart,
    cell_openings,
    fresh_sweep,
    openings,
    unsplit_value,
)
from blackjack.odds.sweep import Sweep, split_value
from blackjack.strategy.chart import COLUMNS, MEANINGS, ROWS, Cell, LongerCell, total_row
from blackjack.strategy.plan import (
    FARTHEST_STEP,
    HI_LO,
    QUESTIONS,
    USUAL_PLAYS,
    IndexPlay,
    Plan,
    System,
    Tags,
)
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
        chooses &= HANDS.size != rules.charlie - 1  # No play applies one card short of a Charlie.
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


_LEAST_GAIN = 1e-6  # Units a round.
_FARTHEST_TRUSTED = 10
"""Past this Hi-Lo true count, or its like in other tags, values leave their straight lines."""
_RAMP = (0.5, 1.5, 2.5, 3.5, 4.5), (1, 2, 4, 8, 12)
"""The Hi-Lo true counts and the units of the ramp under which plays are ranked."""


class CountsMet(NamedTuple):
    """Each count that is met, the units staked at it a round, and its mean exact true count."""

    counts: Ints
    staked: Floats
    true: Floats
    farthest_trusted: float

    def worth(self, line: Floats) -> Floats:
        """What a move with this line adds to a round at each count."""
        result: Floats = self.staked * (line[0] + line[1] * self.true)
        return result


def with_index_plays(plan: Plan, most: int | None = None) -> Plan:
    """The plan with insurance and the `most` valuable plays for its count, or the usual number."""
    plan.system.check(plan.rules)
    plays = tuple(play_gains(plan.rules, plan.system))[: USUAL_PLAYS if most is None else most]
    plan = replace(plan, plays=plays, insure_from=insurance_index(plan.rules, plan.system))
    return replace(plan, plays=tuple(map(plan.as_played, plays)))


@lru_cache(maxsize=8)
def play_gains(rules: Rules, system: System) -> dict[IndexPlay, float]:
    """Every index play, best first, and the units a round that it adds under a 1 to 12 ramp."""
    met, chart = counts_met(rules, system), best_chart(rules)
    gains: dict[IndexPlay, float] = {}
    for up in COLUMNS:
        column = Column(rules, system.tags, up)
        for cell, lines in column.first_decisions():
            moves = MEANINGS[chart.code(cell)]
            for question in _own_questions(cell, moves):
                gains |= dict(_play(cell, question, lines, met, is_usual=question in moves))
        for cell, lines in column.hits_and_stays():
            stays = Move.STAY in MEANINGS[chart.code(cell)]
            gains |= dict(_play(cell, Move.STAY, lines, met, is_usual=stays))
    return dict(sorted(gains.items(), key=lambda item: -item[1]))


def insurance_index(rules: Rules, system: System) -> int | None:
    """The count from which insurance pays, if it is offered and ever does."""
    met = counts_met(rules, system)
    gain_from = _from_each(met.worth(insurance_line(rules, system.tags)))
    return int(met.counts[gain_from.argmax()]) if rules.insurance and gain_from.max() > 0 else None


def insurance_gain(rules: Rules, system: System) -> float:
    """The units a round that insuring from its index adds under a 1 to 12 ramp."""
    worth = counts_met(rules, system).worth(insurance_line(rules, system.tags))
    return max(0, float(_from_each(worth).max())) * full_counts(rules)[ACE] / rules.shoe_size


def counts_met(rules: Rules, system: System) -> CountsMet:
    """At each depth of the shoe, the running count is taken to follow a bell curve."""
    size, mean, sd = rules.shoe_size, system.imbalance / 52, _sd_of_tags(rules, system)
    seen = np.arange(3, min(rules.cut_card + 5, size - 8))[:, None]
    spread = sd * np.sqrt(seen * (size - seen) / (size - 1))
    step = 0.5 if any(tag % 1 for tag in system.tags) else 1
    reach = np.ceil(4.5 * spread.max())
    gained = np.round(seen * mean) + np.arange(-reach, reach + step, step)
    chance = np.exp(-(((gained - seen * mean) / spread) ** 2) / 2)
    chance /= chance.sum(axis=1, keepdims=True) * len(seen)
    true = (52 * gained - seen * system.imbalance) / (size - seen)
    point_of_hi_lo = sd / _sd_of_tags(rules, HI_LO)
    staked = chance * np.interp(true / point_of_hi_lo, *_RAMP)
    shown = np.floor(gained + system.start(rules) if system.by_running_count else true)
    kept = (np.abs(shown) <= FARTHEST_STEP) & (chance > 1e-9)
    counts, which = np.unique(shown[kept].astype(np.intp), return_inverse=True)
    total = np.bincount(which, staked[kept]).astype(float)
    mean_true = np.bincount(which, (staked * true)[kept]) / total
    return CountsMet(counts, total, mean_true, _FARTHEST_TRUSTED * point_of_hi_lo)


def _own_questions(cell: Cell, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """What a cell decides on two cards. A pair that is not split leaves the rest to its total."""
    if cell.row.kind != "pair":
        return Move.SURRENDER, Move.DOUBLE
    return (Move.SURRENDER, Move.SPLIT) if Move.SPLIT in moves else (Move.SPLIT,)


def _play(
    cell: Cell, question: Move, lines: Lines, met: CountsMet, *, is_usual: bool
) -> Iterator[tuple[IndexPlay, float]]:
    """The play, if any, that best answers the question by the count, and its gain on the chart."""
    worth = {move: met.worth(line) for move, line in lines.items()}
    earlier = QUESTIONS[: QUESTIONS.index(question)]
    later = {move: worth[move] for move in worth if move not in (*earlier, question)}
    if question not in worth or not later:
        return
    otherwise = np.max(list(later.values()), axis=0)
    is_asked = np.maximum(worth[question], otherwise) >= np.max(list(worth.values()), axis=0)
    gap = is_asked * (worth[question] - otherwise)
    yes_above = _from_each(gap)
    yes_below = gap.sum() - yes_above
    rises = yes_above.max() >= yes_below.max()
    earned = yes_above if rises else yes_below
    at = int(earned.argmax())
    if earned[at] - max(0, gap.sum()) > _LEAST_GAIN and abs(met.true[at]) <= met.farthest_trusted:
        other = max(later, key=lambda move: later[move][at])
        below, above = (other, question) if rises else (question, other)
        gain = float(earned[at] - is_usual * gap.sum())
        yield IndexPlay(cell, below, above, int(met.counts[at])), gain


def _from_each(values: Floats) -> Floats:
    """The sum from each place to the end."""
    return values[::-1].cumsum()[::-1]


def _sd_of_tags(rules: Rules, system: System) -> float:
    return float(np.repeat(system.tags, full_counts(rules)).std())
