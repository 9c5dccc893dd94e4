"""What the room decides for every front end. Nothing here needs Qt."""

from contextlib import closing

import msgspec
import pytest

from blackjack.coach.advice import rule_of_plan
from blackjack.errors import IllegalMoveError
from blackjack.room import lobby
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Bet, Chip, Sit, StartDrill
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.settings import Settings
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.setup import Limits, Setup
from blackjack.table.terms import Kind, Move
from blackjack.wording.narration import hand_label, plain_table
from tests.support import play_saved, room_with, send, stack

FRIENDS = {"names": ("Ann", "Bob"), "betting": True}
WIN = ("KS 9C QH 8D", "deal stay")


def test_a_screen_is_json_as_it_stands_and_holds_no_card_that_is_face_down():
    room = room_with("10S 9C 6H QD", CASINO, betting=True)
    for screen in (*(frame.screen for frame in send(room, "deal")), room.screen()):
        assert b"QD" not in msgspec.json.encode(screen)
    sent = msgspec.json.decode(msgspec.json.encode(room.screen()))
    assert (sent["dealer"]["cards"], sent["choice"]) == (
        ["9C", None],
        "Hit, stay, double or surrender?",
    )


def test_a_second_stay_does_not_play_the_next_friends_hand():
    room = room_with("10S 9D 9C 8H 7H 8C", CASINO, **FRIENDS)
    send(room, "deal")
    *_, last = room.send("Ann", Move.STAY)
    before = room.screen()
    with pytest.raises(IllegalMoveError, match="Bob's turn"):
        room.send("Ann", Move.STAY)
    assert room.screen() == before
    assert (last.screen.banner.headline, last.screen.actions) == ("Bob's turn", ())
    assert (room.screen("Ann").actions, Move.HIT in room.screen("Bob").actions) == ((), True)


def test_a_programs_round_makes_no_frames():
    room = room_with(WIN[0], makes_frames=False)
    assert send(room, WIN[1]) == []
    assert room.aftermath.events[-1].kind is Kind.ROUND_SETTLED


def test_the_last_card_stays_in_view_until_the_alert_is_closed():
    room = room_with(WIN[0] + " 2C", last=True)
    send(room, "deal hit")
    assert (room.screen().asks("alert"), room.screen().cards_left) == (
        "All 52 cards have been dealt.",
        0,
    )
    [shuffle] = room.send(None, Act.OK)
    assert (shuffle.sound, room.screen().cards_left) == ("shuffle", 52)
    assert room.screen().seats[0].hands == ()


@pytest.mark.parametrize("showdown", [False, True])
def test_a_table_chosen_during_a_round_opens_after_it(showdown):
    room = room_with(WIN[0])
    send(room, "deal")
    room.send(None, Sit(Setup(CASINO, **FRIENDS), showdown=showdown))
    assert room.screen().told("news") == (lobby.AFTER_THIS_ROUND,)
    send(room, "stay")
    assert (room.screen().asks("alert"), room.screen().banner.headline) == (
        "Your new table is ready.",
        "You win",
    )
    room.send(None, Act.OK)
    assert room.screen().label == ("Showdown" if showdown else "Friends")


