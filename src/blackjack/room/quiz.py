"""A drill or a test, as a game: one hand after another to decide."""

from blackjack.cards.hand import Hand
from blackjack.practice.exam import ExamReport
from blackjack.practice.questions import Question
from blackjack.practice.quiz import Quiz
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame
from blackjack.strategy.plan import Plan
from blackjack.table.choices import moves_in_force
from blackjack.table.engine import Stakes
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import HandView, SeatView, hand_view
from blackjack.wording.charts import capitalised
from blackjack.wording.narration import choice_question
from blackjack.wording.plans import system_title
from blackjack.wording.results import Result


class QuizGame(Game):
    """A quiz, laid out on the table."""

    judges_moves = True

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz, self.gives_hints = quiz, quiz.gives_hints
        self._question: Question | None = None
        self._result: Result | None = None

    @property
    def title(self) -> str:
        return self.quiz.title

    @property
    def how_to_play(self) -> list[str]:
        return self.quiz.how_to_play

    @property
    def rules(self) -> Rules:
        return self.quiz.plan.rules

    @property
    def plan(self) -> Plan:
        return self.quiz.plan

    @property
    def farewell(self) -> str:
        return self.quiz.farewell

    @property
    def report(self) -> ExamReport | None:
        return self.quiz.report

    @property
    def goes_on_by_itself(self) -> bool:
        return self._result is not None and self.quiz.goes_on_by_itself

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
            seats=(SeatView(self.quiz.name),),
            tallies=(self.quiz.tally,),
            felt=(heading, self.quiz.progress),
            cards_left=rules.shoe_size,
            shoe_size=rules.shoe_size,
            dealer=HandView(),
        )
        if question is None:
            return empty
        decision, count = question.decision, capitalised(question.at_count)
        up_card = hand_view(Hand([decision.up_card]))
        dealt = empty._replace(
            seats=(SeatView(self.quiz.name, (hand_view(decision.hand),)),),
            dealer=up_card._replace(cards=(*up_card.cards, None)),
            felt=(count or heading, self.quiz.progress),
            # The same full shoe for every hand, or its depth would give an index play away.
            cards_left=rules.shoe_size - len(decision.cards) - 2,
        )
        if self._result:
            return dealt._replace(phase=Phase.OVER, result=self._result)
        advisory = count and f"{count} in {system_title(self.plan.system)}."
        return dealt._replace(
            phase=Phase.INSURANCE if Move.INSURE in decision.moves else Phase.PLAYING,
            actions=decision.moves,
            turn=Turn(0, 0),
            decision=decision,
            question=f"{advisory} {choice_question(self.quiz.name, decision.moves)}".strip(),
            advisory=advisory,
        )

    def clear(self) -> None:
        if self._result:
            self._question = self._result = None

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        self._check_legal(move)
        self.clear()
        if self._question is None:
            self._question = self.quiz.next_question()
            return [Frame(Event(Kind.DECISION_NEEDED, 0), self.display)]
        self._result = self.quiz.answer(Move(move))
        self.notices += self.quiz.notices
        self.quiz.notices.clear()
        return [Frame(Event(Kind.ROUND_SETTLED), self.display, self._result.text)]
