import pytest

from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow
from blackjack.room.table import TableSession
from blackjack.table.setup import Setup
from tests.desktop.driving import all_windows
from tests.support import stack


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp):
    theme.apply(qapp)


@pytest.fixture
def open_window(qtbot):
    def open_window(cards="", setup=None, *, last=False, session=None):
        session = session or TableSession.practice(setup or Setup(), seed=1)
        stack(session._state.engine, cards, last=last)
        window = MainWindow(session)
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
