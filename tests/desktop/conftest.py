import pytest

from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.settings import Settings
from blackjack.table.setup import Setup
from tests.desktop.driving import all_windows
from tests.support import stack


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp):
    theme.apply(qapp)


@pytest.fixture
def open_window(qtbot):
    def open_window(cards="", setup=None, *, last=False, table=None):
        table = table or TableGame.practice(setup or Setup(), seed=1)
        stack(table.engine, cards, last=last)
        window = MainWindow(Room(table, settings=Settings.load()))
        qtbot.addWidget(window)
        window.resize(800, 560)
        window.show()
        return window

    return open_window


@pytest.fixture(autouse=True)
def _silent(monkeypatch):
    """No window under test reaches the sound device."""
    monkeypatch.setattr("blackjack.desktop.sound.SPEAKER_COMMAND", [""])


@pytest.fixture(autouse=True)
def _no_dialog_left_on_show(qapp):
    """A dialog that a test leaves open would outlast its window, and turn up in later tests."""
    yield
    for widget in all_windows():
        widget.hide()
