"""Standard input and output, and asking until the answer makes sense. It needs no Rich."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Callable
from typing import TextIO, TypeVar

from blackjack.errors import InvalidInputError

# One character for one, so that columns stay in line.
_STAND_INS = {
    **dict(zip("♥♦♣♠▶●✓░×÷±≤≥←→", "HDCS>*v#x/~<><>", strict=True)),
    **dict.fromkeys("╭╮╰╯└", "+"),
    **dict.fromkeys("─━╸╺−–·•", "-"),
    **dict.fromkeys("│", "|"),
    **dict.fromkeys("…▁▂▃", "."),
    **dict.fromkeys("▄▅▆▇█", "#"),
    **dict.fromkeys("“”", '"'),
}


def prepare_streams() -> None:
    """A terminal keeps its own encoding. Files and pipes get UTF-8, which holds every name."""
    codecs.register_error("stand_in", _stand_in)
    sys.stdin = _prepared(sys.stdin, "replace")
    sys.stdout = _prepared(sys.stdout, "stand_in")
    sys.stderr = _prepared(sys.stderr, "stand_in")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has gone. Windows calls that an invalid argument, and names no file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def silence(stream: TextIO) -> None:
    """Give up on a stream that failed, or Python would try it again on leaving, and complain."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _prepared(stream: TextIO | None, errors: str) -> TextIO:
    if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)
    return stream or open(os.devnull, "w+", encoding="utf-8")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Plain characters for those that a terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(each, "?") for each in lacking), error.end


LONGEST_LINE = 10_000
Answer = TypeVar("Answer")


class EndOfInputError(EOFError):
    """The person has no more to say, so the program ends quietly. A file cut short is not this."""


def read_line(prompt: str = "") -> str:
    """One line of input. The end of input raises `EndOfInputError`."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(LONGEST_LINE + 1)
    if not line:
        raise EndOfInputError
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


def unless_quit(text: str) -> str:
    if text.lower() in ("q", "quit"):
        raise EndOfInputError
    return text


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
