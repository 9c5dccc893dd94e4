"""The Rich console that all terminal output goes through."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich import box
from rich.console import Console, ConsoleDimensions
from rich.table import Table

_SMALLEST = ConsoleDimensions(width=10, height=3)
_USUAL = ConsoleDimensions(width=80, height=24)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1, but a closed pipe is no failure."""
        raise BrokenPipeError


def make_console(file: TextIO | None = None) -> Console:
    """Markup and emoji codes are off, so a player called `[red]` shows as typed."""
    # Rich would keep bold and dim under NO_COLOR; plain text means none of them.
    colours = None if os.environ.get("NO_COLOR") else "auto"
    console = _Console(file=file, markup=False, emoji=False, highlight=False, color_system=colours)  # type: ignore[arg-type]
    # No screen is so small: COLUMNS=0 means that the size is unknown.
    if console.width < _SMALLEST.width:
        console.width = _USUAL.width
    if console.height < _SMALLEST.height:
        console.height = _USUAL.height
    return console


def make_table(*headings: str, left: int = 1) -> Table:
    """A light table whose first `left` columns are text, and the rest numbers."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index < left else "right", overflow="fold")
    return table


def print_figures(console: Console, figures: Iterable[tuple[str, str]]) -> None:
    """Each label, with its figure in a second column."""
    rows = list(figures)
    width = max(len(label) for label, _ in rows)
    for label, figure in rows:
        console.print(f"{label:<{width}}  {figure}")


@contextmanager
def progress_bar(label: str, at_first: str = "") -> Iterator[Callable[[int, int], None]]:
    """Yields a function that takes how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import Progress

    console = make_console(sys.stderr)
    with Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(at_first or label, total=None)
        yield lambda done, total: bar.update(task, description=label, completed=done, total=total)
