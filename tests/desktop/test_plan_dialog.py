"""Coach > Plan a Trip, and the card that it prints."""

import re
from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFileDialog

from blackjack.desktop.coach.plan_card import small_print
from blackjack.desktop.coach.plan_dialog import PlanDialog
from blackjack.files.plan_file import read_plan
from blackjack.sim import night, planner
from blackjack.sim.sentences import headline
from blackjack.sim.trip import Trip, limits_from
from blackjack.store.my_table import keep_my_table
from blackjack.strategy.chart import Cell, Row
from blackjack.strategy.plan import SYSTEMS, IndexPlay, System
from blackjack.table.money import CHIP
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.desktop.driving import opened, settle


@pytest.fixture(autouse=True)
def _short_runs(monkeypatch):
    """Few rounds and one index play: the planner's figures have tests of their own."""
    plays = (IndexPlay(Cell(Row("hard", 16), 9), Move.HIT, Move.STAY, -9),)
    monkeypatch.setattr(planner, "_FIRST_ROUNDS", 500_000)
    monkeypatch.setattr(planner, "_MOST_ROUNDS", 500_000)
    monkeypatch.setattr(night, "_ALL_ROUNDS", 500_000)
    monkeypatch.setattr(
        planner, "with_index_plays", lambda plan, most: replace(plan, plays=plays, insure_from=2)
    )


@pytest.fixture
def open_dialog(open_window):
    def open_dialog(setup=None):
        window = open_window(setup=setup)
        window.ui.planAction.trigger()
        return window, opened(window, PlanDialog)

    return open_dialog


def work_out(window, dialog):
    dialog.ui.planButton.click()
    settle(window)
    return dialog.forecast


