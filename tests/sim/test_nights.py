"""A night on a budget: betting systems, the stake that a bankroll bears, and side bets."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack.odds.opening import best_chart
from blackjack.sim import night, planner
from blackjack.sim.runner import Simulation
from blackjack.sim.trip import Trip
from blackjack.strategy.plan import Plan
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Limits

pytestmark = pytest.mark.xdist_group("compiled")
RULES = CASINO.replace(late_surrender=False)
NIGHTS = list(csv.DictReader((Path(__file__).parents[1] / "data/nights.csv").read_text().split()))
PLAN = ("plan", "--rules", "casino", "--rounds", 200)


@pytest.fixture(scope="module")
def simulated():
    plan = Plan(RULES, best_chart(RULES))
    return plan, Simulation(plan).run_all(40_000_000, planner.USUAL_SEED)


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 2_000_000)
    monkeypatch.setattr(night, "_SHORT_ROUNDS", 200_000)
    monkeypatch.setattr(night, "_ALL_ROUNDS", 2_000_000)


@pytest.mark.parametrize("row", NIGHTS, ids=lambda row: f"{row['system']}-{row['stake']}")
def test_a_night_matches_one_played_card_by_card(simulated, row):
    stake, highest, bankroll, goal = (
        CHIP * int(row[key] or 0) for key in ("stake", "highest", "bankroll", "goal")
    )
    trip = Trip(RULES, stake, int(row["rounds"]), bankroll=bankroll, goal=goal or None)
    trip = replace(trip, limits=Limits(CHIP, highest), staking=row["system"])
    found = planner._night(trip, night.Nights(trip, *simulated, 1, lambda: None), trip.staking)
    for key in ("chance_ahead", "chance_broke", "chance_goal"):
        assert (getattr(found, key) or 0) == pytest.approx(float(row[key]), abs=0.01)
    assert found.rounds == pytest.approx(float(row["rounds_played"]), rel=0.03)
    assert found.staked == pytest.approx(float(row["staked"]), rel=0.03)


@pytest.mark.usefixtures("short_runs")
def test_the_stake_found_is_the_highest_that_holds_the_risk(run):
    found = run(*PLAN, "--bankroll", "$1,000", "--json").json
    higher = run(*PLAN, "--bankroll", 1000, "--stake", found["stake"] + 1, "--json").json
    assert found["night"]["chance_broke"] <= 0.05 < higher["night"]["chance_broke"]
    assert run(*PLAN, "--bankroll", 1000, "--limits", "5-20", "--json").json["stake"] == 20
    shown = run(*PLAN, "--bankroll", 100, "--limits", "25-500").out
    for words in ("at 25 a round", "This is the lowest stake", "75% is dealt", "--others"):
        assert words in shown


@pytest.mark.usefixtures("short_runs")
def test_a_side_bet_is_priced_beside_the_main_bet_and_paid_for_in_the_night(run):
    table = (*PLAN, "--rule", "perfect_pairs=25/12/6", "--stake", 10, "--bankroll", 5000)
    plain = run(*table, "--json").json
    found = run(*table, "--side", "perfect_pairs=5", "--json").json
    cost = found["side_bets"]["perfect_pairs"]["expected"]
    assert cost == pytest.approx(-200 * 5 * 19 / 311)
    assert found["expected"] == plain["expected"]
    assert found["night"]["expected"] == pytest.approx(plain["night"]["expected"] + cost)
    assert found["night"]["range"][0] < plain["night"]["range"][0] - 100
    assert "Perfect Pairs at 5 costs about 64" in run(*table, "--side", "perfect_pairs=5").out


@pytest.mark.usefixtures("short_runs")
def test_the_stake_found_leaves_room_for_the_side_bets(run):
    table = ("plan", "--rules", "casino", "--rule", "perfect_pairs=25/12/6", "--rounds", 1)
    found = run(*table, "--bankroll", 100, "--side", "perfect_pairs=90", "--json").json
    assert 1 <= found["stake"] <= 10


@pytest.mark.usefixtures("short_runs")
def test_the_last_stake_is_paid_a_blackjack_in_full(run):
    table = ("plan", "--rules", "casino", "--rule", "blackjack_pays=2:1", "--rounds", 1)
    found = run(*table, "--bankroll", 10, "--stake", 10, "--goal", 20, "--json").json
    assert found["night"]["chance_goal"] == pytest.approx(0.0453, abs=0.003)
