"""`blackjack chart`: the computed strategy chart."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from blackjack.cli.options import (
    base_notes,
    count_notes,
    count_options,
    rules_from,
    rules_options,
    system_from,
)
from blackjack.cli.parsing import json_option, output_file, version_option
from blackjack.cli.qt import start_qt_without_a_window
from blackjack.files.chart_file import write_chart
from blackjack.odds.best_chart import best_chart
from blackjack.odds.indices import with_index_plays
from blackjack.strategy.counting import Tags, check_countable
from blackjack.strategy.plan import Plan
from blackjack.terminal.console import make_console
from blackjack.terminal.odds import draw_chart, print_count, print_plays


@click.command()
@rules_options
@count_options
@click.option(
    "--out", type=output_file(".csv", ".png", ".pdf"), metavar="FILE", help=".csv, .png or .pdf."
)
@json_option
@version_option
def chart(
    base: str | None,
    changes: Sequence[str],
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """The strategy chart, computed for the rules given.

    \b
    blackjack chart --rules casino
    blackjack chart --rules vegas --out vegas.pdf
    blackjack chart --rules casino --count hi-lo --plays 18

    With --count it adds the index plays: the moves that turn on the count.
    """
    rules, system = rules_from(base, changes), system_from(tags, running_count, "plays")
    as_csv = out and out.suffix.lower() == ".csv"
    if system and as_csv:
        raise click.UsageError("A .csv has no place for index plays. Write a .png or a .pdf.")
    if system:
        check_countable(rules)
    best = best_chart(rules)
    plan = with_index_plays(Plan(rules, best, system), plays) if system else None
    if out and as_csv:
        write_chart(best, out)
    elif out:
        start_qt_without_a_window()
        from blackjack.desktop.coach.chart_picture import save_chart  # Loads Qt.

        save_chart(best, rules, out, plan)
    if as_json:
        print(json.dumps(best.as_dict() | (plan.plays_as_dict() if plan else {})))
    elif out:
        print(f"Wrote {out}.")
    else:
        console = make_console()
        for line in draw_chart(best, rules, insure_from=plan.insure_from if plan else None):
            console.print(line)
        if plan:
            print_count(console, plan)
            print_plays(console, plan)
    if not as_json:
        for note in base_notes(base, rules) + (count_notes(system, rules) if system else []):
            print(note)
