"""Hints before a move and feedback after it. Both are off until asked for."""

from functools import partial

from blackjack.desktop.coach import jobs
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.session.display import Display
from blackjack.table.terms import Move
from blackjack.wording.narration import HINT_KEY


class Coach:
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        self.window = window
        self.worker = worker
        self._remarks: list[str] = []
        self._graded = 0
        self._last: tuple[Display, Move] | None = None
        ui, preferences = window.ui, window.preferences
        preferences.bind(ui.feedbackAction, "feedback")
        preferences.bind(ui.perfectAction, "perfect_play")
        ui.countAction.toggled.connect(self._show_count)
        preferences.bind(ui.countAction, "show_count")
        ui.perfectAction.triggered.connect(self._feedback_for_perfect_play)
        ui.hintAction.toggled.connect(self._hint)
        window.keys.letters[HINT_KEY] = ui.hintAction.trigger
        window.ready.connect(self._hint)
        window.moved.connect(self._after_move)
        worker.failed.connect(window.notices.refuse)

    def _feedback_for_perfect_play(self, on: bool) -> None:
        if on:
            self.window.ui.feedbackAction.setChecked(True)

    def _show_count(self, on: bool) -> None:
        self.window.dashboard.show_count = on
        if not self.window.playback.is_busy:
            self.window.dashboard.show(self.window.game.display)

    def _hint(self) -> None:
        window, panel = self.window, self.window.ui.advice
        panel.setVisible(window.ui.hintAction.isChecked())
        self.worker.drop("hint")
        display, played = window.game.display, None
        idle = f"Hints appear here on your turn. {HINT_KEY} hides them."
        if window.game.judges_moves and display.result and self._last:
            display, played = self._last
        elif window.game.judges_moves:
            panel.show_text("Answer first, and the values appear here.")
            return
        decision = None if window.playback.is_busy else display.decision
        panel.show_text("\n\n".join(self._remarks) or idle)
        if decision and not panel.isHidden():
            panel.show_text("Thinking…")
            then = partial(panel.show_advice, played=played)
            self.worker.ask("hint", partial(jobs.advice, decision), then)

    def _after_move(self, before: Display, move: Move) -> None:
        self.worker.drop("hint")
        self.window.ui.advice.show_text("")
        self._last = before, move
        settings = self.window.preferences.settings
        if before.turn is None:
            for number in range(self._graded):
                self.worker.drop(f"feedback {number}")
            self._remarks, self._graded = [], 0
        elif settings.feedback and not self.window.game.judges_moves:
            job = partial(jobs.remark, before, move, settings.perfect_play)
            self.worker.ask(f"feedback {self._graded}", job, self._note_remark)
            self._graded += 1

    def _note_remark(self, text: str) -> None:
        if text:
            self._remarks.append(text)
            self.window.notices.remark(text)
            if not self.window.game.display.in_round:
                self._hint()
