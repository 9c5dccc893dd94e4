"""`blackjack table`: describe the casino table that you will sit at."""

from collections.abc import Sequence
from dataclasses import replace

import click

from blackjack.cli.drill import practice_room
from blackjack.cli.options import print_answer, rules_from, rules_options, your_table
from blackjack.cli.parsing import given, json_option, number, option_type, warn
from blackjack.odds.opening import round_value
from blackjack.practice.changes import move_to
from blackjack.practice.table_questions import assumptions
from blackjack.room.commands import DescribeTable
from blackjack.room.my_table import saved_table_report
from blackjack.store.history import last_setup
from blackjack.store.my_table import forget_my_table
from blackjack.table.money import in_chips, parse_chips
from blackjack.table.my_table import MyTable
from blackjack.table.setup import MOST_SEATS
from blackjack.terminal.console import make_console
from blackjack.terminal.drill import TerminalDrill
from blackjack.terminal.report import print_report


@click.command()
@rules_options
@click.option("--stake", type=option_type(parse_chips), metavar="N", help="The lowest stake.")
@click.option("--others", type=number(0, MOST_SEATS - 1), metavar="N", help="Other players.")
@click.option("--show", is_flag=True, help="Say what your table is, and what it costs.")
@click.option("--forget", is_flag=True, help="Go back to casino rules.")
@json_option
def table(
    base: str | None,
    changes: Sequence[str],
    stake: int | None,
    others: int | None,
    show: bool,
    forget: bool,
    as_json: bool,
) -> None:
    """Say what is printed on the casino table that you will sit at, and see what it costs.

    \b
    blackjack table
    blackjack table --rules strip --stake 15 --others 2
    blackjack table --show

    With no options it asks, one question at a time. From then on learn, drill, chart, advise,
    edge, plan and simulate are for that table, and --rules mine names it in any command.
    """
    settings = given("base", "changes", "stake", "others")
    if settings and (typed := given("show", "forget")):
        raise click.UsageError(f"{settings[0]} is not allowed with {typed[0]}.")
    if not (settings or show or forget or as_json):
        TerminalDrill(practice_room(DescribeTable(player=last_setup().names[0]))).run()
        return
    news = forget_my_table() if forget else []
    mine = your_table()
    if settings:
        mine, news = move_to(_changed(mine, base, changes, stake, others))
    for line in news:
        warn(line)
    if as_json:
        figures = {"ev": round_value(mine.rules), "stake": in_chips(mine.stake)}
        print_answer(figures | {"others": mine.others, "is_set": mine.is_set}, mine.rules)
    else:
        print_report(make_console(), saved_table_report(mine, last_setup().names[0]))


def _changed(
    mine: MyTable, base: str | None, changes: Sequence[str], stake: int | None, others: int | None
) -> MyTable:
    """The table with what was typed. What was assumed of the rest is still only assumed."""
    was_assumed = assumptions(mine) if mine.is_set else ("stake", "others")
    is_typed = {"stake": stake is not None, "others": others is not None}
    return replace(
        mine,
        rules=rules_from(base, changes, mine.rules),
        stake=stake or mine.stake,
        others=mine.others if others is None else others,
        assumed=tuple(key for key in was_assumed if not is_typed.get(key, base is not None)),
    )
