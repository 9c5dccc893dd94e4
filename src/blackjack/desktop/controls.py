"""The buttons under the table, which follow the phase of the round."""

from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.session.display import Display
from blackjack.table.choices import INSURANCE_MOVES
from blackjack.table.terms import Move, Phase
from blackjack.wording import narration


class Controls:
    """The gold button is that of `Move.DEAL`. It makes the `main_move`, which may be a rebuy."""

    def __init__(self, ui: Ui_MainWindow) -> None:
        self.ui = ui
        self.main_move = Move.DEAL
        self.buttons = {
            Move.DEAL: ui.newGameButton,
            Move.HIT: ui.hitButton,
            Move.STAY: ui.stayButton,
            Move.DOUBLE: ui.doubleButton,
            Move.SPLIT: ui.splitButton,
            Move.SURRENDER: ui.surrenderButton,
            Move.INSURE: ui.insureButton,
            Move.DECLINE: ui.declineButton,
        }
        for move, button in self.buttons.items():
            button.set_key(narration.KEYS[move])
        ui.hintButton.set_key(narration.HINT_KEY)

    def show(self, display: Display) -> None:
        """Offer what can be done now. A plain game keeps its three buttons in view throughout."""
        ui = self.ui
        is_plain = display.is_plain and not display.betting
        is_asked = display.phase is Phase.INSURANCE
        for move, button in self.buttons.items():
            button.setEnabled(move in display.actions)
            if move is not Move.DEAL:
                button.setVisible(move in display.moves and (move in INSURANCE_MOVES) == is_asked)
        between_rounds = not display.in_round
        ui.movesPanel.setVisible(display.in_round or not display.betting)
        ui.betPanel.setVisible(between_rounds and display.betting)
        ui.newGameButton.setVisible(between_rounds or is_plain)
        ui.hintButton.setVisible(display.in_round and not is_plain)
        ui.betPanel.setEnabled(Move.BET in display.actions)
        for action in (ui.newGameAction, ui.startOverAction):
            action.setEnabled(Move.DEAL in display.actions)

    def name_main_move(self, move: Move | None, label: str) -> None:
        """Give the gold button its move. With None, it is dimmed."""
        self.main_move = move or Move.DEAL
        self.ui.newGameButton.setEnabled(move is not None)
        self.ui.newGameButton.setText(label)
        self.ui.newGameButton.set_key(narration.KEYS[self.main_move])
