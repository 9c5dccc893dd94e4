"""`blackjack chart`: the computed strategy chart."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from blackjack.cli.parsing import json_option, output_file, version_option
from blackjack.cli.qt import start_qt_without_a_window
from blackjack.cli.rules_options import base_notes, rules_from, rules_options
from blackjack.files.chart_file import write_chart
from blackjack.odds.best_chart import best_chart
from blackjack.terminal.console import make_console
from blackjack.terminal.odds import draw_chart


@click.command()
@rules_options
@click.option(
    "--out", type=output_file(".csv", ".png", ".pdf"), metavar="FILE", help=".csv, .png or .pdf."
)
@json_option
@version_option
def chart(base: str | None, changes: Sequence[str], out: Path | None, as_json: bool) -> None:
    """The strategy chart, computed for the rules given.

    \b
    blackjack chart --rules casino
    blackjack chart --rules vegas --out vegas.pdf
    """
    rules = rules_from(base, changes)
    best = best_chart(rules)
    if out and out.suffix.lower() == ".csv":
        write_chart(best, out)
    elif out:
        start_qt_without_a_window()
        from blackjack.desktop.coach.chart_export import save_chart  # Loads Qt.

        save_chart(best, rules, out)
    if as_json:
        print(json.dumps(best.as_dict()))
    elif out:
        print(f"Wrote {out}.")
    else:
        console = make_console()
        for line in draw_chart(best, rules):
            console.print(line)
    if not as_json:
        for note in base_notes(base, rules):
            print(note)
