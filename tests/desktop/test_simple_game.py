"""The numbered rules of the simple game, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from blackjack.table.terms import Kind
from tests.desktop.driving import cards_shown, click, enabled, opened, scores


def scores_as_cards_land(window):
    seen = []
    landings = (Kind.CARD_DEALT, Kind.HOLE_CARD_TURNED)
    window.playback.landed.connect(
        lambda step: step.event.kind in landings and seen.append(scores(window))
    )
    return seen


def test_rule_1_the_table_opens_empty_with_three_buttons(open_window):
    window = open_window()
    assert (scores(window), cards_shown(window), enabled(window)) == (("0", "0"), [], {"deal"})
    assert (window.ui.playerHeading.text(), window.ui.dealerHeading.text()) == ("Player", "Dealer")
    showing = {b.objectName() for b in window.findChildren(QPushButton) if b.isVisible()}
    assert showing == {"newGameButton", "hitButton", "stayButton"}
    window.grab()
    assert min(window.ui.playerScore.height(), window.ui.dealerScore.height()) >= 38
    assert window.findChild(QLabel, "resultLabel").text() == ""


def test_rule_2_cards_alternate_and_only_face_up_ones_score(open_window, qtbot):
    window = open_window("KS 9C 6H 8D")
    seen = scores_as_cards_land(window)
    window.ui.newGameButton.click()
    assert scores(window) == ("0", "0")
    qtbot.waitUntil(window.ui.hitButton.isEnabled, timeout=20_000)
    assert seen == [("10", "0"), ("10", "9"), ("16", "9"), ("16", "9")]
    assert cards_shown(window) == ["9C", None, "KS", "6H"]


def test_rule_3_a_player_with_21_still_chooses_and_the_ace_can_drop(open_window):
    window = open_window("AS 9C KH 8D 5C")
    click(window, "deal")
    assert (scores(window)[0], enabled(window)) == ("21", {"hit", "stay"})
    click(window, "hit")
    assert scores(window)[0] == "16"


def test_rule_4_a_fifth_card_ends_the_turn_and_wins_nothing(open_window):
    window = open_window("2S 9C 2H 8D 2C 3D 3S")
    click(window, "deal hit hit hit")
    assert (scores(window), enabled(window)) == (("12", "17"), {"deal"})
    assert window.ui.resultLabel.text().startswith("Dealer wins")


def test_rule_5_a_bust_loses_and_the_dealer_does_not_play(open_window):
    window = open_window("KS 2C 4H 3D QD")
    click(window, "deal hit")
    assert scores(window) == ("24 Busted", "2")
    assert cards_shown(window)[:3] == ["2C", None, "KS"]
    assert window.ui.tallyLabel.text() == "Won 0 · Lost 1"


@pytest.mark.parametrize(
    ("cards", "totals"),
    [
        ("5S 10C 4H 2D 3C 4D", [12, 15, 19]),
        ("KS AC 9H 6D", [17]),
        ("KS 2C 9H 2D 2H 3C 3D", [4, 6, 9, 12]),
    ],
    ids=["draws when ahead", "stands on soft 17", "stops at five cards"],
)
def test_rule_6_the_dealer_plays_one_step_at_a_time(open_window, cards, totals):
    window = open_window(cards)
    click(window, "deal")
    seen = scores_as_cards_land(window)
    click(window, "stay")
    assert [int(dealer) for _, dealer in seen] == totals


def test_rules_7_and_8_the_dealer_wins_a_tie_and_the_result_says_why(open_window):
    window = open_window("KS 10C QH JD")
    click(window, "deal stay")
    assert window.ui.resultLabel.text() == "Dealer wins: a tie at 20 goes to the dealer."


def test_rule_9_new_game_waits_for_the_end_and_then_clears_the_table(open_window):
    window = open_window("KS 10C QH JD 2S 3S 4S 5S")
    click(window, "deal deal")
    assert scores(window) == ("20", "10")
    click(window, "stay deal")
    assert (scores(window), window.ui.resultLabel.text()) == (("6", "3"), "")
    assert cards_shown(window) == ["3S", None, "2S", "4S"]


@pytest.mark.parametrize(
    ("last_cards", "moves", "result"),
    [
        ("KS", "deal", "No result"),
        ("KS 9C", "deal", "No result"),
        ("KS 9C 6H", "deal", "No result"),
        ("KS 9C 6H 8D", "deal", "No result"),
        ("KS 9C 6H 8D 2C", "deal hit", "No result"),
        ("KS 9C 6H 8D QC", "deal hit", "Dealer wins"),
        ("2S 9C 6H 8D 2C 3C 7C", "deal hit hit hit", "You win"),
        ("2S 9C 6H 7D 2C 3C 7C", "deal hit hit hit", "No result"),
        ("KS 9C 9H 4D 2C", "deal stay", "No result"),
        ("KS 9C 9H 4D 5C", "deal stay", "You win"),
    ],
)
def test_rule_10_the_last_card_brings_an_alert_and_a_reset(open_window, last_cards, moves, result):
    window = open_window(last_cards, last=True)
    click(window, moves)
    assert "All 52 cards have been dealt" in opened(window).text()
    assert window.ui.resultLabel.text().startswith(result)
    assert len(cards_shown(window)) == len(last_cards.split())
    opened(window).accept()
    window.playback.finish()
    assert (scores(window), cards_shown(window), enabled(window)) == (("0", "0"), [], {"deal"})
    assert (window.room.screen().cards_left, window.ui.resultLabel.text()) == (52, "")


def test_button_mashing_makes_each_move_once(open_window):
    window = open_window("2S 9C 3H 8D 4C")
    for button, key in ((window.ui.newGameButton, "n"), (window.ui.hitButton, "h")):
        for _ in range(5):
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
            QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
            QTest.keyClick(window, key)
        window.playback.finish()
    assert window.room.screen().cards_left == 47


def test_the_hole_card_changes_no_pixel_and_no_accessible_text(open_window):
    def evidence(cards):
        window = open_window(cards)
        frames = []
        window.playback.landed.connect(lambda _: frames.append(window.grab().toImage()))
        click(window, "deal hit")
        texts = [
            (w.accessibleName(), w.accessibleDescription()) for w in window.findChildren(QWidget)
        ]
        window.close()
        return frames, texts

    evidence("KS 9C 6H 8D QC")  # Qt smooths a glyph differently the first time that it draws it.
    assert evidence("KS 9C 6H 8D QC") == evidence("KS 9C 6H AH QC")


def test_each_turn_and_result_is_announced_once(open_window, monkeypatch):
    window, said = open_window("KS 9C 2H 8D 7C"), []
    window.announce("Qt takes this, or has no way to announce.")
    monkeypatch.setattr(window, "announce", said.append)
    click(window, "deal hit stay")
    assert said == ["Your turn.", "You win: 19 beats 17."]