@pytest.mark.parametrize(("stake", "carried"), [(25, 25), (600, 5), (2, 5)])
def test_a_stake_is_carried_to_a_new_table_whose_limits_allow_it(stake, carried):
    room = room_with(rules=CASINO, **FRIENDS)
    room.send("Bob", Bet([stake * CHIP]))
    limits = Limits(5 * CHIP, 500 * CHIP)
    room.send(None, Sit(Setup(PRESETS["vegas"], ("Cy", "Bob"), True, computers=1, limits=limits)))
    assert [seat.stake // CHIP for seat in room.screen().seats] == [5, 5, carried]


@pytest.mark.parametrize(("setting", "wanted"), [("hints", "panel"), ("feedback", "remark")])
def test_advice_does_not_outlive_its_table(setting, wanted):
    room = room_with("10S 7C 2H 10D")
    room.preferences.change(**{setting: True})
    send(room, "deal stay")
    panel = room.ask(None, AskCoach(wanted))()
    assert "Hit was better" in (panel.remark or panel.verdicts[0].headline)
    room.send(None, Sit(Setup(CASINO, betting=True)))
    panel = room.ask(None, AskCoach(wanted))()
    assert (panel.verdicts, panel.moves, panel.remark) == ((), (), "")


@pytest.mark.parametrize(
    ("cards", "setup", "headline"),
    [
        ("10S 10D 9C 9H 7H KD", {"names": ("Ann", "Bob")}, "Dealer beats Bob"),
        ("10S 10D 9C KH 7H KD", {"computers": 1}, "Dealer beats you"),
        ("10S 10D 9C 8H 7H KD", {"names": ("Ann", "Bob")}, "Dealer wins"),
    ],
)
def test_the_dealer_wins_only_by_beating_everyone(cards, setup, headline):
    room = room_with(cards, CASINO, **setup)
    send(room, "deal")
    while room.must_finish:
        send(room, "stay")
    assert room.screen().banner.headline == headline


def test_friends_and_the_coachs_panel_are_remembered_through_another_table_and_a_restart():
    with closing(TableGame.saved()) as table:
        room = Room(table, settings=Settings.load())
        room.preferences.change(hints=True)
        room.send(None, Sit(Setup(CASINO, computers=2, **FRIENDS)))
        room.send(None, Sit(Setup(SIMPLE, ("Ann",))))
    with closing(TableGame.saved()) as table:
        room = Room(table, settings=Settings.load())
        again = lobby.setup_at(lobby.FRIENDS, room.setup, room.settings)
    assert (again.names, again.computers, room.settings.hints) == (("Ann", "Bob"), 2, True)


@pytest.mark.parametrize(("answer", "chips", "rounds"), [(Act.YES, 1010, 1), (Act.NO, 1000, 0)])
def test_a_name_typed_over_player_may_keep_that_history(run, answer, chips, rounds):
    play_saved(Setup(CASINO, betting=True), WIN)
    with closing(TableGame.saved()) as table:
        room = Room(table)
        room.send(None, Sit(Setup(CASINO, ("Ann",), True)))
        assert "under the name Ann?" in room.screen().asks("offer")
        room.send(None, answer)
        assert (room.screen().asks("offer"), room.screen().seats[0].bankroll) == ("", chips * CHIP)
    assert run("stats", "--json").json["players"].get("Ann", {"rounds": 0})["rounds"] == rounds


def test_a_chip_put_down_is_saved_only_by_the_deal():
    for commands, stake in (([], 10), ([Act.GO], 35)):
        with closing(TableGame.saved(Setup(CASINO, betting=True))) as table:
            stack(table.engine, WIN[0])
            room = Room(table)
            for command in (Chip(25 * CHIP), *commands):
                room.send(None, command)
        with closing(TableGame.saved()) as table:
            assert table.engine.seats[0].stake == stake * CHIP


def test_a_custom_table_has_one_name():
    rules = PRESETS["vegas"].replace(decks=2)
    screen = room_with(rules=rules).screen()
    [*_, tile] = lobby.other_offers(Setup(rules))
    assert (screen.title.split()[0], screen.label, tile.name) == ("custom", "Custom", "Custom")


def test_a_refunded_hand_is_returned_and_not_busted():
    room = room_with("8S AC 8H KD 10C 9C 10H 9H", PRESETS["macau"], betting=True)
    send(room, "deal decline split hit hit")
    assert list(map(hand_label, room.screen().seats[0].hands)) == ["27 Busted", "27 Returned"]


def test_a_player_alone_is_not_spoken_of_by_name():
    room = room_with("10S AC 6H 5D KC", CASINO, betting=True, bankroll=15 * CHIP)
    for move in ("deal", "insure", "hit", "rebuy"):
        send(room, move)
        screen = room.screen()
        words = plain_table(CASINO, screen).splitlines()[2:]
        assert "Player" not in " ".join(
            [*words, *screen.told("news"), screen.advisory, screen.prompt]
        )


def test_a_drill_gives_its_rule_only_when_asked_and_that_answer_masters_nothing():
    room = Room(TableGame.practice(Setup(CASINO)))
    room.preferences.change(hints=True)
    room.send(None, StartDrill(player="Ann", kinds=("pair",), seed=1))
    drill = room.game.quiz
    for asked, streaks in ((True, 0), (False, 1)):
        rule = rule_of_plan(drill.plan, room.game.decision)
        assert rule not in room.ask(None, AskCoach())().words
        panel = room.ask(None, AskCoach("hint" if asked else "panel"))()
        assert (panel.words == rule, panel.moves, panel.best) == (asked, (), None)
        room.send(None, drill.plan(room.game.decision))
        assert sum(each.streak for each in drill.learning.values()) == streaks
        room.send(None, Move.DEAL)
