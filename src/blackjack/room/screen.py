"""All that a player may see and do at one moment, with the words already chosen."""

from typing import Literal

from msgspec.structs import asdict

from blackjack.room.commands import Act, Edit
from blackjack.room.pages import Button, Report
from blackjack.store.settings import Felt
from blackjack.table.engine import Engine
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import Move, Phase, Turn
from blackjack.table.view import Frozen, HandView, SeatView, SideView, TableView, view_of
from blackjack.wording import narration
from blackjack.wording.results import Result, outcome_label, result_of
from blackjack.wording.rules import GOAL, felt_lines


class Notice(Frozen, frozen=True):
    """A line of news, a remark that the coach makes unasked, or trouble with saving."""

    kind: Literal["news", "coach", "trouble"]
    text: str


class Question(Frozen, frozen=True):
    """Something that waits for an answer.

    An `alert` keeps the last round in view until its OK. An `offer` takes yes or no. A `count`
    takes a typed number, which is sent as a `Count`.
    """

    kind: Literal["alert", "offer", "count"]
    text: str
    answers: tuple[Button, ...] = ()


class Standing(Frozen, frozen=True):
    """Equals share a `place`. The `note` on luck and skill comes when the match is over."""

    place: int
    name: str
    bankroll: int
    note: str = ""


class Match(Frozen, frozen=True):
    """`round` counts those finished, and the `line` says how things stand, or who has won."""

    round: int
    rounds: int
    over: bool
    standings: tuple[Standing, ...]
    line: str


class Clock(Frozen, frozen=True):
    """The time to decide in. While cards are being dealt, more than `seconds` are left."""

    seconds_left: float
    seconds: int


class Hosted(Frozen, frozen=True):
    """Who plays at this device, which may be nobody, and whom the table is waiting for."""

    own: tuple[str, ...]
    status: str = ""
    clock: Clock | None = None


class ShoeView(Frozen, frozen=True):
    """What is said of the shoe, and the `tray` of discards as a share of a full shoe.

    At a plan the cards left must be judged by eye, so the tray has `marked_decks` and the
    caption gives no number.
    """

    caption: str = ""
    tray: float = 0
    marked_decks: int = 0
    count_lines: tuple[str, ...] = ()


class PayTable(Frozen, frozen=True):
    """A side bet as it is printed on the felt: each line, with the odds to 1 that it pays."""

    key: str
    title: str
    short: str
    lines: tuple[tuple[str, int], ...]


class Rack(Frozen, frozen=True):
    """What can be done to the stake in the lit circle. A chip of up to `spare` can be added."""

    chips: tuple[int, ...]
    spare: int
    edits: tuple[Edit, ...]
    most_label: str


class Page(Frozen, frozen=True):
    """What a lesson says: where it is, its `text`, the `rule` to remember, and any correction."""

    place: str
    title: str
    text: str
    rule: str = ""
    correction: str = ""


class Screen(TableView, frozen=True):
    """A view of the table, with its words. It holds no rules, and nothing for the solver."""

    title: str = ""
    label: str = ""
    """The table's name, short enough for a button."""
    felt: tuple[str, str] = ("", "")
    """The headline and the small print on the cloth."""
    cloth: Felt = "green"
    shoe: ShoeView = ShoeView()
    pay_tables: tuple[PayTable, ...] = ()
    is_plain: bool = False
    """Whether Hit and Stay are the game's only moves."""
    has_headed_scores: bool = False
    """Whether this is one hand against the dealer in a plain game, shown as two large scores."""

    player: str | None = None
    """Whose move or stake is awaited, and so who gives the next command."""
    focus: Turn | None = None
    """The hand or circle to light."""
    side: str = ""
    """The key of the lit side circle, which takes the chips in place of the main one."""
    insure_label: str = "Insure"
    main_button: Button | None = None
    rack: Rack | None = None
    goes_on_in: float = 0
    """After how many seconds `Act.GO` should follow without being asked for; 0 for never."""

    prompt: str = ""
    """An invitation, for an empty table."""
    choice: str = ""
    """The choice of moves in words, for a front end with no buttons."""
    advisory: str = ""
    """What to know before the next move."""
    in_words: str = ""
    """Every hand on the table, for a screen reader that has seen no frames."""
    notices: tuple[Notice, ...] = ()
    banner: Result | None = None
    """How the round ended. In a frame during a round, it says that the turn has passed."""
    question: Question | None = None

    match: Match | None = None
    hosted: Hosted | None = None
    page: Page | None = None
    report: Report | None = None
    """What lies over the table until it is answered or closed, such as the verdict on a test."""
    is_practice: bool = False
    gives_hints: bool = True

    def told(self, kind: str) -> tuple[str, ...]:
        """The notices of one kind."""
        return tuple(notice.text for notice in self.notices if notice.kind == kind)

    def asks(self, kind: str) -> str:
        """The question, if there is one of this kind."""
        return self.question.text if self.question and self.question.kind == kind else ""


