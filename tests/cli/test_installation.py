"""What is installed where, and what the program says when something is not."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from blackjack.desktop import system
from tests.support import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display.")


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (ModuleNotFoundError("PySide6"), "Qt is not installed. "),
        (ImportError("DLL load failed"), "Qt is installed, but will not load: DLL load failed"),
    ],
)
def test_a_qt_that_will_not_load_is_not_called_missing(run, monkeypatch, error, reason):
    def fail(name):
        raise error

    monkeypatch.setattr("blackjack.cli.parsing.import_module", fail)
    assert reason in run().refusal


@pytest.mark.parametrize(
    ("machine", "python", "numbas"),
    [
        ("darwin x86_64", "3.13", ["0.62.1"]),
        ("darwin x86_64", "3.14", []),
        ("darwin arm64", "3.14", ["0.62.1", "0.63.0"]),
        ("linux x86_64", "3.11", ["0.62.1", "0.63.0"]),
    ],
)
def test_an_intel_mac_gets_only_a_numba_that_has_a_wheel(machine, python, numbas):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    keys = ("sys_platform", "platform_machine", "python_version")
    where = dict(zip(keys, [*machine.split(), python], strict=True))
    assert numbas == [
        version
        for needed in map(Requirement, project["optional-dependencies"]["sim"])
        if needed.name == "numba" and needed.marker.evaluate(where)
        for version in needed.specifier.filter(["0.62.1", "0.63.0"])
    ]


def test_a_missing_extra_is_installed_from_the_folder_and_never_by_name(run, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    refusal = run("simulate").refusal
    assert "Intel Mac Python 3.11 to 3.13" in refusal
    assert refusal.endswith('pip install ".[sim]"\n')


@pytest.mark.parametrize("kept", [0, 0.5])
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_cut_cache_is_compiled_again_and_mended(tmp_path, monkeypatch, files, kept):
    from blackjack.sim.kernel import _compiled

    def following(number):
        return number + 1

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    _compiled(following)(1)
    [file] = tmp_path.rglob(files)
    os.truncate(file, int(file.stat().st_size * kept))
    for hits in (0, 1):
        compiled = _compiled(following)
        assert (compiled(20), compiled.stats.cache_hits.total()) == (21, hits)


def test_a_full_disk_does_not_stop_compiling(tmp_path, monkeypatch):
    from blackjack.sim.kernel import _compiled

    def refuse(cache, path):
        raise OSError("No space left on device")

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("numba.core.caching.IndexDataCacheFile._open_for_write", refuse)
    assert _compiled(lambda number: number + 2)(19) == 21


def test_code_is_compiled_where_numba_can_write_no_cache(monkeypatch):
    from blackjack.sim.kernel import _compiled

    def refuse(locator):
        raise PermissionError

    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert _compiled(lambda number: number + 1)(20) == 21


@on_linux
@pytest.mark.parametrize("platforms", ["wayland;xcb", "xcb;wayland", "wayland", "xcb:x", ";"])
def test_a_window_asked_for_with_no_display_is_refused(run, monkeypatch, platforms):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("QT_QPA_PLATFORM", platforms)
    assert "no display" in run().refusal


@on_linux
def test_x11_is_used_only_where_wayland_is_not_running(monkeypatch, tmp_path):
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland;xcb")
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "wayland-0"))
    assert system.uses_x11()
    (tmp_path / "wayland-0").touch()
    assert (system.uses_x11(), system.has_display()) == (False, True)


@pytest.mark.skipif(sys.platform == "win32", reason="There Qt waits on a box of its own.")
def test_a_qt_that_cannot_start_ends_with_status_2():
    env = os.environ | {"QT_QPA_PLATFORM": "misspelt"}
    ended = subprocess.run([sys.executable, "-m", "blackjack"], env=env, capture_output=True)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert b"misspelt" in ended.stderr
