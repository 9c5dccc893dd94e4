"""The labels and buttons around the felt, kept true to a screen."""

from html import escape

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from blackjack.desktop import theme
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.names import left_to_right
from blackjack.room.screen import Display
from blackjack.table.choices import INSURANCE_MOVES
from blackjack.table.terms import Move, Phase, Turn
from blackjack.table.view import HandView
from blackjack.wording import narration

_LONGEST_NAME = 20


class NoticeLine:
    """It holds news until the next move, and a remark from the coach until the next deal."""

    def __init__(self, label: QLabel) -> None:
        self._label = label
        self._news: list[str] = []
        self._names: list[str] = []
        self._remark = self._advisory = ""
        self._is_asking = False

    def clear(self, *, keep_remark: bool = False) -> None:
        self._news, self._advisory, self._is_asking = [], "", False
        self._remark = self._remark if keep_remark else ""
        self._show()

    def add(self, *news: str) -> None:
        self._news += [text for text in news if text not in self._news]
        self._show()

    def tells_of(self, words: str) -> bool:
        return any(words in text for text in self._news)

    def remark(self, text: str) -> None:
        self._remark = text
        self._show()

    def advise(self, display: Display, *, drilling: bool) -> None:
        """Say what the player should know before the next move."""
        self._names = [seat.name for seat in display.seats]
        self._advisory = display.advisory
        if drilling:
            self._advisory = f"{display.advisory} Esc goes back to the table.".strip()
        self._is_asking = display.phase is Phase.INSURANCE
        self._show()

    def refuse(self, reason: str) -> None:
        self.flash(reason, theme.BAD)

    def flash(self, text: str, colour: QColor | None = theme.GOLD) -> None:
        """Show this alone, until anything else happens."""
        self._label.setToolTip(text and f"<p>{escape(text)}</p>")
        for name in self._names:
            if len(name) > _LONGEST_NAME:
                text = text.replace(name, f"{name[: _LONGEST_NAME - 1]}…")
        self._label.setText(left_to_right(text))
        sheet = f"color: {colour.name()}" if colour else ""
        if sheet != self._label.styleSheet():
            self._label.setStyleSheet(sheet)

    def _show(self) -> None:
        text = " ".join(filter(None, [self._remark, *self._news, self._advisory]))
        self.flash(text, theme.GOLD if self._remark or self._is_asking else None)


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
