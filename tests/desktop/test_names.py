"""A name that is written from right to left, in a sentence that is not."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QLabel

from blackjack.desktop.dashboard import NoticeLine
from blackjack.desktop.widgets import draw_fitted

MARK = "\N{LEFT-TO-RIGHT MARK}"


def drawn(text):
    image = QImage(300, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw_fitted(painter, QRectF(image.rect()), text, QFont(), Qt.GlobalColor.black)
    return image


def test_a_sentence_that_starts_with_the_name_runs_left_to_right(qapp):
    sentence, label = "שרה, place your bet", QLabel()
    NoticeLine(label).flash(sentence)
    assert label.text() == MARK + sentence
    assert drawn(sentence) == drawn(MARK + sentence)
