"""The options that choose rules."""

from collections.abc import Sequence

import click

from blackjack.cli.parsing import together
from blackjack.files.rules_file import find_rules, with_changes
from blackjack.table.rules import PRESETS, SIMPLE, Rules

rules_options = together(
    click.option(
        "--rules",
        "base",
        metavar="NAME|FILE",
        help=f"{', '.join(PRESETS)} or a TOML file (default simple).",
    ),
    click.option(
        "--rule", "changes", multiple=True, metavar="KEY=VALUE", help="Change one rule; repeatable."
    ),
)


def base_notes(base: str | None, rules: Rules) -> list[str]:
    """A pointer for someone who seems to mean a casino game, but has built on the simple one."""
    has_casino_rule = rules.decks > 1 or rules.has_blackjacks or rules.double_on != "none"
    looks_like_casino = has_casino_rule or rules.max_hands > 1 or rules.hit_soft_17
    if base is None and looks_like_casino and rules.dealer_wins_ties:
        return ["This builds on simple, where the dealer wins ties. Did you mean --rules casino?"]
    return []


def rules_from(base: str | None, changes: Sequence[str] = ()) -> Rules:
    return with_changes(SIMPLE if base is None else find_rules(base), changes)
