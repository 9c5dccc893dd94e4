from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from blackjack.coach.thumb import rule_for
from blackjack.desktop import theme
from blackjack.desktop.coach.coach import CountQuestion
from blackjack.desktop.lobby_dialog import LobbyDialog
from blackjack.desktop.pages import ReportDialog
from blackjack.room.commands import Bet, StartCounting
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.my_table import load_my_table
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.desktop.driving import cards_shown, click, opened, settle, verdicts
from tests.support import play_saved, send, stack


@pytest.fixture
def window(open_window):
    rounds = [
        ("10S 7C 2H 10D", "deal stay"),
        ("8S 6C 8H 10D 3C 9S KH 2D", "deal split double stay"),
    ]
    play_saved(Setup(CASINO, ("<b>Ann",), betting=True), *rounds)
    with closing(TableGame.saved()) as table:
        yield open_window(table=table)


def open_dialog(window, action):
    action.trigger()
    settle(window)
    return opened(window, QDialog)


def test_statistics_show_the_figures_the_plot_and_the_mistakes(window):
    dialog = open_dialog(window, window.ui.statsAction)
    assert dialog.ui.player.currentText() == "<b>Ann"
    assert "Accuracy: 75.0%, 3 of 4 decisions" in dialog.ui.countsLabel.text()
    assert dialog.ui.plot.plot.actual == (0, -1000, 1000)
    assert dict(dialog.ui.chart.page.grids[0].rows)["12"][5].code == "H1"
    for tab in range(2):
        dialog.ui.tabs.setCurrentIndex(tab)
        assert not dialog.grab().isNull()


def test_review_steps_through_a_round_and_values_each_decision(window):
    dialog = open_dialog(window, window.ui.reviewAction)
    assert dialog.ui.advice.panel.verdicts[0].detail == "You split a pair of 8s against a 6."
    assert dialog.ui.advice.panel.verdicts[0].is_right
    dialog.ui.backButton.click()
    assert dialog.ui.captionLabel.text().endswith("The dealer gets a face-down card.")
    for _ in range(2):
        dialog.ui.decisionButton.click()
    settle(window)
    panel = dialog.ui.advice.panel
    assert panel.verdicts[0].detail == "You doubled 11 against a 6."
    assert [bar.label for bar in panel.moves if bar.is_marked] == ["Double (played)"]
    dialog.ui.rounds.setCurrentIndex(dialog.ui.rounds.model().index(1, 0))
    dialog.ui.nextButton.click()
    dialog.ui.nextButton.click()
    assert dialog.ui.resultLabel.text() == "Dealer wins: 17 beats 12."


@pytest.mark.parametrize(
    ("action", "label"), [("statsAction", "noteLabel"), ("reviewAction", "captionLabel")]
)
def test_with_no_history_the_dialogs_say_so(open_window, action, label):
    window = open_window()
    dialog = open_dialog(window, getattr(window.ui, action))
    assert getattr(dialog.ui, label).text().startswith("No round")


def test_a_drill_is_played_on_the_table_and_leaves_the_game_as_it_was(window):
    before = window.room.screen()
    open_dialog(window, window.ui.drillAction).buttons["Start"].click()
    settle(window)
    window.playback.finish()
    click(window, "stay")
    assert window.ui.resultLabel.text().startswith(("Right", "Missed"))
    assert not window.ui.betPanel.isVisible()
    window.ui.endDrillAction.trigger()
    assert window.room.screen().replace(notices=before.notices) == before
    assert window.ui.noticeLabel.text().startswith("Drill over")


def fail_the_test(window):
    """Returns the verdict."""
    open_dialog(window, window.ui.drillAction).buttons["Take the Test"].click()
    settle(window)
    window.playback.finish()
    assert not window.ui.chartAction.isEnabled()
    for _ in range(59):
        window.room.send(None, window.room.screen().actions[0])
        window.room.send(None, Move.DEAL)
    window.send(window.room.screen().actions[0])
    window.playback.finish()
    return opened(window, ReportDialog)


def test_a_test_ends_in_a_verdict_that_leads_to_a_drill(window):
    verdict = fail_the_test(window)
    assert verdict.heading.text().startswith("Not ready yet")
    assert "longer" in window.shown.report.buttons[0].command.kinds
    verdict.buttons["Drill These"].click()
    settle(window)
    window.playback.finish()
    assert (window.shown.label, window.shown.in_round) == ("Drill", True)
    assert opened(window, QDialog) is None
    assert window.ui.chartAction.isEnabled()


