"""The simple game of Blackjack, whole. Its rules are numbered as in docs/rules.md."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack import Card, Deck, Hand

FORM = Path(__file__).parent / "game.ui"
OWN_IMAGES = Path(__file__).parent / "images"
BUILT_IN_IMAGES = files("blackjack") / "desktop" / "images"
VALUE_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}

MAX_CARDS = 5
DEALER_STAYS_ON = 17
PAUSE = 400  # milliseconds between one card and the next
BELOW_THE_CARDS = QPoint(275, 475)  # where the alert hides neither a hand nor the result
NO_RESULT = "No result: the cards ran out before this game could finish."


class Game:
    """The controller: it answers the three buttons and keeps the window up to date."""

    window: Any  # It gains an attribute for each widget on the form, such as hitButton.

    def __init__(self) -> None:
        self.window = QUiLoader().load(FORM)
        self.window.newGameButton.clicked.connect(self.new_game)
        self.window.hitButton.clicked.connect(self.hit)
        self.window.stayButton.clicked.connect(self.stay)
        self.reset()

    def reset(self) -> None:
        """Rule 1: a full deck and an empty table wait for New Game."""
        self.deck = Deck()
        self.deck.shuffle()
        self.clear_table()
        self.enable_buttons(new_game=True, moves=False)

    def clear_table(self) -> None:
        self.player = Hand()
        self.dealer = Hand()
        self.window.resultLabel.clear()
        self.show_table()

    def new_game(self) -> None:
        """Rule 9: New Game clears the table and deals, and is off until the game ends."""
        self.enable_buttons(new_game=False, moves=False)
        self.clear_table()
        self.opening_deal()

    def opening_deal(self) -> None:
        """Rule 2: player, dealer, player, dealer. The dealer's second card is face down."""
        if self.dealer.size == 2:
            self.player_turn()
        elif self.deck.size == 0:  # Rule 10
            self.end_game(NO_RESULT)
        else:
            if self.player.size == self.dealer.size:
                self.deal_to(self.player, face_up=True)
            else:
                self.deal_to(self.dealer, face_up=self.dealer.size == 0)
            # A loop that slept would freeze the window, so a timer comes back for the next card.
            QTimer.singleShot(PAUSE, self.opening_deal)

    def player_turn(self) -> None:
        if self.player.is_busted:  # Rule 5: the dealer wins without playing.
            self.end_game(f"Dealer wins: you busted with {self.player.value}.")
        elif self.player.size == MAX_CARDS:  # Rule 4: a fifth card ends the turn.
            self.stay()
        elif self.deck.size == 0:  # Rule 10: nobody decides after the 52nd card.
            self.end_game(NO_RESULT)
        else:  # Rule 3: the player chooses, even on 21. Hand.value sees to the aces.
            self.enable_buttons(new_game=False, moves=True)

    def hit(self) -> None:
        self.deal_to(self.player, face_up=True)
        self.player_turn()

    def stay(self) -> None:
        """Rule 6: the dealer turns the second card, then draws to 17 or to five cards."""
        self.enable_buttons(new_game=False, moves=False)
        self.dealer.cards[1].flip()
        self.show_table()
        QTimer.singleShot(PAUSE, self.dealer_turn)

    def dealer_turn(self) -> None:
        if self.dealer.value >= DEALER_STAYS_ON or self.dealer.size == MAX_CARDS:
            self.end_game(self.result())
        elif self.deck.size == 0:  # Rule 10
            self.end_game(NO_RESULT)
        else:
            self.deal_to(self.dealer, face_up=True)
            QTimer.singleShot(PAUSE, self.dealer_turn)

    def result(self) -> str:
        """Rules 7 and 8: who won and why, once the dealer has played. A tie is the dealer's."""
        if self.dealer.is_busted:
            text = f"You win: the dealer busted with {self.dealer.value}."
        elif self.player.value > self.dealer.value:
            text = f"You win: {self.player.value} beats {self.dealer.value}."
        elif self.player.value == self.dealer.value:
            text = f"Dealer wins: a tie at {self.dealer.value} goes to the dealer."
        else:
            text = f"Dealer wins: {self.dealer.value} beats {self.player.value}."
        if self.player.size == MAX_CARDS:
            text += " Five cards ended your turn."
        if self.dealer.value < DEALER_STAYS_ON:
            text += " The dealer must stop at five cards."
        return text

    def end_game(self, result: str) -> None:
        """Show the result. Rule 10: after the 52nd card come an alert and a reset."""
        self.window.resultLabel.setText(result)
        self.enable_buttons(new_game=True, moves=False)
        if self.deck.size == 0:
            alert = QMessageBox(self.window, text="All 52 cards have been dealt.")
            alert.setWindowTitle("Blackjack")
            alert.move(self.window.mapToGlobal(BELOW_THE_CARDS))
            alert.exec()  # waits for OK
            self.reset()

    def deal_to(self, hand: Hand, face_up: bool) -> None:
        card = self.deck.deal()
        if face_up:
            card.flip()
        hand.deal(card)
        self.show_table()

    def enable_buttons(self, new_game: bool, moves: bool) -> None:
        self.window.newGameButton.setEnabled(new_game)
        self.window.hitButton.setEnabled(moves)
        self.window.stayButton.setEnabled(moves)

    def show_table(self) -> None:
        self.window.playerScore.setText(score(self.player))
        self.window.dealerScore.setText(score(self.dealer))
        self.show_cards(self.player, "playerCard")
        self.show_cards(self.dealer, "dealerCard")

    def show_cards(self, hand: Hand, name: str) -> None:
        """Fill the hand's places on the form, such as playerCard1 to playerCard5."""
        for index in range(MAX_CARDS):
            place = getattr(self.window, f"{name}{index + 1}")
            if index < hand.size:
                place.setPixmap(picture(hand.cards[index]))
            else:
                place.clear()


def score(hand: Hand) -> str:
    """Rules 2 and 5: a score counts only the face-up cards, and says so when it is busted."""
    if hand.is_busted:
        return f"{hand.value} Busted"
    return str(hand.face_up_value)


def picture(card: Card) -> QPixmap:
    """The card's picture: your own if the images folder has it, or else the built-in one."""
    name = "back"
    if card.is_face_up:
        name = f"{VALUE_NAMES.get(card.value, card.value)}_of_{card.suit.lower()}"
    own = QPixmap(f"{OWN_IMAGES}/{name}")  # Qt tries each ending: .png, .jpg, .gif, .svg
    if own.isNull():
        return QPixmap(f"{BUILT_IN_IMAGES}/{name}")
    return own


if __name__ == "__main__":
    app = QApplication()
    game = Game()
    game.window.show()
    app.exec()
