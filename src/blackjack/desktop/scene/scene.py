"""The widget that paints the table, and moves its pieces from one screen to the next."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.picture_deck import PictureDeck, built_in_deck
from blackjack.desktop.scene.felt import Banner, banner_image, felt_image, rules_image
from blackjack.desktop.scene.layout import CardLook, Key, Piece, arrange
from blackjack.desktop.scene.pieces import piece_image
from blackjack.desktop.scene.zones import Zones, centred
from blackjack.room.screen import Screen
from blackjack.table.terms import Event, Kind, Move, Phase


class Sprite(NamedTuple):
    """It moves from `start` to `end`, and changes from `before` to `after` as `change` says.

    Both images are made for the box `drawn`. A missing one means that the piece is not there.
    """

    start: QRectF
    end: QRectF
    drawn: QRectF
    before: QImage | None
    after: QImage | None
    change: Literal["flip", "fade", "on landing"] = "fade"

    @property
    def travels(self) -> bool:
        return self.start != self.end or self.change == "flip"

    def paint(self, painter: QPainter, progress: float) -> None:
        if progress >= 1 or self.before is self.after:
            self._draw(painter, self.after, progress)
        elif self.change == "flip":
            # A card on the move turns in the last part of its slide.
            turn = progress if self.start == self.end else max(0, 1.6 * progress - 0.6)
            image = self.before if turn < 0.5 else self.after
            self._draw(painter, image, progress, squeeze=abs(1 - 2 * turn))
        elif self.change == "on landing":
            self._draw(painter, self.before, progress)
        else:
            self._draw(painter, self.before, progress, opacity=1 - progress**4)
            self._draw(painter, self.after, progress, opacity=_eased(progress))

    def _draw(
        self,
        painter: QPainter,
        image: QImage | None,
        progress: float,
        *,
        squeeze: float = 1,
        opacity: float = 1,
    ) -> None:
        if image is None:
            return
        painter.setOpacity(opacity)
        box, ratio = self._box(image, progress, squeeze), image.devicePixelRatio()
        if box.size() == image.deviceIndependentSize():
            # On whole device pixels the image is copied, and stays sharp.
            painter.drawImage(QPointF((box.topLeft() * ratio).toPoint()) / ratio, image)
        else:
            painter.drawImage(box, image)

    def _box(self, image: QImage, progress: float, squeeze: float) -> QRectF:
        eased, size = _eased(progress), image.deviceIndependentSize()
        height = self.start.height() + (self.end.height() - self.start.height()) * eased
        zoom = height / self.drawn.height()
        box = QRectF(QPointF(), QSizeF(size.width() * zoom * squeeze, size.height() * zoom))
        box.moveCenter(self.start.center() + (self.end.center() - self.start.center()) * eased)
        return box


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


_CHIPS = ("stake", "double", "winnings", "insurance", "side stake")
_RAKES = (Kind.ROUND_SETTLED, Kind.DEALER_PEEKED, Kind.SIDE_BET_SETTLED)


class Motion:
    """Makes the sprites for one event. `image` gives the picture of a piece."""

    def __init__(self, zones: Zones, image: Callable[[Piece], QImage], event: Event | None) -> None:
        self._zones = zones
        self._image = image
        self._event = event

    def between(self, old: dict[Key, Piece], new: dict[Key, Piece]) -> list[Sprite]:
        if self._event and self._event.move is Move.SPLIT:
            old = {_after_split(key, self._event): piece for key, piece in old.items()}
        staying = [
            self._changing(key, old[key], piece) if key in old else self._arriving(key, piece)
            for key, piece in new.items()
        ]
        leaving = {key: self._leaving(key, old[key]) for key in old if key not in new}
        under = [sprite for key, sprite in leaving.items() if key.kind in ("glow", "light")]
        over = [sprite for key, sprite in leaving.items() if key.kind not in ("glow", "light")]
        return under + staying + over

    def _changing(self, key: Key, old: Piece, new: Piece) -> Sprite:
        was = old.look
        if isinstance(was, CardLook) and isinstance(new.look, CardLook):
            was = was.replace(tilt=new.look.tilt)
        before, after = self._image(Piece(new.box, was)), self._image(new)
        sprite = Sprite(old.box, new.box, new.box, before, after)
        if isinstance(was, CardLook) and isinstance(new.look, CardLook):
            return sprite._replace(change="flip") if was.code != new.look.code else sprite
        return sprite._replace(change="on landing") if key.kind in ("total", "caption") else sprite

    def _arriving(self, key: Key, piece: Piece) -> Sprite:
        box, image = piece.box, self._image(piece)
        if isinstance(piece.look, CardLook):
            back = self._image(Piece(box, CardLook(None, piece.look.tilt)))
            shoe = self._zones.shoe
            start = self._small_card(shoe.center() + QPointF(-0.23, 0.05) * shoe.width())
            return Sprite(start, box, box, back, image, "flip")
        if key.kind in _CHIPS:
            source = self._zones.bank if key.kind == "winnings" else self._player(box)
            return Sprite(_moved(box, source), box, box, image, image)
        return Sprite(box, box, box, None, image, "on landing" if key.kind == "total" else "fade")

    def _leaving(self, key: Key, piece: Piece) -> Sprite:
        box, end = piece.box, piece.box
        if key.kind == "card":
            end = self._small_card(self._zones.tray.center())
        elif key.kind in _CHIPS:
            is_lost = self._event and self._event.kind in _RAKES
            end = _moved(box, self._zones.bank if is_lost else self._player(box))
        return Sprite(box, end, box, self._image(piece), None)

    def _small_card(self, centre: QPointF) -> QRectF:
        return centred(centre.x(), centre.y(), 68 * self._zones.unit, 95 * self._zones.unit)

    def _player(self, box: QRectF) -> QPointF:
        return QPointF(box.center().x(), self._zones.height + box.height() / 2)


def _moved(box: QRectF, centre: QPointF) -> QRectF:
    return box.translated(centre - box.center())


def _after_split(key: Key, split: Event) -> Key:
    """The key that a piece has once a hand has become two."""
    if key.seat != split.seat or key.side or key.kind in ("plate", "insurance", "insured"):
        return key
    if (key.hand, key.card) == (split.hand, 1):
        return key._replace(hand=key.hand + 1, card=0)
    return key._replace(hand=key.hand + 1) if key.hand > split.hand else key


_CLICKABLE = ("circle", "stake", "tag", "plate", "spare", "side circle", "side tag")


class Decor(NamedTuple):
    """The felt's colour, the cards' back, and whether totals wait for the result."""

    felt: str = theme.FELTS["green"]
    back: str = ""
    hides_totals: bool = False


class Scene(QWidget):
    """It knows screens and pictures, and no rule of the game. Its `Banner` is a child of it."""

    seat_clicked = Signal(int, str)
    spare_clicked = Signal()
    resized = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.shown: Screen | None = None
        self.pieces: dict[Key, Piece] = {}
        self.takes_clicks = False
        self.decor = Decor()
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
        self._images = lru_cache(maxsize=96)(partial(piece_image, deck.with_back(self.decor.back)))
        self._lay_out_afresh()

    def set_decor(self, decor: Decor) -> None:
        if decor != self.decor:
            self.decor = decor
            self.set_deck(self.deck)

    def hides_totals(self, screen: Screen) -> bool:
        return self.decor.hides_totals and screen.phase is not Phase.OVER

    def show_screen(self, screen: Screen) -> None:
        """Show it at once, with no motion."""
        self._set_screen(screen)
        self._lay_out_afresh()

    def move_to(self, screen: Screen, event: Event | None = None) -> bool:
        """Prepare the motion to `screen` for `set_progress`, and say whether anything travels."""
        self._refresh()
        old, self.pieces = self.pieces, self._arrange(screen)
        self._sprites = Motion(self.zones, self._image, event).between(old, self.pieces)
        self._progress = 0
        self._set_screen(screen)
        return any(sprite.travels for sprite in self._sprites)

    def set_progress(self, progress: float) -> None:
        self._progress = progress
        self.update()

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
            self.seat_clicked.emit(key.seat, key.side)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._refresh()
        ratio, zones = self.devicePixelRatioF(), self.zones
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt(self.decor.felt, zones, ratio))
            if screen := self.shown:
                news = screen.banner
                words = (
                    self._banner(news, zones, ratio)
                    if news
                    else self._rules(screen.felt, zones, ratio)
                )
                painter.drawImage(zones.banner.topLeft(), words)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for sprite in self._sprites:
                sprite.paint(painter, self._progress)

    def _set_screen(self, screen: Screen) -> None:
        self.shown = screen
        if banner := self.findChild(Banner):
            banner.show_result(None if screen.in_round else screen.banner)
        self.update()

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
            self.pieces = self._arrange(self.shown)
            self._sprites = Motion(self.zones, self._image, None).between(self.pieces, self.pieces)

    def _arrange(self, screen: Screen) -> dict[Key, Piece]:
        pieces, hides = arrange(screen, self.zones), self.hides_totals(screen)
        return {key: piece for key, piece in pieces.items() if not (hides and key.kind == "total")}

    def _image(self, piece: Piece) -> QImage:
        size = piece.box.size().toSize()
        return self._images(piece.look, size.width(), size.height(), self.devicePixelRatioF())
