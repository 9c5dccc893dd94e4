"""What a round at a plan adds to each player's record.

The plan is the one standard here. What the count added to the round's worth, through the stakes
and through the plays, is the player's skill, and is kept apart from the edge and from luck.
"""

from functools import reduce

from blackjack.coach.grading import chart_cell
from blackjack.coach.plan_checks import Bet, PlannedRound, follows
from blackjack.coach.totals import INSURANCE, Errors, Share, Totals, added
from blackjack.odds.count_edge import edge_from_count
from blackjack.odds.solver import solve
from blackjack.strategy.plan import Plan
from blackjack.table.record import Play


def plan_share(record: PlannedRound, bet: Bet, results: Totals) -> Share:
    """The share of the player who made this bet, given how their hands came out."""
    plan, errors, gain = record.plan, [], 0.0
    if plan.uses_count:
        gain = results.staked * edge_from_count(plan.rules, plan.system.tags, record.unseen)
    for play in (play for play in record.plays if record.seats[play.seat].name == bet.name):
        figures, over_chart = _judge(plan, play, record.seats[play.seat].stake)
        errors.append((str(chart_cell(play) or INSURANCE), figures))
        gain += over_chart
    overall = reduce(added, (figures for _, figures in errors), Errors())
    totals = results.with_errors(overall)._replace(
        count_gain=gain, bets=1, bet_mistakes=int(not bet.is_right)
    )
    return Share(bet.name, totals, errors)


def _judge(plan: Plan, play: Play, stake: int) -> tuple[Errors, float]:
    """How a decision was played, and what following the plan in it gains over the chart."""
    values = solve(play)
    if follows(plan, play, play.move):
        return Errors(met=1), stake * (values[play.move] - values[plan.chart(play)])
    planned = values[plan(play)]
    # A mistake that these exact cards happen to favour costs nothing: its gain is luck.
    cost = stake * max(0, planned - values[play.move])
    return Errors(1, 1, cost, 1, cost), stake * (planned - values[plan.chart(play)])
