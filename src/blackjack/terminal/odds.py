"""Advice, charts and a plan's plays, drawn in text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.text import Text

from blackjack.coach.panel import Panel
from blackjack.room.chart import ChartPage, Grid, Plays, Square, plays_of
from blackjack.room.pages import Report
from blackjack.sim.compare import HEADINGS, Priced
from blackjack.strategy.plan import Plan, is_flat
from blackjack.table.rules import Rules
from blackjack.terminal.console import make_console, make_table
from blackjack.wording.strategy import count_line, how_to_count, ramp_rows

if TYPE_CHECKING:
    from blackjack.odds.opening import Difference

_HALF_BAR = 20
_SECOND_GRID = 41


def draw_panel(panel: Panel) -> Iterator[Text]:
    """A bar for each move, and then why. Losses reach left of the line, and gains right."""
    for move in panel.moves:
        bar = "█" * round(_HALF_BAR * abs(move.length))
        loss, gain = (bar, "") if move.length < 0 else ("", bar)
        label = f"{'▶' if move.is_marked else ' '} {move.label.lower():<10}{move.figure:>7} "
        style = "bold" if move.is_marked else ""
        yield Text.assemble((label, style), (loss.rjust(_HALF_BAR), "red"), "│", (gain, "green"))
    if panel.moves:
        yield Text(f"{panel.measure}.", "dim")
    if panel.risk:
        yield Text(panel.risk)
    if panel.endings:
        ends = ", ".join(f"{end.label} {end.figure}" for end in panel.endings)
        yield Text(f"{panel.endings_caption}: {ends}")
    yield Text(panel.words, "bold")
    yield from (Text(note, "dim") for note in panel.notes)


def draw_chart_page(page: ChartPage) -> Iterator[RenderableType]:
    if page.needs_note:
        yield Text(page.note, "bold yellow")
    yield Text.assemble((page.caption, "bold"), " (the dealer's card runs along the top)")
    yield Grids(page.grids)
    keys = [Text.assemble((key.code, _style(key)), f" {meaning}") for key, meaning in page.legend]
    yield from (Text("  ").join(half) for half in (keys[:5], keys[5:]) if half)
    yield Text(page.footnote)
    if page.exceptions:
        yield Text(page.exceptions_title, "bold")
        yield from map(Text, page.exceptions)
    if page.plays:
        yield _draw_plays(page.plays)


@dataclass
class Grids:
    """A chart's three grids, for Rich to print."""

    grids: tuple[Grid, ...]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        """Side by side in 20 lines, or one under another where that would wrap."""
        hard, soft, pairs = (list(_draw_grid(grid)) for grid in self.grids)
        if options.max_width < _SECOND_GRID + hard[0].cell_len:
            yield from hard + soft + pairs
            return
        for left, right in zip_longest(hard, soft + pairs, fillvalue=Text()):
            yield Text.assemble(left, " " * (_SECOND_GRID - left.cell_len), right)


def _draw_grid(grid: Grid) -> Iterator[Text]:
    yield Text(f"{grid.corner:<5}" + "".join(f" {up:<2}" for up in grid.columns), "bold")
    for label, squares in grid.rows:
        cells = ((f"{'▶' if s.is_marked else ' '}{s.code:<2}", _style(s)) for s in squares)
        yield Text.assemble(f"{label:>4} ", *cells)


def _style(square: Square) -> str:
    return "bold bright_white on black" if square.is_marked else f"#000000 on {square.colour}"


def print_rules_of_thumb(console: Console, thumbs: Report) -> None:
    console.print(f"\n{thumbs.title}", style="bold")
    for number, thumb in enumerate(thumbs.figures, 1):
        console.print(f"{number:>2}. {thumb.label:<56} {thumb.text}")
    console.print(thumbs.small_print)


def print_plan(console: Console, plan: Plan) -> None:
    """Its count, and any ramp and index plays."""
    console.print(f"\n{count_line(plan.system)}", style="bold")
    console.print(how_to_count(plan))
    if not is_flat(plan.ramp):
        table = make_table(plan.system.kind.capitalize(), "Stake")
        for counts, stake in ramp_rows(plan):
            table.add_row(counts, stake)
        console.print("", table)
    if plan.has_plays:
        console.print(draw_plays(plan))


def draw_plays(plan: Plan) -> Group:
    return _draw_plays(plays_of(plan))


def _draw_plays(plays: Plays) -> Group:
    return Group(
        Text(f"\n{plays.title}", "bold"),
        Columns(plays.lines, padding=(0, 2), column_first=True),
        Text(plays.footnote),
    )


def print_differences(differences: list["Difference"], rules: Rules) -> None:
    console = make_console()
    if not differences:
        console.print(f"Your chart plays just as the best one does ({rules}).\n")
        return
    console.print(f"Where your chart differs from the best, dearest first ({rules})", style="bold")
    table = make_table("Cell", "Yours", "Best", "Cost a round")
    for cell, theirs, best, cost in differences:
        table.add_row(str(cell), theirs, best, f"{cost:.4%}")
    console.print(table)
    console.print()


def print_ranking(title: str, tables: list[Priced]) -> None:
    console, table = make_console(), make_table(*HEADINGS)
    for each in tables:
        table.add_row(*each.cells)
    console.print(f"\n{title}", style="bold")
    console.print(table)
    console.print()
