"""The compiled loop that plays rounds.

A plain loop spends its time on branches that the processor cannot predict: hit or stay, bust or
not. So a round here feeds the next few cards to a table whether they are needed or not, and counts
how many were. Only a split, or a round that reaches the last shuffled card, is played with care.

Indices are unsigned, which spares Numba's check for a negative one.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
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

Cards = NDArray[np.uint8]
Numbers = NDArray[np.int64]

FARTHEST_COUNT = 63
NO_GAIN = 100
VOID = 2 * NO_GAIN
TALLY_SHAPE = (2 * FARTHEST_COUNT + 1, VOID + 1)
"""Rounds, by `FARTHEST_COUNT` + true count and by `NO_GAIN` + payoff."""
PADDING = 64
"""Tens after the shoe's last card, so that looking ahead is safe and every hand ends."""

_ACE, _TEN = 0, 9
_LOOK_AHEAD = 10
# The scratch array: places in the shoe, the random generator, and then the endings of the hands.
_NEXT, _SHUFFLED, _END, _ROUND_START, _RAN_OUT, _RANDOM, _ENDINGS = range(7)
SCRATCH = _ENDINGS + 4


class House(NamedTuple):
    """The rules that a `Machine` does not hold. Chart n is for a true count of n + `lowest`."""

    size: int
    cut_card: int
    max_hands: int
    peeks: bool
    original_bets_only: bool
    offers_insurance: bool
    insure_from: int
    lowest: int


@njit(cache=True, nogil=True, error_model="numpy")
def play_block(
    machine: Machine,
    house: House,
    weights: Numbers,
    cards: Cards,
    shuffled: int,
    seed: int,
    rounds: int,
    tally: Numbers,
) -> None:
    """Add `rounds` to the tally. The first shoe keeps the order of its first `shuffled` cards.

    `weights` are by rank; those of the cards seen, over twice the unseen, make the true count.
    """
    player, dealer, traits, pay = machine
    at = np.zeros(SCRATCH, np.int64)
    at[_RANDOM] = seed
    seen = np.zeros(house.size + 1, np.int64)
    while rounds:
        at[_SHUFFLED], at[_END] = shuffled, house.size
        _shuffle(cards, at, min(house.size, house.cut_card + _LOOK_AHEAD))
        running = 0
        for place in range(u(house.cut_card)):
            seen[place] = running
            running += weights[cards[place]]
        start = hidden = hidden_weight = shuffled = 0
        while rounds and start < house.cut_card:
            rounds -= 1
            count = _true_count(seen[u(start)] - hidden_weight, house.size - start + hidden)
            chart = 0
            if len(player) > 1:
                chart = min(max(count - house.lowest, 0), len(player) - 1)
            up, hole = cards[u(start + 1)], cards[u(start + 3)]
            theirs = dealer[u(FIRST_CARD + ROW * up + hole)]
            blackjack = theirs == BLACKJACK
            insured = (up == _ACE) & (count >= house.insure_from)
            moves = player[u(chart), up]

            mine = moves[u(FIRST_CARD + ROW * cards[u(start)] + cards[u(start + 2)])]
            if blackjack & house.peeks & (mine != BLACKJACK):
                mine = PEEKED
            mine, drawn = _run(moves, mine, cards, start + 4, 2)
            end = start + 4 + drawn
            trait = traits[u(mine) // u(ROW)]
            theirs, drawn = _run(dealer, theirs, cards, end, 3)
            end += drawn * (trait & CONTESTED != 0)
            payoff = pay[u(mine) // u(ROW), u(theirs) // u(ROW)]
            if (mine == SPLIT) | (end >= at[_SHUFFLED]):
                payoff, trait, end = _play_with_care(machine, house, chart, cards, at, start)

            outcome = NO_GAIN + payoff + insured * (blackjack * (3 * STAKE // 2) - STAKE // 2)
            tally[u(FARTHEST_COUNT + count), u(VOID if payoff == VOID else outcome)] += 1
            stays_down = (trait & TURNED == 0) & (not insured)
            hidden += stays_down
            hidden_weight += stays_down * weights[hole]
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


@njit(inline="always", error_model="numpy")
def _true_count(weight: int, unseen: int) -> int:
    count = int(np.floor(weight / (2 * unseen)))
    return min(max(count, -FARTHEST_COUNT), FARTHEST_COUNT)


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
def _need_a_card(house: House, at: Numbers) -> None:
    """An empty shoe voids the round, or takes in the discards, which lie before its first card."""
    if at[_NEXT] == at[_END]:
        at[_RAN_OUT] = True
        if house.cut_card < house.size:
            at[_NEXT], at[_SHUFFLED], at[_END] = 0, 0, at[_ROUND_START]


@njit(inline="always")
def _draw(house: House, cards: Cards, at: Numbers) -> int:
    _need_a_card(house, at)
    if at[_NEXT] == at[_END]:
        return _TEN
    if at[_NEXT] == at[_SHUFFLED]:
        _shuffle(cards, at, at[_NEXT] + 1)
    at[_NEXT] += 1
    return int(cards[u(at[_NEXT] - 1)])


@njit(cache=True, nogil=True)
def _play_with_care(
    machine: Machine, house: House, chart: int, cards: Cards, at: Numbers, start: int
) -> tuple[int, int, int]:
    """The round's payoff or `VOID`, its hands' traits, and where the next round starts."""
    player, dealer, traits, pay = machine
    if start + 4 > house.size:
        return VOID, TURNED, house.size
    at[_NEXT], at[_ROUND_START], at[_RAN_OUT] = start + 4, start, False
    first, up, second, hole = cards[start], cards[start + 1], cards[start + 2], cards[start + 3]
    if up == _ACE and house.offers_insurance:
        _need_a_card(house, at)
    theirs = dealer[FIRST_CARD + ROW * up + hole]
    mine = player[chart, up, FIRST_CARD + ROW * first + second]
    if theirs == BLACKJACK and house.peeks and mine != BLACKJACK:
        mine = PEEKED
    hands, played, trait = 1, 0, 0
    while played < hands:
        while mine >= FIRST_CARD:
            mine = player[chart, up, mine + _draw(house, cards, at)]
        if traits[mine // ROW] & DECIDED:
            _need_a_card(house, at)
        if mine == SPLIT:
            hands += 1
        else:
            at[_ENDINGS + played] = mine // ROW
            trait |= traits[mine // ROW]
            played += 1
        mine = (SPLIT_CARD if hands < house.max_hands else LAST_SPLIT_CARD) + ROW * first
    while trait & CONTESTED and theirs >= FIRST_CARD:
        theirs = dealer[theirs + _draw(house, cards, at)]
    if at[_RAN_OUT] and house.cut_card == house.size:
        return VOID, TURNED, house.size
    # A dealer who had no need to draw can be judged as any total that is not a blackjack.
    column = (PEEKED if theirs >= FIRST_CARD else theirs) // ROW
    payoff = 0
    for hand in range(hands):
        payoff += pay[at[_ENDINGS + hand], column]
    if hands > 1 and house.original_bets_only:
        trait |= TURNED
        payoff = -STAKE if theirs == BLACKJACK else payoff
    return payoff, trait, house.size if at[_RAN_OUT] else at[_NEXT]
