"""The window as a hosted table. It is imported, with the server, only when someone hosts."""

import io
import math
from collections.abc import Callable

import segno
from PySide6.QtCore import QDeadlineTimer, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from blackjack.desktop import theme
from blackjack.desktop.dialogs import present, refusals_to
from blackjack.desktop.forms.host_dialog import Ui_HostDialog
from blackjack.desktop.scene.scene import Scene
from blackjack.desktop.widgets import CENTRE, FittedLabel, QrCode, draw_fitted, fill, painting
from blackjack.desktop.window import TableWindow
from blackjack.names import left_to_right
from blackjack.room.commands import Act, Allow, Free, HandBack
from blackjack.room.screen import Screen
from blackjack.web import addresses
from blackjack.web.server import Server

ALERT_MS = 3500
_HURRY_SECONDS = 5


class Host(QObject):
    """Serves the room's hosted table to guests, and shows its link and status in the window."""

    changed = Signal()
    _posted = Signal(object)

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        assert window.room.hosting
        self.window, self.room, self.hosting, ui = (
            window,
            window.room,
            window.room.hosting,
            window.ui,
        )
        self.dialog: HostDialog | None = None
        self._refusal = ""
        """Why the home network's address could not be had, until another is chosen."""
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self.status, self.invitation = StatusLine(), Invitation(ui.scene)
        if any(guest.token is None for guest in self.hosting.guests):
            ui.roomLayout.insertWidget(1, self.status)
        else:
            ui.buttonRow.insertWidget(0, self.status, 100)
        self._alert = QTimer(self, singleShot=True, interval=ALERT_MS)
        self._alert.timeout.connect(lambda: self.room.send(None, Act.OK))
        self.patience = QTimer(self, singleShot=True, interval=1000 * addresses.SECONDS_TO_ADVICE)
        self.patience.timeout.connect(self._follow)

    def start(self) -> None:
        """If the home network's address cannot be had, only this computer is served for now."""
        try:
            self._serve(addresses.home_address())
        except addresses.CannotListenError as error:
            self._refusal = str(error)
            self._serve(addresses.LOOPBACK)
        self.patience.start()
        self.window.ready.connect(self._follow)
        self.room.listeners.append(self._follow)
        self._follow()
        self.show_dialog()

    @property
    def advice(self) -> str:
        """Why friends may be unable to join, if there is reason to think so."""
        if self._refusal:
            return f"{self._refusal} Choose another address."
        if self.server.address == addresses.LOOPBACK and not any(addresses.addresses().values()):
            return addresses.NO_NETWORK
        is_lonely = not (self.patience.isActive() or any(g.token for g in self.hosting.guests))
        return addresses.FIREWALL_ADVICE if is_lonely and self.hosting.takes_newcomers else ""

    def show_dialog(self) -> None:
        if self.dialog is None:
            self.dialog = HostDialog(self)
            self.dialog.finished.connect(lambda: setattr(self, "dialog", None))
            present(self.dialog, modal=False)
        self.dialog.activateWindow()

    def move_to(self, address: str) -> None:
        """Listen at another address. If that cannot be done, the old one stays."""
        if address != self.server.address:
            old = self.server
            self._serve(address)
            old.close()
            self._refusal = ""
            self._follow()

    def close(self) -> None:
        """Stop serving, and take the link and the status out of the window."""
        self.server.close()
        self.window.ready.disconnect(self._follow)
        self.room.listeners.remove(self._follow)
        if self.dialog:
            self.dialog.close()
        self._alert.stop()
        for part in (self.status, self.invitation, self):
            part.deleteLater()

    def _serve(self, address: str) -> None:
        self.server = Server(self.room, self._posted.emit, address)
        png = io.BytesIO()
        segno.make(self.server.url, micro=False).save(png, kind="png", border=2)
        self.code = QImage.fromData(png.getvalue())

    def _run(self, job: Callable[[], None]) -> None:
        if self.room.hosting is self.hosting:  # A job may have been posted just before the end.
            job()

    def _follow(self) -> None:
        if self.room.hosting is not self.hosting:  # Hosting has just stopped.
            return
        screen, is_busy = self.room.screen(), self.window.playback.is_busy
        if is_busy or not screen.question:
            self._alert.stop()
        elif not self._alert.isActive():
            self._alert.start()
        self.status.show_screen(screen.replace(question=None) if is_busy else screen)
        self.invitation.show_link(self.server.url, self.code)
        self.invitation.setVisible(
            self.hosting.takes_newcomers and not (is_busy or screen.in_round)
        )
        if not (self.dialog or screen.in_round) and (advice := self.advice):
            self.window.notices.flash(advice)
        self.changed.emit()


