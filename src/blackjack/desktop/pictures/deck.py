"""A deck of pictures, ready to draw at any size. The built-in deck loads like any other."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from blackjack.desktop.pictures.matching import CODES, Matching, match_pictures
from blackjack.desktop.pictures.order import ACE_LOW, USUAL_SUITS, Order, OrderNeededError
from blackjack.desktop.pictures.source import Picture, PictureSource, is_one_picture
from blackjack.errors import InvalidInputError

BUILT_IN = Path(__file__).parents[1] / "images"
_BACK_BORDER = 0.2  # Where Qt cannot draw a back's pattern, it may still draw the frame.


class PictureDeck:
    """Pictures by card code; None is the back. `cells` has each card's place on a sheet."""

    def __init__(self, path: Path, order: Order | None = None) -> None:
        source = PictureSource(path)
        self.matching = match_pictures(source.sizes, order)
        self.cells: dict[str, tuple[int, int]] = {}
        # A sheet may be named like a card, as `Ace of Spades deck.png` is.
        if all(_is_sheet(source, name) for name in self.matching.cards.values()):
            self._cut_sheet(source, order)
        names: dict[str | None, str] = dict(self.matching.cards.items())
        if self.matching.back:
            names[None] = self.matching.back
        data = source.read(names.values())
        self._pictures = {code: Picture(name, data[name]) for code, name in names.items()}
        if self.cells:
            sheet = self._pictures[CODES[0]]
            rows = sheet.sheet_rows
            self._pictures |= {code: sheet.cell(*at, rows) for code, at in self.cells.items()}
        self.unreadable: list[str] = []
        # Each deck has its own cache, which goes when the deck does.
        self.picture = lru_cache(maxsize=64)(self._picture)

    def check(self) -> None:
        """Look at every picture now: trim it, or name it as bad before it is dealt."""
        for code, picture in list(self._pictures.items()):
            trimmed = self._pictures[code] = picture.trimmed()
            if trimmed.is_blank(0 if code else _BACK_BORDER):
                del self._pictures[code]
                if picture.name not in self.unreadable:
                    self.unreadable.append(picture.name)

    @property
    def problems(self) -> list[str]:
        lists = {"No picture for": self.matching.missing, "Cannot read": self.unreadable}
        return [f"{problem} {', '.join(names)}." for problem, names in lists.items() if names]

    def _cut_sheet(self, source: PictureSource, order: Order | None) -> None:
        """Where no picture is one card, the largest picture may hold them all."""
        back = self.matching.back
        name = max(source.sizes, key=lambda name: (name != back, source.sizes[name]))
        if not _is_sheet(source, name):
            raise InvalidInputError(
                f"No picture in {source.path} is named like a card, such as AS.png or "
                "ace_of_spades.png, or is a sheet with 13 cards in a row."
            )
        if not (order and order.suits):
            cause = f"{name} looks like a sheet of cards, with a suit in each of the top four rows."
            raise OrderNeededError(cause, Order(USUAL_SUITS, ACE_LOW))
        self.matching = Matching(dict.fromkeys(CODES, name), None if back == name else back)
        self.cells = {code: divmod(place, 13) for place, code in enumerate(order.codes)}

    def _picture(self, code: str | None, width: int, height: int) -> QImage:
        if code in self._pictures:
            return self._pictures[code].draw(QSize(width, height))
        return built_in_deck().picture(code, width, height)


@cache
def built_in_deck() -> PictureDeck:
    return PictureDeck(BUILT_IN)


def load_deck(path: Path, order: str = "") -> PictureDeck:
    deck = PictureDeck(path, Order.parse(order) if order else None)
    deck.check()
    return deck


def deck_path(chosen: Path) -> Path:
    """A zip or a sheet is a deck. Any other picture stands for its folder."""
    if is_one_picture(chosen) and not _is_sheet(PictureSource(chosen), chosen.name):
        return chosen.parent
    return chosen


def _is_sheet(source: PictureSource, name: str) -> bool:
    return Picture(name, source.read([name])[name]).sheet_rows > 0
