"""Tests of the window, which click its buttons. Run them with: python -m pytest"""

import game
from PySide6.QtWidgets import QApplication

from blackjack import Deck

app = QApplication(["tests", "-platform", "offscreen"])  # Nothing appears on the screen.
game.PAUSE = 0


def start(cards: str) -> game.Game:
    """A game just dealt, with these cards on top of the deck."""
    table = game.Game()
    table.deck = Deck()
    table.deck.stack(cards)
    table.window.newGameButton.click()
    return table


def test_the_dealers_second_card_is_not_counted_yet() -> None:
    table = start("KS 9C 5H 8D")
    assert table.window.playerScore.text() == "15"
    assert table.window.dealerScore.text() == "9"
    assert not table.window.playerCard1.pixmap().isNull()


def test_a_player_over_21_is_busted() -> None:
    table = start("KS 9C 5H 8D 9H")
    table.window.hitButton.click()
    assert table.window.playerScore.text() == "24 Busted"


def test_the_dealer_wins_a_tie() -> None:
    table = start("KS 10C QH JD")
    table.window.stayButton.click()
    assert table.window.resultLabel.text().startswith("Dealer wins")