class StatusLine(FittedLabel):
    """Whom the table is waiting for, over a bar that drains with the clock."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("statusLine")
        self.setAlignment(CENTRE)
        self._words, self._seconds, self._deadline = "", 0, QDeadlineTimer()
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()

    def show_screen(self, screen: Screen) -> None:
        assert screen.hosted
        status, clock = screen.hosted.status, screen.hosted.clock
        self._words = screen.asks("alert") or status or ("Waiting for you" if clock else "")
        self._seconds = clock.seconds if clock else 0
        self._deadline.setRemainingTime(int(1000 * clock.seconds_left) if clock else 0)
        self._tick()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._seconds:
            left = self._left
            colour = theme.faded(theme.BAD if left < _HURRY_SECONDS else theme.GOLD, 0.26)
            bar = QRectF(0, 0, self.width() * left / self._seconds, self.height())
            with painting(self) as painter:
                fill(painter, bar, colour, 0.2 * self.height())
        super().paintEvent(event)

    @property
    def _left(self) -> float:
        return min(self._seconds, self._deadline.remainingTime() / 1000)

    def _tick(self) -> None:
        left = f"{math.ceil(self._left)} s" if self._seconds else ""
        self.setText("  ·  ".join(filter(None, [self._words, left])))
        self.update()


class Invitation(QWidget):
    """The code and the link, in a corner of the felt."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene, self._link, self._code = scene, "", QrCode(self)
        scene.resized.connect(self._place)
        self._place()

    def show_link(self, link: str, code: QImage) -> None:
        self._link = link.removeprefix("http://")
        self._code.show_code(code)
        self.setAccessibleName(f"Join at {link}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, below = QRectF(self.rect()), self._code.geometry().bottom()
        font = theme.font(0.1 * box.height(), bold=True)
        with painting(self) as painter:
            fill(painter, box, theme.PANEL, 0.06 * box.height())
            draw_fitted(painter, box.adjusted(4, below, -4, 0), self._link, font, theme.GOLD)
            beside = QRectF(box.topRight(), self._code.geometry().bottomRight()).normalized()
            draw_fitted(painter, beside, "Scan\nto join", font, theme.TEXT, wrap=True)

    def _place(self) -> None:
        self.setGeometry(self._scene.zones.placard.toRect())
        margin, side = self.height() // 40, round(0.85 * self.height())
        self._code.setGeometry(margin, margin, side, side)


class HostDialog(QDialog):
    """The code, who has joined, and the host's choices. Play goes on behind it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host, room = host, host.room
        self.ui = ui = Ui_HostDialog()
        ui.setupUi(self)
        self.resize(self.size())
        ui.door.setChecked(host.hosting.evening.is_open)
        ui.hints.setChecked(host.hosting.evening.hints)
        ui.seconds.setValue(host.hosting.evening.turn_seconds)
        ui.address.addItems(list(dict.fromkeys([host.server.address, *addresses.addresses()])))
        ui.choices.setRowVisible(ui.address, ui.address.count() > 1)
        ui.door.toggled.connect(lambda is_on: room.send(None, Allow(is_open=is_on)))
        ui.hints.toggled.connect(lambda is_on: room.send(None, Allow(hints=is_on)))
        ui.seconds.valueChanged.connect(
            lambda seconds: room.send(None, Allow(turn_seconds=seconds))
        )
        ui.address.textActivated.connect(self._move)
        ui.guests.currentRowChanged.connect(self._show_buttons)
        ui.freeButton.clicked.connect(
            lambda: room.send(None, Free(self._names[ui.guests.currentRow()]))
        )
        ui.handBackButton.clicked.connect(
            lambda: room.send(None, HandBack(self._names[ui.guests.currentRow()]))
        )
        ui.stopButton.clicked.connect(self._stop)
        ui.closeButton.clicked.connect(self.accept)
        ui.closeButton.setFocus()
        self._names: list[str] = []
        host.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        ui, host = self.ui, self._host
        ui.code.show_code(host.code)
        ui.linkLabel.setText(host.server.url)
        ui.problemLabel.setText(host.advice)
        names = [guest.name for guest in host.hosting.guests]
        if names != self._names:  # Nobody stays chosen, or another might slip into their row.
            self._names = names
            ui.guests.clear()
            ui.guests.addItems(names)
        for row, guest in enumerate(host.hosting.guests):
            note = {None: "at this keyboard", "": "may now join again"}.get(guest.token, "")
            words = [guest.name, "leaving" if guest.is_leaving else note]
            ui.guests.item(row).setText(left_to_right("  ·  ".join(filter(None, words))))
        self._show_buttons()

    def _show_buttons(self) -> None:
        row = self.ui.guests.currentRow()
        self.ui.freeButton.setEnabled(row >= 0)
        self.ui.handBackButton.setEnabled(row >= 0)

    def _move(self, address: str) -> None:
        with refusals_to(self.ui.problemLabel.setText):
            self._host.move_to(address)
        self.ui.address.setCurrentText(self._host.server.address)

    def _stop(self) -> None:
        self._host.window.playback.finish()
        self._host.room.send(None, Act.STOP_HOSTING)
