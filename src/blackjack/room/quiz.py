"""A quiz, laid out on the felt: a hand, the answer to it, and then the next."""

from typing import TYPE_CHECKING

from blackjack.cards.hand import Hand
from blackjack.coach.panel import Consultation
from blackjack.errors import IllegalMoveError
from blackjack.room.game import Game
from blackjack.room.screen import Button, Screen, screen_of
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.seats import moves_in_force
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import SeatView, TableView, hand_view
from blackjack.wording.narration import ANSWER_FIRST, HINT_KEY
from blackjack.wording.results import Result
from blackjack.wording.strategy import capitalised, system_title

if TYPE_CHECKING:  # Importing it would load NumPy.
    from blackjack.practice.quiz import Quiz


class QuizGame(Game):
    def __init__(self, quiz: "Quiz") -> None:
        super().__init__()
        self.quiz = quiz
        self._question = quiz.next_question()
        self._result: Result | None = None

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
    def decision(self) -> Decision | None:
        return None if self._result else self._question.decision

    @property
    def in_round(self) -> bool:
        return self._result is None

    @property
    def farewell(self) -> str:
        return self.quiz.farewell

    def screen(self) -> Screen:
        quiz, rules, decision = self.quiz, self.rules, self._question.decision
        count, up_card = capitalised(self._question.at_count), hand_view(Hand([decision.up_card]))
        asking = Phase.INSURANCE if Move.INSURE in decision.moves else Phase.PLAYING
        view = TableView(
            phase=asking if self.in_round else Phase.OVER,
            actions=decision.moves if self.in_round else (Move.DEAL,),
            moves=moves_in_force(rules),
            seats=(SeatView(quiz.name, (hand_view(decision.hand),), tally=quiz.tally),),
            dealer=up_card.replace(cards=(*up_card.cards, None)),
            turn=Turn(0, 0) if self.in_round else None,
            # The same full shoe for every hand, or its depth would give an index play away.
            cards_left=rules.shoe_size - len(decision.cards) - 2,
            shoe_size=rules.shoe_size,
        )
        insurance = "Insurance?" if view.phase is Phase.INSURANCE else ""
        at_count = f"{count} in {system_title(self.plan.system)}." if count else ""
        return screen_of(view).replace(
            title=quiz.title,
            label=capitalised(quiz.title),
            felt=(count or f"{capitalised(quiz.title)}: {rules.name} rules", quiz.progress),
            gold=Button("Next Hand"),
            advisory=f"{at_count} {insurance}".strip() if self.in_round else "",
            result=self._result,
            is_quiz=True,
            gives_hints=quiz.gives_hints,
            goes_on=not self.in_round and quiz.goes_on_by_itself,
        )

    def coach(self, *, asked: bool) -> Consultation:
        """Before the answer: the rule, but only once it has been asked for."""
        self.quiz.is_hinted |= asked
        if self.quiz.is_hinted:
            return Consultation(decision=self.decision, plan=self.plan, rule_only=True)
        return Consultation(f"{ANSWER_FIRST} For the rule, press {HINT_KEY}.")

    def play(self, move: Move) -> None:
        if move not in self.screen().actions:
            raise IllegalMoveError(f"You cannot {move} now.")
        if move is Move.DEAL:
            self._question, self._result = self.quiz.next_question(), None
        else:
            self._result = self.quiz.answer(move)
            self.notices, self.quiz.notices = self.quiz.notices, []
        self.tell(Event(Kind.DECISION_NEEDED if self.in_round else Kind.ROUND_SETTLED))

    def clear(self) -> None:
        """An answered hand stays until the next is asked for."""
