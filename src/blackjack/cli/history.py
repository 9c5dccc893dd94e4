"""List finished rounds, oldest first. With betting off, money counts in stakes of 1.

blackjack history --last 10
blackjack history --csv > rounds.csv
"""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain, islice

from blackjack.cli.parser import Parser, number, warn
from blackjack.session.history import CSV_COLUMNS, as_json, as_rows, past_rounds
from blackjack.table.record import RoundRecord

Rounds = Iterator[tuple[int, RoundRecord]]


def add_options(parser: Parser) -> None:
    parser.add_argument("--last", type=number(0, 10**12), metavar="N", help="only the last N")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="one row for each player in each round")
    form.add_argument("--json", action="store_true", help="one object for each round")


def run(options: Namespace) -> None:
    rounds = past_rounds(options.last, warn)
    # Reading one round first refuses an unusable save before anything is printed.
    rounds = chain(list(islice(rounds, 1)), rounds)
    if options.json:
        _print_json(rounds)
    elif options.csv:
        _print_csv(rounds)
    else:
        from blackjack.terminal.history import print_history

        print_history(rounds)


def _print_json(rounds: Rounds) -> None:
    print("[", end="")
    try:
        for index, entry in enumerate(rounds):
            print(",\n" if index else "", json.dumps(as_json(*entry)), sep="", end="")
    finally:
        print("]")


def _print_csv(rounds: Rounds) -> None:
    writer = csv.DictWriter(sys.stdout, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for entry in rounds:
        for row in as_rows(*entry):
            # A spreadsheet would run such a name as a formula; the apostrophe keeps it text.
            if row["player"].startswith(("=", "+", "-", "@")):
                row["player"] = f"'{row['player']}"
            writer.writerow(row)
