"""A progress bar on standard error, shown only where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, at_first: str = "") -> Iterator[Callable[[int, int], None]]:
    """Yields a function that takes how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import Progress

    from blackjack.terminal.console import make_console

    console = make_console(sys.stderr)
    with Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(at_first or label, total=None)
        yield lambda done, total: bar.update(task, description=label, completed=done, total=total)
