"""A side bet's odds are typed highest first, but a save may hold them in any order."""

import pytest

from blackjack.errors import InvalidInputError
from blackjack.files.plan_file import plan_of
from blackjack.room.lobby_rules import with_changes, with_side_bets_of
from blackjack.store import snapshot
from blackjack.store.history import last_setup
from blackjack.table.rules import CASINO, Rules
from blackjack.table.setup import Setup
from blackjack.table.side_bets import SIDE_BETS
from tests.support import play_saved

OLD = Rules(**CASINO.as_dict() | {"perfect_pairs": "6/12/25"})


@pytest.mark.parametrize("key", SIDE_BETS)
def test_odds_typed_lowest_first_are_refused_with_the_order(run, tmp_path, key):
    bet = SIDE_BETS[key]
    odds = "/".join(reversed(bet.usual_pays.split("/")))
    rules, plan = tmp_path / "rules.toml", tmp_path / "plan.toml"
    rules.write_text(f'{key} = "{odds}"')
    plan.write_text(f'[rules]\n{key} = "{odds}"')
    with pytest.raises(InvalidInputError) as raised:
        CASINO.replace(**{key: odds})
    refusal = str(raised.value)
    assert f"highest first, as in {bet.usual_pays}" in refusal
    assert ", ".join(bet.lines) in refusal
    assert refusal in run("edge", "--rule", f"{key}={odds}").refusal
    assert f"line 1: {refusal}" in run("edge", "--rules", rules).refusal
    assert f"line 2: {refusal}" in run("play", "--plan", plan).refusal


def test_lines_may_pay_alike_but_none_more_than_the_one_before():
    assert CASINO.replace(twenty_one_plus_three="9/9/9/9/9").side_bets
    with pytest.raises(InvalidInputError, match="highest first"):
        CASINO.replace(perfect_pairs="25/6/12")


def test_a_saved_table_and_its_rounds_open_and_pay_as_they_did(run):
    play_saved(Setup(OLD, betting=True))
    run("play", "--json", typed="side perfect_pairs 10")
    play_saved(None, ("10H 7S 10S KC", "deal"))
    [seat] = run("play", "--json", typed="stay").replies[-1]["seats"]
    [past] = run("history", "--json").json
    assert seat["side_bets"]["perfect_pairs"]["net"] == 250
    assert past["rules"]["perfect_pairs"] == "6/12/25"
    assert run("stats", "--json").json["rounds"] == 1
    assert "Drill: casino rules" in run("drill", typed="q\n").out
    assert "highest first" in run("drill", "--rule", "perfect_pairs=6/12/25").refusal


def test_a_saved_tables_other_rules_can_still_be_changed():
    play_saved(Setup(OLD, betting=True))
    saved = last_setup().rules
    assert with_changes(saved, {"decks": 2}) == OLD.replace(decks=2)
    assert with_side_bets_of(CASINO, saved) == OLD


def test_a_saved_plan_opens():
    key = snapshot.plan_key(plan_of({"rules": {}}, rules=OLD))
    assert snapshot.plan_from_key(key).rules == OLD
