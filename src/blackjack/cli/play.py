"""`blackjack play`: the table in the terminal."""

from contextlib import closing
from typing import Any

import click

from blackjack.cli.parsing import json_option
from blackjack.cli.table_options import TableOptions, open_practice, open_table, table_options
from blackjack.room.room import Room, Style
from blackjack.store.database import SaveInUseError
from blackjack.store.settings import Settings
from blackjack.terminal.play import TerminalTable, serve
from blackjack.terminal.prompts import ask, yes_or_no


@click.command()
@table_options
@json_option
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
        game = open_table(table)
    except SaveInUseError as error:
        if not as_json and not ask(f"{error} Play a practice table? [Y/n] ", yes_or_no):
            return
        game = open_practice(table)
        game.notices.append(f"{error} This is a practice table, and nothing is saved.")
    with closing(game):
        if as_json:
            serve(Room(game, Style.PROGRAM))
        else:
            TerminalTable(Room(game, Style.TYPED, Settings.load())).run()
