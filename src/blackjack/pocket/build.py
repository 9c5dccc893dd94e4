"""Writes the pocket app as a folder of static files."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from blackjack import assets
from blackjack.errors import BlackjackError, InvalidInputError

PYODIDE = "pyodide@314.0.8"
WHEELS = (
    "charset-normalizer==3.5.3",
    "filelock==4.7.0",
    "msgspec==0.23.0",
    "numpy==2.6.0",
    "platformdirs==4.16.0",
)
# pip would otherwise judge the wheels by the Python that runs it.
_PLATFORM = (
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--ignore-requires-python",
)
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_PACKAGE = Path(__file__).parents[1]
_WEB = _PACKAGE / "web"
_AT_THE_TOP = ("index.html", "service-worker.js", "manifest.json")
_BUILD_NAME = re.compile(r"app-[0-9a-f]{12}")


def build(folder: Path, tell: Callable[[str], None]) -> None:
    """Write the app into a folder that is new, empty, or holds only an earlier build."""
    try:
        earlier = _earlier_builds(folder)
        fetched = fetch(tell)
        with TemporaryDirectory() as scratch:
            _gather(Path(scratch, "app"), fetched)
            name = publish(Path(scratch, "app"), folder)
        for old in earlier:
            if old.name != name:
                shutil.rmtree(old)
    except OSError as error:
        where, why = error.filename or folder, error.strerror or error
        raise InvalidInputError(f"Cannot write in {where}: {why}.") from error


def publish(app: Path, folder: Path) -> str:
    """Copy the app's files to a place named after their contents, and point the page at it."""
    paths = sorted(path.relative_to(app).as_posix() for path in app.rglob("*") if path.is_file())
    digest = sha256(b"".join(path.encode() + (app / path).read_bytes() for path in paths))
    name = f"app-{digest.hexdigest()[:12]}"
    shutil.copytree(app, folder / name, dirs_exist_ok=True, copy_function=shutil.copyfile)
    blanks = {
        "<!--head-->": (app / "pocket/head.html").read_text("utf-8").strip(),
        "{entry}": "pocket/main.js",
        "{base}": name,
        '["{files}"]': json.dumps([path for path in paths if not path.startswith("licences/")]),
    }
    for source in ("pocket/manifest.json", "page/index.html", "pocket/service-worker.js"):
        text = (app / source).read_text("utf-8")
        for blank, filling in blanks.items():
            text = text.replace(blank, filling)
        (folder / Path(source).name).write_text(text, "utf-8")
    return name


def _earlier_builds(folder: Path) -> list[Path]:
    found = (
        [path for path in folder.iterdir() if path.name != ".DS_Store"] if folder.exists() else []
    )
    builds = [path for path in found if _BUILD_NAME.fullmatch(path.name)]
    for path in found:
        if path not in builds and not (builds and path.name in _AT_THE_TOP):
            raise InvalidInputError(
                f"{folder} holds {path.name}, which is no part of an earlier build. "
                "Name a new or empty folder."
            )
    return builds


def fetch(tell: Callable[[str], None]) -> Path:
    """The folder with Pyodide and the wheels, which are fetched only once."""
    pins = sha256(repr((PYODIDE, WHEELS)).encode()).hexdigest()[:12]
    cache = user_cache_path("blackjack", appauthor=False, ensure_exists=True) / f"pocket-{pins}"
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise BlackjackError("The pocket app is built with npm, so install Node.js and npm first.")
    if cache.exists():
        return cache
    if not find_spec("pip"):
        raise BlackjackError("The pocket app is built with pip, which this Python does not have.")
    tell("Fetching Python for the browser, which is needed only once.")
    with TemporaryDirectory(dir=cache.parent) as scratch:
        draft = Path(scratch, "draft")
        quick = ("--ignore-scripts", "--no-audit", "--fetch-retries=0")
        offline = "could not fetch the pocket app's parts, so check the network"
        _run(f"npm {offline}", npm, "install", *quick, f"--prefix={draft}", PYODIDE)
        pip = (sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps")
        target = ("--only-binary=:all:", "--no-compile", f"--target={draft / 'wheels'}")
        _run(f"pip {offline}", *pip, *_PLATFORM, *target, *WHEELS)
        if not cache.exists():  # Another build may have been quicker.
            draft.rename(cache)
    return cache


def _gather(app: Path, fetched: Path) -> None:
    pyodide, wheels = fetched / "node_modules/pyodide", fetched / "wheels"
    art = (assets.CARDS, assets.PICTURES, assets.SOUNDS, assets.ICONS)
    for source in (_WEB / "page", _WEB / "pocket", *art):
        shutil.copytree(source, app / source.name, ignore=shutil.ignore_patterns("*.ts", "*.mjs"))
    (app / "runtime").mkdir()
    for name in _RUNTIME:
        shutil.copy(pyodide / name, app / "runtime")
    for licences in wheels.glob("*.dist-info/licenses"):
        shutil.copytree(licences, app / "licences" / licences.parent.stem)
    (app / "pocket/licences.txt").rename(app / "licences/README.txt")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):  # The second is for Windows.
        for licence in Path(home).glob("LICENSE.txt"):
            shutil.copy(licence, app / "licences/python.txt")
    folders = (pyodide, _PACKAGE, wheels, app / "runtime")
    _run("Node.js could not compile the pocket app", "node", _WEB / "pocket/pack.mjs", *folders)


def _run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"status {done.returncode}"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise BlackjackError(f"{failure} ({cause.strip()[:200]}).")
