"""The options that choose rules, a count, a plan and a risk, and what is said of those choices."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

import click

from blackjack.cli.parsing import Function, given, number, option_type, together, warn
from blackjack.errors import InvalidInputError
from blackjack.files.rules_file import find_rules, with_changes
from blackjack.strategy.plan import SYSTEMS, USUAL_PLAYS, Plan, System, Tags, parse_ramp, parse_tags
from blackjack.table.my_table import MyTable
from blackjack.table.rules import PRESETS, Rules
from blackjack.table.setup import MOST_SEATS
from blackjack.terminal.prompts import whole_number

MINE = "mine"
"""What `--rules` calls the table that `blackjack table` has set."""


def your_table() -> MyTable:
    """The table that a command which answers or teaches means, when it is given none."""
    from blackjack.store.my_table import load_my_table  # Slow to load.

    table = load_my_table()
    if table.trouble:
        warn(f"{table.trouble} To set it, run blackjack table.")
    return table


def named_rules(name: str) -> Rules:
    """The rules of a preset, of a file, or of your own table."""
    return your_table().rules if name.strip().lower() == MINE else find_rules(name)


def rules_from(base: str | None, changes: Sequence[str], default: Rules) -> Rules:
    """The rules that `--rules` names, or else the default, with each `--rule` applied."""
    return with_changes(default if base is None else named_rules(base), changes)


def table_from(base: str | None, changes: Sequence[str]) -> tuple[Rules, MyTable | None]:
    """The rules to answer for, and your table too, unless `--rules` names another."""
    if base is not None and base.strip().lower() != MINE:
        return with_changes(find_rules(base), changes), None
    table = your_table()
    return with_changes(table.rules, changes), table


def is_your_table(rules: Rules, table: MyTable | None) -> bool:
    """Whether these are the rules of the table that `blackjack table` has set."""
    return table is not None and table.under(rules).is_set


def whose(rules: Rules, table: MyTable | None) -> str:
    """The rules as the first line of an answer names them."""
    return f"your table: {rules}" if is_your_table(rules, table) else str(rules)


def print_answer(answer: Mapping[str, object], rules: Rules) -> None:
    """Print an answer as JSON, with the rules that it is for."""
    print(json.dumps({**answer, "rules": rules.as_dict()}))


def base_option(default: str = "your table") -> Callable[[Function], Function]:
    """`--rules`, whose help says in these words what is meant without it."""
    return click.option(
        "--rules",
        "base",
        metavar="NAME|FILE",
        help=f"{', '.join(PRESETS)}, {MINE} or a TOML file. Default: {default}.",
    )


changes_option = click.option(
    "--rule", "changes", multiple=True, metavar="KEY=VALUE", help="Change one rule; repeatable."
)
rules_options = together(base_option(), changes_option)


def thousands(most: int) -> Callable[[str], int]:
    """A Click type for a whole number from 1, which may be written like 10,000."""
    return option_type(lambda text: whole_number(re.sub(r",(?=\d{3}\b)", "", text), 1, most))


_ALL_PLAYS = 1000


@option_type
def _plays(text: str) -> int:
    return _ALL_PLAYS if text.strip().lower() == "all" else whole_number(text, 0, _ALL_PLAYS)


@option_type
def _risk(text: str) -> float:
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+) ?(%?)", text.strip()):
        risk = float(Decimal(match[1]) / (100 if match[2] else 1))
        if 0 < risk < 1:
            return risk
    raise InvalidInputError("Give a risk as a percentage, with its sign (5%), or a share (0.05).")


def _plan(context: click.Context, option: click.Parameter, path: Path | None) -> Plan | None:
    if path is None:
        return None
    from blackjack.files.plan_file import read_plan  # Loads NumPy.

    context.meta["plan_file"] = path  # So that no output replaces it.
    return read_plan(path)


plan_option = click.option(
    "--plan",
    type=option_type(Path),
    callback=_plan,
    metavar="FILE",
    help="A plan, as `blackjack plan --out` writes it.",
)
count_options = together(
    click.option(
        "--count",
        "tags",
        type=option_type(parse_tags),
        metavar="NAME|TAGS",
        help=f"{', '.join(SYSTEMS)}, or ten tags from ace to ten.",
    ),
    click.option("--running-count", is_flag=True, help="Go by the running count, as KO is played."),
    click.option(
        "--plays", type=_plays, metavar="N|all", help=f"How many index plays ({USUAL_PLAYS})."
    ),
)
ramp_option = click.option(
    "--ramp", type=option_type(parse_ramp), metavar="RAMP", help="Your own, as in 1:1,2:4,3:8."
)
others_option = click.option(
    "--others",
    type=number(0, MOST_SEATS - 1),
    default="0",
    metavar="N",
    help="Other players at the table.",
)
risk_option = click.option(
    "--risk", type=_risk, default="5%", metavar="RISK", help="Risk to size a bankroll for (5%)."
)


def plan_as_changed(plan: Plan, changes: Sequence[str], *also_settled: str) -> Plan:
    """A file's plan with each `--rule` applied. Any option that the file settles is refused."""
    if typed := given("base", "tags", "running_count", "plays", "ramp", *also_settled):
        raise click.UsageError(f"{typed[0]} is not allowed with --plan, which settles that.")
    return plan.under(with_changes(plan.rules, changes))


def system_from(tags: Tags | None, running_count: bool, *need_a_count: str) -> System | None:
    """The count asked for, if any. With none, the parameters that need one are refused."""
    if tags is None and (typed := given("running_count", *need_a_count)):
        raise click.UsageError(f"{typed[0]} needs --count, such as --count hi-lo.")
    return System(tags, running_count) if tags else None


def count_notes(system: System, rules: Rules) -> list[str]:
    """A pointer for someone who counts in vain, or in an unusual way."""
    if rules.penetration == 0:
        return ["This shoe is shuffled before every round, so a count gains next to nothing."]
    if not system.imbalance or system.by_running_count:
        return []
    return [
        f"This count gains {system.imbalance:+g} a deck. That drift is taken out of the true "
        "count, so that 0 always means a neutral shoe. It is usually played with --running-count."
    ]
