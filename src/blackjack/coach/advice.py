"""The best move and why, how good the move made was, and what a round adds to a record."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from blackjack.coach.plans import PlannedRound, follows, reason
from blackjack.coach.totals import INSURANCE, Errors, Grade, Played, Share, Totals, added
from blackjack.names import listed
from blackjack.odds.indices import edge_from_count
from blackjack.odds.opening import best_chart, round_value
from blackjack.odds.side_bets import side_bet_value
from blackjack.odds.solver import assumptions, outlook, solve, ten_in_the_hole
from blackjack.strategy.chart import Place
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.past import PastRound, Play
from blackjack.table.rules import NUMBER_WORDS
from blackjack.table.seats import TableHand
from blackjack.table.terms import LOSSES, WINS, Move, Outcome, Values
from blackjack.wording.notebook import advice_html
from blackjack.wording.strategy import capitalised, situation

SAME_VALUE = 1e-9
_DOING = {
    Move.HIT: "hitting",
    Move.STAY: "staying",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
}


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
    """At a table with a plan, the plan's move, which is then the one advised."""

    @property
    def best(self) -> Move:
        return self.planned or next(iter(self.values))

    def __repr__(self) -> str:
        values = ", ".join(f"{move} {value:+.4f}" for move, value in self.values.items())
        return f"<Advice on {self.situation[0].lower()}{self.situation[1:]}: {values}>"

    def _repr_html_(self) -> str:
        return advice_html(self.situation, self.values, self.best, [self.sentence, *self.notes])


def advise(decision: Decision) -> Advice:
    where, values = capitalised(situation(decision)), ranked(solve(decision))
    notes = [assumption.value for assumption in assumptions(decision)]
    if Move.INSURE in values:
        return Advice(where, values, None, {}, _on_insurance(decision, values), notes)
    ahead = outlook(decision)
    sentence = _on_playing(decision, values, ahead.bust, ahead.dealer)
    return Advice(where, values, ahead.bust, ahead.dealer, sentence, notes)


def ranked(values: Values) -> Values:
    """Best first. Of equal moves, the plainest comes first: stay, hit, then the others."""
    plainest = (Move.STAY, Move.DECLINE, *Move)
    order = sorted(values, key=lambda m: (-round(values[m] / SAME_VALUE), plainest.index(m)))
    return {move: values[move] for move in order}


def _on_insurance(decision: Decision, values: Values) -> str:
    ten, reason = ten_in_the_hole(decision), "and insurance needs 33.3% to break even"
    if abs(values[Move.INSURE] - (3 * ten - 1) / 2) > SAME_VALUE:
        reason = "and if the cards run out, the insurance comes back"
    best = next(iter(values)).capitalize()
    if decision.is_even_money:
        best = "Take even money" if best == "Insure" else "Decline even money"
        reason = reason.replace("and insurance needs", "and even money is insurance, which needs")
    return f"{best}: the hole card is a ten {ten:.1%} of the time, {reason}."


def _why_finished(decision: Decision) -> str:
    """Why a hand has no move but to stay."""
    rules, hand = decision.rules, TableHand(list(decision.hand.cards))
    if hand.is_charlie(rules):
        wins = "wins against anything but a blackjack" if rules.has_blackjacks else "wins"
        return f"this hand is already a {NUMBER_WORDS[rules.charlie]}-card Charlie, which {wins}"
    if hand.is_blackjack(rules):
        return "this hand is a blackjack"
    if hand.size == rules.max_cards:
        return f"a hand holds at most {NUMBER_WORDS[rules.max_cards]} cards"
    return "this hand has no other move"


def _on_playing(decision: Decision, values: Values, bust: float, dealer: dict[str, float]) -> str:
    (best, value), *others = values.items()
    if not others:
        return f"Stay: {_why_finished(decision)}."
    second, margin = others[0][0], value - others[0][1]
    if margin < SAME_VALUE:
        return f"{best.capitalize()} or {second}: they are worth the same."
    total = decision.hand.value
    beaten = sum(chance for end, chance in dealer.items() if end.isdigit() and int(end) < total)
    wins = f"staying wins {beaten + dealer.get('bust', 0):.0%} of the time"
    risk = f"a card busts you {bust:.0%} of the time" if bust > 0 else "a card cannot bust you"
    busts = f"the dealer busts {dealer.get('bust', 0):.0%} of the time"
    facts = [wins if Move.STAY in (best, second) else busts]
    if {best, second} & {Move.HIT, Move.DOUBLE}:
        facts.append(risk)
        if len(decision.hand) + 1 == decision.rules.charlie:
            facts.append(f"any {'other ' if bust > 0 else ''}card makes a Charlie")
    if dealer.get("void", 0) > 0.05:
        facts.append(f"the dealer runs out of cards {dealer['void']:.0%} of the time")
    by = " by a hair" if margin < 0.005 else ""
    return f"{best.capitalize()} beats {_DOING[second]}{by}, given that {listed(facts)}."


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


def hint(decision: Decision, plan: Plan | None = None) -> Advice:
    """Advice for someone who is learning a plan or the chart, and would wonder why it differs."""
    advice, notes = advise(decision), []
    if plan:
        planned = plan(decision)
        if grade_by(advice.values, planned, planned).loss:
            notes = [f"Someone who knew every card left would {advice.best}."]
        advice = replace(advice, planned=planned, sentence=reason(plan, decision))
    elif (by_chart := best_chart(decision.rules)(decision)) is not advice.best:
        notes = [f"The strategy chart, which does not know these exact cards, says {by_chart}."]
    return replace(advice, notes=notes + advice.notes)


def price(loss: float, stake: int | None) -> str:
    """A loss in chips, or with no stake given, as a share of one."""
    amount, unit = (loss * stake / CHIP, "chips") if stake else (loss, "of a stake")
    return f"{amount:,.2f} {unit}" if amount >= 0.005 else f"under 0.01 {unit}"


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
    plan, bets, gain, errors = None, [], 0.0, []
    if isinstance(record, PlannedRound):
        plan, bets = record.plan, [bet for bet in record.bets if bet.name == name]
        if plan.uses_count:
            gain = staked * edge_from_count(plan.rules, plan.system.tags, record.unseen)
    for play in (play for play in record.plays if record.seats[play.seat].name == name):
        stake = record.seats[play.seat].stake
        figures, over_chart = _judge(plan, play, stake) if plan else (_errors(play, stake), 0)
        errors.append((str(chart_cell(play) or INSURANCE), figures))
        gain += over_chart
    totals = Totals(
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
        bets=len(bets),
        bet_mistakes=sum(not bet.is_right for bet in bets),
    )
    overall = reduce(added, (figures for _, figures in errors), Errors())
    return Share(name, totals.with_errors(overall), errors)


_fresh_side_value = lru_cache(maxsize=16)(side_bet_value)


def _errors(play: Play, stake: int) -> Errors:
    result = grade(play, play.move)
    cost = result.loss * stake
    slip = Errors(met=1, slips=int(cost > 0), slip_cost=cost)
    if result.faults(play.move, perfect_play=False):
        return slip._replace(mistakes=1, mistake_cost=cost)
    return slip
