"""Standard input, output and error, made safe to use wherever they lead."""

import codecs
import errno
import io
import os
import sys
from typing import TextIO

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
