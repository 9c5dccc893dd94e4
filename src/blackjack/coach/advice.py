"""The best move and why, how good the move made was, and what a round adds to a record."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from blackjack.coach.plans import Bet, PlannedRound, count_reason, follows, reason, shortfalls
from blackjack.coach.reasons import SAME_VALUE, figures_for, why
from blackjack.coach.thumb import rule_for
from blackjack.coach.totals import INSURANCE, Errors, Grade, Played, Share, Totals, added
from blackjack.odds.indices import edge_from_count
from blackjack.odds.opening import best_chart, round_value
from blackjack.odds.side_bets import side_bet_value
from blackjack.odds.solver import assumptions, solve
from blackjack.strategy.chart import Place
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.past import PastRound, Play
from blackjack.table.rules import CASINO
from blackjack.table.terms import LOSSES, WINS, Move, Outcome, Values
from blackjack.wording.notebook import advice_html
from blackjack.wording.strategy import capitalised, situation

A_HAIR = 0.005


@dataclass(frozen=True, repr=False)
class Advice:
    """What each move of a decision is worth, best first, and why.

    `bust` is the chance that one more card busts, and `dealer` that of each dealer's ending.
    """

    situation: str
    values: Values
    bust: float | None
    dealer: dict[str, float]
    sentence: str
    notes: list[str]
    planned: Move | None = None
    """The move that the coach teaches, which may be a plan's or the chart's."""

    @property
    def best(self) -> Move:
        return self.planned or next(iter(self.values))

    def __repr__(self) -> str:
        values = ", ".join(f"{move} {value:+.4f}" for move, value in self.values.items())
        return f"<Advice on {self.situation[0].lower()}{self.situation[1:]}: {values}>"

    def _repr_html_(self) -> str:
        return advice_html(self.situation, self.values, self.best, [self.sentence, *self.notes])


def advise(decision: Decision) -> Advice:
    where = capitalised(situation(decision))
    notes = [assumption.value for assumption in assumptions(decision)]
    if Move.INSURE in decision.moves:
        values, bust, dealer = ranked(solve(decision)), None, {}
    else:
        hand = figures_for(decision)
        values, bust, dealer = ranked(hand.values), hand.bust, dict(hand.dealer)
    best = next(iter(values))
    do = best.capitalize()
    if decision.is_even_money:
        do = "Take even money" if best is Move.INSURE else "Decline even money"
    return Advice(where, values, bust, dealer, f"{do}. {why(decision, best)}", notes)


def ranked(values: Values) -> Values:
    """Best first. Of equal moves, the plainest comes first: stay, hit, then the others."""
    plainest = (Move.STAY, Move.DECLINE, *Move)
    order = sorted(values, key=lambda m: (-round(values[m] / SAME_VALUE), plainest.index(m)))
    return {move: values[move] for move in order}


@lru_cache(maxsize=4096)
def grade(decision: Decision, move: Move) -> Grade:
    return grade_by(solve(decision), move, best_chart(decision.rules)(decision))


def grade_by(values: Values, move: Move, by_chart: Move) -> Grade:
    """The grade of a move, given what each move is worth."""
    best = next(iter(ranked(values)))
    loss = values[best] - values[move]
    return Grade(best, by_chart, loss if loss > SAME_VALUE else 0)


def chart_cell(decision: Decision) -> Place | None:
    """The cell or exception of the best chart that answers this decision; insurance has none."""
    if Move.INSURE in decision.moves:
        return None
    return best_chart(decision.rules).place_of(decision)


def taught(decision: Decision, played: Move | None = None, *, perfect_play: bool = False) -> Move:
    """The one move that the coach speaks for.

    That is the move played, unless it was a mistake; or else the chart's, unless these exact
    cards favour another by more than a hair.
    """
    if played and not grade(decision, played).faults(played, perfect_play=perfect_play):
        return played
    chart = grade(decision, best_chart(decision.rules)(decision))
    is_no_better = played and grade(decision, played).loss <= chart.loss
    is_exception = chart.loss > (0 if perfect_play else A_HAIR) or is_no_better
    return chart.best if is_exception else chart.by_chart


def rule_to_remember(decision: Decision, move: Move) -> str:
    """The rule to remember for this move, or that it is an exception."""
    if move is not best_chart(decision.rules)(decision):
        return f"An exception: with these exact cards gone, {move}."
    return f"{rule_for(decision)}. {in_a_casino(decision)}".strip()


def rule_of_plan(plan: Plan, decision: Decision) -> str:
    """The index that settles this hand, or else the rule to remember."""
    if count_reason(plan, decision) or plan(decision) is not best_chart(plan.rules)(decision):
        return reason(plan, decision)
    return rule_to_remember(decision, plan(decision))


def in_a_casino(decision: Decision) -> str:
    """A warning, where the dealer wins ties and the chart's move is wrong in a casino."""
    if not decision.rules.dealer_wins_ties:
        return ""
    here, there = (best_chart(rules)(decision) for rules in (decision.rules, CASINO))
    return "" if here is there else f"That is for this game: in a casino, {there}."


