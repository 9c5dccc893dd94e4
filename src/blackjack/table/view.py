"""What the players can see. A face-down card has no identity here, so nothing can leak it."""

from typing import NamedTuple

from blackjack.cards.hand import TARGET, Hand
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.settlement import insurance_returned, seat_winnings
from blackjack.table.setup import Limits
from blackjack.table.shoe import Counts
from blackjack.table.terms import Event, Move, Outcome, Phase, Turn


class HandView(NamedTuple):
    """A hand as it lies on the table. A face-down card is None, and adds nothing to `total`."""

    cards: tuple[str | None, ...] = ()
    total: int = 0
    soft: bool = False
    blackjack: bool = False
    bet: int | None = None
    outcome: Outcome | None = None
    winnings: int = 0
    doubled: bool = False
    surrendered: bool = False
    needs_dealer_to_draw: bool = False

    @property
    def busted(self) -> bool:
        return self.total > TARGET


class SeatView(NamedTuple):
    """A seat and its player. Without chips, amounts are None and `net` counts stakes of 1."""

    name: str
    hands: tuple[HandView, ...] = ()
    bankroll: int | None = None
    stake: int | None = None
    insurance: int = 0
    net: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    is_computer: bool = False
    is_broke: bool = False
    insurance_on_felt: int = 0
    """The insurance until it is lost, and once it has won, with its winnings."""


class TableView(NamedTuple):
    """The table at one moment."""

    rules: Rules
    phase: Phase
    actions: tuple[Move, ...]
    turn: Turn | None
    dealer: HandView
    seats: tuple[SeatView, ...]
    cards_left: int
    unseen: Counts
    shuffle_due: bool
    betting: bool
    limits: Limits

    @property
    def in_round(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)


class Step(NamedTuple):
    """An event, with the table as it stood just after it."""

    event: Event
    view: TableView


def view_of(engine: Engine) -> TableView:
    """The only way in which front ends and the coach learn about a table."""
    current = engine.round
    return TableView(
        rules=engine.rules,
        phase=engine.phase,
        actions=engine.actions,
        turn=current.turn if current else None,
        dealer=_hand_in_play(engine, current.dealer) if current else HandView(),
        seats=tuple(_seat_view(engine, seat) for seat in engine.seats),
        cards_left=engine.shoe.deck.size,
        unseen=engine.shoe.unseen,
        shuffle_due=engine.shoe.is_due_a_shuffle and not engine.in_round,
        betting=engine.setup.betting,
        limits=engine.setup.limits,
    )


def hand_view(hand: Hand) -> HandView:
    """The cards of any hand that can be seen, and their total."""
    shown = Hand(card for card in hand if card.is_face_up)
    cards = tuple(card.code if card.is_face_up else None for card in hand)
    return HandView(cards, shown.value, shown.is_soft)


def _seat_view(engine: Engine, seat: Seat) -> SeatView:
    player, dealer = seat.player, engine.round.dealer if engine.round else TableHand()
    gains = zip(seat.hands, seat_winnings(engine.rules, seat, dealer), strict=True)
    return SeatView(
        name=player.name,
        hands=tuple(_hand_in_play(engine, hand)._replace(winnings=gain) for hand, gain in gains),
        bankroll=player.bankroll,
        stake=seat.stake if engine.setup.betting else None,
        insurance=seat.insurance,
        net=seat.net,
        wins=player.wins,
        losses=player.losses,
        pushes=player.pushes,
        is_computer=player.is_computer,
        is_broke=engine.is_broke(player),
        insurance_on_felt=_insurance_on_felt(engine, seat),
    )


def _insurance_on_felt(engine: Engine, seat: Seat) -> int:
    if engine.round is None or not seat.insurance:
        return 0
    rules, dealer = engine.rules, engine.round.dealer
    if engine.phase is Phase.OVER:
        return insurance_returned(rules, seat, dealer)
    has_peeked = rules.dealer_peeks and engine.phase is Phase.PLAYING
    return 0 if has_peeked and not dealer.is_blackjack(rules) else seat.insurance


def _hand_in_play(engine: Engine, hand: TableHand) -> HandView:
    rules, seen = engine.rules, hand_view(hand)
    if None in seen.cards:
        return seen
    return seen._replace(
        blackjack=hand.is_blackjack(rules),
        bet=hand.bet if hand.bet and engine.setup.betting else None,
        outcome=hand.outcome,
        doubled=hand.doubled,
        surrendered=hand.surrendered,
        needs_dealer_to_draw=hand.needs_dealer_to_draw(rules),
    )
