"""The record of a round: what was dealt, decided and paid. A finished one can be replayed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.table.decision import Decision
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.seats import SideStake
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Move, Outcome
from blackjack.table.view import hand_view


@dataclass(frozen=True, kw_only=True, repr=False)
class Play(Decision):
    """A decision, with the seat that faced it and the move that was made."""

    seat: int
    move: Move


@dataclass(frozen=True)
class PastHand:
    cards: list[str]
    total: int
    bet: int
    outcome: Outcome


@dataclass(frozen=True)
class PastSeat:
    """A seat's round. `bankroll` is its player's afterwards; `fresh_stack` was taken before it."""

    name: str
    stake: int
    insurance: int
    net: int
    bankroll: int | None
    fresh_stack: int
    hands: list[PastHand]
    computer: bool = False
    side_bets: dict[str, SideStake] = field(default_factory=dict)


@dataclass(frozen=True)
class PastRound:
    """A finished round. `dealt` is every card in the order drawn, an unturned one included."""

    time: str
    rules: Rules
    dealt: str
    dealer: list[str | None]
    dealer_total: int
    seats: list[PastSeat]
    plays: list[Play]

    @property
    def betting(self) -> bool:
        return self.seats[-1].bankroll is not None

    @property
    def net(self) -> int:
        """What the people at the table won together; computers are left out."""
        return sum(seat.net for seat in self.seats if not seat.computer)


def past_round(engine: Engine, plays: list[Play], fresh: dict[str, int], time: str) -> PastRound:
    """The round that has just ended. `fresh` holds the stacks taken before it, by name."""
    assert engine.round
    uncounted = dict(fresh)  # A player with several seats took only one stack.
    seats = [
        PastSeat(
            name=seat.player.name,
            stake=seat.stake if seat.hands else 0,
            insurance=seat.insurance,
            net=seat.net,
            bankroll=seat.player.bankroll,
            fresh_stack=uncounted.pop(seat.player.name, 0),
            hands=[
                PastHand([card.code for card in hand], hand.value, hand.bet, hand.outcome)
                for hand in seat.hands
                if hand.outcome
            ],
            computer=seat.player.is_computer,
            side_bets=dict(seat.side_bets) if seat.hands else {},
        )
        for seat in engine.seats
    ]
    dealer = hand_view(engine.round.dealer)
    dealt = " ".join(card.code for card in engine.round.dealt)
    return PastRound(time, engine.rules, dealt, list(dealer.cards), dealer.total, seats, plays)


def replay(record: PastRound, watcher: Callable[[Event, Engine], None]) -> None:
    """Play the round again on an engine, which the watcher sees after each event."""
    names = tuple(seat.name for seat in record.seats if not seat.computer)
    rules = record.rules.replace(penetration=1)
    setup = Setup(rules, names, record.betting, computers=len(record.seats) - len(names))
    engine = Engine(setup, Random(0))
    for seat, recorded in zip(engine.seats, record.seats, strict=True):
        won = sum(other.net for other in record.seats if other.name == recorded.name)
        seat.player.bankroll = None if recorded.bankroll is None else recorded.bankroll - won
        seat.stake = recorded.stake
        seat.put_side_stakes({key: bet.stake for key, bet in recorded.side_bets.items()})
    # A spare card keeps the shoe from running out, unless it did in the round itself.
    void = any(hand.outcome is Outcome.VOID for seat in record.seats for hand in seat.hands)
    engine.shoe.deck = Deck(parse_cards(record.dealt if void else f"{record.dealt} AS"))
    engine.watcher = lambda event: watcher(event, engine)
    for move in (Move.DEAL, *(play.move for play in record.plays)):
        engine.act(move)
