"""Keys under another alphabet, and each platform's shortcuts."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QListWidget

from blackjack.desktop.keys import LetterKey, letter_of
from tests.desktop.driving import click, scores

# What the H key sends: its scan code and its virtual key.
H_KEY = {"linux": (43, 0x6D2), "win32": (35, 0x48), "darwin": (0, 4)}
RUSSIAN = "\N{CYRILLIC SMALL LETTER ER}"


def h_key_typing(text):
    plain = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), plain, *H_KEY[sys.platform], 0, text)


@pytest.mark.parametrize("platform", H_KEY)
def test_a_key_gives_the_latin_letter_that_it_types_or_else_that_it_bears(monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        # The last is the Dvorak layout's.
        assert [letter_of(h_key_typing(text)) for text in (RUSSIAN, "η", "d")] == ["H", "H", "D"]


def test_h_hits_under_a_russian_layout(open_window):
    window = open_window("2S 3S 4S 5S 6S")
    click(window, "deal")
    before = int(scores(window)[0])
    QApplication.sendEvent(window, h_key_typing(RUSSIAN))
    window.playback.finish()
    assert int(scores(window)[0]) == before + 6


def test_a_dialogs_letter_works_under_a_russian_layout_from_its_list(qtbot):
    dialog, presses = QDialog(), []
    qtbot.addWidget(dialog)
    rows = QListWidget(dialog)
    LetterKey("H", lambda: presses.append("H"), dialog, rows)
    for widget in (dialog, rows):
        QApplication.sendEvent(widget, h_key_typing(RUSSIAN))
    assert presses == ["H", "H"]


def test_shortcuts_are_the_platforms_own_and_none_is_used_twice(open_window):
    window = open_window()
    keys = [key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()]
    assert len(keys) == len(set(keys))
    assert not {"Ctrl+M", "Ctrl+H", "Ctrl+W"} & set(keys)  # A Mac keeps these for its windows.
    standard = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
    assert window.ui.fullScreenAction.shortcuts() == (standard or [QKeySequence("F11")])
