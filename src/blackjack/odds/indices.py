"""The index plays of any count under any rules, in order of what each is worth."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.odds.best_chart import best_chart
from blackjack.odds.count_values import Column, Lines, insurance_line
from blackjack.odds.hands import ACE, Floats, Ints
from blackjack.strategy.chart import COLUMNS, MEANINGS, Cell
from blackjack.strategy.counting import FARTHEST_STEP, HI_LO, System
from blackjack.strategy.plan import QUESTIONS, USUAL_PLAYS, IndexPlay, Plan
from blackjack.table.rules import Rules
from blackjack.table.shoe import full_counts
from blackjack.table.terms import Move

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
