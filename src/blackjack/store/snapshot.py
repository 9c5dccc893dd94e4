"""Rules, plans, a table and its rounds as JSON, and back. Damage raises `ValueError`."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random
from typing import Any, TypeVar

import msgspec

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.notation import face_up_card
from blackjack.coach.plans import Bet, PlannedRound, Sitting
from blackjack.coach.totals import Totals
from blackjack.strategy.plan import Plan
from blackjack.table.decision import PLENTY
from blackjack.table.engine import Engine
from blackjack.table.past import PastRound, PastSeat, Play
from blackjack.table.round import Round
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.setup import Setup
from blackjack.table.shoe import RANKS, Counts, full_counts
from blackjack.table.terms import Move, Phase, Turn

_DEFAULTS = Rules().as_dict()


@cache
def rules_key(rules: Rules) -> str:
    """What differs from `Rules()`, as JSON, so that a rule added later changes no key."""
    differences = {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in rules.as_dict().items()
        if value != _DEFAULTS[name]
    }
    return msgspec.json.encode(differences, order="sorted").decode()


@cache
def rules_from_key(key: str | bytes) -> Rules:
    """The rules that a key of any format stands for. A damaged key raises `ValueError`."""
    values = msgspec.json.decode(key, type=dict[str, Any])
    if unknown := values.keys() - _DEFAULTS.keys():
        raise ValueError(f"There is no rule called {min(unknown)}.")
    rules = Rules(**values)
    return rules.replace(penetration=float(rules.penetration))


def plan_key(plan: Plan) -> str:
    from blackjack.files.plan_file import plan_values

    return msgspec.json.encode(plan_values(plan)).decode()


@lru_cache(maxsize=16)
def plan_from_key(key: str | bytes) -> Plan:
    """The plan that a key stands for. A damaged key raises `ValueError`."""
    plan = plan_from_values(msgspec.json.decode(key, type=dict[str, Any]))
    assert plan
    return plan


def plan_from_values(values: dict[str, Any] | None) -> Plan | None:
    """The plan that `plan_values` gave these values for, if there are any."""
    if values is None:
        return None
    from blackjack.files.plan_file import plan_of  # It loads NumPy, for the plan's chart.

    return plan_of(values, rules=_convert(values.get("rules"), Rules))


Stored = TypeVar("Stored")
Data = dict[str, Any]

_seen_card = cache(face_up_card)  # Nobody turns the cards of a past decision, so they are shared.


class Guest(msgspec.Struct):
    """Someone at a hosted table. No `token` means the keyboard, and an empty one a lost seat."""

    name: str
    token: str | None
    is_ready: bool = False
    is_leaving: bool = False
    misses: int = 0
    """How many times in a row the clock has run out on them."""
    ticket: int = 0
    question: str = ""
    """What the ticket stands for."""


class Evening(msgspec.Struct):
    """What a match or a hosted table keeps, beside the table itself."""

    rounds: int = 0
    totals: dict[str, Totals] = {}
    guests: list[Guest] = []
    code: str = ""
    port: int = 0
    is_open: bool = True
    hints: bool = False
    turn_seconds: int = 30
    final_chips: dict[str, int] | None = None
    """Each player's chips, by name, once the match is over."""


@dataclass
class GameState:
    """A table, what its next record will hold, and the table that is to follow its round."""

    engine: Engine
    plays: list[Play] = field(default_factory=list)
    fresh_stacks: dict[str, int] = field(default_factory=dict)
    next_setup: Setup | None = None
    sitting: Sitting | None = None
    next_plan: Plan | None = None
    evening: Evening | None = None
    keeps_stakes: bool = False
    """Whether the players take their stakes along to the next table."""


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


class _StoredPlay(msgspec.Struct, kw_only=True):
    """A `Play` without its rules."""

    cards: list[str]
    up_card: str
    unseen: Counts
    cards_left: int
    hands: int = 1
    shared: bool = False
    contested: bool = False
    spare_stakes: int = PLENTY
    seat: int
    move: Move
    offered: tuple[Move, ...]


class _StoredSeats(msgspec.Struct):
    seats: list[PastSeat]


class _StoredRecord(_StoredSeats):
    """A `PastRound` without its rules and plan. Only one at a plan has `unseen` and `bets`."""

    time: str
    dealt: str
    dealer: list[str | None]
    dealer_total: int
    plays: list[_StoredPlay]
    unseen: Counts = ()
    bets: list[Bet] | None = None


class _StoredState(msgspec.Struct):
    table: _StoredTable
    plays: list[_StoredPlay]
    fresh_stacks: dict[str, int]
    next_setup: Setup | None
    sitting: Data | None = None
    next_plan: str | None = None
    evening: Evening | None = None
    keeps_stakes: bool = False


def encode(state: GameState) -> str:
    engine, shoe, stored_round = state.engine, state.engine.shoe, None
    if current := engine.round:
        stored_round = _StoredRound(
            dealer=current.dealer,
            dealt=current.dealt,
            hole_turned=all(card.is_face_up for card in current.dealer),
            phase=current.phase,
            turn=current.turn,
            moves=current.moves,
        )
    table = _StoredTable(
        setup=engine.setup,
        shoe=shoe.deck.cards,
        hidden=shoe.hidden,
        ran_dry=shoe.ran_dry,
        seats=engine.seats,
        round=stored_round,
    )
    plays = list(map(_stored_play, state.plays))
    stored = _StoredState(table, plays, state.fresh_stacks, state.next_setup, evening=state.evening)
    stored.keeps_stakes = state.keeps_stakes
    if sitting := state.sitting:
        stored.sitting = vars(sitting) | {"plan": plan_key(sitting.plan)}
    if state.next_plan:
        stored.next_plan = plan_key(state.next_plan)
    return _json(stored)


