"""The lobby and the review of past rounds, as any front end asks for them."""

import pickle
import subprocess
import sys
from random import Random
from typing import get_args

import msgspec
import pytest

from blackjack.errors import InvalidInputError
from blackjack.room.commands import Sit
from blackjack.room.lobby import HOUSE_LIMITS
from blackjack.room.lobby_form import AskLobby
from blackjack.room.lobby_rules import AskEdge, choices, with_changes
from blackjack.room.review import AskMomentCoach, AskMoments, AskRounds, Cell
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO, PRESETS, RULES, SIMPLE
from blackjack.table.setup import Setup
from tests.support import play_saved


def new_room(setup=None):
    return Room(TableGame.practice(setup or Setup()))


def through_json(record, kind):
    copy = msgspec.json.decode(msgspec.json.encode(record), type=kind)
    assert copy == record
    return copy


def ask(query, room=None):
    """The answer, with both it and the query sent through JSON, and the job pickled."""
    job = (room or new_room()).ask(None, through_json(query, type(query)))
    [kind] = get_args(type(query).__orig_bases__[0])
    return through_json(pickle.loads(pickle.dumps(job))(), kind)


def filled(*changes, setup=None, in_browser=False):
    """The form after these changes, each a key and a value, made one at a time."""
    room = new_room(setup)
    form = ask(AskLobby(in_browser=in_browser), room)
    for key, value in changes:
        form = ask(AskLobby(form.values | {key: value}, key, in_browser), room)
    return form


def keys(form):
    return [field.key for field in form.fields if field.section != "Rules"]


def setup_of(form):
    return form.buttons[0].command.setup


def test_a_tile_is_enough_to_sit_down():
    assert keys(filled()) == ["table", "name_1", "hands_1", "name_2", "computers", "betting"]
    form = filled(("table", "Casino"))
    assert form.buttons[0].command == Sit(Setup(CASINO, betting=True, limits=HOUSE_LIMITS))
    assert form.note == "Player · Casino · Stakes 5 to 500"
    assert ask(AskEdge(form.offers[1].rules, places=2)) == "House edge 0.33%"


def test_names_go_along_to_showdown_which_asks_for_nothing_else():
    assert "at least 2" in filled(("table", "Showdown")).problem
    form = filled(("table", "Friends"), ("name_2", "Bob"), ("table", "Showdown"))
    assert [field.key for field in form.fields] == ["table", "name_1", "name_2", "name_3"]
    assert form.buttons[0].command == Sit(Setup(names=("Player", "Bob")), showdown=True)


def test_looking_at_a_tile_loses_nothing():
    setup = Setup(CASINO, ("Ann", "Ann"), betting=True, limits=HOUSE_LIMITS)
    assert setup_of(filled(("table", "Simple"), ("table", "Casino"), setup=setup)) == setup


def test_suggested_names_make_way_for_phones_and_typed_ones_stay():
    changes = [("table", "Friends"), ("name_2", "Bob"), ("phones", True)]
    assert setup_of(filled(*changes)).names == ("Bob",)
    assert setup_of(filled(*changes, ("phones", False))).names == ("Player", "Bob")


def test_chips_come_and_go_with_the_simple_game():
    assert setup_of(filled(("decks", 2))).betting
    assert setup_of(filled(("decks", 2), ("decks", 1))) == Setup(SIMPLE)


def test_a_whole_set_of_rules_can_be_merged_into_the_values():
    macau = PRESETS["macau"].replace(perfect_pairs="30/10/5")
    assert setup_of(ask(AskLobby(filled().values | macau.as_dict()))).rules == macau


def test_a_browser_is_offered_no_match_and_no_hosting():
    changes = [("table", "Friends"), ("rounds", "8"), ("phones", True)]
    assert (setup_of(filled(*changes)).rounds, setup_of(filled(*changes)).hosted) == (8, True)
    form = filled(*changes, in_browser=True)
    assert not {"phones", "rounds"} & set(keys(form))
    assert (setup_of(form).rounds, setup_of(form).hosted) == (0, False)


@pytest.mark.parametrize(
    ("key", "typed", "problem"),
    [("lowest", "600", "wrong way round"), ("rounds", "x", "match"), ("name_2", "player", "taken")],
)
def test_what_makes_no_table_is_the_forms_problem(key, typed, problem):
    form = filled(("table", "Casino"), (key, typed))
    assert problem in form.problem
    assert (form.values[key], form.buttons[0].is_live) == (typed, False)


@pytest.mark.parametrize(
    ("key", "value"),
    [("table", "Moon"), ("betting", "no"), ("decks", 9), ("computers", 99), ("colour", "red")],
)
def test_a_value_that_no_field_offers_is_refused_by_name(key, value):
    with pytest.raises(InvalidInputError, match=key):
        filled((key, value))


def test_the_lobby_and_the_review_load_no_solver():
    code = (
        "import sys, blackjack.room.lobby_form, blackjack.room.review;"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_past_rounds_are_listed_replayed_and_judged():
    rounds = [("10S 7C 2H 10D", "deal stay"), ("10S 7C 9H 10D", "deal stay")]
    play_saved(Setup(CASINO, betting=True), *rounds)
    assert [row[0].text for row in ask(AskRounds()).rows] == ["2", "1"]
    [row] = ask(AskRounds(rows=1, newest=1, grade_first=True)).rows
    assert row[-2:] == (Cell("−10", "bad"), Cell("1", "bad"))
    place = [moment.is_decision for moment in ask(AskMoments(1)).moments].index(True)
    panel = new_room().ask(None, AskMomentCoach(1, place))()
    assert panel.verdicts[0].headline == "Hit was better"
    assert ask(AskMoments(3)).problem == "There is no round 3."


def test_each_choice_is_taken_and_only_rules_with_needs_give_way():
    rng, rules = Random(1), CASINO
    for _ in range(150):
        key = rng.choice([key for key in RULES if rules.applies(key)])
        value = rng.choice(choices(rules, key))
        before, rules = rules.as_dict(), with_changes(rules, {key: value})
        assert getattr(rules, key) == value
        for other, now in rules.as_dict().items():
            if other != key and now != before[other]:
                assert RULES[other].needs
                assert now == RULES[other].default


def test_the_new_choice_wins_over_a_rule_that_contradicts_it():
    macau, charlie = PRESETS["macau"], CASINO.replace(charlie=7)
    peeking = with_changes(macau, {"dealer_peeks": True})
    assert (peeking.original_bets_only, peeking.early_surrender) == (False, "none")
    assert not with_changes(macau, {"blackjack_pays": "none"}).original_bets_only
    assert [with_changes(charlie, {"max_cards": limit}).charlie for limit in (6, 7)] == [0, 7]
