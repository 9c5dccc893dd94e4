"""`plan` at the player's own table, read as a beginner would read it."""

import pytest

from blackjack.sim import night, planner
from blackjack.sim.compare import short_pay
from blackjack.store.my_table import keep_my_table
from blackjack.table.money import CHIP
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS, SIMPLE

pytestmark = pytest.mark.xdist_group("compiled")


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 1_000_000)
    monkeypatch.setattr(night, "_SHORT_ROUNDS", 100_000)
    monkeypatch.setattr(night, "_ALL_ROUNDS", 500_000)


@pytest.fixture
def six_to_five():
    keep_my_table(MyTable(PRESETS["strip"], 15 * CHIP, 4, is_set=True), ())


@pytest.fixture
def plan(run):
    return lambda options: " ".join(run("plan", *options.split()).out.split())


def test_a_first_plan_has_company_a_real_stake_and_one_chance_of_going_broke(plan):
    shown = plan("--bankroll 500 --hours 3")
    assert "252 rounds (about 3 hours) at 10 chips, with 3 other players" in shown
    assert shown.count("broke") == 1
    assert "lowest stake is 10 chips" in shown
    assert "run blackjack table" in shown
    assert "another table" not in shown


def test_it_says_when_the_highest_stake_binds(plan):
    assert "afford the table's highest stake, 25 a round" in plan("--limits 5-25 --bankroll 5000")


@pytest.mark.usefixtures("six_to_five")
@pytest.mark.parametrize(
    ("options", "stake", "rounds"),
    [
        ("", 15, 280),
        ("--stake 2 --others 0", 2, 836),
        ("--rules mine --rule decks=8 --bankroll 100", 15, 280),
        ("--limits 1-100 --bankroll 100", 2, 280),
        ("--rules vegas --bankroll 100", 5, 836),
    ],
)
def test_the_table_gives_what_the_options_do_not(run, options, stake, rounds):
    found = run("plan", *options.split(), "--json").json
    assert (found["stake"], found["rounds"]) == (stake, rounds)


@pytest.mark.usefixtures("six_to_five")
def test_a_small_budget_at_six_to_five_is_sent_elsewhere_and_told_how_long_it_lasts(run, plan):
    shown = plan("--bankroll 100")
    assert shown.startswith("Your table: strip")
    assert "about 21 chips an hour. One that pays 3 to 2 costs about 6.5 chips." in shown
    bad, usual = run("plan", "--bankroll", 100, "--json").json["night"]["lasts"]
    assert bad < 10 < 40 < usual < 65
    assert f"likely last about {-(-60 * usual // 70)} minutes" in shown


def test_only_a_blackjack_that_pays_under_three_to_two_is_advised_against():
    tables = {pays: CASINO.replace(blackjack_pays=pays) for pays in ("1:1", "7:5", "3:2", "2:1")}
    assert [pays for pays, rules in tables.items() if short_pay(rules, CHIP, 0)] == ["1:1", "7:5"]
    assert short_pay(SIMPLE, CHIP, 0) is None
