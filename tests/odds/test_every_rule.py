"""A rule that the solver ignores fails here."""

from functools import cache

import pytest

from blackjack import InvalidInputError
from blackjack.odds import opening
from blackjack.table.rules import CASINO, RULES

TABLES = [
    CASINO.replace(decks=1, late_surrender=False),
    CASINO.replace(decks=1, late_surrender=False, dealer_peeks=False, insurance=False),
]
# No sound player hits 21, so taking that choice away is worth nothing.
FREE = {"stay_on_21"}


@cache
def value_of_a_round(rules):
    return sum(each.chance * each.worth for each in opening._openings(rules))


def values_of_a_round(key):
    """At the first table that allows each, the value under the rule's first two options."""
    first, second, *_ = RULES[key].options
    for table in TABLES:
        try:
            variants = [table.replace(**{key: value}) for value in (first, second)]
        except InvalidInputError:
            continue
        return map(value_of_a_round, variants)


@pytest.mark.parametrize("key", RULES)
def test_a_rule_changes_the_edge_if_and_only_if_it_is_declared_to(key):
    one, other = values_of_a_round(key)
    assert (abs(one - other) > 1e-12) == (RULES[key].changes_the_edge and key not in FREE)
