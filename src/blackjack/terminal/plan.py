"""A plan's count and index plays, in text."""

from rich.columns import Columns
from rich.console import Console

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
        console.print(f"\n{PLAYS_HEADING}", style="bold")
        console.print(Columns(play_lines(plan), padding=(0, 2), column_first=True))
        console.print(plays_footnote(plan))
