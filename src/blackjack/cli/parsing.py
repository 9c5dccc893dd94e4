"""What every command uses to read its options, to refuse a wrong one, and to load Qt."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import click

from blackjack.errors import REINSTALL, BlackjackError, InvalidInputError, quoted
from blackjack.names import listed
from blackjack.terminal.prompts import silence, whole_number

Value = TypeVar("Value")
Function = Callable[..., None]


def option_type(understand: Callable[[str], Value]) -> Callable[[str], Value]:
    """A Click type that reads with `understand`, and refuses in its words."""

    def convert(text: str) -> Value:
        # Click would take `--seat --json` for a player of that name.
        if text in option_names(click.get_current_context().command):
            raise click.BadParameter(f"Give it a value before {text}.")
        try:
            return understand(text)
        except InvalidInputError as error:
            shown = "" if quoted(text) in str(error) else f"{quoted(text)} will not do. "
            raise click.BadParameter(f"{shown}{error}") from error

    return convert


def number(lowest: int, highest: int) -> Callable[[str], int]:
    return option_type(lambda text: whole_number(text, lowest, highest))


def output_file(*suffixes: str) -> Callable[[str], Path]:
    """A path that is checked now, so that no long run ends with nowhere to write."""

    def check(text: str) -> Path:
        path = Path(text)
        if path.suffix.lower() not in suffixes:
            raise InvalidInputError(f"End the name in {listed(suffixes, 'or')}.")
        if not os.path.isdir(path.parent) or os.path.isdir(path):
            raise InvalidInputError("Name a file in a folder that exists.")
        return path

    return option_type(check)


@contextmanager
def guarding_files(options: dict[str, object]) -> Iterator[None]:
    """Keep `--out` and `--plot` off the files that a command reads, and say what they replace."""
    outputs: list[Path] = []
    inputs: list[Path] = []
    for name, value in options.items():
        values = value if isinstance(value, tuple) else [value]
        files = [Path(v) for v in values if isinstance(v, str | Path) and os.path.isfile(v)]
        (outputs if name in ("out", "plot") else inputs).extend(files)
    for path in outputs:
        from blackjack.store.database import FILE_NAME, data_folder  # Slow to load.

        saved = [data_folder() / FILE_NAME, data_folder() / "settings.json"]
        if any(os.path.isfile(each) and path.samefile(each) for each in inputs + saved):
            raise InvalidInputError(f"{path} is read, so it is not replaced. Name another file.")
    written = {path: path.stat().st_mtime_ns for path in outputs}
    try:
        yield
    finally:
        for path, when in written.items():
            if path.is_file() and path.stat().st_mtime_ns != when:
                warn(f"Replaced the earlier {path}.")


def together(*options: Callable[[Function], Function]) -> Callable[[Function], Function]:
    """One decorator that stands for several."""

    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def warn(text: str) -> None:
    """One line on standard error, which leaves standard output to the result."""
    try:
        print(f"blackjack: {' '.join(text.splitlines())}", file=sys.stderr)
    except OSError:
        silence(sys.stderr)


def option_names(command: click.Command) -> list[str]:
    names = [name for each in command.params for name in each.opts if name.startswith("--")]
    return [*names, "--help"]


def given(*parameters: str) -> list[str]:
    """The options that the user typed, of those that fill these parameters."""
    context = click.get_current_context()
    return [
        option.opts[0]
        for option in context.command.params
        if option.name in parameters
        and context.get_parameter_source(option.name) is click.core.ParameterSource.COMMANDLINE
    ]


def _seed(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", text.strip()):
        raise InvalidInputError("A seed is a whole number.")
    return int(text)


chart_option = click.option(
    "--chart",
    "chart_files",
    type=Path,
    multiple=True,
    metavar="FILE",
    help="Your own chart to play by. Repeat it for a chart in several files.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
seed_option = click.option(
    "--seed", type=option_type(_seed), metavar="N", help="The same cards every time."
)
deck_option = click.option("--deck", metavar="CARDS", help='Cards to put on top, such as "AS 9C".')


def require_qt(*, x11: bool) -> None:
    from blackjack.desktop import system

    if advice := system.install_advice(x11=x11):
        raise BlackjackError(advice)
    try:
        import_module("PySide6.QtWidgets")
    except ModuleNotFoundError as error:
        raise BlackjackError(f"Qt is not installed. {REINSTALL}") from error
    except ImportError as error:
        raise BlackjackError(f"Qt is installed, but will not load: {error}") from error


def start_qt_without_a_window() -> None:
    require_qt(x11=False)
    from blackjack.desktop.app import start_qt_for_pictures  # Loads Qt.

    start_qt_for_pictures()
