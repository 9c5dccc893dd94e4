"""Practising a plan: whether each stake and move follows it, and what the coach says of that."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from blackjack.names import listed
from blackjack.strategy.chart import Chart
from blackjack.strategy.plan import SYSTEMS, Plan
from blackjack.table.decision import Decision
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP, format_chips
from blackjack.table.past import PastRound
from blackjack.table.seats import Player
from blackjack.table.setup import Limits
from blackjack.table.shoe import Counts, full_counts
from blackjack.table.terms import Move
from blackjack.wording import strategy
from blackjack.wording.strategy import capitalised, chart_says, signed, spoken_situation

HALF_DECK = 26


class Bet(NamedTuple):
    """What a player put on each hand, and what the ramp `wanted` there at this `count`."""

    name: str
    stakes: list[int]
    wanted: int
    count_then: int
    is_right: bool


@dataclass(frozen=True)
class PlannedRound(PastRound):
    """A round played at a plan. `unseen` is the shoe as it was before the deal."""

    plan: Plan
    unseen: Counts
    bets: list[Bet]


def fair_counts(plan: Plan, unseen: Counts) -> range:
    """The counts reached by taking the cards unseen for the next half deck up, or down."""
    exact, left = plan.count(unseen), sum(unseen)
    if plan.system.by_running_count:
        return range(exact, exact + 1)
    fewer, more = (left - 1) // HALF_DECK * HALF_DECK, (left // HALF_DECK + 1) * HALF_DECK
    guesses = (fewer or left, min(more, plan.rules.shoe_size))
    counts = [exact, *(plan.system.true_count(plan.rules, unseen, guess) for guess in guesses)]
    return range(min(counts), max(counts) + 1)


def follows(plan: Plan, decision: Decision, move: Move) -> bool:
    return any(plan.move_at(decision, c) is move for c in fair_counts(plan, decision.unseen))


def next_shoe(engine: Engine) -> Counts:
    """The cards that the next round will be dealt from, as far as anyone can tell."""
    return full_counts(engine.rules) if engine.shuffle_due else engine.shoe.unseen


def stake_at(plan: Plan, count: int, limits: Limits) -> int:
    """The ramp's stake, within the limits; 0 to sit out."""
    stake = plan.stake(count)
    return min(max(stake, limits.lowest), limits.highest) if stake else 0


def _bet(plan: Plan, engine: Engine, player: Player) -> Bet:
    """A player's stakes for the round that is about to be dealt, checked against the ramp."""
    name, limits, unseen = player.name, engine.setup.limits, next_shoe(engine)
    stakes = [seat.stake for seat in engine.seats_of(player) if seat.stake]
    is_all_in = (player.bankroll or 0) - sum(stakes) < (CHIP * len(stakes) or limits.lowest)
    must_play = not any(seat.stake for seat in engine.seats if seat.player is not player)

    def fits(wanted: int) -> bool:
        if not wanted and must_play:  # No cards come out unless somebody plays.
            return max(stakes, default=0) <= max(plan.unit or 0, limits.lowest)
        return all(stake == wanted or (stake < wanted and is_all_in) for stake in stakes or [0])

    is_right = any(fits(stake_at(plan, count, limits)) for count in fair_counts(plan, unseen))
    count = plan.count(unseen)
    return Bet(name, stakes, stake_at(plan, count, limits), count, is_right)


