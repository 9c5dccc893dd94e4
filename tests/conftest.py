import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # There, the offscreen platform finds no fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder, and an 80-column terminal."""
    monkeypatch.setenv("COLUMNS", "80")
    # On Windows, Rich would take captured output for an old console, which is a column narrower.
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command line in this process, with `typed` as its input."""
    from tests.support import run_command

    return lambda *arguments, typed="": run_command(arguments, typed, monkeypatch, capsys)
