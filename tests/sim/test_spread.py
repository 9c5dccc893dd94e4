"""The night that is priced with no simulator, against the simulator."""

import pytest

from blackjack import simulate
from blackjack.coach.costs import spread_of_a_round
from blackjack.table.rules import PRESETS

pytestmark = pytest.mark.xdist_group("compiled")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_spread_of_a_round_is_near_the_simulators(rules):
    simulated = simulate(rules=rules, rounds=300_000, seed=1).sd
    assert spread_of_a_round(rules) == pytest.approx(simulated, rel=0.04)
