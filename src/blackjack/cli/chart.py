"""The strategy chart, computed for the rules given.

blackjack chart --rules casino
blackjack chart --rules vegas --out vegas.pdf
"""

import json
from argparse import Namespace
from pathlib import Path

from blackjack.cli.options import add_rules_options, rules_from
from blackjack.cli.parser import Parser, output_file
from blackjack.cli.qt import start_qt_without_a_window


def add_options(parser: Parser) -> None:
    add_rules_options(parser)
    parser.add_argument(
        "--out", type=output_file(".csv", ".png", ".pdf"), metavar="FILE", help=".csv, .png or .pdf"
    )
    parser.add_json()


def run(options: Namespace) -> None:
    rules = rules_from(options)
    from blackjack.files.chart_file import write_chart
    from blackjack.odds.best_chart import best_chart

    chart, title = best_chart(rules), f"Strategy chart: {rules}"
    out: Path | None = options.out
    if out and out.suffix.lower() == ".csv":
        write_chart(chart, out)
    elif out:
        start_qt_without_a_window()
        from blackjack.desktop.coach.chart_export import save_chart

        save_chart(chart, rules, out)
    if options.json:
        print(json.dumps(chart.as_dict()))
    elif out:
        print(f"Wrote {out}.")
    else:
        from blackjack.terminal.console import make_console
        from blackjack.terminal.odds import draw_chart

        console = make_console()
        for line in draw_chart(chart, title):
            console.print(line)
