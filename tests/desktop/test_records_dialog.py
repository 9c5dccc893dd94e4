import pytest
from PySide6.QtWidgets import QLabel, QMessageBox

from blackjack.desktop.coach.stats_dialog import StatsDialog
from blackjack.desktop.records_dialog import RecordsDialog
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.desktop.driving import click
from tests.store.saves import ANN, MISTAKE
from tests.support import play_saved, stack


def tiles(ui):
    """The figure on each tile, by its caption."""
    frames = (ui.tileRow.itemAt(index).widget() for index in range(ui.tileRow.count()))
    pairs = (frame.findChildren(QLabel) for frame in frames)
    return {caption.text(): number.text() for number, caption in pairs}


@pytest.fixture
def window(open_window):
    """Ann has lost a round, and Bob has won it."""
    window = open_window("KS KC 9C 7H QH 9D", Setup(CASINO, ("Ann", "<b>Bob"), betting=True))
    click(window, "deal deal stay stay")
    return window


def test_the_standings_choose_whose_records_show(window):
    ui = RecordsDialog(window).ui
    assert (ui.recordsHeading.text(), tiles(ui)["BEST BALANCE"]) == ("Ann's records", "1,000")
    ui.standings.setCurrentItem(ui.standings.topLevelItem(0))
    assert (ui.recordsHeading.text(), tiles(ui)["BIGGEST WIN"]) == ("<b>Bob's records", "+10")


@pytest.mark.parametrize(("answer", "chips"), [("Start Afresh", 1000), ("Cancel", 990)])
def test_starting_afresh_asks_first(window, answer, chips):
    dialog = RecordsDialog(window)
    dialog.show()
    dialog.ui.afreshButton.click()
    buttons = dialog.findChild(QMessageBox).buttons()
    next(button for button in buttons if button.text().replace("&", "") == answer).click()
    assert [seat.bankroll for seat in window.shown.seats] == [chips * CHIP, 1010 * CHIP]


def test_nobody_starts_afresh_during_a_round(window):
    stack(window.room.table.engine, "2S 2C 9H 3H 3D 8D")
    click(window, "deal")
    assert not RecordsDialog(window).ui.afreshButton.isEnabled()


def test_statistics_keep_rounds_for_chips_apart(open_window, qtbot):
    play_saved(Setup(names=("Ann",)), MISTAKE)
    play_saved(ANN, MISTAKE)
    ui = StatsDialog(open_window()).ui
    qtbot.waitUntil(lambda: ui.chart.page is not None, timeout=60_000)
    assert (ui.stakes.currentText(), tiles(ui)["NET"]) == ("For chips (1 round)", "−10")
    ui.stakes.setCurrentIndex(1)
    assert (ui.stakes.currentText(), tiles(ui)["NET"]) == ("Without chips (1 round)", "−1")


def test_a_loss_has_the_minus_sign_of_the_table(window):
    assert RecordsDialog(window).ui.standings.topLevelItem(1).text(2) == "−10"


def test_a_record_streak_is_told_once(open_window):
    window = open_window(setup=Setup(CASINO))
    told = []
    for _ in range(12):
        window.room.table.engine.shoe.refill()
        stack(window.room.table.engine, "KS 9C QH 9D")
        click(window, "deal stay")
        told.append((window.ui.noticeLabel.text(), window.ui.streakLabel.text()))
    assert told[-2:] == [
        ("A new record: 11 wins in a row!", ""),
        ("", "12 wins in a row"),
    ]
