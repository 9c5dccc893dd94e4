from dataclasses import replace

import pytest
from hypothesis import given

from blackjack import InvalidInputError
from blackjack.files.rules_file import read_rules, with_changes, write_rules
from blackjack.table.rules import CASINO, PRESETS, RULES, SIMPLE
from blackjack.table.seats import moves_in_force
from blackjack.table.side_bets import SIDE_BETS
from tests.support import any_rules


@given(rules=any_rules())
def test_saved_rules_read_back(rules, tmp_path):
    write_rules(rules, tmp_path / "rules.toml")
    assert read_rules(tmp_path / "rules.toml") == rules


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_reads_however_it_was_saved(encoding, tmp_path):
    text = '# Café\r\npreset = "Vegas"\r\ndecks = 2\r\ndouble_on = "ANY"\r\ninsurance = False\r\n'
    (tmp_path / "rules.toml").write_bytes(text.encode(encoding))
    assert read_rules(tmp_path / "rules.toml") == replace(
        PRESETS["vegas"], decks=2, insurance=False
    )


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("dekcs=2", "Did you mean decks"),
        ("decks=9", "decks must be"),
        ("decks", "KEY=VALUE"),
        ("max_cards=4", "max_cards must be"),
        ("penetration=0.95", "from 0 to 0.9, or 1"),
        ("penetration=nan", "from 0 to 0.9, or 1"),
        ("dealer_peeks=false", "late_surrender needs dealer_peeks"),
        ("blackjack_pays=none", "needs blackjacks"),
    ],
)
def test_a_wrong_rule_is_refused_with_its_reason(change, reason):
    with pytest.raises(InvalidInputError, match=reason):
        with_changes(CASINO, [change])


def test_changes_apply_together_so_their_order_does_not_matter():
    assert not with_changes(CASINO, ["dealer_peeks=no", "late_surrender=no"]).dealer_peeks


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (SIMPLE, "hit stay"),
        (CASINO, "hit stay double split surrender insure decline"),
        (PRESETS["european"], "hit stay double split insure decline"),
    ],
)
def test_the_moves_in_force_are_those_that_the_rules_can_offer(rules, moves):
    assert moves_in_force(rules) == tuple(moves.split())


@pytest.mark.parametrize(
    ("key", "changes", "applies"),
    [
        ("decks", {}, True),
        ("double_after_split", {"max_hands": 2}, True),
        ("double_after_split", {"max_hands": 1}, False),
        ("double_after_split", {"double_on": "none"}, False),
        ("resplit_aces", {"max_hands": 3}, True),
        ("resplit_aces", {"max_hands": 2}, False),
        ("late_surrender", {"late_surrender": False}, True),
        ("late_surrender", {"late_surrender": False, "dealer_peeks": False}, False),
    ],
)
def test_a_rule_applies_only_where_the_others_leave_it_room(key, changes, applies):
    assert CASINO.replace(**changes).applies(key) == applies


def test_only_three_rules_and_the_side_bets_leave_the_edge_off_a_fresh_shoe_alone():
    idle = {key for key, rule in RULES.items() if not rule.changes_the_edge}
    assert idle == {"show_hole_card", "insurance", "penetration", *SIDE_BETS}


def test_any_penetration_has_a_label():
    labels = [RULES["penetration"].option(share).label for share in (0, 0.33, 1)]
    assert labels == ["Every round", "After 33%", "After the last card"]


@pytest.mark.parametrize(("penetration", "cards"), [(0, 1), (0.55, 143), (0.551, 144), (1, 260)])
def test_the_cut_card_is_the_share_of_the_shoe_rounded_up(penetration, cards):
    assert CASINO.replace(decks=5, penetration=penetration).cut_card == cards


def test_rules_are_named_by_the_nearest_preset_and_what_differs():
    assert [rules.name for rules in PRESETS.values()] == list(PRESETS)
    custom = CASINO.replace(decks=3)
    assert (custom.name, str(custom)) == ("custom", "casino, decks=3")


def test_the_simple_game_and_the_casino_have_the_rules_that_they_promise():
    def switched_on(rules):
        return {key for key, value in rules.as_dict().items() if value is True}

    assert switched_on(SIMPLE) == {"dealer_wins_ties"}
    assert switched_on(CASINO) == {
        *("dealer_peeks", "show_hole_card", "stay_on_21"),
        *("double_after_split", "late_surrender", "insurance"),
    }
    keys = ("decks", "max_cards", "blackjack_pays", "double_on", "max_hands", "penetration")
    assert [getattr(SIMPLE, key) for key in keys] == [1, 5, "none", "none", 1, 1]
    assert [getattr(CASINO, key) for key in keys] == [6, 0, "3:2", "any", 4, 0.75]
