"""The counting drill: cards flash by, and the player gives their count."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QDialog, QWidget

from blackjack.cards.card import Card
from blackjack.coach.count_drill import LONGEST_DRILL, TAGS, CountDrill
from blackjack.desktop import theme
from blackjack.desktop.forms.count_dialog import Ui_CountDialog
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene.cards import card_image

_CARD = QSize(145, 203)


class CountDialog(QDialog):
    def __init__(self, parent: QWidget, deck: PictureDeck) -> None:
        super().__init__(parent)
        self._deck = deck
        self.drill: CountDrill | None = None
        self._cards: Iterator[Card] = iter(())
        self.ui = ui = Ui_CountDialog()
        ui.setupUi(self)
        ui.tagsLabel.setText(TAGS)
        ui.length.setMaximum(LONGEST_DRILL)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._flash)
        ui.startButton.clicked.connect(self._start)
        ui.checkButton.clicked.connect(self._check)
        ui.buttons.rejected.connect(self.reject)
        self._show_card(None)
        self._wait_for(answer=False)

    def _start(self) -> None:
        ui = self.ui
        self.drill = CountDrill(ui.length.value(), Random())
        self._cards = iter(self.drill.cards)
        self._wait_for(answer=False)
        self._say("Count from 0.")
        ui.trailLabel.clear()
        self._timer.start(round(1000 / ui.speed.value()))
        self._flash()

    def _flash(self) -> None:
        card = next(self._cards, None)
        self._show_card(card)
        if card is None:
            self._timer.stop()
            self._say("What is the count?")
            self._wait_for(answer=True)

    def _check(self) -> None:
        if self.drill:
            self.ui.answer.interpretText()
            answer = self.ui.answer.value()
            right = answer == self.drill.count
            self._say(self.drill.verdict(answer), theme.GOOD if right else theme.BAD)
            self.ui.trailLabel.setText("" if right else self.drill.trail)
            self._wait_for(answer=False)

    def _say(self, text: str, colour: QColor = theme.GOLD) -> None:
        self.ui.verdictLabel.setText(text)
        self.ui.verdictLabel.setStyleSheet(f"color: {colour.name()}")

    def _wait_for(self, *, answer: bool) -> None:
        ui = self.ui
        ui.answer.setEnabled(answer)
        ui.checkButton.setEnabled(answer)
        (ui.checkButton if answer else ui.startButton).setDefault(True)
        (ui.answer if answer else ui.startButton).setFocus()
        if answer:
            ui.answer.setValue(0)
            ui.answer.selectAll()

    def _show_card(self, card: Card | None) -> None:
        size, code = _CARD * theme.scale_of(self), card.code if card else None
        image = card_image(self._deck, code, size.width(), size.height(), self.devicePixelRatioF())
        self.ui.card.setPixmap(QPixmap.fromImage(image))
        self.ui.card.setAccessibleName(str(card or "No card"))
