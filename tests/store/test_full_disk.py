"""A full disk loses nothing once there is room, and never loses anything in silence."""

import json
import subprocess
import sys

import pytest

from blackjack.practice.counting import CountingDrill, Exercise
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.history import past_rounds
from blackjack.store.save import UnsavedPlayError
from blackjack.strategy.plan import SYSTEMS, System
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from tests.store.saves import ANN, WIN, reopened, saved_room, sql
from tests.support import play_saved, send, stack

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")


class LimitedGame:
    """`play --json` in a process whose files the system will not let grow past a size."""

    def __init__(self):
        command = [sys.executable, "-m", "blackjack", "play", "--json", "--rule", "penetration=0"]
        self.process = subprocess.Popen(
            command, stdin=-1, stdout=-1, stderr=-1, text=True, bufsize=1
        )
        self.process.stdout.readline()

    def limit(self, size):
        resource = pytest.importorskip("resource")
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size or most, most))

    def play(self, rounds):
        """Play so many rounds, and return all that the game said."""
        messages = []
        for move in ["deal", "stay"] * rounds:
            print(move, file=self.process.stdin)
            messages += json.loads(self.process.stdout.readline())["messages"]
        return " ".join(messages)

    def quit(self, status=0):
        _, error = self.process.communicate()
        assert self.process.returncode == status
        return error


@on_linux
def test_saving_resumes_at_the_next_move_once_there_is_room():
    game = LimitedGame()
    game.limit(1)
    assert "cannot save" in game.play(3)
    game.limit(None)
    assert "works again" in game.play(1)
    assert (game.quit(), len(list(past_rounds()))) == ("", 4)


@on_linux
def test_closing_saves_what_is_unsaved_once_there_is_room():
    game = LimitedGame()
    game.limit(1)
    assert "cannot save" in game.play(3)
    game.limit(None)
    assert (game.quit(), len(list(past_rounds()))) == ("", 3)


@on_linux
def test_closing_with_no_room_says_how_many_rounds_are_lost():
    game = LimitedGame()
    game.play(2)
    game.limit(1)
    game.play(3)
    [line] = game.quit(status=2).splitlines()
    assert "3 rounds are lost" in line
    assert len(list(past_rounds())) == 2


@on_linux
def test_a_log_that_has_taken_all_the_room_is_emptied_and_used_again(home):
    play_saved(Setup())
    game = LimitedGame()
    game.limit((home / "blackjack.db").stat().st_size + 30_000)
    assert "cannot save" not in game.play(30)
    assert (game.quit(), len(list(past_rounds()))) == ("", 30)


def test_the_log_stays_small(home):
    with saved_room(Setup(Rules(penetration=0))) as room:
        for _ in range(100):
            send(room, "deal stay")
        assert (home / "blackjack.db-wal").stat().st_size < 300_000


def test_a_save_that_could_not_be_written_at_the_start_is_written_when_it_can_be(monkeypatch):
    play_saved(ANN, WIN)
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)
        room = Room(TableGame.saved(), makes_frames=False)
        assert "cannot save" in " ".join(room.screen().told("trouble"))
        stack(room.table.engine, WIN[0])
        send(room, WIN[1])
    room.table.close()
    assert len(list(past_rounds())) == 2
    assert reopened()[0].seats[0].bankroll == 102_000


@pytest.mark.parametrize(
    ("moves", "lost"), [("deal", "but no finished round"), ("deal stay", "1 round is lost")]
)
def test_a_closing_that_fails_still_frees_the_save(monkeypatch, moves, lost):
    play_saved(Setup())
    monkeypatch.setattr("os.access", lambda *_: False)
    room = Room(TableGame.saved(), makes_frames=False)
    send(room, moves)
    with pytest.raises(UnsavedPlayError, match=lost):
        room.table.close()
    assert not reopened()[0].in_round


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("ending", ["", "quit\n"])
def test_the_terminal_says_how_many_rounds_are_lost(run, home, flags, ending):
    home.write_text("A file is in the folder's way.")
    result = run("play", *flags, typed="deal\nstay\n" * 2 + ending)
    assert "2 rounds are lost" in result.refusal


def test_a_counting_drill_tells_its_trouble_once_and_saves_when_it_can(home):
    home.write_text("A file is in the folder's way.")
    drill = CountingDrill(Exercise.FLASH, System(SYSTEMS["hi-lo"]), Rules(), "Ann")

    def detail():
        return drill.answer(drill.next_question().count).detail

    assert "cannot save" in detail()
    assert detail() == ""
    home.unlink()
    assert detail() == ""
    assert sql(home, "SELECT count(*) FROM drill_results") == [(1,)]
