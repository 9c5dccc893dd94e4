"""A trip's forecast: the walk of a bankroll, the best ramp, and the published risk."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from blackjack.errors import InvalidInputError
from blackjack.sim import planner
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, TALLY_SHAPE
from blackjack.sim.planner import Walk
from blackjack.sim.trip import Trip
from blackjack.strategy.plan import HI_LO, System
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS, SIMPLE

pytestmark = pytest.mark.xdist_group("compiled")
AMOUNTS, SHARES = np.array([-2, -1, 0, 1, 1.5]), np.array([0.05, 0.44, 0.08, 0.34, 0.09])


def test_a_short_walk_matches_every_path_counted_out():
    paths = np.array(list(itertools.product(range(5), repeat=6)))
    chance, totals = SHARES[paths].prod(axis=1), AMOUNTS[paths].cumsum(axis=1)
    walk = Walk(AMOUNTS, SHARES, 6)
    assert walk.chance_ahead() == pytest.approx(chance[totals[:, -1] > 0].sum())
    for units in (1, 2.2, 5, 12, 13):
        lost = chance[totals.min(axis=1) <= -units].sum()
        assert walk.chance_of_losing(units) == pytest.approx(lost, abs=1e-12)
    low = walk.percentile(0.05)
    assert chance[totals[:, -1] < low].sum() < 0.05 <= chance[totals[:, -1] <= low].sum()
    needed = walk.bankroll_for(0.05)
    assert walk.chance_of_losing(needed) <= 0.05 < walk.chance_of_losing(needed - 1)
    assert sum(chance for *_, chance in walk.bars()) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize("units", [20, 80, 120])
def test_the_formula_for_long_trips_takes_over_smoothly(units):
    exact, smooth = (Walk(AMOUNTS, SHARES, n).chance_of_losing(units) for n in (1000, 1001))
    assert smooth == pytest.approx(exact, rel=0.05)


def test_the_formula_holds_for_a_game_that_loses_fast():
    amounts, shares = np.array([-1, 0, 1]), np.array([0.53, 0.07, 0.4])
    exact, smooth = (Walk(amounts, shares, n).chance_of_losing(170) for n in (1000, 1001))
    assert smooth == pytest.approx(exact, rel=0.05)


def test_amounts_between_tenths_of_a_unit_do_not_shift_a_long_walk():
    whole, thirds = (Walk(AMOUNTS * scale, SHARES, 100_000) for scale in (1, 4 / 3))
    assert thirds.percentile(0.5) == pytest.approx(4 / 3 * whole.percentile(0.5), abs=1)


def test_a_long_losing_trip_needs_more_than_it_will_lose():
    walk = Walk(AMOUNTS, SHARES, 1_000_000)
    assert walk.bankroll_for(0.05) == pytest.approx(1.645 * walk.sd - walk.mean, rel=0.001)


def test_the_published_risk_of_forty_units_for_two_hundred_rounds():
    trip = Trip(CASINO.replace(late_surrender=False), 25 * CHIP, 200, bankroll=1000 * CHIP)
    found = planner.forecast(trip, seed=1)
    assert found.risk_of_ruin == pytest.approx(0.015, abs=0.001)
    assert found.expected == pytest.approx(-0.0043 * 25 * 200, rel=0.1)
    assert (found.score, found.risk_for_ever) == (None, None)


def test_the_best_ramp_is_the_best_of_all_ramps():
    tally, counts = (
        np.zeros(TALLY_SHAPE, np.int64),
        {0: (800, -0.01), 1: (120, 0.01), 2: (80, 0.04)},
    )
    for count, (rounds, edge) in counts.items():
        wins = 500 * rounds * (1 + edge)
        tally[FARTHEST_COUNT + count, [NO_GAIN + 10, NO_GAIN - 10]] = wins, 1000 * rounds - wins

    def score(units):
        rounds, edges = np.array(list(counts.values())).T
        mean = (rounds * edges) @ units / 1000
        return mean / np.sqrt(rounds @ np.square(units) / 1000 - mean**2)

    best = max(itertools.product(range(1, 13), repeat=3), key=score)
    assert planner.best_ramp(tally, 12) == dict(enumerate(best))


def test_a_count_that_cannot_beat_the_table_keeps_a_flat_stake(monkeypatch):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 2_000_000)
    found = planner.forecast(Trip(SIMPLE, CHIP, 100, system=HI_LO), seed=1)
    assert (found.plan.ramp, found.score) == ({0: 1}, None)
    assert found.expected < 0


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"bankroll": CHIP}, "cannot pay for one stake"),
        ({"spread": 0}, "A spread is from 1"),
        ({"system": System((0,) * 10)}, "says nothing"),
        ({"system": System((1,) * 9 + (0,), True)}, "would start at -180"),
        ({"system": HI_LO, "rules": PRESETS["macau"]}, "shuffled before every round"),
    ],
)
def test_a_trip_that_means_nothing_is_refused(changes, reason):
    with pytest.raises(InvalidInputError, match=reason):
        replace(Trip(CASINO, 25 * CHIP, 100), **changes)
