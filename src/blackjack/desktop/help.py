"""The Help menu's dialogs: How to Play, for the rules in force, and About."""

from html import escape

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel

from blackjack import __version__
from blackjack.desktop import theme
from blackjack.desktop.forms.about_dialog import Ui_AboutDialog
from blackjack.desktop.forms.help_dialog import Ui_HelpDialog
from blackjack.desktop.keys import ENTER, key_name
from blackjack.desktop.picture_deck import PictureDeck
from blackjack.desktop.scene.layout import CardLook
from blackjack.desktop.scene.pieces import card_image
from blackjack.desktop.widgets import (
    CENTRE,
    canvas,
    painting,
)
from blackjack.desktop.window import TableWindow
from blackjack.room.query import AskHelp
from blackjack.room.screen import Screen
from blackjack.table.terms import Move
from blackjack.wording.narration import HINT_KEY, KEYS, move_label

_MORE = (
    "Any click or key skips an animation. The Game menu has other tables, with friends, chips "
    "and casino rules; the Coach menu has Learn to Play, drills, the chart and your statistics."
)
_BETTING_KEYS = {
    "0–9": "Type a stake",
    ENTER: "Next friend, then deal",
    "← →": "Choose the seat",
    "U": "Undo",
    key_name(Qt.Key.Key_Delete): "Clear",
    "T": "Twice the stake",
    "A": "All in",
    "+": "Another hand",
    KEYS[Move.REBUY]: "Fresh stack",
}


class HelpDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self.ui = ui = Ui_HelpDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        gap = f"padding-bottom:{round(5 * theme.scale_of(window))}px"
        bullet = f"<td style='color:{theme.GOLD.name()}'>♦&nbsp;&nbsp;</td>"
        rules = "".join(
            f"<tr>{bullet}<td style='{gap}'>{escape(rule)}</td></tr>"
            for (rule,) in window.room.ask(None, AskHelp())().listings[0].rows
        )
        ui.page.document().setDocumentMargin(0)
        ui.page.setHtml(f"<table>{rules}</table><p style='color:{theme.MUTED.name()}'>{_MORE}</p>")
        screen = window.room.screen()
        self._list_keys("KEYS", _playing_keys(screen))
        if screen.betting and not screen.is_practice:
            sides = {"↑ ↓": "Next side bet"} if screen.pay_tables else {}
            self._list_keys("WHILE BETTING", _BETTING_KEYS | sides)

    def _list_keys(self, title: str, keys: dict[str, str]) -> None:
        heading = QLabel(title)
        heading.setObjectName("subheading")
        self.ui.keys.addRow(heading)
        for key, meaning in keys.items():
            cap = QLabel(key, alignment=CENTRE)
            cap.setObjectName("key")
            self.ui.keys.addRow(cap, QLabel(meaning))


class AboutDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self.ui = ui = Ui_AboutDialog()
        ui.setupUi(self)
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        ui.aside.setText(f"Version {__version__}")
        ui.cards.setPixmap(
            _blackjack(window.ui.scene.deck, theme.scale_of(window), self.devicePixelRatioF())
        )


def _playing_keys(screen: Screen) -> dict[str, str]:
    keys = {KEYS[Move.DEAL]: f"Deal (or {ENTER})"}
    keys |= {KEYS[move]: move_label(move) for move in screen.moves}
    if screen.dealer and not screen.page:
        keys[HINT_KEY] = "Hint"
    return keys | {"M": "Mute"}


def _blackjack(deck: PictureDeck, scale: float, ratio: float) -> QPixmap:
    """An ace and a king, fanned out."""
    picture = canvas(190, 146, scale * ratio)
    with painting(picture) as painter:
        painter.translate(95, 200)
        for code, degrees in (("AS", -9), ("KH", 18)):
            painter.rotate(degrees)
            painter.drawImage(
                QPointF(-47, -195), card_image(deck, CardLook(code), 84, 118, scale * ratio)
            )
    picture.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(picture)
