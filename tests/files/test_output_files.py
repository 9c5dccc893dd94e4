"""What `--out` and `--plot` may replace."""

import os

import pytest


def test_replacing_a_file_is_said(run, tmp_path):
    path = tmp_path / "chart.csv"
    assert run("chart", "--out", path).err == ""
    os.utime(path, (0, 0))
    again = run("chart", "--json", "--out", path)
    assert (again.status, again.err) == (0, f"blackjack: Replaced the earlier {path}.\n")


def test_a_refused_command_has_replaced_nothing(run, tmp_path):
    (path := tmp_path / "chart.csv").write_text("mine")
    assert "Replaced" not in run("chart", "--count", "hi-lo", "--out", path).refusal


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("plan --stake 10 --rounds 9 --out {} --rules {}", "a.toml"),
        ("simulate --plot {} --chart {}", "a.svg"),
    ],
)
def test_a_file_that_is_read_is_not_replaced(run, tmp_path, monkeypatch, line, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("decks = 2")
    assert (
        "is not replaced" in run(*line.format(name, f"../{tmp_path.name}/{name}").split()).refusal
    )
    assert (tmp_path / name).read_text() == "decks = 2"


def test_the_save_is_not_replaced_under_another_name(run, home, tmp_path):
    home.mkdir(parents=True, exist_ok=True)
    (home / "blackjack.db").write_text("saved")
    (tmp_path / "rounds.csv").hardlink_to(home / "blackjack.db")
    assert "is not replaced" in run("history", "--out", tmp_path / "rounds.csv").refusal


def test_a_plan_that_is_read_is_not_replaced(run, tmp_path):
    run("plan", "--rules", "casino", "--stake", 10, "--rounds", 9, "--out", tmp_path / "a.toml")
    path = (tmp_path / "a.toml").rename(tmp_path / "a.svg")
    assert "is not replaced" in run("simulate", "--plan", path, "--plot", path).refusal
