"""The coach in the window: its panel, its question at a plan, and its menu."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QDialog

from blackjack.coach.panel import Panel
from blackjack.desktop import theme
from blackjack.desktop.dialogs import Worker, alert, present, refusals_to
from blackjack.desktop.forms.count_question import Ui_CountQuestion
from blackjack.desktop.window import TableWindow
from blackjack.errors import BlackjackError
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Count, Learn
from blackjack.room.frames import Frame
from blackjack.room.my_table import AskMyTable
from blackjack.room.pages import Report
from blackjack.room.practice import AskCounting, AskDrill, Prepare
from blackjack.room.screen import Question
from blackjack.table.terms import Kind
from blackjack.wording.narration import HINT_KEY


class Coach:
    """Dialogs are imported when first opened, to keep start-up short."""

    def __init__(self, window: TableWindow) -> None:
        self.window, self.worker = window, window.worker
        self.planner = Worker(window)  # Its own thread, so that no hint waits for a plan.
        self._question: QDialog | None = None
        self._report: QDialog | None = None
        ui = window.ui
        window.bind(ui.hintAction, "hints")
        window.bind(ui.feedbackAction, "feedback")
        window.bind(ui.perfectAction, "perfect_play")
        window.bind(ui.countAction, "show_count")
        window.keys.letters[HINT_KEY] = window.toggle_hints
        ui.learnAction.triggered.connect(self.learn)
        ui.myTableAction.triggered.connect(self.show_my_table)
        ui.chartAction.triggered.connect(lambda: self.show_chart())
        ui.planAction.triggered.connect(self.plan_trip)
        ui.compareAction.triggered.connect(self.compare_tables)
        ui.statsAction.triggered.connect(self.show_statistics)
        ui.reviewAction.triggered.connect(self.show_review)
        ui.drillAction.triggered.connect(lambda: self.show_form(AskDrill()))
        ui.countDrillAction.triggered.connect(lambda: self.show_form(AskCounting()))
        ui.endDrillAction.triggered.connect(lambda: window.send(Act.END_PRACTICE))
        window.ready.connect(self._follow)
        window.playback.begun.connect(self._forget_last_round)
        self._follow()

    def learn(self) -> None:
        window = self.window
        window.notices.flash("Preparing the course…")
        job = window.room.ask(None, Prepare(Learn()))
        self.worker.ask("course", job, lambda _: window.send(Learn()))

    def show_my_table(self) -> None:
        self.worker.ask("my table", self.window.room.ask(None, AskMyTable()), self._show_report)

    def show_chart(self, *, for_study: bool = False) -> None:
        from blackjack.desktop.coach.chart_dialog import ChartDialog

        present(ChartDialog(self.window, for_study=for_study))

    def plan_trip(self) -> None:
        from blackjack.desktop.coach.plan_dialog import PlanDialog

        present(PlanDialog(self.window, self.planner))

    def compare_tables(self) -> None:
        from blackjack.desktop.coach.compare_dialog import CompareDialog

        present(CompareDialog(self.window))

    def show_statistics(self) -> None:
        from blackjack.desktop.coach.stats_dialog import StatsDialog

        present(StatsDialog(self.window))

    def show_review(self) -> None:
        from blackjack.desktop.coach.review_dialog import ReviewDialog

        with refusals_to(partial(alert, self.window)):
            present(ReviewDialog(self.window))

    def show_form(self, query: AskDrill | AskCounting) -> None:
        from blackjack.desktop.pages import FormDialog

        present(FormDialog(self.window, query))

    def _follow(self) -> None:
        window, ui, screen = self.window, self.window.ui, self.window.shown
        settings = window.room.settings
        ui.endDrillAction.setEnabled(screen.is_practice)
        ui.chartAction.setEnabled(screen.gives_hints)
        drills = (ui.drillAction, ui.countDrillAction)
        for action in (ui.learnAction, ui.myTableAction, ui.planAction, *drills):
            action.setEnabled(not screen.hosted)
        ui.advice.setVisible(settings.hints and not screen.page)
        self.worker.drop("coach")
        if settings.hints and ui.advice.panel == Panel():
            ui.advice.show_panel(Panel(title="Coach", words="Thinking…"))
        if settings.hints or settings.feedback:
            job = window.room.ask(None, AskCoach("panel" if settings.hints else "remark"))
            self.worker.ask("coach", job, self._show)
        else:
            self._show(Panel())
        if screen.question and screen.asks("count") and not self._question:
            question = self._question = CountQuestion(window, screen.question)
            question.finished.connect(lambda: setattr(self, "_question", None))
            question.ask()
        if screen.report and not self._report:
            self._show_report(screen.report)

    def _forget_last_round(self, frame: Frame) -> None:
        if frame.event.kind is Kind.ROUND_STARTED:
            self.worker.drop("coach")
            self._show(Panel())

    def _show(self, panel: Panel) -> None:
        self.window.ui.advice.show_panel(panel)
        self.window.notices.show_price(panel.remark)

    def _show_report(self, report: Report) -> None:
        from blackjack.desktop.pages import ReportDialog

        places = {"chart": lambda: self.show_chart(for_study=True), "plan": self.plan_trip}
        dialog = self._report = ReportDialog(self.window, report, places)
        dialog.finished.connect(lambda: setattr(self, "_report", None))
        present(dialog)


class CountQuestion(QDialog):
    """Esc gives the question's one other answer. If that is Skip, so does an empty Enter."""

    def __init__(self, window: TableWindow, question: Question) -> None:
        super().__init__(window)
        self._window, (self._way_out,) = window, question.answers
        self.ui = ui = Ui_CountQuestion()
        ui.setupUi(self)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)  # A title would cover the notices.
        ui.questionLabel.setText(question.text)
        ui.checkButton.clicked.connect(self._check)
        self.rejected.connect(lambda: window.send(self._way_out.command))
        ui.skipButton.setText(self._way_out.label)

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
            if self._way_out.command is Act.SKIP:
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
