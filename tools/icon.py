"""Draws the game's icon: an ace of spades over a second card, on felt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from blackjack.assets import ICON, ICONS
from tools.deck_art.indices import STROKES
from tools.deck_art.palette import GOLD, INK, RED, STOCK
from tools.deck_art.suits import HEARTS, SPADES
from tools.deck_art.svg import element, line, placed


def box(width: float, height: float, radius: float, fill: str, **attributes: str | float) -> str:
    """A rounded rectangle around the origin."""
    size = {"x": -width / 2, "y": -height / 2, "width": width, "height": height, "rx": radius}
    return element("rect", fill=fill, **size, **attributes)


def card(rank: str, colour: str, pip: str) -> str:
    shadow = box(136, 180, 17, "#04200f", fill_opacity=0.45)
    index = line(STROKES[rank], colour, 9, stroke_linecap="round", stroke_linejoin="round")
    return shadow + box(128, 172, 13, STOCK) + placed(index, -44, -72, 0.62) + pip


def icon() -> str:
    """One large pip, since nothing finer shows at 16 pixels."""
    light = element("stop", offset=0, stop_color="#27995f")
    shade = element("stop", offset=1, stop_color="#0c4429")
    felt = element("radialGradient", light + shade, id="felt", cx=0.5, cy=0.4, r=0.75)
    parts = [
        element("defs", felt),
        box(240, 240, 52, "url(#felt)", stroke=GOLD, stroke_width=8),
        placed(card("jack", RED, HEARTS.pip(-43, -22, 26)), -26, 0, 0.92, turn=-14),
        placed(card("ace", INK, SPADES.pip(2, 12, 108)), 24, 3, turn=8),
    ]
    return element(
        "svg", "".join(parts), xmlns="http://www.w3.org/2000/svg", viewBox="-128 -128 256 256"
    )


def write_png(side: int, ground: str | Qt.GlobalColor) -> None:
    """The icon for a phone's home screen."""
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(ground)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    image.save(str(ICONS / f"{side}.png"))


if __name__ == "__main__":
    ICON.write_text(icon(), encoding="utf-8", newline="\n")
    write_png(180, "#0c4429")  # An iPhone would fill clear corners with black.
    write_png(192, Qt.GlobalColor.transparent)
    write_png(512, Qt.GlobalColor.transparent)
    print(f"Wrote {ICON} and {ICONS}")
