import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from blackjack.desktop.coach.chart_dialog import ChartDialog
from blackjack.desktop.coach.coach import CountQuestion
from blackjack.desktop.pages import FormDialog
from blackjack.files.plan_file import plan_of
from blackjack.room.chart import plays_of
from blackjack.room.lobby import setup_for
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.desktop.driving import click, opened, settle, sit
from tests.support import stack


def practise(window, plan):
    sit(window, setup_for(plan, window.room.setup), plan)


@pytest.fixture
def window(open_window):
    """At a plan, with three rounds on top that bring the running count to +7."""
    window = open_window()
    practise(window, plan_of({"stake": 25, "ramp": {"0": 1, "2": 4}, "rules": CASINO.as_dict()}))
    stack(window.room.table.engine, "5S 10S 4S 7S  5H 10H 4H 7H  5D 6D 4D 6C 5C")
    return window


def test_a_plan_is_named_and_hides_the_cards_left_until_it_is_left(window):
    assert "The running count stands at 0." in window.ui.noticeLabel.text()
    window.ui.countAction.setChecked(True)
    assert "Hi-Lo plan" in window.table_button.text()
    assert "cards left" not in window.ui.scene.accessibleDescription()
    assert "hidden" in window.ui.countLabel.text()
    sit(window, Setup(CASINO, betting=True))
    assert "plan" not in window.windowTitle()
    assert "312 cards left" in window.ui.scene.accessibleDescription()


def test_the_chart_shows_the_plans_plays(window):
    play = {"row": "hard 12", "dealer": "3", "below": "hit", "from": "stay", "index": 0}
    plan = plan_of({"stake": 25, "plays": [play], "rules": CASINO.as_dict()})
    practise(window, plan)
    stack(window.room.table.engine, "10S 3S 2S 7S")
    click(window, "deal")
    window.ui.chartAction.trigger()
    settle(window)
    ui = opened(window, ChartDialog).ui
    assert ui.chart.page.plays == plays_of(plan)
    assert ui.noteLabel.text().endswith("the plan says stay at 0 or more.")


def test_the_count_is_told_again_after_a_drill(window):
    click(window, "deal stay")
    window.ui.drillAction.trigger()
    opened(window, FormDialog).buttons["Start"].click()
    settle(window)
    window.playback.finish()
    window.ui.endDrillAction.trigger()
    assert "The running count stands at +1." in window.ui.noticeLabel.text()


def test_a_stake_off_the_ramp_is_remarked_on(window):
    QTest.keyClicks(window, "50")
    click(window, "deal")
    assert "You staked 50: at a true count of 0 the plan stakes 25." in window.ui.noticeLabel.text()


@pytest.mark.parametrize(
    ("typed", "said"), [("7", "Right: the running count is +7."), ("", "the plan says double")]
)
def test_the_count_is_asked_for_and_may_be_skipped(window, typed, said):
    window.ui.hintAction.setChecked(True)
    click(window, "deal stay deal stay deal stay")
    settle(window)
    assert window.ui.advice.accessibleDescription().startswith("Answer first")
    answer = opened(window, CountQuestion).ui.answer
    QTest.keyClicks(answer, typed)
    QTest.keyClick(answer, Qt.Key.Key_Return)
    settle(window)
    assert said in window.ui.noticeLabel.text()
    assert not window.room.screen().asks("count")
    assert window.ui.advice.panel.verdicts[-1].headline == "The plan says double"
