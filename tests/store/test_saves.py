import csv
import io
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from blackjack.room.table import TableGame
from blackjack.store.database import SaveInUseError, file_uri
from blackjack.store.history import past_rounds
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Setup
from tests.store.saves import ANN, UNFINISHED, WIN, reopened, without_news
from tests.support import play_saved


def test_reopening_resumes_the_table_in_the_middle_of_a_round():
    left = play_saved(ANN, WIN, UNFINISHED)
    view, notice = reopened()
    assert view == without_news(left)
    assert "unfinished round" in notice


def test_an_unfinished_round_is_played_out_before_another_table_opens(run):
    play_saved(ANN, ("KS 9C 6H 8D", "deal"))
    first, over, dealt = run("play", "--json", "--seat", "Bob", typed="stay\ndeal\n").replies
    assert "played out" in first["messages"][0]
    assert (over["seats"][0]["name"], over["seats"][0]["bankroll"]) == ("Ann", 990)
    assert dealt["seats"][0]["name"] == "Bob"


def test_a_bankroll_belongs_to_a_name_and_outlives_the_rules():
    play_saved(ANN, WIN)
    view, _ = reopened(Setup(SIMPLE, ("Bob", "ann"), betting=True))
    assert [seat.bankroll for seat in view.seats] == [1000 * CHIP, 1010 * CHIP]


def test_a_practice_table_touches_no_save(run, home):
    run("play", "--json", "--seed", 1, typed="deal\nstay\n")
    assert not home.exists()


def test_each_decision_keeps_the_cards_then_unseen():
    play_saved(ANN, WIN)
    ((_, record),) = past_rounds()
    assert record.plays[0].unseen == (24,) * 8 + (23, 94)


def test_a_second_copy_gets_a_practice_table(run):
    with closing(TableGame.saved(ANN)):
        reply = run("play", "--json", typed="deal\nstay\n").replies[0]
        assert run("history", "--json").json == []
    assert reply["practice"]
    assert "Another copy" in reply["messages"][0]


def test_the_lock_is_a_plain_flock_as_every_release_takes_it(home):
    fcntl = pytest.importorskip("fcntl")
    home.mkdir()
    lock = home / "blackjack.lock"
    with closing(TableGame.saved()), lock.open("ab") as late, pytest.raises(BlockingIOError):
        fcntl.flock(late, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with lock.open("ab") as other_copy:
        fcntl.flock(other_copy, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(SaveInUseError):
            TableGame.saved()


def test_a_newer_save_is_refused_untouched(run, home):
    play_saved(ANN, WIN)
    with closing(sqlite3.connect(home / "blackjack.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = (home / "blackjack.db").read_bytes()
    for command in ("play", "history"):
        assert "newer Blackjack" in run(command, "--json").refusal
    assert (home / "blackjack.db").read_bytes() == before


def test_a_folder_that_cannot_be_written_leaves_the_game_playable(run, home):
    home.write_text("A file is in the folder's way.")
    first, _, over = run("play", "--json", typed="deal\nstay\n").replies
    assert "cannot save" in first["messages"][0]
    assert over["phase"] == "over"


def test_a_killed_game_has_saved_every_move_that_it_answered():
    rng, finished = Random(1), 0
    command = [sys.executable, "-m", "blackjack", "play", "--json", "--rules", "casino"]
    for _ in range(8):
        with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as game:
            reply = json.loads(game.stdout.readline())
            for _ in range(rng.randrange(1, 25)):
                print(reply["actions"][0], file=game.stdin)
                reply = json.loads(game.stdout.readline())
                finished += reply["phase"] == "over"
            print(reply["actions"][0], file=game.stdin)
            time.sleep(rng.random() / 400)
            game.kill()
        _, notice = reopened()
        with closing(TableGame.saved()) as table:
            view = table.screen()  # A room would sweep a finished round away.
        saved = len(list(past_rounds()))
        assert "damaged" not in notice
        assert saved - finished in (0, 1)
        if reply["phase"] != "over":
            cards = reply["seats"][0]["hands"][0]["cards"]
            assert list(view.seats[0].hands[0].cards[: len(cards)]) == cards
        if not view.in_round:
            won = sum(record.net for _, record in past_rounds())
            assert view.seats[0].bankroll == 1000 * CHIP + won
        finished = saved


def test_history_keeps_a_formula_as_text(run):
    play_saved(Setup(CASINO, ("=1+1",), betting=True), WIN, WIN)
    table = list(csv.DictReader(io.StringIO(run("history", "--csv").out)))
    assert [(row["player"], row["net"]) for row in table] == [("'=1+1", "10")] * 2
    (last,) = run("history", "--json", "--last", 1).json
    assert (last["round"], last["seats"][0]["name"], last["net"]) == (2, "=1+1", 10)
    assert "KS QH" in run("history").out


def test_a_read_only_save_is_shown_and_gains_no_side_files(home, monkeypatch):
    left = play_saved(ANN, UNFINISHED)
    monkeypatch.setattr("os.access", lambda *_: False)
    view, notice = reopened()
    assert view == without_news(left).replace(title="casino rules, not saving")
    assert "cannot save" in notice
    assert not list(home.glob("*-shm"))


def test_a_network_path_makes_a_uri_with_no_host():
    assert file_uri(PureWindowsPath(r"\\server\share\a b.db")) == "file:////server/share/a%20b.db"
    assert file_uri(PureWindowsPath(r"C:\saves\a.db")) == "file:///C:/saves/a.db"
