"""Finds the command, runs it, and turns every expected failure into one line and status 2."""

import gc
import io
import os
import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module

from blackjack import __version__
from blackjack.cli.parser import Parser, warn, with_negative_values_joined
from blackjack.errors import BlackjackError, InvalidInputError, quoted, suggestion

COMMANDS = {
    "play": "play in the terminal, or as JSON lines for a bot",
    "showdown": "the console game with no dealer: closest to 21 wins",
    "cards": "show which picture in a folder or zip is which card",
    "advise": "what each move of one hand is worth",
    "edge": "what a round is worth under a set of rules",
    "chart": "the strategy chart for a set of rules",
    "simulate": "what a strategy or a counting plan earns",
    "history": "list finished rounds",
    "stats": "how much was luck, and how much was your play",
    "drill": "practise the hands that you get wrong, or counting",
}


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        try:
            _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except BlackjackError as error:
        warn(str(error))
        return 2
    except (KeyboardInterrupt, EOFError):
        if sys.stdout.isatty():
            print()
    except OSError as error:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            warn(str(error))
            return 2
    return 0


def _run(arguments: list[str]) -> None:
    name = arguments.pop(0) if arguments and not arguments[0].startswith("-") else None
    if name is not None and name not in COMMANDS:
        raise InvalidInputError(f"{quoted(name)} is not a command. {suggestion(name, COMMANDS)}")
    command = import_module(f"blackjack.cli.{name or 'window'}")
    description, _, examples = str(command.__doc__).partition("\n\n")
    epilog = f"examples:\n{examples}"
    if name is None:
        listing = "".join(f"  {word:<10}{purpose}\n" for word, purpose in COMMANDS.items())
        epilog = f"commands (each has its own --help):\n{listing}\n{epilog}"
    parser = Parser(
        prog=f"blackjack {name or ''}".strip(),
        description=description,
        epilog=epilog,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    command.add_options(parser)
    command.run(parser.parse_args(with_negative_values_joined(arguments)))


def _prepare_process() -> None:
    # The solver's arrays are too small to gain from threads, which would only burn CPU.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading Qt or Numba makes many objects and little garbage, so look for it less often.
    gc.set_threshold(100_000)
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            # Files and pipes get UTF-8, since a Windows code page cannot hold every name.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
