"""What is installed where, and what the program says when something is not."""

import json
import os
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from blackjack.desktop import system
from blackjack.installation import install_advice
from tests.support import ROOT

GIT = {"url": "https://example.org/bj.git", "vcs_info": {"vcs": "git", "requested_revision": "v2"}}
FROM_GIT = '"blackjack[sim] @ git+https://example.org/bj.git@v2"'
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display.")


@pytest.fixture
def advice(tmp_path, monkeypatch):
    """The advice for a copy from this origin, in an environment that holds this file."""

    def installed(origin, file="pyvenv.cfg", installer="pip", python="/env/python"):
        records = {"direct_url.json": json.dumps(origin), "INSTALLER": installer}
        (tmp_path / file).touch()
        monkeypatch.setattr("blackjack.installation._record", records.get)
        monkeypatch.setattr("sys.prefix", str(tmp_path))
        monkeypatch.setattr("sys.executable", python)
        return install_advice("[sim]")

    return installed


@pytest.mark.parametrize(
    ("how", "command"),
    [
        ({}, "/env/python -m pip install"),
        (
            {"python": r"C:\My Env\pythonw.exe"},
            r'python -m pip --python "C:\My Env\python.exe" install',
        ),
        ({"installer": "uv"}, "uv pip install --python /env/python"),
        ({"file": "pipx_metadata.json"}, "pipx install --force"),
        ({"file": "uv-receipt.toml", "installer": "uv"}, "uv tool install --force"),
    ],
)
def test_advice_names_the_tool_that_installed_this_copy(advice, how, command):
    assert advice(GIT, **how) == f"Run: {command} {FROM_GIT}"


def test_advice_names_the_folder_while_it_is_there(advice, tmp_path):
    folder = tmp_path / "my games"
    origin = {"url": folder.as_uri(), "dir_info": {}}
    elsewhere = 'In a copy of the project, run: /env/python -m pip install ".[sim]"'
    assert advice(origin) == advice({}) == elsewhere
    folder.mkdir()
    assert advice(origin).endswith(f'install "{folder}[sim]"')
    assert advice(origin | {"dir_info": {"editable": True}}).endswith(f'-e "{folder}[sim]"')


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


def test_an_intel_mac_is_told_which_python_can_simulate(run, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr("blackjack.sim.sys", SimpleNamespace(version_info=(3, 14)))
    assert "Python 3.11 to 3.13" in run("simulate").refusal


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
