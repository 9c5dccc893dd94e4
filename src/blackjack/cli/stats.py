"""How much of your result was luck, and how much was your own play.

blackjack stats
blackjack stats --seat Ann --chart
"""

import json
from argparse import Namespace

from blackjack.cli.parser import Parser, warn
from blackjack.coach.totals_text import as_json
from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.session.statistics import load_statistics
from blackjack.terminal.progress import progress_bar


def add_options(parser: Parser) -> None:
    parser.add_argument("--seat", metavar="NAME", help="one player (default: everyone)")
    parser.add_argument(
        "--perfect", action="store_true", help="count every move but the exact best as a mistake"
    )
    parser.add_argument("--chart", action="store_true", help="show mistakes on the strategy chart")
    parser.add_json()


def run(options: Namespace) -> None:
    with progress_bar("Grading decisions") as progress:
        statistics = load_statistics(progress, perfect_play=options.perfect)
    if statistics.warning:
        warn(statistics.warning)
    players, totals = statistics.players, statistics.totals
    if options.seat is not None:
        known = f"Players so far: {listed([p.name for p in players[:20]]) or 'none'}."
        players = [p for p in players if name_key(p.name) == name_key(options.seat)]
        if not players:
            raise InvalidInputError(f"{quoted(options.seat)} has finished no round. {known}")
        totals = players[0].totals
    if options.json:
        each = {player.name: as_json(player.totals) for player in players}
        print(json.dumps({**as_json(totals), "players": each}))
    else:
        from blackjack.terminal.statistics import print_statistics

        print_statistics(players, chart=options.chart)
