"""The main window. It passes moves to the game and frames to the playback, and holds no rule."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMainWindow, QToolButton

from blackjack.desktop import theme
from blackjack.desktop.alerts import alert
from blackjack.desktop.betting import BetPanel
from blackjack.desktop.dashboard import Controls, Dashboard, NoticeLine
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import InputGuard
from blackjack.desktop.playback import Playback, sound_for
from blackjack.desktop.preferences import Preferences
from blackjack.desktop.sound import Sounds
from blackjack.errors import BlackjackError
from blackjack.room.bet_slip import BetSlip
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame, handover_between
from blackjack.room.table import TableSession
from blackjack.table.terms import Kind, Move, Phase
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
        ui.sketch.setParent(None)
        self.table_button = QToolButton()
        self.table_button.setObjectName("tableButton")
        self.table_button.clicked.connect(ui.tableAction.trigger)
        self._scale = 0.0
        self._fit_to_size()
        self.notices = NoticeLine(ui.noticeLabel)
        self.preferences = Preferences(self)
        self.preferences.failed.connect(self.notices.refuse)
        self.sounds = Sounds(self)
        self.dashboard = Dashboard(ui)
        self.controls = Controls(ui)
        self.bets = BetPanel(ui)
        self.playback = Playback(ui.scene)
        self.playback.begun.connect(self._begin_frame)
        self.playback.landed.connect(self._end_frame)
        self.playback.finished.connect(self._after_playback)
        self._deck_emptied = ""
        self._turn_news: list[str] = []
        self._connect_moves()
        self._connect_betting()
        self.show_game(session)

    @property
    def display(self) -> Display:
        """The game as it stands, with the stakes that are being put together."""
        display, slip = self.game.display, self.bets.slip
        if slip:
            return slip.display
        if display.phase is Phase.READY and not self.game.judges_moves:
            return display._replace(prompt=f"Press {self.game.deal_label} to deal")
        return display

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
        before = self.game.display
        try:
            frames = self.bets.slip.play(move) if self.bets.slip else self.game.act(move)
        except BlackjackError as error:
            self.notices.refuse(str(error))
            return
        self.notices.clear(keep_remark=before.in_round)
        self.bets.use(None)
        # Qt would hand the focus of a dimmed button to the next one, and Space would press that.
        self.setFocus()
        self.controls.show(frames[0].display._replace(actions=()))
        self.ui.streakLabel.clear()
        self.moved.emit(before, move)
        self.dashboard.motion = self.playback.motion = self.preferences.settings.motion
        last = frames[-1]
        if handover := handover_between(before, move, last.display):
            self._turn_news = [handover.reason, f"{handover.headline}."]
            if handover.reason:
                frames[-1] = last._replace(display=last.display._replace(handover=handover))
        # The refill that follows an empty deck waits for the alert to close.
        self.playback.play(_until_deck_emptied(frames))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_to_size()

    def _fit_to_size(self) -> None:
        scale = theme.scale_for(self.width(), self.height())
        if scale != self._scale:
            self._scale = scale
            self.ui.room.ensurePolished()  # Or Qt would keep the form's rules for Designer.
            self.ui.room.setStyleSheet(theme.table_sheet(scale))
            theme.dress(self.ui.menuBar, scale)
            self.ui.controlsLayout.setContentsMargins(QMargins(16, 0, 16, 9) * scale)
            for layout in (self.ui.movesLayout, self.ui.betLayout):
                layout.setSpacing(round(5 * scale))
            self._label_table_button(self.table_button.text())

    def _label_table_button(self, text: str) -> None:
        self.table_button.setText(text)
        self.table_button.setAccessibleName(f"Choose a table: {text}")
        self.ui.menuBar.setCornerWidget(self.table_button)  # The bar measures it only now.
        self.table_button.show()

    def _connect_moves(self) -> None:
        ui, buttons = self.ui, self.controls.buttons
        self.keys = InputGuard(self, self.playback)
        self.keys.watch(self, ui.scene, ui.hintButton, *buttons.values())
        for move, button in buttons.items():
            button.clicked.connect(partial(self._clicked, move))
            self.keys.letters[narration.KEYS[move]] = partial(self._pressed, move)
        self.keys.letters[narration.KEYS[Move.REBUY]] = partial(self._pressed, Move.REBUY)
        self.keys.letters[narration.KEYS[Move.DEAL]] = ui.newGameButton.click
        ui.hintButton.clicked.connect(ui.hintAction.trigger)
        ui.newGameAction.triggered.connect(ui.newGameButton.click)
        self.setFocus()

    def _connect_betting(self) -> None:
        self.bets.changed.connect(self._after_stake_changed)
        self.bets.chosen.connect(self._show_stakes)
        self.bets.capped.connect(self.notices.flash)
        self.bets.take_keys(self.keys)

    def _clicked(self, move: Move, _checked: bool = False) -> None:
        self.make_move(self.controls.main_move if move is Move.DEAL else move)

    def _pressed(self, move: Move) -> None:
        if move in self.game.display.actions:
            self.make_move(move)

    def _after_stake_changed(self) -> None:
        self.notices.clear()
        self.sounds.play("chips")
        self._show_stakes()
        self._report_faults()

    def _show_stakes(self) -> None:
        self.playback.motion = self.preferences.settings.motion
        self.playback.drift(self.display)
        self._show_labels()

    def _begin_frame(self, frame: Frame) -> None:
        if sound := sound_for(frame):
            self.sounds.play(sound)
        if frame.event.kind in (Kind.ROUND_SETTLED, Kind.ROUND_STARTED):
            self.dashboard.show(frame.display)

    def _end_frame(self, frame: Frame) -> None:
        self.dashboard.show(frame.display)
        if frame.event.kind is Kind.DECK_EMPTIED:
            self._deck_emptied = frame.message
        elif frame.message and frame.event.kind is not Kind.ROUND_SETTLED:
            self.notices.add(frame.message)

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
        if self._deck_emptied:
            self.sounds.play("shuffle")
        self._deck_emptied = ""
        self.show_game(self.game)

    def _open_for_input(self) -> None:
        game, display = self.game, self.game.display
        self.controls.show(display)
        self.bets.use(BetSlip(self.session) if Move.BET in display.actions else None)
        self.ui.scene.show_display(self.display)
        self.setWindowTitle(f"Blackjack: {game.title}")
        self._label_table_button(f"{game.label}  ·  More tables ▾")
        self.notices.add(*game.take_notices(), *self._turn_news)
        self._turn_news = []
        self._show_labels()
        self._report_faults()
        self.ready.emit()

    def _report_faults(self) -> None:
        if faults := self.session.take_faults():
            alert(self, "\n\n".join(faults))

    def _show_labels(self) -> None:
        ui, display, slip = self.ui, self.display, self.bets.slip
        self.dashboard.show(display)
        self.notices.advise(display, drilling=self.game.judges_moves)
        has_streak = self.game is self.session and not display.in_round
        streak = self.session.streak_line(self.dashboard.player) if has_streak else ""
        ui.streakLabel.setText("" if self.notices.tells_of(streak) else streak)
        if slip:
            self.controls.name_main_move(slip.main_move, slip.main_label)
        else:
            deal = Move.DEAL if Move.DEAL in display.actions else None
            self.controls.name_main_move(deal, self.game.deal_label)


def _until_deck_emptied(frames: list[Frame]) -> list[Frame]:
    kinds = [frame.event.kind for frame in frames]
    return frames[: kinds.index(Kind.DECK_EMPTIED) + 1] if Kind.DECK_EMPTIED in kinds else frames
