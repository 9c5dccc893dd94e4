"""Which rules a command means when it is given none, and how its answer names them."""

import pytest

from blackjack.sim import planner
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.setup import Setup
from tests.support import play_saved

pytestmark = pytest.mark.xdist_group("compiled")
ANSWERS = [
    "advise 10 6 --dealer 10",
    "edge",
    "edge --chart mine.csv",
    "chart",
    "chart --out best.csv",
    "simulate --rounds 1000",
    "simulate --rounds 1000 --chart mine.csv",
    "plan --stake 10 --rounds 10",
]


@pytest.fixture(autouse=True)
def short_runs_beside_a_chart(monkeypatch, tmp_path):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 100_000)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("Hard 16,S,S,S,S,S,S,S,S,S,S")


@pytest.mark.parametrize("command", ANSWERS)
@pytest.mark.parametrize(
    ("options", "rules"),
    [("", CASINO), ("--rule decks=2", CASINO.replace(decks=2)), ("--rules simple", SIMPLE)],
)
def test_an_answer_is_for_casino_unless_told_and_names_its_rules(run, command, options, rules):
    line = f"{command} {options}".split()
    assert str(rules) in run(*line).out.splitlines()[0]
    assert run(*line, "--json").json["rules"] == rules.as_dict()


def test_sixteen_against_a_ten_is_given_up_whatever_was_last_played(run):
    play_saved(Setup(PRESETS["european"]))
    assert run("advise", "10 6", "--dealer", 10, "--json").json["best"] == "surrender"


def test_a_plan_file_brings_its_own_rules(run, tmp_path):
    (tmp_path / "plan.toml").write_text('[rules]\npreset = "vegas"')
    found = run("simulate", "--plan", "plan.toml", "--rounds", 1000, "--json").json
    assert found["rules"] == PRESETS["vegas"].as_dict()


@pytest.mark.parametrize(
    ("last", "options", "shown"),
    [
        (None, "", "casino rules"),
        ("simple", "", "casino rules"),
        ("simple", "--rule hit_soft_17=true", "vegas rules"),
        ("european", "", "european rules"),
        ("vegas", "--rule hit_soft_17=false --rule decks=8", "atlantic-city rules"),
        ("strip", "--rule blackjack_pays=3:2 --rule late_surrender=true", "vegas rules"),
        ("european", "--seed 1", "casino rules"),
        ("european", "--rules simple", "simple rules"),
    ],
)
def test_a_drill_follows_the_last_table_unless_that_was_simple(run, last, options, shown):
    if last:
        play_saved(Setup(PRESETS[last]))
    assert f"Drill: {shown}" in run("drill", *options.split(), typed="q\n").out


def test_the_course_is_for_casino_with_any_rule_changed(run):
    play_saved(Setup(PRESETS["strip"]))
    assert "Blackjack pays 3 to 2" in run("learn", typed="q\n").out
    assert "Blackjack pays 7 to 5" in run("learn", "--rule", "blackjack_pays=7:5", typed="q\n").out


def test_play_still_builds_on_the_simple_game(run):
    assert "Dealer wins ties" in run("play", "--rule", "decks=2", typed="q\n").out
