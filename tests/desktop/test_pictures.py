import zipfile

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QDialog

from blackjack.desktop.pictures.deck import BUILT_IN, built_in_deck, load_deck
from blackjack.desktop.pictures.matching import Order, OrderNeededError, match_pictures
from blackjack.store.settings import Settings
from tests.desktop.driving import opened

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
STYLES = {
    "code": lambda r, s: f"{r}{s}.png",
    "zero for ten": lambda r, s: f"{r[-1]}{s}.png",
    "suit first": lambda r, s: f"deck/{s.lower()}{r.replace('10', 't').lower()}.gif",
    "words": lambda r, s: f"{WORDS.get(r, r)}_of_{SUITS[s]}.svg",
    "camel": lambda r, s: f"card{SUITS[s].title()}{r}.JPG",
    "numbers": lambda r, s: f"{SUITS[s][:-1]}-{RANKS.index(r) + 1:02}.png",
    "suit folders": lambda r, s: f"art/{SUITS[s].title()}/{r}.png",
}
LITTER = ["①.png", "red_joker.png", "blank.png", "back.png", "king_of_spades2.svg"]


def named(style):
    return {rank + suit: style(rank, suit) for suit in SUITS for rank in RANKS}


def draw(folder, names, size=(5, 7)):
    folder.mkdir(exist_ok=True)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    for name in names:
        image.save(str(folder / name))
    return folder


@pytest.fixture
def folder(tmp_path):
    return draw(tmp_path / "deck", named(STYLES["code"]).values())


@pytest.mark.parametrize("style", STYLES)
def test_pictures_are_known_by_their_names(style):
    cards = named(STYLES[style])
    matching = match_pictures([*LITTER, *cards.values()])
    assert (matching.cards, matching.back) == (cards, "back.png")


def test_numbered_pictures_need_an_order():
    names = [f"{number}.png" for number in range(1, 55)]
    with pytest.raises(OrderNeededError, match="--card-order"):
        match_pictures(names)
    cards = match_pictures(names, Order.parse("SHDC:A23456789TJQK")).cards
    assert (cards["AS"], cards["AH"], cards["KC"]) == ("1.png", "14.png", "52.png")


def test_the_built_in_deck_is_whole(run):
    found = run("cards", BUILT_IN, "--json").json
    assert (len(found["cards"]), found["back"], found["unreadable"]) == (52, "back.svg", [])


def test_a_nested_zip_is_used_and_remembered(folder, tmp_path, open_window):
    with zipfile.ZipFile(tmp_path / "cards.zip", "w") as archive:
        for file in folder.iterdir():
            archive.write(file, f"course/cards/{file.name}")
            archive.writestr(f"__MACOSX/._{file.name}", "litter")
    open_window().menus.decks.use(tmp_path / "cards.zip")
    window = open_window()
    window.menus.decks.restore()
    assert window.ui.scene.deck.picture("AS", 5, 7).pixelColor(2, 2) == QColor("red")


def test_a_missing_or_unreadable_picture_is_named_and_replaced(folder, run):
    (folder / "AS.png").unlink()
    (folder / "KH.png").write_text("not a picture")
    assert "No picture for AS. Cannot read KH.png." in run("cards", folder).refusal
    for code in ("AS", "KH"):
        assert load_deck(folder).picture(code, 50, 70) == built_in_deck().picture(code, 50, 70)


def test_an_oversized_picture_is_refused_at_the_stated_limit(folder, run):
    draw(folder, ["AS.png"], size=(6001, 1))
    assert "6,000 pixels" in run("cards", folder).refusal
    (folder / "AS.png").write_bytes(bytes(17 * 2**20))
    assert "16 MB" in run("cards", folder).refusal


def test_the_window_asks_for_the_order_of_numbered_pictures(tmp_path, open_window):
    window = open_window()
    window.menus.decks.use(draw(tmp_path / "deck", [f"{n}.png" for n in range(1, 53)]))
    dialog = opened(window, QDialog)
    assert not dialog.ui.preview.pixmap().isNull()
    dialog.accept()
    assert Settings.load().card_order == "SHDC:A23456789TJQK"
