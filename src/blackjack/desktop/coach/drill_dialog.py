"""Sets up a drill or a test, which is then played on the main table, and gives the verdict."""

from collections.abc import Collection
from functools import partial
from random import randrange

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.desktop import theme
from blackjack.desktop.forms.drill_dialog import Ui_DrillDialog
from blackjack.desktop.forms.verdict_dialog import Ui_VerdictDialog
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Backlog, Worker
from blackjack.practice.counting import counts_on_offer
from blackjack.practice.exam import ExamReport
from blackjack.practice.questions import TITLES, usual_kinds
from blackjack.practice.quiz import Quiz, make_quiz
from blackjack.room.commands import Practise
from blackjack.strategy.plan import Plan, System
from blackjack.wording.rules import rules_title


class DrillDialog(QDialog):
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        super().__init__(window)
        self._window, table = window, window.room.table
        perfect_play = window.room.settings.perfect_play
        seed = randrange(2**32) if table.save is None else None
        self._job = partial(make_quiz, table.rules, seed=seed, perfect_play=perfect_play)
        self.ui = ui = Ui_DrillDialog()
        ui.setupUi(self)
        ui.aside.setText(f"Rules: {rules_title(table.rules)}. Game > Choose a Table changes them.")
        ui.player.addItems(list(table.setup.names))
        boxes = (ui.hard, ui.soft, ui.pairs, ui.longer, ui.insurance, ui.indexPlays)
        self._kinds = dict(zip(TITLES, boxes, strict=True))
        ui.insurance.setEnabled(table.rules.insurance)
        planned = {"This table's plan": table.plan} if table.plan else {}
        self._counts: dict[str, Plan | System | None] = {
            **planned,
            "None": None,
            **counts_on_offer(),
        }
        ui.count.currentIndexChanged.connect(self._follow_count)
        ui.count.addItems(list(self._counts))
        self._backlog = Backlog(self, worker, ui.progress, ui.problemLabel)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Start")
        ui.buttons.accepted.connect(self.start)
        ui.buttons.rejected.connect(self.reject)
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
        ui.closeButton.clicked.connect(self.reject)
