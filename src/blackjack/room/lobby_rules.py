"""Choosing the rules in the lobby: which can be chosen, what gives way, and the house edge."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from blackjack.errors import InvalidInputError
from blackjack.names import listed
from blackjack.room.pages import Choice, Field
from blackjack.room.query import Job, Query
from blackjack.store.history import Progress
from blackjack.table.rules import RULES, Rules, RuleValue
from blackjack.wording.rules import edge_phrase

if TYPE_CHECKING:
    from blackjack.room.room import Room


class AskEdge(Query[str], frozen=True):
    """The house edge under these rules, in words, to so many decimal places."""

    rules: Rules
    places: int = 3

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[str]:
        return partial(_edge, self.rules, self.places)


def _edge(rules: Rules, places: int) -> str:
    from blackjack.odds.opening import round_value  # Loads NumPy.

    return edge_phrase(round_value(rules), places=places)


def with_changes(rules: Rules, changes: dict[str, Any]) -> Rules:
    """The rules with these changed. Any that loses what it needs goes back to its default."""
    with suppress(InvalidInputError):
        return replace(rules, **changes)
    wanted = changes | {key: kept for key, kept in rules.as_dict().items() if key not in changes}
    result = Rules()
    while closer := _one_step_closer(result, wanted):
        result = closer
    return result


def _one_step_closer(rules: Rules, wanted: dict[str, Any]) -> Rules | None:
    """The rules with the first wanted value that they lack and can take, if there is one."""
    for key, value in wanted.items():
        if getattr(rules, key) != value:
            with suppress(InvalidInputError):
                return replace(rules, **{key: value})
    return None


def with_side_bets_of(rules: Rules, other: Rules) -> Rules:
    """The rules with as many of the other table's side bets as fit them, at the same odds."""
    fitting = filter(rules.applies, other.side_bets)
    odds: dict[str, Any] = {key: getattr(other, key) for key in fitting}
    return replace(rules, **odds)  # `Rules.replace` would refuse a save's odds in an old order.


def choices(rules: Rules, key: str) -> list[RuleValue]:
    """The values that this rule can take, given the others. There are none if it does not apply."""
    values = dict.fromkeys([*RULES[key].options, getattr(rules, key)] if rules.applies(key) else [])
    return [value for value in values if getattr(with_changes(rules, {key: value}), key) == value]


@lru_cache(maxsize=16)  # The form is asked for again after every letter typed.
def rule_fields(rules: Rules) -> tuple[Field, ...]:
    """A switch or a list for each rule that leaves anything to choose."""
    fields = []
    for key, value in rules.as_dict().items():
        rule, values = RULES[key], choices(rules, key)
        if len(values) > 1:
            options = tuple(Choice(each, rule.option(each).label) for each in values)
            offered = () if isinstance(value, bool) else options
            note = rule.option(value).sentence
            fields.append(Field(key, rule.label, value, offered, note, "Rules"))
    return tuple(fields)


@lru_cache(maxsize=16)
def ways_to_more_rules(rules: Rules) -> str:
    """A sentence for each switch that must be turned off before other rules can be chosen."""
    shown = [field.key for field in rule_fields(rules)]
    hidden = [key for key in RULES if key not in shown]
    sentences = []
    for switch in (key for key in shown if getattr(rules, key) is True):
        without = with_changes(rules, {switch: False})
        if opened := [RULES[key].label.lower() for key in hidden if len(choices(without, key)) > 1]:
            sentences.append(f"Untick “{RULES[switch].label}” to choose {listed(opened)}.")
    return " ".join(sentences)
