"""Changing one rule at a time, in such a way that the rules never contradict each other."""

from blackjack.errors import InvalidInputError
from blackjack.table.rule import RuleValue
from blackjack.table.rules import RULES, Rules


def with_rule(rules: Rules, key: str, value: RuleValue) -> Rules:
    """The rules with this one changed. Any that loses what it needs goes back to its default."""
    wanted = {key: value} | {name: kept for name, kept in rules.as_dict().items() if name != key}
    result = Rules()
    while closer := _one_step_closer(result, wanted):
        result = closer
    return result


def choices(rules: Rules, key: str) -> list[RuleValue]:
    """The values that this rule can take, given the others."""
    values = dict.fromkeys([*RULES[key].options, getattr(rules, key)])
    return [value for value in values if getattr(with_rule(rules, key, value), key) == value]


def _one_step_closer(rules: Rules, wanted: dict[str, RuleValue]) -> Rules | None:
    """The rules with the first wanted value that they lack and can take, if there is one."""
    for key, value in wanted.items():
        if getattr(rules, key) != value:
            try:
                return rules.replace(**{key: value})
            except InvalidInputError:
                continue
    return None


def is_open(rules: Rules, key: str) -> bool:
    """Whether this rule leaves anything to choose at this table."""
    return rules.applies(key) and len(choices(rules, key)) > 1


def opened_by_turning_off(rules: Rules, key: str) -> list[str]:
    """The rules that can be chosen only once this switch is off."""
    without = with_rule(rules, key, False)
    return [other for other in RULES if is_open(without, other) and not is_open(rules, other)]
