"""A table and its rounds as JSON, and back. Decoding raises `ValueError` for any damage."""

import json
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

import msgspec

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.notation import face_up_card, parse_cards
from blackjack.coach.plans import Bet, PlannedRound, Sitting
from blackjack.store.keys import plan_from_key, plan_key
from blackjack.strategy.plan import Plan
from blackjack.table.engine import Engine
from blackjack.table.past import PastRound, Play
from blackjack.table.round import Round
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.setup import Setup
from blackjack.table.shoe import RANKS, Counts, full_counts
from blackjack.table.terms import Move, Phase, Turn

Stored = TypeVar("Stored")
Data = dict[str, Any]


@dataclass
class GameState:
    """A table, what its next record will hold, and the table that is to follow its round."""

    engine: Engine
    plays: list[Play] = field(default_factory=list)
    fresh_stacks: dict[str, int] = field(default_factory=dict)
    next_setup: Setup | None = None
    sitting: Sitting | None = None
    next_plan: Plan | None = None


class _StoredRound(msgspec.Struct):
    dealer: TableHand
    dealt: list[Card]
    hole_turned: bool
    phase: Phase
    turn: Turn | None
    moves: tuple[Move, ...]


class _StoredTable(msgspec.Struct):
    """The table as it is saved, with the cards of the shoe in order."""

    setup: Setup
    shoe: list[Card]
    hidden: list[Card]
    ran_dry: bool
    seats: list[Seat]
    round: _StoredRound | None


class _StoredState(msgspec.Struct):
    table: _StoredTable
    plays: list[Data]
    fresh_stacks: dict[str, int]
    next_setup: Setup | None
    sitting: Data | None = None
    next_plan: str | None = None


def encode(state: GameState) -> str:
    engine, shoe, stored_round = state.engine, state.engine.shoe, None
    if current := engine.round:
        hole_turned = all(card.is_face_up for card in current.dealer)
        stored_round = _StoredRound(
            current.dealer, current.dealt, hole_turned, current.phase, current.turn, current.moves
        )
    table = _StoredTable(
        engine.setup, shoe.deck.cards, shoe.hidden, shoe.ran_dry, engine.seats, stored_round
    )
    plays = list(map(_without_rules, state.plays))
    stored = _StoredState(table, plays, state.fresh_stacks, state.next_setup)
    if sitting := state.sitting:
        stored.sitting = vars(sitting) | {"plan": plan_key(sitting.plan)}
    if state.next_plan:
        stored.next_plan = plan_key(state.next_plan)
    return _json(stored)


def decode(text: str | bytes) -> GameState:
    stored = _convert(json.loads(text, object_hook=_upgraded), _StoredState)
    engine = _restored(stored.table)
    plays = _plays(stored.plays, engine.rules, len(engine.seats))
    state = GameState(engine, plays, stored.fresh_stacks, stored.next_setup)
    if sitting := stored.sitting:
        plan = _plan(str(sitting.get("plan")), engine.rules)
        state.sitting = _convert(sitting | {"plan": plan}, Sitting)
    if stored.next_setup and stored.next_plan:
        state.next_plan = _plan(stored.next_plan, stored.next_setup.rules)
    return state


def encode_record(record: PastRound) -> str:
    """All but the rules and the plan, which many rounds share."""
    data = vars(record) | {"plays": list(map(_without_rules, record.plays))}
    return _json({key: value for key, value in data.items() if key not in ("rules", "plan")})


def decode_record(text: str | bytes, rules: Rules, plan: bytes | None = None) -> PastRound:
    data = msgspec.json.decode(text, type=Data)
    record = _convert(data | {"rules": rules, "plays": []}, PastRound)
    record.plays.extend(_plays(_convert(data.get("plays"), list[Data]), rules, len(record.seats)))
    hands = [hand for seat in record.seats for hand in seat.hands]
    shown = Counter(filter(None, [*record.dealer, *(c for hand in hands for c in hand.cards)]))
    if not hands or not shown <= Counter(card.code for card in parse_cards(record.dealt)):
        raise ValueError("The round's hands do not hold the cards that were dealt.")
    return _planned(record, data, _plan(plan or b"", rules)) if "bets" in data else record


