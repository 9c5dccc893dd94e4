"""Sets up a drill, which is then played on the main table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.desktop.coach import jobs
from blackjack.desktop.coach.backlog import Backlog
from blackjack.desktop.forms.drill_dialog import Ui_DrillDialog
from blackjack.desktop.worker import Worker
from blackjack.session.game import Game
from blackjack.session.table_session import TableSession


class DrillDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        worker: Worker,
        session: TableSession,
        begin: Callable[[Game], None],
        *,
        perfect_play: bool,
    ) -> None:
        super().__init__(parent)
        self._begin = begin
        self._job = partial(
            jobs.drill, session.setup.rules, practice=session.is_practice, perfect_play=perfect_play
        )
        self.ui = ui = Ui_DrillDialog()
        ui.setupUi(self)
        ui.aside.setText(f"Rules: {session.setup.rules}. Game > Choose a Table changes them.")
        ui.player.addItems(list(session.setup.names))
        self._kinds = {"hard": ui.hard, "soft": ui.soft, "pair": ui.pairs}
        self._backlog = Backlog(self, worker, ui.progress, ui.problemLabel)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Start")
        ui.buttons.accepted.connect(self.start)
        ui.buttons.rejected.connect(self.reject)

    def start(self) -> None:
        kinds = [kind for kind, box in self._kinds.items() if box.isChecked()]
        self.ui.problemLabel.setText("" if kinds else "Tick at least one kind of hand.")
        if kinds:
            self._backlog.run(partial(self._job, self.ui.player.currentText(), kinds), self._ready)

    def _ready(self, drill: Game) -> None:
        self.accept()
        self._begin(drill)
