"""The compiled loop that plays rounds.

A plain loop spends its time on branches that the processor cannot predict: hit or stay, bust or
not. So a round here feeds the next few cards to a table whether they are needed or not, and counts
how many were. Only a split, or a round that reaches the last shuffled card, is played with care.

Indices are unsigned, which spares Numba's check for a negative one.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numba.core.caching import FunctionCache
from numpy import uint64 as u
from numpy.typing import NDArray

from blackjack.sim.machine import (
    BLACKJACK,
    CONTESTED,
    DECIDED,
    FIRST_CARD,
    LAST_SPLIT_CARD,
    PEEKED,
    ROW,
    SPLIT,
    SPLIT_CARD,
    STAKE,
    TURNED,
    Machine,
)
from blackjack.table.setup import MOST_SEATS

Cards = NDArray[np.uint8]
Numbers = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

FARTHEST_COUNT = 63
NO_GAIN = 100
VOID = 2 * NO_GAIN
TALLY_SHAPE = (2 * FARTHEST_COUNT + 1, VOID + 1)
"""Rounds, by `FARTHEST_COUNT` + the count before the deal and by `NO_GAIN` + payoff."""
PADDING = 128
"""Tens after the shoe's last card, so that looking ahead is safe and every hand ends."""

_ACE, _TEN = 0, 9
_LOOK_AHEAD = 10
# The scratch array: places in the shoe; the weight of the cards seen before this round and
# in it; the random generator; and then, for each seat, its two cards and its hands' endings.
_NEXT, _SHUFFLED, _END, _ROUND_START, _RAN_OUT = range(5)
_WEIGHT_BEFORE, _WEIGHT, _RANDOM, _ENDINGS = range(5, 9)
_DEALT = _ENDINGS + 4
SCRATCH = _DEALT + 2 * (MOST_SEATS + 1)

# Nothing compiled here allocates, and counting references to the arrays would cost a sixth.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}


