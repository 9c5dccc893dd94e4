import math

import numpy as np
import pytest

from blackjack.odds.best_chart import best_chart
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, TALLY_SHAPE
from blackjack.sim.report import summarise
from blackjack.sim.runner import BLOCK, Simulation
from blackjack.strategy.chart import Cell, Row
from blackjack.strategy.plan import INDEX_COUNTS, Plan, parse_ramp
from blackjack.table.rules import CASINO

pytestmark = pytest.mark.xdist_group("compiled")
CASINO_RUN = ("simulate", "--rules", "casino", "--seed", 1)


def test_the_reports_figures_follow_their_definitions():
    tally = np.zeros(TALLY_SHAPE, np.int64)
    tally[FARTHEST_COUNT + 2, [NO_GAIN + 10, NO_GAIN - 10]] = 60, 40
    tally[FARTHEST_COUNT - 5, NO_GAIN - 10] = 100
    report = summarise(tally, Plan(ramp=parse_ramp("0:0, 1:5")), bankroll=20, risk=0.05)
    ev, variance = 0.5, 12.25
    assert (report.ev, report.sd, report.played) == pytest.approx((ev, 3.5, 0.5))
    assert report.rates == {"win": 0.6, "loss": 0.4, "push": 0, "void": 0}
    assert (report.n0, report.score) == pytest.approx((49, 1e6 / 49))
    assert report.risk_of_ruin == pytest.approx(math.exp(-2 * ev * 20 / variance))
    assert math.exp(-2 * ev * report.bankroll_needed / variance) == pytest.approx(0.05)
    assert report.by_true_count[2].ev == pytest.approx(0.2)


def test_index_plays_change_the_chart_at_their_counts():
    charts = dict(zip(INDEX_COUNTS, Plan(indices=True).charts(best_chart(CASINO)), strict=True))

    def codes(kind, number, up, *counts):
        return [charts[count].code(Cell(Row(kind, number), up - 1)) for count in counts]

    assert codes("hard", 16, 10, -1, 0) == ["Rh", "Rs"]
    assert codes("pair", 8, 10, -1, 0) == ["P", "P"]
    assert codes("hard", 13, 3, -3, -2) == ["H", "S"]
    assert codes("pair", 5, 10, 3, 4) == ["H", "Dh"]
    assert codes("pair", 10, 5, 4, 5) == ["S", "P"]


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

    played = Simulation(CASINO, best_chart(CASINO), Plan()).run(10**12, 1, 2, interrupt).sum()
    assert 0 < played < 10**12
    assert played % BLOCK == 0


def test_the_report_is_printed_and_plotted(run, tmp_path):
    result = run(*CASINO_RUN, "--rounds", 5000, "--bankroll", 100, "--plot", tmp_path / "p.png")
    assert "Risk of ruin" in result.out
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
        ("--count ko --indices", "needs --count hi-lo"),
        ("--plot nowhere/p.png", "folder that exists"),
        ("--chart nowhere.csv", "Cannot read"),
    ],
)
def test_a_wrong_option_is_refused(run, arguments, reason):
    assert reason in run("simulate", *arguments.split()).refusal


def test_without_the_extra_the_packages_are_named(run, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    assert "pip install numba matplotlib" in run("simulate").refusal
