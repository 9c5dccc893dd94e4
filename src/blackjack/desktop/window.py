"""The main window. It draws the room's screen and frames, and sends it what the player did."""

from functools import partial

from PySide6 import QtGui
from PySide6.QtCore import QMargins, QPoint, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QToolButton

from blackjack.desktop import theme
from blackjack.desktop.dashboard import BetPanel, Controls, Dashboard, NoticeLine
from blackjack.desktop.dialogs import Worker, plain_box, present, refusals_to
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import ENTER_KEYS, InputGuard
from blackjack.desktop.playback import PACES, Playback
from blackjack.desktop.scene.scene import Decor
from blackjack.desktop.sound import Sounds
from blackjack.room.commands import Act, Command, Prefer
from blackjack.room.frames import Frame
from blackjack.room.pages import Button
from blackjack.room.room import Room
from blackjack.room.screen import Question
from blackjack.table.terms import Kind, Move
from blackjack.wording import narration

_TITLE_BAR = 28


class TableWindow(QMainWindow):
    """`shown` is the screen on show, and `ready` says that it has changed and input is open."""

    ready = Signal()

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.shown = room, room.screen()
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        ui.sketch.setParent(None)
        self.table_button = QToolButton()
        self.table_button.setObjectName("tableButton")
        self.table_button.clicked.connect(ui.tableAction.trigger)
        self._scale = 0.0
        self.notices = NoticeLine(ui.noticeLabel)
        self.sounds, self.worker = Sounds(), Worker(self)
        self.worker.failed.connect(self.notices.refuse)
        self.dashboard = Dashboard(ui)
        self.controls = Controls(ui)
        self.playback = Playback(ui.scene)
        self.playback.begun.connect(self._begin_frame)
        self.playback.landed.connect(self._end_frame)
        self.playback.finished.connect(self._open_for_input)
        self.keys = InputGuard(self, self.playback)
        self.bets = BetPanel(ui, self.keys, self.press)
        self._next_hand = QTimer(self, singleShot=True)
        self._next_hand.timeout.connect(lambda: self.press(Act.GO))
        self._connect_moves()
        room.listeners += [self._hear, self._tell_trouble]
        self._tell_trouble()
        self._open_for_input()

    def press(self, command: Command) -> None:
        """Send what a button or a key stands for. A refusal is shown above the buttons."""
        if not (self.playback.is_busy or self.shown.asks("alert")):
            with refusals_to(self.notices.refuse):
                self.send(command)

    def send(self, command: Command) -> None:
        """Send a command for whoever the screen addresses, and show what follows."""
        self.playback.finish()
        self.room.send(self.shown.player, command)

    def _hear(self) -> None:
        """Show what has followed a command, which at a hosted table may be a guest's."""
        hosting = self.room.hosting
        self.play(
            hosting.frames_since(hosting.version - 1, None)
            if hosting
            else self.room.aftermath.frames
        )

    def play(self, frames: list[Frame]) -> None:
        self._next_hand.stop()
        self.dashboard.motion = self.playback.motion = self.room.settings.motion
        self.playback.pace = PACES[self.room.settings.speed]
        if all(frame.event.kind in (Kind.STAKES_SET, Kind.JOINED) for frame in frames):
            for frame in frames:  # Neither a chip nor a newcomer may swallow the next click.
                self._begin_frame(frame)
            if not self.playback.is_busy:
                self._open_for_input(slides=bool(frames))
        else:
            # Qt would hand the focus of a dimmed button to the next, and Space would press that.
            self.setFocus()
            self.controls.show(frames[0].screen)
            self.bets.show(frames[0].screen)
            self.notices.show(frames[0].screen)
            self.playback.play(frames)

    def prefer(self, **choices: object) -> None:
        """Change some of the room's settings."""
        self._change_settings(Prefer(choices))

    def toggle_hints(self) -> None:
        self._change_settings(Act.TOGGLE_HINTS)

    def _change_settings(self, command: Command) -> None:
        """The effect is shown once the cards have landed."""
        self.room.send(None, command)
        if not self.playback.is_busy:
            self._show()

    def play_sound(self, name: str) -> None:
        if self.room.settings.sound:
            self.sounds.play(f"{name} {self.room.settings.volume}")

    def announce(self, text: str) -> None:
        """Have a screen reader say this. Qt can do so from version 6.8."""
        if hasattr(QtGui, "QAccessibleAnnouncementEvent"):
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self, text))

    def bind(self, action: QAction, setting: str) -> None:
        """Tie a menu item to one of the room's settings."""

        def change(is_on: bool) -> None:
            if is_on != getattr(self.room.settings, setting):
                self.prefer(**{setting: is_on})

        action.setChecked(getattr(self.room.settings, setting))
        action.toggled.connect(change)
        self.ready.connect(lambda: action.setChecked(getattr(self.room.settings, setting)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = theme.scale_for(self.width(), self.height())
        if scale != self._scale:
            self._scale = scale
            self.ui.room.ensurePolished()  # Or Qt would keep the form's rules for Designer.
            theme.dress(self.ui.room, scale, "table")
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
        self.keys.watch(self, ui.scene, ui.hintButton, *buttons.values())
        for move, button in buttons.items():
            command = Act.GO if move is Move.DEAL else move
            button.clicked.connect(lambda _=False, command=command: self.press(command))
        for move in (*buttons, Move.REBUY):
            self.keys.letters[narration.KEYS[move]] = partial(self._pressed, move)
        self.keys.named_keys |= dict.fromkeys(ENTER_KEYS, ui.newGameButton.click)
        ui.hintButton.clicked.connect(self.toggle_hints)
        ui.newGameAction.triggered.connect(ui.newGameButton.click)
        self.setFocus()

    def _pressed(self, move: Move) -> None:
        if move is Move.DEAL:
            if self.ui.newGameButton.isEnabled():
                self.press(Act.GO)
        elif move in self.shown.actions:
            self.press(Act.FRESH_STACK if move is Move.REBUY else move)

    def _begin_frame(self, frame: Frame) -> None:
        if frame.sound:
            self.play_sound(frame.sound)
        self.dashboard.place_labels()
        if frame.event.kind in (Kind.ROUND_SETTLED, Kind.ROUND_STARTED):
            self.dashboard.show(frame.screen)

    def _end_frame(self, frame: Frame) -> None:
        if frame.spoken and frame.event.kind in (Kind.DECISION_NEEDED, Kind.ROUND_SETTLED):
            self.announce(frame.spoken)
        self.dashboard.show(frame.screen)
        self.notices.show(frame.screen)

    def _open_for_input(self, *, slides: bool = False) -> None:
        self._show(slides=slides)
        question = self.shown.question
        # A hosted table shows its alerts in its status line, so that none holds it up.
        if question and question.kind != "count" and not self.shown.hosted:
            self._ask(question)

    def _ask(self, question: Question) -> None:
        """Closing the box gives the last of the answers."""
        box = plain_box(self, question.text)
        role = QMessageBox.ButtonRole.AcceptRole
        answers: dict[object, Button] = {box.addButton(a.label, role): a for a in question.answers}
        box.setEscapeButton(box.buttons()[-1])
        last = question.answers[-1]
        box.finished.connect(lambda: self.send(answers.get(box.clickedButton(), last).command))
        present(box)
        if question.kind == "alert":  # It sits over the buttons, to leave the cards in view.
            foot = self.mapToGlobal(QPoint(self.width() // 2, self.height()))
            box.move(foot - QPoint(box.width() // 2, box.height() + _TITLE_BAR))

    def _tell_trouble(self) -> None:
        if trouble := self.room.aftermath.trouble:
            present(plain_box(self, "\n\n".join(trouble)), modal=not self.room.hosting)

    def _show(self, *, slides: bool = False) -> None:
        screen = self.shown = self.room.screen()
        settings = self.room.settings
        felt = theme.FELTS[screen.cloth]
        self.ui.scene.set_decor(Decor(felt, settings.back, settings.hide_totals))
        if slides:
            self.playback.drift(screen)
        else:
            self.ui.scene.show_screen(screen)
        for part in (self.controls, self.bets, self.dashboard, self.notices):
            part.show(screen)
        self.setWindowTitle(f"Blackjack: {screen.title}")
        self._label_table_button(
            f"{screen.label}  ·  {'Hosting' if screen.hosted else 'More tables'} ▾"
        )
        self.ui.tableAction.setText("Hos&ting…" if screen.hosted else "Choose a &Table…")
        self.ui.recordsAction.setEnabled(bool(self.room.table.setup.names))
        if screen.goes_on_in:
            self._next_hand.start(round(1000 * screen.goes_on_in))
        self.ready.emit()
