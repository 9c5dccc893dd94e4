"""What playing at a table costs: an hour, a night, and its dearest rule.

These are for the lowest stake in every round, so they need no simulator.
"""

import math
from statistics import NormalDist
from typing import NamedTuple

from blackjack.odds.opening import round_value
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.my_table import HOURS_IN_A_NIGHT, MyTable
from blackjack.table.rules import Rules, RuleValue
from blackjack.wording.amounts import company, cost_phrase, rough_chips, up_or_down

_NINE_IN_TEN = NormalDist().inv_cdf(0.95)
_BETTER_RULES: dict[str, dict[str, RuleValue]] = {
    "a blackjack pays 3 to 2": {"blackjack_pays": "3:2"},
    "the dealer stands on all 17s": {"hit_soft_17": False},
    "there are only six decks": {"decks": 6},
    "the dealer takes a second card before you play": {
        "dealer_peeks": True,
        "early_surrender": "none",
        "original_bets_only": False,
    },
    "you may double on any two cards": {"double_on": "any"},
    "you may double after a split": {"double_after_split": True},
    "you may surrender": {"late_surrender": True},
    "the dealer does not win ties": {"dealer_wins_ties": False},
}


class Saving(NamedTuple):
    """A table `where` one rule is better, and the chips that it would save in an hour."""

    where: str
    hourly: float


def spread_of_a_round(rules: Rules) -> float:
    """The standard deviation of a round's result, in stakes.

    Doubles and splits widen it. Under every preset, the simulator's figure is within 4% of this.
    """
    return 0.95 if rules.double_on == "none" else 1.14


def hourly(table: MyTable, errors: float = 0) -> float:
    """The chips won in an hour by someone whose `errors` cost so many stakes a round."""
    return (round_value(table.rules) - errors) * table.staked_an_hour


def night_range(table: MyTable, errors: float = 0) -> tuple[float, float]:
    """The results between which nine nights in ten end, for someone who never runs out of chips."""
    rounds = HOURS_IN_A_NIGHT * table.rounds_an_hour
    luck = _NINE_IN_TEN * spread_of_a_round(table.rules) * math.sqrt(rounds) * table.stake / CHIP
    average = HOURS_IN_A_NIGHT * hourly(table, errors)
    return average - luck, average + luck


def best_saving(table: MyTable) -> Saving | None:
    """The one rule that costs most, of those that casinos often have better."""
    rules, savings = table.rules, []
    for where, changes in _BETTER_RULES.items():
        if rules.applies(next(iter(changes))):  # The other changes only make way for the first.
            gain = hourly(table.under(rules.replace(**changes))) - hourly(table)
            savings.append(Saving(where, gain))
    return max((each for each in savings if each.hourly > 0), key=lambda s: s.hourly, default=None)


def night_in_words(table: MyTable, errors: float = 0) -> str:
    low, high = map(up_or_down, night_range(table, errors))
    average = cost_phrase(HOURS_IN_A_NIGHT * hourly(table, errors))
    return (
        f"A night of {HOURS_IN_A_NIGHT} hours {average} on average. Luck swings far more: "
        f"nine nights in ten end between {low} and {high}."
    )


def saving_in_words(saving: Saving) -> str:
    return (
        f"A table where {saving.where} would save you about {rough_chips(saving.hourly)} an hour."
    )


def pace_in_words(table: MyTable) -> str:
    return (
        f"This is for staking {chips_phrase(table.stake)} a round {company(table.others)}, "
        f"which makes about {table.rounds_an_hour} rounds an hour."
    )
