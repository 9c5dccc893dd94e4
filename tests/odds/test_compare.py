"""What `chart` takes for granted, and tables ranked by the cost of an hour."""

import pytest

from blackjack.odds.opening import round_value
from blackjack.store.my_table import keep_my_table
from blackjack.table.money import CHIP
from blackjack.table.my_table import MyTable
from blackjack.table.rules import PRESETS

THREE = ("edge", "--rules", "vegas", "--against", "strip", "--against", "downtown", "--stake", 25)


def test_tables_are_ranked_by_the_cost_of_an_hour(run):
    tables = run(*THREE, "--others", 2, "--json").json["tables"]
    assert [table["name"] for table in tables] == ["downtown", "vegas", "strip"]
    for table in tables:
        assert table["hourly"] == pytest.approx(25 * 105 * round_value(PRESETS[table["name"]]))
    out = run(*THREE).out
    assert "25 chips a round and 209 rounds an hour" in out
    assert out.index("costs 19.88") < out.index("costs 27.55") < out.index("costs 103.20")


def test_edge_prices_an_hour_at_your_table_once_it_is_set(run):
    assert "an hour" not in run("edge").out
    assert "84 rounds an hour, with 3 other players" in run("edge", "--stake", 25).out
    keep_my_table(MyTable(PRESETS["strip"], 15 * CHIP, 4, is_set=True), ())
    assert "an hour costs 20.74 chips.\nTo change your table" in run("edge").out
    assert "At 5 chips a round and 209 rounds" in run("edge", "--stake", 5, "--others", 0).out
    assert "an hour" not in run("edge", "--rules", "vegas").out
    _, mine = run("edge", "--rules", "vegas", "--against", "mine", "--json").json["tables"]
    assert (mine["name"], mine["hourly"]) == ("mine", pytest.approx(-41.28, abs=0.01))


def test_a_ranking_takes_no_chart(run):
    assert "--against prices rules under the best play" in run(*THREE, "--chart", "mine.csv").err


def test_ko_is_said_to_go_by_the_true_count(run):
    last = run("chart", "--rules", "casino", "--count", "ko").out.splitlines()[-1]
    assert last.startswith("This goes by the true count")
    assert last.endswith("add --running-count.")


def test_the_refusal_of_early_surrender_with_a_peek_leads_to_the_same_game(run):
    early = ("edge", "--rules", "casino", "--rule", "early_surrender=any")
    changes = [f"--rule={word.strip(',.')}" for word in run(*early).err.split() if "=" in word]
    gain = run(*early, *changes, "--json").json["ev"] - round_value(PRESETS["casino"])
    assert gain == pytest.approx(0.0056, abs=0.0001)  # Early surrender's 0.63%, less late's 0.07%.
