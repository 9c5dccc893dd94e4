"""The record of a round: what was dealt, decided and paid. A finished one can be replayed."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.table.decision import PLENTY, Decision
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Kind, Move, Outcome
from blackjack.table.view import Step, view_of

Data = dict[str, Any]


class Play(NamedTuple):
    """A decision, and the move that a seat made."""

    seat: int
    move: Move
    decision: Decision


class HandRecord(NamedTuple):
    cards: list[str]
    total: int
    bet: int
    outcome: Outcome


class SeatRecord(NamedTuple):
    """`bankroll` is the one after the round; `fresh_stack` was bought just before it."""

    name: str
    stake: int
    insurance: int
    net: int
    bankroll: int | None
    fresh_stack: int
    hands: list[HandRecord]


class RoundRecord(NamedTuple):
    """`dealt` is every card in the order drawn, an unturned hole card included."""

    time: str
    rules: Rules
    dealt: str
    dealer: list[str | None]
    dealer_total: int
    seats: list[SeatRecord]
    plays: list[Play]

    @property
    def betting(self) -> bool:
        return self.seats[0].bankroll is not None

    @property
    def net(self) -> int:
        return sum(seat.net for seat in self.seats)


def record_of(table: Engine, plays: list[Play], fresh: dict[str, int], time: str) -> RoundRecord:
    """The round that has just ended. `fresh` holds the stacks bought before it, by name."""
    dealer = view_of(table).dealer
    assert table.round and dealer
    seats = [
        SeatRecord(
            *(seat.name, seat.stake, seat.insurance, seat.net, seat.bankroll),
            fresh_stack=fresh.get(seat.name, 0),
            hands=[
                HandRecord([card.code for card in hand.cards], hand.value, hand.bet, hand.outcome)
                for hand in seat.hands
                if hand.outcome
            ],
        )
        for seat in table.seats
    ]
    dealt = " ".join(card.code for card in table.round.dealt)
    return RoundRecord(time, table.rules, dealt, list(dealer.cards), dealer.total, seats, plays)


def replay(record: RoundRecord) -> list[Step]:
    """Play the round again on the engine, up to its settlement."""
    names = tuple(seat.name for seat in record.seats)
    table = Engine(Setup(replace(record.rules, penetration=1), names, record.betting), Random(0))
    for seat, recorded in zip(table.seats, record.seats, strict=True):
        seat.stake = recorded.stake
        seat.bankroll = None if recorded.bankroll is None else recorded.bankroll - recorded.net
    # A spare card keeps the shoe from running out, unless it did in the round itself.
    void = record.seats[0].hands[0].outcome is Outcome.VOID
    table.shoe.deck = Deck(parse_cards(record.dealt if void else f"{record.dealt} AS"))
    steps: list[Step] = []
    table.watcher = lambda event: steps.append(Step(event, view_of(table)))
    for move in (Move.DEAL, *(play.move for play in record.plays)):
        table.act(move)
    return [step for step in steps if step.event.kind not in (Kind.DECK_EMPTIED, Kind.SHUFFLED)]


def dump_play(play: Play) -> Data:
    return {"seat": play.seat, "move": play.move, **vars(play.decision)}


def load_play(data: Data) -> Play:
    decision = Decision(
        cards=tuple(data["cards"]),
        up_card=data["up_card"],
        offered=tuple(map(Move, data["offered"])),
        unseen=tuple(data["unseen"]),
        cards_left=data["cards_left"],
        hands=data["hands"],
        shared=data["shared"],
        contested=data.get("contested", False),
        spare_stakes=data.get("spare_stakes", PLENTY),
    )
    return Play(data["seat"], Move(data["move"]), decision)


def dump_record(record: RoundRecord) -> Data:
    """All but the rules, which many rounds share."""
    data = {
        **record._asdict(),
        "seats": [
            {**s._asdict(), "hands": [hand._asdict() for hand in s.hands]} for s in record.seats
        ],
        "plays": [dump_play(play) for play in record.plays],
    }
    del data["rules"]
    return data


def load_record(data: Data, rules: Rules) -> RoundRecord:
    seats = [
        SeatRecord(**{**seat, "hands": [_load_hand(hand) for hand in seat["hands"]]})
        for seat in data["seats"]
    ]
    plays = [load_play(play) for play in data["plays"]]
    return RoundRecord(**{**data, "rules": rules, "seats": seats, "plays": plays})


def _load_hand(data: Data) -> HandRecord:
    return HandRecord(data["cards"], data["total"], data["bet"], Outcome(data["outcome"]))
