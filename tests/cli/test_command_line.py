"""What holds for every command: help, refusals, quiet endings and a light start."""

import os
import pickle
import shlex
import subprocess
import sys

import pytest

from blackjack import __version__
from blackjack.cli import COMMANDS
from blackjack.terminal.prompts import EndOfInputError

EVERY_COMMAND = ["", *COMMANDS]


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_help_has_examples(run, command):
    result = run(*command.split(), "-h")
    assert result == run(*command.split(), "--help")
    assert (result.status, result.err) == (0, "")
    assert result.out.count(f"\n  blackjack {command}") >= 2


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_every_command_gives_the_version(run, command):
    assert run(*command.split(), "--version") == (0, f"blackjack {__version__}\n", "")


def test_help_lists_the_commands(run):
    shown = run("--help").out
    assert [purpose for purpose in COMMANDS.values() if purpose not in shown] == []


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("plya", "Did you mean play?"),
        ("window", "is not a command"),
        ("edge --cots", "--costs"),
        ("edge --js", "No such option"),
        ("--seed 1 play", "A command goes before its options"),
        ("showdown 3", "extra argument"),
        ("showdown --players", "requires an argument"),
        ("showdown --seed x", "A seed is a whole number"),
        ("play --seat --json", "Give it a value before --json"),
        ("play --bet 5 --no-bet", "not allowed with"),
        ("play --bet 0", "--bet"),
        ("play --bankroll 0", "--bankroll"),
        ("play --rules ''", "No preset or file"),
        ("history --csv --json", "not allowed with"),
        ("history --last -1", "from 0 to"),
        ("advise 10 6", "--dealer"),
        ("advise 10 6 --dealer 9 --seen '' --unseen '1 1 1 1 1 1 1 1 1 1'", "not allowed with"),
        ("drill --only sotf", "Did you mean soft?"),
        ("drill --test --only soft", "Choose one"),
        ("drill --rules simple --only insurance", "has no insurance"),
        ("drill --true-count --count ko --running-count", "needs no true count"),
        ("--card-order A23456789TJQK", "Give both"),
        ("edge '--two\nlines'", "No such option"),
    ],
)
def test_a_wrong_command_line_is_refused_in_one_line(run, line, reason):
    result = run(*shlex.split(line))
    assert reason in result.refusal
    assert result.out == ""


def test_a_refusal_is_short_however_long_the_mistake(run):
    assert len(run("edge", "--" + "x" * 10_000).refusal) < 500


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("advise 10 6 --dealer 9", "advise --dealer=9 '10 6'"),
        ("showdown --seed -3", "showdown --seed=-3"),
        ("drill --seed 1 --rules casino --only Softs", "drill --seed 1 --rules casino --only soft"),
    ],
)
def test_two_spellings_mean_the_same(run, line, same):
    result = run(*shlex.split(line))
    assert (result.status, bool(result.out)) == (0, True)
    assert result == run(*shlex.split(same))


def test_a_ramp_and_tags_may_start_with_a_minus(run, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    result = run("simulate", "--ramp", "-1:0,1:2", "--count", "-1,1,1,1,1,1,0,0,0,-1")
    assert "needs the sim extra" in result.refusal


@pytest.mark.parametrize("ending", [KeyboardInterrupt, EndOfInputError])
def test_ctrl_c_and_ctrl_d_end_quietly(run, monkeypatch, ending):
    def end(prompt):
        raise ending

    monkeypatch.setattr("blackjack.terminal.prompts.read_line", end)
    result = run("showdown", "--bonus")
    assert (result.status, result.err) == (0, "")


def test_a_file_cut_short_is_not_taken_for_ctrl_d(run, monkeypatch):
    monkeypatch.setattr("blackjack.cli.odds.round_value", lambda rules: pickle.loads(b""))
    with pytest.raises(EOFError):
        run("edge")


@pytest.mark.parametrize("line", ["--help", "showdown", "history --csv", "history", "chart"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "blackjack", *line.split()]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("showdown", "numpy rich PySide6 charset_normalizer"),
        ("desktop", "numpy rich PySide6 charset_normalizer"),
        ("play", "numpy PySide6"),
        ("odds", "rich PySide6 numba"),
        ("simulate", "numba matplotlib"),
    ],
)
def test_a_command_starts_without_what_it_may_not_need(command, unwanted):
    code = f"import sys, blackjack.cli.main, blackjack.cli.{command}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(unwanted.split()).isdisjoint(loaded)
