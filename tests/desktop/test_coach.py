import subprocess
import sys
from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from blackjack.coach.advice import hint
from blackjack.coach.panel import Consultation, Made, panel_of
from blackjack.desktop.coach.advice_view import AdviceView
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.desktop.driving import click, opened, settle, verdicts


@pytest.fixture
def window(open_window):
    window = open_window("10S 7C 2H 10D 8C", Setup(CASINO, betting=True))
    click(window, "deal")
    return window


def played(view):
    return [bar.label for bar in view.panel.moves if bar.label.endswith("(played)")]


def test_the_window_and_its_lobby_start_without_the_solver_or_the_server():
    code = (
        "import sys, blackjack.desktop.app, blackjack.desktop.lobby_dialog;"
        "print(bool({'numpy', 'aiohttp', 'segno', 'ifaddr'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_one_key_shows_the_hint(window):
    assert not window.ui.advice.isVisible()
    QTest.keyClick(window, "c")
    settle(window)
    assert window.ui.advice.panel.best == "hit"
    assert "Your 12 needs help." in window.ui.advice.accessibleDescription()
    assert not window.grab().isNull()


def test_a_late_hint_for_an_earlier_hand_is_dropped(window, monkeypatch):
    started, release, shown = Event(), Event(), []
    real = Consultation.answer

    def slow(*question):
        started.set()
        release.wait(30)
        return real(*question)

    monkeypatch.setattr(Consultation, "answer", slow)
    monkeypatch.setattr(window.ui.advice, "show_panel", shown.append)
    QTest.keyClick(window, "c")
    started.wait(30)
    click(window, "hit")
    assert window.ui.playerScore.text() == "20"
    release.set()
    settle(window)
    assert [panel.situation for panel in shown if panel.moves] == ["Now: 20 against a 7"]


def test_a_worse_move_is_allowed_and_then_priced(window):
    window.ui.feedbackAction.trigger()
    click(window, "stay")
    settle(window)
    assert window.ui.resultLabel.text() == "Dealer wins: 17 beats 12."
    assert window.ui.noticeLabel.text() == (
        "Hit was better. With 12, stay only against 4 to 6, so hit. "
        "You stayed on 12 against a 7, which costs 2.62 chips on average."
    )


def test_the_chart_marks_the_hand_being_played_and_has_its_rules_as_text(window):
    window.ui.chartAction.trigger()
    settle(window)
    ui = opened(window, QDialog).ui
    assert dict(ui.chart.page.grids[0].rows)["12"][5].is_marked
    assert "With 13 to 16, stay against 2 to 6 (" in ui.thumbs.toPlainText()


def test_the_verdict_stays_beside_the_next_advice_and_until_the_next_deal(window):
    view = window.ui.advice
    window.ui.hintAction.trigger()
    click(window, "hit")
    settle(window)
    assert verdicts(view) == ((True, "Right move", "You hit 12 against a 7."),)
    assert (view.panel.best, played(view)) == ("stay", [])
    click(window, "stay")
    settle(window)
    assert verdicts(view) == ((True, "Right move", "You stayed on 20 against a 7."),)
    assert played(view) == ["Stay (played)"]
    click(window, "deal")
    settle(window)
    assert view.panel.verdicts == ()


def test_a_coach_opened_after_the_round_prices_its_mistake(window):
    click(window, "stay")
    window.ui.hintAction.trigger()
    settle(window)
    detail = (
        "With 12, stay only against 4 to 6, so hit. "
        "You stayed on 12 against a 7, which costs 2.62 chips on average."
    )
    assert verdicts(window.ui.advice) == ((False, "Hit was better", detail),)


def test_a_quick_next_move_loses_no_mistake(open_window):
    window = open_window("10S 7C 9H 10D AC", Setup(CASINO))
    window.ui.hintAction.trigger()
    click(window, "deal hit stay")
    settle(window)
    headlines = [verdict.headline for verdict in window.ui.advice.panel.verdicts]
    assert headlines == ["Stay was better", "Right move"]


def test_the_verdict_follows_the_chosen_standard(open_window):
    window = open_window("10S 4C 2H 10D 5C", Setup(CASINO))
    window.ui.hintAction.trigger()
    click(window, "deal stay")
    settle(window)
    detail = (
        "You stayed on 12 against a 4, which is usually best. "
        "Only someone counting every card would hit this time."
    )
    assert verdicts(window.ui.advice) == ((True, "Good move", detail),)
    window.ui.perfectAction.trigger()
    settle(window)
    assert window.ui.advice.panel.verdicts[0].headline == "Hit was better"
    assert window.ui.feedbackAction.isChecked()


def test_the_coach_speaks_of_no_stake_in_a_game_without_chips(open_window):
    window = open_window("10S 7C 2H 10D")
    window.ui.hintAction.trigger()
    click(window, "deal")
    values = hint(window.room.game.decision).values
    click(window, "stay")
    settle(window)
    words = window.ui.advice.accessibleDescription()
    assert "stake" not in words
    assert "Wins minus losses in 100 games: Hit −" in words
    assert f"like losing {50 * (values['hit'] - values['stay']):.0f} more hands in 100" in words


def test_the_dealers_low_totals_share_a_column(window):
    endings = {"14": 0.125, "16": 0.125, "17": 0.25, "18": 0.001, "bust": 0.499}
    panel = panel_of(replace(hint(window.room.game.decision), dealer=endings))
    columns = {bar.label: bar.figure for bar in panel.endings}
    assert columns == {"<17": "25%", "17": "25%", "bust": "50%"}


def test_the_verdict_names_the_friend_and_a_soft_hand_by_both_totals(open_window):
    window = open_window("AS 9D 8C 5H 9C 10D", Setup(CASINO, ("Ann", "Bob")))
    window.ui.hintAction.trigger()
    click(window, "deal stay")
    settle(window)
    assert "Ann stayed on 6 or 16 against an 8," in window.ui.advice.panel.verdicts[0].detail


@pytest.mark.parametrize("is_awaited", [True, False])
def test_the_fullest_panel_fits_the_smallest_window(open_window, qtbot, is_awaited):
    window = open_window("8S 10C 8H 7D", Setup(CASINO, betting=True))
    click(window, "deal")
    decision, view = window.room.game.decision, AdviceView()
    qtbot.addWidget(view)
    view.resize(216, 440)
    mistakes = (Made(decision, Move.DOUBLE, "You", 10 * CHIP),) * 5
    view.show_panel(
        Consultation(decision=decision if is_awaited else None, moves_to_grade=mistakes).answer()
    )
    assert len(view.panel.moves) == 5
    assert view.room_left(view.fit()) >= 0
    assert view.fit().unit >= 9


def test_the_open_panel_is_remembered(window, open_window):
    QTest.keyClick(window, "c")
    settle(window)
    assert open_window().ui.advice.isVisible()
