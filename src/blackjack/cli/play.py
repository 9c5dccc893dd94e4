"""Play against the dealer in the terminal. With no options, your last table reopens.

blackjack play
blackjack play --rules casino --seat Ann --seat Bob --bet 25
echo deal | blackjack play --seed 1 --json
"""

from argparse import Namespace
from contextlib import closing

from blackjack.cards.notation import parse_cards
from blackjack.cli.options import add_table_options, setup_from
from blackjack.cli.parser import Parser
from blackjack.session.table_session import TableSession
from blackjack.store.home import SaveInUseError
from blackjack.store.settings import Settings
from blackjack.terminal.prompts import ask, yes_or_no


def add_options(parser: Parser) -> None:
    add_table_options(parser)
    parser.add_json()


def run(options: Namespace) -> None:
    try:
        session = open_table(options)
    except SaveInUseError as error:
        if not options.json and not ask(f"{error} Play a practice table? [Y/n] ", yes_or_no):
            return
        session = TableSession.practice(setup_from(options))
        session.notices.append(f"{error} This is a practice table, and nothing is saved.")
    with closing(session):
        if options.json:
            from blackjack.terminal.bot import serve

            serve(session)
        else:
            from blackjack.terminal.play import TerminalTable

            TerminalTable(session, Settings.load()).run()


def open_table(options: Namespace) -> TableSession:
    setup = setup_from(options)
    if options.seed is None and options.deck is None:
        return TableSession.saved(setup)
    return TableSession.practice(setup, options.seed, parse_cards(options.deck or ""))
