"""What a round off a fresh shoe is worth to someone who follows a given chart."""

from collections.abc import Iterator

import numpy as np

from blackjack.odds.hands import HANDS, Ints
from blackjack.odds.opening import fresh_sweep, openings
from blackjack.odds.split import split_hands, split_value_following
from blackjack.odds.sweep import ACTIONS, Action, Sweep
from blackjack.strategy.chart import COLUMNS, Chart
from blackjack.table.choices import choices
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS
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
