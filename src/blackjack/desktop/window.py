"""The main window. It passes moves to the game and steps to the playback, and holds no rule."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from blackjack.desktop import theme
from blackjack.desktop.alerts import alert
from blackjack.desktop.betting import BetPanel
from blackjack.desktop.dashboard import Dashboard
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import InputGuard
from blackjack.desktop.playback import Playback
from blackjack.desktop.preferences import Preferences
from blackjack.errors import BlackjackError
from blackjack.session.game import Game
from blackjack.session.table_session import TableSession
from blackjack.table import narration
from blackjack.table.table import Stakes
from blackjack.table.terms import Kind, Move, Phase
from blackjack.table.view import Step

_TITLE_BAR = 28


class TableWindow(QMainWindow):
    """`moved` carries each move with the view it was made on; `ready` says that input is open."""

    moved = Signal(object, object)
    ready = Signal()

    def __init__(self, session: TableSession) -> None:
        super().__init__()
        self.session = session
        self.game: Game = session
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        ui.scene.use_areas(ui.dealerArea, ui.seatsArea, ui.shoeArea, ui.resultLabel)
        self.preferences = Preferences(self)
        self.preferences.failed.connect(self.refuse)
        self.dashboard = Dashboard(ui)
        self.bets = BetPanel(ui, self._place_stakes, self.refuse)
        self.playback = Playback(ui.scene)
        self.playback.landed.connect(self._show_step)
        self.playback.finished.connect(self._after_playback)
        self._scale = 0.0
        self._messages: list[str] = []
        self._remark = self._prompt = self._deck_emptied = ""
        self._connect_input()
        self.show_game(session)

    def show_game(self, game: Game) -> None:
        self.playback.finish()
        self.game = game
        game.clear()
        self._messages, self._remark = [], ""
        self._open_for_input()

    def make_move(self, move: Move) -> None:
        if self.playback.is_busy or self._deck_emptied:
            return
        if move is Move.DEAL and not self.bets.commit():
            return
        before = self.game.view
        try:
            steps = self.game.act(move)
        except BlackjackError as error:
            self.refuse(str(error))
            return
        self._messages, self._prompt = [], ""
        self._remark = self._remark if before.in_round else ""
        self._show_notices()
        self._offer(())
        self.moved.emit(before, move)
        self.playback.motion = self.preferences.settings.motion
        # The refill that follows an empty deck waits for the alert to close.
        self.playback.play(_until_deck_emptied(steps))

    def refuse(self, reason: str) -> None:
        self._say(reason, theme.BAD)

    def remark(self, text: str) -> None:
        """Show a word from the coach, until the next deal."""
        self._remark = text
        self._show_notices()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = theme.scale_for(self.width(), self.height())
        if scale != self._scale:
            self._scale = scale
            self.ui.room.setStyleSheet(theme.table_sheet(scale))
            side, top, bottom = (round(margin * scale) for margin in (20, 20, 15))
            self.ui.sceneLayout.setContentsMargins(side, top, side, bottom)
            for column in (0, 2):
                self.ui.sceneLayout.setColumnMinimumWidth(column, round(108 * scale))

    def _connect_input(self) -> None:
        ui = self.ui
        self.keys = InputGuard(self, self.playback)
        self.keys.watch(self, *ui.rail.findChildren(QWidget))
        for move, button in {**self.dashboard.buttons, Move.REBUY: ui.rebuyButton}.items():
            button.clicked.connect(partial(self._clicked, move))
            self.keys.letters[narration.KEYS[move]] = partial(self._pressed, move)
        self.keys.letters[narration.KEYS[Move.BET]] = self.bets.focus
        for digit in "123456789":
            self.keys.letters[digit] = partial(self.bets.start_typing, digit)
        self.keys.on_enter = ui.newGameButton.click
        ui.newGameAction.triggered.connect(ui.newGameButton.click)
        self.setFocus()

    def _clicked(self, move: Move, _checked: bool = False) -> None:
        self.make_move(move)

    def _pressed(self, move: Move) -> None:
        if move in self.game.view.actions:
            self.make_move(move)

    def _place_stakes(self, stakes: Stakes) -> bool:
        try:
            self.game.act(Move.BET, stakes)
        except BlackjackError as error:
            self.refuse(str(error))
            return False
        self.show_game(self.game)
        return True

    def _show_step(self, step: Step) -> None:
        self.dashboard.show(step.view)
        text = narration.message(step)
        if step.event.kind is Kind.DECK_EMPTIED:
            self._deck_emptied = text
        elif text and step.event.kind is not Kind.ROUND_SETTLED:
            self._messages.append(text)
            self._show_notices()

    def _after_playback(self) -> None:
        news = self.session.take_notices() if self.session.is_changing_table else []
        if self._deck_emptied:
            news.insert(0, f"{self._deck_emptied} The table resets with a full deck.")
        if not news:
            self._open_for_input()
            return
        box = alert(self, " ".join(news), self.ui.resultLabel.text())
        box.finished.connect(self._reset)
        # It sits over the dimmed buttons, so that the cards and the result stay in view.
        foot = self.mapToGlobal(QPoint(self.width() // 2, self.height()))
        box.move(foot - QPoint(box.width() // 2, box.height() + _TITLE_BAR))

    def _reset(self) -> None:
        self._deck_emptied = ""
        self.show_game(self.game)

    def _open_for_input(self) -> None:
        view = self.game.view
        self.ui.scene.show_view(view)
        self.dashboard.show(view)
        self._offer(view.actions)
        self.setWindowTitle(f"Blackjack: {self.game.title}")
        invitation = "Press New Game to deal." if view.phase is Phase.READY else ""
        if view.is_drill and view.result:
            invitation = "Enter deals the next hand; Esc ends the drill."
        self._messages += self.game.take_notices()
        if faults := self.session.take_faults():
            alert(self, "\n\n".join(faults))
        self._prompt = narration.question(view) or invitation
        self._show_notices()
        self.ready.emit()

    def _show_notices(self) -> None:
        if self._remark:
            # The buttons show the choices, so the long form of the question can give way.
            self._say(
                " ".join([self._remark, *self._messages, self._whose_turn]).strip(), theme.GOLD
            )
        else:
            self._say(" ".join([*self._messages, self._prompt]).strip())

    @property
    def _whose_turn(self) -> str:
        view = self.game.view
        asked = view.turn if self._prompt and len(view.seats) > 1 else None
        return f"{view.seats[asked.seat].name} is next." if asked else ""

    def _say(self, text: str, colour: QColor | None = None) -> None:
        label = self.ui.noticeLabel
        label.setText(text)
        sheet = f"color: {colour.name()}; font-weight: bold" if colour else ""
        if sheet != label.styleSheet():
            label.setStyleSheet(sheet)

    def _offer(self, actions: tuple[Move, ...]) -> None:
        # Qt would hand the focus of a dimmed button to the next one, and Space would press that.
        if not actions:
            self.setFocus()
        self.dashboard.offer(actions)
        self.bets.show(self.game.view, actions)


def _until_deck_emptied(steps: list[Step]) -> list[Step]:
    kinds = [step.event.kind for step in steps]
    return steps[: kinds.index(Kind.DECK_EMPTIED) + 1] if Kind.DECK_EMPTIED in kinds else steps
