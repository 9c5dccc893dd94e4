"""Shared bankrolls, sitting out, computers and limits, as each front end offers them."""

import copy
import csv
import pickle
import shlex
from dataclasses import replace
from random import Random

import pytest
from rich.cells import cell_len

import blackjack as bj
from blackjack.room.commands import Bet
from blackjack.room.lines import parse_bet
from blackjack.room.review import AskMoments
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.setup import NO_LIMITS, Limits, Setup
from blackjack.table.terms import Move, Outcome
from blackjack.terminal.drawing import draw_table
from tests.room.test_lobby import ask


@pytest.fixture
def play(run):
    return lambda options, *lines: run("play", *shlex.split(options), typed="\n".join([*lines, ""]))


@pytest.fixture
def everyone_loses(monkeypatch):
    monkeypatch.setattr("blackjack.table.settlement.judge", lambda *_: Outcome.LOSE)


def column(reply, key):
    return [seat[key] for seat in reply["seats"]]


def test_json_marks_computers_and_bets_for_the_other_seats(play):
    options = "--json --seat Ann --seat Ann --computer 1 --limits 5-500 --deck KS,KH,9C,QS,9H,8D"
    ready, low, _, playing, over = play(options, "bet 4", "bet 10 0", "deal", "stay").replies
    assert (column(ready, "computer"), column(ready, "stake")) == ([True, False, False], [5, 5, 5])
    assert "from 5 to 500" in low["error"]
    assert playing["turn"] == {"seat": 1, "hand": 0}
    assert [len(hands) for hands in column(over, "hands")] == [1, 1, 0]
    assert column(over, "bankroll") == [None, 1010, 1010]


def test_a_due_shuffle_is_told_before_the_bet(play):
    options = "--bet 10 --rule penetration=0.05 --deck KS,9C,QH,8D"
    replies = play(f"--json {options}", "deal", "stay", "deal").replies
    assert [reply["shuffle_due"] for reply in replies] == [False, False, True, False]
    assert [reply["reshuffled"] for reply in replies] == [False, False, False, True]
    assert "will be shuffled before the next deal" in play(options, "", "s").out


def test_a_shuffle_every_round_goes_unsaid(play):
    out = play("--rules macau --deck KS,9C,QH,8D --seed 1", "", "s", "").out
    assert "You win" in out
    assert "shuffled" not in out


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--seat Ann --seat ann --bet 1 --bankroll 1", "1 at each of 2 seats"),
        ("--seat Ann --seat Ann --limits 5-50 --bankroll 9", "Take fewer seats"),
        ("--computer 7", "0 to 6"),
        ("--computer 6 --seat A --seat B", "not 8"),
        ("--computer 1 --seat computer", "already taken"),
        ("--limits 5", "as in 5-500"),
        ("--limits 0-5", "from 1 to"),
        ("--limits 5-50-500", "whole number"),
        ("--limits 50-5", "wrong way round"),
        ("--limits 5-50 --bet 51", "from 5 to 50"),
        ("--limits 5-50 --no-bet", "not allowed"),
    ],
)
def test_a_table_that_could_not_be_played_is_refused(play, options, reason):
    assert reason in play(options).refusal


@pytest.mark.parametrize(
    ("chips", "limits", "stakes"),
    [(30, NO_LIMITS, [10, 10, 10]), (20, NO_LIMITS, [6, 6, 6]), (11, Limits(500, 900), [5, 5, 0])],
)
def test_default_stakes_and_a_fresh_stack_are_shared_among_a_players_seats(chips, limits, stakes):
    setup = Setup(bj.CASINO, ("Ann",) * 3, True, bankroll=chips * CHIP, limits=limits)
    rebought = Engine(setup, Random(1), {"ann": 0})
    rebought.act("rebuy")
    for table in (Engine(setup, Random(1)), rebought):
        assert [seat.stake / CHIP for seat in table.seats] == stakes


def typed_stakes(text):
    setup = Setup(names=("Ann", "Mary Jo", "Ann", "Ann 2"), betting=True, computers=1)
    room = Room(TableGame.practice(replace(setup, bankroll=5000 * CHIP)))
    room.send(*parse_bet(text, ["Ann", "Mary Jo", "Ann 2"]))
    return [seat.stake / CHIP for seat in room.screen().seats[1:]]


@pytest.mark.parametrize(
    ("text", "stakes"),
    [
        ("1,000", [1000] * 4),
        ("1 0 3 4", [1, 0, 3, 4]),
        ("ann 25", [25, 10, 25, 10]),
        ("ann 25 0", [25, 10, 0, 10]),
        ("mary jo 0", [10, 0, 10, 10]),
        ("ann 2 25", [10, 10, 10, 25]),
    ],
)
def test_a_stake_is_set_for_every_seat_or_by_name(text, stakes):
    assert typed_stakes(text) == stakes


@pytest.mark.parametrize("text", ["mary 5", "ann", "ann x", "ann 1 1 1", "computer 5", "5 ann"])
def test_a_stake_for_nobody_is_refused(text):
    with pytest.raises(bj.InvalidInputError):
        typed_stakes(text)


