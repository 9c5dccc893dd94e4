"""The counting drills: cards to count, or a true count to work out."""

from random import randrange

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QDialog, QWidget

from blackjack.cards.card import Card
from blackjack.desktop import theme
from blackjack.desktop.forms.count_dialog import Ui_CountDialog
from blackjack.desktop.keys import ENTER
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene.pieces import card_image
from blackjack.practice.counting import (
    LONGEST_DRILL,
    USUAL_LENGTH,
    USUAL_SPEED,
    CountingDrill,
    Exercise,
    counts_on_offer,
)
from blackjack.room.table import TableGame
from blackjack.strategy.plan import System
from blackjack.wording.results import Mood
from blackjack.wording.strategy import system_title

_CARD = QSize(145, 203)


class CountDialog(QDialog):
    def __init__(self, parent: QWidget, deck: PictureDeck, table: TableGame) -> None:
        super().__init__(parent)
        self._deck, self._table = deck, table
        self._cards: list[Card] = []  # Those still to be shown.
        self._is_turning = False
        self._systems = {
            system_title(system): system
            for system in (table.plan and table.plan.system, *counts_on_offer().values())
            if system
        }
        self.ui = ui = Ui_CountDialog()
        ui.setupUi(self)
        ui.exercise.addItems([exercise.value for exercise in Exercise])
        ui.system.addItems(list(self._systems))
        ui.player.addItems(list(dict.fromkeys(table.setup.names)))
        ui.player.setVisible(ui.player.count() > 1)
        ui.length.setMaximum(LONGEST_DRILL)
        ui.length.setValue(USUAL_LENGTH)
        ui.speed.setValue(USUAL_SPEED)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._turn)
        for choice in (ui.exercise, ui.system, ui.player):
            choice.currentIndexChanged.connect(self._set_up)
        ui.startButton.clicked.connect(lambda: self._turn() if self._is_turning else self._start())
        ui.checkButton.clicked.connect(self._check)
        ui.buttons.rejected.connect(self.reject)
        self._set_up()
        ui.startButton.setFocus()

    def _set_up(self) -> None:
        ui, table = self.ui, self._table
        exercise = Exercise(ui.exercise.currentText())
        system = System(self._systems[ui.system.currentText()].tags)
        seed = randrange(2**32) if table.save is None else None
        self.drill = CountingDrill(exercise, system, table.rules, ui.player.currentText(), seed)
        self._stop_turning()
        ui.tagsLabel.setText(self.drill.instructions)
        for widget in (ui.lengthLabel, ui.length, ui.speedLabel, ui.speed):
            widget.setVisible(exercise is Exercise.FLASH)
        ui.card.setVisible(exercise is not Exercise.TRUE_COUNT)
        ui.answer.setDecimals(self.drill.has_halves)
        ui.trailLabel.clear()
        self._say("Press Start.")
        self._wait_for(answer=False)

    def _start(self) -> None:
        ui, exercise = self.ui, self.drill.exercise
        self._cards = list(self.drill.next_question(ui.length.value()).cards)
        self._wait_for(answer=False)
        ui.startButton.setFocus()
        self._say("Count from 0.")
        ui.trailLabel.clear()
        if exercise is Exercise.FLASH:
            self._timer.start(round(1000 / ui.speed.value()))
        elif exercise is Exercise.DECK:
            self._is_turning = True
            ui.startButton.setText("&Next Card")
        self._turn()

    def _turn(self) -> None:
        if self._cards:
            self._show_card(self._cards.pop(0))
            if self._is_turning:
                self._say(f"Space or {ENTER} turns the next card: {len(self._cards)} to go.")
        else:
            self.drill.stop_clock()
            self._stop_turning()
            self._say(self.drill.question.text)
            self._wait_for(answer=True)
            self.ui.answer.setFocus()
            self.ui.answer.selectAll()

    def _stop_turning(self) -> None:
        self._timer.stop()
        self._is_turning = False
        self.ui.startButton.setText("&Start")
        self._show_card(None)

    def _check(self) -> None:
        ui = self.ui
        ui.answer.interpretText()
        if ui.answer.value() != ui.answer.minimum():
            result = self.drill.answer(ui.answer.value())
            self._say(result.text, theme.GOOD if result.mood is Mood.WIN else theme.BAD)
            ui.trailLabel.setText(result.detail)
            ui.startButton.setFocus()
            self._wait_for(answer=False)

    def _say(self, text: str, colour: QColor = theme.GOLD) -> None:
        self.ui.verdictLabel.setText(text)
        self.ui.verdictLabel.setStyleSheet(f"color: {colour.name()}")

    def _wait_for(self, *, answer: bool) -> None:
        ui = self.ui
        ui.answer.setEnabled(answer)
        ui.checkButton.setEnabled(answer)
        (ui.checkButton if answer else ui.startButton).setDefault(True)
        if answer:
            # The minimum shows as a question mark, so one Enter too many is not an answer of 0.
            ui.answer.setValue(ui.answer.minimum())

    def _show_card(self, card: Card | None) -> None:
        size, code = _CARD * theme.scale_of(self), card.code if card else None
        image = card_image(self._deck, code, size.width(), size.height(), self.devicePixelRatioF())
        self.ui.card.setPixmap(QPixmap.fromImage(image))
        self.ui.card.setAccessibleName(str(card or "No card"))
