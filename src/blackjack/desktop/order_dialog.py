"""Shows pictures under a guessed order, and asks the player to put it right."""

from itertools import permutations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.cards.notation import with_symbol
from blackjack.desktop import theme
from blackjack.desktop.forms.order_dialog import Ui_OrderDialog
from blackjack.desktop.picture_deck import PictureDeck
from blackjack.desktop.picture_names import (
    ACE_HIGH,
    ACE_LOW,
    USUAL_SUITS,
    Order,
    OrderNeededError,
)
from blackjack.desktop.scene.layout import CardLook
from blackjack.desktop.scene.pieces import card_image
from blackjack.desktop.widgets import (
    canvas,
)
from blackjack.errors import InvalidInputError

_CELL_WIDTH, _CELL_HEIGHT = 56, 87
_RED_SUIT = QColor("#ff8f85")


class OrderDialog(QDialog):
    """`deck` holds the pictures in the order that `doubt` guesses."""

    def __init__(self, parent: QWidget, deck: PictureDeck, doubt: OrderNeededError) -> None:
        super().__init__(parent)
        self.deck = deck
        self.guesses = doubt.guess.codes
        self.suits_known = not doubt.guess.suits
        self.ui = ui = Ui_OrderDialog()
        ui.setupUi(self)
        ui.introLabel.setText(f"{doubt.cause} {ui.introLabel.text()}")
        ui.suits.addItems(["".join(suits) for suits in permutations(USUAL_SUITS)])
        ui.suits.setCurrentText(doubt.guess.suits or USUAL_SUITS)
        ui.ranks.addItems([ACE_LOW, ACE_HIGH, "23456789TAJQK", "AKQJT98765432"])
        ui.ranks.setCurrentText(doubt.guess.ranks)
        for widget in (ui.suitsLabel, ui.suits):
            widget.setVisible(not self.suits_known)
        ui.suitsFirst.setVisible(doubt.may_go_by_rank)
        ui.suits.editTextChanged.connect(self._preview)
        ui.ranks.editTextChanged.connect(self._preview)
        ui.suitsFirst.toggled.connect(self._preview)
        ui.buttons.accepted.connect(self.accept)
        self._preview()

    @property
    def order(self) -> str:
        suits = "" if self.suits_known else self.ui.suits.currentText() or "?"
        return str(Order(suits, self.ui.ranks.currentText(), self.ui.suitsFirst.isChecked()))

    def _preview(self) -> None:
        problem = ""
        try:
            self.ui.preview.setPixmap(self._sheet(Order.parse(self.order)))
        except InvalidInputError:
            problem = f"Type each rank once, as in {ACE_LOW}."
            problem += "" if self.suits_known else f" Type each suit once, as in {USUAL_SUITS}."
        self.ui.problemLabel.setText(problem)
        self.ui.preview.setEnabled(not problem)
        self.ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not problem)

    def _sheet(self, order: Order) -> QPixmap:
        """The pictures stay where they are, and the order changes what is written under them."""
        # The sheet is laid out for the smallest window, and drawn with more pixels for a larger.
        ratio = self.devicePixelRatioF() * theme.scale_of(self)
        sheet = canvas(13 * _CELL_WIDTH, 4 * _CELL_HEIGHT, ratio)
        with QPainter(sheet) as painter:
            painter.setFont(theme.font(13))
            for place, (guess, code) in enumerate(zip(self.guesses, order.codes, strict=True)):
                row, column = divmod(place, 13)
                cell = QRectF(column * _CELL_WIDTH, row * _CELL_HEIGHT, _CELL_WIDTH, _CELL_HEIGHT)
                painter.drawImage(
                    cell.topLeft(), card_image(self.deck, CardLook(guess), 46, 64, ratio)
                )
                painter.setPen(_RED_SUIT if code[-1] in "HD" else theme.TEXT)
                below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
                painter.drawText(cell.adjusted(0, 67, -4, 0), below, with_symbol(code))
        sheet.setDevicePixelRatio(self.devicePixelRatioF())
        return QPixmap.fromImage(sheet)
