"""`blackjack` with no command, `cards` and `shortcut`: the window, its pictures and its entry."""

import json
import os
from pathlib import Path
from typing import Any

import click

from blackjack.cli import COMMANDS
from blackjack.cli.parsing import (
    json_option,
    option_type,
    require_qt,
    start_qt_without_a_window,
    warn,
)
from blackjack.cli.play import (
    TableOptions,
    open_practice,
    open_table,
    play,
    setup_from,
    table_options,
)
from blackjack.desktop import system
from blackjack.desktop.picture_names import Order, OrderNeededError
from blackjack.errors import BlackjackError, InvalidInputError, quoted

order_option = click.option(
    "--card-order",
    type=option_type(lambda text: text if Order.parse(text) else ""),
    callback=lambda context, option, order: order or "",
    metavar="ORDER",
    help="The order of the pictures, such as SHDC:A23456789TJQK.",
)


@click.command()
@click.argument("path", type=Path)
@order_option
@json_option
def cards(path: Path, card_order: str, as_json: bool) -> None:
    """Show which picture in a folder, zip or sheet is which card.

    \b
    blackjack cards my_cards.zip
    blackjack cards numbered/ --card-order SHDC:A23456789TJQK

    ORDER settles a sheet, or names that leave doubt: the suits, a colon, then the ranks,
    each from first to last. SHDC:A23456789TJQK makes 1.png the ace of spades and
    14.png the ace of hearts. Where the names give the suit, the ranks alone do. Where
    1 to 4 are the four aces, put the ranks first: A23456789TJQK:CDHS.
    """
    start_qt_without_a_window()
    from blackjack.desktop.picture_deck import deck_path, load_deck  # Loads Qt.

    path, doubt = deck_path(path), ""
    try:
        deck = load_deck(path, card_order)
    except OrderNeededError as error:
        # Part of a deck is still listed, if only the order of its ranks is in doubt.
        if error.guess.suits or not (deck := load_deck(path, str(error.guess))).matching.missing:
            raise
        doubt = str(error)
    if deck.note:
        warn(deck.note)
    faces, back = deck.matching.cards, deck.matching.back
    cells = {code: [row + 1, column + 1] for code, (row, column) in deck.cells.items()}
    if as_json:
        found = {"cards": faces, "back": back, "unreadable": deck.unreadable}
        print(json.dumps(found | ({"cells": cells} if cells else {})))
    else:
        for code, name in {**faces, "Back": back or "(the built-in one)"}.items():
            place = ", row {}, column {}".format(*cells[code]) if code in cells else ""
            print(f"{code:<6}{name}{place}")
    problem = " ".join([*deck.problems, "Built-in pictures stand in.", doubt]).strip()
    if deck.matching.missing:
        raise InvalidInputError(problem)
    if deck.unreadable:
        warn(problem)


LAUNCHER = "blackjack-window"


@click.command()
@click.option("--remove", is_flag=True, help="Take the entry out again.")
def shortcut(remove: bool) -> None:
    """Put Blackjack in the desktop's menu.

    \b
    blackjack shortcut
    blackjack shortcut --remove

    It writes one file, for you alone: on Linux an entry in the applications menu, and on
    Windows a Start menu shortcut, which has no icon of the game's. macOS gets none.
    """
    require_qt(x11=False)
    from blackjack.desktop import menu_entry  # Loads Qt.

    entry = menu_entry.place()
    if not remove:
        menu_entry.write(entry, _installed_launcher())
        print(f"Wrote {entry}.")
    elif entry.exists():
        entry.unlink()
        print(f"Removed {entry}.")
    else:
        print(f"There is no {entry} to remove.")


def _installed_launcher() -> Path:
    """The launcher of this copy of the game, which need not be on the PATH."""
    from importlib.metadata import files  # Slow to load, and the window has no need of it.

    for file in files("blackjack") or []:
        if file.stem == LAUNCHER:
            return Path(str(file.locate())).resolve()
    raise BlackjackError(f"This copy has no {LAUNCHER} to start. Install the game again.")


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
        warn("There is no display, so the game is played in this terminal.")
        context.invoke(play, **options)