def _planned(record: PastRound, data: Data, plan: Plan) -> PlannedRound:
    unseen, bets = _convert([data.get("unseen"), data["bets"]], tuple[Counts, list[Bet]])
    ranks = zip(unseen, full_counts(plan.rules), strict=True)
    if not (any(unseen) and all(0 <= left <= full for left, full in ranks)):
        raise ValueError("The cards before the deal do not fit the shoe.")
    if {bet.name for bet in bets} != {seat.name for seat in record.seats if not seat.computer}:
        raise ValueError("The stakes are not those of the round's players.")
    return PlannedRound(**vars(record), plan=plan, unseen=unseen, bets=bets)


def _plan(key: str | bytes, rules: Rules) -> Plan:
    plan = plan_from_key(key)
    if plan.rules != rules:
        raise ValueError("The plan is for other rules.")
    return plan


def _json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=lambda card: card.code).decode()


def _convert(data: object, kind: type[Stored]) -> Stored:
    return msgspec.convert(data, kind, dec_hook=lambda _, code: face_up_card(str(code)))


def _upgraded(data: Data) -> Data:
    """Formats 1 and 2 wrote a row of cards as one string, and a player as part of a seat."""
    for key in ("cards", "shoe", "hidden", "dealt"):
        if isinstance(data.get(key), str):
            data[key] = data[key].split()
    return data | {"player": data} if "name" in data and "hands" in data else data


def _without_rules(play: Play) -> Data:
    data = vars(play) | {"offered": play.moves}
    del data["rules"], data["moves"]
    return data


def _plays(stored: list[Data], rules: Rules, seats: int) -> list[Play]:
    whole = [data | {"rules": rules, "moves": data.get("offered")} for data in stored]
    plays = _convert(whole, list[Play])
    for play in plays:
        is_open = play.hand.size >= 2 and not play.hand.is_busted and play.move in play.moves
        fits_the_shoe = len(play.unseen) == len(RANKS) and min(play.unseen) >= 0
        fits_the_shoe = fits_the_shoe and 0 < play.cards_left < sum(play.unseen) <= rules.shoe_size
        fits_the_table = 0 <= play.seat < seats and 1 <= play.hands <= rules.max_hands
        if not (is_open and fits_the_shoe and fits_the_table):
            raise ValueError("A decision does not fit its round.")
    return plays


def _restored(table: _StoredTable) -> Engine:
    engine = Engine(table.setup, Random())
    if [seat.player.name for seat in table.seats] != [seat.player.name for seat in engine.seats]:
        raise ValueError("The seats are not those of the table.")
    amounts = [
        amount
        for seat in table.seats
        for amount in (seat.stake, seat.insurance, seat.player.bankroll or 0)
    ]
    if min(amounts + [hand.bet for seat in table.seats for hand in seat.hands]) < 0:
        raise ValueError("An amount of money is below zero.")
    players = {seat.player.name: seat.player for seat in table.seats}
    for seat in table.seats:
        seat.player = players[seat.player.name]
    engine.seats = table.seats
    shoe = engine.shoe
    shoe.deck, shoe.hidden, shoe.ran_dry = Deck(table.shoe), table.hidden, table.ran_dry
    if stored := table.round:
        current = engine.round = Round(engine.rules, engine.seats, shoe, engine.tell)
        current.dealer, current.dealt = stored.dealer, stored.dealt
        current.phase, current.turn, current.moves = stored.phase, stored.turn, stored.moves
        try:
            if not stored.hole_turned:
                playing = sum(1 for seat in engine.seats if seat.hands)
                current.dealer.cards[1].flip()
                current.dealt[2 * playing + 1].flip()
            if engine.in_round:
                _check_whole(current)
        except IndexError as error:
            raise ValueError("The round lacks a card or a hand.") from error
    return engine


def _check_whole(current: Round) -> None:
    hands = [current.dealer, *(hand for seat in current.seats for hand in seat.hands)]
    turn, shoe = current.turn, current.shoe
    if (
        Counter(card for hand in hands for card in hand) != Counter(current.dealt)
        or current.dealer.cards[1] not in shoe.hidden
        or any(
            hand.bet not in (seat.stake, 2 * seat.stake)
            for seat in current.seats
            for hand in seat.hands
        )
        or max(Counter(current.dealt + shoe.deck.cards).values()) > current.rules.decks
        or not (turn and current.moves and current.seats[turn.seat].hands[turn.hand].cards)
    ):
        raise ValueError("The round's cards and turn do not fit together.")
