"""The value of each move of a hand: staying, hitting, doubling and splitting.

After a peek, knowing that the dealer has no blackjack also changes what the player draws. So a
value here is E[result × (no dealer blackjack)], with plain chances of drawing; dividing it by
`live`, the chance of no blackjack, gives the value that the player faces.

After a split, each hand is played as the unsplit hand with those cards would be, and pairs are
split again whenever the rules allow. Under a fixed strategy, the cards that other hands draw do
not change a hand's expectation; only whether their second cards pair does. Inclusion and exclusion
turns "these second cards do not pair" into a sum over how many pair cards are taken out.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache
from math import comb

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.odds.dealer import FALLING, Position, stay_values, void_chances
from blackjack.odds.hands import HANDS, ONE, Floats, Ints, Mask
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand, choices
from blackjack.table.shoe import CARDS
from blackjack.table.terms import Move, Values


class Action:
    """What a hand does under a fixed strategy. `DONE` means that it has no decision.

    These are plain numbers, since NumPy is slow to compare an array with an enum.
    """

    DONE = 0
    STAY = 1
    HIT = 2
    DOUBLE = 3


ACTIONS = {Move.STAY: Action.STAY, Move.HIT: Action.HIT, Move.DOUBLE: Action.DOUBLE}


class Sweep:
    """The value of each move, for many hands at once.

    Each array has a row for each of the `pools` of cards and a column for each of the `hands`.
    Given `actions` for every hand of the graph, `best` is the value of following them.
    """

    def __init__(
        self,
        position: Position,
        hands: Ints,
        pools: Ints | None = None,
        actions: Ints | None = None,
    ) -> None:
        self.position = position
        self.hands = hands
        self.column = np.full(HANDS.bust + 1, len(hands))
        self.column[hands] = np.arange(len(hands))
        self._child = self.column.take(HANDS.child.take(hands, axis=0))
        pools = position.pool[None] if pools is None else pools
        self._remaining = np.maximum(pools[:, None] - HANDS.counts.take(hands, axis=0), 0)
        self._unseen = np.einsum("phr->ph", self._remaining)
        self.draw: Floats = self._remaining / np.maximum(self._unseen, 1)[..., None]
        self._find_chances()
        self._find_stay_and_double(actions)
        self._find_hit(actions)

    @classmethod
    def after(cls, position: Position, hand: int) -> "Sweep":
        """The hand and all that it can become."""
        hands = HANDS.between(HANDS.counts[hand], position.pool)
        return cls(position, hands[HANDS.size[hands] <= (position.rules.longest_hand or TARGET)])

    def following(self, actions: Ints) -> "Sweep":
        """This sweep of the best play, for someone who takes these actions instead.

        Staying and doubling, which are slow to value, are worth the same to both.
        """
        sweep = copy(self)
        sweep._find_hit(actions)
        return sweep

    def values(self, hand: int) -> Values:
        """The value of every move but a split, not yet divided by `live`."""
        at = 0, self.column[hand]
        return {
            Move.HIT: self.hit.item(at),
            Move.STAY: self.stay.item(at),
            Move.DOUBLE: self.double.item(at),
            Move.SURRENDER: self.surrender.item(at),
        }

    def chances_of_meeting(self, draws: Mask) -> Floats:
        """For each hand of the graph, the chance of holding it if these hands take a card."""
        chances = np.zeros(HANDS.child.shape)
        chances[self.hands] = self.draw[0]
        return HANDS.flow(np.where(HANDS.size == 0, 1.0, 0), draws, chances)

    def hitting_once(self, hands: list[int]) -> list[float]:
        """For each hand, the value of taking one card whatever its action, and then playing on."""
        columns = self.column[hands]
        values = self._on_bust[:, columns] + self._after_a_card(self.best, columns)
        return list(map(float, values[0]))

    def _find_chances(self) -> None:
        position, hole = self.position, self.position.blackjack_rank
        self._blackjack = np.zeros(self._unseen.shape) if hole is None else self.draw[..., hole]
        self.live: Floats = 1 - self._blackjack * position.peeked
        busts = 1.0 * (HANDS.child.take(self.hands, axis=0) == HANDS.bust)
        if position.peeked and hole is not None:
            holes = self._remaining[..., hole, None] - ONE[hole]
            busts = busts * (1 - holes / np.maximum(self._unseen - 1, 1)[..., None])
        self.bust: Floats = np.vecdot(self.draw, busts)
        self._on_bust = -self.bust
        self.surrender: Floats = -self.live / 2
        if position.contested:
            self._spare_the_void_losses()

    def _spare_the_void_losses(self) -> None:
        """The dealer draws against another hand, and may run out and void this one's loss."""
        position = self.position
        pool, hand, rank = np.nonzero(self.draw * (HANDS.child[self.hands] == HANDS.bust))
        void = void_chances(position, self._remaining[None, pool, hand] - ONE[rank])[0]
        np.add.at(self._on_bust, (pool, hand), self.draw[pool, hand, rank] * void)
        self.surrender += void_chances(position, self._remaining) / 2

    def _find_stay_and_double(self, actions: Ints | None) -> None:
        count = len(self.hands)
        two_cards = np.flatnonzero(HANDS.size[self.hands] == 2)
        needed = np.ones(count + 1, bool)
        if actions is not None:
            needed[:count] = actions[self.hands] <= Action.STAY
            needed[self._child[actions[self.hands] == Action.DOUBLE]] = True
        columns = np.flatnonzero(needed[:count])
        pools = len(self.draw)
        remaining, totals = self._remaining.take(columns, axis=1), HANDS.total[self.hands[columns]]
        played, void = np.zeros((2, pools, count + 1))
        played[:, columns] = stay_values(self.position, remaining, totals)
        if self.position.void or self.position.refilled:
            chances = void_chances(self.position, remaining)
            void[:, columns] = self.position.void * chances
            if self.position.refilled:
                played[:, columns] += self.position.refilled[0][self.hands[columns]] * chances
        if self.position.rules.charlie:
            self._pay_charlies(played, void)
        self.stay: Floats = (played + void)[:, :count]
        self.double = np.full((pools, count), -np.inf)
        self.double[:, two_cards] = (
            self._after_a_card(2 * played + void, two_cards) + 2 * self._on_bust[:, two_cards]
        )
        if self.position.rules.original_bets_only:
            self.double += self._blackjack  # The dealer's blackjack hands the second stake back.

    def _pay_charlies(self, played: Floats, void: Floats) -> None:
        """A Charlie loses only to a blackjack, and is void only if the dealer draws for another."""
        position = self.position
        columns = np.flatnonzero(HANDS.size[self.hands] >= position.rules.charlie)
        blackjack, voided = self._blackjack[:, columns], np.zeros((len(played), len(columns)))
        if position.contested:
            voided = void_chances(position, self._remaining[:, columns])
        played[:, columns] = 1 - blackjack - voided - (0 if position.peeked else blackjack)
        void[:, columns] = position.void * voided

    def _find_hit(self, actions: Ints | None) -> None:
        if actions is None:
            done = turn_is_over(self.position.rules)[self.hands]
            hits, otherwise = ~done, self.stay
        else:
            moves = actions[self.hands]
            done, hits = moves == Action.DONE, moves == Action.HIT
            otherwise = np.where(moves == Action.DOUBLE, self.double, self.stay)
            otherwise[:, hits] = -np.inf
        if self.position.out_of_reach is not None:
            # No decision is made once only the hole card remains.
            stalled = ~done & (self._unseen - self.position.out_of_reach <= 1)
            hits, otherwise = hits & ~stalled, np.where(stalled, self._on_running_out(), otherwise)
        self.hit: Floats = np.where(hits, self._on_bust, -np.inf)
        self.best = np.zeros((len(self.draw), len(self.hands) + 1))
        for level in reversed(HANDS.levels(self.hands)):
            self.hit[:, level] += self._after_a_card(self.best, level)
            self.best[:, level] = np.maximum(otherwise[:, level], self.hit[:, level])

    def _after_a_card(self, values: Floats, columns: slice | Ints) -> Floats:
        result: Floats = np.vecdot(self.draw[:, columns], values.take(self._child[columns], axis=1))
        return result

    def _on_running_out(self) -> Floats:
        position = self.position
        if position.refilled:
            return self.live * position.refilled[1][self.hands]
        on_blackjack = 0 if position.peeked else position.void_on_blackjack
        return position.void * (1 - self._blackjack) + on_blackjack * self._blackjack


@lru_cache(maxsize=8)
def turn_is_over(rules: Rules) -> Mask:
    """Which hands of the graph have no decision left."""
    return np.array(list(map(rules.ends_turn, HANDS.total.tolist(), HANDS.size.tolist())))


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
