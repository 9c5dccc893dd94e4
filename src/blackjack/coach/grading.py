"""How good a move was, by either of two standards."""

from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack.coach.advice import SAME_VALUE, Advice, advise, ranked, situation
from blackjack.coach.totals import Mark
from blackjack.odds.best_chart import best_chart
from blackjack.odds.solver import solve
from blackjack.strategy.chart import Cell
from blackjack.table.decision import Decision, decision_in
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.terms import Move, Values
from blackjack.table.view import TableView


@dataclass(frozen=True)
class Grade:
    """`loss` is what `move` gave up against the best, as a fraction of the opening stake."""

    move: Move
    best: Move
    by_chart: Move
    cell: Cell | None
    loss: float

    @property
    def mark(self) -> Mark:
        return Mark(self.best, self.by_chart, self.loss)

    def is_mistake(self, *, perfect_play: bool) -> bool:
        return self.mark.faults(self.move, perfect_play=perfect_play)


@lru_cache(maxsize=4096)
def grade(rules: Rules, decision: Decision, move: Move) -> Grade:
    return grade_by(solve(rules, decision), move, *chart_move(rules, decision))


def grade_by(values: Values, move: Move, cell: Cell | None, by_chart: Move) -> Grade:
    best = next(iter(ranked(values)))
    loss = values[best] - values[move]
    return Grade(move, best, by_chart, cell, loss if loss > SAME_VALUE else 0)


def chart_move(rules: Rules, decision: Decision) -> tuple[Cell | None, Move]:
    if Move.INSURE in decision.offered:
        return None, Move.DECLINE
    return best_chart(rules).look_up(decision.hand, decision.up_rank, decision.offered)


def hint(rules: Rules, decision: Decision) -> Advice:
    """Advice for someone who may be learning the chart, and would wonder why it differs."""
    advice = advise(rules, decision)
    _, by_chart = chart_move(rules, decision)
    if by_chart is advice.best:
        return advice
    note = f"The chart, which does not know these exact cards, says {by_chart}."
    return replace(advice, notes=[note, *advice.notes])


def feedback(before: TableView, move: Move, *, perfect_play: bool) -> str:
    """The price of a mistake, in words; empty for a sound move."""
    decision = decision_in(before)
    if decision is None or before.turn is None:
        return ""
    result = grade(before.rules, decision, move)
    if not result.is_mistake(perfect_play=perfect_play):
        return ""
    seat = before.seats[before.turn.seat]
    who = f" ({seat.name})" if len(before.seats) > 1 else ""
    cost = price(result.loss, seat.stake)
    text = f"{situation(decision)}{who}: {result.best.capitalize()} was better, by {cost}."
    return text + f" The chart says {result.by_chart}." * (result.by_chart is not result.best)


def price(loss: float, stake: int | None) -> str:
    """In chips, or with betting off as a share of the stake."""
    amount, unit = (loss * stake / CHIP, "chips") if stake else (loss, "of a stake")
    return f"{amount:,.2f} {unit}" if amount >= 0.005 else f"under 0.01 {unit}"
