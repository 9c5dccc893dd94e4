"""The coach in the window: its panel, its question at a plan, and its menu."""

from functools import partial
from random import randrange
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QDialog

from blackjack.coach.panel import Panel
from blackjack.desktop import theme
from blackjack.desktop.dialogs import Worker, alert, present, refusals_to
from blackjack.desktop.forms.count_question import Ui_CountQuestion
from blackjack.desktop.window import TableWindow
from blackjack.errors import BlackjackError
from blackjack.room.commands import Act, Count, Learn
from blackjack.room.screen import Frame
from blackjack.table.rules import CASINO
from blackjack.table.terms import Kind
from blackjack.wording.narration import HINT_KEY

if TYPE_CHECKING:
    from blackjack.practice.exam import ExamReport


class Coach:
    """Dialogs are imported when first opened, to keep start-up short."""

    def __init__(self, window: TableWindow) -> None:
        self.window, self.worker = window, window.worker
        self.planner = Worker(window)  # Its own thread, so that no hint waits for a plan.
        self._question: QDialog | None = None
        self._report: ExamReport | None = None
        ui = window.ui
        window.bind(ui.hintAction, "hints")
        window.bind(ui.feedbackAction, "feedback")
        window.bind(ui.perfectAction, "perfect_play")
        window.bind(ui.countAction, "show_count")
        window.keys.letters[HINT_KEY] = window.toggle_hints
        ui.learnAction.triggered.connect(self.learn)
        ui.chartAction.triggered.connect(self.show_chart)
        ui.planAction.triggered.connect(self.plan_trip)
        ui.compareAction.triggered.connect(self.compare_tables)
        ui.statsAction.triggered.connect(self.show_statistics)
        ui.reviewAction.triggered.connect(self.show_review)
        ui.drillAction.triggered.connect(lambda: self.choose_drill())
        ui.countDrillAction.triggered.connect(self.show_count_drill)
        ui.endDrillAction.triggered.connect(lambda: window.send(Act.END_QUIZ))
        window.ready.connect(self._follow)
        window.playback.begun.connect(self._forget_last_round)
        self._follow()

    def learn(self) -> None:
        """Open the course, for a casino's rules. At a practice table it keeps nothing."""
        from blackjack.practice.course import Course

        window, table = self.window, self.window.room.table
        job = partial(
            Course, CASINO, table.setup.names[0], None if table.save else randrange(2**32)
        )
        window.notices.flash("Preparing the course…")
        self.worker.ask("course", job, lambda course: window.send(Learn(course)))

    def show_chart(self) -> None:
        from blackjack.desktop.coach.chart_dialog import ChartDialog

        present(ChartDialog(self.window))

    def plan_trip(self) -> None:
        from blackjack.desktop.coach.plan_dialog import PlanDialog

        present(PlanDialog(self.window, self.planner))

    def compare_tables(self) -> None:
        from blackjack.desktop.coach.compare_dialog import CompareDialog

        present(CompareDialog(self.window))

    def show_statistics(self) -> None:
        from blackjack.desktop.coach.stats_dialog import StatsDialog

        folder, is_exact = self.window.room.history_folder, self.window.room.settings.perfect_play
        present(StatsDialog(self.window, self.worker, folder, perfect_play=is_exact))

    def show_review(self) -> None:
        from blackjack.desktop.coach.review_dialog import ReviewDialog

        with refusals_to(partial(alert, self.window)):
            present(ReviewDialog(self.window))

    def show_count_drill(self) -> None:
        from blackjack.desktop.coach.drill_dialog import CountDialog

        present(CountDialog(self.window))

    def choose_drill(self, after: "ExamReport | None" = None) -> None:
        from blackjack.desktop.coach.drill_dialog import DrillDialog

        dialog = DrillDialog(self.window, after.plan.rules if after else None)
        if after:
            dialog.follow_up(after)
        present(dialog)

    def _follow(self) -> None:
        window, ui, room = self.window, self.window.ui, self.window.room
        ui.endDrillAction.setEnabled(window.shown.is_quiz)
        ui.chartAction.setEnabled(window.shown.gives_hints)
        for action in (ui.learnAction, ui.planAction, ui.drillAction):
            action.setEnabled(not window.host)
        ui.advice.setVisible(room.settings.hints and not window.shown.page)
        self.worker.drop("coach")
        consultation = room.coach()
        if (
            consultation.decision
            or consultation.judged
            or consultation.priced
            or consultation.side_bets
        ):
            if not ui.advice.panel.advice:
                ui.advice.show_panel(Panel("Thinking…"))
            self.worker.ask("coach", consultation.answer, self._show)
        else:
            self._show(consultation.answer())
        if window.shown.count_question and not (self._question or window.shown.alert):
            question = self._question = CountQuestion(window)
            question.finished.connect(lambda: setattr(self, "_question", None))
            question.ask()
        if room.report and room.report is not self._report:
            self._show_verdict(room.report)

    def _forget_last_round(self, frame: Frame) -> None:
        if frame.event.kind is Kind.ROUND_STARTED:
            self.worker.drop("coach")
            self._show(Panel())

    def _show(self, panel: Panel) -> None:
        self.window.ui.advice.show_panel(panel)
        self.window.notices.show_price(panel.remark)

    def _show_verdict(self, report: "ExamReport") -> None:
        from blackjack.desktop.coach.drill_dialog import VerdictDialog

        self._report, dialog = report, VerdictDialog(self.window, report)
        dialog.accepted.connect(lambda: self.choose_drill(report))
        present(dialog)


class CountQuestion(QDialog):
    """Esc skips it, and so does Enter with nothing typed."""

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self.ui = ui = Ui_CountQuestion()
        ui.setupUi(self)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)  # A title would cover the notices.
        ui.questionLabel.setText(window.shown.count_question)
        ui.checkButton.clicked.connect(self._check)
        self.rejected.connect(lambda: window.send(Act.SKIP))

    def ask(self) -> None:
        """Open over the buttons, so that the last round's cards can still be counted."""
        present(self)
        window = self._window
        notices = window.ui.noticeLabel
        top = notices.mapToGlobal(notices.rect().bottomLeft()).y() + 1
        foot = window.mapToGlobal(window.rect().bottomRight())
        self.setGeometry(QRect(QPoint(foot.x() - window.width() * 4 // 5, top), foot))

    def _check(self) -> None:
        if not self.ui.answer.text().strip():
            self.reject()
            return
        try:
            self._window.send(Count(self.ui.answer.text()))
        except BlackjackError as error:
            self.ui.questionLabel.setText(str(error))
            self.ui.questionLabel.setStyleSheet(f"color: {theme.BAD.name()}")
            self.ui.answer.selectAll()
        else:
            self.accept()
