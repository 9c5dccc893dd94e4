"""Grades a finished round, and says what it adds to each player's record."""

from functools import reduce

from blackjack.coach.grading import chart_cell, grade
from blackjack.coach.plan_bookkeeping import plan_share
from blackjack.coach.plan_checks import PlannedRound
from blackjack.coach.totals import INSURANCE, Errors, Grade, Played, Share, Totals, added
from blackjack.odds.opening import round_value
from blackjack.table.record import Play, RoundRecord
from blackjack.table.terms import LOSSES, WINS, Outcome


def grade_round(record: RoundRecord) -> tuple[list[Grade], list[Share]]:
    """A grade for each decision, and a share for each person who was dealt in."""
    grades = [grade(play, play.move) for play in record.plays]
    if isinstance(record, PlannedRound):  # Sitting out is a part of a plan, so everyone has one.
        return grades, [plan_share(record, bet, _results(record, bet.name)) for bet in record.bets]
    names = [seat.name for seat in record.seats if seat.hands and not seat.computer]
    return grades, [_share(record, name) for name in dict.fromkeys(names)]


def how_played(record: RoundRecord) -> Played:
    if isinstance(record, PlannedRound):
        return Played.AT_A_PLAN
    return Played.FOR_CHIPS if record.betting else Played.WITHOUT_CHIPS


def _share(record: RoundRecord, name: str) -> Share:
    errors = [
        (str(chart_cell(play) or INSURANCE), _errors(play, record.seats[play.seat].stake))
        for play in record.plays
        if record.seats[play.seat].name == name
    ]
    overall = reduce(added, (figures for _, figures in errors), Errors())
    return Share(name, _results(record, name).with_errors(overall), errors)


def _results(record: RoundRecord, name: str) -> Totals:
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