def shortfalls(record: PlannedRound, bet: Bet) -> list[int]:
    """How much more the plan would have staked on each hand; negative where it stakes less."""
    own = [seat for seat in record.seats if seat.name == bet.name]
    stakes, wanted = bet.stakes or [0], bet.wanted
    if not wanted and not any(seat.stake for seat in record.seats if seat.name != bet.name):
        wanted = record.plan.unit or CHIP  # No cards come out unless somebody plays.
    bankroll = (own[0].bankroll or 0) - sum(seat.net for seat in own)
    return [min(wanted, max(stake, bankroll // len(stakes))) - stake for stake in stakes]


ROUNDS_BETWEEN_QUESTIONS = (3, 8)


class CountAnswer(NamedTuple):
    """What a player `said` that the running count was, and what it `was`."""

    name: str
    said: float
    was: float


@dataclass
class Sitting:
    """`unseen` and `bets` are from before the latest deal."""

    plan: Plan
    unseen: Counts = ()
    bets: list[Bet] = field(default_factory=list)
    rounds_to_question: int = ROUNDS_BETWEEN_QUESTIONS[0]
    is_asking: bool = False

    def open_round(self, engine: Engine) -> str:
        """Check the stakes before a deal, and return a remark on any that leave the ramp."""
        self.bets = [_bet(self.plan, engine, p) for p in engine.players if not p.is_computer]
        self.unseen, self.is_asking = next_shoe(engine), False
        return on_bets(self.plan, self.bets)

    def answer(self, name: str, said: float, engine: Engine) -> CountAnswer:
        self.is_asking = False
        return CountAnswer(
            name, said, self.plan.system.running_count(engine.rules, engine.shoe.unseen)
        )

    def close_round(self, record: PastRound, engine: Engine) -> PlannedRound:
        """The round's record at this plan. A question waits while a shuffle makes it pointless."""
        self.rounds_to_question -= 1
        has_a_count = self.plan.uses_count and not engine.shuffle_due
        if has_a_count and self.rounds_to_question <= 0:
            self.is_asking = True
            # Dice of its own leave the shuffles alone, and a seed still repeats the questions.
            self.rounds_to_question = Random(record.dealt).randint(*ROUNDS_BETWEEN_QUESTIONS)
        return PlannedRound(**vars(record), plan=self.plan, unseen=self.unseen, bets=self.bets)


QUESTION = "What is the running count?"


def plan_name(plan: Plan) -> str:
    """`Hi-Lo plan`, `flat plan` or `own plan`."""
    if not plan.uses_count:
        return "flat plan"
    return f"{strategy.system_title(plan.system) if plan.system.name in SYSTEMS else 'own'} plan"


def briefing(plan: Plan) -> list[str]:
    """The plan, a paragraph for each part of it."""
    if not plan.uses_count:
        stake = strategy.ramp_rows(plan)[0][1]
        return [f"Your plan: stake {stake} on every hand, and play by the chart."]
    ramp = "; ".join(f"{stake} at {counts}" for counts, stake in strategy.ramp_rows(plan))
    tray = " Judge the decks left by the tray: to the half deck is near enough."
    paragraphs = [
        f"Your plan: count {strategy.tags_line(plan.system)}. {strategy.how_to_count(plan)}",
        f"Stake {ramp}.{'' if plan.system.by_running_count else tray}",
    ]
    if plan.has_plays:
        paragraphs += [f"{capitalised(line)}." for line in strategy.play_lines(plan)]
        paragraphs.append(strategy.plays_footnote(plan))
    return paragraphs


def reason(plan: Plan, decision: Decision) -> str:
    """Why the plan makes its move."""
    always = " at any count" if plan.uses_count else ""
    return count_reason(plan, decision) or f"The plan says {plan(decision)}{always}."


def count_reason(plan: Plan, decision: Decision) -> str:
    """The count, and the index that settles the move; nothing if no index does."""
    count = plan.count(decision.unseen)
    indices = {play.index for play in plan.plays if play.cell.up == decision.up_rank}
    indices |= set() if plan.insure_from is None else {plan.insure_from}
    turns = [i for i in indices if plan.move_at(decision, i) is not plan.move_at(decision, i - 1)]
    if not turns:
        return ""
    index = min(turns, key=lambda turn: abs(turn - 0.5 - count))
    where = f"at {signed(index)} or more" if count >= index else f"below {signed(index)}"
    return f"The {plan.system.kind} is {signed(count)}, and the plan says {plan(decision)} {where}."


def chart_note(chart: Chart, plan: Plan | None, decision: Decision) -> str:
    """The move that goes with a hand's cell: the plan's, if it turns on the count."""
    if plan and (why := count_reason(plan, decision)):
        return f"With {spoken_situation(decision)}, {why[0].lower()}{why[1:]}"
    return chart_says(chart, decision)


def on_move(sitting: Sitting, decision: Decision, move: Move) -> str:
    """A remark on a move that has just left the plan; otherwise nothing."""
    plan = sitting.plan
    if follows(plan, decision, move):
        return ""
    # The reason would give away the count that the coach is about to ask for.
    why = f"The plan says {plan(decision)}." if sitting.is_asking else reason(plan, decision)
    return f"{capitalised(spoken_situation(decision))}: {why[0].lower()}{why[1:]}"


def stake_hint(plan: Plan, engine: Engine) -> str:
    count = plan.count(next_shoe(engine))
    return f"Next round, {ramp_says(plan, count, stake_at(plan, count, engine.setup.limits))}"


def on_bets(plan: Plan, bets: list[Bet]) -> str:
    """A remark on each stake that leaves the ramp."""
    remarks = []
    for bet in (bet for bet in bets if not bet.is_right):
        staked = listed([format_chips(stake) for stake in bet.stakes])
        did = f"staked {staked}" if bet.stakes else "sat out"
        who = bet.name if len(bets) > 1 else "You"
        remarks.append(f"{who} {did}: {ramp_says(plan, bet.count_then, bet.wanted)}")
    return " ".join(remarks)


def ramp_says(plan: Plan, count: int, stake: int) -> str:
    """`at a true count of +2 the plan stakes 40.`"""
    when = f"at a {plan.system.kind} of {signed(count)} " if plan.uses_count else ""
    wanted = f"stakes {format_chips(stake)}" if stake else "sits out (or, alone, stakes its least)"
    return f"{when}the plan {wanted}."


def greeting(plan: Plan, engine: Engine) -> str:
    """For someone who sits down: where the count stands, and where the plan can be read."""
    count = signed(plan.system.running_count(plan.rules, next_shoe(engine)))
    stands = f"The running count stands at {count}. " if plan.uses_count else ""
    return f"{stands}Your plan is in the help."


def on_answer(answer: CountAnswer) -> str:
    if answer.said == answer.was:
        return f"Right: the running count is {signed(answer.was)}."
    return f"No: the running count is {signed(answer.was)}, not {signed(answer.said)}."
