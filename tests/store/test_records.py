import json
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack.coach.records import QUIET_ROUNDS, Records
from blackjack.errors import IllegalMoveError
from blackjack.room.showdown import ShowdownSession
from blackjack.room.table import TableSession
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.store.saves import ANN, UNFINISHED, WIN, install_old_save, sql, wreck_page
from tests.support import play, play_saved, stack

LOSS = ("KS KC 8H QD", "deal stay")
TIE = ("KS KC QH QD", "deal stay")
BLACKJACK = ("AS 9C KH 8D", "deal")


def play_rounds(session, *rounds):
    """Play each round from a full shoe, and return all that was said."""
    for cards, moves in rounds:
        session._state.engine.shoe.refill()
        stack(session._state.engine, cards)
        play(session, moves)
    return session.take_notices()


def saved_records(name="Ann"):
    with closing(TableSession.saved()) as session:
        return session.records.of(name)


def test_a_tie_keeps_a_streak_and_a_loss_ends_it():
    session = TableSession.practice(ANN)
    play_rounds(session, WIN)
    assert session.streak_line("Ann") == ""
    play_rounds(session, TIE, BLACKJACK, WIN)
    assert session.streak_line("ANN") == "3 wins in a row"
    play_rounds(session, LOSS)
    assert session.records.of("Ann") == Records("Ann", 5, 3, 0, 3, 103_500, 1500, 1, 2500)


def test_rounds_without_chips_set_no_record_of_money():
    session = TableSession.practice()
    play_rounds(session, WIN)
    assert session.records.of("Player") == Records("Player", 1, 1, 1, 1)


def test_seats_count_together_and_neither_computers_nor_onlookers_count():
    session = TableSession.practice(Setup(CASINO, ("Ann", "Bob", "Ann"), True, computers=1))
    session.play("bet", [3000, 0, 1000])
    play_rounds(session, ("KD KS KC 9C QD QH 7H 9D", "deal stay stay"))
    assert session.records.standings(session.setup.names) == [
        Records("Ann", 1, 1, 1, 1, 102_000, 2000, 0, 2000),
        Records("Bob"),
    ]


def test_a_fallen_record_is_told_sparingly():
    session = TableSession.practice(ANN)
    assert play_rounds(session, *[WIN] * QUIET_ROUNDS) == []
    assert play_rounds(session, WIN) == ["A new record for Ann: 11 wins in a row!"]
    assert play_rounds(session, *[WIN] * (QUIET_ROUNDS - 1), LOSS) == []
    assert play_rounds(session, BLACKJACK) == ["A new record for Ann: 15 chips won in one round!"]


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
        "import sys; from blackjack.room.table import TableSession as T; "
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
    with closing(TableSession.saved(ANN)) as session:
        play_rounds(session, BLACKJACK, WIN)
        session.start_afresh("ann")
        assert session.view.seats[0].bankroll == 100_000
        play_rounds(session, WIN)
    damage(home)
    assert saved_records() == Records("Ann", 1, 1, 1, 1, 101_000, 1000, 0, 1000)
    report = json.loads(run("stats", "--json").out)
    assert (report["rounds"], report["net"], report["records"][0]["net"]) == (3, 35, 10)


def test_a_fresh_start_keeps_its_place_among_rounds_that_were_saved_late(home, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with closing(TableSession.saved(ANN)) as session, monkeypatch.context() as patch:
        patch.setattr("blackjack.store.save.store_records", full_disk)
        play_rounds(session, WIN, WIN)
        session.start_afresh("Ann")
        play_rounds(session, WIN)
    sql(home, "DELETE FROM records")
    assert saved_records().rounds == 1


def test_a_player_who_is_not_seated_can_start_afresh():
    play_saved(ANN, LOSS)
    with closing(TableSession.saved(Setup())) as session:
        session.start_afresh("Ann")
    with closing(TableSession.saved(ANN)) as session:
        assert session.view.seats[0].bankroll == 100_000


def test_starting_over_gives_a_full_deck_and_a_clean_tally_and_keeps_the_money():
    with closing(TableSession.saved(ANN)) as session:
        new = session.display
        play_rounds(session, WIN)
        session.start_over()
    with closing(TableSession.saved()) as session:
        assert (session.display.cards_left, session.display.tallies) == (312, new.tallies)
        assert (session.view.seats[0].bankroll, session.records.of("Ann").streak) == (101_000, 1)


def test_nobody_starts_over_or_afresh_to_dodge_a_round():
    session = TableSession.practice(ANN)
    play_rounds(session, UNFINISHED)
    for start in (session.start_over, lambda: session.start_afresh("Ann")):
        with pytest.raises(IllegalMoveError, match="Finish this round"):
            start()


def test_showdown_starts_over():
    game = ShowdownSession(["Ann", "Bob"])
    new = game.display
    for move in (Move.DEAL, Move.STAY, Move.STAY):
        game.act(move)
    game.start_over()
    assert game.display == new


def test_stats_prints_chips_apart_with_records_and_standings(run):
    play_saved(Setup(names=("Ann",)), LOSS)
    play_saved(ANN, LOSS)
    play_saved(Setup(CASINO, ("[red]Bob",), True), BLACKJACK)
    text = " ".join(run("stats").out.split())
    assert "Net -10 chips Without chips." in text
    assert "Best balance 1,015 Biggest win +15 Blackjacks 1" in text
    assert text.endswith("1 [red]Bob +15 1 of 1 1 2 Ann -10 0 of 2 0")
    assert json.loads(run("stats", "--json").out)["players"]["Ann"]["net"] == -11
