"""The baseline for the simulator: one fixed game, written the obvious way, in Numba.

Six decks, a 75% cut, the dealer stands on 17 and peeks, 3:2, double after split, four hands, a
flat stake and no count. A card is its points, with 1 for an ace.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

HIT, STAY, DOUBLE_OR_HIT, DOUBLE_OR_STAY, SPLIT = range(5)
Table = NDArray[np.int64]


@njit(nogil=True)
def play(hard: Table, soft: Table, pairs: Table, rounds: int) -> float:
    """The mean result. The tables are by total, or by the pair's card, and by up card."""
    shoe = np.array([min(value, 10) for value in range(1, 14)] * 24, np.int8)
    totals, bets = np.zeros(4, np.int64), np.zeros(4, np.int64)
    state, place, won = np.uint64(88172645463325252), 312, 0.0
    for _ in range(rounds):
        if place >= 234:
            for last in range(311, 0, -1):
                state ^= state << np.uint64(13)
                state ^= state >> np.uint64(7)
                state ^= state << np.uint64(17)
                other = ((state >> np.uint64(32)) * np.uint64(last + 1)) >> np.uint64(32)
                shoe[last], shoe[other] = shoe[other], shoe[last]
            place = 0
        first, up, second, hole = shoe[place], shoe[place + 1], shoe[place + 2], shoe[place + 3]
        place += 4
        mine = first + second == 11 and (first == 1 or second == 1)
        theirs = up + hole == 11 and (up == 1 or hole == 1)
        if mine or theirs:
            won += 0 if mine and theirs else 1.5 if mine else -1
            continue
        hands, played, standing = 1, 0, False
        while played < hands:
            if hands > 1:
                second = shoe[place]
                place += 1
            may_split = hands < 4 and (hands == 1 or first != 1)
            if first == second and may_split and pairs[first, up] == SPLIT:
                hands += 1
                continue
            pips, ace, bet, fresh = first + second, first == 1 or second == 1, 1, True
            while pips < 21 and not (hands > 1 and first == 1):
                move = soft[pips + 10, up] if ace and pips <= 11 else hard[pips, up]
                if move == STAY or (move == DOUBLE_OR_STAY and not fresh):
                    break
                pips += shoe[place]
                ace = ace or shoe[place] == 1
                place += 1
                if move >= DOUBLE_OR_HIT and fresh:
                    bet = 2
                    break
                fresh = False
            totals[played], bets[played] = pips + 10 * (ace and pips <= 11), bet
            standing = standing or pips <= 21
            played += 1
        pips, ace = up + hole, up == 1 or hole == 1
        while standing and pips + 10 * (ace and pips <= 11) < 17:
            pips += shoe[place]
            ace = ace or shoe[place] == 1
            place += 1
        dealer = pips + 10 * (ace and pips <= 11)
        for hand in range(hands):
            if totals[hand] > 21 or totals[hand] < dealer <= 21:
                won -= bets[hand]
            elif totals[hand] != dealer:
                won += bets[hand]
    return won / rounds