class _Cache(FunctionCache):
    """Numba's cache on disk, but one that cannot be read or written only means compiling again."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # A damaged pickle can raise nearly anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # Saving reads the index too.
            super().save_overload(sig, data)


def _compiled(function: Function) -> Function:
    """The function as machine code, which is kept on disk if Numba has anywhere to write."""
    compiled: Any = njit(**_OPTIONS)(function)
    with suppress(RuntimeError):
        compiled._cache = _Cache(function)  # Where `cache=True` puts Numba's own.
    return cast(Function, compiled)


class House(NamedTuple):
    """The rules that a `Machine` does not hold, and how many `others` play first, by chart 0."""

    size: int
    cut_card: int
    max_hands: int
    peeks: bool
    original_bets_only: bool
    offers_insurance: bool
    others: int


class Counter(NamedTuple):
    """How the player counts, and what the count changes.

    `start` + the `weights` of the cards seen is a place in `counts` and in `charts`, which holds
    a chart's number. Looking the count up is far quicker than dividing for it.
    """

    weights: Numbers
    start: int
    counts: NDArray[np.int8]
    charts: Cards
    has_plays: bool
    insure_from: int


def play_block(
    machine: Machine,
    house: House,
    counter: Counter,
    cards: Cards,
    shuffled: int,
    seed: int,
    rounds: int,
    tally: Numbers,
) -> None:
    """Add `rounds` to the tally. The first shoe keeps the order of its first `shuffled` cards."""
    at, weight_before = np.zeros(SCRATCH, np.int64), np.full(len(cards), counter.start)
    at[_RANDOM], at[_SHUFFLED] = seed, shuffled
    version = (house.others > 0 or None, counter.has_plays or None)
    _play_rounds(machine, house, counter, cards, at, weight_before, rounds, tally, *version)


@_compiled
def _play_rounds(
    machine: Machine,
    house: House,
    counter: Counter,
    cards: Cards,
    at: Numbers,
    weight_before: Numbers,
    rounds: int,
    tally: Numbers,
    has_others: Literal[True] | None,
    has_plays: Literal[True] | None,
) -> None:
    """Numba compiles a version for each argument that is None, without what that rules out."""
    player, dealer, traits, pay = machine
    shuffled = at[_SHUFFLED]
    others = 0 if has_others is None else house.others
    seats, weights = others + 1, counter.weights
    while rounds:
        at[_SHUFFLED], at[_END] = shuffled, house.size
        _shuffle(cards, at, min(house.size, house.cut_card + _LOOK_AHEAD + 3 * others))
        running = counter.start
        for place in range(u(house.cut_card if has_plays is None else at[_SHUFFLED])):
            weight_before[place] = running
            running += weights[cards[place]]
        start = hidden_weight = shuffled = 0
        while rounds and start < house.cut_card:
            rounds -= 1
            weight = weight_before[u(start)] - hidden_weight
            count = counter.counts[u(weight)]
            up, hole = cards[u(start + seats)], cards[u(start + 2 * seats + 1)]
            theirs = dealer[u(FIRST_CARD + ROW * up + hole)]
            blackjack = theirs == BLACKJACK
            stopped = blackjack & house.peeks
            end = dealt = start + 2 * seats + 2
            moves, trait, splits = player[0, up], 0, False
            for seat in range(start, start + others):
                other = moves[u(FIRST_CARD + ROW * cards[u(seat)] + cards[u(seat + seats + 1)])]
                other, drawn = _run(moves, PEEKED if stopped else other, cards, end, 2)
                end += drawn
                trait |= traits[u(other) // u(ROW)]
                splits |= other == SPLIT

            place = start + others
            mine = FIRST_CARD + ROW * cards[u(place)]
            insured = False
            if has_plays is not None:
                # What a decision takes off the count: the hole cards that have not been turned.
                unknown = hidden_weight + weights[hole]
                offered_at = counter.counts[u(weight_before[u(dealt)] - unknown)]
                insured = (up == _ACE) & (offered_at >= counter.insure_from)
                chart = counter.charts[u(weight_before[u(end)] - unknown)]
                mine = player[chart, up, u(mine + cards[u(place + seats + 1)])]
                mine = PEEKED if stopped & (mine != BLACKJACK) else mine
                while mine >= FIRST_CARD:
                    end += 1
                    chart = counter.charts[u(weight_before[u(end)] - unknown)]
                    mine = player[chart, up, u(mine + cards[u(end - 1)])]
            else:
                mine = moves[u(mine + cards[u(place + seats + 1)])]
                mine = PEEKED if stopped & (mine != BLACKJACK) else mine
                mine, drawn = _run(moves, mine, cards, end, 1)
                end += drawn

            trait |= traits[u(mine) // u(ROW)]
            theirs, drawn = _run(dealer, theirs, cards, end, 2)
            end += drawn * (trait & CONTESTED != 0)
            payoff = pay[u(mine) // u(ROW), u(theirs) // u(ROW)]
            payoff += insured * _insurance(blackjack)
            if splits | (mine == SPLIT) | (end >= at[_SHUFFLED]):
                at[_WEIGHT_BEFORE] = weight
                payoff, trait, end = _play_with_care(machine, house, counter, cards, at, start)
            else:
                trait |= TURNED * insured

            tally[u(FARTHEST_COUNT + count), u(NO_GAIN + payoff)] += 1
            stays_down = trait & TURNED == 0
            hidden_weight += stays_down * weights[cards[u(dealt - 1)]]
            start = end


@njit(inline="always")
def _run(
    table: NDArray[np.uint16], state: int, cards: Cards, place: int, blind: int
) -> tuple[int, int]:
    """The ending that the cards from `place` lead to, and how many it takes."""
    drawn = 0
    for ahead in range(blind):
        drawn += state >= FIRST_CARD
        state = table[u(state + cards[u(place + ahead)])]
    while state >= FIRST_CARD:
        state = table[u(state + cards[u(place + drawn)])]
        drawn += 1
    return state, drawn


@njit(inline="always")
def _insurance(blackjack: bool) -> int:
    return blackjack * (3 * STAKE // 2) - STAKE // 2


@njit(inline="always")
def _shuffle(cards: Cards, at: Numbers, until: int) -> None:
    """Fisher–Yates, only as far as is needed. The generator is Vigna's SplitMix64."""
    state, end = u(at[_RANDOM]), u(at[_END])
    for place in range(u(at[_SHUFFLED]), u(until)):
        state += u(0x9E3779B97F4A7C15)
        bits = (state ^ (state >> u(30))) * u(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> u(27))) * u(0x94D049BB133111EB)
        other = place + (((bits >> u(24)) * (end - place)) >> u(40))
        cards[place], cards[other] = cards[other], cards[place]
    at[_RANDOM], at[_SHUFFLED] = state, max(until, at[_SHUFFLED])


