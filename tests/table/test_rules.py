from dataclasses import replace

import pytest
from hypothesis import given

from blackjack import InvalidInputError
from blackjack.files.rules_file import read_rules, with_changes, write_rules
from blackjack.table.rules import CASINO, PRESETS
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
