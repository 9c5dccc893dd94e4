import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QPushButton, QWidget

from blackjack.desktop.lobby_dialog import LobbyDialog
from blackjack.room.commands import Bet
from blackjack.room.lobby import HOUSE_LIMITS, WHEN_TABLES_OPEN
from blackjack.room.lobby_rules import choices, with_changes
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS, RULES, SIMPLE
from blackjack.table.setup import Limits, Setup
from tests.desktop.driving import click, opened, settle, sit

AT_THE_CASINO = Setup(CASINO, betting=True, limits=HOUSE_LIMITS)
PAIR = Setup(names=("Ann", "Bob"))
ENTER = Qt.Key.Key_Return


def lobby(window, tile=None):
    window.menus.choose_table()
    dialog = opened(window, LobbyDialog)
    dialog.activateWindow()
    QApplication.processEvents()
    if tile:
        QTest.mouseClick(dialog.tiles[tile], Qt.MouseButton.LeftButton)
    return dialog


def press(*keys):
    for key in keys:
        send = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
        send(QApplication.focusWidget(), key)


def stakes(window):
    return [seat.stake // CHIP for seat in window.room.screen().seats]


def test_a_double_click_seats_one_player_with_the_house_limits(open_window):
    window = open_window()
    assert window.shown.label == "Simple game"
    QTest.mouseDClick(lobby(window, "Casino").tiles["Casino"], Qt.MouseButton.LeftButton)
    assert window.room.table.setup == AT_THE_CASINO
    assert (window.shown.label, stakes(window)) == ("Casino · 5 to 500", [5])
    lobby(window, "Simple").accept()
    assert window.room.table.setup == Setup()


def test_friends_sit_down_from_the_keyboard(open_window):
    window = open_window()
    lobby(window)
    key = Qt.Key
    press(key.Key_Right, key.Key_Right, ENTER, ENTER, "Bob", key.Key_Tab, key.Key_Down)
    press(key.Key_Tab, key.Key_Tab, key.Key_Down, key.Key_Tab, key.Key_Down, key.Key_Return)
    names = ("Player", "Bob", "Bob")
    assert window.room.table.setup == Setup(
        PRESETS["vegas"], names, True, computers=1, limits=HOUSE_LIMITS
    )
    assert window.shown.label == "Friends · 5 to 500"


@pytest.mark.parametrize("names", [("Ann", "Bob"), tuple("ABCDEFG")])
def test_enter_after_a_name_goes_on_to_the_next_and_only_then_sits_down(open_window, names):
    window = open_window()
    dialog = lobby(window, "Friends")
    dialog.accept()
    for name in names:
        press(name, ENTER)
    assert dialog.isVisible()
    press(ENTER)
    assert (window.room.table.setup.names, window.shown.phase) == (names, "ready")


def test_a_player_with_a_name_keeps_it_when_a_friend_is_typed(open_window):
    window = open_window(setup=Setup(names=("Ann",)))
    lobby(window, "Friends").accept()
    press("Bob", ENTER, ENTER)
    assert window.room.table.setup.names == PAIR.names


@pytest.mark.parametrize(
    "setup",
    [
        Setup(CASINO.replace(decks=3, penetration=0.55), ("Ann", "Ann"), True),
        Setup(SIMPLE, ("Ann", "Bob"), True, None, 70 * CHIP, 2, Limits(2 * CHIP, 2000 * CHIP)),
    ],
)
def test_sitting_down_again_changes_nothing(open_window, setup):
    window = open_window(setup=setup)
    dialog = lobby(window)
    dialog.ui.playersButton.click()
    dialog.accept()
    assert (dialog.isVisible(), window.room.table.setup) == (False, setup)


def test_every_preset_has_a_tile_with_its_edge(open_window):
    window = open_window()
    dialog = lobby(window)
    settle(window)
    priced = [tile.offer.rules for tile in dialog.tiles.values() if "House edge" in tile.note]
    assert priced == list(PRESETS.values())
    assert dialog.tiles["Casino"].note == "House edge 0.33%"
    assert dialog.tiles["European"].offer.lines == ("6 decks", "No peek", "Double on 9-11")


def test_showdown_asks_for_names_only_and_needs_two(open_window):
    window = open_window()
    dialog = lobby(window, "Showdown")
    dialog.accept()
    assert not [box for box in dialog.findChildren(QComboBox) if box.isVisible()]
    assert not dialog.ui.rulesButton.isVisible()
    dialog.accept()
    assert "at least 2" in dialog.ui.problemLabel.text()
    press(ENTER, "Bob", ENTER, ENTER)
    assert (window.shown.label, window.room.game.names) == ("Showdown", ["Player", "Bob"])


@pytest.mark.parametrize(
    ("field", "typed", "problem"),
    [("lowest", "600", "wrong way round"), ("highest", "x", "highest"), ("bankroll", "2", "pay")],
)
def test_bad_money_is_named_and_the_dialog_stays(open_window, field, typed, problem):
    window = open_window()
    dialog = lobby(window, "Casino")
    getattr(dialog.ui, field).setText(typed)
    dialog.accept()
    assert problem in dialog.ui.problemLabel.text()
    assert getattr(dialog.ui, field).isVisible()
    assert window.room.table.setup == Setup()


def test_names_typed_for_one_tile_go_along_to_the_next(open_window):
    window = open_window()
    dialog = lobby(window, "Friends")
    dialog.accept()
    press(ENTER, "Bob")
    dialog.ui.backButton.click()
    dialog.tiles["Showdown"].click()
    dialog.accept()
    dialog.accept()
    assert window.room.game.names == ["Player", "Bob"]


def test_a_name_typed_twice_is_refused(open_window):
    dialog = lobby(open_window(), "Friends")
    dialog.accept()
    press(ENTER, "PLAYER", ENTER, ENTER)
    assert "already taken" in dialog.ui.problemLabel.text()


def test_a_stake_follows_its_player_where_the_limits_allow(open_window):
    window = open_window(setup=AT_THE_CASINO)
    window.send(Bet([420 * CHIP]))
    lobby(window, "Vegas").accept()
    assert (window.room.table.rules, stakes(window)) == (PRESETS["vegas"], [420])
    dialog = lobby(window, "Friends")
    dialog.accept()
    press(ENTER, "Bob", ENTER, ENTER)
    assert stakes(window) == [420, 5]
    dialog = lobby(window)
    dialog.accept()
    dialog.ui.highest.setText("100")
    dialog.accept()
    assert stakes(window) == [5, 5]


def test_the_form_hides_what_does_not_apply_and_shows_the_edge(open_window):
    window = open_window()
    dialog = lobby(window, "Casino")
    dialog.ui.rulesButton.click()
    assert set(dialog.widgets) >= set(RULES)
    settle(window)
    assert dialog.ui.edgeLabel.text().startswith("House edge 0.330%")
    assert "to choose original bets only and early surrender." in dialog.more_rules.text()
    dialog.widgets["dealer_peeks"].click()
    assert not dialog.widgets["late_surrender"].isVisible()
    settle(window)
    assert not dialog.ui.edgeLabel.text().startswith("House edge 0.330%")
    dialog.accept()
    assert window.room.table.rules == CASINO.replace(dealer_peeks=False, late_surrender=False)


def test_rules_are_saved_and_loaded(open_window, monkeypatch, tmp_path):
    path = tmp_path / "mine.toml"
    for chooser in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, chooser, lambda *_, **__: (str(path), ""))
    dialog = lobby(open_window(), "Vegas")
    dialog.ui.rulesButton.click()
    dialog.ui.saveButton.click()
    dialog.widgets["hit_soft_17"].click()
    dialog.ui.loadButton.click()
    assert dialog.form.rules == PRESETS["vegas"]
    path.write_text("decks = 9")
    dialog.ui.loadButton.click()
    assert "decks" in dialog.ui.problemLabel.text()


