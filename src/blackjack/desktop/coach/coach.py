"""Hints before a move and a verdict after it. Both are off until asked for."""

from functools import partial

from PySide6.QtWidgets import QDialog

from blackjack.coach.plans import stake_hint
from blackjack.desktop.coach import jobs
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.room.screen import Display
from blackjack.table.terms import Move
from blackjack.wording.narration import HINT_KEY, NO_HINTS

_IDLE = f"On your turn the best move shows here, and then how you did. {HINT_KEY} hides the coach."


class Coach:
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        self.window = window
        self.worker = worker
        self._game = window.game
        self._moves: list[tuple[Display, Move]] = []  # This round's, each with its display.
        self._question: QDialog | None = None
        ui, preferences = window.ui, window.preferences
        preferences.bind(ui.feedbackAction, "feedback")
        preferences.bind(ui.perfectAction, "perfect_play")
        ui.countAction.toggled.connect(self._show_count)
        preferences.bind(ui.countAction, "show_count")
        ui.perfectAction.triggered.connect(self._change_standard)
        ui.hintAction.toggled.connect(self._refresh)
        window.keys.letters[HINT_KEY] = ui.hintAction.trigger
        window.ready.connect(self._refresh)
        window.moved.connect(self._after_move)
        worker.failed.connect(window.notices.refuse)

    @property
    def _is_open(self) -> bool:
        return self.window.ui.hintAction.isChecked()

    @property
    def _is_asking(self) -> bool:
        """Whether the player has been asked for the count, which the panel would give away."""
        return bool(self.window.game.display.count_question)

    @property
    def _stake_hint(self) -> str:
        """Between rounds at a plan, what to stake next."""
        display = self.window.game.display
        if not display.plan or display.in_round or self.window.playback.is_busy:
            return ""
        return stake_hint(display.plan, self.window.session.view)

    def _change_standard(self, perfect_play: bool) -> None:
        if perfect_play:
            self.window.ui.feedbackAction.setChecked(True)
        self._judge()

    def _show_count(self, on: bool) -> None:
        self.window.dashboard.show_count = on
        if not self.window.playback.is_busy:
            self.window.dashboard.show(self.window.display)

    def _refresh(self) -> None:
        if self._game is not self.window.game:
            self._game = self.window.game
            self._forget_round()
        self.window.ui.advice.setVisible(self._is_open)
        self._judge()
        self._advise()
        if self._is_asking and not (self._question or self.window.playback.is_busy):
            self._ask_for_count()

    def _ask_for_count(self) -> None:
        from blackjack.desktop.coach.count_question import CountQuestion

        question = self._question = CountQuestion(self.window)
        question.finished.connect(self._after_question)
        question.ask()

    def _after_question(self) -> None:
        self._question = None
        self._remark(self.window.session.remark)
        self._refresh()

    def _advise(self) -> None:
        """Show the values of the decision at hand, or with none, those of the last one."""
        game, panel = self.window.game, self.window.ui.advice
        panel.betting = game.display.betting
        self.worker.drop("hint")
        if not game.gives_hints:
            panel.show_text(NO_HINTS)
            return
        is_held_back = game.judges_moves or self.window.playback.is_busy
        decision, played = None if is_held_back else game.display.decision, None
        if decision is None and self._moves:
            before, played = self._moves[-1]
            decision = before.decision
        if decision is None or self._is_asking or not self._is_open:
            is_quiz, idle = game.judges_moves or self._is_asking, self._stake_hint or _IDLE
            panel.show_text("Answer first, and the values show here." if is_quiz else idle)
            return
        if panel.advice is None:
            panel.show_text("Thinking…")
        then = partial(panel.show_advice, played=played)
        self.worker.ask(
            "hint", partial(jobs.advice, decision, game.display.plan, self._stake_hint), then
        )

    def _judge(self) -> None:
        """Show the verdicts on this round's moves. A drill gives its own."""
        self.worker.drop("verdicts")
        panel, settings = self.window.ui.advice, self.window.preferences.settings
        is_quiz = self.window.game.judges_moves or self._is_asking
        if self._moves and self._is_open and not is_quiz:
            job = partial(jobs.verdicts, list(self._moves), settings.perfect_play)
            self.worker.ask("verdicts", job, panel.show_verdicts)
        else:
            panel.show_verdicts([])

    def _after_move(self, before: Display, move: Move) -> None:
        self.worker.drop("hint")
        panel, settings = self.window.ui.advice, self.window.preferences.settings
        if move is Move.DEAL:
            self._forget_round()
        elif before.decision:
            if settings.feedback and not self._is_open and not self.window.game.judges_moves:
                job = partial(jobs.remark, before, move, settings.perfect_play)
                self.worker.ask(f"remark {len(self._moves)}", job, self._remark)
            self._moves.append((before, move))
            panel.mark_played(move)
        self._remark(self.window.game.remark)
        self._judge()

    def _forget_round(self) -> None:
        for number in range(len(self._moves)):
            self.worker.drop(f"remark {number}")
        self._moves = []
        self.window.ui.advice.show_text("")

    def _remark(self, text: str) -> None:
        if text:
            self.window.notices.remark(text)
