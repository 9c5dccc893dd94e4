"""The scores, the balance and the other labels around the felt, kept true to a display."""

from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.session.display import Display
from blackjack.table.terms import Turn
from blackjack.table.view import HandView
from blackjack.wording import narration


class Dashboard:
    def __init__(self, ui: Ui_MainWindow) -> None:
        self.ui = ui
        self.show_count = False
        self.motion = True
        self.player = ""
        """The name of the person whose hand or stake is being followed."""
        self._followed = Turn(0, 0)
        self._display: Display | None = None
        ui.scene.resized.connect(self._place_labels)

    def show(self, display: Display) -> None:
        ui, self._display = self.ui, display
        self._follow(display)
        seat = display.seats[self._followed.seat]
        hands = seat.hands or (HandView(),)
        number = min(self._followed.hand, len(hands) - 1)
        ui.playerHeading.setText(seat.name + (f", hand {number + 1}" if len(hands) > 1 else ""))
        for panel, heading, score, hand in (
            (ui.playerPanel, ui.playerHeading, ui.playerScore, hands[number]),
            (ui.dealerPanel, ui.dealerHeading, ui.dealerScore, display.dealer or HandView()),
        ):
            panel.setVisible(display.has_headed_scores)
            score.setText(narration.score(hand))
            score.setAccessibleName(f"{heading.text()} score: {score.text()}")
        self._show_standing(display)
        ui.countLabel.setText("\n".join(display.count_lines if self.show_count else ()))
        hands_in_words = narration.describe(display.dealer, display.seats)
        shoe = display.cards_left_words or f"The tray is about {round(display.tray, 1):.0%} full"
        ui.scene.setAccessibleDescription(f"{hands_in_words} {shoe}.")
        self._place_labels()

    def _follow(self, display: Display) -> None:
        """Follow the hand being played, and stay with the last one. Computers are passed over."""
        people = display.people
        if display.focus and display.focus.seat in people:
            self._followed = display.focus
        elif self._followed.seat not in people or not display.seats[self._followed.seat].hands:
            self._followed = Turn(people[0], 0)
        self.player = display.seats[self._followed.seat].name

    def _show_standing(self, display: Display) -> None:
        ui, seat = self.ui, display.seats[self._followed.seat]
        heading = ("Balance" if display.betting else "Tally") if display.is_alone else seat.name
        ui.standingHeading.setText(heading.upper())
        ui.tallyLabel.setText(display.tallies[self._followed.seat])
        ui.tallyLabel.setVisible(not display.betting)
        ui.balanceLabel.setVisible(display.betting)
        if seat.bankroll is not None:
            net = sum(each.net for each in display.seats if each.name == seat.name)
            shown = net if display.result else 0
            ui.balanceLabel.show_money(seat.name, seat.bankroll, shown, motion=self.motion)

    def _place_labels(self) -> None:
        ui, zones = self.ui, self.ui.scene.zones
        hand = zones.lone_hand(betting=self._display is not None and self._display.betting)
        ui.dealerPanel.setGeometry(zones.score_beside(zones.dealer).toRect())
        ui.playerPanel.setGeometry(zones.score_beside(hand).toRect())
        ui.countLabel.setGeometry(zones.corner(right=False).toRect())
        ui.streakLabel.setGeometry(zones.corner(right=True).toRect())
