"""The window exercise: get closer to 21 than the dealer, without passing it."""

from pathlib import Path

from PySide6 import QtCore, QtGui, QtUiTools, QtWidgets

from blackjack import Card, Deck, Hand

HERE = Path(__file__).resolve().parent  # the folder that this file is in
FORM = HERE / "game.ui"
IMAGES = HERE / "../../src/blackjack/assets/cards"
VALUE_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}

MAX_CARDS = 5
DEALER_STAYS_ON = 17
PAUSE = 400  # milliseconds between one card and the next
NO_RESULT = "No result: the cards ran out before this game could finish."


class Game:
    """The controller: it answers the three buttons and keeps the window up to date."""

    def __init__(self) -> None:
        """Load FORM as `window`, connect its buttons to new_game, hit and end_turn, and reset.

        Each widget on the form becomes a field of the window, under its object name.
        """
        self.window = QtUiTools.QUiLoader().load(FORM)
        self.window.newGameButton.clicked.connect(self.new_game)
        self.window.hitButton.clicked.connect(self.hit)
        self.window.stayButton.clicked.connect(self.end_turn)
        self.reset()

    def reset(self) -> None:
        """A full, shuffled `deck` and an empty table wait for New Game."""
        self.deck = Deck()
        self.deck.shuffle()
        self.clear_table()
        self.enable_buttons(new_game=True, moves=False)

    def clear_table(self) -> None:
        """Give the `player` and the `dealer` empty hands, clear `resultLabel`, and show that."""
        self.players = [Hand()]  # a list, so that more players can be added
        self.player = self.players[0]
        self.dealer = Hand()
        self.window.resultLabel.clear()
        self.show_table()

    def new_game(self) -> None:
        """Clear the table and deal two cards each, in turn. The dealer's second is face down.

        Here and later, if a card is needed and none is left, the game ends with NO_RESULT.
        """
        self.enable_buttons(new_game=False, moves=False)
        self.clear_table()
        for hand in [*self.players, self.dealer] * 2:
            if self.deck.size == 0:
                self.end_game(NO_RESULT)
                return
            is_hidden = hand is self.dealer and hand.size == 1
            self.deal_to(hand, face_up=not is_hidden)
            pause()
        self.player_turn()

    def player_turn(self) -> None:
        """End the turn if the player is busted or has five cards. Else turn on Hit and Stay."""
        if self.player.is_busted or self.player.size == MAX_CARDS:
            self.end_turn()
        elif self.deck.size == 0:
            self.end_game(NO_RESULT)
        else:
            self.enable_buttons(new_game=False, moves=True)

    def hit(self) -> None:
        """Give the player a card, and go on with their turn."""
        self.deal_to(self.player, face_up=True)
        self.player_turn()

    def end_turn(self) -> None:
        """Settle at once if the player is busted. Otherwise it is the dealer's turn."""
        self.enable_buttons(new_game=False, moves=False)
        if self.player.is_busted:
            self.settle()
        else:
            self.dealer_turn()

    def dealer_turn(self) -> None:
        """Turn the second card, then draw to 17 or to five cards, pausing after each. Settle."""
        self.dealer.cards[1].flip()
        self.show_table()
        pause()
        while self.dealer.value < DEALER_STAYS_ON and self.dealer.size < MAX_CARDS:
            if self.deck.size == 0:
                self.end_game(NO_RESULT)
                return
            self.deal_to(self.dealer, face_up=True)
            pause()
        self.settle()

    def settle(self) -> None:
        """End a game that has a winner, with its result."""
        self.end_game(result(self.player, self.dealer))

    def end_game(self, text: str) -> None:
        """Show the text in `resultLabel`. After the 52nd card come a QMessageBox and a reset."""
        self.window.resultLabel.setText(text)
        self.enable_buttons(new_game=True, moves=False)
        if self.deck.size == 0:
            alert = QtWidgets.QMessageBox(self.window, text="All 52 cards have been dealt.")
            alert.setWindowTitle("Blackjack")
            # Put it where the Hit button is on the screen, so that it hides no cards.
            alert.move(self.window.mapToGlobal(self.window.hitButton.pos()))
            alert.exec()  # waits for OK
            self.reset()

    def deal_to(self, hand: Hand, face_up: bool) -> None:
        """Move the top card of the deck to this hand, and show it."""
        card = self.deck.deal()
        if face_up:
            card.flip()
        hand.deal(card)
        self.show_table()

    def enable_buttons(self, new_game: bool, moves: bool) -> None:
        """Turn `newGameButton` on or off, and likewise `hitButton` and `stayButton`."""
        self.window.newGameButton.setEnabled(new_game)
        self.window.hitButton.setEnabled(moves)
        self.window.stayButton.setEnabled(moves)

    def show_table(self) -> None:
        """Call show_hand for `dealerScore` and `dealerCards`, and for the player's two."""
        show_hand(self.dealer, self.window.dealerScore, self.window.dealerCards)
        show_hand(self.player, self.window.playerScore, self.window.playerCards)


def player_wins(player: Hand, dealer: Hand) -> bool:
    """A busted hand loses, the player's first. Otherwise a tie goes to the dealer."""
    if player.is_busted:
        return False
    return dealer.is_busted or player.value > dealer.value


def result(player: Hand, dealer: Hand) -> str:
    """Who won and why, in words that begin with `You win` or `Dealer wins`."""
    if player.is_busted:
        return f"Dealer wins: you busted with {player.value}."
    if dealer.is_busted:
        text = f"You win: the dealer busted with {dealer.value}."
    elif player_wins(player, dealer):
        text = f"You win: {player.value} beats {dealer.value}."
    elif player.value == dealer.value:
        text = f"Dealer wins: a tie at {dealer.value} goes to the dealer."
    else:
        text = f"Dealer wins: {dealer.value} beats {player.value}."
    if player.size == MAX_CARDS:
        text += " Five cards ended your turn."
    if dealer.value < DEALER_STAYS_ON:
        text += " The dealer must stop at five cards."
    return text


# The exercise ends here. The rest draws the cards.


def show_hand(hand: Hand, score: QtWidgets.QLabel, row: QtWidgets.QWidget) -> None:
    """Show the total of the face-up cards, and a picture in each of the row's five labels."""
    score.setText(f"{hand.value} Busted" if hand.is_busted else str(hand.face_up_value))
    for index, place in enumerate(row.findChildren(QtWidgets.QLabel)):
        if index < hand.size:
            icon = QtGui.QIcon(QtGui.QPixmap(picture_file(hand.cards[index])))
            place.setPixmap(icon.pixmap(place.maximumSize()))  # shrunk to fit, in its own shape
        else:
            place.clear()


def picture_file(card: Card) -> Path:
    """The card's picture, such as ace_of_spades.png, or the back if it is face down."""
    name = "back"
    if card.is_face_up:
        name = f"{VALUE_NAMES.get(card.value, card.value)}_of_{card.suit.lower()}"
    for ending in (".png", ".jpg", ".jpeg", ".gif", ".svg"):
        file = IMAGES / (name + ending)
        if file.exists():
            return file
    raise FileNotFoundError(f"There is no picture {name}.png in {IMAGES}.")


def pause() -> None:
    """Wait a moment. Unlike time.sleep, this lets the window go on drawing."""
    waiting = QtCore.QEventLoop()
    QtCore.QTimer.singleShot(PAUSE, waiting.quit)
    waiting.exec()


if __name__ == "__main__":
    app = QtWidgets.QApplication()
    game = Game()
    game.window.show()
    app.exec()