def save_as(monkeypatch, button, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    button.click()


def test_the_question_starts_from_the_table(open_dialog):
    rules = CASINO.replace(decks=4)
    ui = open_dialog(Setup(rules, betting=True, stake=25 * CHIP, computers=2))[1].ui
    assert (ui.rules.currentData(), ui.bankroll.text(), ui.others.value()) == (rules, "1,000", 2)


def test_it_opens_on_your_table_and_prices_a_side_bet_there(open_dialog):
    keep_my_table(MyTable(PRESETS["strip"], 15 * CHIP, 4, is_set=True), ())
    window, dialog = open_dialog(Setup(CASINO, betting=True, computers=2))
    ui = dialog.ui
    assert (ui.rules.currentText(), ui.lowest.text(), ui.others.value()) == ("Your table", "15", 4)
    ui.bankroll.setText("100")
    ui.sideRow.itemAt(2).widget().setText("5")
    forecast = work_out(window, dialog)
    assert (forecast.trip.stake, forecast.trip.side_bets) == (
        15 * CHIP,
        {"perfect_pairs": 5 * CHIP},
    )
    assert "Perfect Pairs at 5 costs about 21 chips an hour" in ui.sidesLabel.text()
    assert not ui.fileButton.isEnabled()
    for words in (ui.adviceLabel.text() + ui.outlookLabel.text(), small_print(forecast)):
        assert "The best advice is another table" in words
        assert "Your chips will likely last about" in words


def test_a_flat_plan_is_shown_and_saved_until_the_question_changes(
    open_dialog, monkeypatch, tmp_path
):
    window, dialog = open_dialog()
    dialog.ui.bankroll.clear()
    dialog.ui.stake.setText("10")
    ui, forecast = dialog.ui, work_out(window, dialog)
    assert forecast.trip == Trip(CASINO, 10 * CHIP, 4 * 84, 3, limits=limits_from(10 * CHIP, None))
    assert ui.headline.text() == headline(forecast)
    assert ui.plot.isVisible()
    assert not ui.tabs.isTabVisible(ui.tabs.indexOf(ui.playsTab))
    dialog.grab()

    save_as(monkeypatch, ui.cardButton, tmp_path / "card.png")
    card = QImage(str(tmp_path / "card.png"))
    millimetres = [1000 * side / card.dotsPerMeterX() for side in (card.width(), card.height())]
    assert millimetres == [85.6, 3 * 54]
    save_as(monkeypatch, ui.cardButton, tmp_path / "card.doc")
    assert ".pdf or .png" in opened(dialog).text()
    assert not (tmp_path / "card.doc").exists()

    ui.stake.setText("50")
    assert not ui.plot.isVisible()
    assert not ui.cardButton.isEnabled()


def test_it_finds_the_stake_for_a_bankroll_and_sets_a_system_beside_flat(open_dialog):
    window, dialog = open_dialog()
    ui = dialog.ui
    ui.bankroll.setText("$500")
    ui.highest.setText("500")
    ui.system.setCurrentText("Martingale")
    assert work_out(window, dialog).trip.stake == 10 * CHIP
    assert "This is the lowest stake" in ui.outlookLabel.text()
    assert [ui.beside.headerItem().text(column) for column in (1, 2)] == ["Martingale", "Flat"]
    dialog.grab()


def test_the_card_names_each_side_bet_and_says_whether_it_is_counted():
    rules = CASINO.replace(perfect_pairs="25/12/6")
    trip = Trip(rules, 10 * CHIP, 100, side_bets={"perfect_pairs": 5 * CHIP})
    assert "leaves out 5 on Perfect Pairs each round." in small_print(planner.forecast(trip))
    on_a_budget = small_print(planner.forecast(replace(trip, bankroll=500 * CHIP)))
    assert on_a_budget.startswith("For up to 100 rounds.")
    assert on_a_budget.endswith("That includes 5 on Perfect Pairs each round.")


def test_the_plot_labels_a_loss_that_stands_at_its_edge(open_dialog, monkeypatch):
    plot, written = open_dialog()[1].ui.plot, []
    found = planner.forecast(Trip(CASINO, 10 * CHIP, 100))
    plot.show_forecast(replace(found, bars=[(-500, 0, 0.5), (0, 500, 0.4), (500, 1000, 0.1)]))
    monkeypatch.setattr(QPainter, "drawText", lambda *given: written.append(given[-1]))
    plot.grab()
    assert {"\N{MINUS SIGN}500", "+1,000"} <= set(written)


def test_a_counting_plan_is_saved_and_practised(open_dialog, monkeypatch, tmp_path):
    window, dialog = open_dialog()
    ui = dialog.ui
    ui.system.setCurrentText("Count KO")
    ui.others.setValue(2)
    plan = work_out(window, dialog).plan
    assert (ui.hours.text(), dialog.forecast.trip.is_for_ever) == ("For ever", True)
    assert "if you play for ever" in ui.headline.text()
    assert plan.system == System(SYSTEMS["ko"], by_running_count=True)
    assert ui.ramp.topLevelItemCount() == len(plan.ramp)
    assert ui.plays.topLevelItemCount() == 1 + len(plan.plays)

    save_as(monkeypatch, ui.fileButton, tmp_path / "plan.toml")
    assert read_plan(tmp_path / "plan.toml") == plan
    save_as(monkeypatch, ui.cardButton, tmp_path / "card.pdf")
    assert re.findall(rb"/Count (\d+)", (tmp_path / "card.pdf").read_bytes()) == [b"1"]

    ui.practiseButton.click()
    assert (window.room.table.plan, window.room.table.setup.computers) == (plan, 2)
    assert opened(window, PlanDialog) is None


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("stake", "<b>ten", "A stake is a whole number of chips"),
        ("bankroll", "5", "A bankroll of 5 chips cannot pay for one stake of 10 chips."),
    ],
)
def test_bad_input_gets_its_reason(open_dialog, field, typed, reason):
    window, dialog = open_dialog()
    dialog.ui.stake.setText("10")
    getattr(dialog.ui, field).setText(typed)
    assert work_out(window, dialog) is None
    assert reason in dialog.ui.problemLabel.text()


@pytest.mark.parametrize("button", ["cancelButton", "closeButton"])
def test_the_work_stops_when_it_is_not_wanted(qtbot, open_dialog, monkeypatch, button):
    started, pause = Event(), Event()

    def endless(trip, progress):
        while not pause.wait(0.005):
            started.set()
            progress(1, 2)

    monkeypatch.setattr(planner, "forecast", endless)
    window, dialog = open_dialog()
    dialog.ui.planButton.click()
    try:
        qtbot.waitUntil(started.is_set)
        getattr(dialog.ui, button).click()
        settle(window)
    finally:
        pause.set()
    assert dialog.forecast is None


def test_without_numba_it_says_what_to_install(open_dialog, monkeypatch):
    monkeypatch.setattr("blackjack.sim.find_spec", lambda name: None)
    ui = open_dialog()[1].ui
    assert "[sim]" in ui.problemLabel.text()
    assert not ui.planButton.isEnabled()
