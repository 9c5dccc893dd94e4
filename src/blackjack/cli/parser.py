"""argparse, made to refuse a wrong option in one line."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.names import listed
from blackjack.terminal.prompts import whole_number

Value = TypeVar("Value")


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advice = f"See {self.prog} --help."
        unknown = message.removeprefix("unrecognized arguments: ")
        if unknown != message and unknown.startswith("--"):
            options = [option for option in self._option_string_actions if option != "-h"]
            advice = suggestion(unknown.split()[0], options)
        elif unknown != message and self.prog == "blackjack":
            advice = "A command goes before its options, as in blackjack play --seed 1."
        raise InvalidInputError(f"{message[:300].rstrip('.')}. {advice}")

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print JSON and nothing else")

    def add_seed(self) -> None:
        self.add_argument(
            "--seed", type=option_type(_seed), metavar="N", help="the same cards every time"
        )

    def add_deck(self) -> None:
        self.add_seed()
        self.add_argument("--deck", metavar="CARDS", help='cards to put on top, such as "AS 9C"')


def with_negative_values_joined(arguments: list[str]) -> list[str]:
    """argparse takes `-1:0` for an option, unless it is written `--ramp=-1:0`."""
    joined: list[str] = []
    for argument in arguments:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-\.?\d", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def option_type(understand: Callable[[str], Value]) -> Callable[[str], Value]:
    """Wrap a parser of ours, so that argparse shows its message and not a stock one."""

    def convert(text: str) -> Value:
        try:
            return understand(text)
        except InvalidInputError as error:
            shown = "" if quoted(text) in str(error) else f"{quoted(text)} will not do. "
            raise ArgumentTypeError(f"{shown}{error}") from error

    return convert


def number(lowest: int, highest: int) -> Callable[[str], int]:
    return option_type(lambda text: whole_number(text, lowest, highest))


def warn(text: str) -> None:
    """One line on standard error, which leaves standard output to the result."""
    print(f"blackjack: {' '.join(text.splitlines())}", file=sys.stderr)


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


def _seed(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", text.strip()):
        raise InvalidInputError("A seed is a whole number.")
    return int(text)
