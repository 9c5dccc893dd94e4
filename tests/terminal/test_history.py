import csv
import json
from contextlib import closing
from itertools import count

import pytest

from blackjack.cards.notation import parse_cards
from blackjack.room.table import TableGame
from blackjack.store.history import past_rounds
from blackjack.table.money import CHIP
from blackjack.table.rules import PRESETS
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.terminal.statistics import print_history
from tests.support import play_saved


def surrender(name="Ann", **money):
    play_saved(
        Setup(PRESETS["casino"], (name,), True, **money), ("10S 10C 6D 9H", "deal surrender")
    )


def test_a_round_is_a_row_under_its_day(run):
    surrender("[red]:smile:")
    day, headings, _, row = run("history").out.splitlines()
    assert day.startswith(run("history", "--json").json[0]["time"][:10])
    assert " ".join(headings.split()) == "# Rules Player Cards Moves Dealer Result Net"
    assert " ".join(row.split()) == "1 casino [red]:smile: 10S 6D surrender 10C 9H 16 surrender -5"


@pytest.mark.parametrize("columns", ["30", "80"])
def test_a_long_name_and_a_large_amount_stay_whole_in_80_columns(run, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    surrender("Z" * 60, bankroll=10**11, stake=10**11)
    shown = run("history").out
    assert max(map(len, shown.splitlines())) == 80
    assert shown.count("Z") == 60
    assert f"{run('history', '--json').json[0]['net']:,}" in shown


def test_printing_starts_before_a_long_history_has_been_read(capsys):
    surrender()
    ((_, record),) = past_rounds(None, print)

    def rounds_until_one_shows():
        for number in count(1):
            assert number < 1000
            yield number, record
            if "surrender" in capsys.readouterr().out:
                return

    print_history(rounds_until_one_shows())


def test_an_empty_history_says_so(run):
    assert run("history").out.startswith("No rounds to show.")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Zoë, "李"', 'Zoë, "李"'),
        ("Player 2", "Player 2"),
        ("=1+1", "'=1+1"),
        ("007", "'007"),
        ("$5", "'$5"),
        ("True", "'True"),
    ],
)
def test_a_csv_file_is_marked_as_utf_8_and_keeps_a_name_as_text(run, tmp_path, name, cell):
    surrender(name)
    path = tmp_path / "rounds.CSV"
    assert run("history", "--out", path) == (0, f"Wrote {path}.\n", "")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfround,")
    [row] = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["player"], float(row["net"])) == (cell, -5)


def test_a_json_file_holds_what_json_prints(run, tmp_path):
    surrender()
    surrender("Zoë")
    path = tmp_path / "rounds.json"
    run("history", "--json", "--last", 1, "--out", path)
    assert json.loads(path.read_bytes()) == run("history", "--json").json[1:]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--out rounds.xlsx", ".csv or .json"),
        ("--json --out rounds.csv", "in .json"),
        ("--out nowhere/rounds.csv", "a folder that exists"),
    ],
)
def test_a_wrong_file_name_is_refused(run, tmp_path, monkeypatch, line, reason):
    monkeypatch.chdir(tmp_path)
    assert reason in run("history", *line.split()).refusal
    assert not list(tmp_path.glob("rounds*"))


def test_a_long_history_tells_its_progress(monkeypatch):
    monkeypatch.setattr("blackjack.store.history._ROUNDS_AT_ONCE", 2)
    for _ in range(5):
        surrender()
    shown = []
    rounds = past_rounds(4, print, lambda *progress: shown.append(progress))
    assert ([number for number, _ in rounds], shown) == ([2, 3, 4, 5], [(1, 4), (3, 4)])


def test_a_side_bet_stands_under_the_hand_s_result(run):
    rules = PRESETS["casino"].replace(perfect_pairs="25/12/6")
    with closing(TableGame.saved(Setup(rules, ("Ann",), True))) as table:
        table.engine.shoe.deck.stack(parse_cards("9S 9C 9H 8C"))
        table.side("perfect_pairs", 5 * CHIP, table.engine.seats)
        table.begin()
        table.play(Move.STAY)
    assert " ".join(run("history").out.split()).endswith("18 win +40 Pairs +30")
