"""The labels, buttons and chips around the felt, kept true to a screen."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from blackjack.desktop import theme
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import InputGuard, key_name
from blackjack.desktop.scene.layout import DEALER, Key, arrange
from blackjack.desktop.scene.pieces import draw_chip
from blackjack.desktop.standings import Standings
from blackjack.desktop.widgets import FittedLabel, inset, painting
from blackjack.names import left_to_right
from blackjack.room.bet_slip import CHIPS_IN_THE_RACK
from blackjack.room.commands import Chip, Choose, Command, Digit, Edit, SlipCommand
from blackjack.room.screen import Page, Rack, Screen
from blackjack.table.money import CHIP, DENOMINATIONS, format_chips
from blackjack.table.seats import INSURANCE_MOVES
from blackjack.table.terms import Move, Phase, Turn
from blackjack.table.view import HandView, SeatView
from blackjack.wording import narration

_LONGEST_NAME = 20
_READING_MS = 3500


class NoticeLine:
    """The line above the buttons: the coach's remark, the news, and what to know next.

    Messages that do not fit on it together take turns.
    """

    def __init__(self, label: FittedLabel) -> None:
        self._label = label
        self._screen: Screen | None = None
        self._priced = ""
        self._messages: list[str] = []
        self._turns = 0
        self.timer = QTimer(label, interval=_READING_MS)
        self.timer.timeout.connect(self._turn)
        label.stand_in = self._page

    def show(self, screen: Screen) -> None:
        self._screen, remark = screen, " ".join(screen.told("coach")) or self._priced
        way_out = "Esc goes back to the table." if screen.is_practice else ""
        if screen.page and screen.dealer and screen.phase is Phase.READY:
            way_out += " Game > Start Over begins the course again."
        advisory = screen.advisory if screen.actions else ""
        key, main = narration.KEYS[Move.REBUY], screen.main_button
        if advisory and Move.REBUY in screen.actions and main and main.key != key:
            advisory += f" Press {key} for that."  # No button offers it just now.
        messages = list(filter(None, [remark, *screen.told("news"), advisory, way_out]))
        self._say(messages, theme.GOLD if remark or screen.phase is Phase.INSURANCE else None)

    def show_price(self, remark: str) -> None:
        """What the coach has worked out that a mistake cost."""
        if self._screen and remark != self._priced:
            self._priced = remark
            self.show(self._screen)

    def refuse(self, reason: str) -> None:
        self.flash(reason, theme.BAD)

    def flash(self, text: str, colour: QColor | None = theme.GOLD) -> None:
        """Show this alone, until anything else happens."""
        self._say([text], colour)

    def _say(self, messages: list[str], colour: QColor | None) -> None:
        self._label.setToolTip("".join(f"<p>{escape(text)}</p>" for text in messages))
        for seat in self._screen.seats if self._screen else ():
            if len(seat.name) > _LONGEST_NAME:
                short = f"{seat.name[: _LONGEST_NAME - 1]}…"
                messages = [text.replace(seat.name, short) for text in messages]
        if messages != self._messages:
            self._messages, self._turns = messages, 0
            self.timer.start()
        self._label.setText(left_to_right(" ".join(messages)))
        sheet = f"color: {colour.name()}" if colour else ""
        if sheet != self._label.styleSheet():
            self._label.setStyleSheet(sheet)

    def _turn(self) -> None:
        self._turns += 1
        if len(self._messages) > 1:
            self._label.update()
        else:
            self.timer.stop()

    def _page(self) -> str:
        """As many of the messages as fit at full size, from the one whose turn it is."""
        pages, measure = self._messages[:1], self._label.fontMetrics().horizontalAdvance
        for text in self._messages[1:]:
            if measure(f"{pages[-1]} {text}  (1 of 2)") <= self._label.width():
                pages[-1] += f" {text}"
            else:
                pages.append(text)
        if len(pages) < 2:
            return self._label.text()
        number = self._turns % len(pages)
        return f"{pages[number]}  ({number + 1} of {len(pages)})"


class Controls:
    """The buttons under the table. That of `Move.DEAL` is the main one."""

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
            button.set_key(narration.KEYS[move])
        ui.hintButton.set_key(narration.HINT_KEY)

    def show(self, screen: Screen) -> None:
        """Offer what can be done now. A plain game keeps its three buttons in view throughout."""
        ui = self.ui
        is_plain = screen.is_plain and not screen.betting
        is_asked = screen.phase is Phase.INSURANCE
        main, has_seat = screen.main_button, not screen.hosted or bool(screen.hosted.own)
        is_live = main is not None and main.is_live
        plays = has_seat and not (screen.match and screen.match.over)
        for move, button in self.buttons.items():
            button.setEnabled(is_live if move is Move.DEAL else move in screen.actions)
            if move is not Move.DEAL:
                button.setVisible(move in screen.moves and (move in INSURANCE_MOVES) == is_asked)
        ui.insureButton.setText(screen.insure_label)
        between_rounds, has_rack = not screen.in_round, screen.betting and not screen.page
        ui.movesPanel.setVisible(plays and (screen.in_round or not has_rack))
        ui.betPanel.setVisible(plays and between_rounds and has_rack)
        ui.newGameButton.setVisible(is_live or ((between_rounds or is_plain) and has_seat))
        ui.hintButton.setVisible(plays and screen.in_round and not (is_plain or screen.page))
        if main:
            ui.newGameButton.setText(main.label)
            ui.newGameButton.set_key(main.key)
        ui.newGameAction.setEnabled(is_live)
        ui.startOverAction.setEnabled(Move.DEAL in screen.actions and not screen.hosted)


class Dashboard:
    def __init__(self, ui: Ui_MainWindow) -> None:
        self.ui = ui
        self.motion = True
        self._followed = Turn(0, 0)
        self.standings = Standings(ui.scene)
        ui.scene.resized.connect(self.place_labels)

    def show(self, screen: Screen) -> None:
        ui = self.ui
        seat = self._follow(screen)
        hands = seat.hands or (HandView(),)
        number = min(self._followed.hand, len(hands) - 1)
        ui.playerHeading.setText(seat.name + (f", hand {number + 1}" if len(hands) > 1 else ""))
        for panel, heading, score, hand in (
            (ui.playerPanel, ui.playerHeading, ui.playerScore, hands[number]),
            (ui.dealerPanel, ui.dealerHeading, ui.dealerScore, screen.dealer or HandView()),
        ):
            panel.setVisible(screen.has_headed_scores)
            score.setText(narration.score(hand))
            score.stand_in = (lambda: "?") if hand.cards and ui.scene.hides_totals(screen) else None
            score.update()
            score.setAccessibleName(f"{heading.text()} score: {score.text()}")
        self._show_standing(screen, seat)
        self.standings.show_match(screen.match, after_a_round=screen.phase is Phase.OVER)
        is_told = not screen.actions or any(seat.streak in line for line in screen.told("news"))
        ui.streakLabel.setText("" if is_told else seat.streak)
        ui.coursePage.setVisible(screen.page is not None)
        if screen.page:
            ui.coursePage.setText(_page_html(screen.page))
        ui.countLabel.setText("\n".join(screen.shoe.count_lines))
        hands_in_words = narration.describe(screen.dealer, screen.seats)
        tray = f"The tray is about {round(screen.shoe.tray, 1):.0%} full"
        shoe = tray if screen.shoe.marked_decks else screen.shoe.caption
        ui.scene.setAccessibleDescription(f"{hands_in_words} {shoe}.")
        self.place_labels()

    def _follow(self, screen: Screen) -> SeatView:
        """Follow the hand being played, and stay with the last. Computers and guests are passed."""
        if not screen.seats:
            return SeatView("")
        names = screen.hosted.own if screen.hosted else ()
        own = [n for n in screen.people if screen.seats[n].name in names]
        people = own or screen.people or [0]
        if screen.focus and screen.focus.seat in people:
            self._followed = screen.focus
        elif self._followed.seat not in people or not screen.seats[self._followed.seat].hands:
            self._followed = Turn(people[0], 0)
        return screen.seats[self._followed.seat]

    def _show_standing(self, screen: Screen, seat: SeatView) -> None:
        ui = self.ui
        ui.standingPanel.setVisible(not screen.hosted or bool(screen.hosted.own))
        heading = ("Balance" if screen.betting else "Tally") if screen.is_alone else seat.name
        ui.standingHeading.setText(heading.upper())
        ui.tallyLabel.setText(seat.tally)
        ui.tallyLabel.setVisible(not screen.betting)
        ui.balanceLabel.setVisible(screen.betting)
        if seat.bankroll is not None:
            net = sum(each.net for each in screen.seats if each.name == seat.name)
            shown = net if screen.phase is Phase.OVER else 0
            ui.balanceLabel.show_money(seat.name, seat.bankroll, shown, motion=self.motion)

    def place_labels(self) -> None:
        """Each score stands by its first card, and during a deal waits there for the next."""
        ui, zones, screen = self.ui, self.ui.scene.zones, self.ui.scene.shown
        if screen and screen.has_headed_scores:
            pieces, hand = arrange(screen, zones), zones.lone_hand(betting=screen.betting)
            for panel, seat, room in (
                (ui.dealerPanel, DEALER, zones.dealer),
                (ui.playerPanel, 0, hand),
            ):
                if card := pieces.get(Key("card", seat)):
                    room.setLeft(card.box.left())
                if card or not screen.in_round:
                    panel.setGeometry(zones.score_beside(room).toRect())
        ui.countLabel.setGeometry(zones.corner(right=False).toRect())
        ui.streakLabel.setGeometry(zones.corner(right=True).toRect())


def _page_html(page: Page) -> str:
    gold, text = theme.GOLD.name(), escape(page.text).replace("\n", "<p>")
    text += "<p>" if text and page.correction else ""
    return (
        f"<small style='color:{theme.MUTED.name()}'>{escape(page.place)}</small><br>"
        f"<big style='color:{gold}'><b>{escape(page.title)}</b></big>"
        f"<p>{text}<b style='color:{theme.BAD.name()}'>{escape(page.correction)}</b>"
        f"<p style='color:{gold}'><b>{escape(page.rule)}</b>"
    )


_LETTERS = {"U": Edit.UNDO, "T": Edit.TWICE, "A": Edit.MOST, "+": Edit.ADD_HAND}
_NAMED_KEYS = {
    Qt.Key.Key_Delete: Edit.CLEAR,
    Qt.Key.Key_Backspace: Edit.RUB_OUT,
    Qt.Key.Key_Left: Edit.LEFT,
    Qt.Key.Key_Right: Edit.RIGHT,
    Qt.Key.Key_Up: Edit.NEXT_CIRCLE,
    Qt.Key.Key_Down: Edit.NEXT_CIRCLE,
}


class ChipButton(QPushButton):
    def __init__(self, value: int) -> None:
        super().__init__()
        self.value = value
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def offer(self, value: int, *, affordable: bool) -> None:
        self.value = value
        self.setAccessibleName(f"Add {format_chips(value)} to the stake")
        self.setEnabled(affordable)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = 0.08 if self.isDown() else 0.01 if self.underMouse() else 0.04
        box = inset(QRectF(0, 0, self.width(), self.width()), margin * self.width())
        with painting(self) as painter:
            draw_chip(painter, box, self.value)
            painter.setPen(QPen(theme.GOLD, 3) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.RAIL, 0 if self.isEnabled() else 0.72))
            painter.drawEllipse(inset(box, -0.5))


class BetPanel:
    """Shows a screen's rack, and passes on what is done to it."""

    def __init__(
        self, ui: Ui_MainWindow, keys: InputGuard, send: Callable[[Command], None]
    ) -> None:
        self.ui, self._send = ui, send
        self._rack: Rack | None = None
        self.chips = [ChipButton(value * CHIP) for value in DENOMINATIONS[:CHIPS_IN_THE_RACK]]
        for chip in self.chips:
            ui.chipLayout.addWidget(chip)
            chip.clicked.connect(lambda _=False, chip=chip: self._edit(Chip(chip.value)))
        self.buttons = {
            Edit.UNDO: ui.undoButton,
            Edit.CLEAR: ui.clearButton,
            Edit.TWICE: ui.twiceButton,
            Edit.MOST: ui.allInButton,
        }
        for edit, button in self.buttons.items():
            button.clicked.connect(lambda _=False, edit=edit: self._edit(edit))
        ui.addHandAction.triggered.connect(lambda: self._edit(Edit.ADD_HAND))
        ui.scene.spare_clicked.connect(ui.addHandAction.trigger)
        ui.scene.seat_clicked.connect(lambda seat, side: self._edit(Choose(seat, side)))
        ui.clearButton.setToolTip(f"{ui.clearButton.toolTip()} ({key_name(Qt.Key.Key_Delete)})")
        keys.watch(*self.chips, *self.buttons.values())
        keys.letters |= {str(digit): partial(self._edit, Digit(digit)) for digit in range(10)}
        keys.letters |= {letter: partial(self._edit, edit) for letter, edit in _LETTERS.items()}
        keys.named_keys |= {key: partial(self._edit, edit) for key, edit in _NAMED_KEYS.items()}

    def show(self, screen: Screen) -> None:
        ui, rack = self.ui, screen.rack
        self._rack, ui.scene.takes_clicks = rack, rack is not None
        ui.betPanel.setEnabled(rack is not None)
        ui.addHandAction.setEnabled(rack is not None and Edit.ADD_HAND in rack.edits)
        if rack:
            for chip, value in zip(self.chips, rack.chips, strict=True):
                chip.offer(value, affordable=value <= rack.spare)
            for edit, button in self.buttons.items():
                button.setEnabled(edit in rack.edits)
            ui.allInButton.setText(rack.most_label)

    def _edit(self, command: SlipCommand) -> None:
        """A key whose button is dimmed does nothing."""
        if self._rack and (command in self._rack.edits or not isinstance(command, Edit)):
            self._send(command)
