"""The options that choose a count, its index plays, and a risk."""

import re

import click

from blackjack.cli.parsing import number, option_type, together
from blackjack.errors import InvalidInputError
from blackjack.odds.indices import USUAL_PLAYS
from blackjack.strategy.counting import SYSTEMS, parse_tags
from blackjack.table.setup import MOST_SEATS
from blackjack.terminal.prompts import whole_number

_ALL_PLAYS = 1000


@option_type
def _plays(text: str) -> int:
    return _ALL_PLAYS if text.strip().lower() == "all" else whole_number(text, 0, _ALL_PLAYS)


@option_type
def _risk(text: str) -> float:
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+) ?(%?)", text.strip()):
        risk = float(match[1]) / (100 if match[2] else 1)
        if 0 < risk < 1:
            return risk
    raise InvalidInputError("Give a risk as a percentage, with its sign (5%), or a share (0.05).")


count_options = together(
    click.option(
        "--count",
        "tags",
        type=option_type(parse_tags),
        metavar="NAME|TAGS",
        help=f"{', '.join(SYSTEMS)}, or ten tags from ace to ten.",
    ),
    click.option("--running-count", is_flag=True, help="Go by the running count, as KO is played."),
    click.option(
        "--plays", type=_plays, metavar="N|all", help=f"How many index plays ({USUAL_PLAYS})."
    ),
)
others_option = click.option(
    "--others",
    type=number(0, MOST_SEATS - 1),
    default="0",
    metavar="N",
    help="Other players at the table.",
)
risk_option = click.option(
    "--risk", type=_risk, default="5%", metavar="RISK", help="Risk to size a bankroll for (5%)."
)
