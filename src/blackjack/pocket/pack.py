"""The part of the build that runs inside Pyodide, since bytecode suits one version of Python.

web/pocket/pack.mjs gives it this package, the wheels in /wheels, and /out to write in.
"""

import marshal
import pickle
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from blackjack.pocket.device import Device, Solved, call_of, solve
from blackjack.room.chart import AskChart, AskRulesOfThumb
from blackjack.room.lobby_rules import AskEdge
from blackjack.room.query import Query
from blackjack.store.settings import Settings
from blackjack.table.rules import PRESETS

Files = Iterator[tuple[str, bytes]]

_PACKAGE, _WHEELS, _OUT = Path(__file__).parents[1], Path("/wheels"), Path("/out")
_LEFT_OUT = re.compile(
    r"blackjack/(api|assets|cli|desktop|gym|lesson|sim|terminal|web|__main__|pocket/(build|pack))\b"
    r"|numpy/(.*/tests|tests|testing|f2py|fft|random|polynomial|_pyinstaller|_core/_simd|.*_tests)\b"
    r"|(_pyrepl|doctest|email|http|multiprocessing|pdb|pydoc|unittest|wsgiref|xml|xmlrpc)\b"
    r"|(argparse|optparse|pickletools|(ftp|imap|pop|smtp)lib|_pyio|_pydatetime|_pydecimal)\b"
    r"|encodings/(cp(?!1252)|iso|mac|koi)|charset_normalizer/.*so$"
)
_READ_THEIR_DOCSTRINGS = ("blackjack/", "numpy/", "pyodide/", "_pyodide/")


def pack() -> None:
    """Write the first table, some answers, and all the code as three archives."""
    solved = _OUT / "solved.pickle"
    solved.write_bytes(pickle.dumps([]))
    device = Device(solved)
    (_OUT / "opening.json").write_text(device.table(), "utf-8")
    queries: list[Query[Any]] = [AskEdge(rules, places=2) for rules in PRESETS.values()]
    queries += [AskChart(for_study=True), AskRulesOfThumb(for_study=True)]
    jobs = [device.room.ask(None, query) for query in queries]
    answers: Solved = [(call_of(job), solve(pickle.dumps(job).hex())) for job in jobs]
    solved.write_bytes(pickle.dumps(answers))

    # What these steps import is what is worth compiling.
    ours = dict(_files(_PACKAGE))
    for name in (*ours, "numpy/ma"):
        import_module(_module_of(name))
    Settings().save()
    Settings.load()
    with ZipFile(f"/lib/python3{sys.version_info.minor}.zip") as library:
        plain = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    for name in ("charset_normalizer", "filelock", "platformdirs"):
        plain.update(_files(_WHEELS / name))
    _archive("python_stdlib", plain | ours)
    for name in ("msgspec", "numpy"):  # Compiled code cannot be imported from an archive.
        _archive(name, dict(_files(_WHEELS / name)))


def _files(package: Path) -> Files:
    for path in package.rglob("*"):
        name = path.relative_to(package.parent).as_posix()
        if path.suffix in (".py", ".so") and not _LEFT_OUT.match(name):
            yield name, path.read_bytes()


def _module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _archive(title: str, files: dict[str, bytes]) -> None:
    """Each module that has been imported goes in as bytecode, and the rest as they are."""
    with ZipFile(_OUT / f"{title}.zip", "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py") and _module_of(name) in sys.modules:
                level = 0 if name.startswith(_READ_THEIR_DOCSTRINGS) else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif _LEFT_OUT.match(name):
                continue
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
