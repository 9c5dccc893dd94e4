"""The widget that paints the table, and moves its pieces from one screen to the next."""

from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.desktop.pictures.deck import PictureDeck, built_in_deck
from blackjack.desktop.scene.felt import Banner, banner_image, felt_image, rules_image
from blackjack.desktop.scene.layout import Key, Piece, arrange
from blackjack.desktop.scene.motion import Motion, Sprite
from blackjack.desktop.scene.pieces import piece_image
from blackjack.desktop.scene.zones import Zones
from blackjack.room.screen import Screen
from blackjack.table.terms import Event

_CLICKABLE = ("circle", "stake", "tag", "plate", "spare")


class Scene(QWidget):
    """It knows screens and pictures, and no rule of the game. Its `Banner` is a child of it."""

    seat_clicked = Signal(int)
    spare_clicked = Signal()
    resized = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.shown: Screen | None = None
        self.pieces: dict[Key, Piece] = {}
        self.takes_clicks = False
        self._sprites: list[Sprite] = []
        self._progress = 1.0
        self._stale = True
        self._felt = lru_cache(maxsize=1)(felt_image)
        self._rules = lru_cache(maxsize=1)(rules_image)
        self._banner = lru_cache(maxsize=1)(banner_image)
        self.set_deck(built_in_deck())

    @property
    def zones(self) -> Zones:
        return Zones(max(1, self.width()), max(1, self.height()))

    def set_deck(self, deck: PictureDeck) -> None:
        self.deck = deck
        self._images = lru_cache(maxsize=96)(partial(piece_image, deck))
        self._lay_out_afresh()

    def show_screen(self, screen: Screen) -> None:
        """Show it at once, with no motion."""
        self._set_screen(screen)
        self._lay_out_afresh()

    def move_to(self, screen: Screen, event: Event | None = None) -> bool:
        """Prepare the motion to `screen` for `set_progress`, and say whether anything travels."""
        self._refresh()
        self.set_progress(1)
        old, self.pieces = self.pieces, arrange(screen, self.zones)
        self._sprites = Motion(self.zones, self._image, event).between(old, self.pieces)
        self._progress = 0
        self._set_screen(screen)
        return any(sprite.travels for sprite in self._sprites)

    def set_progress(self, progress: float) -> None:
        """Only where a piece was, and where it now is, needs painting again."""
        before, self._progress = self._progress, progress
        if before == progress:
            return
        for sprite in self._sprites:
            if not sprite.is_still:
                self.update(sprite.reach(before))
                self.update(sprite.reach(progress))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._lay_out_afresh()
            if banner := self.findChild(Banner):
                banner.setGeometry(self.zones.banner.toRect())
            self.resized.emit()
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_over = self._clickable_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_over else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        key = self._clickable_at(event.position())
        if key and key.kind == "spare":
            self.spare_clicked.emit()
        elif key:
            self.seat_clicked.emit(key.seat)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._refresh()
        ratio, zones = self.devicePixelRatioF(), self.zones
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt(zones, ratio))
            if screen := self.shown:
                news = screen.announcement
                words = (
                    self._banner(news, zones, ratio)
                    if news
                    else self._rules(screen.felt, zones, ratio)
                )
                painter.drawImage(zones.banner.topLeft(), words)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            changed = QRectF(event.rect())
            for sprite in self._sprites:
                if not sprite.is_still or _surroundings(sprite.end).intersects(changed):
                    sprite.paint(painter, self._progress)

    def _set_screen(self, screen: Screen) -> None:
        before, self.shown = self.shown, screen
        if before is None or (before.announcement, before.felt) != (
            screen.announcement,
            screen.felt,
        ):
            self.update(self.zones.banner.toAlignedRect())
            if banner := self.findChild(Banner):
                banner.show_result(screen.result)

    def _clickable_at(self, point: QPointF) -> Key | None:
        self._refresh()
        hits = (key for key, piece in self.pieces.items() if piece.box.contains(point))
        return next((key for key in hits if self.takes_clicks and key.kind in _CLICKABLE), None)

    def _lay_out_afresh(self) -> None:
        self._stale = True
        self.update()

    def _refresh(self) -> None:
        if self._stale and self.shown:
            self._stale, self._progress = False, 1
            self.pieces = arrange(self.shown, self.zones)
            self._sprites = Motion(self.zones, self._image, None).between(self.pieces, self.pieces)

    def _image(self, piece: Piece) -> QImage:
        size = piece.box.size().toSize()
        return self._images(piece.look, size.width(), size.height(), self.devicePixelRatioF())


def _surroundings(box: QRectF) -> QRectF:
    """The box, with the widest margin that any piece's image has."""
    margin = 0.7 * box.height() + 2
    return box.adjusted(-margin, -margin, margin, margin)
