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


def rules_from(base: str | None, changes: Sequence[str] = ()) -> Rules:
    return with_changes(SIMPLE if base is None else find_rules(base), changes)
