"""`blackjack stats`: luck and skill."""

import json

import click

from blackjack.cli.parsing import json_option, version_option, warn
from blackjack.coach import records as records_text
from blackjack.coach import totals as totals_text
from blackjack.coach.records import standings
from blackjack.coach.totals import Totals
from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.store.ledger import PlayerStatistics, at_plans, load_statistics
from blackjack.terminal.console import progress_bar
from blackjack.terminal.statistics import print_statistics


@click.command()
@click.option("--seat", metavar="NAME", help="One player (default: everyone).")
@click.option("--perfect", is_flag=True, help="Count every move but the exact best as a mistake.")
@click.option("--chart", is_flag=True, help="Show mistakes on the strategy chart.")
@json_option
@version_option
def stats(seat: str | None, perfect: bool, chart: bool, as_json: bool) -> None:
    """How much of your result was luck, and how much was your own play; and your records.

    \b
    blackjack stats
    blackjack stats --seat Ann --chart
    """
    with progress_bar("Grading decisions") as progress:
        statistics = load_statistics(progress, perfect_play=perfect)
    if statistics.warning:
        warn(statistics.warning)
    players, totals, drills = statistics.players, statistics.totals, statistics.drills
    if seat is not None:
        known = f"Players so far: {listed([p.name for p in players[:20]]) or 'none'}."
        players = [p for p in players if name_key(p.name) == name_key(seat)]
        drills = [d for d in drills if name_key(d.player) == name_key(seat)]
        if not (players or drills):
            raise InvalidInputError(f"{quoted(seat)} has finished no round. {known}")
        totals = players[0].totals if players else Totals()
    if as_json:
        each = {player.name: _figures(player.totals, [player]) for player in players}
        records = [records_text.as_json(r) for r in standings(p.records for p in players)]
        lists = {"records": records, "drills": [drill._asdict() for drill in drills]}
        print(json.dumps({**_figures(totals, players), "players": each, **lists}))
    else:
        print_statistics(players, drills, chart=chart)


def _figures(totals: Totals, players: list[PlayerStatistics]) -> dict[str, object]:
    """The totals as JSON, with a `plan` if these players have practised one."""
    plan = totals_text.plan_json(*at_plans(players))
    return {**totals_text.as_json(totals), **({"plan": plan} if plan else {})}
