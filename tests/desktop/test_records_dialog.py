import pytest
from PySide6.QtWidgets import QMessageBox, QWidget

from blackjack.desktop.coach.stats_dialog import StatsDialog
from blackjack.desktop.records_dialog import RecordsDialog
from blackjack.desktop.worker import Worker
from blackjack.room.table import TableSession
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.store.saves import ANN, MISTAKE
from tests.support import play, play_saved, stack


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def session():
    """Ann has lost a round, and Bob has won it."""
    session = TableSession.practice(Setup(CASINO, ("Ann", "<b>Bob"), betting=True), seed=1)
    stack(session._state.engine, "KS KC 9C 7H QH 9D")
    play(session, "deal stay stay")
    return session


def test_the_standings_choose_whose_records_show(parent, session):
    ui = RecordsDialog(parent, session).ui
    assert (ui.recordsHeading.text(), ui.bestBalance.text()) == ("Ann's records", "1,000")
    ui.standings.setCurrentItem(ui.standings.topLevelItem(0))
    assert (ui.recordsHeading.text(), ui.biggestWin.text()) == ("<b>Bob's records", "+10")


@pytest.mark.parametrize(
    ("answer", "bankroll", "changes"), [("Start Afresh", 100_000, 1), ("Cancel", 99_000, 0)]
)
def test_starting_afresh_asks_first(parent, session, answer, bankroll, changes):
    dialog, seen = RecordsDialog(parent, session), []
    dialog.changed.connect(lambda: seen.append("changed"))
    dialog.show()
    dialog.ui.afreshButton.click()
    buttons = dialog.findChild(QMessageBox).buttons()
    next(button for button in buttons if button.text().replace("&", "") == answer).click()
    assert [seat.bankroll for seat in session.view.seats] == [bankroll, 101_000]
    assert len(seen) == changes


def test_nobody_starts_afresh_during_a_round(parent, session):
    stack(session._state.engine, "2S 2C 9H 3H 3D 8D")
    session.play("deal")
    assert not RecordsDialog(parent, session).ui.afreshButton.isEnabled()


def test_statistics_keep_rounds_for_chips_apart(parent, qtbot):
    play_saved(Setup(names=("Ann",)), MISTAKE)
    play_saved(ANN, MISTAKE)
    worker = Worker(parent)
    ui = StatsDialog(parent, worker, perfect_play=False).ui
    qtbot.waitUntil(lambda: ui.chart.picture is not None, timeout=60_000)
    assert (ui.stakes.currentText(), ui.net.text()) == ("For chips (1)", "−10")
    ui.stakes.setCurrentIndex(1)
    assert (ui.stakes.currentText(), ui.net.text()) == ("Without chips (1)", "−1")


def test_a_loss_has_the_minus_sign_of_the_table(parent, session):
    assert RecordsDialog(parent, session).ui.standings.topLevelItem(1).text(2) == "−10"


def test_a_record_streak_is_told_once(open_window):
    window = open_window(setup=Setup(CASINO))
    told = []
    for _ in range(12):
        window.session._state.engine.shoe.refill()
        stack(window.session._state.engine, "KS 9C QH 9D")
        for move in (Move.DEAL, Move.STAY):
            window.make_move(move)
            window.playback.finish()
        told.append((window.ui.noticeLabel.text(), window.ui.streakLabel.text()))
    assert told[-2:] == [
        ("A new record for Player: 11 wins in a row!", ""),
        ("", "12 wins in a row"),
    ]
