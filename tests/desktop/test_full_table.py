from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from tests.desktop.driving import click, enabled, opened, scores
from tests.support import play
from tools.screenshots import SCENES, staged


def test_the_score_follows_the_hand_being_played(open_window):
    window = open_window("KS 8S 6C 9H 8H 10D 3C 2D", Setup(CASINO, ("<b>Ann", "Bob"), True))
    click(window, "deal")
    assert (window.ui.playerHeading.text(), scores(window)[0]) == ("<b>Ann", "19")
    click(window, "stay split stay")
    assert (window.ui.playerHeading.text(), scores(window)[0]) == ("Bob, hand 2", "10")
    assert enabled(window) == {"hit", "stay", "double"}
    named = [label for label in window.findChildren(QLabel) if "Bob" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_chips_add_to_the_stake_which_is_kept_for_the_next_game(open_window):
    window = open_window("KS 9C QH 8D", Setup(betting=True))
    window.bets.chips[25].click()
    click(window, "deal stay")
    seat = window.game.display.seats[0]
    assert (seat.bankroll, seat.stake, window.ui.betAmount.text()) == (1035 * CHIP, 35 * CHIP, "35")


@pytest.mark.parametrize("typed", ["0", "-5", "2.5", "5000"])
def test_a_bad_stake_is_refused_and_nothing_is_dealt(open_window, typed):
    window = open_window(setup=Setup(betting=True))
    window.ui.betAmount.setText(typed)
    click(window, "deal")
    assert window.game.display.cards_left == 52
    assert "stake" in window.ui.noticeLabel.text()


def test_showdown_plays_in_the_window(open_window):
    window = open_window()
    window.menus.sit_down(Setup(names=("Ann", "Bob")), True)
    click(window, "deal stay stay")
    assert window.ui.resultLabel.text().endswith((" wins!", "Ann and Bob!"))
    assert not window.ui.dealerPanel.isVisible()


def test_how_to_play_states_the_rules_in_force(open_window):
    window = open_window(setup=Setup(PRESETS["vegas"]))
    window.ui.howToPlayAction.trigger()
    assert "draws again on a soft 17" in opened(window, QDialog).ui.page.toPlainText()


@pytest.mark.parametrize("size", [(800, 560), (1920, 1080)])
@pytest.mark.parametrize("name", ["five-cards", "four-hands", "seven-seats"])
def test_hands_stay_on_the_felt_and_clear_of_each_other_and_the_banner(name, size):
    window = staged(SCENES[name], *size)
    window.grab()
    scene = window.ui.scene
    cards = [(key, piece.box) for key, piece in scene.pieces.items() if key.kind == "card"]
    for _, box in cards:
        assert QRectF(scene.rect()).contains(box)
        assert not box.intersects(QRectF(window.ui.resultLabel.geometry()))
    for (one, box), (other, other_box) in combinations(cards, 2):
        assert one[1:3] == other[1:3] or not box.intersects(other_box)
    window.close()


def test_letters_typed_as_a_stake_make_no_move(open_window):
    window = open_window(setup=Setup(betting=True))
    QTest.keyClicks(window.ui.betAmount, "nine")
    assert window.game.display.phase == "ready"


def test_friends_type_their_stakes_in_turn_and_the_last_one_deals(open_window):
    window = open_window(setup=Setup(names=("Ann", "Bob", "Cy"), betting=True))
    QTest.keyClick(window, "2")
    for typed in ("5", "", "40"):
        assert window.game.display.phase == "ready"
        QTest.keyClicks(window.ui.betAmount, typed)
        QTest.keyClick(window.ui.betAmount, Qt.Key.Key_Return)
    assert [seat.hands[0].bet // CHIP for seat in window.game.display.seats] == [25, 10, 40]


def test_an_animation_repaints_every_pixel_that_it_changes(open_window, monkeypatch):
    window = open_window("8S 6C 8H 10D 3C 9S KH 2D", Setup(CASINO, betting=True))
    scene, asked = window.ui.scene, []
    QApplication.processEvents()
    shown = scene.grab().toImage()
    monkeypatch.setattr(scene, "update", lambda *area: asked.extend(area))
    for step in play(window.game, "deal split double stay deal"):
        scene.move_to(step.display, step.event)
        for progress in (0.2, 0.6, 1):
            scene.set_progress(progress)
            whole = scene.grab().toImage()
            with QPainter(shown) as painter:
                for area in asked:
                    painter.drawImage(area, whole, area)
            asked.clear()
            assert shown == whole, (step.event, progress)