@njit(inline="always")
def _need_a_card(at: Numbers) -> None:
    if at[_NEXT] == at[_END]:
        at[_RAN_OUT] = True


@njit(inline="always")
def _draw(house: House, counter: Counter, cards: Cards, at: Numbers) -> int:
    """The next card, counted. An emptied shoe takes in the discards, which lie before the round."""
    _need_a_card(at)
    if at[_RAN_OUT]:
        return _TEN
    if at[_NEXT] == at[_SHUFFLED]:
        _shuffle(cards, at, at[_NEXT] + 1)
    card = int(cards[u(at[_NEXT])])
    at[_NEXT] += 1
    at[_WEIGHT] += counter.weights[card]
    if at[_NEXT] == house.size and house.cut_card < house.size:
        at[_NEXT], at[_SHUFFLED], at[_END] = 0, 0, at[_ROUND_START]
        at[_WEIGHT_BEFORE] = counter.start
    return card


@njit(inline="always")
def _place_now(at: Numbers) -> np.uint64:
    return u(at[_WEIGHT_BEFORE] + at[_WEIGHT])


@_compiled
def _play_with_care(
    machine: Machine, house: House, counter: Counter, cards: Cards, at: Numbers, start: int
) -> tuple[int, int, int]:
    """The round's payoff, its hands' traits, and where the next round starts."""
    player, dealer, traits, pay = machine
    seats = house.others + 1
    at[_NEXT], at[_ROUND_START], at[_RAN_OUT], at[_WEIGHT] = start, start, False, 0
    for place in range(2 * seats + 2):
        at[_DEALT + place] = _draw(house, counter, cards, at)
    up, hole = at[_DEALT + seats], at[_DEALT + 2 * seats + 1]
    at[_WEIGHT] -= counter.weights[hole]
    insured = False
    if up == _ACE and house.offers_insurance:
        _need_a_card(at)
        insured = counter.counts[_place_now(at)] >= counter.insure_from
    theirs = dealer[FIRST_CARD + ROW * up + hole]
    trait, hands = TURNED * insured, 0
    for seat in range(seats):
        first, card = at[_DEALT + seat], at[_DEALT + seats + 1 + seat]
        mine, hands, played = FIRST_CARD + ROW * first, 1, 0
        while played < hands:
            chart = 0
            if counter.has_plays and seat == house.others:
                chart = counter.charts[_place_now(at)]
            mine = player[chart, up, mine + card]
            if theirs == BLACKJACK and house.peeks and mine != BLACKJACK:
                mine = PEEKED
            if mine < FIRST_CARD:
                if traits[mine // ROW] & DECIDED:
                    _need_a_card(at)
                if mine == SPLIT:
                    hands += 1
                    trait |= TURNED * house.original_bets_only
                else:
                    at[_ENDINGS + played] = mine // ROW
                    trait |= traits[mine // ROW]
                    played += 1
                mine = (SPLIT_CARD if hands < house.max_hands else LAST_SPLIT_CARD) + ROW * first
            if played < hands:
                card = _draw(house, counter, cards, at)
    while trait & CONTESTED and theirs >= FIRST_CARD:
        theirs = dealer[theirs + _draw(house, counter, cards, at)]
    if at[_RAN_OUT]:
        return VOID - NO_GAIN, TURNED, house.size
    # A dealer who had no need to draw can be judged as any total that is not a blackjack.
    column = (PEEKED if theirs >= FIRST_CARD else theirs) // ROW
    payoff = 0
    for hand in range(hands):  # The last seat's, which is the player's.
        payoff += pay[at[_ENDINGS + hand], column]
    if hands > 1 and house.original_bets_only and theirs == BLACKJACK:
        payoff = -STAKE
    payoff += insured * _insurance(theirs == BLACKJACK)
    return payoff, trait, at[_NEXT] if at[_END] == house.size else house.size
