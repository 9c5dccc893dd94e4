"""What a front end shows of a game: cards and money, with the words already chosen."""

from typing import NamedTuple

from blackjack.strategy.plan import Plan
from blackjack.table.choices import moves_in_force
from blackjack.table.decision import Decision, decision_in
from blackjack.table.setup import NO_LIMITS, Limits
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import HandView, SeatView, Step, TableView
from blackjack.wording import narration
from blackjack.wording.results import Result, result_of
from blackjack.wording.rules import felt_lines

_COUNT_HIDDEN = ("Count hidden", "at a plan")


class Handover(NamedTuple):
    """Whose turn it has become, and why, if the last one ended by itself."""

    headline: str
    reason: str = ""


class Display(NamedTuple):
    """One moment of any game. A game shows what it has, and leaves the rest out."""

    phase: Phase
    actions: tuple[Move, ...]
    """The moves that are legal now."""
    moves: tuple[Move, ...]
    """Every move that a round of this game can offer."""
    seats: tuple[SeatView, ...]
    tallies: tuple[str, ...]
    """For each seat, how its player has done so far."""
    felt: tuple[str, str]
    """The headline and the small print on the cloth."""
    cards_left: int
    shoe_size: int
    """0 where there is no shoe to show."""
    dealer: HandView | None = None
    turn: Turn | None = None
    focus: Turn | None = None
    """The hand that the score should show, if the game has one to point at."""
    decision: Decision | None = None
    question: str = ""
    advisory: str = ""
    """The part of the question that buttons cannot show."""
    result: Result | None = None
    count_lines: tuple[str, ...] = ()
    betting: bool = False
    limits: Limits = NO_LIMITS
    cut_card: int | None = None
    """How many cards lie behind the cut card, if there is one."""
    shuffle_due: bool = False
    prompt: str = ""
    """An invitation, for an empty table."""
    has_spare_seat: bool = False
    """Whether to offer a lone player another hand."""
    plan: Plan | None = None
    """The plan in force. With one, `cards_left` is for drawing the tray, and is never told."""
    count_question: str = ""
    """The coach's question, while it waits for an answer."""
    handover: Handover | None = None
    """A change of player that play pauses to announce."""

    @property
    def cards_left_words(self) -> str:
        if self.plan:
            return ""
        return f"{self.cards_left} {'card' if self.cards_left == 1 else 'cards'} left"

    @property
    def tray(self) -> float:
        """The discards, as a share of a full shoe."""
        hands = [self.dealer or HandView(), *(h for seat in self.seats for h in seat.hands)]
        discards = self.shoe_size - self.cards_left - sum(len(hand.cards) for hand in hands)
        return max(0, discards) / self.shoe_size

    @property
    def in_round(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)

    @property
    def people(self) -> list[int]:
        """The numbers of the seats that are not computers'."""
        return [index for index, seat in enumerate(self.seats) if not seat.is_computer]

    @property
    def is_alone(self) -> bool:
        """Whether one person is playing, on however many seats."""
        return len({self.seats[index].name for index in self.people}) == 1

    @property
    def is_plain(self) -> bool:
        """Whether Hit and Stay are the game's only moves."""
        return self.moves == (Move.HIT, Move.STAY)

    @property
    def has_headed_scores(self) -> bool:
        """Whether this is one hand against the dealer, in a plain game."""
        return self.is_plain and self.dealer is not None and len(self.seats) == 1

    def seats_of(self, name: str) -> list[int]:
        """The numbers of this person's seats."""
        return [index for index in self.people if self.seats[index].name == name]


class Frame(NamedTuple):
    """An event, the display just after it, and a line about it where the cards do not say all."""

    event: Event
    display: Display
    message: str = ""

    @property
    def is_others_move(self) -> bool:
        """Whether this is a move of the dealer's or a computer's, which a pause should precede."""
        event, dealer = self.event, self.display.dealer
        if event.kind is Kind.MOVE_MADE and event.move is not Move.DECLINE:
            return self.display.seats[event.seat or 0].is_computer
        drew = event.kind is Kind.CARD_DEALT and event.seat is None
        past_the_deal = dealer is not None and len(dealer.cards) > 2
        return event.kind is Kind.HOLE_CARD_TURNED or (drew and past_the_deal)


def display_of(view: TableView, plan: Plan | None = None) -> Display:
    """The display of a table against the dealer."""
    rules = view.rules
    return Display(
        phase=view.phase,
        actions=view.actions,
        moves=moves_in_force(rules),
        seats=view.seats,
        tallies=tuple(narration.tally(seat.wins, seat.losses, seat.pushes) for seat in view.seats),
        felt=felt_lines(rules),
        cards_left=view.cards_left,
        shoe_size=rules.shoe_size,
        dealer=view.dealer,
        turn=view.turn,
        focus=view.turn,
        decision=decision_in(view),
        question=narration.question(view),
        result=result_of(view),
        advisory=narration.advisory(view),
        count_lines=_COUNT_HIDDEN if plan else narration.count_lines(view),
        betting=view.betting,
        limits=view.limits,
        cut_card=rules.shoe_size - rules.cut_card if 0 < rules.penetration < 1 else None,
        shuffle_due=view.shuffle_due,
        plan=plan,
    )


def handover_between(before: Display, move: Move, after: Display) -> Handover | None:
    """The change of player that a move brought about among friends, if any."""
    if after.is_alone or after.phase is not Phase.PLAYING or after.turn is None:
        return None
    name = after.seats[after.turn.seat].name
    played = before.turn if before.phase is Phase.PLAYING else None
    ended = {
        after.seats[index].name: hand
        for index in after.people
        for number, hand in enumerate(after.seats[index].hands)
        if (played or (0, 0)) <= (index, number) < after.turn
        and after.seats[index].name != name
        and not ((index, number) == played and move in (Move.STAY, Move.SURRENDER))
    }
    if played and before.seats[played.seat].name == name and not ended:
        return None
    rules = after.decision.rules if after.decision else None
    return Handover(f"{name}'s turn", narration.turns_ended(ended, rules) if ended else "")


def frame_of(step: Step, plan: Plan | None = None) -> Frame:
    return Frame(step.event, display_of(step.view, plan), narration.message(step))
