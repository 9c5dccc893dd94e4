"""The value of staying, hitting and doubling, swept from the largest hands to the smallest.

After a peek, knowing that the dealer has no blackjack also changes what the player draws. So a
value here is E[result × (no dealer blackjack)], with plain chances of drawing; dividing it by
`live`, the chance of no blackjack, gives the value that the player faces.
"""

from functools import lru_cache

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.odds.dealer import Position, stay_values, void_chances
from blackjack.odds.hands import HANDS, ONE, Floats, Ints, Mask
from blackjack.table.rules import Rules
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

    def hitting_once(self, hand: int) -> float:
        """The value of taking one card, whatever the hand's own action, and then playing on."""
        column = self.column[[hand]]
        return float((self._on_bust[:, column] + self._after_a_card(self.best, column))[0, 0])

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
