"""Makes the plan for a trip, and its forecast, from a simulation."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from blackjack.odds.best_chart import best_chart
from blackjack.odds.indices import with_index_plays
from blackjack.sim.kernel import Numbers
from blackjack.sim.report import COUNTS, PAYOFFS, Z_95, results, summarise
from blackjack.sim.runner import Simulation
from blackjack.sim.trip import Forecast, Trip
from blackjack.sim.walk import Walk
from blackjack.strategy.counting import FARTHEST_STEP, HI_LO
from blackjack.strategy.plan import Plan
from blackjack.strategy.ramp import Ramp
from blackjack.table.money import CHIP

USUAL_SEED = 1
"""So that the same question gets the same plan, on the card and at the practice table."""
_FIRST_ROUNDS, _MOST_ROUNDS = 40_000_000, 500_000_000
"""For a player alone. A fuller table plays fewer, to take about as long."""
_SCORE_WITHIN = 0.045
_RARE = 0.002
"""A count with a smaller share of the rounds is too noisy to set a stake."""


def forecast(
    trip: Trip,
    seed: int = USUAL_SEED,
    most_plays: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Forecast:
    """`progress` hears of the rounds simulated and planned, and may raise to stop the work."""
    plan = Plan(trip.rules, best_chart(trip.rules), trip.system or HI_LO, unit=trip.stake)
    if trip.system:
        plan = with_index_plays(plan, most_plays)
    simulation, slowness = Simulation(plan, trip.others), 1 + trip.others / 2
    first, most = (int(rounds / slowness) for rounds in (_FIRST_ROUNDS, _MOST_ROUNDS))
    total = most if trip.system else first
    tally = simulation.run_all(first, seed, progress=lambda done: progress(done, total))
    if trip.system:
        rough = summarise(tally, replace(plan, ramp=best_ramp(tally, trip.spread)))
        # SCORE goes by the square of the mean, so its error is twice the mean's.
        total = min(most, int((2 * Z_95 / _SCORE_WITHIN) ** 2 * (rough.n0 or most)))
        if total > first:
            tally += simulation.run_all(
                total - first, seed + 1, progress=lambda done: progress(first + done, total)
            )
        ramped = replace(plan, ramp=best_ramp(tally, trip.spread))
        plan = ramped if summarise(tally, ramped).score else plan
    return _forecast(trip, plan, tally)


def best_ramp(tally: Numbers, spread: int) -> Ramp:
    """The whole units, from 1 to `spread`, that give the best SCORE, or else a flat stake.

    The best stake at a count is in proportion to its mean over its mean square, so only the
    proportion has to be searched for.
    """
    shares = tally / tally.sum()
    means, squares = shares @ PAYOFFS, shares @ PAYOFFS**2
    is_common = (shares.sum(axis=1) > _RARE) & (np.abs(COUNTS) <= FARTHEST_STEP)
    merit = np.maximum.accumulate(np.divide(means, squares, out=0 * means, where=is_common))
    ramps = np.clip(np.rint(np.geomspace(10, 1e5, 500)[:, None] * merit), 1, spread)
    ev = ramps @ means
    if ev.max() <= 0:
        return {0: 1.0}
    best = ramps[np.argmax(ev / np.sqrt(ramps**2 @ squares - ev**2))]
    rises = np.flatnonzero(np.diff(best)) + 1
    steps = [rises[0] - 1, *rises] if len(rises) else [COUNTS.searchsorted(0)]
    return {int(COUNTS[step]): float(best[step]) for step in steps}


def _forecast(trip: Trip, plan: Plan, tally: Numbers) -> Forecast:
    unit = trip.unit
    units = None if trip.bankroll is None else trip.bankroll / CHIP / unit
    report = summarise(tally, plan, units, trip.risk)
    walk = Walk(*results(tally, plan), trip.rounds)
    return Forecast(
        trip=trip,
        plan=plan,
        expected=unit * walk.mean,
        sd=unit * walk.sd,
        range=(unit * walk.percentile(0.05), unit * walk.percentile(0.95)),
        chance_ahead=walk.chance_ahead(),
        risk_of_ruin=None if units is None else walk.chance_of_losing(units),
        bankroll_needed=unit * walk.bankroll_for(trip.risk),
        score=report.score,
        score_interval=report.score_interval,
        risk_for_ever=report.risk_of_ruin if report.score else None,
        bankroll_for_ever=report.bankroll_needed and unit * report.bankroll_needed,
        bars=[(unit * low, unit * high, chance) for low, high, chance in walk.bars()],
    )
