"""A night on a budget: betting systems, the stake that a bankroll bears, and side bets."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack.odds.opening import best_chart
from blackjack.sim import night, planner
from blackjack.sim.runner import Simulation
from blackjack.sim.sentences import SMALLER_LOSS, cautions, headline, outlook
from blackjack.sim.trip import Forecast, Night, Trip, casino_stake
from blackjack.strategy.plan import FLAT, Plan
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import NO_LIMITS, Limits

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
    higher = run(*PLAN, "--bankroll", 1000, "--stake", found["stake"] + 5, "--json").json
    assert found["stake"] % 5 == 0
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
    assert found["stake"] in (5, 10)


@pytest.mark.usefixtures("short_runs")
def test_the_last_stake_is_paid_a_blackjack_in_full(run):
    table = ("plan", "--rules", "casino", "--rule", "blackjack_pays=2:1", "--rounds", 1)
    found = run(*table, "--bankroll", 10, "--stake", 10, "--goal", 20, "--json").json
    assert found["night"]["chance_goal"] == pytest.approx(0.0453, abs=0.003)


@pytest.mark.usefixtures("short_runs")
def test_a_system_that_loses_less_is_shown_to_stake_less(run):
    terms = ("--bankroll", 500, "--stake", 10, "--goal", 200, "--limits", "10-500")
    shown = " ".join(run(*PLAN, *terms, "--system", "martingale").out.split())
    for words in ("Staked in all", "For each 100 staked", SMALLER_LOSS, "drop the system, bring"):
        assert words in shown


@pytest.mark.usefixtures("short_runs")
def test_a_side_bet_that_breaks_the_bankroll_is_named_and_advised_against(run):
    side = ("--rule", "perfect_pairs=25/12/6", "--side", "pairs=5")
    shown = " ".join(run(*PLAN, "--bankroll", 100, *side).out.split())
    for words in ("at 5 a round plus 5 on the side", "drop the side bets", "Drop it to save"):
        assert words in shown
    assert "left out" not in shown


def going_broke(chance, safe_stake=None, rules=RULES, **terms):
    trip = Trip(rules, 10 * CHIP, 100, bankroll=500 * CHIP, **terms)
    nights = {FLAT: Night(-5, (-100, 100), 0.4, chance, None, 100, 1000, (50, 100), [])}
    figures = (-5, 100, (-100, 100), 0.4, None, 600, None, None, None, None, [])
    return Forecast(
        trip, Plan(RULES, best_chart(RULES)), *figures, nights=nights, safe_stake=safe_stake
    )


@pytest.mark.parametrize(
    ("chance", "shown"), [(0.0502, "5.1%"), (0.05, "5.0%"), (0.048, "4.8%"), (0.06, "6%")]
)
def test_a_chance_that_rounds_to_the_risk_has_a_decimal(chance, shown):
    assert f"you go broke {shown} of" in headline(going_broke(chance))


def test_the_risk_is_named_with_a_way_to_hold_it():
    assert outlook(going_broke(0.3))[:3] == [
        "No lower stake is safe enough. "
        "To go broke only 5% of the time, bring about 600 chips or play less.",
        "Your chips will likely last, but one night in twenty they go within 15 minutes.",
        "You go home ahead 40% of the time.",
    ]
    found = going_broke(0.03, 10 * CHIP, finds_stake=True)
    assert headline(found) == "With 500 chips, stake no more than 10 a round."
    assert outlook(found)[0] == "You go home broke 3% of the time, and ahead 40%."


def test_a_plan_says_that_it_leaves_out_the_tables_side_bets():
    with_sides = going_broke(0.03, rules=RULES.replace(perfect_pairs="25/12/6"))
    assert "Side bets are left out." in cautions(with_sides)
    assert "Side bets are left out." not in cautions(going_broke(0.03))


@pytest.mark.parametrize(
    ("chips", "stake"), [(4, 4), (8, 5), (99, 95), (149, 125), (499, 400), (2999, 2500)]
)
def test_a_stake_is_rounded_down_to_chips_that_a_casino_has(chips, stake):
    assert casino_stake(chips * CHIP, NO_LIMITS) == stake * CHIP


def test_a_tables_own_limits_are_stakes_that_it_takes():
    limits = Limits(12 * CHIP, 33 * CHIP)
    assert [casino_stake(n * CHIP, limits) / CHIP for n in (3, 14, 32, 90)] == [12, 12, 30, 33]


def test_a_counter_is_told_when_the_top_of_the_ramp_meets_the_limit():
    found = going_broke(0.01, 10 * CHIP, finds_stake=True, limits=Limits(CHIP, 100 * CHIP))
    assert "highest" not in headline(found)
    ramped = replace(found, plan=replace(found.plan, ramp={0: 1, 2: 8}))
    assert headline(ramped).endswith("to keep within the table's highest stake of 100.")
