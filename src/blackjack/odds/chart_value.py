"""What a given chart is worth, and what each of its differences from the best one costs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.odds.hands import HANDS, Floats, Ints
from blackjack.odds.opening import best_chart, fresh_sweep, openings
from blackjack.odds.sweep import ACTIONS, Action, Sweep, split_hands, split_value_following
from blackjack.strategy.chart import COLUMNS, Cell, Chart, LongerCell, Place, row_of, total_row
from blackjack.table.choices import choices
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS, full_counts
from blackjack.table.terms import Move


def chart_value(rules: Rules, chart: Chart) -> float:
    return sum(share for up in COLUMNS for share in _shares(rules, chart, up))


def _shares(rules: Rules, chart: Chart, up: int) -> Iterator[float]:
    """What each two-card hand against this up card adds to the round's value."""
    actions, best = longer_hand_actions(rules, chart, up), fresh_sweep(rules, up)
    sweep = Sweep(best.position, best.hands, actions=actions)
    for opening in (opening for opening in openings(rules) if opening.up == up):
        if not opening.values:
            yield opening.chance * opening.worth
            continue
        move = chart.look_up(opening.hand, up, opening.values)[1]
        if move is Move.SPLIT:
            rank, after_split = opening.ranks[0], actions.copy()
            for index, hand, offered in split_hands(rules, rank):
                after_split[index] = _action(chart, hand, up, offered)
            value = split_value_following(after_split, best.position, rank, rules.max_hands)
        elif move is Move.HIT:
            value = sweep.hitting_once(HANDS.find(opening.ranks))
        else:  # No decision follows any other move, so the chart gets what the best play would.
            value = opening.values[move] * opening.live
        yield opening.chance * (value - (1 - opening.live))


def longer_hand_actions(rules: Rules, chart: Chart, up: int) -> Ints:
    """The chart's action for every hand of three cards or more."""
    kinds = np.stack([HANDS.total, HANDS.soft, HANDS.size], axis=1)
    _, first, kind = np.unique(kinds, axis=0, return_index=True, return_inverse=True)
    actions = np.full(len(first), Action.DONE, np.intp)
    for index, counts in enumerate(HANDS.counts[first]):
        hand = TableHand([CARDS[rank] for rank in np.repeat(range(len(CARDS)), counts)])
        if hand.size > 2:
            actions[index] = _action(chart, hand, up, choices(rules, hand))
    return actions[kind]


def _action(chart: Chart, hand: TableHand, up: int, offered: tuple[Move, ...]) -> int:
    return ACTIONS[chart.look_up(hand, up, offered)[1]] if offered else Action.DONE


class Difference(NamedTuple):
    """Where a chart is not the best one, and what that alone costs, in stakes a round."""

    place: Place
    theirs: str
    best: str
    cost: float

    def as_dict(self) -> dict[str, str | float]:
        return {"cell": str(self.place), "chart": self.theirs, "best": self.best, "cost": self.cost}


def differences(rules: Rules, chart: Chart) -> list[Difference]:
    """Dearest first. A cell is left out if, under these rules, it changes no play."""
    best = best_chart(rules)
    costs: dict[Place, float] = defaultdict(float)
    for place, cost in (*_on_two_cards(rules, chart), *_on_longer_hands(rules, chart)):
        costs[place] += cost
    found = [Difference(at, chart.code_at(at), best.code_at(at), c) for at, c in costs.items()]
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


def _on_longer_hands(rules: Rules, chart: Chart) -> Iterator[tuple[Place, float]]:
    best = best_chart(rules)
    for up in COLUMNS:
        theirs, better = (longer_hand_actions(rules, each, up) for each in (chart, best))
        if (theirs == better).all():
            continue
        sweep = fresh_sweep(rules, up)
        met = _met_by_the_chart(sweep, better)
        gain_by_hitting = (sweep.hit - sweep.stay)[0]
        for hand in np.flatnonzero((theirs != better) & (met > 0)):
            longer = _place_of(hand, up)
            is_exception = longer in chart.exceptions or longer in best.exceptions
            cost = float(met[hand] * gain_by_hitting[sweep.column[hand]])
            hits = better[hand] == Action.HIT
            yield longer if is_exception else longer.cell, cost if hits else -cost


def longer_hand_chances(rules: Rules) -> dict[LongerCell, float]:
    """How often a round the best chart decides on each longer hand, splits aside."""
    chances: dict[LongerCell, float] = defaultdict(float)
    for up in COLUMNS:
        sweep, actions = fresh_sweep(rules, up), longer_hand_actions(rules, best_chart(rules), up)
        met = _met_by_the_chart(sweep, actions)
        for hand in np.flatnonzero((actions != Action.DONE) & (met > 0)):
            chances[_place_of(hand, up)] += float(met[hand] * sweep.live[0, sweep.column[hand]])
    return chances


def _met_by_the_chart(sweep: Sweep, actions: Ints) -> Floats:
    """The chance a round of each hand, for the best chart, whose longer hands take `actions`."""
    rules, up = sweep.position.rules, sweep.position.up
    draws = (HANDS.size < 2) | (actions == Action.HIT)
    for opening in (opening for opening in openings(rules) if opening.up == up):
        move = best_chart(rules).look_up(opening.hand, up, opening.values)[1]
        draws[HANDS.find(opening.ranks)] = move is Move.HIT
    return sweep.chances_of_meeting(draws) * full_counts(rules)[up] / rules.shoe_size


def _place_of(hand: np.intp, up: int) -> LongerCell:
    row = total_row(int(HANDS.total[hand]), bool(HANDS.soft[hand]))
    return LongerCell(Cell(row, up), int(HANDS.size[hand]))
