"""The widget that paints the table, and moves its pieces from one view to the next."""

from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.pictures.deck import PictureDeck, built_in_deck
from blackjack.desktop.scene.felt import felt_image, rules_image
from blackjack.desktop.scene.layout import Areas, Key, Piece, arrange
from blackjack.desktop.scene.looks import CardLook
from blackjack.desktop.scene.pieces import piece_image
from blackjack.desktop.scene.sprites import Sprite
from blackjack.session.display import Display
from blackjack.table.terms import Event, Kind, Move


class Scene(QWidget):
    """It knows views and pictures, and no rule of the game."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.display: Display | None = None
        self.pieces: dict[Key, Piece] = {}
        self._areas: list[QWidget] = []
        self._sprites: list[Sprite] = []
        self._progress = 1.0
        self._stale = True
        self._felt = lru_cache(maxsize=1)(felt_image)
        self._rules = lru_cache(maxsize=1)(rules_image)
        self.set_deck(built_in_deck())

    def use_areas(
        self, dealer: QWidget, seats: QWidget, shoe: QWidget | None, rules: QWidget
    ) -> None:
        """The form's own widgets mark where things go. A still table needs no shoe."""
        self._areas = [dealer, seats, *filter(None, [shoe]), rules]
        for area in self._areas:
            area.installEventFilter(self)

    def set_deck(self, deck: PictureDeck) -> None:
        self.deck = deck
        self._images = lru_cache(maxsize=96)(partial(piece_image, deck))
        self._lay_out_afresh()

    def show_display(self, display: Display) -> None:
        self.display = display
        self._lay_out_afresh()

    def move_to(self, display: Display, event: Event) -> bool:
        """Prepare the motion to `display` for `set_progress`, and say whether there is any."""
        self._refresh()
        old = _after_split(self.pieces, event) if event.move is Move.SPLIT else self.pieces
        self.display, self.pieces = display, arrange(display, self._measure())
        leaving = [self._leaving(key, old[key], event) for key in old if key not in self.pieces]
        staying = [self._arriving(key, piece, old.get(key)) for key, piece in self.pieces.items()]
        self._sprites = leaving + staying
        self._progress = 0
        self.update(self._areas[-1].geometry())
        return any(sprite.start != sprite.end or sprite.flips for sprite in self._sprites)

    def set_progress(self, progress: float) -> None:
        """Only where a piece was, and where it now is, needs painting again."""
        before, self._progress = self._progress, progress
        for sprite in self._sprites:
            if not sprite.is_still:
                self.update(sprite.reach(before))
                self.update(sprite.reach(progress))
        if progress >= 1:
            self.update(self._areas[-1].geometry())  # The rules give way to a result, or return.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._lay_out_afresh()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_out_afresh()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._refresh()
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt(self.size(), self._scale, ratio))
            if self.display and not (self.display.result and self._progress >= 1):
                band = self._areas[-1].geometry()
                lines = self.display.felt
                painter.drawImage(
                    band.topLeft(), self._rules(lines, band.width(), band.height(), ratio)
                )
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for sprite in self._sprites:
                sprite.paint(painter, self._progress)

    @property
    def _scale(self) -> float:
        return theme.scale_for(self.window().width(), self.window().height())

    def _measure(self) -> Areas:
        dealer, seats, *shoe, _ = (QRectF(area.geometry()) for area in self._areas)
        return Areas(dealer, seats, shoe[0] if shoe else None, self._scale)

    def _lay_out_afresh(self) -> None:
        self._stale = True
        self.update()

    def _refresh(self) -> None:
        if self._stale and self.display:
            self._stale, self._progress = False, 1
            self.pieces = arrange(self.display, self._measure())
            self._sprites = [self._arriving(key, p, p) for key, p in self.pieces.items()]

    def _image(self, piece: Piece) -> QImage:
        size = piece.box.size().toSize()
        return self._images(piece.look, size.width(), size.height(), self.devicePixelRatioF())

    def _arriving(self, key: Key, piece: Piece, old: Piece | None) -> Sprite:
        image = self._image(piece)
        is_card = key.kind == "card"
        if old:
            before = self._image(Piece(piece.box, old.look))
            return Sprite(old.box, piece.box, before, image, is_card and old.look != piece.look)
        start = QRectF(piece.box)
        if is_card:
            shoe = self.pieces[Key("shoe")].box
            start.setSize(start.size() * (0.58 * shoe.width() / start.width()))
            start.moveCenter(shoe.center())
            back = self._image(Piece(piece.box, CardLook(None)))
            return Sprite(start, piece.box, back, image, piece.look != CardLook(None))
        if key.kind == "winnings":
            start.moveCenter(self._measure().dealer.center())
            return Sprite(start, piece.box, image, image)
        return Sprite(start, piece.box, None, image)

    def _leaving(self, key: Key, piece: Piece, event: Event) -> Sprite:
        end = QRectF(piece.box)
        if key.kind == "card":
            end.moveTo(-end.width(), -end.height() / 2)
        elif key.kind == "stake" and event.kind is Kind.ROUND_SETTLED:
            end.moveCenter(self._measure().dealer.center())
        return Sprite(piece.box, end, None if key.kind == "badge" else self._image(piece), None)


def _after_split(pieces: dict[Key, Piece], split: Event) -> dict[Key, Piece]:
    """The same pieces under the keys they have once a hand has become two."""

    def renamed(key: Key) -> Key:
        if key.seat != split.seat or key.kind not in ("card", "badge"):
            return key
        if (key.hand, key.card) == (split.hand, 1):
            return key._replace(hand=key.hand + 1, card=0)
        return key._replace(hand=key.hand + (key.hand > split.hand))

    return {renamed(key): piece for key, piece in pieces.items()}
