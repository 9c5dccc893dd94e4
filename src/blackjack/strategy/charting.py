"""Writes any strategy down as a chart, by asking it about one hand of each kind."""

from collections.abc import Iterator
from dataclasses import replace

from blackjack.errors import IllegalMoveError
from blackjack.strategy.chart import CODES, COLUMNS, Cell, Chart, LongerCell, row_of, total_row
from blackjack.table.choices import choices
from blackjack.table.decision import Decision, Strategy, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS, full_counts, rank_of
from blackjack.table.terms import Move, move_named


def chart_of(strategy: Strategy, rules: Rules) -> Chart:
    chart = Chart({})
    for hand in _typical_hands(rules):
        for up in COLUMNS:
            decision = fresh_decision(rules, hand.cards, CARDS[up])
            total = Cell(total_row(hand.value, hand.is_soft), up)
            if hand.is_pair:
                chart.cells[Cell(row_of(hand), up)] = _code(strategy, decision)
            if total not in chart.cells:
                chart.cells[total] = _code(strategy, _without(decision, Move.SPLIT))
            elif hand.size > 2 and (move := _ask(strategy, decision)) != chart(decision):
                chart.exceptions[LongerCell(total, hand.size)] = move
    return chart


def _typical_hands(rules: Rules) -> Iterator[TableHand]:
    """Every pair, and one hand of each other total and length that has a decision to make."""
    full, hands = full_counts(rules), [TableHand([card]) for card in reversed(CARDS)]
    while hands:
        longer: dict[object, TableHand] = {}
        for hand in hands:
            for card in reversed(CARDS):
                new = TableHand([*hand.cards, card])
                # One card of each rank is left over, for the dealer to show.
                if new.cards.count(card) < full[rank_of(card)] and not new.is_busted:
                    longer.setdefault((new.value, new.is_soft, new.is_pair), new)
        hands = [hand for hand in longer.values() if choices(rules, hand)]
        yield from sorted(hands, key=lambda hand: hand.is_pair)


def _code(strategy: Strategy, decision: Decision) -> str:
    """The code for the strategy's move, and for what it does when that move is not offered."""
    first = _ask(strategy, decision)
    if (first,) in CODES:
        return CODES[first,]
    others = [move for move in decision.moves if (first, move) not in CODES]
    return CODES[first, _ask(strategy, _without(decision, *others))]


def _without(decision: Decision, *moves: Move) -> Decision:
    return replace(decision, moves=tuple(move for move in decision.moves if move not in moves))


def _ask(strategy: Strategy, decision: Decision) -> Move:
    move = move_named(strategy(decision))
    if move not in decision.moves:
        raise IllegalMoveError(f"The strategy chose to {move}, which is not open in {decision!r}.")
    return move
