"""The labels and buttons around the felt, kept true to a display."""

from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.session.display import Display
from blackjack.table.terms import Move, Turn
from blackjack.table.view import HandView
from blackjack.wording import narration


class Dashboard:
    def __init__(self, ui: Ui_MainWindow) -> None:
        self.ui = ui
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
            button.key = narration.KEYS[move]
            button.setAccessibleName(button.text())
            button.setAccessibleDescription(f"Key {button.key}")
        self._followed = Turn(0, 0)
        self._crowded = False
        self.show_count = False

    def show(self, display: Display) -> None:
        """The score labels follow the hand being played, and stay with the last one."""
        ui = self.ui
        if not any(seat.hands and seat.hands[0].cards for seat in display.seats):
            self._followed = Turn(0, 0)
        self._followed = display.focus or self._followed
        seat = display.seats[min(self._followed.seat, len(display.seats) - 1)]
        hands = seat.hands or (HandView(),)
        number = min(self._followed.hand, len(hands) - 1)
        ui.playerHeading.setText(seat.name + (f", hand {number + 1}" if len(hands) > 1 else ""))
        ui.playerScore.setText(narration.score(hands[number]))
        ui.dealerScore.setText(narration.score(display.dealer or HandView()))
        ui.dealerPanel.setVisible(display.dealer is not None)
        ui.resultLabel.setText(display.result.text if display.result else "")
        ui.tallyHeading.setText("Tally" if len(display.seats) == 1 else f"Tally: {seat.name}")
        ui.tallyLabel.setText(display.tallies[display.seats.index(seat)])
        count = display.count_lines if self.show_count else ()
        ui.countLabel.setVisible(bool(count))
        ui.countLabel.setText("\n".join(count))
        for heading, score in (
            (ui.playerHeading, ui.playerScore),
            (ui.dealerHeading, ui.dealerScore),
        ):
            score.setAccessibleName(f"{heading.text()} score: {score.text()}")
        ui.scene.setAccessibleDescription(
            f"{narration.describe(display.dealer, display.seats)} {display.cards_left} cards left."
        )
        for move, button in self.buttons.items():
            button.setVisible(move in (Move.DEAL, *display.moves))
        self._make_room(crowded=len(display.seats) > 2)

    def offer(self, display: Display, actions: tuple[Move, ...]) -> None:
        for move, button in self.buttons.items():
            button.setEnabled(move in actions)
        self.ui.newGameAction.setEnabled(Move.DEAL in actions)
        self.ui.tableAction.setEnabled(Move.DEAL in actions)

    def _make_room(self, *, crowded: bool) -> None:
        """Three seats or more take the table's whole width, and the panels move up a row."""
        if crowded != self._crowded:
            self._crowded = crowded
            ui, row = self.ui, 1 if crowded else 2
            for index, stretch in enumerate((13, 7, 23) if crowded else (15, 7, 20)):
                ui.sceneLayout.setRowStretch(index, stretch)
            for widget in (ui.playerPanel, ui.seatsArea, ui.tallyPanel):
                ui.sceneLayout.removeWidget(widget)
            ui.sceneLayout.addWidget(ui.playerPanel, row, 0)
            ui.sceneLayout.addWidget(ui.tallyPanel, row, 2)
            ui.sceneLayout.addWidget(ui.seatsArea, 2, 0 if crowded else 1, 1, 3 if crowded else 1)
