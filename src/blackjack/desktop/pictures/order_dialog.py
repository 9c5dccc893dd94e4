"""Shows numbered pictures under a guessed order, and asks the player to put it right."""

from itertools import permutations
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.cards.notation import SUIT_SYMBOLS, with_symbol
from blackjack.desktop import theme
from blackjack.desktop.forms.order_dialog import Ui_OrderDialog
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.pictures.matching import ACE_HIGH, ACE_LOW, USUAL_SUITS, Order
from blackjack.desktop.scene.canvas import canvas
from blackjack.desktop.scene.cards import card_image
from blackjack.errors import InvalidInputError

_CELL_WIDTH, _CELL_HEIGHT = 56, 82


class OrderDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path, *, suits_known: bool) -> None:
        super().__init__(parent)
        self.path = path
        self.suits_known = suits_known
        self.ui = ui = Ui_OrderDialog()
        ui.setupUi(self)
        for suits in permutations(USUAL_SUITS):
            ui.suits.addItem("  ".join(s + SUIT_SYMBOLS[s] for s in suits), "".join(suits))
        ui.ranks.addItems([ACE_LOW, ACE_HIGH, "23456789TAJQK", "AKQJT98765432"])
        ui.ranks.setCurrentIndex(int(suits_known))
        for widget in (ui.suitsLabel, ui.suits, ui.suitsFirst):
            widget.setVisible(not suits_known)
        for signal in (
            ui.suits.currentTextChanged,
            ui.ranks.editTextChanged,
            ui.suitsFirst.toggled,
        ):
            signal.connect(self._preview)
        ui.buttons.accepted.connect(self.accept)
        ui.buttons.rejected.connect(self.reject)
        self._preview()

    @property
    def order(self) -> str:
        suits, ranks = self.ui.suits.currentData(), self.ui.ranks.currentText()
        if self.suits_known:
            return ranks
        return f"{ranks}:{suits}" if self.ui.suitsFirst.isChecked() else f"{suits}:{ranks}"

    def _preview(self) -> None:
        problem = ""
        try:
            self.ui.preview.setPixmap(self._sheet(PictureDeck(self.path, Order.parse(self.order))))
        except InvalidInputError as error:
            problem = str(error)
        self.ui.problemLabel.setText(problem)
        self.ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not problem)

    def _sheet(self, deck: PictureDeck) -> QPixmap:
        # The sheet is laid out for the smallest window, and drawn with more pixels for a larger.
        ratio = self.devicePixelRatioF() * theme.scale_of(self)
        sheet = canvas(13 * _CELL_WIDTH, 4 * _CELL_HEIGHT, ratio)
        with QPainter(sheet) as painter:
            painter.setPen(theme.TEXT)
            painter.setFont(theme.font(11))
            for row, suit in enumerate(USUAL_SUITS):
                for column, rank in enumerate(ACE_LOW):
                    code = rank.replace("T", "10") + suit
                    cell = QRectF(
                        column * _CELL_WIDTH, row * _CELL_HEIGHT, _CELL_WIDTH, _CELL_HEIGHT
                    )
                    painter.drawImage(cell.topLeft(), card_image(deck, code, 46, 64, ratio))
                    below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
                    painter.drawText(cell.adjusted(0, 68, 0, 0), below, with_symbol(code))
        sheet.setDevicePixelRatio(self.devicePixelRatioF())
        return QPixmap.fromImage(sheet)
