"""What the players can see. A face-down card has no identity here, so nothing can leak it."""

from typing import Any, Self

import msgspec

from blackjack.cards.hand import Hand
from blackjack.table.engine import Engine
from blackjack.table.seats import Seat, SideStake, TableHand, moves_in_force
from blackjack.table.settlement import insurance_returned, is_paid_even_money, seat_winnings
from blackjack.table.setup import NO_LIMITS, Limits
from blackjack.table.terms import WINS, Move, Outcome, Phase, Turn


class Frozen(msgspec.Struct, frozen=True):
    """A record that never changes, and turns into JSON as it stands."""

    def replace(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)


class HandView(Frozen, frozen=True):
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
    even_money: bool = False
    """Whether this is an insured blackjack, now paid. Its `winnings` include the insurance."""
    busted: bool = False
    has_won: bool = False
    label: str = ""
    """Its total as a player would say it. The room fills in the words."""
    verdict: str = ""


class SideView(Frozen, frozen=True):
    """One of a seat's side circles. It has a `net` once it is settled, and a `line` if it won."""

    key: str
    stake: int = 0
    net: int | None = None
    line: str | None = None


class SeatView(Frozen, frozen=True):
    """A seat and its player. Without chips, amounts are None and `net` counts stakes of 1."""

    name: str
    hands: tuple[HandView, ...] = ()
    bankroll: int | None = None
    stake: int | None = None
    insurance: int = 0
    net: int = 0
    is_computer: bool = False
    is_broke: bool = False
    insurance_on_felt: int = 0
    """The insurance until it is lost, and once it has won, with its winnings."""
    side_bets: tuple[SideView, ...] = ()
    """A circle for each side bet on offer, staked or not. A computer has none."""
    tally: str = ""
    streak: str = ""
    status: str = ""
    """At a hosted table: `betting`, `ready`, `away` or `leaving`, if any of those."""


class TableView(Frozen, frozen=True):
    """The table at one moment. A game shows what it has, and leaves the rest out."""

    phase: Phase
    actions: tuple[Move, ...]
    """The moves that are legal now."""
    moves: tuple[Move, ...]
    """Every move that a round of this game can offer."""
    seats: tuple[SeatView, ...]
    dealer: HandView | None = None
    turn: Turn | None = None
    cards_left: int = 0
    shoe_size: int = 0
    """0 where there is no shoe to show."""
    cut_card: int | None = None
    """How many cards lie behind the cut card, if there is one."""
    shuffle_due: bool = False
    betting: bool = False
    limits: Limits = NO_LIMITS
    is_alone: bool = False
    """Whether the one player is addressed as You. It is false on a screen that only watches."""

    @property
    def in_round(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)

    @property
    def people(self) -> list[int]:
        """The numbers of the seats that are not computers'."""
        return [index for index, seat in enumerate(self.seats) if not seat.is_computer]


def view_of(engine: Engine) -> TableView:
    """All that a front end learns of a table."""
    rules, current = engine.rules, engine.round
    return TableView(
        phase=engine.phase,
        actions=engine.actions,
        moves=moves_in_force(rules),
        seats=tuple(_seat_view(engine, seat) for seat in engine.seats),
        dealer=_hand_in_play(engine, current.dealer) if current else HandView(),
        turn=current.turn if current else None,
        cards_left=engine.shoe.deck.size,
        shoe_size=rules.shoe_size,
        cut_card=rules.shoe_size - rules.cut_card if 0 < rules.penetration < 1 else None,
        shuffle_due=engine.shuffle_due,
        betting=engine.setup.betting,
        limits=engine.setup.limits,
        is_alone=len({seat.player for seat in engine.peoples_seats}) == 1,
    )


def hand_view(hand: Hand) -> HandView:
    """The cards of any hand that can be seen, and their total."""
    shown = Hand(card for card in hand if card.is_face_up)
    cards = tuple(card.code if card.is_face_up else None for card in hand)
    return HandView(cards, shown.value, shown.is_soft, busted=shown.is_busted)


def _seat_view(engine: Engine, seat: Seat) -> SeatView:
    player, dealer = seat.player, engine.round.dealer if engine.round else TableHand()
    offered = engine.rules.side_bets if engine.setup.betting and not player.is_computer else {}
    gains = zip(seat.hands, seat_winnings(engine.rules, seat, dealer), strict=True)
    hands = tuple(_hand_in_play(engine, hand).replace(winnings=gain) for hand, gain in gains)
    insurance_on_felt = _insurance_on_felt(engine, seat)
    stake = 0 if engine.in_round and not seat.hands else seat.stake
    if seat.insurance and is_paid_even_money(engine.rules, hands[0].outcome, hands[0].blackjack):
        hands = (hands[0].replace(even_money=True, has_won=True, winnings=seat.stake),)
        insurance_on_felt = 0
    return SeatView(
        name=player.name,
        hands=hands,
        bankroll=player.bankroll,
        stake=stake if engine.setup.betting else None,
        insurance=seat.insurance,
        net=seat.net,
        is_computer=player.is_computer,
        is_broke=engine.is_broke(player),
        insurance_on_felt=insurance_on_felt,
        side_bets=tuple(
            SideView(key, **vars(seat.side_bets.get(key, SideStake(0)))) for key in offered
        ),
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
    return seen.replace(
        blackjack=hand.is_blackjack(rules),
        bet=hand.bet if hand.bet and engine.setup.betting else None,
        outcome=hand.outcome,
        has_won=hand.outcome in WINS,
        doubled=hand.doubled,
        surrendered=hand.surrendered,
    )