def hint(
    decision: Decision,
    plan: Plan | None = None,
    played: Move | None = None,
    *,
    perfect_play: bool = False,
) -> Advice:
    """Advice for a learner: the rule to remember, and then why."""
    advice = advise(decision)
    move = plan(decision) if plan else taught(decision, played, perfect_play=perfect_play)
    rule = rule_of_plan(plan, decision) if plan else rule_to_remember(decision, move)
    is_by_count = plan and count_reason(plan, decision) and Move.INSURE not in decision.moves
    warning = in_a_casino(decision) if "casino" in rule else ""  # It goes after the reason.
    parts = rule.removesuffix(warning), "" if is_by_count else why(decision, move, played), warning
    sentence = " ".join(part.strip() for part in parts if part)
    notes = advice.notes
    if grade_by(advice.values, move, move).loss and not played:
        notes = [f"Someone who knew every card left would {advice.best}.", *notes]
    return replace(advice, planned=move, sentence=sentence, notes=notes)


def price(loss: float, stake: int | None) -> str:
    """What a mistake does: it costs chips, or with none staked, turns wins into losses."""
    if stake:
        chips = loss * stake / CHIP
        return f"costs {f'{chips:,.2f}' if chips >= 0.005 else 'under 0.01'} chips on average"
    share = min(1, loss / 2)  # A win that becomes a loss is two stakes.
    if share >= 0.015:
        return f"is like losing {100 * share:.0f} more hands in 100"
    return f"is like losing 1 more hand in {float(f'{1 / share:.1g}'):,.0f}"


def _judge(plan: Plan, play: Play, stake: int) -> tuple[Errors, float]:
    """How a decision was played, and what following the plan in it gains over the chart."""
    values = solve(play)
    if follows(plan, play, play.move):
        return Errors(met=1), stake * (values[play.move] - values[plan.chart(play)])
    planned = values[plan(play)]
    # A mistake that these exact cards happen to favour costs nothing: its gain is luck.
    cost = stake * max(0, planned - values[play.move])
    return Errors(1, 1, cost, 1, cost), stake * (planned - values[plan.chart(play)])


def _judge_bet(record: PlannedRound, bet: Bet, from_count: float) -> Totals:
    """How a player staked, in a round to whose worth the count adds `from_count` a stake."""
    if bet.is_right:
        return Totals(bets=1)
    worth, short = round_value(record.rules) + from_count, shortfalls(record, bet)
    # As with a move, a wrong stake that gains costs nothing, and makes up for no other.
    costly = sum(money for money in short if money * worth > 0)
    return Totals(
        bets=1,
        bet_mistakes=1,
        bets_too_high=int(min(short) < 0),
        bet_mistake_cost=costly * worth,
        count_gain_missed=costly * from_count,
    )


def grade_round(record: PastRound) -> tuple[list[Grade], list[Share]]:
    """A grade for each decision, and a share for each person who was dealt in."""
    is_planned = isinstance(record, PlannedRound)  # Sitting out is a part of a plan.
    names = [seat.name for seat in record.seats if (seat.hands or is_planned) and not seat.computer]
    grades = [grade(play, play.move) for play in record.plays]
    return grades, [_share(record, name) for name in dict.fromkeys(names)]


def how_played(record: PastRound) -> Played:
    if isinstance(record, PlannedRound):
        return Played.AT_A_PLAN
    return Played.FOR_CHIPS if record.betting else Played.WITHOUT_CHIPS


def _share(record: PastRound, name: str) -> Share:
    """What the round adds to this player's record.

    At a plan, the plan is the one standard. What the count added to the round's worth, through the
    stakes and the plays, is the player's skill, and is kept apart from the edge and from luck.
    """
    seats = [seat for seat in record.seats if seat.name == name]
    outcomes = [hand.outcome for seat in seats for hand in seat.hands]
    staked = sum(seat.stake for seat in seats)
    plan, betting, gain, errors = None, Totals(), 0.0, []
    if isinstance(record, PlannedRound):
        plan, from_count = record.plan, 0.0
        if plan.uses_count:
            from_count = edge_from_count(plan.rules, plan.system.tags, record.unseen)
        bet = next(bet for bet in record.bets if bet.name == name)
        betting, gain = _judge_bet(record, bet, from_count), staked * from_count
    for play in (play for play in record.plays if record.seats[play.seat].name == name):
        stake = record.seats[play.seat].stake
        judged, over_chart = _judge(plan, play, stake) if plan else (_errors(play, stake), 0)
        errors.append((str(chart_cell(play) or INSURANCE), judged))
        gain += over_chart
    totals = betting._replace(
        rounds=1,
        wins=sum(outcome in WINS for outcome in outcomes),
        losses=sum(outcome in LOSSES for outcome in outcomes),
        pushes=outcomes.count(Outcome.PUSH),
        staked=staked,
        net=sum(seat.net for seat in seats),
        edge=round_value(record.rules) * staked,
        side_edge=sum(
            bet.stake * _fresh_side_value(record.rules, key)
            for seat in seats
            for key, bet in seat.side_bets.items()
        ),
        count_gain=gain,
    )
    overall = reduce(added, (judged for _, judged in errors), Errors())
    return Share(name, totals.with_errors(overall), errors)


_fresh_side_value = lru_cache(maxsize=16)(side_bet_value)


def _errors(play: Play, stake: int) -> Errors:
    result = grade(play, play.move)
    cost = result.loss * stake
    slip = Errors(met=1, slips=int(cost > 0), slip_cost=cost)
    if result.faults(play.move, perfect_play=False):
        return slip._replace(mistakes=1, mistake_cost=cost)
    return slip
