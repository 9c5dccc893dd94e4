"""Damage costs only what it touched."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from blackjack.store.database import TABLES
from blackjack.store.drills import DrillProgress, Learning
from blackjack.store.history import Archive, last_setup, past_rounds
from blackjack.store.ledger import load_statistics
from blackjack.store.save import Save
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.store.saves import (
    ANN,
    MISTAKE,
    UNFINISHED,
    WIN,
    install_old_save,
    reopened,
    sql,
    without_news,
    wreck_page,
    wreck_page_with,
)
from tests.support import play_saved

CACHE = "grades-2.cache"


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
    assert "Lost: the saved table." in notice
    assert (view.in_round, view.seats[0].bankroll) == (False, 990 * CHIP)
    play_saved(ANN, WIN)
    assert (len(list(past_rounds())), reopened()[1]) == (2, "")


@pytest.mark.parametrize("damage", ["money = 'x'", "money = 0.5", "player = CAST(x'ff' AS TEXT)"])
def test_a_damaged_bankroll_is_the_only_one_lost(home, damage):
    play_saved(Setup(CASINO, ("Bob",), betting=True), WIN)
    play_saved(ANN, WIN)
    play_saved(Setup())
    sql(home, f"UPDATE bankrolls SET {damage} WHERE player = 'bob'")
    view, notice = reopened(Setup(CASINO, ("Ann", "Bob"), betting=True))
    assert [seat.bankroll for seat in view.seats] == [1010 * CHIP, 1000 * CHIP]
    assert "Lost: some bankrolls." in notice
    assert (len(list(past_rounds())), reopened()[1]) == (2, "")


def test_bankrolls_that_cannot_be_read_at_all_leave_the_table_and_the_history(home):
    left = play_saved(ANN, WIN, UNFINISHED)
    wreck_page(home, "bankrolls")
    view, notice = reopened()
    assert (view, "Lost: some bankrolls." in notice) == (without_news(left), True)
    assert len(list(past_rounds())) == 1


def test_one_damaged_round_is_named_and_the_rest_are_listed(run, home):
    play_saved(ANN, WIN, WIN, WIN)
    sql(home, "UPDATE rounds SET record = substr(record, 2) WHERE id = 2")
    result = run("history", "--json")
    assert [record["round"] for record in result.json] == [1, 3]
    assert "Damaged rounds are left out (1): 2." in result.err


def opened(home):
    """What a game is told on opening the save."""
    with closing(Save(home)) as save:
        return " ".join(save.notices)


def contents(home):
    return {table: sql(home, f"SELECT * FROM {table}") for table in TABLES if table != "edition"}


def numbered_rounds(home, count):
    """So many rounds, each with `round N;` for its time."""
    play_saved(ANN, WIN)
    [(record,)] = sql(home, "SELECT json_set(record, '$.time', 'round N;') FROM rounds")
    with closing(sqlite3.connect(home / "blackjack.db")) as db, db:
        rows = [(n, record.replace("N;", f"{n};")) for n in range(1, count + 1)]
        db.executemany("REPLACE INTO rounds VALUES (?, 1, ?)", rows)
    assert opened(home) == ""
    sql(home, "VACUUM")


def test_a_rebuild_knows_every_table(home):
    opened(home)
    assert set(sql(home, "SELECT name FROM sqlite_master WHERE type = 'table'")) == set(zip(TABLES))


@pytest.mark.parametrize(
    "page",
    [
        *(f"sqlite_autoindex_{table}_1" for table in ("bankrolls", "rule_sets", "plans")),
        *("rule_sets", "plans", "records", "edition"),
    ],
)
def test_a_page_whose_rows_are_also_elsewhere_costs_nothing(home, page):
    install_old_save(home, 3)
    opened(home)
    before = contents(home)
    wreck_page(home, page)
    damaged = (home / "blackjack.db").read_bytes()
    assert len(list(past_rounds())) == 9
    assert "Nothing was lost." in opened(home)
    assert (contents(home), opened(home)) == (before, "")
    assert [file.read_bytes() for file in home.glob("damaged-*.db")] == [damaged]


@pytest.mark.parametrize(
    ("table", "is_upgraded"),
    [
        (table, is_upgraded)
        for table in TABLES
        for is_upgraded in (True, False)
        if TABLES[table] and table != "rounds" and (is_upgraded or table != "my_table")
    ],
)
def test_a_table_that_cannot_be_read_is_all_that_is_lost(run, home, table, is_upgraded):
    install_old_save(home, 3)
    opened(home)
    before = contents(home)
    if not is_upgraded:
        shutil.rmtree(home)
        install_old_save(home, 3)
    wreck_page(home, table)
    history, stats = run("history", "--json"), run("stats", "--json")
    assert (len(history.json), stats.json["rounds"]) == (9, 9)
    assert history.err == stats.err != ""
    assert f"Lost: {TABLES[table]}." in opened(home)
    assert contents(home) == before | {table: []}


@pytest.mark.parametrize("within", [50, 100])
def test_the_rounds_on_either_side_of_a_bad_page_are_kept_with_their_numbers(run, home, within):
    numbered_rounds(home, 100)
    wreck_page_with(home, f"round {within};")
    data = (home / "blackjack.db").read_bytes()
    whole = [n for n in range(1, 101) if f"round {n};".encode() in data]
    assert 85 < len(whole) < 100
    assert [each["round"] for each in run("history", "--json").json] == whole
    assert run("stats", "--json").json["rounds"] == len(whole)
    wreck_page(home, "sqlite_autoindex_bankrolls_1")
    assert f"Lost: {100 - len(whole)} round" in opened(home)
    play_saved(ANN, WIN)
    assert [number for number, _ in past_rounds()] == [*whole, 101]
    assert run("stats", "--json").json["records"][0]["rounds"] == 101


def test_a_file_that_was_cut_short_keeps_its_earlier_rounds(home):
    numbered_rounds(home, 100)
    data = (home / "blackjack.db").read_bytes()
    (home / "blackjack.db").write_bytes(data[: data.index(b"round 60;")])
    assert "rebuilt" in opened(home)
    assert [number for number, _ in past_rounds()][:50] == list(range(1, 51))


def test_lost_rounds_are_told_of_even_when_nothing_says_how_many_there_were(home):
    install_old_save(home, 2)
    wreck_page(home, "rounds")
    assert "Lost: some rounds." in opened(home)


def test_new_rules_do_not_inherit_the_rounds_of_lost_ones(home):
    play_saved(ANN, WIN)
    wreck_page(home, "sqlite_autoindex_rule_sets_1")
    wreck_page(home, "rule_sets")
    assert "Lost: 1 round." in opened(home)
    play_saved(Setup(), WIN)
    assert [number for number, _ in past_rounds()] == [2]


def test_a_bad_page_of_drill_progress_costs_only_its_rows_and_blocks_no_drill(run, home):
    cells = [f"cell {number:03};" for number in range(200)]
    with Archive(home, to_write=True) as archive:
        for cell in cells:
            DrillProgress(archive, "Ann", CASINO).keep({cell: Learning(1, 2, 3)})
    sql(home, "VACUUM")
    wreck_page_with(home, "cell 100;")
    assert run("drill", "--rules", "casino", "--seat", "Ann").status == 0
    with Archive(home, to_write=True) as archive:
        progress = DrillProgress(archive, "Ann", CASINO)
        progress.keep({"cell 100;": Learning(4, 5, 6)})
        kept = progress.load()
    assert "Lost: some drill progress." in archive.notices[0]
    assert {cells[0], cells[100], cells[-1]} <= kept.keys()
    assert 180 < len(kept) < 200


def statistics():
    """The statistics, and how many rounds were graded for them."""
    graded = [0]
    return load_statistics(lambda _, total: graded.append(total), perfect_play=False), graded[-1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE book SET book = substr(book, 2)",
        "UPDATE book SET book = NULL",
        "UPDATE book SET through = 2",
        "UPDATE book SET through = 'x'",
        "DELETE FROM book",
        "DROP TABLE book",
        None,
    ],
)
def test_a_damaged_cache_is_made_again_once(home, damage):
    play_saved(ANN, WIN, MISTAKE, WIN)
    sound, _ = statistics()
    if damage:
        with closing(sqlite3.connect(home / CACHE)) as db, db:
            db.execute(damage)
    else:
        (home / CACHE).write_bytes(b"junk" * 999)
    assert [statistics(), statistics()] == [(sound, 3), (sound, 0)]


def test_the_cache_notices_that_an_earlier_copy_of_the_save_was_put_back(home):
    play_saved(ANN, WIN)
    earlier = (home / "blackjack.db").read_bytes()
    play_saved(ANN, WIN)
    assert statistics()[0].totals.mistakes == 0
    (home / "blackjack.db").write_bytes(earlier)
    play_saved(ANN, MISTAKE)
    assert statistics()[0].totals.mistakes == 1


def test_a_damaged_cell_of_a_drill_starts_afresh(home):
    with Archive(home, to_write=True) as archive:
        progress = DrillProgress(archive, "Ann", CASINO)
        progress.keep({"hard 12 against 7": Learning(1, 2, 3)})
        progress.keep({"hard 13 against 7": Learning(4, 5, 6)})
        sql(home, "UPDATE drills SET misses = 'x' WHERE streak = 4")
        assert progress.load() == {"hard 12 against 7": (1, 2, 3)}
