"""Grades a finished round, and says what it adds to each player's record.

The plan is the one standard here. What the count added to the round's worth, through the stakes
and through the plays, is the player's skill, and is kept apart from the edge and from luck.
"""

from functools import reduce

from blackjack.coach.advice import chart_cell, grade
from blackjack.coach.plans import Bet, PlannedRound, follows
from blackjack.coach.totals import INSURANCE, Errors, Grade, Played, Share, Totals, added
from blackjack.odds.indices import edge_from_count
from blackjack.odds.opening import round_value
from blackjack.odds.solver import solve
from blackjack.strategy.plan import Plan
from blackjack.table.past import PastRound, Play
from blackjack.table.terms import LOSSES, WINS, Outcome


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


def grade_round(record: PastRound) -> tuple[list[Grade], list[Share]]:
    """A grade for each decision, and a share for each person who was dealt in."""
    grades = [grade(play, play.move) for play in record.plays]
    if isinstance(record, PlannedRound):  # Sitting out is a part of a plan, so everyone has one.
        return grades, [plan_share(record, bet, _results(record, bet.name)) for bet in record.bets]
    names = [seat.name for seat in record.seats if seat.hands and not seat.computer]
    return grades, [_share(record, name) for name in dict.fromkeys(names)]


def how_played(record: PastRound) -> Played:
    if isinstance(record, PlannedRound):
        return Played.AT_A_PLAN
    return Played.FOR_CHIPS if record.betting else Played.WITHOUT_CHIPS


def _share(record: PastRound, name: str) -> Share:
    errors = [
        (str(chart_cell(play) or INSURANCE), _errors(play, record.seats[play.seat].stake))
        for play in record.plays
        if record.seats[play.seat].name == name
    ]
    overall = reduce(added, (figures for _, figures in errors), Errors())
    return Share(name, _results(record, name).with_errors(overall), errors)


def _results(record: PastRound, name: str) -> Totals:
    seats = [seat for seat in record.seats if seat.name == name]
    outcomes = [hand.outcome for seat in seats for hand in seat.hands]
    staked = sum(seat.stake for seat in seats)
    return Totals(
        rounds=1,
        wins=sum(outcome in WINS for outcome in outcomes),
        losses=sum(outcome in LOSSES for outcome in outcomes),
        pushes=outcomes.count(Outcome.PUSH),
        staked=staked,
        net=sum(seat.net for seat in seats),
        edge=round_value(record.rules) * staked,
    )


def _errors(play: Play, stake: int) -> Errors:
    result = grade(play, play.move)
    cost = result.loss * stake
    slip = Errors(met=1, slips=int(cost > 0), slip_cost=cost)
    if result.faults(play.move, perfect_play=False):
        return slip._replace(mistakes=1, mistake_cost=cost)
    return slip
