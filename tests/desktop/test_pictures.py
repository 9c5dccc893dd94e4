import json
import zipfile

import pytest
from PIL import Image
from PySide6.QtGui import QColor, QImage, QImageReader
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from blackjack import assets
from blackjack.desktop.menus import load_choice
from blackjack.desktop.picture_deck import MOST_PIXELS, built_in_deck, load_deck
from blackjack.desktop.picture_names import Order
from blackjack.store.settings import Settings
from tests.desktop.driving import opened

CODES = Order.parse("SHDC:A23456789TJQK").codes


def draw(folder, names, size=(5, 7)):
    folder.mkdir(exist_ok=True)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    for name in names:
        image.save(str(folder / name))
    return folder


@pytest.fixture
def folder(tmp_path):
    return draw(tmp_path / "deck", [f"{code}.png" for code in CODES])


def test_the_built_in_deck_is_whole(run):
    found = run("cards", assets.CARDS, "--json").json
    assert (len(found["cards"]), found["back"], found["unreadable"]) == (52, "back.svg", [])


def test_a_nested_zip_is_used_and_remembered(folder, tmp_path, open_window):
    with zipfile.ZipFile(tmp_path / "cards.zip", "w") as archive:
        for file in folder.iterdir():
            archive.write(file, f"course/cards/{file.name}")
            archive.writestr(f"__MACOSX/._{file.name}", "litter")
    open_window().menus.decks.use(tmp_path / "cards.zip")
    window = open_window()
    window.menus.decks.start()
    assert window.ui.scene.deck.picture("AS", 5, 7).pixelColor(2, 2) == QColor("red")


def test_a_missing_or_unreadable_picture_is_named_and_replaced(folder, run):
    (folder / "AS.png").unlink()
    (folder / "KH.png").write_text("not a picture")
    assert "No picture for AS. Cannot read KH.png." in run("cards", folder).refusal
    for code in ("AS", "KH"):
        assert load_deck(folder).picture(code, 50, 70) == built_in_deck().picture(code, 50, 70)


def test_an_oversized_picture_is_refused_at_the_stated_limit(folder, run):
    (folder / "AS.png").write_bytes(b"P4 8000 7000 ")
    assert "50,000,000 pixels" in run("cards", folder).refusal
    (folder / "AS.png").write_bytes(bytes(33 * 2**20))
    assert "32 MB" in run("cards", folder).refusal


def test_the_window_asks_for_the_order_of_numbered_pictures(tmp_path, open_window):
    window = open_window()
    window.menus.decks.use(draw(tmp_path / "deck", [f"{n}.png" for n in range(1, 53)]))
    dialog = opened(window, QDialog)
    assert not dialog.ui.preview.pixmap().isNull()
    dialog.accept()
    assert Settings.load().card_order == "SHDC:A23456789TJQK"


@pytest.fixture
def sheet(tmp_path):
    """Each card's redness is its place on the sheet."""
    image = Image.new("RGB", (13, 4))
    image.putdata([(place, 0, 0) for place in range(52)])
    (tmp_path / "sheet").mkdir()
    image.resize((130, 56), Image.Resampling.NEAREST).save(tmp_path / "sheet/deck.png")
    return tmp_path / "sheet/deck.png"


def test_a_sheet_is_cut_in_the_order_given(sheet, run):
    assert "--card-order SHDC:A23456789TJQK" in run("cards", sheet.parent).refusal
    order = "CDHS:23456789TJQKA"
    found = run("cards", sheet, "--card-order", order, "--json").json
    assert (found["cards"]["AD"], found["cells"]["AD"]) == ("deck.png", [2, 13])
    deck = load_deck(sheet, order)
    places = [deck.picture(code, 5, 7).pixelColor(0, 0).red() for code in ("2C", "AD", "AS")]
    assert places == [0, 25, 51]


def test_the_answer_about_a_sheet_is_remembered(sheet, open_window):
    window = open_window()
    window.menus.decks.use(sheet)
    dialog = opened(window, QDialog)
    dialog.ui.ranks.setCurrentText("KQJT98765432A")
    dialog.accept()
    window = open_window()
    window.menus.decks.start(load_choice(sheet))
    assert window.ui.scene.deck.picture("AS", 5, 7).pixelColor(2, 2).red() == 12


def test_the_suits_can_be_typed(sheet, open_window):
    window = open_window()
    window.menus.decks.use(sheet)
    dialog = opened(window, QDialog)
    dialog.ui.suits.lineEdit().selectAll()
    QTest.keyClicks(dialog.ui.suits, "HDCS")
    assert dialog.order == "HDCS:A23456789TJQK"


def test_a_sheets_fifth_row_is_left_out(sheet, qapp):
    taller = Image.new("RGB", (130, 70), "white")
    taller.paste(Image.open(sheet))
    taller.save(sheet)
    deck = load_deck(sheet, "SHDC:A23456789TJQK")
    assert deck.picture("KC", 5, 7).pixelColor(2, 5).red() == 51


def test_a_sheet_is_not_its_own_back(sheet, qapp):
    sheet = sheet.rename(sheet.with_name("faces_no_back.png"))
    assert load_deck(sheet, "SHDC:A23456789TJQK").matching.back is None


