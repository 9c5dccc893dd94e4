"""Damage costs only what it touched."""

import pytest

from blackjack.store.drills import DrillProgress
from blackjack.store.history import Archive, last_setup, past_rounds
from blackjack.store.statistics import load_statistics
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.store.saves import ANN, MISTAKE, UNFINISHED, WIN, reopened, sql, wreck_page
from tests.support import play_saved

LEDGER = ("graded", "grades", "players", "totals", "errors")


def spoil(home, damage):
    """`damage` is a statement to run, or the table whose page is to be wrecked."""
    if " " in damage:
        sql(home, damage)
    else:
        wreck_page(home, damage)


@pytest.mark.parametrize("damage", [lambda data: b"junk" * 999, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside(home, damage):
    play_saved(ANN, WIN)
    damaged = damage((home / "blackjack.db").read_bytes())
    (home / "blackjack.db").write_bytes(damaged)
    assert "damaged" in reopened()[1]
    assert [file.read_bytes() for file in home.glob("damaged-*.db")] == [damaged]


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE current_table SET state = replace(state, '"turn":[0', '"turn":[3')""",
        """UPDATE current_table SET state = replace(state, '"dealt":["8S', '"dealt":["7S')""",
        """UPDATE current_table SET state = replace(state, '"stake":1000', '"stake":-1000')""",
        "UPDATE current_table SET state = substr(state, 2)",
        "UPDATE current_table SET state = CAST(x'ff' AS TEXT)",
        "UPDATE current_table SET state = x'00'",
        "DROP TABLE current_table",
        "current_table",
    ],
)
def test_a_damaged_table_loses_neither_history_nor_bankrolls(home, damage):
    play_saved(ANN, WIN, UNFINISHED)
    spoil(home, damage)
    assert last_setup() in (ANN, Setup())
    view, notice = reopened(ANN)
    assert "saved table was damaged" in notice
    assert (view.in_round, view.seats[0].bankroll) == (False, 990 * CHIP)
    play_saved(ANN, WIN)
    assert (len(list(past_rounds())), reopened()[1]) == (2, "")
    assert not list(home.glob("damaged-*"))


@pytest.mark.parametrize("damage", ["money = 'x'", "money = 0.5", "player = CAST(x'ff' AS TEXT)"])
def test_a_damaged_bankroll_is_the_only_one_lost(home, damage):
    play_saved(Setup(CASINO, ("Bob",), betting=True), WIN)
    play_saved(ANN, WIN)
    play_saved(Setup())
    sql(home, f"UPDATE bankrolls SET {damage} WHERE player = 'bob'")
    view, notice = reopened(Setup(CASINO, ("Ann", "Bob"), betting=True))
    assert [seat.bankroll for seat in view.seats] == [1010 * CHIP, 1000 * CHIP]
    assert "bankroll was damaged" in notice
    assert (len(list(past_rounds())), reopened()[1]) == (2, "")


def test_bankrolls_that_cannot_be_read_at_all_leave_the_table_and_the_history(home):
    left = play_saved(ANN, WIN, UNFINISHED)
    wreck_page(home, "bankrolls")
    view, notice = reopened()
    assert (view, "bankrolls were damaged" in notice) == (left, True)
    assert len(list(past_rounds())) == 1


def test_one_damaged_round_is_named_and_the_rest_are_listed(run, home):
    play_saved(ANN, WIN, WIN, WIN)
    sql(home, "UPDATE rounds SET record = substr(record, 2) WHERE id = 2")
    result = run("history", "--json")
    assert [record["round"] for record in result.json] == [1, 3]
    assert "Damaged rounds are left out (1): 2." in result.err


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE totals SET net = 'x'",
        "UPDATE totals SET edge = NULL WHERE rounds = 1",
        "UPDATE totals SET wins = wins + 1 WHERE rounds = 3",
        "DELETE FROM totals WHERE rounds = 3",
        "DELETE FROM totals WHERE rounds = 1",
        "UPDATE grades SET best = 'hat' WHERE round = 2",
        "DELETE FROM grades WHERE round = 2",
        "UPDATE errors SET met = x'01'",
        "DELETE FROM errors WHERE mistakes",
        "UPDATE players SET name = CAST(x'ff' AS TEXT)",
        "UPDATE graded SET through = 2",
        "UPDATE graded SET through = 'x'",
        "UPDATE graded SET skipped = 1",
        "INSERT INTO graded SELECT * FROM graded",
        *(f"DELETE FROM {table}" for table in LEDGER),
        *(f"DROP TABLE {table}" for table in LEDGER),
        *LEDGER,
    ],
)
def test_a_damaged_ledger_is_rebuilt_once_from_the_rounds(home, damage):
    play_saved(ANN, WIN, MISTAKE, WIN)
    sound = load_statistics(lambda *_: None, perfect_play=False)
    rows = [sql(home, f"SELECT * FROM {table}") for table in LEDGER]
    spoil(home, damage)
    gradings = []
    for _ in range(2):
        assert load_statistics(lambda *done: gradings.append(done), perfect_play=False) == sound
    assert gradings == [(0, 3)]
    assert [sql(home, f"SELECT * FROM {table}") for table in LEDGER] == rows


def test_a_damaged_cell_of_a_drill_starts_afresh(home):
    with Archive(home, to_write=True) as archive:
        progress = DrillProgress(archive, "Ann", CASINO)
        progress.keep("hard 12 against 7", (1, 2, 3))
        progress.keep("hard 13 against 7", (4, 5, 6))
        sql(home, "UPDATE drills SET misses = 'x' WHERE streak = 4")
        assert progress.load() == {"hard 12 against 7": (1, 2, 3)}
