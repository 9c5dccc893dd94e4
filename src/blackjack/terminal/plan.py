"""A plan's count and index plays, in text."""

from rich.columns import Columns
from rich.console import Console, Group
from rich.text import Text

from blackjack.strategy.plan import Plan
from blackjack.wording.plan_text import (
    PLAYS_HEADING,
    count_line,
    how_to_count,
    play_lines,
    plays_footnote,
)


def print_count(console: Console, plan: Plan) -> None:
    console.print(f"\n{count_line(plan.system)}", style="bold")
    console.print(how_to_count(plan))


def print_plays(console: Console, plan: Plan) -> None:
    if plan.has_plays:
        console.print(draw_plays(plan))


def draw_plays(plan: Plan) -> Group:
    return Group(
        Text(f"\n{PLAYS_HEADING}", "bold"),
        Columns(play_lines(plan), padding=(0, 2), column_first=True),
        Text(plays_footnote(plan)),
    )
