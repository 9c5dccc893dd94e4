"""Advice, the value of a round, and simulation, for programs."""

from copy import deepcopy
from typing import TYPE_CHECKING

from blackjack.api import AnyCards, as_cards
from blackjack.cards.card import Card
from blackjack.coach import advice
from blackjack.coach.advice import Advice
from blackjack.errors import InvalidInputError
from blackjack.odds import opening
from blackjack.odds.chart_value import chart_value
from blackjack.odds.indices import with_index_plays
from blackjack.sim import require_extra
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import System, parse_ramp, parse_tags
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision, pose
from blackjack.table.rules import SIMPLE, AnyRules, as_rules

if TYPE_CHECKING:
    from blackjack.sim.runner import Report


def advise(
    hand: Decision | AnyCards,
    dealer: Card | str | int | None = None,
    rules: AnyRules | None = None,
    *,
    seen: AnyCards = "",
) -> Advice:
    """What each move is worth: in a table's decision, or for a hand against the `dealer`'s card.

    For a hand, `rules` are the simple game's by default, and `seen` names other cards dealt.
    """
    if isinstance(hand, Decision):
        if dealer or rules or seen:
            raise InvalidInputError("A decision holds its own rules and cards, so give it alone.")
        return advice.advise(hand)
    if hand is None or dealer is None:
        raise InvalidInputError("Give a hand and dealer=, or a decision (None between rounds).")
    (up_card,) = as_cards([dealer])
    return advice.advise(pose(as_rules(rules or SIMPLE), as_cards(hand), up_card, as_cards(seen)))


def best_chart(rules: AnyRules = SIMPLE) -> Chart:
    """The chart that is best off a fresh shoe."""
    return deepcopy(opening.best_chart(as_rules(rules)))  # The coach goes on using the original.


def round_value(rules: AnyRules = SIMPLE, chart: Chart | None = None) -> float:
    """What one round off a fresh shoe is worth, exactly: with the best play, or by a chart."""
    if chart is None:
        return opening.round_value(as_rules(rules))
    return chart_value(as_rules(rules), _checked(chart))


def simulate(
    rules: AnyRules = SIMPLE,
    chart: Chart | None = None,
    *,
    rounds: int = 10**7,
    seed: int | None = None,
    jobs: int | None = None,
    count: str = "hi-lo",
    ramp: str = "0:1",
    running_count: bool = False,
    indices: bool = False,
    plays: int | None = None,
    others: int = 0,
    bankroll: float | None = None,
    risk: float = 0.05,
) -> "Report":
    """The report of `blackjack simulate`, whose options these are. It needs the `sim` extra."""
    if not (isinstance(count, str) and isinstance(ramp, str)):
        raise InvalidInputError('count and ramp are text, such as "hi-lo" and "1:1,2:4,3:8".')
    if not (isinstance(risk, float) and 0 < risk < 1) or (bankroll is not None and bankroll <= 0):
        raise InvalidInputError("A risk lies between 0 and 1, and a bankroll is more than 0.")
    if plays is not None and not (indices and isinstance(plays, int) and plays >= 0):
        raise InvalidInputError("plays is a whole number from 0, and needs indices=True.")
    require_extra("numba")
    from blackjack.sim import runner  # Loads Numba.

    system = System(parse_tags(count), running_count)
    plan = Plan(as_rules(rules), _checked(chart or best_chart(rules)), system, parse_ramp(ramp))
    plan = with_index_plays(plan, plays) if indices else plan
    seed = runner.any_seed() if seed is None else seed
    tally = runner.Simulation(plan, others).run_all(rounds, seed, jobs)
    return runner.summarise(tally, plan, bankroll, risk)


def _checked(chart: object) -> Chart:
    if not isinstance(chart, Chart):
        raise InvalidInputError("That is not a chart. Make one with Chart.from_strategy.")
    return chart
