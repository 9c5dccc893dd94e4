"""`blackjack lesson`: both exercises, written out as a project that needs nothing of ours."""

import ast
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from blackjack import assets
from blackjack.cards.card import Card
from blackjack.cli.desktop import order_option
from blackjack.cli.parsing import start_qt_without_a_window, warn
from blackjack.errors import EmptyDeckError, InvalidInputError

_PACKAGE = Path(__file__).parents[1]
# A wheel carries examples/lesson inside the package; a checkout has it at the top.
_PACKED = _PACKAGE / "lesson"
_SOURCE = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1] / "examples" / "lesson"
_CLASSES = ("card.py", "hand.py", "deck.py")
_MODULES = {"Card": "card", "Hand": "hand", "Deck": "deck", "EmptyDeckError": "deck"}
_PROGRAMS = ("console.py", "console_bonus.py", "game.py")
_END_OF_EXERCISE = "# The exercise ends here."
_PICTURE_SIDE = 450  # Sharp at three times the size of a place on the form.


@click.command()
@click.argument("folder", type=Path)
@click.option("--cards", type=Path, metavar="PATH", help="A folder, zip or sheet of pictures.")
@order_option
@click.option("--starter", is_flag=True, help="Leave the code to write, as a task for students.")
def lesson(folder: Path, starter: bool, cards: Path | None, card_order: str) -> None:
    """Write the console and window exercises into FOLDER, as a small project of your own.

    \b
    blackjack lesson "My Blackjack"
    blackjack lesson homework --starter
    blackjack lesson mine --cards my_cards.zip
    blackjack lesson mine --cards numbered/ --card-order SHDC:A23456789TJQK
    """
    if card_order and not cards:
        raise InvalidInputError("--card-order describes the pictures of --cards. Give both.")
    files = {name: text.encode() for name, text in _project(is_starter=starter).items()}
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InvalidInputError(f"{folder} is not empty. Name a new or empty folder.")
        files |= _images(_own_pictures(cards, card_order) if cards else {})
        (folder / "images").mkdir(parents=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise InvalidInputError(f"Cannot write in {folder}: {error.strerror}.") from error
    print(f"Wrote the lesson in {folder}. Start with its README.md.")


def _project(*, is_starter: bool) -> dict[str, str]:
    """The text of every file but the pictures, by name."""
    sources = [*_SOURCE.glob("*.py"), _SOURCE / "game.ui"]
    sources += [_PACKAGE / "cards" / name for name in _CLASSES]
    texts = {each.name: _standing_alone(each.read_text("utf-8")) for each in sources}
    texts["README.md"] = (_SOURCE / ("TASK.md" if is_starter else "README.md")).read_text("utf-8")
    if is_starter:
        texts |= {name: _left_to_write(name, texts[name]) for name in (*_CLASSES, *_PROGRAMS)}
    return texts


def _left_to_write(name: str, text: str) -> str:
    """The file with only the docstring left in each function, as far as the exercise goes."""
    lines = text.splitlines(keepends=True)
    last_line = text.partition(_END_OF_EXERCISE)[0].count("\n")
    functions = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]
    for function in sorted(functions, key=lambda each: -each.lineno):  # So that no line moves.
        docstring = function.body[0]
        if function.lineno < last_line:
            stub = f'raise NotImplementedError("Write {function.name} in {name}.")\n'
            lines[docstring.end_lineno : function.end_lineno] = [" " * docstring.col_offset + stub]
    return "".join(lines)


def _standing_alone(text: str) -> str:
    """A file's text, with what it took from this package found in its own folder instead."""

    def one_import_each(line: re.Match[str]) -> str:
        return "\n".join(f"from {_MODULES[name]} import {name}" for name in line[1].split(", "))

    empty_deck = f'\n\nclass EmptyDeckError(Exception):\n    """{EmptyDeckError.__doc__}"""\n'
    text = re.sub(r"from blackjack import (.*)", one_import_each, text)
    text = re.sub(r"from blackjack.errors import EmptyDeckError.*\n", empty_deck, text)
    text = re.sub(r"from blackjack.errors import .*\n\n", "", text)
    text = text.partition("\n    def _repr_html_")[0]  # It is the last method of Hand.
    text = text.replace("InvalidInputError", "ValueError")
    return text.replace("blackjack.cards.", "").replace(
        "../../src/blackjack/assets/cards", "images"
    )


def _images(own: dict[str | None, bytes]) -> dict[str, bytes]:
    """The files of the images folder: the student's own picture, or else the built-in one."""
    files = {}
    for built_in in assets.CARDS.glob("*.svg"):
        value, _, suit = built_in.stem.partition("_of_")
        code = Card(suit, value if value.isdigit() else value[0]).code if suit else None
        if code in own:
            files[f"images/{built_in.stem}.png"] = own[code]
        else:
            files[f"images/{built_in.name}"] = built_in.read_bytes()
    return files


def _own_pictures(path: Path, order: str) -> dict[str | None, bytes]:
    """Each readable picture as a PNG in its own shape, by card code. None is the back."""
    start_qt_without_a_window()
    from blackjack.desktop.picture_deck import deck_path, load_deck  # Loads Qt.

    deck, pictures = load_deck(deck_path(path), order), {}
    if deck.problems:
        warn(" ".join([*deck.problems, "Built-in pictures stand in."]))
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "card.png")
        for code, picture in deck.pictures.items():
            sides = picture.size.width(), picture.size.height()
            width, height = (max(1, round(side * _PICTURE_SIDE / max(sides))) for side in sides)
            if not deck.picture(code, width, height).save(str(file)):
                raise InvalidInputError(f"Cannot convert {picture.name} in {scratch}.")
            pictures[code] = file.read_bytes()
    return pictures
