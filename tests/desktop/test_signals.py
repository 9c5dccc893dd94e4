import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from blackjack.assets import PICTURES
from blackjack.desktop.coach import chart_picture
from blackjack.room.chart import best_chart_page
from blackjack.room.pages import Figure, Report
from blackjack.table.rules import PRESETS
from blackjack.wording.signals import HAND_HELD, SHOE_GAME
from tools.pictures import pictures

SIGNALS = [game.picture(move) for game in (SHOE_GAME, HAND_HELD) for move in game.signals]


def test_the_files_are_what_the_tool_draws():
    assert {path.name: path.read_text() for path in PICTURES.glob("*.svg")} == pictures()


def test_qt_draws_each_signal_differently():
    images = [QImage(str(PICTURES / f"{name}.svg")) for name in SIGNALS]
    assert {image.size().toTuple() for image in images} == {(160, 120)}
    assert len({bytes(image.constBits()) for image in images}) == len(SIGNALS)


@pytest.fixture
def drawn(monkeypatch):
    """The files that the chart draws."""
    paths = []

    def renderer(path):
        paths.append(path)
        return QSvgRenderer(path)

    monkeypatch.setattr(chart_picture, "QSvgRenderer", renderer)
    return paths


def test_only_the_printed_card_has_the_signals(drawn, qtbot, tmp_path):
    page = best_chart_page(PRESETS["casino"])
    view = chart_picture.ChartView()
    qtbot.addWidget(view)
    view.show_page(page)
    view.grab()
    assert not drawn

    thumbs = Report("Rules of thumb", figures=(Figure("With 11, always double", "1%"),))
    chart_picture.save_chart(page, thumbs, tmp_path / "card.pdf")
    assert sorted(drawn) == sorted(str(PICTURES / f"{name}.svg") for name in SIGNALS)
    assert b"/Count 1\n" in (tmp_path / "card.pdf").read_bytes()  # It is one page.
