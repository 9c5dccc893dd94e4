"""Asking a question until the answer makes sense. Plain Python, so that it starts at once."""

import sys
from collections.abc import Callable
from typing import TypeVar

from blackjack.errors import InvalidInputError

LONGEST_LINE = 10_000
Answer = TypeVar("Answer")


def read_line(prompt: str = "") -> str:
    """One line of input. The end of input raises `EOFError`, which ends the program quietly."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(LONGEST_LINE + 1)
    if not line:
        raise EOFError
    if len(line.rstrip("\n")) > LONGEST_LINE:
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(LONGEST_LINE)
        raise InvalidInputError(f"A line can have at most {LONGEST_LINE:,} characters.")
    return line.strip().removeprefix("\ufeff")


def ask(prompt: str, understand: Callable[[str], Answer]) -> Answer:
    while True:
        try:
            return understand(read_line(prompt))
        except InvalidInputError as error:
            print(error)


def whole_number(text: str, lowest: int, highest: int) -> int:
    try:
        if lowest <= int(text) <= highest:
            return int(text)
    except ValueError:
        pass
    raise InvalidInputError(f"Give a whole number from {lowest:,} to {highest:,}.")


def yes_or_no(text: str) -> bool:
    """Enter alone means yes."""
    if text.lower() not in ("", "y", "yes", "n", "no", "q", "quit"):
        raise InvalidInputError("Answer y or n.")
    return not text.lower().startswith(("n", "q"))
