"""Side bets and even money in the window."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from blackjack.coach.totals import Totals, sources
from blackjack.desktop.scene.layout import arrange
from blackjack.desktop.scene.zones import Zones
from blackjack.room.commands import Choose
from blackjack.room.review import AskMoments
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from tests.desktop.driving import click
from tests.desktop.test_betting import on_the_felt, showing
from tests.desktop.test_lobby import lobby
from tests.room.test_lobby import ask
from tests.support import play_saved, room_with

RULES = CASINO.with_side_bets(True)
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")


def test_a_click_or_a_key_lights_a_side_circle_and_the_deal_pays_or_rakes_it(open_window):
    window = open_window("9H 10S 9D KC", Setup(RULES, betting=True))
    window.grab()
    pieces = window.ui.scene.pieces.items()
    box = next(p.box for k, p in pieces if (k.kind, k.side) == ("side circle", "perfect_pairs"))
    QTest.mouseClick(window.ui.scene, Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    for key in (Qt.Key.Key_5, Qt.Key.Key_Down, Qt.Key.Key_2):
        QTest.keyClick(window, key)
    assert on_the_felt(window, "side stake") == [5, 2]
    click(window, "deal")
    assert on_the_felt(window, "side stake", "winnings") == [5, 60]
    click(window, "stay")
    QTest.keyClick(window, Qt.Key.Key_Up)
    assert (on_the_felt(window, "side stake"), window.shown.banner) == ([5, 2], None)


@pytest.mark.parametrize("zones", [Zones(800, 450), Zones(560, 450), Zones(1920, 930)])
@pytest.mark.parametrize("seats", range(1, 8))
def test_the_lit_pay_table_always_has_a_place_of_its_own(zones, seats):
    room = room_with("", RULES, names=NAMES[:seats], betting=True)
    room.send("Ann", Choose(0, "lucky_ladies"))
    pieces = arrange(room.screen(), zones)
    assert "lucky_ladies" in [key.side for key in pieces if key.kind == "pays"]
    assert sum(key.kind == "side circle" for key in pieces) == 3 * seats
    for (key, piece), (other_key, other) in combinations(pieces.items(), 2):
        if "pays" in (key.kind, other_key.kind):
            assert not piece.box.intersects(other.box), (key, other_key)


@pytest.mark.parametrize(("cards", "label"), [("AH AS KD", "Even Money"), ("9H AS KD", "Insure")])
def test_the_insure_button_offers_even_money_to_a_blackjack(open_window, cards, label):
    window = open_window(cards, Setup(CASINO, betting=True))
    click(window, "deal")
    assert label in showing(window)


def test_one_switch_adds_side_bets_to_any_table_with_chips(open_window):
    window = open_window()
    dialog = lobby(window, "Casino")
    assert not dialog.ui.sideBets.isChecked()
    dialog.ui.sideBets.click()
    dialog.tiles["Simple"].click()
    assert not (dialog.ui.sideBets.isVisible() or dialog.form.rules.side_bets)
    dialog.tiles["Friends"].click()
    dialog.ui.phones.click()
    setup = dialog.form.buttons[0].command.setup
    assert (setup.hosted, setup.rules) == (True, RULES)
    dialog.tiles["Casino"].click()
    dialog.accept()
    assert (window.room.setup.rules, window.shown.label) == (RULES, "Casino · 5 to 500")
    assert lobby(window).tiles["Casino"].isChecked()


def test_a_pay_table_of_ones_own_outlasts_the_switch_and_a_change_of_tile(open_window):
    window = open_window(setup=Setup(CASINO.replace(perfect_pairs="30/10/5"), betting=True))
    dialog = lobby(window, "Vegas")
    dialog.ui.rulesButton.click()
    for shown in ("None", "30/10/5"):
        dialog.ui.sideBets.click()
        assert dialog.widgets["perfect_pairs"].currentText() == shown
    dialog.accept()
    assert window.room.setup.rules == PRESETS["vegas"].replace(perfect_pairs="30/10/5")


def test_review_tells_of_each_side_bet(run):
    play_saved(Setup(RULES, betting=True))
    run("play", "--json", typed="side perfect_pairs 5\nside lucky_ladies 2")
    play_saved(None, ("9H 10S 9D KC", "deal stay"))
    captions = [moment.caption for moment in ask(AskMoments(1)).moments]
    assert "One-colour pair: Player wins 60 chips on Perfect Pairs." in captions
    assert "Player loses 2 chips on Lucky Ladies." in captions


def test_the_tiles_of_the_statistics_add_up_to_the_net():
    parts = sources(Totals(net=50 * CHIP, edge=-CHIP, side_edge=-6 * CHIP))
    assert sum(parts.values()) / CHIP == 50
