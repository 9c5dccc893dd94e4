"""The built folder, and the command that writes it."""

import json
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from tests.support import ROOT


def test_the_folder_is_whole_and_the_service_worker_keeps_all_of_it(built):
    [app] = built.glob("app-*")
    top = {path.name: path.read_text("utf-8") for path in built.glob("*.*")}
    assert sorted(top) == ["index.html", "manifest.json", "service-worker.js"]
    assert not re.search(r"\{(base|entry|files)\}|<!--head", "".join(top.values()))
    for link in re.findall(r'(?:href|src)(?:=|": )"([^"#]+)"', "".join(top.values())):
        assert (built / link).is_file()
    kept = json.loads(re.search(r"FILES = (.*);", top["service-worker.js"])[1])
    files = {path for path in app.rglob("*.*") if "licences" not in path.parts}
    assert {app / name for name in kept} == files
    licences = {path.stem.partition("-")[0] for path in (app / "licences").iterdir()}
    assert licences >= {"README", "numpy", "msgspec", "filelock", "platformdirs"}


def test_the_package_goes_as_bytecode_and_without_its_front_ends(built):
    [archive] = built.glob("*/runtime/python_stdlib.zip")
    ours = [name for name in ZipFile(archive).namelist() if name.startswith("blackjack/")]
    assert "blackjack/room/room.pyc" in ours
    assert [name for name in ours if re.search(r"/(desktop|cli|sim)/|\.py$", name)] == []


@pytest.mark.parametrize("name", ["notes.txt", "index.html"])
def test_a_folder_with_other_things_is_refused(run, tmp_path, name):
    (tmp_path / name).write_text("Mine")
    result = run("pocket", str(tmp_path))
    assert (result.status, f"holds {name}" in result.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


def test_no_npm_is_told_in_a_sentence(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = run("pocket", str(tmp_path / "site"))
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "install Node.js and npm" in result.err


def test_no_network_is_told_in_a_sentence_and_leaves_nothing(run, tmp_path, monkeypatch):
    monkeypatch.setattr("blackjack.pocket.build.user_cache_path", lambda *_, **__: tmp_path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        result = run("pocket", str(tmp_path / "site"))
    assert (result.status, "check the network" in result.err.splitlines()[-1]) == (2, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_an_installed_wheel_replaces_an_earlier_build_and_serves_it(built, tmp_path):
    install = ["-m", "pip", "install", "--no-deps", "--target", tmp_path / "installed", ROOT]
    subprocess.run([sys.executable, *install], check=True)
    folder = shutil.copytree(built, tmp_path / "site")
    next(folder.glob("app-*")).rename(folder / "app-000000000000")
    command = [sys.executable, "-m", "blackjack", "pocket", folder, "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path / "installed", stdout=subprocess.PIPE) as server:
        try:
            link = server.stdout.readline().decode().strip()
            page = build_opener(ProxyHandler({})).open(link).read().decode()
        finally:
            server.terminate()
    [app] = folder.glob("app-*")
    assert link.startswith("http://127.0.0.1:")
    assert f"{app.name}/pocket/main.js" in page
