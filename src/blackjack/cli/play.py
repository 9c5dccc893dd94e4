"""`blackjack play`: the table in the terminal."""

from contextlib import closing
from typing import Any

import click

from blackjack.cli.parsing import json_option, version_option, warn
from blackjack.cli.table_options import TableOptions, open_practice, open_table, table_options
from blackjack.store.database import SaveInUseError
from blackjack.store.save import UnsavedPlayError
from blackjack.store.settings import Settings
from blackjack.terminal.bot import serve
from blackjack.terminal.play import TerminalTable
from blackjack.terminal.prompts import ask, yes_or_no


@click.command()
@table_options
@json_option
@version_option
def play(as_json: bool, **options: Any) -> None:
    """Play against the dealer in the terminal. With no options, your last table reopens.

    \b
    blackjack play
    blackjack play --rules casino --seat Ann --seat Bob --bet 25
    blackjack play --rules casino --seat Ann --computer 2 --limits 5-500
    blackjack play --plan plan.toml
    echo deal | blackjack play --seed 1 --json
    """
    table = TableOptions(**options)
    try:
        session = open_table(table)
    except SaveInUseError as error:
        if not as_json and not ask(f"{error} Play a practice table? [Y/n] ", yes_or_no):
            return
        session = open_practice(table)
        session.notices.append(f"{error} This is a practice table, and nothing is saved.")
    try:
        with closing(session):
            if as_json:
                serve(session)
            else:
                TerminalTable(session, Settings.load()).run()
    except UnsavedPlayError as error:
        warn(str(error))
