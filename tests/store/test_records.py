import json
import subprocess
import sys

import pytest

from blackjack.coach.records import Records
from blackjack.room.commands import Act, StartAfresh
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.store.saves import (
    ANN,
    BLACKJACK,
    LOSS,
    WIN,
    install_old_save,
    play_rounds,
    saved_room,
    sql,
    wreck_page,
)
from tests.support import play_saved


def saved_records(name="Ann"):
    with saved_room() as room:
        return room.table.records.of(name)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_saves_rounds_are_in_the_records(home, run, version):
    install_old_save(home, version)
    report = json.loads(run("stats", "--json").out)
    played = {name: figures["rounds"] for name, figures in report["players"].items()}
    assert played
    assert sql(home, "SELECT through FROM records") == [(report["rounds"],)]
    assert {records["name"]: records["rounds"] for records in report["records"]} == played


def test_the_history_is_read_only_once(home, monkeypatch):
    play_saved(ANN, WIN, WIN)
    sql(home, "DELETE FROM records")
    assert saved_records().streak == 2
    monkeypatch.delattr("blackjack.store.history.enter_round")
    assert saved_records().streak == 2


def test_records_load_no_numpy():
    play_saved(ANN, WIN)
    code = (
        "import sys; from blackjack.room.table import TableGame as T; "
        "print(T.saved().records.of('Ann').streak, 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 False\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda home: None,
        lambda home: sql(home, "DROP TABLE records"),
        lambda home: sql(home, "UPDATE records SET book = '{\"ann\": 3}'"),
        lambda home: sql(home, "UPDATE records SET through = 'x'"),
        lambda home: sql(home, "UPDATE records SET through = 99"),
        lambda home: wreck_page(home, "records"),
    ],
)
def test_a_fresh_start_lasts_and_keeps_the_old_rounds(home, run, damage):
    with saved_room(ANN) as room:
        play_rounds(room, BLACKJACK, WIN)
        room.send(None, StartAfresh("ann"))
        assert room.screen().seats[0].bankroll == 100_000
        play_rounds(room, WIN)
    damage(home)
    assert saved_records() == Records("Ann", 1, 1, 1, 1, 101_000, 1000, 0, 1000)
    report = json.loads(run("stats", "--json").out)
    assert (report["rounds"], report["net"], report["records"][0]["net"]) == (3, 35, 10)


def test_a_fresh_start_keeps_its_place_among_rounds_that_were_saved_late(home, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with saved_room(ANN) as room, monkeypatch.context() as patch:
        patch.setattr("blackjack.store.save.store_records", full_disk)
        play_rounds(room, WIN, WIN)
        room.send(None, StartAfresh("Ann"))
        play_rounds(room, WIN)
    sql(home, "DELETE FROM records")
    assert saved_records().rounds == 1


def test_a_player_who_is_not_seated_can_start_afresh():
    play_saved(ANN, LOSS)
    with saved_room(Setup()) as room:
        room.send(None, StartAfresh("Ann"))
    with saved_room(ANN) as room:
        assert room.screen().seats[0].bankroll == 100_000


def test_starting_over_gives_a_full_deck_and_a_clean_tally_and_keeps_the_money():
    with saved_room(ANN) as room:
        new = room.screen()
        play_rounds(room, WIN)
        room.send(None, Act.START_OVER)
    with saved_room() as room:
        assert (room.screen().cards_left, room.screen().seats[0].tally) == (312, new.seats[0].tally)
        assert (room.screen().seats[0].bankroll, room.table.records.of("Ann").streak) == (
            101_000,
            1,
        )


def test_stats_prints_chips_apart_with_records_and_standings(run):
    play_saved(Setup(names=("Ann",)), LOSS)
    play_saved(ANN, LOSS)
    play_saved(Setup(CASINO, ("[red]Bob",), True), BLACKJACK)
    text = " ".join(run("stats").out.split())
    assert "Net -10 chips Without chips (1 round)." in text
    assert "Best balance 1,015 Biggest win +15 Blackjacks 1" in text
    assert text.endswith("1 [red]Bob +15 1 of 1 1 2 Ann -10 0 of 2 0")
    assert json.loads(run("stats", "--json").out)["players"]["Ann"]["net"] == -11
