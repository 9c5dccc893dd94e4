"""A drill: one hand after another to decide, each answer marked. No round is played."""

from collections.abc import Collection
from random import Random

from blackjack.cards.hand import Hand
from blackjack.coach.drills import Drill, Learning, Question
from blackjack.coach.grading import price
from blackjack.errors import BlackjackError
from blackjack.session.backlog import Progress, grade_backlog
from blackjack.session.display import Display, Frame
from blackjack.session.game import Game
from blackjack.store.archive import Archive
from blackjack.store.drill_progress import DrillProgress
from blackjack.store.home import data_folder
from blackjack.strategy.chart import LongerCell, Place
from blackjack.table.choices import PLAYING_MOVES, moves_in_force
from blackjack.table.engine import Stakes
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import HandView, SeatView, hand_view
from blackjack.wording.chart_text import situation
from blackjack.wording.narration import choice_question
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules_text import drill_help


class DrillSession(Game):
    """With a `seed` it is practice: the same hands every time, and no progress read or kept."""

    judges_moves = True

    def __init__(
        self,
        rules: Rules,
        name: str,
        kinds: Collection[str],
        progress: Progress,
        *,
        seed: int | None = None,
        perfect_play: bool = False,
    ) -> None:
        super().__init__()
        self._rules, self._name, self._perfect_play = rules, name, perfect_play
        self._saves = seed is None
        errors, learning = {}, {}
        if self._saves:
            with Archive(data_folder()) as archive:
                errors = grade_backlog(archive, progress).errors(name, rules)
                learning = DrillProgress(archive, name, rules).load()
        so_far = {cell: Learning(*row) for cell, row in learning.items()}
        self._drill = Drill(rules, kinds, errors, so_far, Random(seed), perfect_play=perfect_play)
        self._question: Question | None = None
        self._verdict = ""
        self._right = self._missed = 0
        self._was_right = False

    @property
    def title(self) -> str:
        return "drill"

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def how_to_play(self) -> list[str]:
        return drill_help(self._rules)

    @property
    def deal_label(self) -> str:
        return "Next Hand"

    @property
    def farewell(self) -> str:
        return f"Drill over: {self._right} right, {self._missed} missed; {self._progress}."

    @property
    def goes_on_by_itself(self) -> bool:
        return bool(self._verdict) and self._was_right

    @property
    def display(self) -> Display:
        rules = self._rules
        empty = Display(
            phase=Phase.READY,
            actions=(Move.DEAL,),
            moves=tuple(move for move in moves_in_force(rules) if move in PLAYING_MOVES),
            seats=(SeatView(self._name),),
            tallies=(f"Right {self._right} · Missed {self._missed}",),
            felt=(f"Drill: {rules.name} rules", self._progress),
            cards_left=rules.shoe_size,
            shoe_size=rules.shoe_size,
            dealer=HandView(),
        )
        if self._question is None:
            return empty
        decision = self._question.decision
        up_card = hand_view(Hand([decision.up_card]))
        dealt = empty._replace(
            seats=(SeatView(self._name, (hand_view(decision.hand),)),),
            dealer=up_card._replace(cards=(*up_card.cards, None)),
            cards_left=decision.cards_left,
        )
        if self._verdict:
            mood = Mood.WIN if self._was_right else Mood.LOSS
            return dealt._replace(phase=Phase.OVER, result=Result.plain(self._verdict, mood))
        return dealt._replace(
            phase=Phase.PLAYING,
            actions=decision.moves,
            turn=Turn(0, 0),
            decision=decision,
            question=choice_question(self._name, decision.moves),
        )

    def clear(self) -> None:
        if self._verdict:
            self._question, self._verdict = None, ""

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        self._check_legal(move)
        self.clear()
        if self._question is None:
            self._question = self._drill.next_question()
            return [Frame(Event(Kind.DECISION_NEEDED, 0), self.display)]
        self._judge(self._question, Move(move))
        return [Frame(Event(Kind.ROUND_SETTLED), self.display, self._verdict)]

    @property
    def _progress(self) -> str:
        return f"{self._drill.mastered} of {len(self._drill.learning)} hands mastered"

    def _judge(self, question: Question, move: Move) -> None:
        grade, where = self._drill.answer(question, move), situation(question.decision)
        if isinstance(question.cell, LongerCell):
            where += f", holding {question.cell.cards} cards"
        self._was_right = not grade.faults(move, perfect_play=self._perfect_play)
        if self._was_right:
            self._right += 1
            self._verdict = f"Right: {move} with {where}."
        else:
            self._missed += 1
            right = grade.best if self._perfect_play else grade.by_chart
            loss = max(0, question.values[right] - question.values[move]) or grade.loss
            self._verdict = f"Missed: {right} with {where}; to {move} costs {price(loss, None)}."
        if self._saves:
            self._keep(question.cell)

    def _keep(self, cell: Place) -> None:
        try:
            with Archive(data_folder(), to_write=True) as archive:
                DrillProgress(archive, self._name, self._rules).keep(
                    str(cell), self._drill.learning[cell]
                )
        except BlackjackError as error:
            self._saves = False
            self.notices.append(f"The drill cannot save, but you can go on. {error}")
