"""How the pieces get from one arrangement to the next."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from blackjack.desktop.scene.layout import CardLook, Key, Piece
from blackjack.desktop.scene.zones import Zones, centred
from blackjack.table.terms import Event, Kind, Move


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

    @property
    def is_still(self) -> bool:
        return self.start == self.end and self.before is self.after

    def reach(self, progress: float) -> QRect:
        """All that it can paint at this point on its way."""
        whole = QRectF()
        for image in filter(None, (self.before, self.after)):
            whole |= self._box(image, progress, 1)
        return whole.adjusted(-2, -2, 2, 2).toAlignedRect()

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


_CHIPS = ("stake", "double", "winnings", "insurance")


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
            was = replace(was, tilt=new.look.tilt)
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
            is_lost = self._event and self._event.kind in (Kind.ROUND_SETTLED, Kind.DEALER_PEEKED)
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
    if key.seat != split.seat or key.kind in ("plate", "insurance", "insured"):
        return key
    if (key.hand, key.card) == (split.hand, 1):
        return key._replace(hand=key.hand + 1, card=0)
    return key._replace(hand=key.hand + 1) if key.hand > split.hand else key
