"""What must last from one part of the room to another: stakes, evenings, and a drill's honesty."""

from contextlib import closing

import pytest

from blackjack.cards.notation import parse_cards
from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.files.plan_file import plan_of, plan_values
from blackjack.room.commands import Act, Bet, Chip, Digit, Edit, Join, Sit, StartDrill
from blackjack.room.evening import EveningGame
from blackjack.room.lobby import setup_for
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.drills import DrillProgress
from blackjack.store.history import Archive
from blackjack.store.save import Save
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Limits, Setup
from blackjack.table.terms import Move
from tests.support import room_with, send, stack

LIMITS = Limits(5 * CHIP, 500 * CHIP)
ANN = Setup(CASINO, ("Ann",), True, limits=LIMITS)
DRILL = StartDrill(rules=CASINO, seed=1)


def do(room, *commands, player=None):
    return [frame for command in commands for frame in room.send(player, command)]


def stakes(room):
    return [seat.stake // CHIP for seat in room.screen().seats]


def hosted(cards="", *, saved=False):
    setup = Setup(CASINO, (), True, limits=LIMITS, hosted=True)
    room = Room(EveningGame.open(setup, 1, parse_cards(cards), saved=saved))
    room.hosting.now = lambda: 0
    do(room, Join("Ann", "a"), Join("Bob", "b"))
    return room


def test_a_match_is_the_same_evening_after_a_hand_is_added():
    match = Setup(CASINO, ("Ann",), True, rounds=8)
    with closing(Room(TableGame.saved())) as room:
        do(room, Sit(match), Edit.ADD_HAND)
        stack(room.table.engine, "KS KH 9C QS QH 8D")
        do(room, Act.GO, Move.STAY, Move.STAY)
        as_it_stands = room.setup
        for setup in (as_it_stands, match):
            do(room, Sit(setup))
            assert room.screen().match.line == "Round 2 of 8."
    with closing(Room(TableGame.saved())) as room:
        do(room, Sit(as_it_stands))
        assert room.screen().match.line == "Round 2 of 8."


def test_an_evening_resumes_at_another_opening_stake(run):
    match = ("play", "--rules", "casino", "--rounds", 8, "--json")
    run(*match, typed="deal\ndecline\nstay\n")
    assert run(*match, "--bet", 25).replies[0]["match"]["round"] == 1


def test_a_drill_leaves_the_slip_as_it_was():
    room = room_with(rules=CASINO, betting=True, limits=LIMITS)
    do(room, Chip(25 * CHIP), Edit.ADD_HAND, DRILL)
    with pytest.raises(IllegalMoveError):
        do(room, Bet([50 * CHIP]))
    do(room, Act.END_PRACTICE)
    assert stakes(room) == [30, 30]


@pytest.mark.parametrize(("look", "streak"), [("", 1), ("c\n", 0), ("chart\n", 0)])
def test_an_answer_that_was_looked_up_masters_nothing(run, home, monkeypatch, look, streak):
    monkeypatch.setattr("blackjack.practice.questions.Question.accepts", lambda *_, **__: True)
    run("drill", "--only", "pair", typed=f"{look}s\nq\n")
    with Archive(home) as archive:
        [learnt] = DrillProgress(archive, "Player", CASINO).load().values()
    assert learnt.streak == streak


def test_a_phone_hears_its_own_chips_and_is_told_of_the_limit():
    room = hosted()
    do(room, Digit(9), Digit(9), Digit(9), player="Ann")
    heard = [room.hosting.frames_since(room.hosting.version - 1, name) for name in ("Ann", "Bob")]
    assert [[frame.sound for frame in frames] for frames in heard] == [["chips"], []]
    assert room.screen("Ann").told("news") == ("The most that this hand can stake is 500 chips.",)
    assert room.screen("Bob").told("news") == ()


def test_a_hosted_table_is_saved_once_a_move_and_not_for_a_chip(monkeypatch):
    with closing(hosted("10S 9D 9C 8H 7H 8C", saved=True)) as room:
        writes, write = [], Save.write
        monkeypatch.setattr(Save, "write", lambda *given: writes.append(write(*given)))
        for player, command, count in (
            ("Ann", Chip(5 * CHIP), 0),
            ("Ann", Act.GO, 1),
            ("Bob", Act.GO, 2),
            ("Ann", Move.STAY, 3),
            ("Bob", Move.STAY, 4),
        ):
            room.send(player, command)
            assert len(writes) == count


def test_a_refusal_names_a_newcomer_whole():
    room = room_with(rules=CASINO, names=("Ann",), betting=True)
    too_few = Setup(CASINO, ("Mary Ann",) * 2, True, bankroll=5 * CHIP, limits=LIMITS)
    with pytest.raises(BlackjackError, match=r"^Mary Ann cannot stake 5"):
        do(room, Sit(too_few))


def test_at_a_plan_nothing_that_is_drawn_says_how_many_cards_are_left():
    room, plan = room_with(), plan_of({"stake": 25, "rules": CASINO.as_dict()})
    assert room.screen().shoe.caption == "52 cards left"
    do(room, Sit(setup_for(plan, room.setup), plan_values(plan)))
    assert room.screen().shoe.caption == "6-deck shoe"


def test_a_table_that_waits_keeps_its_stakes_over_a_restart():
    with closing(Room(TableGame.saved(ANN))) as room:
        stack(room.table.engine, "KS 9C QH 8D")
        do(
            room,
            Chip(25 * CHIP),
            Act.GO,
            Sit(Setup(PRESETS["vegas"], ("Ann",), True, limits=LIMITS)),
        )
    with closing(Room(TableGame.saved())) as room:
        do(room, Move.STAY, Act.OK)
        assert (room.screen().label, stakes(room)) == ("Vegas · 5 to 500", [30])


def test_a_broke_friend_is_offered_a_fresh_stack_only_once():
    cards = "KS 10C 9C QH 7D KD  KH 9D QS 8D"
    room = room_with(cards, CASINO, names=("Ann", "Bob"), betting=True, bankroll=100 * CHIP)
    room.send("Bob", Bet([100 * CHIP]))
    send(room, "deal stay stay")
    assert room.screen().main_button.label == "Fresh Stack"
    do(room, Edit.LEFT, Act.GO, Move.STAY)
    assert (room.screen().player, room.screen().main_button.label) == ("Ann", "Deal")


def test_the_clock_waits_for_the_deal_to_be_shown():
    room = hosted("10S 9D 9C 8H 7H 8C")
    for name in ("Ann", "Bob"):
        room.send(name, Act.GO)
    assert room.screen("Ann").hosted.clock.seconds_left == pytest.approx(30 + 6 * 0.3)


def test_a_typed_bet_keeps_the_chips_that_a_friend_has_put_down():
    room = room_with(rules=CASINO, names=("Ann", "Bob"), betting=True)
    do(room, Chip(25 * CHIP))
    room.send("Bob", Bet([7 * CHIP]))
    assert stakes(room) == [35, 7]