@pytest.mark.parametrize("by_button", [True, False])
def test_closing_the_verdict_goes_back_to_the_table(window, by_button):
    before = window.room.game
    verdict = fail_the_test(window)
    verdict.buttons["Close"].click() if by_button else verdict.reject()
    settle(window)
    assert (window.room.game, opened(window, QDialog)) == (before, None)
    assert window.ui.chartAction.isEnabled()


def test_in_a_drill_the_hint_gives_the_rule_and_the_values_wait(window):
    window.ui.hintAction.trigger()
    open_dialog(window, window.ui.drillAction).buttons["Start"].click()
    settle(window)
    window.playback.finish()
    settle(window)
    assert window.ui.advice.panel.words.startswith("Answer first")
    window.ui.hintAction.trigger()
    window.ui.hintAction.trigger()
    settle(window)
    assert not window.ui.advice.panel.moves
    assert window.ui.advice.panel.words == f"{rule_for(window.room.game.decision)}."
    click(window, "stay")
    settle(window)
    assert "Stay (played)" in [bar.label for bar in window.ui.advice.panel.moves]


def review_rows(window):
    rounds = open_dialog(window, window.ui.reviewAction).ui.rounds.model()
    titles = [rounds.headerData(n, Qt.Orientation.Horizontal) for n in range(rounds.columnCount())]
    return [
        {title: rounds.index(row, n).data() for n, title in enumerate(titles) if title != "Time"}
        for row in range(rounds.rowCount())
    ]


def test_review_shows_no_shoe_since_a_replay_does_not_know_it(window):
    scene = open_dialog(window, window.ui.reviewAction).ui.scene
    scene.grab()
    kinds = {key.kind for key in scene.pieces}
    assert kinds & {"card", "shoe", "tray", "caption"} == {"card"}


def test_review_lists_each_round_in_columns(window):
    split, stayed = review_rows(window)
    assert stayed == {
        "Round": "1", "Rules": "Casino", "Player": "<b>Ann", "Hands": "12", "Dealer": "17",
        "Result": "Lost", "Net": "−10", "Mistakes": "1",
    }  # fmt: skip
    assert (split["Hands"], split["Result"]) == ("20 / 18", "1 won, 1 tied")
    assert (split["Net"], split["Mistakes"]) == ("+20", "0")


def test_review_judges_a_move_by_the_shoe_that_it_was_made_with(window):
    dialog = open_dialog(window, window.ui.reviewAction)
    dialog.ui.rounds.selectRow(1)
    settle(window)
    detail = (
        "With 12, stay only against 4 to 6, so hit. "
        "You stayed on 12 against a 7, which costs 2.62 chips on average."
    )
    assert verdicts(dialog.ui.advice) == ((False, "Hit was better", detail),)


def test_review_tells_of_a_players_seats_together_and_leaves_computers_out(open_window):
    setup = Setup(CASINO, ("Ann", "Ann"), betting=True, computers=1)
    play_saved(setup, ("10S 10H 10C 7C 9S KH 2H 10D", "deal stay stay"))
    window = open_window()
    [row] = review_rows(window)
    assert opened(window, QDialog).replay.moments[-1].caption == "The round is over."
    assert (row["Player"], row["Hands"], row["Result"]) == ("Ann", "20 / 12", "1 won, 1 lost")
    assert (row["Net"], row["Mistakes"]) == ("0", "1")


def test_review_cuts_no_cell_in_the_smallest_window(open_window):
    setup = Setup(CASINO, ("Annabel", "Bartholomew"), betting=True)
    play_saved(setup, ("10S 10H 7C 9S 2H 10D", "deal stay stay"))
    window = open_window()
    table = open_dialog(window, window.ui.reviewAction).ui.rounds
    assert table.model().index(0, 6).data() == "1 won, 1 lost"
    for column in range(table.model().columnCount()):
        assert table.columnWidth(column) >= table.sizeHintForColumn(column)
        assert table.columnWidth(column) >= table.horizontalHeader().sectionSizeHint(column)


