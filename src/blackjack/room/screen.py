"""All that a player may see and do at one moment, with the words already chosen."""

from typing import Literal

from msgspec.structs import asdict

from blackjack.room.commands import Edit
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import Frozen, HandView, SeatView, TableView, view_of
from blackjack.wording import narration
from blackjack.wording.results import Mood, Result, outcome_label, result_of
from blackjack.wording.rules import felt_lines

Sound = Literal["deal", "flip", "chips", "shuffle", "win", "blackjack", "bust", "lose", "push"]

_BY_KIND: dict[Kind, Sound] = {
    Kind.CARD_DEALT: "deal",
    Kind.HOLE_CARD_TURNED: "flip",
    Kind.SHUFFLED: "shuffle",
    Kind.DISCARDS_SHUFFLED: "shuffle",
    Kind.STAKES_SET: "chips",
    Kind.REBOUGHT: "chips",
}
_BY_MOOD: dict[Mood, Sound] = {
    Mood.BLACKJACK: "blackjack",
    Mood.WIN: "win",
    Mood.TIE: "push",
    Mood.LOSS: "lose",
    Mood.BUST: "bust",
}


class Button(Frozen, frozen=True):
    label: str
    key: str = narration.KEYS[Move.DEAL]
    is_live: bool = False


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
    seconds_left: float
    seconds: int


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
    """What the course says: where it is, its `text`, the `rule` to remember, and any slip."""

    place: str
    title: str
    text: str
    rule: str
    correction: str = ""


class Screen(TableView, frozen=True):
    """A view of the table, with its words. It holds no rules, and nothing for the solver."""

    title: str = ""
    label: str = ""
    """The table's name, short enough for a button."""
    felt: tuple[str, str] = ("", "")
    """The headline and the small print on the cloth."""
    player: str | None = None
    """Whose move or stake is awaited, and so who gives the next command."""
    focus: Turn | None = None
    """The hand or circle to light."""
    side: str = ""
    """The key of the lit side circle, which takes the chips in place of the main one."""
    pay_tables: tuple[PayTable, ...] = ()
    insure_label: str = "Insure"
    gold: Button | None = None
    """The button that sends `Act.GO`."""
    rack: Rack | None = None
    prompt: str = ""
    """An invitation, for an empty table."""
    question: str = ""
    """The choice of moves, for a front end with no buttons."""
    advisory: str = ""
    """What to know before the next move."""
    news: tuple[str, ...] = ()
    remark: str = ""
    """What the coach has said, unasked, of this round at a plan."""
    result: Result | None = None
    handover: Result | None = None
    """A change of player, which play pauses to announce."""
    alert: str = ""
    """Why the last round stays in view until `Act.OK`."""
    offer: str = ""
    """A question for `Act.YES` or `Act.NO`."""
    trouble: str = ""
    """What has just gone wrong with saving."""
    count_question: str = ""
    count_lines: tuple[str, ...] = ()
    tray_decks: int = 0
    """At a plan, the decks to mark on the tray. `cards_left` is then drawn, but never told."""
    match: Match | None = None
    clock: Clock | None = None
    status: str = ""
    """At a hosted table, whom it is waiting for."""
    own: tuple[str, ...] | None = None
    """At a hosted table, who plays at this device. It may be nobody."""
    page: Page | None = None
    is_quiz: bool = False
    gives_hints: bool = True
    goes_on: bool = False
    """Whether `Act.GO` should follow without being asked for."""

    @property
    def is_alone(self) -> bool:
        """A screen at which nobody plays calls nobody `You`."""
        return super().is_alone and self.own != ()

    @property
    def cards_left_words(self) -> str:
        if self.tray_decks:
            return ""
        return f"{self.cards_left} {'card' if self.cards_left == 1 else 'cards'} left"

    @property
    def tray(self) -> float:
        """The discards, as a share of a full shoe."""
        hands = [self.dealer or HandView(), *(h for seat in self.seats for h in seat.hands)]
        discards = self.shoe_size - self.cards_left - sum(len(hand.cards) for hand in hands)
        return max(0, discards) / self.shoe_size

    @property
    def announcement(self) -> Result | None:
        """What the banner says, if anything."""
        return self.handover or self.result

    @property
    def is_match_over(self) -> bool:
        return self.match is not None and self.match.over

    @property
    def is_plain(self) -> bool:
        """Whether Hit and Stay are the game's only moves."""
        return self.moves == (Move.HIT, Move.STAY)

    @property
    def has_headed_scores(self) -> bool:
        """Whether this is one hand against the dealer, in a plain game that is no evening."""
        is_evening = self.match is not None or self.own is not None
        return self.is_plain and self.dealer is not None and len(self.seats) == 1 and not is_evening


