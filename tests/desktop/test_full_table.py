from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from blackjack.desktop import app, theme
from blackjack.desktop.scene.felt import detail_lines
from blackjack.desktop.scene.layout import DEALER, Key, PillLook
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from tests.desktop.driving import click, enabled, opened, scores, sit
from tests.support import send
from tools.screenshots import FRIENDS, SCENES, Staging, staged


def test_the_score_follows_the_hand_being_played(open_window):
    window = open_window("KS 8S 6C 9H 8H 10D 3C 2D", Setup(CASINO, ("<b>Ann", "Bob"), True))
    click(window, "deal deal")
    assert (window.ui.playerHeading.text(), scores(window)[0]) == ("<b>Ann", "19")
    click(window, "stay split stay")
    assert (window.ui.playerHeading.text(), scores(window)[0]) == ("Bob, hand 2", "10")
    assert enabled(window) == {"hit", "stay", "double"}
    named = [label for label in window.findChildren(QLabel) if "Bob" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_showdown_plays_in_the_window(open_window):
    window = open_window()
    sit(window, Setup(names=("Ann", "Bob")), showdown=True)
    click(window, "deal stay stay")
    assert window.ui.resultLabel.text().endswith((" wins!", "Ann and Bob!"))
    assert not window.ui.dealerPanel.isVisible()


def test_how_to_play_states_the_rules_in_force(open_window):
    window = open_window(setup=Setup(PRESETS["vegas"]))
    window.ui.howToPlayAction.trigger()
    assert "draws again on a soft 17" in opened(window, QDialog).ui.page.toPlainText()


@pytest.mark.parametrize("size", [(800, 560), (1920, 1080)])
@pytest.mark.parametrize("name", ["five-cards", "four-hands", "friends", "seven-seats"])
def test_hands_stay_on_the_felt_and_clear_of_each_other_and_the_banner(name, size):
    window = staged(SCENES[name], *size)
    window.grab()
    scene = window.ui.scene
    cards = [(key, piece.box) for key, piece in scene.pieces.items() if key.kind == "card"]
    for _, box in cards:
        assert QRectF(scene.rect()).contains(box)
        band = scene.zones.banner  # Its ends fade out, and hold no words.
        assert not box.intersects(band.adjusted(0.14 * band.width(), 0, -0.14 * band.width(), 0))
    for (one, box), (other, other_box) in combinations(cards, 2):
        assert one[1:3] == other[1:3] or not box.intersects(other_box)
    window.close()


def test_an_animation_repaints_every_pixel_that_it_changes(open_window, monkeypatch):
    window = open_window("8S 6C 8H 10D 3C 9S KH 2D", Setup(CASINO, betting=True))
    scene, asked = window.ui.scene, []
    QApplication.processEvents()
    shown = scene.grab().toImage()
    monkeypatch.setattr(scene, "update", lambda *area: asked.extend(area or [scene.rect()]))
    for step in send(window.room, "deal split double stay deal"):
        scene.move_to(step.screen, step.event)
        for progress in (0.2, 0.6, 1):
            scene.set_progress(progress)
            whole = scene.grab().toImage()
            with QPainter(shown) as painter:
                for area in asked:
                    painter.drawImage(area, whole, area)
            asked.clear()
            assert shown == whole, (step.event, progress)


@pytest.mark.parametrize("size", [(300, 200), (1, 1), (2000, 120), (120, 900)])
@pytest.mark.parametrize("name", ["simple", "seven-seats", "insured"])
def test_a_window_forced_to_any_size_still_paints(name, size):
    window = staged(SCENES[name], 800, 560)
    window.setMinimumSize(1, 1)
    window.ui.room.setMinimumSize(1, 1)
    window.setFixedSize(*size)
    QApplication.processEvents()
    assert window.grab().size().toTuple() == size
    window.close()


def test_the_hole_card_shows_in_no_frame_of_any_animation(open_window):
    def film(hole):
        window = open_window(f"5S AC 6H {hole} 2C", Setup(CASINO, betting=True))
        scene, pictures = window.ui.scene, []
        for frame in send(window.room, "deal insure hit"):
            scene.move_to(frame.screen, frame.event)
            for progress in (0.3, 0.7, 1):
                scene.set_progress(progress)
                pictures.append(scene.grab().toImage())
        return pictures

    film("8D")  # Qt smooths a glyph differently the first time that it draws it.
    assert film("8D") == film("3S")


@pytest.mark.parametrize(
    ("name", "headline", "mood"),
    [
        ("blackjack", "Blackjack!  +90", "blackjack"),
        ("win", "You win  +120", "win"),
        ("tie", "Tied", "tie"),
        ("loss", "Dealer wins  −60", "loss"),
        ("bust", "Busted  −60", "bust"),
        ("insured", "Insurance pays", "tie"),
        ("simple", "You win", "win"),
    ],
)
def test_each_kind_of_result_has_its_own_words_and_amount(name, headline, mood):
    window = staged(SCENES[name], 800, 560)
    assert (window.ui.resultLabel.result.headline, window.ui.resultLabel.result.mood) == (
        headline,
        mood,
    )
    window.close()


def test_the_last_card_is_told_plainly(open_window):
    window = open_window("5S 9C 2H 8D", Setup(names=("Ann", "Bob")), last=True)
    click(window, "deal")
    window.grab()
    assert window.ui.resultLabel.result.headline == "No result"
    assert not any("Void" in repr(piece.look) for piece in window.ui.scene.pieces.values())


def test_two_card_21_in_the_simple_game_points_to_stay(open_window):
    window = open_window("AS 9C KH 8D")
    click(window, "deal")
    assert "Stay" in window.ui.noticeLabel.text()


def test_a_long_name_is_cut_short_in_the_notice_line(open_window):
    window = open_window("9S 9H AC 7H 7D 8D", Setup(CASINO, ("W" * 60, "Bob"), betting=True))
    click(window, "deal deal")
    assert window.ui.noticeLabel.text().startswith("W" * 19 + "…: insurance")


def test_start_over_gives_a_full_deck_and_a_clean_tally(open_window):
    window = open_window("KS 9C QH 8D")
    click(window, "deal")
    assert not window.ui.startOverAction.isEnabled()
    click(window, "stay")
    window.ui.startOverAction.trigger()
    window.playback.finish()
    assert (window.shown.cards_left, window.ui.tallyLabel.text()) == (52, "Won 0 · Lost 0")


def test_m_mutes_and_that_is_remembered_and_a_skipped_round_sounds_its_result(open_window):
    window, heard = open_window("KS 9C QH 8D"), []
    window.sounds.play = heard.append
    click(window, "deal stay")
    assert heard[-1] == "win normal"
    QTest.keyClick(window, "m")
    again = open_window()
    again.sounds.play = heard.append
    heard.clear()
    click(again, "deal")
    assert (heard, again.ui.soundAction.isChecked()) == ([], False)


def test_the_size_is_remembered_and_full_screen_gives_back_a_maximised_window(open_window):
    window = open_window()
    window.resize(800, 600)
    app.remember(window)
    again = open_window()
    app.restore(again)
    assert again.height() == 600
    again.showMaximized()
    for _ in range(2):
        again.ui.fullScreenAction.trigger()
    assert (again.isMaximized(), again.isFullScreen()) == (True, False)


@pytest.mark.parametrize(
    ("name", "detail"),
    [("bust", "The dealer takes your stake."), ("insured", "The dealer has blackjack.")],
)
def test_a_banner_does_not_repeat_its_headline(name, detail):
    window = staged(SCENES[name], 800, 560)
    assert window.ui.resultLabel.result.detail == detail
    window.close()


def test_the_banner_casts_no_shade_on_the_cards_at_its_ends():
    window = staged(SCENES["four-hands"], 800, 560)
    click(window, "stay")
    scene = window.ui.scene
    shown = scene.grab().toImage()
    cards = [piece for key, piece in scene.pieces.items() if key.kind == "card"]
    upright = [card.box for card in cards if card.look.tilt < 45]  # Only these fill their boxes.
    covered = max((box & scene.zones.banner for box in upright), key=QRectF.width)
    spot = QRectF(0, 0, 12, 12)
    spot.moveCenter(covered.center())
    scene.show_screen(scene.shown.replace(banner=None))
    assert covered.contains(spot)
    assert scene.grab(spot.toRect()).toImage() == shown.copy(spot.toRect())
    window.close()


@pytest.mark.parametrize("size", [(800, 560), (1040, 720), (1920, 1080)])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_seat_has_cards_of_one_size_and_nearly_the_dealers(seats, size):
    window = staged(Staging(Setup(CASINO, FRIENDS[:seats], True), moves="deal"), *size)
    window.grab()
    width = {k.seat: p.box.width() for k, p in window.ui.scene.pieces.items() if k.kind == "card"}
    dealers = width.pop(DEALER)
    assert min(width.values()) == max(width.values()) >= 0.8 * dealers
    window.close()


def test_a_split_seats_hands_lie_closer_together_than_the_seats_do(open_window):
    window = open_window("8S 10H 9D 6C 8H 6D 9C 10C 8D 8C 3S", Setup(CASINO, FRIENDS[:3], True))
    click(window, "deal deal deal split split split")
    window.grab()
    places = [p.box.center().x() for k, p in window.ui.scene.pieces.items() if k.kind == "circle"]
    gaps = [right - left for left, right in pairwise(places)]
    assert min(gaps[3:]) > 1.4 * max(gaps[:3])


def test_a_surrendered_hand_is_dimmed_and_tagged_while_others_play(open_window):
    window = open_window("10S 10H 6C 6H 6D 10C", Setup(CASINO, FRIENDS[:2], True))
    click(window, "deal deal surrender")
    window.grab()
    scene = window.ui.scene
    assert {k.seat for k, p in scene.pieces.items() if k.kind == "card" and p.look.is_dim} == {0}
    assert scene.pieces[Key("total", 0)].look == PillLook("Gave up", "bad")
    assert "16 Gave up" in scene.accessibleDescription()


def test_a_long_reason_is_parted_between_its_sentences():
    lines = ["15 beats 13. Five cards ended your turn.", "The dealer must stop at five cards."]
    assert detail_lines(" ".join(lines), theme.font(16), 400) == lines
    assert detail_lines(" ".join(lines), theme.font(16), 4000) == [" ".join(lines)]
