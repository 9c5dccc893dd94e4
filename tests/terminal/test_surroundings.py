"""Odd terminals, pipes and disks: each ends with the documented status and no traceback."""

import errno
import io
import os
import re
import subprocess
import sys

import pytest

from blackjack.cli.main import main
from blackjack.terminal.prompts import is_closed_pipe
from tests.terminal.test_history import surrender

BLACKJACK = [sys.executable, "-m", "blackjack"]


class AsciiTerminal(io.TextIOWrapper):
    def __init__(self):
        super().__init__(io.BytesIO(), encoding="ascii")

    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("play --deck KS,9C,QH,8D", "QH"),
        ("play --rules casino --seat Ann --computer 6 --deck 2S,3H,4D,5C", "2S"),
        ("chart --rules casino --count hi-lo --plays 3", "Hard"),
        ("advise 10 6 --dealer 9", "###"),
        ("stats", "*"),
        ("stats --chart", "played well"),
        ("history", "surrender"),
    ],
)
def test_a_terminal_without_symbols_gets_plain_characters(monkeypatch, line, shown):
    surrender()
    surrender()
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    monkeypatch.setattr("sys.stdout", terminal := AsciiTerminal())
    assert main(line.split()) == 0
    text = terminal.buffer.getvalue().decode()
    assert shown in text
    assert "?" not in re.sub(r"[a-z]\?|\?(\x1b\[0m)? help", "", text)


def test_standard_error_is_utf_8_like_standard_output():
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    typed = "Zoë李\nZoë李\n".encode()
    said = subprocess.run([*BLACKJACK, "showdown"], input=typed, env=env, capture_output=True)
    refused = subprocess.run([*BLACKJACK, "Zoë李"], env=env, capture_output=True)
    assert "Zoë李".encode() in said.stdout
    assert "Zoë李".encode() in refused.stderr


def test_a_refusal_that_nobody_reads_still_ends_with_status_2():
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*BLACKJACK, "plya"], stdout=writer, stderr=writer)
    os.close(writer)
    assert ended.returncode == 2


def test_without_standard_error_a_refusal_stays_out_of_the_output(run, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    assert run("edge", "--json", "--cots") == (2, "", "")


@pytest.mark.parametrize(
    ("platform", "file", "is_closed"),
    [("win32", None, True), ("win32", "what?.csv", False), ("linux", None, False)],
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, file, is_closed):
    monkeypatch.setattr("sys.platform", platform)
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", file)) == is_closed


@pytest.mark.parametrize("size", ["0", "2"])
@pytest.mark.parametrize("line", ["play --seed 1", "drill --seed 1", "chart", "stats", "play -h"])
def test_an_impossible_screen_size_is_not_believed(run, monkeypatch, line, size):
    monkeypatch.setenv("COLUMNS", size)
    monkeypatch.setenv("LINES", size)
    result = run(*line.split(), typed="?\nchart\n\nc\n")
    assert result.status == 0
    assert max(map(len, result.out.splitlines())) > 40


@pytest.mark.parametrize(
    "line", ["history --last=--", "history --out=--", "play --seed=--", "edge --rule=--"]
)
def test_two_dashes_are_a_wrong_value_like_any_other(run, line):
    assert "'--'" in run(*line.split()).refusal


def test_json_calls_a_table_that_cannot_save_practice(run, home):
    home.write_text("A file is in the folder's way.")
    assert [reply["practice"] for reply in run("play", "--json", typed="deal\n").replies] == [
        True
    ] * 2
    home.unlink()
    assert not run("play", "--json").json["practice"]


@pytest.mark.parametrize("mark", "\u202e\u202b\u2067\u200f\u061c")
def test_a_name_loses_its_direction_marks(run, mark):
    played = run("play", "--seed", 1, "--seat", f"{mark}Ann{mark}", typed="\n").out
    shown_down = run("showdown", typed=f"Ann{mark}\nBob\n").out
    assert "Ann: 13" in played
    assert "Ann's hand" in shown_down
    assert mark not in played + shown_down
    assert "blank" in run("play", "--seat", mark).refusal


def test_a_saved_name_with_a_direction_mark_still_opens(run):
    surrender("\u200f")
    assert run("play", "--json").json["seats"][0]["bankroll"] == 995