def decode(text: str | bytes) -> GameState:
    stored = _convert(json.loads(text, object_hook=_upgraded), _StoredState)
    engine = _restored(stored.table)
    plays = [_play(play, engine.rules, len(engine.seats)) for play in stored.plays]
    state = GameState(engine, plays, stored.fresh_stacks, stored.next_setup, evening=stored.evening)
    state.keeps_stakes = stored.keeps_stakes
    if sitting := stored.sitting:
        plan = _plan(str(sitting.get("plan")), engine.rules)
        state.sitting = _convert(sitting | {"plan": plan}, Sitting)
    if stored.next_setup and stored.next_plan:
        state.next_plan = _plan(stored.next_plan, stored.next_setup.rules)
    return state


def encode_record(record: PastRound) -> str:
    """All but the rules and the plan, which many rounds share."""
    data = vars(record) | {"plays": list(map(_stored_play, record.plays))}
    return _json({key: value for key, value in data.items() if key not in ("rules", "plan")})


def decode_record(text: str | bytes, rules: Rules, plan: bytes | None = None) -> PastRound:
    stored = msgspec.json.decode(text, type=_StoredRecord)
    hands = [hand for seat in stored.seats for hand in seat.hands]
    if not hands:
        raise ValueError("The round has no hands.")
    dealt = [_seen_card(code).code for code in stored.dealt.split()]
    for code in filter(None, stored.dealer + [code for hand in hands for code in hand.cards]):
        dealt.remove(code)  # Raises for a card that was never dealt.
    record = PastRound(
        time=stored.time,
        rules=rules,
        dealt=stored.dealt,
        dealer=stored.dealer,
        dealer_total=stored.dealer_total,
        seats=stored.seats,
        plays=[_play(play, rules, len(stored.seats)) for play in stored.plays],
    )
    if stored.bets is None:
        return record
    return _planned(record, _plan(plan or b"", rules), stored.unseen, stored.bets)


def decode_seats(text: bytes) -> list[PastSeat]:
    """The only part of a saved round that records need."""
    return msgspec.json.decode(text, type=_StoredSeats).seats


def _planned(record: PastRound, plan: Plan, unseen: Counts, bets: list[Bet]) -> PlannedRound:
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
    """Formats 1 and 2 wrote a row of cards as one string, and a player as part of a seat.

    Format 4 kept the stake of a guest who was missing a round with the guest, and not the seat.
    """
    if isinstance(data.get("evening"), dict):
        with suppress(KeyError, TypeError):  # A later format, or damage that is found later.
            stakes = {guest["name"]: guest["stake"] for guest in data["evening"]["guests"]}
            for seat in data["table"]["seats"]:
                seat["stake"] = seat["stake"] or stakes.get(seat["player"]["name"], 0)
    for key in ("cards", "shoe", "hidden", "dealt"):
        if isinstance(data.get(key), str):
            data[key] = data[key].split()
    return data | {"player": data} if "name" in data and "hands" in data else data


def _stored_play(play: Play) -> _StoredPlay:
    cards = {"cards": [card.code for card in play.cards], "up_card": play.up_card.code}
    return msgspec.convert(vars(play) | cards | {"offered": play.moves}, _StoredPlay)


def _play(stored: _StoredPlay, rules: Rules, seats: int) -> Play:
    fields = msgspec.structs.asdict(stored)
    fields.update(cards=tuple(map(_seen_card, stored.cards)), up_card=_seen_card(stored.up_card))
    play = Play(rules=rules, moves=fields.pop("offered"), **fields)
    is_open = len(play.cards) >= 2 and not play.hand.is_busted and play.move in play.moves
    fits_the_shoe = len(play.unseen) == len(RANKS) and min(play.unseen) >= 0
    fits_the_shoe = fits_the_shoe and 0 < play.cards_left < sum(play.unseen) <= rules.shoe_size
    fits_the_table = 0 <= play.seat < seats and 1 <= play.hands <= rules.max_hands
    if not (is_open and fits_the_shoe and fits_the_table):
        raise ValueError("A decision does not fit its round.")
    return play


def _restored(table: _StoredTable) -> Engine:
    engine = Engine(table.setup, Random())
    if [seat.player.name for seat in table.seats] != [seat.player.name for seat in engine.seats]:
        raise ValueError("The seats are not those of the table.")
    amounts = [
        amount
        for seat in table.seats
        for amount in (
            seat.stake,
            seat.insurance,
            seat.player.bankroll or 0,
            *seat.side_stakes.values(),
        )
    ]
    if min(amounts + [hand.bet for seat in table.seats for hand in seat.hands]) < 0:
        raise ValueError("An amount of money is below zero.")
    if any(seat.side_bets.keys() - engine.rules.side_bets.keys() for seat in table.seats):
        raise ValueError("A side bet is not one of the table's.")
    players = {seat.player.name: seat.player for seat in table.seats}
    for seat in table.seats:
        seat.player = players[seat.player.name]
    engine.seats = table.seats
    shoe = engine.shoe
    shoe.deck = Deck(table.shoe)
    shoe.hidden = table.hidden
    shoe.ran_dry = table.ran_dry
    if stored := table.round:
        current = engine.round = Round(engine.rules, engine.seats, shoe, engine.tell)
        current.dealer = stored.dealer
        current.dealt = stored.dealt
        current.phase = stored.phase
        current.turn = stored.turn
        current.moves = stored.moves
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
