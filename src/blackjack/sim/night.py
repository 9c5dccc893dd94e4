"""Plays many nights on a budget, drawing each round's result from a simulation's tally.

Results are laid out in slots, each with its share of them, so that a round is one random slot.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy import uint64 as u
from numpy.typing import NDArray

from blackjack.odds.hands import Floats
from blackjack.odds.side_bets import line_chances
from blackjack.sim.kernel import Numbers, _compiled
from blackjack.sim.machine import STAKE
from blackjack.sim.runner import COUNTS, PAYOFFS, Simulation
from blackjack.sim.trip import Trip, staked_from, stakes_to_try
from blackjack.strategy.plan import STAKINGS, Plan
from blackjack.table.money import CHIP

_BITS = 18
_SLOTS = 1 << _BITS
_AMPLE = 8
"""So many stakes to spare pay for every double and split, and for insurance."""
_SHORT_ROUNDS = 3_000_000
_ALL_ROUNDS, _FEWEST_NIGHTS, _MOST_NIGHTS = 50_000_000, 500, 200_000
_MARTINGALE, _PAROLI, _DALEMBERT = map(list(STAKINGS).index, ("martingale", "paroli", "dalembert"))


class Slots(NamedTuple):
    """Each slot's step of the ramp, its `payoffs` by stakes to spare, and the `side` bets' net.

    `edges` are the mean payoffs, by stakes to spare and by step.
    """

    steps: NDArray[np.uint8]
    payoffs: NDArray[np.int8]
    edges: Floats
    side: Numbers
    side_stake: int
    side_mean: float


class Played(NamedTuple):
    """For each night: the money left, the rounds, the opening stakes, and their expected net."""

    left: Floats
    rounds: Floats
    staked: Floats
    expected: Floats


class Nights:
    """The same cards at any stake and by any system, so that those can be compared."""

    def __init__(
        self, trip: Trip, plan: Plan, tally: Numbers, seed: int, carry_on: Callable[[], None]
    ) -> None:
        """`carry_on` is called between runs, and may raise to stop the work."""
        self._trip, self._plan, self._carry_on = trip, plan, carry_on
        random = np.random.default_rng(abs(seed))
        self._slots = _lay_out(trip, plan, [*_short_tallies(plan, seed), tally], random)
        nights = min(max(_ALL_ROUNDS // trip.rounds, _FEWEST_NIGHTS), _MOST_NIGHTS)
        self._seeds = random.integers(2**63, size=nights)

    def play(self, stake: int, staking: str, risk: float = 1) -> Played | None:
        """Every night; or None, as soon as more than `risk` of them have gone broke."""
        self._carry_on()
        trip, found = self._trip, np.zeros((len(Played._fields), len(self._seeds)))
        assert trip.bankroll
        enough = trip.bankroll + trip.goal if trip.goal else 2**62
        terms = (stake, trip.limits.highest, trip.bankroll, enough, trip.rounds)
        system, most_broke = list(STAKINGS).index(staking), int(risk * len(self._seeds))
        ramp = staked_from(stake, self._plan, trip.limits).ramp
        units = np.array([ramp[count] for count in sorted(ramp)])
        holds = _play(self._slots, units, self._seeds, terms, system, most_broke, found)
        return Played(*found) if holds else None

    def safe_stake(self, at_most: int) -> int | None:
        """The highest stake that a casino takes and that holds going broke to the risk, if any.

        With a goal, a higher stake may be the safer, so each is tried, from the highest down.
        """
        trip = self._trip
        stakes = stakes_to_try(at_most, self._plan.ramp, trip.limits)
        return next((stake for stake in stakes if self.play(stake, trip.staking, trip.risk)), None)


def _short_tallies(plan: Plan, seed: int) -> list[Numbers]:
    """The same chart with no stake to spare, and with one."""
    rules = plan.rules
    none = rules.replace(double_on="none", max_hands=1)
    one = rules.replace(double_after_split=False, max_hands=min(2, rules.max_hands))
    plans = (replace(plan, rules=short, insure_from=None) for short in (none, one))
    return [Simulation(each).run_all(_SHORT_ROUNDS, seed) for each in plans]


def _lay_out(trip: Trip, plan: Plan, tallies: list[Numbers], random: np.random.Generator) -> Slots:
    at_count = np.searchsorted(sorted(plan.ramp)[1:], COUNTS, side="right").astype(np.uint8)
    steps = _spread_over(_SLOTS, at_count, tallies[-1].sum(axis=1))
    payoffs = np.zeros((_AMPLE + 1, _SLOTS), np.int8)
    edges = np.zeros((_AMPLE + 1, len(plan.ramp)))
    for step in np.unique(steps).tolist():
        places = steps == step
        found = [tally[at_count == step].sum(axis=0) for tally in tallies]
        for spare in range(_AMPLE + 1):
            # The rare round that needs more stakes is cut down to size; a blackjack may pay 2.
            tenths = np.rint(STAKE * PAYOFFS.clip(-1 - spare, max(2, 1 + spare)))
            # The short runs may never have met a rare count.
            shares = next(each for each in found[min(spare, 2) :] if each.any())
            payoffs[spare, places] = _spread_over(int(places.sum()), tenths, shares)
            edges[spare, step] = tenths @ shares / shares.sum() / STAKE
    side = np.zeros(_SLOTS, np.int64)
    side_mean = 0.0
    for key, stake in trip.side_bets.items():
        pays = np.array([*trip.rules.side_bets[key].values(), -1])
        chances = line_chances(trip.rules, key)
        side += stake * random.permutation(_spread_over(_SLOTS, pays, chances))
        side_mean += stake * float(pays @ chances)
    return Slots(steps, payoffs, edges, side, sum(trip.side_bets.values()), side_mean)


def _spread_over(slots: int, values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """So many slots, filled with each value in proportion to its share."""
    ends = np.rint(slots * (shares.cumsum() / shares.sum())).astype(np.intp)
    return np.repeat(values, np.diff(ends, prepend=0))


@_compiled
def _play(
    slots: Slots,
    units: Floats,
    seeds: Numbers,
    terms: tuple[int, int, int, int, int],
    system: int,
    most_broke: int,
    found: Floats,
) -> bool:
    base, highest, bankroll, enough, most_rounds = terms
    steps, payoffs, edges, side, side_stake, side_mean = slots
    for night in range(len(seeds)):
        state, left, wanted = u(seeds[night]), bankroll, base
        rounds = wins = 0
        staked = expected = 0.0
        while rounds < most_rounds and base <= left < enough:
            state = state * u(6364136223846793005) + u(1442695040888963407)  # Knuth's generator.
            slot = state >> u(64 - _BITS)
            step = steps[slot]
            stake, spare = min(int(wanted * units[step] + 0.5), highest), _AMPLE
            rounds += 1
            if not stake:
                continue
            if left < stake:
                stake = left - left % CHIP
            if side_stake and left >= stake + side_stake:
                left += side[slot]
                expected += side_mean
            if left < (_AMPLE + 1) * stake:
                spare = left // stake - 1
            payoff = payoffs[u(spare), slot]
            left += stake // STAKE * payoff
            staked += stake
            expected += stake * edges[u(spare), step]
            if system == _MARTINGALE and payoff:
                wanted = base if payoff > 0 else 2 * stake
            elif system == _PAROLI and payoff:
                wins = (wins + 1) % 3 if payoff > 0 else 0
                wanted = 2 * stake if wins else base
            elif system == _DALEMBERT and payoff:
                wanted = max(base, stake - base) if payoff > 0 else stake + base
        found[0, night], found[1, night] = left, rounds
        found[2, night], found[3, night] = staked, expected
        most_broke -= left < base
        if most_broke < 0:
            return False
    return True
