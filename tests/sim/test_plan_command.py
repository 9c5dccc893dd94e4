"""`plan`, `chart --count` and `simulate --plan`, as a person runs them."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from blackjack.desktop.coach.plan_card import small_print
from blackjack.files.plan_file import read_plan
from blackjack.odds.opening import best_chart
from blackjack.sim import night, planner
from blackjack.sim.sentences import headline, outlook
from blackjack.sim.trip import Forecast, Trip, rounds_in
from blackjack.strategy.chart import Cell, Row
from blackjack.strategy.plan import SYSTEMS, IndexPlay, Plan, System
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.terms import Move
from blackjack.terminal.simulation import draw_spread
from blackjack.wording.strategy import how_to_count, play_phrase, ramp_rows, tags_line

pytestmark = pytest.mark.xdist_group("compiled")
TRIP = ("plan", "--rules", "casino", "--stake", 25, "--seed", 1)
CHART = ("chart", "--rules", "casino", "--count", "hi-lo")


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 2_000_000)
    monkeypatch.setattr(planner, "_MOST_ROUNDS", 3_000_000)
    monkeypatch.setattr(night, "_ALL_ROUNDS", 500_000)


def test_a_flat_trip_gives_the_published_keys(run):
    found = run(*TRIP, "--hours", 2, "--others", 2, "--json").json
    assert (found["rounds"], found["hourly"]) == (210, pytest.approx(found["expected"] / 2))
    assert found["sd"] == pytest.approx(25 * 1.14 * 210**0.5, rel=0.01)
    assert found["range"][0] < found["expected"] < 0 < found["range"][1]
    assert 0.4 < found["chance_ahead"] < 0.5
    assert (found["risk_of_ruin"], found["ramp"], found["score"]) == (None, None, None)
    brought = ("--bankroll", int(found["bankroll_needed"]))
    assert (
        0.04
        < run(*TRIP, "--hours", 2, "--others", 2, *brought, "--json").json["risk_of_ruin"]
        <= 0.05
    )


def test_a_counters_plan_is_printed_saved_and_simulated(run, tmp_path):
    path = tmp_path / "plan.toml"
    counting = ("--count", "hi-lo", "--spread", 8, "--plays", 2)
    shown = run(*TRIP, "--rounds", 100, *counting, "--out", path).out
    for words in ("wins about", "assume no errors", "Playing for ever", "Insure at +3 or more"):
        assert words in shown
    plan = read_plan(path)
    assert (plan.unit, len(plan.plays), max(plan.ramp.values())) == (25 * CHIP, 2, 8)
    ramp = ",".join(f"{count}:{units}" for count, units in plan.ramp.items())
    short = ("simulate", "--rounds", "100k", "--seed", 1, "--json")
    by_options = run(*short, "--rules", "casino", "--ramp", ramp, "--indices", "--plays", 2).json
    assert run(*short, "--plan", path).json["ev"] == by_options["ev"]
    for option in ("--rules vegas", "--count ko", "--ramp 0:1", "--indices"):
        assert "not allowed with --plan" in run(*short, "--plan", path, *option.split()).refusal


def test_a_count_that_cannot_win_says_so(run, qapp, tmp_path):
    counting = ("--count", "hi-lo", "--plays", 0, "--out", tmp_path / "card.pdf")
    shown = run("plan", "--rules", "simple", "--stake", 5, "--rounds", 100, *counting).out
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    assert "Counting does not beat this table" in shown
    assert "costs about" in shown
    assert "wins" not in shown


def test_a_losing_simulation_points_to_plan(run):
    shown = run("simulate", "--rounds", "100k", "--seed", 1, "--bankroll", 100).out
    assert "only playing for ever" in shown
    assert "blackjack plan" in shown


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--rounds 5 --hours 1", "either --rounds or --hours"),
        ("--hours 0", "hours above 0"),
        ("--hours nan", "hours above 0"),
        ("--hours 4785", "at most 4,784 hours, alone with the dealer"),
        ("--hours 99999 --others 3", "at most 11,904 hours, with 3 other players"),
        pytest.param(f"--hours {'9' * 400}", "at most 4,784 hours", id="endless hours"),
        ("--rounds 5 --bankroll 10", "cannot pay for one stake"),
        ("--rounds 5 --count hi-lo --spread 0", "from 1 to 100"),
        ("--rounds 5 --bankroll 100 --goal 0", "whole number of chips from 1"),
        ("--rounds 5 --side pairs=5 --out plan.toml", "holds no --side"),
        ("--ramp 0:1,2:4 --spread 8", "either --spread or your own --ramp"),
        ("--ramp 0:1,2:101", "at most 100 times its lowest"),
        ("--ramp 0:0,60:1 --plays 0", "sits out every round"),
        ("--rounds 5 --goal 50", "needs a bankroll"),
        ("--rounds 5 --system paroli", "needs a bankroll"),
        ("--rounds 5 --bankroll 100 --system paroli --count ko", "A count sets the stakes"),
        ("--rounds 5 --limits 50-100", "within the limits, 50 to 100"),
        ("--rounds 5 --limits 100-5", "lower limit first"),
        ("--rounds 5 --side perfect_pairs=5", "--rule perfect_pairs=25/12/6"),
        ("--rounds 5 --side perfect_pairs", "like perfect_pairs=5"),
        ("--rounds 5 --spread 8", "--spread needs --count"),
        ("--rounds 5 --plays 0", "--plays needs --count"),
        ("--rounds 5 --running-count", "--running-count needs --count"),
        ("--rounds 5 --count 0,0,0,0,0,0,0,0,0,0", "says nothing"),
        ("--rounds 5 --count hi-lo --rule penetration=0", "shuffled before every round"),
        ("--rounds 5 --out plan.txt", ".toml, .png or .pdf"),
    ],
)
def test_a_wrong_trip_is_refused(run, arguments, reason):
    assert reason in run(*TRIP, *arguments.split()).refusal


def test_the_chart_gains_a_counts_plays(run):
    found = run(*CHART, "--plays", 3, "--json").json
    first = {"row": "hard 16", "dealer": "10", "below": "hit", "from": "stay", "index": 0}
    assert (found["insure_from"], len(found["indices"]), found["indices"][0]) == (3, 3, first)
    shown = run(*CHART).out
    assert "16 against 10: stay at 0 or more" in shown
    assert "Never take insurance" not in shown
    assert "no place for index plays" in run(*CHART, "--out", "chart.csv").refusal
    assert "shuffled before every round" in run(*CHART, "--rule", "penetration=0").refusal


def test_the_charts_picture_grows_to_hold_its_plays(run, qapp, tmp_path):
    heights = []
    for plays in (3, 24):
        assert run(*CHART, "--plays", plays, "--out", tmp_path / "chart.png").status == 0
        heights.append(QImage(str(tmp_path / "chart.png")).height())
    assert 1300 < heights[0] < heights[1]


def test_a_plan_in_words():
    ko = System(SYSTEMS["ko"], by_running_count=True)
    plan = Plan(CASINO, best_chart(CASINO), ko, {-4: 1, -3: 2, 0: 4, 1: 8}, unit=5 * CHIP)
    rows = [("−4 or less", "5"), ("−3 to −1", "10"), ("0", "20"), ("+1 or more", "40")]
    assert ramp_rows(plan) == rows
    assert tags_line(ko) == "+1 for 2 3 4 5 6 7; −1 for 10 A"
    assert "at −20" in how_to_count(plan)
    late = IndexPlay(Cell(Row("hard", 15), 9), Move.HIT, Move.SURRENDER, 0)
    assert play_phrase(late, plan.chart) == "15 against 10: no surrender below 0"
    early = replace(late, cell=Cell(Row("hard", 14), 9), index=3)
    assert play_phrase(early, plan.chart) == "14 against 10: surrender at +3 or more"
    falling = IndexPlay(Cell(Row("pair", 8), 9), Move.SPLIT, Move.STAY, 8)
    assert play_phrase(falling) == "8,8 against 10: split below +8"


def test_figures_are_rounded_a_bankroll_upward_and_no_unproven_gain_is_promised():
    trip, plan = (
        Trip(CASINO, 25 * CHIP, 500),
        Plan(CASINO, best_chart(CASINO)),
    )
    found = Forecast(trip, plan, -53.1, 645, (-1112, 1012), 0.472, None, 1325, *[None] * 4, [])
    assert headline(found) == "This trip costs about 53 chips on average."
    assert outlook(found) == [
        "Nine trips in ten end between 1,100 chips down and 1,000 chips up.",
        "The chance of ending ahead is 47%.",
        "Bring 1,400 chips to hold the chance of going broke to 5%.",
    ]
    assert "about 7.8 chips" in headline(replace(found, expected=-7.83))
    assert "breaks even" in headline(replace(found, expected=2))


def test_the_spread_is_drawn_with_gains_right_of_the_line():
    rows = draw_spread([(-20, -10, 0.25), (-10, 0, 0.5), (0, 10, 0.125)])
    assert [row.plain for row in rows] == [
        "    ████│    ",
        "    ████│    ",
        "████████│    ",
        "████████│████",
        "-20     0 +10",
    ]


def test_the_same_question_gets_the_same_plan_in_each_file_asked_for(run, tmp_path):
    trip = ("plan", "--rules", "casino", "--stake", 25, "--rounds", 100, "--json")
    card, plan = tmp_path / "card.png", tmp_path / "plan.toml"
    assert run(*trip, "--out", card, "--out", plan).json == run(*trip).json
    assert (card.read_bytes()[1:4], read_plan(plan).unit) == (b"PNG", 25 * CHIP)


def test_a_trip_of_no_given_length_lasts_four_hours_and_says_so(run):
    shown = run(*TRIP).out
    assert "836 rounds" in shown
    assert "This is for 4 hours" in shown
    assert run(*TRIP, "--hours", 4, "--json").json["notes"] == []


def test_the_most_hours_that_a_refusal_names_make_a_trip():
    assert Trip(CASINO, CHIP, rounds_in(4784, 0)).hours == 4784


@pytest.mark.parametrize("more", ["", "--bankroll 9000", "--count hi-lo --spread 1 --plays 0"])
def test_a_side_bet_that_wins_is_not_told_that_the_house_has_the_edge(run, more):
    side = "--rules strip --rule perfect_pairs=50/12/6 --side pairs=100 --stake 10 --rounds 100"
    shown = " ".join(run("plan", *side.split(), *more.split()).out.split())
    assert "Perfect Pairs at 100 wins about" in shown
    assert "check its odds against the felt" in shown
    assert "The house has the edge" not in shown
    assert "does not beat this table" not in shown


def test_a_trip_that_loses_on_average_is_not_said_to_win(monkeypatch):
    monkeypatch.setattr("blackjack.sim.runner._CLEAR", 1000)  # The fresh shoe's value stands in.
    monkeypatch.setattr("blackjack.sim.runner.chart_value", lambda rules, chart: 0.001)
    found = planner.forecast(Trip(CASINO.replace(blackjack_pays="6:5"), 10 * CHIP, 100))
    assert (found.score, found.bankroll_for_ever) == (None, None)
    assert headline(found).startswith("This trip costs about")


@pytest.mark.parametrize(
    ("line", "figure"),
    [
        ("plan --stake 10 --rounds 50 --risk 0.0000001%", "going broke to 0.0000001%."),
        ("plan --bankroll 50 --rounds 50 --risk 0.0000001%", "only 0.0000001% of the time"),
        ("plan --bankroll 500 --rounds 50 --risk 0.0000001%", "to vouch for so small a risk"),
        ("plan --stake 10 --rounds 50 --risk 99.9999999%", "going broke to 99.9999999%."),
        ("plan --stake 10 --rounds 50 --risk 0.7%", "going broke to 0.7%."),
        ("plan --stake 10 --rounds 50 --rule penetration=0.0000001", "once 0.00001% is dealt"),
        ("simulate --rounds 1k --rule blackjack_pays=2:1 --risk 0.00001%", "for 0.00001% risk"),
    ],
)
def test_a_percentage_is_shown_as_it_was_typed(run, line, figure):
    assert figure in " ".join(run(*line.split(), "--seed", 1).out.split())


def test_the_card_does_not_round_a_small_risk_away():
    found = planner.forecast(Trip(CASINO, 10 * CHIP, 50, risk=1e-9))
    assert "on 99.9999999% of trips" in small_print(found)
