"""The options that choose rules and a table."""

from argparse import Namespace

from blackjack.cli.parser import Parser, option_type
from blackjack.files.rules_file import find_rules, with_changes
from blackjack.names import checked_name
from blackjack.table.money import parse_chips
from blackjack.table.rules import PRESETS, SIMPLE, Rules
from blackjack.table.setup import DEFAULT_BANKROLL, DEFAULT_NAME, Setup

chips = option_type(lambda text: parse_chips(text, "An amount"))


def add_rules_options(parser: Parser) -> None:
    parser.add_argument(
        "--rules", metavar="NAME|FILE", help=f"{', '.join(PRESETS)} or a TOML file (default simple)"
    )
    parser.add_argument(
        "--rule", action="append", metavar="KEY=VALUE", help="change one rule; repeatable"
    )


def add_table_options(parser: Parser) -> None:
    add_rules_options(parser)
    parser.add_argument("--seat", action="append", metavar="NAME", help="a player; up to seven")
    betting = parser.add_mutually_exclusive_group()
    betting.add_argument("--bet", type=chips, metavar="N", help="bet, with this opening stake")
    betting.add_argument("--no-bet", action="store_true", default=None, help="play without chips")
    parser.add_argument(
        "--bankroll", type=chips, metavar="N", help="a new player's chips (default 1000)"
    )
    parser.add_deck()


def rules_from(options: Namespace) -> Rules:
    return with_changes(_base_rules(options), options.rule or ())


def setup_from(options: Namespace) -> Setup | None:
    """The table asked for, or None if no option asks for one."""
    keys = ("rules", "rule", "seat", "bet", "no_bet", "bankroll")
    if all(getattr(options, key) is None for key in keys):
        return None
    base = _base_rules(options)
    return Setup(
        rules=with_changes(base, options.rule or ()),
        names=tuple(map(checked_name, options.seat or [DEFAULT_NAME])),
        betting=not options.no_bet and (options.bet is not None or base != SIMPLE),
        stake=options.bet,
        bankroll=options.bankroll or DEFAULT_BANKROLL,
    )


def _base_rules(options: Namespace) -> Rules:
    return SIMPLE if options.rules is None else find_rules(options.rules)
