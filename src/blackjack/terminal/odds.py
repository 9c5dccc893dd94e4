"""Advice, charts and a plan's plays, drawn in text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.text import Text

from blackjack.room.chart import ChartPage, Grid, Plays, Square, chart_page, plays_of
from blackjack.room.pages import Report
from blackjack.sim.compare import HEADINGS, Priced
from blackjack.strategy.chart import Cell, Chart
from blackjack.strategy.plan import Plan, is_flat
from blackjack.table.rules import Rules
from blackjack.terminal.console import make_console, make_table
from blackjack.wording.rules import chart_footnote
from blackjack.wording.strategy import count_line, how_to_count, ramp_rows

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice
    from blackjack.odds.opening import Difference

_HALF_BAR = 20
_SECOND_GRID = 41


def draw_advice(advice: "Advice") -> Iterator[Text]:
    """A bar for each move: losses reach left of the line, and gains right."""
    reach = max(1, *map(abs, advice.values.values()))
    for move, value in advice.values.items():
        bar = "█" * round(_HALF_BAR * abs(value) / reach)
        loss, gain = (bar, "") if value < 0 else ("", bar)
        best = move is advice.best
        label = f"{'▶' if best else ' '} {move:<10}{value:+.4f} "
        yield Text.assemble(
            (label, "bold" if best else ""), (loss.rjust(_HALF_BAR), "red"), "│", (gain, "green")
        )
    if advice.bust is not None:
        ends = ", ".join(
            f"{end.replace('blackjack', 'BJ')} {p:.0%}"
            for end, p in advice.dealer.items()
            if p >= 0.005
        )
        if len(advice.values) > 1:
            yield Text(f"One more card busts you {advice.bust:.0%} of the time.")
        yield Text(f"The dealer ends on {ends}")
    yield Text(advice.sentence, "bold")
    yield from (Text(note, "dim") for note in advice.notes)


def draw_chart(
    chart: Chart, rules: Rules, marked: Cell | None = None, insure_from: int | None = None
) -> Iterator[RenderableType]:
    page = chart_page(rules, chart, marked=marked)
    return draw_chart_page(page.replace(footnote=chart_footnote(rules, insure_from)))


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
