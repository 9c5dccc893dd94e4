"""What a drill and a test share: one hand after another to decide. No round is played."""

from abc import abstractmethod
from random import Random

from blackjack.cards.hand import Hand
from blackjack.coach.drill_question import Question
from blackjack.session.display import Display, Frame
from blackjack.session.drill_log import DrillLog
from blackjack.session.game import Game
from blackjack.strategy.plan import Plan
from blackjack.table.choices import moves_in_force
from blackjack.table.engine import Stakes
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import HandView, SeatView, hand_view
from blackjack.wording.chart_text import capitalised
from blackjack.wording.narration import choice_question
from blackjack.wording.plan_text import system_title
from blackjack.wording.results import Result


class Quiz(Game):
    """With a `seed` it is practice: the same hands every time, and no progress read or kept."""

    judges_moves = True

    def __init__(self, plan: Plan, name: str, seed: int | None) -> None:
        super().__init__()
        self._plan, self._name, self._rng = plan, name, Random(seed)
        self._log = DrillLog(plan.rules, saves=seed is None)
        self._question: Question | None = None
        self._result: Result | None = None

    @abstractmethod
    def _next_question(self) -> Question: ...

    @abstractmethod
    def _judge(self, question: Question, move: Move) -> Result:
        """Take the answer, and return what to say of it."""

    @property
    @abstractmethod
    def _tally(self) -> str: ...

    @property
    @abstractmethod
    def _progress(self) -> str: ...

    @property
    def rules(self) -> Rules:
        return self._plan.rules

    @property
    def plan(self) -> Plan:
        return self._plan

    @property
    def deal_label(self) -> str:
        return "Next Hand"

    @property
    def display(self) -> Display:
        rules, question = self.rules, self._question
        heading = f"{self.title.capitalize()}: {rules.name} rules"
        empty = Display(
            phase=Phase.READY,
            actions=() if self.report else (Move.DEAL,),
            moves=moves_in_force(rules),
            seats=(SeatView(self._name),),
            tallies=(self._tally,),
            felt=(heading, self._progress),
            cards_left=rules.shoe_size,
            shoe_size=rules.shoe_size,
            dealer=HandView(),
        )
        if question is None:
            return empty
        decision, count = question.decision, capitalised(question.at_count)
        up_card = hand_view(Hand([decision.up_card]))
        dealt = empty._replace(
            seats=(SeatView(self._name, (hand_view(decision.hand),)),),
            dealer=up_card._replace(cards=(*up_card.cards, None)),
            felt=(count or heading, self._progress),
            # The same full shoe for every hand, or its depth would give an index play away.
            cards_left=rules.shoe_size - len(decision.cards) - 2,
        )
        if self._result:
            return dealt._replace(phase=Phase.OVER, result=self._result)
        advisory = count and f"{count} in {system_title(self._plan.system)}."
        return dealt._replace(
            phase=Phase.INSURANCE if Move.INSURE in decision.moves else Phase.PLAYING,
            actions=decision.moves,
            turn=Turn(0, 0),
            decision=decision,
            question=f"{advisory} {choice_question(self._name, decision.moves)}".strip(),
            advisory=advisory,
        )

    def clear(self) -> None:
        if self._result:
            self._question = self._result = None

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        self._check_legal(move)
        self.clear()
        if self._question is None:
            self._question = self._next_question()
            return [Frame(Event(Kind.DECISION_NEEDED, 0), self.display)]
        self._result = self._judge(self._question, Move(move))
        return [Frame(Event(Kind.ROUND_SETTLED), self.display, self._result.text)]
