"""The icon, and `blackjack shortcut`."""

import sys
from importlib.metadata import PathDistribution
from pathlib import Path, PurePosixPath

import pytest
from PySide6.QtCore import QFileInfo, QStandardPaths

from blackjack import assets
from blackjack.desktop import menu_entry
from tools.icon import icon


@pytest.fixture
def menu(tmp_path, monkeypatch):
    """A stand-in for the desktop's menu folder."""
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda kind: str(tmp_path / "menu"))
    return tmp_path / "menu"


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """The launcher of a stand-in for an installed copy."""
    record = tmp_path / "lib" / "blackjack-1.dist-info" / "RECORD"
    record.parent.mkdir(parents=True)
    record.write_text("../blackjack-window.exe,,\n")
    (tmp_path / "blackjack-window.exe").touch()
    installed = PathDistribution(record.parent)
    monkeypatch.setattr("importlib.metadata.files", lambda name: installed.files)
    return (tmp_path / "blackjack-window.exe").resolve()


def test_the_window_shows_the_icon_that_the_script_draws(open_window):
    assert assets.ICON.read_text(encoding="utf-8") == icon()
    picture = open_window().windowIcon().pixmap(64).toImage()
    assert picture.pixelColor(38, 34).name() == "#171a26"  # The spade.


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS gets no entry")
def test_a_shortcut_leads_to_the_launcher_and_can_be_removed(run, menu, launcher):
    assert run("shortcut").status == 0
    assert run("shortcut").status == 0
    (entry,) = menu.iterdir()
    if sys.platform == "win32":
        assert Path(QFileInfo(entry).symLinkTarget()) == launcher
    else:
        assert f'Exec="{launcher}"\nIcon={assets.ICON}\n' in entry.read_text(encoding="utf-8")
    assert run("shortcut", "--remove").out == f"Removed {entry}.\n"
    assert "There is no" in run("shortcut", "--remove").out


def test_a_desktop_entry_quotes_an_odd_path(tmp_path):
    menu_entry.write(tmp_path / "game.desktop", PurePosixPath("/my games/$5 100%/play"))
    assert r'Exec="/my games/\\$5 100%%/play"' in (tmp_path / "game.desktop").read_text("utf-8")
