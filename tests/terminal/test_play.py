import os
import subprocess
import sys
from random import Random

import pytest
from rich.cells import cell_len

from blackjack.table.rules import CASINO
from blackjack.table.terms import Move, Outcome
from blackjack.terminal.drawing import draw_table
from tests.support import room_with


def test_json_play_shows_the_table_after_every_line(run):
    result = run("play", "--json", "--bet", 10, "--deck", "AS 9C AH 8D", typed="deal\nstay\n")
    ready, playing, over = result.replies
    assert (ready["phase"], ready["actions"]) == ("ready", ["deal", "bet"])
    assert playing["dealer"] == {"cards": ["9C", None], "total": 9}
    assert (playing["turn"], playing["cards_left"]) == ({"seat": 0, "hand": 0}, 48)
    assert playing["seats"][0]["bankroll"] == 990
    assert playing["seats"][0]["hands"] == [
        {"cards": ["AS", "AH"], "total": 12, "soft": True, "bet": 10, "outcome": None}
    ]
    assert over["seats"][0]["hands"][0]["outcome"] == "lose"


@pytest.mark.parametrize(
    "line",
    [
        "bet 0",
        "bet -5",
        "bet 2.5",
        "bet 1001",
        "bet " + "9" * 5000,
        "bet",
        "bet 1 2",
        "hit",
        "x",
        "",
    ],
    ids=lambda line: line[:10],
)
def test_a_refused_line_sets_error_and_changes_nothing(run, line):
    before, after = run("play", "--json", "--rules", "casino", typed=f"{line}\n").replies
    assert after["error"]
    assert {**after, "error": None} == before


def test_a_broke_player_must_rebuy_and_the_history_says_so(run, monkeypatch):
    monkeypatch.setattr("blackjack.table.settlement.judge", lambda *_: Outcome.LOSE)
    typed = "deal\nstay\ndeal\nrebuy\ndeal\nstay\n"
    replies = run("play", "--json", "--bet", 5, "--bankroll", 5, typed=typed).replies
    assert replies[2]["actions"] == ["deal", "bet", "rebuy"]
    assert "You cannot stake 5" in replies[3]["error"]
    assert [r["seats"][0]["fresh_stack"] for r in run("history", "--json").json] == [0, 5]


def test_the_terminal_game_shows_names_as_typed_and_hides_the_hole_card(run):
    result = run("play", "--seat", "[red]Zoë", "--deck", "KS 9C 6H QD", typed="\nxyzzy\n")
    assert "[red]Zoë: 16" in result.out
    assert "is not a move" in result.out
    assert "Q♦" not in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize("seats", range(1, 8))
def test_the_table_leaves_room_for_the_prompt_in_80_by_24(seats):
    rng, names = Random(seats), tuple(n * 20 for n in "ABCDEFG"[:seats])
    room = room_with("", CASINO, names=names, betting=True)
    for _ in range(300):
        view = room.screen()
        lines = draw_table(view, 20)
        assert len(lines) <= 20
        assert any(line.plain.startswith("Dealer") for line in lines)
        assert all(cell_len(line.plain) <= 80 for line in lines[2:])
        moves = [Move.SPLIT] if Move.SPLIT in view.actions else view.actions[:2]
        room.send(None, rng.choice(moves) if view.in_round else Move.DEAL)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("plya", "Did you mean play"),
        ("play --sead 1", "Did you mean one of: '--seat', '--seed'?"),
        ("play --rules casnio", "Did you mean casino"),
        ("play --deck AS,AS", "Too many copies of AS"),
        ("play --deck 1X", "not a card"),
        ("play --bet 0", "whole number"),
        ("play --bet 20 --bankroll 10", "cannot stake 20"),
        ("play" + " --seat Ann --seat ann" * 2, "at most 3 seats"),
        ("play" + "".join(f" --seat {n}" for n in range(8)), "1 to 7"),
        ("showdown --players 27", "2 to 26"),
        ("--cards nowhere", "no folder or zip"),
    ],
)
def test_a_wrong_option_gets_one_line_and_status_2(run, arguments, reason):
    assert reason in run(*arguments.split()).refusal


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display.")
def test_with_no_display_the_game_is_played_in_the_terminal():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "-m", "blackjack", "--deck", "KS 9C QH 8D"]
    done = subprocess.run(command, input="\ns\n", env=env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr.count("no display")) == (0, 1)
    assert "You win: 20 beats 17." in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs these libraries.")
def test_a_missing_qt_library_gets_the_install_command(run, monkeypatch):
    monkeypatch.setattr("blackjack.desktop.system._loads", lambda name: name != "libEGL.so.1")
    assert "sudo apt-get install libegl1" in run().refusal


def test_the_heading_shows_every_rule_of_a_long_felt(run):
    out = run("play", "--rules", "macau", "--seed", 1, typed="\n").out
    assert "Early surrender, not against an ace · Insurance pays 2 to 1" in out
    assert "…" not in out


def test_a_charlie_that_loses_is_told_why(run):
    options = ("--rules", "macau", "--rule", "charlie=5", "--deck", "2S KC 3H AD 4D 2C 5S")
    assert "blackjack beats even a Charlie" in run("play", *options, typed="\nh\nh\nh\n").out


def test_side_bets_are_listed_priced_drawn_and_called_even_money(run):
    table = ("--rules", "casino", "--rule", "perfect_pairs=25/12/6", "--deck")
    typed = "?\nc\nside perfect_pairs 5\n\ns\n\n"
    out = run("play", *table, "9S 9C 9H 8C AS AC KH 7D", typed=typed).out
    for words in (
        "side perfect_pairs N",
        "One-colour pair: 12 to 1; Mixed pair: 6 to 1. Perfect Pairs costs 6.11%",
        "From these cards, Perfect Pairs costs 6.11%",
        "Side: Pairs 5 (+30)",
        "Side: Pairs 5 (-5)",
        "i even money",
    ):
        assert words in " ".join(out.split())


def test_a_soft_hand_shows_both_totals_while_it_is_played(run):
    assert "5 or 15" in run("play", "--deck", "AH 9C 4S 9D", typed="\nq\n").out


def test_the_courses_help_leaves_out_stakes_and_the_coach(run):
    out = run("learn", "--seed", "1", typed="?\nq\n").out
    assert "Stay, also called stand" in out
    assert "Stakes:" not in out
    assert "The coach:" not in out
