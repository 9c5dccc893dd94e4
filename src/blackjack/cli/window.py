"""`blackjack` with no command: the table in a window."""

import os
from pathlib import Path
from typing import Any

import click

from blackjack.cli import COMMANDS
from blackjack.cli.desktop import order_option
from blackjack.cli.parsing import require_qt, warn
from blackjack.cli.table_options import (
    TableOptions,
    open_practice,
    open_table,
    setup_from,
    table_options,
)
from blackjack.desktop import system
from blackjack.errors import BlackjackError, InvalidInputError, quoted

_LISTING = "\n".join(f"  {name:<10}{purpose}" for name, purpose in COMMANDS.items())


@click.command(
    epilog=f"\b\nCommands (each has its own --help):\n{_LISTING}",
    context_settings={"allow_extra_args": True},
)
@table_options
@click.option("--cards", type=Path, metavar="PATH", help="A folder or zip of pictures.")
@order_option
@click.pass_context
def window(context: click.Context, /, cards: Path | None, card_order: str, **options: Any) -> None:
    """Play Blackjack in a window. With no options, your last table reopens.

    \b
    blackjack
    blackjack --rules casino --seat Ann --seat Bob
    blackjack --cards my_cards.zip
    """
    if context.args:
        raise InvalidInputError(
            f"{quoted(context.args[0])} is out of place. "
            "A command goes before its options, as in blackjack play --seed 1."
        )
    table = TableOptions(**options)
    setup_from(table)  # Bad options are refused before Qt loads.
    if card_order and not cards:
        raise InvalidInputError("--card-order describes the pictures of --cards. Give both.")
    if cards and not os.path.exists(cards):
        raise InvalidInputError(f"There is no folder or zip at {cards}.")
    if system.has_display():
        require_qt(x11=system.uses_x11())
        from blackjack.desktop import app  # Loads Qt.

        app.run(lambda: open_table(table), lambda: open_practice(table), cards, card_order)
    elif os.environ.get("QT_QPA_PLATFORM"):
        raise BlackjackError(
            "QT_QPA_PLATFORM asks for a window, but there is no display for it. "
            "To play in this terminal, run: blackjack play"
        )
    else:
        from blackjack.cli.play import play  # Loads Rich, which the window does without.

        warn("There is no display, so the game is played in this terminal.")
        context.invoke(play, **options)
