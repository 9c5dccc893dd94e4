"""Finds the command, runs it, and turns every expected failure into one line and status 2."""

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module

import click

from blackjack import __version__
from blackjack.cli import COMMANDS
from blackjack.cli.parsing import guarding_files, option_names, require_qt, warn
from blackjack.errors import BlackjackError, InvalidInputError, quoted, suggestion
from blackjack.terminal.prompts import EndOfInputError, is_closed_pipe, prepare_streams, silence

# Every other command is in a module of its own name.
_MODULES = {
    **dict.fromkeys(("advise", "edge", "chart"), "odds"),
    **dict.fromkeys(("window", "cards", "shortcut"), "desktop"),
    **dict.fromkeys(("history", "stats"), "past"),
    "learn": "drill",
}


def main(
    arguments: Sequence[str] | None = None,
    refuse: Callable[[Exception], None] = lambda error: warn(str(error)),
) -> int:
    """`blackjack`. Click's own `main` would end Ctrl-C and a closed pipe with status 1."""
    _prepare_process()
    try:
        try:
            _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except BlackjackError as error:
        refuse(error)
        return 2
    except (KeyboardInterrupt, EndOfInputError):
        if sys.stdout.isatty():
            print()
    except OSError as error:
        silence(sys.stdout)
        if not is_closed_pipe(error):
            refuse(error)
            return 2
    return 0


def _run(arguments: list[str]) -> None:
    name, program = "window", "blackjack"
    if arguments and not arguments[0].startswith("-"):
        name = arguments.pop(0)
        program = f"blackjack {name}"
        if name not in COMMANDS:
            hint = suggestion(name, COMMANDS)
            raise InvalidInputError(f"{quoted(name)} is not a command. {hint}")
    command = getattr(import_module(f"blackjack.cli.{_MODULES.get(name, name)}"), name)
    if "--version" not in option_names(command):
        click.version_option(__version__, message="blackjack %(version)s")(command)
    try:
        with (
            suppress(click.exceptions.Exit),  # --help or --version has been answered.
            command.make_context(program, arguments, help_option_names=["-h", "--help"]) as call,
            guarding_files(call.params | call.meta),
        ):
            command.invoke(call)
    except click.UsageError as error:
        message = error.format_message()[:400]
        raise InvalidInputError(f"{message} (see {program} --help)") from error


def _prepare_process() -> None:
    # The solver's arrays are too small to gain from threads, which would only burn CPU.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading Qt or Numba makes many objects and little garbage, so look for it less often.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Nor is any worth looking for as the process ends.
    prepare_streams()


def launch() -> int:
    """`blackjack-window`: the same program with no console, so its errors are shown in a box."""
    import traceback

    from blackjack.desktop import system
    from blackjack.store.database import SaveRefusedError
    from blackjack.store.save import UnsavedPlayError

    def tell(problem: Exception | str) -> None:
        if isinstance(problem, SaveRefusedError | UnsavedPlayError):  # The window has told.
            return
        warn(str(problem))
        if system.has_display():
            with suppress(BlackjackError):  # Without Qt there can be no box.
                require_qt(x11=system.uses_x11())
                from blackjack.desktop import app  # Loads Qt.

                app.tell(str(problem))

    sys.excepthook = lambda kind, error, trace: tell("".join(traceback.format_exception(error)))
    return main(refuse=tell)