def test_a_short_friend_holds_up_the_deal_until_they_bet_less(play, everyone_loses):
    options = "--seat Ann --seat Bob --bet 1 --bankroll 30 --seed 1"
    first = ["bet 1 20", "deal", "stay", "stay", "deal"]
    assert "Bob cannot stake 20" in play(f"--json {options}", *first).replies[-1]["error"]
    out = play(options, *first, "bet bob 10", "", "s", "s", "bet bob 0", "", "s", "f").out
    assert "Bob has 10 chips left: place a new bet." in out
    assert "Bob cannot stake 20" in out
    assert "sitting out" in out
    assert "Bob  bet 1  30 chips\nBob gets a fresh stack of 30 chips." in out


def test_computers_do_not_play_on_without_a_player_who_is_broke(play, everyone_loses):
    out = play("--computer 1 --bet 5 --bankroll 5 --seed 1", "", "s", "").out
    assert "You cannot stake 5" in out


def test_split_hands_line_up_and_each_seat_shows_its_result(play):
    deck = "8S,KS,6C,8H,6S,KH,8D,8C,3H,KD,9H,4S,5S,2S"
    out = play(f"--rules casino --seat Ann --seat Bob --deck {deck}", "", *"pppdssss").out
    assert out.splitlines()[-9:-4] == [
        "  Ann  8♠ 3♥ K♦  21 Won doubled  -10  bet 10  990 chips",
        "       8♣ 9♥     17 Lost",
        "       8♦ 4♠     12 Lost",
        "       8♥ 5♠     13 Lost",
        "  Bob  K♠ 6♠     16 Lost         -10  bet 10  990 chips",
    ]


def test_a_full_table_of_every_kind_of_seat_fits_80_by_24():
    rng, names = Random(1), ("A" * 60, "A" * 60, "漢" * 30, "Bob", "Cy")
    setup = Setup(bj.CASINO, names, True, 10**6 * CHIP, 10**9 * CHIP, computers=2)
    room = Room(TableGame.practice(setup, 1))
    room.send("Bob", Bet([0]))
    for _ in range(300):
        view = room.screen()
        lines = draw_table(view, 18)
        assert len(lines) <= 18
        assert all(cell_len(line.plain) < 80 for line in lines)
        assert any("sitting out" in line.plain for line in lines)
        moves = [Move.SPLIT] if Move.SPLIT in view.actions else view.actions[:3]
        room.send(None, rng.choice(moves) if view.in_round else Move.DEAL)


def test_the_table_resumes_and_its_records_leave_computers_out(run, play, everyone_loses):
    options = "--json --seat Ann --seat Bob --seat Ann --computer 2 --limits 5-500"
    left = play(options, "bet 10 0 20", "deal", "stay").replies[-1]
    resumed, over = play("--json", "stay").replies
    assert (resumed["seats"], resumed["turn"]) == (left["seats"], {"seat": 4, "hand": 0})
    assert column(over, "bankroll") == [None, None, 970, 1000, 970]
    assert "from 5 to 500" in play("--json", "bet 501").replies[-1]["error"]

    (record,) = run("history", "--json").json
    assert (record["net"], column(record, "computer")) == (-30, [True, True, False, False, False])
    rows = csv.DictReader(run("history", "--csv").out.splitlines())
    assert [(r["player"], r["net"]) for r in rows] == [("Ann", "-10"), ("Bob", "0"), ("Ann", "-20")]
    assert "sat out" in run("history").out
    stats = run("stats", "--json").json
    assert list(stats["players"]) == ["Ann"]
    assert [stats[key] for key in ("rounds", "net", "staked", "decisions")] == [1, -30, 30, 2]
    decisions = [moment for moment in ask(AskMoments(1)).moments if moment.is_decision]
    assert [moment.screen.turn.seat for moment in decisions] == [2, 4]


def test_python_takes_computers_limits_and_a_stake_of_0():
    table = bj.Table(players=["Ann", "Bob"], computers=1, limits=(5, 500), deck="KS KH 9C QS 9H 8D")
    table.bet(10, 0)
    assert table.play_round(lambda _: "stay") == 10
    assert table.bankrolls == {"Ann": 1010, "Bob": 1000}


@pytest.mark.parametrize(
    "options",
    [{"limits": "5-500"}, {"limits": 5}, {"limits": (5.5, 9)}, {"computers": "2"}, {"stake": 0}],
)
def test_python_refuses_a_table_that_means_nothing(options):
    with pytest.raises(bj.InvalidInputError):
        bj.Table(**options)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_dealt_table_can_be_copied_and_plays_on_alike(twin_of):
    table = bj.Table(bj.CASINO, ["Ann", "Ann"], seed=1, deck="KS KH 9C 6S 6H")
    table.deal()
    twin = twin_of(table)
    for each in (table, twin):
        each.play("hit")
    assert twin.as_dict() == table.as_dict()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"decks": "2"}, "as a whole number, but '2' is text"),
        ({"insurance": 1}, "as a boolean, but '1' is a whole number"),
        ({"penetration": "0.5"}, "as a number, but '0.5' is text"),
        ({"decks": 9}, "or 8, not '9'"),
    ],
)
def test_a_rule_of_the_wrong_type_is_called_that(change, reason):
    with pytest.raises(bj.InvalidInputError, match=reason):
        bj.CASINO.replace(**change)
