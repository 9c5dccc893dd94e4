"""The value of a split, for a stated strategy.

Each hand is played as the unsplit hand with those cards would be, and pairs are split again
whenever the rules allow. Under a fixed strategy, the cards that other hands draw do not change
a hand's expectation; only whether their second cards pair does. Inclusion and exclusion turns
"these second cards do not pair" into a sum over how many pair cards are taken out of the shoe.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import comb

import numpy as np

from blackjack.odds.dealer import FALLING, Position
from blackjack.odds.hands import HANDS, ONE, Floats, Ints
from blackjack.odds.sweep import ACTIONS, Action, Sweep, turn_is_over
from blackjack.table.choices import choices
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS
from blackjack.table.terms import Move

MOST_PAIR_CARDS_REMOVED = 4


def split_value(
    position: Position, rank: int, most_hands: int, guide: Sweep | None = None
) -> float:
    """The value of all the hands together, not yet divided by a sweep's `live`.

    A `guide`, which is a sweep of the same pool, saves making one.
    """
    guiding = playing = replace(
        position, void=position.void / 2, void_on_blackjack=position.void_on_blackjack / 2
    )
    if position.out_of_reach is not None:
        # So near the end of the deck: two hands, each valued as if the other took one card.
        most_hands = 2
        playing = replace(playing, out_of_reach=position.out_of_reach + 1)
        guiding = replace(playing, out_of_reach=position.out_of_reach + 2)
    return split_value_following(_best_actions(guiding, rank, guide), playing, rank, most_hands)


def split_value_following(actions: Ints, position: Position, rank: int, most_hands: int) -> float:
    """Like `split_value`, where each hand of two cards or more takes the action given for it."""
    rules = position.rules
    if rules.original_bets_only and position.blackjack_rank is not None:
        # A blackjack takes one stake whatever is done, so the rest is played as after a peek.
        peeking = rules.replace(original_bets_only=False, early_surrender="none", dealer_peeks=True)
        rest = split_value_following(actions, replace(position, rules=peeking), rank, most_hands)
        others = position.pool - 2 * ONE[rank]
        return rest - float(others[position.blackjack_rank] / others.sum())
    any_card, no_pair = _weights(most_hands if _may_split_again(rules, rank) else 2)
    unseen = position.pool - 2 * ONE[rank]
    removed = np.arange(min(len(any_card), unseen[rank] + 1))
    start = HANDS.find([rank])
    actions = actions.copy()
    actions[start] = Action.HIT
    pools = unseen + (1 - removed[:, None]) * ONE[rank]
    sweep = Sweep(position, _reached(actions, start), pools, actions)
    value = sweep.best[:, 0]
    paired = sweep.draw[:, 0, rank] * sweep.best[:, sweep.column[HANDS.child[start, rank]]]
    chance = FALLING[unseen[rank], removed] / FALLING[unseen.sum(), removed]
    return float(chance @ (any_card[removed] * value + no_pair[removed] * (value - paired)))


@lru_cache(maxsize=80)
def split_hands(rules: Rules, rank: int) -> list[tuple[int, TableHand, tuple[Move, ...]]]:
    """Each hand that a split card can start: its place in the graph, and its moves but a split."""
    hands = [TableHand([CARDS[rank], card], from_split=True) for card in CARDS]
    return [
        (HANDS.find([rank, second]), hand, choices(rules, hand, rules.max_hands))
        for second, hand in enumerate(hands)
    ]


@lru_cache(maxsize=80)
def _may_split_again(rules: Rules, rank: int) -> bool:
    return Move.SPLIT in choices(rules, TableHand([CARDS[rank]] * 2, from_split=True), hands=2)


def _best_actions(position: Position, rank: int, guide: Sweep | None) -> Ints:
    """What each hand would best do unsplit, among the moves that it has after a split."""
    actions = np.full(HANDS.bust, Action.DONE, np.intp)
    two_card_hands = split_hands(position.rules, rank)
    if not any(offered for _, _, offered in two_card_hands):
        return actions
    guide = guide or Sweep.after(position, HANDS.find([rank]))
    values = {Move.STAY: guide.stay[0], Move.HIT: guide.hit[0], Move.DOUBLE: guide.double[0]}
    actions[guide.hands] = np.where(guide.hit[0] > guide.stay[0], Action.HIT, Action.STAY)
    actions[turn_is_over(position.rules)] = Action.DONE
    for index, _, offered in two_card_hands:
        column = guide.column[index]
        if offered and column < len(guide.hands):
            worth = {move: values[move][column] for move in values if move in offered}
            actions[index] = ACTIONS[max(worth, key=worth.__getitem__)]
    return actions


def _reached(actions: Ints, start: int) -> Ints:
    """The hands that `start` can become by these actions."""
    hits = actions == Action.HIT
    reached = newest = np.arange(HANDS.bust) == start
    while (hitting := newest & hits).any():
        newest = HANDS.after_a_card(hitting)
        reached = reached | newest
    return np.flatnonzero(reached | HANDS.after_a_card(reached & (actions == Action.DOUBLE)))


@cache
def _weights(most_hands: int) -> tuple[Floats, Floats]:
    """By pair cards removed: how much a free hand counts, and one that did not pair."""
    weights = np.zeros((2, MOST_PAIR_CARDS_REMOVED + 1))
    for pairs, others, free in _endings(most_hands, 0, 0):
        for row, hands, unpaired in ((0, free, others), (1, others, others - 1)):
            for extra in range(unpaired + 1) if hands else ():
                weights[row, pairs + extra] += hands * (-1) ** extra * comb(unpaired, extra)
    used = np.flatnonzero(weights.any(axis=0))[-1] + 1
    return weights[0, :used], weights[1, :used]


def _endings(most_hands: int, pairs: int, others: int) -> Iterator[tuple[int, int, int]]:
    """Each way that splitting ends: second cards that paired, that did not, and hands to go."""
    waiting = 2 + pairs - others
    if not waiting or 2 + pairs == most_hands:
        yield pairs, others, waiting
    else:
        yield from _endings(most_hands, pairs + 1, others)
        yield from _endings(most_hands, pairs, others + 1)
