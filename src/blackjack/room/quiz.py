"""A quiz, laid out on the felt: a hand, the answer to it, and then the next."""

from typing import TYPE_CHECKING

from blackjack.cards.hand import Hand
from blackjack.coach.panel import Consultation
from blackjack.room.commands import Command, StartDrill
from blackjack.room.game import Game
from blackjack.room.pages import Report
from blackjack.room.screen import Screen, screen_of
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.seats import moves_in_force
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import SeatView, TableView, hand_view
from blackjack.wording.narration import ANSWER_FIRST, NO_HINTS
from blackjack.wording.results import Result
from blackjack.wording.strategy import capitalised, system_title

if TYPE_CHECKING:  # Importing it would load NumPy.
    from blackjack.practice.quiz import Quiz

_SECONDS_TO_READ = 0.7


class QuizGame(Game):
    """A drill or a test. `drill` is the command for a drill of the same player, rules and count."""

    def __init__(self, quiz: "Quiz", drill: StartDrill, table: MyTable) -> None:
        super().__init__()
        self.quiz, self._drill, self._table = quiz, drill, table
        self._question = quiz.next_question()
        self._result: Result | None = None
        self._verdict: Report | None = None
        self.notices += filter(None, [table.trouble])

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

    @property
    def holds_back_hint(self) -> bool:
        return self.in_round and self.quiz.gives_hints and not self.quiz.is_hinted

    def note_hint(self) -> None:
        self.quiz.is_hinted = True

    def screen(self) -> Screen:
        quiz, rules, decision = self.quiz, self.rules, self._question.decision
        count, up_card = capitalised(self._question.at_count), hand_view(Hand([decision.up_card]))
        asking = Phase.INSURANCE if Move.INSURE in decision.moves else Phase.PLAYING
        view = TableView(
            phase=asking if self.in_round else Phase.OVER,
            actions=decision.moves if self.in_round else () if quiz.report else (Move.DEAL,),
            moves=moves_in_force(rules),
            seats=(SeatView(quiz.name, (hand_view(decision.hand),), tally=quiz.tally),),
            dealer=up_card.replace(cards=(*up_card.cards, None)),
            turn=Turn(0, 0) if self.in_round else None,
            # The same full shoe for every hand, or its depth would give an index play away.
            cards_left=rules.shoe_size - len(decision.cards) - 2,
            shoe_size=rules.shoe_size,
            is_alone=True,
        )
        insurance = "Insurance?" if view.phase is Phase.INSURANCE else ""
        at_count = f"{count} in {system_title(self.plan.system)}." if count else ""
        return screen_of(view, "Next Hand").replace(
            title=quiz.title,
            label=capitalised(quiz.title),
            felt=(count or f"{capitalised(quiz.title)}: {self._table.name}", quiz.progress),
            advisory=f"{at_count} {insurance}".strip() if self.in_round else "",
            banner=self._result,
            report=self._verdict,
            is_practice=True,
            gives_hints=quiz.gives_hints,
            goes_on_in=_SECONDS_TO_READ if self._result and quiz.goes_on_by_itself else 0,
        )

    def obey(self, player: str | None, command: Command) -> None:
        move = self.move_in(command)
        if move is Move.DEAL:
            self._question, self._result = self.quiz.next_question(), None
        else:
            self._result = self.quiz.answer(move)
            self.notices, self.quiz.notices = self.quiz.notices, []
            if self.quiz.report:
                from blackjack.room.verdict import verdict  # Loads NumPy.

                self._verdict = verdict(self.quiz.report, self._table, self._drill)
        self.tell(Event(Kind.ROUND_STARTED if self.in_round else Kind.ROUND_SETTLED))

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        """Before the answer it gives the rule, if that is asked for; afterwards, the values."""
        if not self.quiz.gives_hints:
            return Consultation(NO_HINTS)
        if self.holds_back_hint:
            return Consultation(f"{ANSWER_FIRST} For the rule, ask for a hint.")
        if self.in_round:
            return Consultation(decision=self.decision, plan=self.plan, rule_only=True)
        return coach._replace(gives_verdicts=False)
