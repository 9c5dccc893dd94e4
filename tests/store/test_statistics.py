import sqlite3
from contextlib import closing
from random import Random

import pytest

from blackjack.coach.advice import advise
from blackjack.coach.totals import Played
from blackjack.store.history import Archive
from blackjack.store.ledger import Ledger, grade_backlog, load_statistics
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.store.saves import saved_room
from tests.support import play_saved

CASINO_EDGE = -0.00330268037
ANN_AND_BOB = Setup(CASINO, ("Ann", "Bob"), betting=True)


def play_rounds(rounds, choose):
    with saved_room(Setup(CASINO, betting=True, bankroll=10**6 * CHIP)) as room:
        room.table.save._db.execute("PRAGMA synchronous = OFF")
        shoe = room.table.engine.shoe
        shoe.rng = Random(1)
        shoe.refill()
        for _ in range(rounds):
            room.send(None, Move.DEAL)
            while decision := room.game.decision:
                room.send(None, choose(decision))


def test_a_perfect_player_makes_no_mistakes_by_either_standard(run):
    play_rounds(200, lambda decision: advise(decision).best)
    for standard in ([], ["--perfect"]):
        stats = run("stats", "--json", *standard).json
        assert (stats["rounds"], stats["mistakes"], stats["mistake_cost"]) == (200, 0, 0)
        assert stats["decisions"] > 200
        assert stats["expected_net"] == pytest.approx(200 * 10 * CASINO_EDGE)


def test_always_staying_costs_about_16_percent_of_each_stake(run):
    play_rounds(2500, lambda decision: Move.STAY if Move.STAY in decision.moves else Move.DECLINE)
    stats = run("stats", "--json").json
    assert stats["mistake_cost"] / stats["staked"] == pytest.approx(0.16, abs=0.015)
    assert stats["expected_net"] == pytest.approx(25_000 * CASINO_EDGE - stats["mistake_cost"])
    assert stats["net"] == sum(record["net"] for record in run("history", "--json").json)
    assert stats["net"] == pytest.approx(stats["expected_net"] + stats["luck"])


def test_each_player_has_their_own_record(run):
    play_saved(ANN_AND_BOB, ("10S KH 7C 2H QH 10D", "deal stay stay"))
    ann, bob, both = (
        run("stats", "--json", *seat).json for seat in (["--seat", "ann"], ["--seat", "Bob"], [])
    )
    assert (ann["net"], ann["mistakes"], bob["net"], bob["mistakes"]) == (-10, 1, 10, 0)
    assert (both["rounds"], both["decisions"], both["net"]) == (1, 2, 0)
    assert "Hard 12 against 7: missed 1 of 1" in run("stats").out
    assert "played well" in run("stats", "--chart").out
    assert "Ann and Bob" in run("stats", "--seat", "Cy").refusal


def test_with_betting_off_each_stake_is_1(run):
    play_saved(Setup(), ("KS 9C QH 8D", "deal stay"))
    stats = run("stats", "--json").json
    assert (stats["net"], stats["expected_net"]) == (1, pytest.approx(-0.131161895))


def test_with_no_save_the_statistics_are_empty_and_none_is_made(run, home):
    assert run("stats", "--json").json["rounds"] == 0
    assert not home.exists()


def test_a_backlog_is_graded_once_with_progress_and_survives_being_stopped(monkeypatch):
    monkeypatch.setattr("blackjack.store.ledger.BATCH", 2)
    play_rounds(5, lambda decision: decision.moves[1])

    def stop_after_one_batch(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        load_statistics(stop_after_one_batch, perfect_play=False)
    shown = []
    first = load_statistics(lambda *progress: shown.append(progress), perfect_play=False)
    assert load_statistics(lambda *progress: shown.append(progress), perfect_play=False) == first
    assert (shown, first.players[0].totals.rounds) == ([(0, 3), (2, 3)], 5)


def test_two_programs_grading_at_once_count_each_round_once():
    play_rounds(3, lambda decision: decision.moves[1])

    def grade_meanwhile(done, total):
        load_statistics(lambda *_: None, perfect_play=False)

    assert load_statistics(grade_meanwhile, perfect_play=False).players[0].totals.rounds == 3


@pytest.mark.parametrize(
    "damage",
    [
        "substr(record, 2)",
        """replace(record, '"hands":1', '"hands":9')""",
        """replace(record, '"up_card":"7C', '"up_card":"7X')""",
    ],
)
def test_a_damaged_round_is_left_out_and_said_to_be(run, home, damage):
    play_saved(ANN_AND_BOB, *[("10S KH 7C 2H QH 10D", "deal stay stay")] * 3)
    with closing(sqlite3.connect(home / "blackjack.db")) as db, db:
        db.execute(f"UPDATE rounds SET record = {damage} WHERE id = 2")
    result = run("stats", "--json")
    assert (result.json["rounds"], result.json["decisions"]) == (2, 4)
    assert "Damaged rounds are left out (1)" in result.err


def test_a_backlog_is_still_graded_when_the_cache_cannot_be_written(run, home):
    play_rounds(3, lambda decision: decision.moves[1])
    (home / "grades-2.cache").mkdir()
    assert run("stats", "--json").json["rounds"] == 3


def test_a_long_course_is_thinned_evenly_and_ends_at_the_last_round(monkeypatch):
    monkeypatch.setattr("blackjack.store.ledger._POINTS", 4)
    play_rounds(11, lambda decision: decision.moves[1])
    [player] = load_statistics(lambda *_: None, perfect_play=False).players
    assert [totals.rounds for totals in player.courses[Played.FOR_CHIPS]] == [0, 4, 8, 11]


@pytest.mark.parametrize("bug", [TypeError, ValueError, KeyError])
def test_a_bug_in_the_grader_is_not_taken_for_damage(monkeypatch, bug):
    play_rounds(3, lambda decision: decision.moves[1])

    def broken_grader(record):
        raise bug

    with monkeypatch.context() as patch:
        patch.setattr("blackjack.coach.advice.grade_round", broken_grader)
        with pytest.raises(bug):
            load_statistics(lambda *_: None, perfect_play=False)
    mended = load_statistics(lambda *_: None, perfect_play=False)
    assert (mended.rounds, mended.damaged) == (3, 0)


def test_a_backlog_longer_than_asked_for_is_left_waiting(home):
    play_rounds(3, lambda decision: decision.moves[1])
    with Archive(home) as archive:
        assert grade_backlog(archive, lambda *_: None, longest=2).book.through == 0
        assert grade_backlog(archive, lambda *_: None, longest=3).book.through == 3
        assert Ledger(archive).grades(3) != Ledger(archive).grades(4) == []
