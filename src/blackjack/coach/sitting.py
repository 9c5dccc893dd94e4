"""A stay at a table with a plan: what the coach keeps from one move to the next."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from blackjack.coach.plan_checks import Bet, PlannedRound, bets_on, next_shoe
from blackjack.strategy.plan import Plan
from blackjack.table.record import RoundRecord
from blackjack.table.shoe import Counts
from blackjack.table.view import TableView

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

    def open_round(self, before: TableView) -> None:
        self.unseen, self.bets = next_shoe(before), bets_on(self.plan, before)
        self.is_asking = False

    def answer(self, name: str, said: float, view: TableView) -> CountAnswer:
        self.is_asking = False
        return CountAnswer(name, said, self.plan.system.running_count(view.rules, view.unseen))

    def close_round(self, record: RoundRecord, after: TableView) -> PlannedRound:
        """The round's record at this plan. A question waits while a shuffle makes it pointless."""
        self.rounds_to_question -= 1
        has_a_count = self.plan.uses_count and not after.shuffle_due
        if has_a_count and self.rounds_to_question <= 0:
            self.is_asking = True
            # Dice of its own leave the shuffles alone, and a seed still repeats the questions.
            self.rounds_to_question = Random(record.dealt).randint(*ROUNDS_BETWEEN_QUESTIONS)
        return PlannedRound(**vars(record), plan=self.plan, unseen=self.unseen, bets=self.bets)
