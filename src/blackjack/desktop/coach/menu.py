"""The Coach menu's dialogs, and the way into and out of a drill."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from blackjack.desktop.alerts import alert, present
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.room.game import Game
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move

if TYPE_CHECKING:
    from blackjack.practice.exam import ExamReport

NEXT_HAND_MS = 700


class CoachMenu:
    """Dialogs are imported when first opened, to keep start-up short."""

    def __init__(
        self, window: TableWindow, worker: Worker, practise: Callable[[Plan, int], None]
    ) -> None:
        self.window = window
        self.worker = worker
        self._practise = practise
        self.planner = Worker(window)  # Its own thread, so that no hint waits for a plan.
        self._before_drill = window.game
        ui = window.ui
        ui.chartAction.triggered.connect(self.show_chart)
        ui.planAction.triggered.connect(self.plan_trip)
        ui.statsAction.triggered.connect(self.show_statistics)
        ui.reviewAction.triggered.connect(self.show_review)
        ui.drillAction.triggered.connect(lambda: self.choose_drill())
        ui.countDrillAction.triggered.connect(self.show_count_drill)
        ui.endDrillAction.triggered.connect(self._end_drill)
        self._next_hand = QTimer(window, singleShot=True, interval=NEXT_HAND_MS)
        self._next_hand.timeout.connect(lambda: window.make_move(Move.DEAL))
        window.moved.connect(self._next_hand.stop)
        window.ready.connect(self._follow_drill)

    @property
    def _perfect_play(self) -> bool:
        return self.window.preferences.settings.perfect_play

    def show_chart(self) -> None:
        from blackjack.desktop.coach.chart_dialog import ChartDialog

        game = self.window.game
        rules = game.rules or self.window.session.rules
        present(ChartDialog(self.window, self.worker, rules, game.display.decision, game.plan))

    def plan_trip(self) -> None:
        from blackjack.desktop.coach.plan_dialog import PlanDialog

        present(PlanDialog(self.window, self.planner, self.window.session.setup, self._practise))

    def show_statistics(self) -> None:
        from blackjack.desktop.coach.stats_dialog import StatsDialog

        present(StatsDialog(self.window, self.worker, perfect_play=self._perfect_play))

    def show_review(self) -> None:
        from blackjack.desktop.coach.review_dialog import ReviewDialog

        deck = self.window.ui.scene.deck
        try:
            present(ReviewDialog(self.window, self.worker, deck, perfect_play=self._perfect_play))
        except BlackjackError as error:
            alert(self.window, str(error))

    def show_count_drill(self) -> None:
        from blackjack.desktop.coach.count_dialog import CountDialog

        present(CountDialog(self.window, self.window.ui.scene.deck, self.window.session))

    def choose_drill(self, after: "ExamReport | None" = None) -> None:
        from blackjack.desktop.coach.drill_dialog import DrillDialog

        window = self.window
        dialog = DrillDialog(
            window, self.worker, window.session, self._begin, perfect_play=self._perfect_play
        )
        if after:
            dialog.follow_up(after)
        present(dialog)

    def _show_verdict(self, report: "ExamReport") -> None:
        from blackjack.desktop.coach.drill_dialog import VerdictDialog

        self._end_drill()
        dialog = VerdictDialog(self.window, report)
        dialog.accepted.connect(lambda: self.choose_drill(report))
        present(dialog)

    def _begin(self, drill: Game) -> None:
        if not self.window.game.judges_moves:
            self._before_drill = self.window.game
        self.window.show_game(drill)
        self.window.make_move(Move.DEAL)

    def _end_drill(self) -> None:
        self._before_drill.notices.append(self.window.game.farewell)
        if self._before_drill is self.window.session:
            self.window.session.greet()
        self.window.show_game(self._before_drill, clear=False)

    def _follow_drill(self) -> None:
        game, ui = self.window.game, self.window.ui
        ui.endDrillAction.setEnabled(game.judges_moves)
        ui.chartAction.setEnabled(game.gives_hints)
        self._next_hand.stop()
        shows_values = game.gives_hints and ui.hintAction.isChecked()
        if report := game.report:
            self._show_verdict(report)
        elif game.goes_on_by_itself and not shows_values:
            self._next_hand.start()
