import math

import numpy as np
import pytest

from blackjack import simulate
from blackjack.odds.opening import best_chart, round_value
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, TALLY_SHAPE
from blackjack.sim.runner import BLOCK, Simulation, summarise
from blackjack.strategy.plan import Plan, parse_ramp
from blackjack.table.rules import CASINO
from tests.support import rows

pytestmark = pytest.mark.xdist_group("compiled")
CASINO_RUN = ("simulate", "--rules", "casino", "--seed", 1)


def test_the_reports_figures_follow_their_definitions():
    tally = np.zeros(TALLY_SHAPE, np.int64)
    tally[FARTHEST_COUNT + 2, [NO_GAIN + 10, NO_GAIN - 10]] = 600, 400
    tally[FARTHEST_COUNT - 5, NO_GAIN - 10] = 1000
    report = summarise(
        tally, Plan(CASINO, best_chart(CASINO), ramp=parse_ramp("0:0, 1:5")), bankroll=20, risk=0.05
    )
    ev, variance = 0.5, 12.25
    assert (report.ev, report.sd, report.played) == pytest.approx((ev, 3.5, 0.5))
    assert report.rates == {"win": 0.6, "loss": 0.4, "push": 0, "void": 0}
    assert (report.n0, report.score) == pytest.approx((49, 1e6 / 49))
    assert report.risk_of_ruin == pytest.approx(math.exp(-2 * ev * 20 / variance))
    assert math.exp(-2 * ev * report.bankroll_needed / variance) == pytest.approx(0.05)
    assert report.by_true_count[2].ev == pytest.approx(0.2)


def test_a_count_too_short_to_show_a_win_gives_no_score(run):
    short = ("--rounds", 1000, "--bankroll", 40, "--json")
    report = run(*CASINO_RUN, *short, "--ramp", "1:1,2:4").json
    assert {report[key] for key in ("score", "score_interval", "n0", "risk_of_ruin")} == {None}


def test_a_short_run_with_no_count_goes_by_the_exact_edge(run):
    report = run(
        "simulate", "--rules", "vegas", "--rounds", 1000, "--seed", 2, "--bankroll", 40, "--json"
    ).json
    assert report["ev"] > 0
    assert (report["score"], report["risk_of_ruin"]) == (None, 1)
    assert report["n0"] == pytest.approx((report["sd"] / 0.00527) ** 2, rel=0.02)


@pytest.mark.parametrize("rounds", [1, 500])
def test_a_short_run_of_a_winning_game_has_its_risk_of_ruin(rounds):
    rules = CASINO.replace(blackjack_pays="2:1")
    report = simulate(rules, rounds=rounds, seed=1, ramp="0:2", bankroll=40)
    edge, sd = 2 * round_value(rules), report.sd or 2
    assert report.risk_of_ruin == pytest.approx(math.exp(-2 * edge * 40 / sd**2), rel=0.01)


@pytest.mark.parametrize("row", rows("counting.csv"), ids=lambda row: row["options"])
def test_counting_earns_what_a_separate_simulator_found(run, row):
    report = run("simulate", *row["options"].split(), "--rounds", "40M", "--seed", 1, "--json").json
    noise = 3 * math.hypot(report["standard_error"], float(row["plus_or_minus"]) / 2)
    gap = report["ev"] - float(row["ev"])
    assert gap > -noise if "--indices" in row["options"] else abs(gap) < noise
    assert report["sd"] == pytest.approx(float(row["sd"]), rel=0.03)
    assert report["score_interval"][0] < report["score"] < report["score_interval"][1]


def test_a_counter_with_a_ramp_wins_and_indices_add_to_it(run):
    counting = (*CASINO_RUN, "--rounds", "20M", "--ramp", "-1:0,0:1,2:4,3:8", "--json")
    plain, indexed = run(*counting).json, run(*counting, "--indices").json
    assert indexed["ev"] > plain["ev"] > 4 * plain["standard_error"]
    assert plain["by_true_count"]["-3"]["units"] == 0


def test_own_tags_count_like_the_system_that_they_spell(run):
    own, named = (
        run(*CASINO_RUN, "--rounds", "50k", "--json", "--count", count).json
        for count in ("-1,1,1,2,2,2,1,0,0,-2", "Zen")
    )
    assert own == named


def test_ctrl_c_reports_what_has_been_played():
    def interrupt(done):
        if done:
            raise KeyboardInterrupt

    played = Simulation(Plan(CASINO, best_chart(CASINO))).run(10**12, 1, 2, interrupt).sum()
    assert 0 < played < 10**12
    assert played % BLOCK == 0


def test_the_report_is_printed_and_plotted(run, tmp_path):
    result = run(*CASINO_RUN, "--rounds", 5000, "--bankroll", 100, "--plot", tmp_path / "p.png")
    assert "rounds for the loss to outrun the noise" in result.out
    assert "too few rounds to tell" in run(*CASINO_RUN, "--rounds", 100, "--ramp", "1:1,2:4").out
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--rounds 0", "number of rounds"),
        ("--rounds 1e99", "number of rounds"),
        ("--jobs 0", "from 1 to 256"),
        ("--count hi-low", "Did you mean hi-lo"),
        ("--count 1,2,3", "ten tags"),
        ("--ramp 1:-2", "COUNT:UNITS"),
        ("--ramp 1:0", "never stakes"),
        ("--ramp 1:1,1:2", "two stakes"),
        ("--count 1,1,1,1,1,1,1,1,1,1 --indices", "says nothing"),
        ("--plays 3", "needs --indices"),
        ("--others 7", "from 0 to 6"),
        ("--plot nowhere/p.png", "folder that exists"),
        ("--chart nowhere.csv", "Cannot read"),
    ],
)
def test_a_wrong_option_is_refused(run, arguments, reason):
    assert reason in run("simulate", *arguments.split()).refusal


def test_without_the_extra_it_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    assert "[sim]" in run("simulate").refusal