def test_review_leaves_out_a_friend_who_sat_out(open_window):
    with closing(TableGame.saved(Setup(CASINO, ("Ann", "Bob"), betting=True))) as table:
        room = Room(table)
        room.send(None, Bet([0, 2500]))
        stack(table.engine, "10S 7C 9H 8D KD 5S")
        send(room, "deal stay")
    window = open_window()
    [row] = review_rows(window)
    assert (
        opened(window, QDialog).ui.advice.panel.verdicts[0].detail
        == "Bob stayed on 19 against a 7."
    )
    assert (row["Player"], row["Hands"], row["Net"], row["Mistakes"]) == ("Bob", "19", "+25", "0")


def test_the_count_warns_of_a_shuffle_before_the_bet(open_window):
    window = open_window("5S 4C 6H KD 6C", Setup(replace(CASINO, penetration=0)))
    window.ui.countAction.trigger()
    click(window, "deal stay")
    assert window.ui.countLabel.text() == "Count 0\nShuffle next"


def test_the_counting_drill_flashes_cards_and_checks_the_answer(window, qtbot):
    dialog = open_dialog(window, window.ui.countDrillAction)
    QTest.keyClick(dialog.fields["length"], Qt.Key.Key_Home)
    QTest.keyClick(dialog.fields["speed"], Qt.Key.Key_End)
    dialog.buttons["Start"].click()
    settle(window)
    window.playback.finish()
    flashed = []
    window.ready.connect(lambda: flashed.extend(cards_shown(window)))
    click(window, "deal")
    qtbot.waitUntil(lambda: opened(window, CountQuestion) is not None, timeout=20_000)
    ui, question = opened(window, CountQuestion).ui, window.room.game.drill.question
    assert (len(flashed), flashed) == (5, [card.code for card in question.cards])
    ui.checkButton.click()
    assert ui.questionLabel.text() == window.shown.asks("count") == "What is the count?"
    ui.answer.setText(str(question.count))
    ui.checkButton.click()
    window.playback.finish()
    assert window.ui.resultLabel.text().startswith("Right")


def test_a_missed_count_is_worked_out_in_a_paragraph_of_its_own(window):
    window.send(StartCounting(exercise="True count", seed=1))
    window.send(Move.DEAL)
    ui = opened(window, CountQuestion).ui
    ui.answer.setText("99")
    ui.checkButton.click()
    window.playback.finish()
    page = QTextDocumentFragment.fromHtml(window.ui.coursePage.text()).toPlainText()
    assert window.room.game.drill.question.working in page.splitlines()
    assert window.ui.scene.decor.felt == theme.FELTS["green"]


def test_the_table_shows_the_count_without_the_hole_card(open_window):
    window = open_window("5S 4C 6H KD")
    window.ui.countAction.trigger()
    click(window, "deal")
    assert window.ui.countLabel.text() == "Running count +3\nTrue count +3"


def test_the_lobby_opens_the_course_and_its_text_has_a_place(open_window, qtbot):
    window = open_window()
    LobbyDialog(window).ui.learnButton.click()
    qtbot.waitUntil(window.ui.coursePage.isVisible, timeout=60_000)
    assert "Get closer to 21" in window.ui.coursePage.text()
    window.playback.finish()
    window.ui.endDrillAction.trigger()
    assert not window.ui.coursePage.isVisible()


def test_my_table_is_described_in_one_dialog_and_leads_to_its_card(open_window):
    window = open_window()
    open_dialog(window, window.ui.myTableAction).buttons["Describe My Table"].click()
    settle(window)
    dialog = opened(window, ReportDialog)
    dialog.choices["Blackjack pays 6 to 5"].click()
    settle(window)
    while dialog.choices:
        if dialog.blank.isVisible():
            QTest.keyClicks(dialog.blank, "<b>\r")
            settle(window)
            assert "not '<b>'" in dialog.problem.text()
            dialog.blank.clear()
            QTest.keyClicks(dialog.blank, "20\r")
        else:
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        settle(window)
    assert (load_my_table().rules.name, load_my_table().stake) == ("strip", 2000)
    assert "an hour costs about 33 chips" in dialog.text.toPlainText()
    dialog.buttons["Print the Card"].click()
    settle(window)
    settle(window)
    assert opened(window, QDialog).ui.chart.page.title == "Strategy chart: my table"
    assert not window.shown.is_practice