def test_a_sheet_named_like_a_card_is_still_a_sheet(sheet, run):
    sheet.rename(sheet.with_name("Ace of Spades deck.png"))
    assert "looks like a sheet" in run("cards", sheet.parent).refusal


def test_the_preview_starts_from_the_words_that_are_known(tmp_path, open_window):
    names = [f"{suit}_{rank:x}.png" for suit in "shdc" for rank in range(1, 14)]
    window = open_window()
    window.menus.decks.use(draw(tmp_path / "deck", names))
    opened(window, QDialog).accept()
    assert window.ui.scene.deck.matching.cards["KS"] == "s_d.png"


def test_half_an_order_cannot_be_accepted(sheet, open_window):
    window = open_window()
    window.menus.decks.use(sheet)
    ui = opened(window, QDialog).ui
    ui.ranks.setCurrentText("A234")
    assert "each rank once" in ui.problemLabel.text()
    assert not ui.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()


def test_any_one_picture_stands_for_its_folder(folder, run):
    assert len(run("cards", folder / "AS.png", "--json").json["cards"]) == 52


@pytest.mark.parametrize("suffix", ["bmp", "ppm", "jpg"])
def test_every_format_that_qt_reads_is_used(tmp_path, qapp, suffix):
    deck = load_deck(draw(tmp_path / "deck", [f"AS.{suffix}"]))
    assert (deck.matching.cards, deck.unreadable) == ({"AS": f"AS.{suffix}"}, [])


def test_a_zip_may_hold_utf8_names_without_saying_so(folder, tmp_path, qapp):
    path = tmp_path / "cards.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(folder / "AS.png", "Axxx.png")
    path.write_bytes(path.read_bytes().replace(b"xxx", "♠".encode()))
    deck = load_deck(path)
    assert (deck.matching.cards, deck.unreadable) == ({"AS": "A♠.png"}, [])


def test_a_photograph_is_turned_upright(tmp_path, qapp):
    image, exif = Image.new("RGB", (70, 50), "white"), Image.Exif()
    image.paste("black", (0, 0, 35, 50))
    exif[0x0112] = 6  # The left side is the top.
    image.save(tmp_path / "AS.jpg", exif=exif)
    card = load_deck(tmp_path).picture("AS", 50, 70)
    assert card.pixelColor(45, 5).red() < 50 < 200 < card.pixelColor(5, 65).red()


def test_clear_margins_are_trimmed_from_a_card_but_not_from_bare_pips(tmp_path, qapp):
    image = Image.new("RGBA", (100, 100))
    image.paste("red", (20, 10, 30, 20))
    image.paste("red", (70, 80, 80, 90))
    image.save(tmp_path / "2S.png")
    image.paste("red", (20, 10, 80, 90))
    image.save(tmp_path / "AS.png")
    deck = load_deck(tmp_path)
    assert deck.picture("AS", 50, 70).pixelColor(1, 1).alpha() == 255
    assert deck.picture("2S", 50, 70).pixelColor(1, 1).alpha() == 0


def test_a_back_that_qt_leaves_blank_is_named_and_replaced(folder, qapp):
    (folder / "back.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">'
        '<rect x="3" y="3" width="44" height="64" fill="white" stroke="navy"/></svg>'
    )
    deck = load_deck(folder)
    assert deck.problems == ["Cannot read back.svg."]
    assert deck.picture(None, 50, 70) == built_in_deck().picture(None, 50, 70)


@pytest.mark.parametrize(
    ("others", "size", "back"),
    [
        (["CB.png"], (5, 7), "CB.png"),
        (["CB.png", "red_joker.png", "1J.png"], (5, 7), "CB.png"),
        (["CB.png"], (7, 7), None),
        (["CB.png", "logo.png"], (5, 7), None),
        (["Joker.png"], (5, 7), None),
        (["blank.png"], (5, 7), None),
        (["king_of_spades2.png"], (5, 7), None),
    ],
)
def test_one_spare_picture_of_the_cards_size_is_the_back(folder, run, others, size, back):
    assert run("cards", draw(folder, others, size), "--json").json["back"] == back


def test_a_numbered_deck_with_no_kings_is_listed_with_its_doubt(tmp_path, run):
    names = [f"{suit}{rank:02}.png" for suit in "shdc" for rank in range(1, 13)]
    result = run("cards", draw(tmp_path / "deck", names), "--json")
    cards = json.loads(result.out)["cards"]
    assert (result.status, len(cards), cards["QS"]) == (2, 48, "s12.png")
    assert "No picture for K" in result.err
    assert "the ace is in doubt" in result.err


def test_a_picture_in_a_folder_is_not_cut_without_a_word(tmp_path, run, open_window):
    folder, order = draw(tmp_path / "deck", ["1.png", "2.png"], (130, 56)), "SHDC:A23456789TJQK"
    assert ".png as a sheet." in run("cards", folder, "--card-order", order).err
    window = open_window()
    window.menus.decks.use(folder, order)
    assert window.ui.noticeLabel.text().endswith(".png as a sheet.")


def test_qt_may_allocate_the_stated_pixels_at_16_bits(folder, qapp):
    load_deck(folder)
    assert QImageReader.allocationLimit() * 2**20 >= 8 * MOST_PIXELS