class Frame(Frozen, frozen=True):
    """An event, and the screen just after it. With `waits`, a short pause comes first."""

    event: Event
    screen: Screen
    sound: Sound | None = None
    waits: bool = False

    def seen_as(self, screen: Screen) -> "Frame":
        """The same event from another point of view, in which a win may sound like a loss."""
        return frame_of(self.event, screen)


def frame_of(event: Event, screen: Screen) -> Frame:
    """The dealer's draws and a computer's moves wait, so that they can be followed."""
    sound, waits = _BY_KIND.get(event.kind), event.kind is Kind.HOLE_CARD_TURNED
    if event.kind is Kind.ROUND_SETTLED and screen.result:
        sound = _BY_MOOD[screen.result.mood]
    elif event.kind is Kind.SIDE_BET_SETTLED:
        bets = screen.seats[event.seat or 0].side_bets
        sound = "win" if any(bet.line for bet in bets if bet.key == event.side) else None
    elif event.kind is Kind.MOVE_MADE and event.move is not Move.DECLINE:
        adds_chips = screen.betting and event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE)
        sound, waits = "chips" if adds_chips else None, screen.seats[event.seat or 0].is_computer
    elif event.kind is Kind.CARD_DEALT and event.seat is None and screen.dealer:
        waits = len(screen.dealer.cards) > 2
    return Frame(event, screen, sound, waits)


def screen_of(view: TableView) -> Screen:
    """Any game's view, with the words for its hands and for whoever is to move."""

    def in_words(hand: HandView, turn: Turn | None = None) -> HandView:
        label = narration.total_label(hand, is_deciding=turn is not None and turn == view.turn)
        return hand.replace(label=label, verdict=outcome_label(hand))

    def seat_in_words(place: int, seat: SeatView) -> SeatView:
        hands = (in_words(hand, Turn(place, number)) for number, hand in enumerate(seat.hands))
        return seat.replace(hands=tuple(hands))

    return Screen(**asdict(view)).replace(
        dealer=view.dealer and in_words(view.dealer),
        seats=tuple(seat_in_words(place, seat) for place, seat in enumerate(view.seats)),
        player=view.seats[view.turn.seat].name if view.turn else None,
        focus=view.turn,
        question=narration.question(view),
    )


def table_screen(engine: Engine) -> Screen:
    """The screen of a table against the dealer."""
    view = view_of(engine)
    return screen_of(view).replace(
        felt=felt_lines(engine.rules),
        pay_tables=tuple(
            PayTable(key, SIDE_BETS[key].title, SIDE_BETS[key].short, tuple(pays.items()))
            for key, pays in engine.rules.side_bets.items()
            if view.betting
        ),
        insure_label="Even Money" if narration.is_even_money(engine.rules, view) else "Insure",
        advisory=narration.advisory(engine.rules, view),
        result=result_of(engine.rules, view),
    )


def handover_between(
    before: Screen, move: Move, after: Screen, rules: Rules | None
) -> Result | None:
    """The change of player that a move brought about among friends, and why, if any."""
    if after.is_alone or after.turn is None:
        return None
    played = before.turn if before.phase is Phase.PLAYING else None
    ended = {
        after.seats[index].name: hand
        for index in after.people
        for number, hand in enumerate(after.seats[index].hands)
        if after.phase is Phase.PLAYING
        and (played or (0, 0)) <= (index, number) < after.turn
        and after.seats[index].name != after.player
        and not ((index, number) == played and move in (Move.STAY, Move.SURRENDER))
    }
    if not ended and (before.turn is None or before.player == after.player):
        return None
    headline, reason = (
        f"{after.player}'s turn",
        narration.turns_ended(ended, rules) if ended else "",
    )
    return Result(f"{reason} {headline}.".strip(), Mood.TIE, headline, reason)


def with_gold_lit(screen: Screen) -> Screen:
    """The gold button works wherever a deal or a rematch can be asked for."""
    is_live = Move.DEAL in screen.actions or screen.is_match_over
    return screen.replace(
        gold=screen.gold and screen.gold.replace(is_live=is_live and not screen.alert)
    )
