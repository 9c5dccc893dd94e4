"""A table as plain data, and back. It holds the cards themselves, never a seed."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.table.engine import Engine
from blackjack.table.round import Round
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.setup import Setup
from blackjack.table.terms import Move, Outcome, Phase, Turn

Data = dict[str, Any]


def dump_setup(setup: Setup) -> Data:
    return {**vars(setup), "rules": setup.rules.as_dict()}


def load_setup(data: Data) -> Setup:
    return Setup(**{**data, "rules": Rules(**data["rules"]), "names": tuple(data["names"])})


def dump_table(table: Engine) -> Data:
    current = table.round
    return {
        "setup": dump_setup(table.setup),
        "shoe": _codes(table.shoe.deck.cards),
        "hidden": _codes(table.shoe.hidden),
        "ran_dry": table.shoe.ran_dry,
        "seats": [{**vars(s), "hands": [_dump_hand(h) for h in s.hands]} for s in table.seats],
        "round": current and _dump_round(current),
    }


def load_table(data: Data, rng: Random) -> Engine:
    table = Engine(load_setup(data["setup"]), rng)
    table.shoe.deck = Deck(parse_cards(data["shoe"]))
    table.shoe.hidden = parse_cards(data["hidden"])
    table.shoe.ran_dry = data["ran_dry"]
    table.seats = [
        Seat(**{**seat, "hands": [_load_hand(hand) for hand in seat["hands"]]})
        for seat in data["seats"]
    ]
    if data["round"]:
        table.round = _load_round(data["round"], table)
    if table.round and table.in_round:
        _check_whole(table, table.round)
    return table


def _check_whole(table: Engine, current: Round) -> None:
    hands = [current.dealer, *(hand for seat in table.seats for hand in seat.hands)]
    turn = current.turn
    if (
        Counter(card for hand in hands for card in hand.cards) != Counter(current.dealt)
        or max(Counter(current.dealt + table.shoe.deck.cards).values()) > table.rules.decks
        or current.dealer.cards[1] not in table.shoe.hidden
        or not (turn and current.moves and table.seats[turn.seat].hands[turn.hand].cards)
    ):
        raise ValueError("The round's cards and turn do not fit together.")


def _dump_round(current: Round) -> Data:
    return {
        "dealer": _dump_hand(current.dealer),
        "dealt": _codes(current.dealt),
        "hole_turned": all(card.is_face_up for card in current.dealer.cards),
        "phase": current.phase,
        "turn": current.turn,
        "moves": current.moves,
    }


def _load_round(data: Data, table: Engine) -> Round:
    current = Round(table.rules, table.seats, table.shoe, table.tell)
    current.dealer = _load_hand(data["dealer"])
    current.dealt = _face_up(data["dealt"])
    if not data["hole_turned"]:
        hole_card = current.dealt[2 * len(table.seats) + 1]
        hole_card.flip()
        current.dealer.cards[1] = hole_card
    current.phase = Phase(data["phase"])
    current.turn = data["turn"] and Turn(*data["turn"])
    current.moves = tuple(map(Move, data["moves"]))
    return current


def _dump_hand(hand: TableHand) -> Data:
    keys = ("bet", "from_split", "stayed", "doubled", "surrendered", "outcome")
    return {"cards": _codes(hand.cards), **{key: getattr(hand, key) for key in keys}}


def _load_hand(data: Data) -> TableHand:
    hand = TableHand(_face_up(data["cards"]), data["bet"], data["from_split"])
    hand.stayed, hand.surrendered = data["stayed"], data["surrendered"]
    hand.doubled = data.get("doubled", False)
    hand.outcome = data["outcome"] and Outcome(data["outcome"])
    return hand


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def _face_up(codes: str) -> list[Card]:
    cards = parse_cards(codes)
    for card in cards:
        card.flip()
    return cards
