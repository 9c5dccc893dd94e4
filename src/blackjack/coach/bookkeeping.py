"""Grades a finished round, and says what it adds to each player's record."""

from blackjack.coach.grading import grade
from blackjack.odds.opening import round_value
from blackjack.table.record import RoundRecord
from blackjack.table.terms import LOSSES, WINS, Outcome
from blackjack.table.totals import Errors, Mark, Share, Totals, added

INSURANCE = "insurance"


def grade_round(record: RoundRecord) -> tuple[list[Mark], list[Share]]:
    grades = [grade(record.rules, play.decision, play.move) for play in record.plays]
    edge, shares = round_value(record.rules), []
    for index, seat in enumerate(record.seats):
        errors, overall = [], Errors()
        for play, result in zip(record.plays, grades, strict=True):
            if play.seat == index:
                cost, mistake = result.loss * seat.stake, result.is_mistake(perfect_play=False)
                error = Errors(1, int(mistake), cost * mistake, int(cost > 0), cost)
                errors.append((str(result.cell or INSURANCE), error))
                overall = added(overall, error)
        outcomes = [hand.outcome for hand in seat.hands]
        won, lost = (sum(outcome in kind for outcome in outcomes) for kind in (WINS, LOSSES))
        tied = outcomes.count(Outcome.PUSH)
        totals = Totals(1, won, lost, tied, seat.stake, seat.net, edge * seat.stake, *overall)
        shares.append(Share(seat.name, totals, errors))
    return [Mark(each.best, each.by_chart, each.loss) for each in grades], shares
