"""The View menu's choices, and a table that stays legible."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from blackjack.desktop import theme
from blackjack.desktop.playback import SLIDE_MS
from blackjack.desktop.scene.layout import DEALER, Key
from blackjack.room.screen import Notice
from blackjack.store.database import data_folder
from blackjack.store.settings import Settings
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.desktop.driving import click, scores, sit
from tools.screenshots import SCENES, staged


def choose(window, title, choice):
    window.ui.viewMenu.aboutToShow.emit()
    menus = window.ui.viewMenu.findChildren(QMenu)
    [menu] = [menu for menu in menus if menu.title().replace("&", "") == title]
    next(action for action in menu.actions() if action.text() == choice).trigger()
    assert [action.text() for action in menu.actions() if action.isChecked()] == [choice]


def pieces(window, kind):
    window.grab()
    return {key: piece for key, piece in window.ui.scene.pieces.items() if key.kind == kind}


def has_felt(window, name):
    middle = window.ui.scene.grab().toImage().pixelColor(250, 230)
    return abs(middle.hue() - QColor(theme.FELTS[name]).hue()) < 5


def test_the_choices_take_effect_and_are_remembered(open_window):
    window = open_window()
    for title, choice in (
        ("Felt", "Purple"),
        ("Card Back", "Blue"),
        ("Dealing Speed", "Fast"),
        ("Volume", "Quiet"),
    ):
        choose(window, title, choice)
    again, heard = open_window(), []
    again.sounds.play = heard.append
    assert has_felt(window, "purple")
    assert has_felt(again, "purple")
    scene = again.ui.scene
    back = scene.grab().toImage().pixelColor(scene.zones.shoe.center().toPoint() - QPoint(30, -27))
    assert back.blue() > 2 * back.red()
    again.room.preferences.change(motion=True)
    again.press(Move.DEAL)
    assert again.playback.findChild(QVariantAnimation).duration() == SLIDE_MS / 2
    assert heard[-1].endswith(" quiet")


def test_an_older_or_mistyped_settings_file_keeps_what_it_has():
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "settings.json").write_text('{"sound": false, "felt": "tartan"}')
    assert Settings.load() == Settings(sound=False)


@pytest.mark.parametrize(
    ("setup", "showdown", "felt"),
    [
        (Setup(), False, "green"),
        (Setup(CASINO, betting=True), False, "blue"),
        (Setup(CASINO.with_side_bets(True), betting=True), False, "blue"),
        (Setup(PRESETS["macau"], betting=True), False, "teal"),
        (Setup(CASINO, ("Ann", "Bob")), False, "red"),
        (Setup(names=("Ann", "Bob")), True, "purple"),
    ],
)
def test_each_table_has_the_felt_of_its_tile(open_window, setup, showdown, felt):
    window = open_window()
    sit(window, setup, showdown=showdown)
    window.playback.finish()
    assert has_felt(window, felt)


def test_hidden_scores_are_still_read_out_and_come_back_with_the_result(open_window):
    window = open_window("KS 9C 7H 8D")
    window.ui.hideTotalsAction.trigger()
    click(window, "deal")
    score = window.ui.playerScore
    assert (score.stand_in(), scores(window)[0]) == ("?", "17")
    assert score.accessibleName() == "Player score: 17"
    click(window, "stay")
    assert score.stand_in is None
    assert Settings.load().hide_totals


def test_hidden_totals_leave_the_felt_but_not_its_description(open_window):
    window = open_window("KS 9C 7H 8D", Setup(CASINO, betting=True))
    click(window, "deal")
    assert len(pieces(window, "total")) == 2
    window.ui.hideTotalsAction.trigger()
    assert not pieces(window, "total")
    assert "17" in window.ui.scene.accessibleDescription()


def test_a_doubled_card_lies_sideways(open_window):
    window = open_window("6S 9C 5H 9D 9S", Setup(CASINO, betting=True))
    click(window, "deal double")
    cards = pieces(window, "card")
    assert [round(cards[Key("card", 0, 0, n)].look.tilt / 90) for n in range(3)] == [0, 0, 1]


@pytest.mark.parametrize("size", [(800, 560), (1920, 1080)])
@pytest.mark.parametrize("name", ["playing", "five-cards"])
def test_the_scores_stand_by_their_cards(name, size):
    window = staged(SCENES[name], *size)
    for panel, seat in ((window.ui.dealerPanel, DEALER), (window.ui.playerPanel, 0)):
        card = pieces(window, "card")[Key("card", seat)].box
        assert 0 < card.left() - panel.geometry().right() < 10
    window.close()


@pytest.mark.parametrize("name", ["seven-seats", "seven-seats-over"])
def test_seven_plates_show_their_chips_and_keep_apart(name):
    window = staged(SCENES[name], 800, 560)
    plates = pieces(window, "plate").values()
    assert sum(bool(plate.look.detail) for plate in plates) == 7
    assert all(QRectF(window.ui.scene.rect()).contains(plate.box) for plate in plates)
    assert not any(one.box.intersects(other.box) for one, other in combinations(plates, 2))
    window.close()


def test_messages_that_do_not_fit_together_take_turns(open_window):
    window, news = open_window(), tuple(f"{n} {'word ' * 12}ends." for n in "ABC")
    label, seen = window.ui.noticeLabel, []

    def tell(*texts):
        notices = tuple(Notice("news", text) for text in texts)
        window.notices.show(window.shown.replace(notices=notices, advisory=""))

    window.grab()
    tell(*news)
    for _ in news:
        seen.append(label.stand_in())
        window.notices.timer.timeout.emit()
    assert seen == [f"{text}  ({n} of 3)" for n, text in enumerate(news, 1)]
    assert label.text() == " ".join(news)
    tell("One.", "Two.")
    assert label.stand_in() == "One. Two."


def test_a_soft_total_is_shortened_where_it_would_be_cut():
    window = staged(SCENES["seven-seats"], 800, 560)
    assert "6/16" in [piece.look.text for piece in pieces(window, "total").values()]
    window.close()
