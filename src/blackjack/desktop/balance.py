"""A player's chips: the largest number on the screen."""

from PySide6.QtCore import QEasingCurve, QPointF, QSize, QVariantAnimation
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.desktop import theme
from blackjack.table.money import CHIP, format_chips
from blackjack.wording.results import gain

_COUNTING_MS = 700


class Balance(QLabel):
    """It counts up to a win, and shows the round's gain or loss beside the amount."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._player = ""
        self._money = self._from = self._net = 0
        self._counting = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=_COUNTING_MS
        )
        self._counting.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._counting.valueChanged.connect(lambda _: self.update())

    def show_money(self, player: str, money: int, net: int, *, motion: bool) -> None:
        if (player, money) != (self._player, self._money):
            self._counting.stop()
            if motion and player == self._player and money > self._money:
                self._from = self._money
                self._counting.start()
        self._player, self._money, self._net = player, money, net
        self.setText(format_chips(money))
        self.setAccessibleName(f"{player}'s balance: {self.text()}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, change = self.text(), f" {gain(self._net)}" if self._net else ""
        if self._counting.state() is QVariantAnimation.State.Running:
            so_far = self._from + (self._money - self._from) * self._counting.currentValue()
            text = format_chips(so_far // CHIP * CHIP)
        size = self.font().pixelSize()
        small = theme.font(0.38 * size, bold=True)
        wide = QFontMetricsF(self.font()).horizontalAdvance(self.text())
        room = self.width() - QFontMetricsF(small).horizontalAdvance(change)
        if room < 0.7 * wide:  # The banner shows the change as well, so it gives way first.
            room, change = self.width(), ""
        large = theme.font(size * min(1, 0.97 * room / max(1, wide)), bold=True)
        baseline = (self.height() + QFontMetricsF(large).capHeight()) / 2
        with QPainter(self) as painter:
            painter.setFont(large)
            painter.setPen(theme.TEXT)
            painter.drawText(QPointF(0, baseline), text)
            painter.setFont(small)
            painter.setPen(theme.GOOD if self._net > 0 else theme.BAD)
            painter.drawText(
                QPointF(QFontMetricsF(large).horizontalAdvance(self.text()), baseline), change
            )
