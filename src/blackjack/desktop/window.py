"""The main window. It passes moves to the game and frames to the playback, and holds no rule."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMainWindow

from blackjack.desktop import theme
from blackjack.desktop.alerts import alert
from blackjack.desktop.betting import BetPanel
from blackjack.desktop.dashboard import Dashboard
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import InputGuard
from blackjack.desktop.notices import NoticeLine
from blackjack.desktop.playback import Playback
from blackjack.desktop.preferences import Preferences
from blackjack.errors import BlackjackError
from blackjack.session.display import Display, Frame
from blackjack.session.game import Game
from blackjack.session.table_session import TableSession
from blackjack.table.engine import Stakes
from blackjack.table.terms import Kind, Move
from blackjack.wording import narration

_TITLE_BAR = 28


class TableWindow(QMainWindow):
    """`moved` carries each move and the display before it; `ready` says that input is open."""

    moved = Signal(object, object)
    ready = Signal()

    def __init__(self, session: TableSession) -> None:
        super().__init__()
        self.session = session
        self.game: Game = session
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        self._scale = 0.0
        self._fit_to_size()
        ui.scene.use_areas(ui.dealerArea, ui.seatsArea, ui.shoeArea, ui.resultLabel)
        self.notices = NoticeLine(ui.noticeLabel)
        self.preferences = Preferences(self)
        self.preferences.failed.connect(self.notices.refuse)
        self.dashboard = Dashboard(ui)
        self.bets = BetPanel(ui, self._place_stakes, self.notices.refuse)
        self.playback = Playback(ui.scene)
        self.playback.landed.connect(self._show_frame)
        self.playback.finished.connect(self._after_playback)
        self._deck_emptied = ""
        self._connect_input()
        self.show_game(session)

    def show_game(self, game: Game, *, clear: bool = True) -> None:
        self.playback.finish()
        self.game = game
        if clear:
            game.clear()
        self.notices.clear()
        self._open_for_input()

    def make_move(self, move: Move) -> None:
        if self.playback.is_busy or self._deck_emptied:
            return
        if move is Move.DEAL and not self.bets.commit():
            return
        before = self.game.display
        try:
            frames = self.game.act(move)
        except BlackjackError as error:
            self.notices.refuse(str(error))
            return
        self.notices.clear(keep_remark=before.in_round)
        self._offer(self.game.display, ())
        self.moved.emit(before, move)
        self.playback.motion = self.preferences.settings.motion
        # The refill that follows an empty deck waits for the alert to close.
        self.playback.play(_until_deck_emptied(frames))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_to_size()

    def _fit_to_size(self) -> None:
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
        self.keys.watch(self, *self.dashboard.buttons.values(), *self.bets.controls)
        for move, button in {**self.dashboard.buttons, Move.REBUY: ui.rebuyButton}.items():
            button.clicked.connect(partial(self._clicked, move))
            self.keys.letters[narration.KEYS[move]] = partial(self._pressed, move)
        self.keys.letters[narration.KEYS[Move.BET]] = self.bets.focus
        for digit in "123456789":
            self.keys.letters[digit] = partial(self.bets.start_typing, digit)
        self.keys.on_enter_in_box = self._take_typed_stake
        self.keys.on_enter = ui.newGameButton.click
        ui.newGameAction.triggered.connect(ui.newGameButton.click)
        self.setFocus()

    def _clicked(self, move: Move, _checked: bool = False) -> None:
        self.make_move(move)

    def _pressed(self, move: Move) -> None:
        if move in self.game.display.actions:
            self.make_move(move)

    def _take_typed_stake(self) -> None:
        if not self.bets.commit():
            return
        if name := self.bets.pass_on():
            self.notices.flash(f"{name}: type your stake, or press Enter to keep it.")
        else:
            self.make_move(Move.DEAL)

    def _place_stakes(self, stakes: Stakes) -> bool:
        try:
            self.game.act(Move.BET, stakes)
        except BlackjackError as error:
            self.notices.refuse(str(error))
            return False
        self.show_game(self.game)
        return True

    def _show_frame(self, frame: Frame) -> None:
        self.dashboard.show(frame.display)
        text = frame.message
        if frame.event.kind is Kind.DECK_EMPTIED:
            self._deck_emptied = text
        elif text and frame.event.kind is not Kind.ROUND_SETTLED:
            self.notices.add(text)

    def _after_playback(self) -> None:
        news = self.session.take_notices() if self.session.is_changing_table else []
        if self._deck_emptied:
            news.insert(0, self._deck_emptied)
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
        display = self.game.display
        self.ui.scene.show_display(display)
        self.dashboard.show(display)
        self._offer(display, display.actions)
        self.setWindowTitle(f"Blackjack: {self.game.title}")
        self.notices.add(*self.game.take_notices())
        self.notices.ask(display, drilling=self.game.judges_moves)
        if faults := self.session.take_faults():
            alert(self, "\n\n".join(faults))
        self.ready.emit()

    def _offer(self, display: Display, actions: tuple[Move, ...]) -> None:
        # Qt would hand the focus of a dimmed button to the next one, and Space would press that.
        if not actions:
            self.setFocus()
        self.dashboard.offer(display, actions)
        self.bets.show(display, actions)


def _until_deck_emptied(frames: list[Frame]) -> list[Frame]:
    kinds = [frame.event.kind for frame in frames]
    return frames[: kinds.index(Kind.DECK_EMPTIED) + 1] if Kind.DECK_EMPTIED in kinds else frames
