"""What the players can see. A face-down card has no identity here, so nothing can leak it."""

from typing import NamedTuple

from blackjack.cards.hand import TARGET, Hand
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.settlement import winnings
from blackjack.table.shoe import Counts
from blackjack.table.terms import Event, Kind, Move, Outcome, Phase, Turn


class HandView(NamedTuple):
    cards: tuple[str | None, ...] = ()
    total: int = 0
    soft: bool = False
    blackjack: bool = False
    bet: int | None = None
    outcome: Outcome | None = None
    winnings: int = 0
    doubled: bool = False
    surrendered: bool = False

    @property
    def busted(self) -> bool:
        return self.total > TARGET

    @property
    def score(self) -> str:
        return f"{self.total} Busted" if self.busted else str(self.total)


class SeatView(NamedTuple):
    """Money is None with betting off, but `net` then counts in stakes of one chip."""

    name: str
    hands: tuple[HandView, ...] = ()
    bankroll: int | None = None
    stake: int | None = None
    insurance: int = 0
    net: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0


class DrillView(NamedTuple):
    """`progress` is in words; `missed` is about the answer that `result` judges."""

    progress: str
    missed: bool


class TableView(NamedTuple):
    """The table at one moment. Showdown has no `dealer`; it and drills give a `result`."""

    rules: Rules
    phase: Phase
    actions: tuple[Move, ...]
    turn: Turn | None
    dealer: HandView | None
    seats: tuple[SeatView, ...]
    cards_left: int
    unseen: Counts = ()
    result: str = ""
    shuffle_due: bool = False
    drill: DrillView | None = None

    @property
    def betting(self) -> bool:
        return self.seats[0].bankroll is not None

    @property
    def in_round(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)


class Step(NamedTuple):
    """An event, with the table as it stood just after it."""

    event: Event
    view: TableView

    @property
    def is_dealer_playing(self) -> bool:
        """Whether this is one of the dealer's own moves, which are shown one at a time."""
        event, dealer = self.event, self.view.dealer
        drew = event.kind is Kind.CARD_DEALT and event.seat is None
        past_the_deal = dealer is not None and len(dealer.cards) > 2
        return event.kind is Kind.HOLE_CARD_TURNED or (drew and past_the_deal)


def view_of(table: Engine) -> TableView:
    """The only way in which front ends and the coach learn about a table."""
    current = table.round
    return TableView(
        rules=table.rules,
        phase=table.phase,
        actions=table.actions,
        turn=current.turn if current else None,
        dealer=_hand_view(table.rules, current.dealer) if current else HandView(),
        seats=tuple(_seat_view(table.rules, seat) for seat in table.seats),
        cards_left=table.shoe.deck.size,
        unseen=table.shoe.unseen,
        shuffle_due=table.shoe.is_due_a_shuffle and not table.in_round,
    )


def _seat_view(rules: Rules, seat: Seat) -> SeatView:
    betting = seat.bankroll is not None
    return SeatView(
        name=seat.name,
        hands=tuple(_hand_view(rules, hand, seat) for hand in seat.hands),
        bankroll=seat.bankroll,
        stake=seat.stake if betting else None,
        insurance=seat.insurance,
        net=seat.net,
        wins=seat.wins,
        losses=seat.losses,
        pushes=seat.pushes,
    )


def _hand_view(rules: Rules, hand: TableHand, seat: Seat | None = None) -> HandView:
    shown = Hand(card for card in hand.cards if card.is_face_up)
    return HandView(
        cards=tuple(card.code if card.is_face_up else None for card in hand.cards),
        total=shown.value,
        soft=shown.is_soft,
        blackjack=shown.size == hand.size and hand.is_blackjack(rules),
        bet=hand.bet if seat and seat.bankroll is not None else None,
        doubled=hand.doubled,
        surrendered=hand.surrendered,
        outcome=hand.outcome,
        winnings=winnings(rules, hand.outcome, hand.bet) if hand.outcome else 0,
    )