@pytest.mark.parametrize("showdown", [False, True])
def test_a_table_chosen_mid_round_opens_after_it(open_window, showdown):
    window = open_window("KS 9C QH 8D")
    click(window, "deal")
    dialog = lobby(window)
    assert dialog.ui.waitLabel.text() == WHEN_TABLES_OPEN
    dialog.reject()
    sit(window, PAIR, showdown=showdown)
    assert window.shown.label == "Simple game"
    assert "new table" in window.ui.noticeLabel.text()
    click(window, "stay")
    opened(window).accept()
    window.playback.finish()
    assert window.shown.label == ("Showdown" if showdown else "Friends")


def test_every_control_has_a_name_and_every_page_fits_the_smallest_window(open_window):
    dialog = lobby(open_window(setup=Setup(CASINO, tuple("ABCDEFG"), True, limits=HOUSE_LIMITS)))
    for button in (dialog.ui.sitButton, dialog.ui.rulesButton):
        button.click()
        QApplication.processEvents()
        assert dialog.size().toTuple() == (800, 560)
    for widget in dialog.findChildren(QWidget):
        if isinstance(widget, QLineEdit | QComboBox):
            assert widget.accessibleName()
        elif isinstance(widget, QPushButton):
            assert widget.text()


@pytest.mark.parametrize("tile", ["Simple", "Casino", "Macau"])
@pytest.mark.skipif(sys.platform != "linux", reason="Other systems may need the spare room.")
def test_the_rules_page_has_room_to_spare_for_a_taller_font(open_window, tile):
    dialog = lobby(open_window(), tile)
    dialog.ui.rulesButton.click()
    QApplication.processEvents()
    assert dialog.minimumSizeHint().height() <= 560 - 40


@pytest.mark.parametrize("tile", ["Simple", "Casino", "Macau"])
def test_the_form_offers_only_what_the_other_rules_allow(open_window, tile):
    dialog = lobby(open_window(), tile)
    dialog.ui.rulesButton.click()
    start = dialog.form.rules
    offered = {key for key in RULES if dialog.widgets[key].isVisible()}
    assert ("original_bets_only" in offered) == (tile == "Macau")
    assert ("early_surrender" in offered) == (tile != "Casino")
    assert dialog.widgets["charlie"].count() == (2 if tile == "Simple" else 5)
    for key in offered:
        for value in choices(start, key):
            assert getattr(with_changes(start, {key: value}), key) == value
