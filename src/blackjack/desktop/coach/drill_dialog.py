"""The dialogs for practice: choosing a drill or a test, the test's verdict, and counting."""

from collections.abc import Collection
from functools import partial
from random import randrange

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.cards.card import Card
from blackjack.desktop import theme
from blackjack.desktop.dialogs import Backlog
from blackjack.desktop.forms.count_dialog import Ui_CountDialog
from blackjack.desktop.forms.drill_dialog import Ui_DrillDialog
from blackjack.desktop.forms.verdict_dialog import Ui_VerdictDialog
from blackjack.desktop.keys import ENTER
from blackjack.desktop.scene.layout import CardLook
from blackjack.desktop.scene.pieces import card_image
from blackjack.desktop.widgets import name_drop_down
from blackjack.desktop.window import TableWindow
from blackjack.practice.counting import (
    LONGEST_DRILL,
    USUAL_LENGTH,
    USUAL_SPEED,
    CountingDrill,
    Exercise,
    counts_on_offer,
)
from blackjack.practice.exam import ExamReport
from blackjack.practice.questions import TITLES, usual_kinds
from blackjack.practice.quiz import Quiz, make_quiz
from blackjack.room.commands import Practise
from blackjack.strategy.plan import Plan, System
from blackjack.table.rules import Rules
from blackjack.wording.results import Mood
from blackjack.wording.rules import rules_title
from blackjack.wording.strategy import system_title


class DrillDialog(QDialog):
    def __init__(self, window: TableWindow, rules: Rules | None = None) -> None:
        super().__init__(window)
        self._window, table = window, window.room.table
        rules, perfect_play = rules or table.rules, window.room.settings.perfect_play
        seed = randrange(2**32) if table.save is None else None
        self._job = partial(make_quiz, rules, seed=seed, perfect_play=perfect_play)
        self.ui = ui = Ui_DrillDialog()
        ui.setupUi(self)
        ui.aside.setText(f"Rules: {rules_title(rules)}. Game > Choose a Table changes them.")
        ui.player.addItems(list(table.setup.names))
        boxes = (ui.hard, ui.soft, ui.pairs, ui.longer, ui.insurance, ui.indexPlays)
        self._kinds = dict(zip(TITLES, boxes, strict=True))
        ui.insurance.setEnabled(rules.insurance)
        planned = {"This table's plan": table.plan} if table.plan else {}
        self._counts: dict[str, Plan | System | None] = {
            **planned,
            "None": None,
            **counts_on_offer(),
        }
        ui.count.currentIndexChanged.connect(self._follow_count)
        ui.count.addItems(list(self._counts))
        self._backlog = Backlog(self, window.worker, ui.progress, ui.problemLabel.setText)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Start")
        ui.buttons.accepted.connect(self.start)
        ui.testButton.clicked.connect(lambda: self._run(None))

    @property
    def _count(self) -> Plan | System | None:
        return self._counts[self.ui.count.currentText()]

    def follow_up(self, report: ExamReport) -> None:
        """Choose what this test says to drill."""
        plan = report.plan
        wanted = (plan, plan.system if plan.has_plays else None)
        self.ui.count.setCurrentText(next(t for t, each in self._counts.items() if each in wanted))
        self.ui.player.setCurrentText(report.player)
        self._tick(report.kinds)

    def start(self) -> None:
        if kinds := [kind for kind, box in self._kinds.items() if box.isChecked()]:
            self._run(kinds)
        else:
            self.ui.problemLabel.setText("Tick at least one kind of hand.")

    def _follow_count(self) -> None:
        count = self._count
        self._tick(
            usual_kinds(has_plays=count.has_plays if isinstance(count, Plan) else bool(count))
        )

    def _tick(self, kinds: Collection[str]) -> None:
        for kind, box in self._kinds.items():
            box.setChecked(kind in kinds and box.isEnabled())

    def _run(self, kinds: list[str] | None) -> None:
        self.ui.problemLabel.clear()
        job = partial(self._job, self._count, self.ui.player.currentText(), kinds)
        self._backlog.run(job, self._ready)

    def _ready(self, quiz: Quiz) -> None:
        self.accept()
        self._window.send(Practise(quiz))


class VerdictDialog(QDialog):
    def __init__(self, parent: QWidget, report: ExamReport) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_VerdictDialog()
        ui.setupUi(self)
        ui.heading.setText(report.verdict)
        ui.heading.setStyleSheet(f"color: {(theme.GOOD if report.is_ready else theme.BAD).name()}")
        ui.verdictLabel.setText(report.score)
        ui.costLabel.setText(report.advice)
        ui.misses.addItems(report.misses)
        ui.aside.setText(report.small_print)
        for widget in (ui.subheading, ui.misses, ui.drillButton):
            widget.setVisible(bool(report.misses))
        if not report.misses:
            self.resize(self.width(), self.heightForWidth(self.width()))
        (ui.closeButton if report.is_ready else ui.drillButton).setDefault(True)
        ui.drillButton.clicked.connect(self.accept)


_CARD = QSize(145, 203)


class CountDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        table = self._table = window.room.table
        self._deck = window.ui.scene.deck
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
        name_drop_down(ui.player, "Player")
        ui.length.setMaximum(LONGEST_DRILL)
        ui.length.setValue(USUAL_LENGTH)
        ui.speed.setValue(USUAL_SPEED)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._turn)
        for choice in (ui.exercise, ui.system, ui.player):
            choice.currentIndexChanged.connect(self._set_up)
        ui.startButton.clicked.connect(lambda: self._turn() if self._is_turning else self._start())
        ui.checkButton.clicked.connect(self._check)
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
        image = card_image(
            self._deck, CardLook(code), size.width(), size.height(), self.devicePixelRatioF()
        )
        self.ui.card.setPixmap(QPixmap.fromImage(image))
        self.ui.card.setAccessibleName(str(card or "No card"))
