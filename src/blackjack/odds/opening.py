"""Every first decision off a fresh shoe, from which come the house edge and the chart."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.odds.dealer import Position, blackjack_value
from blackjack.odds.hands import ACE, HANDS, ONE, Ints
from blackjack.odds.split import split_value
from blackjack.odds.sweep import Sweep
from blackjack.table.choices import choices
from blackjack.table.rules import CASINO, RULES, Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS, full_counts
from blackjack.table.terms import Move, Values


@dataclass(frozen=True)
class Opening:
    """Two cards against an up card, dealt with this `chance` and `worth` so much at best.

    `live` is the chance that a peek finds no blackjack, and `values` are what each move is then
    worth. A blackjack has no moves.
    """

    ranks: tuple[int, int]
    up: int
    chance: float
    live: float
    values: Values
    worth: float

    @property
    def hand(self) -> TableHand:
        return TableHand([CARDS[rank] for rank in self.ranks])


def openings(rules: Rules) -> list[Opening]:
    """Every two-card hand against every up card."""
    # Rules that differ only in what cannot change the answer share one entry of the cache.
    unused = {key: rule.default for key, rule in RULES.items() if not rule.changes_the_edge}
    return _openings(rules.replace(**unused))


@lru_cache(maxsize=32)
def round_value(rules: Rules) -> float:
    """One round off a fresh shoe, with the best play and no insurance."""
    return sum(opening.chance * opening.worth for opening in openings(rules))


def unsplit_value(rules: Rules, shoe: Ints) -> float:
    """One round off any shoe, for a player who never splits, which is far quicker to value."""
    hands = (hand for up in range(len(CARDS)) for hand in _against(rules, up, shoe, splits=False))
    return sum(opening.chance * opening.worth for opening in hands)


def rule_costs(rules: Rules) -> dict[str, float]:
    """What each difference from `casino` adds to the round's value; together, the whole gap.

    The changes are made one after another, since some are not valid alone.
    """
    wanted = rules.as_dict()
    waiting = [key for key, value in CASINO.as_dict().items() if wanted[key] != value]
    current, costs = CASINO, {}
    while waiting:
        key = waiting.pop(0)
        try:
            changed = current.replace(**{key: wanted[key]})
        except InvalidInputError:
            waiting.append(key)
            continue
        costs[key] = round_value(changed) - round_value(current)
        current = changed
    return costs


def fresh_sweep(rules: Rules, up: int) -> Sweep:
    return Sweep.after(Position(rules, up, np.array(full_counts(rules)) - ONE[up]), 0)


@lru_cache(maxsize=32)
def _openings(rules: Rules) -> list[Opening]:
    shoe = np.array(full_counts(rules))
    return [opening for up in range(len(CARDS)) for opening in _against(rules, up, shoe)]


@lru_cache(maxsize=8)
def _two_card_hands(rules: Rules, against_ace: bool) -> dict[tuple[int, int], tuple[Move, ...]]:
    """The moves that are valued for each pair of ranks. A blackjack has none."""
    moves = {}
    for ranks in combinations_with_replacement(range(len(CARDS)), 2):
        hand = TableHand([CARDS[rank] for rank in ranks])
        offered = choices(rules, hand, against_ace=against_ace) or (Move.STAY,)
        moves[ranks] = () if hand.is_blackjack(rules) else offered
    return moves


def _against(rules: Rules, up: int, shoe: Ints, *, splits: bool = True) -> Iterator[Opening]:
    sweep = Sweep.after(Position(rules, up, shoe - ONE[up]), 0)
    position, draw = sweep.position, sweep.draw[0]
    shown = shoe[up] / shoe.sum()
    for (first, second), offered in _two_card_hands(rules, up == ACE).items():
        hand = HANDS.find([first, second])
        dealt = draw[0, first] * draw[sweep.column[HANDS.find([first])], second]
        orders = 1 if first == second else 2
        chance = dealt * orders * shown
        live = float(sweep.live[0, sweep.column[hand]])
        values = {}
        if not offered:
            hole = position.blackjack_rank
            worth = blackjack_value(rules, 0 if hole is None else draw[sweep.column[hand], hole])
        else:
            scaled = sweep.values(hand)
            if splits and Move.SPLIT in offered:
                scaled[Move.SPLIT] = split_value(position, first, rules.max_hands, sweep)
            values = {
                move: scaled[move] / live for move in offered if splits or move is not Move.SPLIT
            }
            worth = live * max(values.values()) - (1 - live)
        yield Opening((first, second), up, float(chance), live, values, float(worth))
