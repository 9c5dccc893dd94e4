"""Rules and a chart, turned into tables: a state and a card give the next state.

The tables are built by asking the engine, so the kernel that walks them holds almost no rule.
A state is the offset of its row. The first rows are endings, which no card changes.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.odds.hands import ACE
from blackjack.strategy.chart import Chart
from blackjack.table.rules import Rules
from blackjack.table.seats import Player, Seat, TableHand, choices
from blackjack.table.settlement import judge, seat_winnings, turns_hole_card
from blackjack.table.shoe import CARDS
from blackjack.table.terms import Move

ROW = 16
STAKE = 10
"""Payoffs are in tenths of a stake, of which every payout is a whole number."""

SPLIT = 0
BLACKJACK = 1 * ROW
PEEKED = 2 * ROW
"""The ending of a hand that a dealer's blackjack stops before it is played."""
FIRST_CARD = 96 * ROW
SPLIT_CARD = FIRST_CARD + 10 * ROW
LAST_SPLIT_CARD = SPLIT_CARD + 10 * ROW
"""Rows, by rank, for one card: as dealt, split off, and split off with no resplit to be had."""

TURNED, CONTESTED, DECIDED = 1, 2, 4
"""An ending's traits: the hole card is turned; the dealer draws; the player chose it."""


class Machine(NamedTuple):
    """The next state for the `player`, by chart and up card, and for the `dealer`.

    `traits` are by the player's ending, and `pay` by both sides' endings.
    """

    player: NDArray[np.uint16]
    dealer: NDArray[np.uint16]
    traits: NDArray[np.uint8]
    pay: NDArray[np.int8]


class _State(NamedTuple):
    """A hand that stands for all that are like it."""

    hand: TableHand
    hands: int = 1
    decided: bool = False


class _States:
    """Numbers states as they are met. `by_size` tells hands of different lengths apart."""

    def __init__(self, rules: Rules, *, is_player: bool, by_size: bool) -> None:
        self.rules = rules
        self._is_player = is_player
        self._by_size = by_size
        self.endings = [_State(TableHand(), decided=True)]
        self.drawing = [
            _State(TableHand([card], from_split=hands > 1), hands)
            for hands in (1, 2, max(2, rules.max_hands))
            for card in CARDS
        ]
        self._known: dict[Hashable, int] = {}
        self.endings += [_State(TableHand([CARDS[0], CARDS[9]])), _State(TableHand([*CARDS[1:3]]))]

    def ending(self, hand: TableHand, *, decided: bool = False) -> int:
        if hand.is_blackjack(self.rules):
            return BLACKJACK
        is_charlie = self._is_player and hand.is_charlie(self.rules)
        total = hand.value if hand.is_standing and not is_charlie else 0
        key = (total, is_charlie, hand.surrendered, hand.doubled, decided)
        return self._number(key, self.endings, _State(hand, decided=decided), 0)

    def draws(self, hand: TableHand) -> int:
        size = hand.size if self._by_size else 0
        key = ("draws", hand.value, hand.is_soft, size, hand.doubled)
        return self._number(key, self.drawing, _State(hand), FIRST_CARD)

    def after(self, hand: TableHand, move: Move) -> int:
        if move is Move.SPLIT:
            return SPLIT
        hand = TableHand(hand.cards, from_split=hand.from_split)
        hand.doubled, hand.surrendered = move is Move.DOUBLE, move is Move.SURRENDER
        if move in (Move.HIT, Move.DOUBLE):
            return self.draws(hand)
        return self.ending(hand, decided=True)

    def _number(self, key: Hashable, states: list[_State], state: _State, start: int) -> int:
        if key not in self._known:
            self._known[key] = start + ROW * len(states)
            states.append(state)
        return self._known[key]


def build_machine(rules: Rules, charts: Sequence[Chart]) -> Machine:
    counts_cards = rules.longest_hand is not None or any(chart.exceptions for chart in charts)
    player = _States(rules, is_player=True, by_size=counts_cards)
    dealer = _States(rules, is_player=False, by_size=rules.max_cards > 0)
    player_table, dealer_table = _player_table(player, charts), _dealer_table(dealer)
    traits = np.zeros(FIRST_CARD // ROW, np.uint8)
    pay = np.zeros((len(traits), 32), np.int8)
    for index, (hand, _, decided) in enumerate(player.endings):
        seat = Seat(Player(""), STAKE, [replace(hand, bet=2 * STAKE if hand.doubled else STAKE)])
        has = {
            TURNED: turns_hole_card(rules, seat),
            CONTESTED: hand.needs_dealer_to_draw(rules),
            DECIDED: decided,
        }
        traits[index] = sum(trait for trait in has if has[trait])
        for column, theirs in enumerate(dealer.endings):
            seat.hands[0].outcome = judge(rules, hand, theirs.hand)
            (pay[index, column],) = seat_winnings(rules, seat, theirs.hand)
    return Machine(player_table, dealer_table, traits, pay)


def _with_each_card(hand: TableHand) -> list[TableHand]:
    longer = [TableHand([*hand.cards, card], from_split=hand.from_split) for card in CARDS]
    for each in longer:
        each.doubled = each.stayed = hand.doubled
    return longer


def _player_table(states: _States, charts: Sequence[Chart]) -> NDArray[np.uint16]:
    shape = (len(charts), len(CARDS))
    known: dict[Hashable, NDArray[np.uint16]] = {}

    def next_states(hand: TableHand, hands: int) -> NDArray[np.uint16]:
        offered, against_ace = (
            choices(states.rules, hand, hands, against_ace=a) for a in (False, True)
        )
        if not offered:
            return np.full(shape, states.ending(hand), np.uint16)
        key = (hand.value, hand.is_soft, hand.size, hand.is_pair, offered)
        if key not in known:
            after = {move: states.after(hand, move) for move in offered}
            moves = [
                chart.look_up(hand, up, against_ace if up == ACE else offered)[1]
                for chart in charts
                for up in range(len(CARDS))
            ]
            known[key] = np.array([after[move] for move in moves], np.uint16).reshape(shape)
        return known[key]

    # The list of drawing states grows while it is being walked.
    rows = [[next_states(h, s.hands) for h in _with_each_card(s.hand)] for s in states.drawing]
    return _with_endings(np.array(rows).transpose(2, 3, 0, 1))


def _dealer_table(states: _States) -> NDArray[np.uint16]:
    def next_state(hand: TableHand) -> int:
        draws = states.rules.dealer_draws(hand.value, hand.is_soft, hand.size)
        return states.draws(hand) if draws else states.ending(hand)

    rows = [list(map(next_state, _with_each_card(state.hand))) for state in states.drawing]
    return _with_endings(np.array(rows, np.uint16))


def _with_endings(rows: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """Put the endings' rows first, pad every row, and lay each table out flat."""
    endings, tables = FIRST_CARD // ROW, rows.shape[:-2]
    table = np.zeros((*tables, endings + rows.shape[-2], ROW), np.uint16)
    table[..., :endings, :] = ROW * np.arange(endings)[:, None]
    table[..., endings:, : len(CARDS)] = rows
    return table.reshape(*tables, -1)
