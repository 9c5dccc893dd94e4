"""Grades a finished round, and says what it adds to each player's record."""

from functools import reduce

from blackjack.coach.grading import Grade, grade
from blackjack.coach.totals import INSURANCE, Errors, Mark, Share, Totals, added
from blackjack.odds.opening import round_value
from blackjack.table.record import RoundRecord
from blackjack.table.terms import LOSSES, WINS, Outcome


def grade_round(record: RoundRecord) -> tuple[list[Mark], list[Share]]:
    grades = [grade(record.rules, play.decision, play.move) for play in record.plays]
    shares = []
    for index, seat in enumerate(record.seats):
        own = [each for play, each in zip(record.plays, grades, strict=True) if play.seat == index]
        errors = [(str(each.cell or INSURANCE), _errors(each, seat.stake)) for each in own]
        overall = reduce(added, (figures for _, figures in errors), Errors())
        outcomes = [hand.outcome for hand in seat.hands]
        totals = Totals(
            rounds=1,
            wins=sum(outcome in WINS for outcome in outcomes),
            losses=sum(outcome in LOSSES for outcome in outcomes),
            pushes=outcomes.count(Outcome.PUSH),
            staked=seat.stake,
            net=seat.net,
            edge=round_value(record.rules) * seat.stake,
            decisions=overall.met,
            mistakes=overall.mistakes,
            mistake_cost=overall.mistake_cost,
            slips=overall.slips,
            slip_cost=overall.slip_cost,
        )
        shares.append(Share(seat.name, totals, errors))
    return [each.mark for each in grades], shares


def _errors(result: Grade, stake: int) -> Errors:
    cost = result.loss * stake
    slip = Errors(met=1, slips=int(cost > 0), slip_cost=cost)
    if result.is_mistake(perfect_play=False):
        return slip._replace(mistakes=1, mistake_cost=cost)
    return slip