def main_button(label: str, *, is_live: bool = True) -> Button:
    return Button(label, Act.GO, narration.KEYS[Move.DEAL], is_live)


def screen_of(view: TableView, button: str = "") -> Screen:
    """Any game's view, with words for its hands. The main `button` works when a deal is allowed."""

    def in_words(hand: HandView, turn: Turn | None = None) -> HandView:
        label = narration.total_label(hand, is_deciding=turn is not None and turn == view.turn)
        return hand.replace(label=label, verdict=outcome_label(hand))

    def seat_in_words(place: int, seat: SeatView) -> SeatView:
        hands = (in_words(hand, Turn(place, number)) for number, hand in enumerate(seat.hands))
        return seat.replace(hands=tuple(hands))

    is_plain = view.moves == (Move.HIT, Move.STAY)
    return Screen(**asdict(view)).replace(
        dealer=view.dealer and in_words(view.dealer),
        seats=tuple(seat_in_words(place, seat) for place, seat in enumerate(view.seats)),
        shoe=ShoeView(_shoe_caption(view), _tray(view)),
        is_plain=is_plain,
        has_headed_scores=is_plain and view.dealer is not None and len(view.seats) == 1,
        player=view.seats[view.turn.seat].name if view.turn else None,
        focus=view.turn,
        main_button=main_button(button, is_live=Move.DEAL in view.actions) if button else None,
        choice=narration.question(view),
    )


def table_screen(engine: Engine, button: str = "") -> Screen:
    """The screen of a table against the dealer."""
    view = view_of(engine)
    return screen_of(view, button).replace(
        felt=felt_lines(engine.rules),
        pay_tables=tuple(
            PayTable(key, SIDE_BETS[key].title, SIDE_BETS[key].short, tuple(pays.items()))
            for key, pays in engine.rules.side_bets.items()
            if view.betting
        ),
        insure_label="Even Money" if narration.is_even_money(engine.rules, view) else "Insure",
        advisory=narration.advisory(engine.rules, view),
        banner=result_of(engine.rules, view),
    )


def with_invitation(screen: Screen) -> Screen:
    """The screen with a line on what to press, if it is an empty table with no chips to place."""
    button = screen.main_button
    if screen.phase is not Phase.READY or screen.betting or screen.page:
        return screen
    if not (button and button.is_live):
        return screen
    advisory = screen.advisory or (GOAL if screen.has_headed_scores else "")
    return screen.replace(prompt=f"Press {button.label} to play", advisory=advisory)


def swept(screen: Screen) -> Screen:
    """The screen without the last round, which the engine keeps until the next deal."""

    def cleared(seat: SeatView) -> SeatView:
        circles = tuple(SideView(bet.key, bet.stake) for bet in seat.side_bets)
        return seat.replace(hands=(), net=0, insurance=0, insurance_on_felt=0, side_bets=circles)

    seats = tuple(map(cleared, screen.seats))
    screen = screen.replace(phase=Phase.READY, seats=seats, dealer=HandView(label="0"), banner=None)
    return screen.replace(shoe=screen.shoe.replace(tray=_tray(screen)))


def _shoe_caption(view: TableView) -> str:
    if view.shuffle_due:
        return "Shuffle next"
    return f"{view.cards_left} {'card' if view.cards_left == 1 else 'cards'} left"


def _tray(view: TableView) -> float:
    hands = [view.dealer or HandView(), *(hand for seat in view.seats for hand in seat.hands)]
    discards = view.shoe_size - view.cards_left - sum(len(hand.cards) for hand in hands)
    return max(0, discards) / max(1, view.shoe_size)
