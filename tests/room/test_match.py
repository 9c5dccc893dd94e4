"""A match at one keyboard."""

from contextlib import closing

from blackjack.room.commands import Act, Sit
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.support import play_saved, send, stack

ANN = Setup(CASINO, ("Ann",), True)


def test_rivals_have_the_same_stack_and_stake_in_their_own_ways(run):
    options = ("--rules", "casino", "--computer", 3, "--rounds", 2, "--json")
    all_lose = "10S 10H 10D 10C KS 7S 7H 7D 7C KH "
    deck = all_lose + all_lose
    *_, first, _, last, refused, level = run(
        "play", *options, "--deck", deck, typed="deal\nstay\ndeal\nstay\ndeal\nrematch\n"
    ).replies
    assert [seat["stake"] for seat in first["seats"]] == [20, 100, 20, 10]
    assert [seat["stake"] for seat in last["seats"]] == [20, 90, 40, 10]
    assert [each["bankroll"] for each in last["match"]["standings"]] == [980, 960, 940, 810]
    assert (last["match"]["over"], last["actions"]) == (True, [])
    assert "match is over" in refused["error"]
    assert (level["match"]["round"], level["seats"][0]["bankroll"]) == (0, 1000)


def test_a_match_has_no_fresh_stack_and_ends_when_nobody_can_pay(run):
    options = ("--rounds", 9, "--bankroll", 10, "--deck", "10S KS 7S KH", "--json")
    *_, over, refused = run("play", *options, typed="deal\nstay\nrebuy\n").replies
    assert (over["match"]["round"], over["match"]["over"], bool(refused["error"])) == (
        1,
        True,
        True,
    )


def test_the_terminal_ends_a_match_with_standings_and_luck(run):
    out = run("play", "--rounds", 1, "--deck", "KS 9C QH 8D", typed="\ns\n").out
    assert "1. Player: 1,010 chips. Luck +11, no mistakes" in out
    assert "rematch play again" in out


def test_a_match_leaves_the_saved_bankroll_alone_and_waits_as_it_was_left():
    play_saved(ANN, ("KS 9C QH 8D", "deal stay"))
    match = Setup(CASINO, ("Ann",), True, rounds=1)
    with closing(Room(TableGame.saved())) as room:
        room.send(None, Sit(match))
        stack(room.table.engine, "10S KS 7S KH")
        send(room, "deal")
        room.send(None, Sit(ANN))
        assert room.screen().seats[0].bankroll == 1010 * CHIP
        room.send(None, Sit(match))
        send(room, "stay")
        assert (room.screen().seats[0].bankroll, room.screen().main_button.label) == (
            990 * CHIP,
            "Rematch",
        )
        room.send(None, Act.GO)
        assert room.screen().seats[0].bankroll == 1000 * CHIP


def test_players_who_are_level_stand_in_the_order_of_their_seats(run):
    options = ("--rules", "casino", "--computer", 1, "--rounds", 2, "--json")
    *_, level = run("play", *options, "--deck", "KS KH KD QS QH QD", typed="deal\nstay\n").replies
    assert [each["name"] for each in level["match"]["standings"]] == ["Computer", "Player"]
