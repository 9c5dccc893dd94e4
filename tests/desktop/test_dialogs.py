import sys
from importlib import import_module

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QDialog, QLabel

from blackjack import __version__
from blackjack.desktop import theme
from blackjack.desktop.dialogs import alert
from blackjack.desktop.pages import FormDialog
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.desktop.driving import opened, settle

ENTER, DELETE = ("Return", "⌦") if sys.platform == "darwin" else ("Enter", "Del")


def open_dialog(window, name):
    getattr(window.ui, f"{name}Action").trigger()
    settle(window)
    return opened(window, QDialog)


@pytest.mark.parametrize("size", [(800, 560), (3840, 2160)])
@pytest.mark.parametrize("name", ["howToPlay", "about", "drill", "countDrill", "chart", "review"])
def test_a_dialog_grows_with_the_window_and_fits_in_it(open_window, name, size):
    window = open_window(setup=Setup(CASINO, betting=True))
    window.resize(*size)
    dialog = open_dialog(window, name)
    buttons = dialog.buttons["Start"] if isinstance(dialog, FormDialog) else dialog.ui.buttons
    assert buttons.font().pixelSize() == round(13 * theme.scale_for(*size))
    assert dialog.size().boundedTo(window.size()) == dialog.size()


# Qt keeps a message box within the screen, and the tests' screen is too small for one at 4K.
@pytest.mark.parametrize("size", [(800, 560), (1920, 1080)])
def test_a_long_message_is_wrapped_and_not_cut_off(open_window, size):
    window = open_window()
    window.resize(*size)
    label = alert(window, "No result. " * 8).findChild(QLabel, "qt_msgbox_label")
    assert label.wordWrap()
    assert label.height() >= label.heightForWidth(label.width())


def test_the_highlighted_row_of_a_drop_down_is_gold(qtbot):
    box = QComboBox()
    qtbot.addWidget(box)
    box.addItems(["One", "Two"])
    box.show()
    box.showPopup()
    view = box.view()
    row = view.visualRect(view.currentIndex())
    colour = view.viewport().grab().toImage().pixelColor(row.right() - 2, row.center().y())
    box.hidePopup()
    assert colour == theme.GOLD


@pytest.mark.parametrize(
    ("setup", "keys"),
    [
        (Setup(), "N,H,S,C,M"),
        (Setup(CASINO, betting=True), f"N,H,S,D,P,R,I,X,C,M,0–9,{ENTER},← →,U,{DELETE},T,A,+,F"),
    ],
)
def test_how_to_play_lists_the_keys_of_the_game_in_hand(open_window, setup, keys):
    dialog = open_dialog(open_window(setup=setup), "howToPlay")
    assert ",".join(cap.text() for cap in dialog.findChildren(QLabel, "key")) == keys


@pytest.mark.parametrize("name", ["table", "drill", "countDrill", "plan", "stats", "records"])
def test_every_drop_down_has_a_label_for_screen_readers(open_window, name):
    dialog = open_dialog(open_window(setup=Setup(CASINO, betting=True)), name)
    assert_drop_downs_are_labelled(dialog)


@pytest.mark.parametrize("form", ["host", "order", "review", "chart", "help"])
def test_so_has_every_drop_down_of_the_other_forms(qapp, form):
    dialog, module = QDialog(), import_module(f"blackjack.desktop.forms.{form}_dialog")
    getattr(module, f"Ui_{form.title()}Dialog")().setupUi(dialog)
    assert_drop_downs_are_labelled(dialog)


def assert_drop_downs_are_labelled(dialog):
    for box in dialog.findChildren(QComboBox):
        labels = QAccessible.queryAccessibleInterface(box).relations(QAccessible.RelationFlag.Label)
        assert any(label.text(QAccessible.Text.Name) for label, _ in labels), box.objectName()


def test_about_names_the_version(open_window):
    assert open_dialog(open_window(), "about").ui.aside.text() == f"Version {__version__}"
