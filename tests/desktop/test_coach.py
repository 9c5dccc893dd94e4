import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from blackjack.desktop.coach import jobs
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.desktop.driving import click, opened, settle


@pytest.fixture
def window(open_window):
    window = open_window("10S 7C 2H 10D 8C", Setup(CASINO, betting=True))
    click(window, "deal")
    return window


def test_the_window_starts_without_the_solver():
    code = "import sys, blackjack.desktop.app; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_one_key_shows_the_hint(window):
    assert not window.ui.advice.isVisible()
    QTest.keyClick(window, "c")
    settle(window)
    assert window.ui.advice.advice.best == "hit"
    assert "busts you 31%" in window.ui.advice.accessibleDescription()
    assert not window.grab().isNull()


def test_a_late_hint_for_an_earlier_hand_is_dropped(window, monkeypatch):
    started, release, shown = Event(), Event(), []
    real = jobs.advice

    def slow(*question):
        started.set()
        release.wait(30)
        return real(*question)

    monkeypatch.setattr(jobs, "advice", slow)
    monkeypatch.setattr(
        window.ui.advice, "show_advice", lambda advice, played: shown.append(advice)
    )
    QTest.keyClick(window, "c")
    started.wait(30)
    click(window, "hit")
    assert window.ui.playerScore.text() == "20"
    release.set()
    settle(window)
    assert [advice.situation for advice in shown] == ["Hard 20 against 7"]


def test_a_worse_move_is_allowed_and_then_priced(window):
    window.ui.feedbackAction.trigger()
    click(window, "stay")
    settle(window)
    assert window.ui.resultLabel.text() == "Dealer wins: 17 beats 12."
    assert "Hit was better, by 2.62 chips." in window.ui.noticeLabel.text()


def test_the_chart_marks_the_hand_being_played(window):
    window.ui.chartAction.trigger()
    settle(window)
    assert str(opened(window, QDialog).ui.chart.picture.marked) == "hard 12 against 7"


def test_the_table_dialog_shows_the_edge_as_rules_change(open_window):
    window = open_window()
    window.ui.tableAction.trigger()
    dialog = opened(window, QDialog)
    settle(window)
    assert dialog.ui.edgeLabel.text().startswith("House edge 13.116%")
    dialog.ui.preset.setCurrentText("Casino")
    settle(window)
    assert dialog.ui.edgeLabel.text().startswith("House edge 0.330%")


def test_perfect_play_turns_feedback_on_and_a_quick_next_move_loses_none(window):
    window.ui.perfectAction.trigger()
    window.ui.hintAction.trigger()
    click(window, "hit hit")
    settle(window)
    assert "Hard 20 against 7: Stay was better" in window.ui.advice.accessibleDescription()
