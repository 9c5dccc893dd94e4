"""A plan that a counter can trust: both risks, stakes in chips, and a file that keeps the trip."""

import math
from pathlib import Path

import pytest

from blackjack.desktop.coach.plan_card import small_print
from blackjack.files.plan_file import read_plan
from blackjack.sim import night, planner
from blackjack.sim.sentences import cautions, headline
from blackjack.sim.trip import Trip, limits_from
from blackjack.strategy.plan import HI_LO
from blackjack.table.money import CHIP
from blackjack.table.rules import PRESETS

pytestmark = pytest.mark.xdist_group("compiled")
COUNTER = """
stake = 10
bankroll = 9000
others = 2
insure_from = 3
plays = [{row = "hard 14", dealer = "10", below = "hit", from = "surrender", index = 3}]
ramp = {-1 = 0, 0 = 1, 2 = 8}
rules = {preset = "casino", decks = 2}
"""


@pytest.fixture(autouse=True)
def short_runs(monkeypatch, tmp_path):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 3_000_000)
    monkeypatch.setattr(planner, "_MOST_ROUNDS", 3_000_000)
    monkeypatch.setattr(planner, "with_index_plays", lambda plan, most: plan)
    monkeypatch.setattr(night, "_SHORT_ROUNDS", 100_000)
    monkeypatch.setattr(night, "_ALL_ROUNDS", 500_000)
    monkeypatch.chdir(tmp_path)
    Path("counter.toml").write_text(COUNTER)


@pytest.fixture
def answer(run):
    return lambda line: run(*line.split(), "--json").json


@pytest.fixture
def shown(run):
    return lambda line: " ".join(run(*line.split()).out.split())


def counting(rules="downtown", bankroll=30_000 * CHIP, **terms):
    terms |= {"system": HI_LO, "limits": limits_from(5 * CHIP, None), "finds_stake": bool(bankroll)}
    return planner.forecast(Trip(PRESETS[rules], 5 * CHIP, 836, 0, bankroll, **terms))


def test_with_no_length_the_stake_is_the_highest_that_holds_the_risk_for_ever(answer):
    question = "plan --rules downtown --count hi-lo --bankroll 10000"
    found = answer(question)
    mean, variance = found["expected"] / found["rounds"], found["sd"] ** 2 / found["rounds"]
    assert found["risk_for_ever"] == pytest.approx(math.exp(-2 * mean * 10_000 / variance))
    assert (found["sized_for"], found["stake"] % 5) == ("ever", 0)
    higher = answer(f"{question} --stake {found['stake'] + 5}")
    assert found["risk_for_ever"] <= 0.05 < higher["risk_for_ever"]


@pytest.mark.parametrize(
    ("has_length", "sized"), [(False, "for playing for ever"), (True, "for this trip only")]
)
def test_the_headline_and_the_card_give_both_risks_and_which_set_the_stake(has_length, sized):
    found = counting(has_length=has_length)
    assert found.night.chance_broke <= 0.05
    assert (found.risk_for_ever > 0.3) == has_length
    for words in (headline(found), small_print(found)):
        assert f"sized {sized}" in words
        assert f"in 4 hours, and {found.risk_for_ever:.0%} if you play for ever" in words


def test_with_no_bankroll_a_counter_is_told_to_bring_enough_for_ever(shown):
    words = shown("plan --rules downtown --count hi-lo")
    brought = int(words.partition("Bring ")[2].split()[0].replace(",", ""))
    assert "That is for playing for ever. For 4 hours only" in words
    assert brought >= counting(bankroll=None).bankroll_for_ever > 3000


def test_a_count_that_loses_has_no_risk_for_ever_to_size_by():
    found = counting("strip", has_length=False, spread=2)
    assert (found.trip.stake, found.sized_for) == (5 * CHIP, None)
    assert "sooner or later if you play for ever" in headline(found)
    assert "no stake is safe for ever" in cautions(found)[0]


def test_your_own_ramp_is_put_down_in_chips_and_the_figures_are_for_those(answer):
    trip = "plan --rules downtown --limits 10-100 --bankroll 5000 --rounds 200"
    found = answer(f"{trip} --stake 15 --ramp -1:0,0:0.5,2:1.7,3:9 --out own.toml")
    plan = read_plan(Path("own.toml"))
    assert [plan.stake(count) / CHIP for count in (-1, 0, 2, 3)] == [0, 15, 50, 100]
    assert found == answer(f"{trip} --plan own.toml".replace("--rules downtown", ""))
    simulated = answer("simulate --plan own.toml --rounds 3M --seed 1")
    assert found["expected"] == pytest.approx(200 * 15 * simulated["ev"])
    assert found["night"]["expected"] == pytest.approx(found["expected"], rel=0.05)
    staked = 200 * 15 * simulated["average_stake"]
    assert found["night"]["staked"] == pytest.approx(staked, rel=0.02)


def test_the_stake_that_is_found_for_a_ramp_can_be_typed_back(answer):
    line = "plan --rules downtown --bankroll 10000 --others 2 --ramp 0:0,1:2,2:3,3:8"
    found = answer(line)
    typed = answer(f"{line} --stake {found['stake']}")
    assert (typed["stake"], typed["risk_for_ever"]) == (found["stake"], found["risk_for_ever"])


def test_a_plan_file_whose_bankroll_cannot_pay_its_stake_is_refused(run):
    Path("poor.toml").write_text("stake = 50\nbankroll = 20\n[rules]\n")
    assert "line 2" in run("simulate", "--plan", "poor.toml").err.lower()


@pytest.mark.parametrize("command", ["plan", "simulate --rounds 2M --seed 1"])
def test_a_rule_on_top_of_a_plan_gives_before_and_after(answer, shown, command):
    line = f"{command} --plan counter.toml"
    after = answer(f"{line} --rule penetration=0.4")
    before = after.pop("before")
    assert before == answer(line)
    assert (after.keys(), after["rules"]["penetration"]) == (before.keys(), 0.4)
    assert (after["score"] or 0) < before["score"]
    assert "Before After" in shown(f"{line} --rule penetration=0.4")


def test_the_plan_is_kept_under_rules_that_forbid_some_of_it(run, answer):
    line = "plan --plan counter.toml --rule late_surrender=no --rule insurance=no"
    found = answer(line)
    for key in ("stake", "ramp", "indices", "others"):
        assert found[key] == found["before"][key]
    assert (found["others"], found["insure_from"]) == (2, None)
    assert "call for another chart" in run(*line.split(), "--out", "card.png").refusal


def test_a_betting_system_is_kept_and_whatever_cannot_follow_it_says_so(answer, shown):
    found = answer("plan --rules vegas --bankroll 500 --stake 10 --system martingale --out m.toml")
    assert answer("plan --plan m.toml") == found
    assert found["night"] != found["flat_night"]
    for line in ("simulate --rounds 1k", "play", "play --seed 1"):
        assert "Martingale, is not followed here" in shown(f"{line} --plan m.toml")


@pytest.mark.parametrize(
    ("options", "seats", "bankroll"),
    [
        ("", 3, 9000),
        ("--seat Ann", 3, 9000),
        ("--seat Ann --seat Bob", 2, 9000),
        ("--computer 0 --bankroll 300", 1, 300),
    ],
)
def test_the_table_has_the_plans_company_and_bankroll(run, options, seats, bankroll):
    reply = run("play", "--plan", "counter.toml", *options.split(), "--json", typed="state\n")
    found = reply.replies[0]["seats"]
    assert (len(found), found[-1]["bankroll"]) == (seats, bankroll)
