"""`blackjack cards` and `shortcut`: the desktop's card pictures, and its menu entry."""

import json
from pathlib import Path

import click

from blackjack.cli.parsing import (
    json_option,
    option_type,
    require_qt,
    start_qt_without_a_window,
    warn,
)
from blackjack.desktop.picture_names import Order
from blackjack.errors import BlackjackError, InvalidInputError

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

    deck = load_deck(deck_path(path), card_order)
    faces, back = deck.matching.cards, deck.matching.back
    cells = {code: [row + 1, column + 1] for code, (row, column) in deck.cells.items()}
    if as_json:
        found = {"cards": faces, "back": back, "unreadable": deck.unreadable}
        print(json.dumps(found | ({"cells": cells} if cells else {})))
    else:
        for code, name in {**faces, "Back": back or "(the built-in one)"}.items():
            place = ", row {}, column {}".format(*cells[code]) if code in cells else ""
            print(f"{code:<6}{name}{place}")
    problem = " ".join([*deck.problems, "Built-in pictures stand in."])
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
