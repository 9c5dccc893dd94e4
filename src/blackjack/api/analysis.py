"""Advice, the value of a round, and simulation, for programs."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from blackjack.cards.card import Card
from blackjack.cards.notation import parse_card, parse_cards
from blackjack.coach import advice
from blackjack.coach.advice import Advice
from blackjack.coach.question import pose
from blackjack.errors import InvalidInputError
from blackjack.odds import opening
from blackjack.odds.best_chart import best_chart
from blackjack.odds.chart_value import chart_value
from blackjack.sim import require_extra
from blackjack.strategy.chart import Chart
from blackjack.strategy.plan import Plan, parse_ramp, parse_tags
from blackjack.table.decision import Decision
from blackjack.table.rules import SIMPLE, Rules

if TYPE_CHECKING:
    from blackjack.sim.report import Report

Cards = str | Iterable[Card]
"""Cards, or text such as `"10 6"`."""


def advise(
    hand: Decision | Cards,
    dealer: Card | str | int | None = None,
    rules: Rules = SIMPLE,
    *,
    seen: Cards = "",
) -> Advice:
    """What each move is worth: in a table's decision, or for a hand against the `dealer`'s card.

    `seen` names other cards that have been dealt since the shuffle.
    """
    if isinstance(hand, Decision):
        return advice.advise(hand)
    if hand is None or dealer is None:
        raise InvalidInputError(
            "Give a decision (a table has none between rounds), or a hand and dealer=."
        )
    up_card = dealer if isinstance(dealer, Card) else parse_card(str(dealer), suit_needed=False)
    return advice.advise(pose(rules, _cards(hand), up_card, _cards(seen)))


def round_value(rules: Rules = SIMPLE, chart: Chart | None = None) -> float:
    """What one round off a fresh shoe is worth, exactly: with the best play, or by a chart."""
    return opening.round_value(rules) if chart is None else chart_value(rules, _checked(chart))


def simulate(
    rules: Rules = SIMPLE,
    chart: Chart | None = None,
    *,
    rounds: int = 10**7,
    seed: int | None = None,
    jobs: int | None = None,
    count: str = "hi-lo",
    ramp: str = "0:1",
    indices: bool = False,
    bankroll: float | None = None,
    risk: float = 0.05,
) -> "Report":
    """The report of `blackjack simulate`, whose options these are. It needs the `sim` extra."""
    require_extra("numba")
    from blackjack.sim import report, runner  # These load Numba.

    plan = Plan(parse_tags(count), parse_ramp(ramp), indices)
    simulation = runner.Simulation(rules, _checked(chart or best_chart(rules)), plan)
    tally = simulation.run(rounds, runner.any_seed() if seed is None else seed, jobs)
    if tally.sum() < rounds:
        raise KeyboardInterrupt
    return report.summarise(tally, plan, bankroll, risk)


def _cards(cards: Cards) -> list[Card]:
    return parse_cards(cards, suit_needed=False) if isinstance(cards, str) else list(cards)


def _checked(chart: object) -> Chart:
    if not isinstance(chart, Chart):
        raise InvalidInputError("That is not a chart. Make one with Chart.from_strategy.")
    return chart
