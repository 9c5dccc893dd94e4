"""A drill, dealt on a real table of its own. It has no bankroll to touch."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from blackjack.coach.drills import Drill, Learning
from blackjack.coach.grading import price
from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.odds.opening import Opening
from blackjack.session.backlog import Progress, grade_backlog
from blackjack.session.game import Game
from blackjack.store.archive import Archive
from blackjack.store.drill_progress import DrillProgress
from blackjack.store.home import data_folder
from blackjack.strategy.chart import Cell, hand_name
from blackjack.table.engine import Engine, Stakes
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.setup import Setup
from blackjack.table.shoe import RANKS, rank_of
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.table.view import DrillView, Step, TableView, view_of


class DrillSession(Game):
    """With a `seed` it is practice: the same hands every time, and no progress read or kept."""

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
        self._saves, self._rng = seed is None, Random(seed)
        errors, learning = {}, {}
        if self._saves:
            with Archive(data_folder()) as archive:
                errors = grade_backlog(archive, progress).errors(name, rules)
                learning = DrillProgress(archive, name, rules).load()
        so_far = {cell: Learning(*row) for cell, row in learning.items()}
        self._drill = Drill(rules, kinds, errors, so_far, self._rng, perfect_play=perfect_play)
        self._table = self._new_table()
        self._asked: tuple[Cell, Opening] | None = None
        self._verdict = ""
        self._right = self._wrong = 0
        self._was_right = False

    @property
    def title(self) -> str:
        return "drill"

    @property
    def farewell(self) -> str:
        return f"Drill over: {self._right} right, {self._wrong} missed; {self._progress}."

    @property
    def _progress(self) -> str:
        return f"{self._drill.mastered} of {len(self._drill.learning)} hands mastered"

    @property
    def view(self) -> TableView:
        view = view_of(self._table)
        seat = view.seats[0]._replace(wins=self._right, losses=self._wrong)
        drill = DrillView(self._progress, missed=not self._was_right)
        view = view._replace(rules=self._rules, seats=(seat,), drill=drill)
        if self._verdict:
            return view._replace(
                phase=Phase.OVER, actions=(Move.DEAL,), turn=None, result=self._verdict
            )
        return view

    @property
    def goes_on_by_itself(self) -> bool:
        return bool(self._verdict) and self._was_right

    def clear(self) -> None:
        if self._verdict:
            self._table, self._verdict = self._new_table(), ""

    def act(self, move: Move, stakes: Stakes = ()) -> list[Step]:
        if move not in self.view.actions:
            raise IllegalMoveError(f"You cannot {move} now.")
        if self._asked is None:
            self._deal()
            return [Step(Event(Kind.DECISION_NEEDED, 0), self.view)]
        self._judge(*self._asked, move)
        self._asked = None
        return [Step(Event(Kind.ROUND_SETTLED), self.view)]

    def _new_table(self) -> Engine:
        return Engine(Setup(replace(self._rules, insurance=False), (self._name,)), self._rng)

    def _deal(self) -> None:
        self.clear()
        self._asked = _, hand = self._drill.next_hand()
        cards = self._table.shoe.deck.cards
        first, second = hand.ranks if self._rng.random() < 0.5 else reversed(hand.ranks)
        top = [
            cards.pop(next(i for i, card in enumerate(cards) if rank_of(card) == rank))
            for rank in (first, hand.up, second)
        ]
        hole = next(c for c in cards if not TableHand([top[1], c]).is_blackjack(self._rules))
        cards.remove(hole)
        cards[:0] = [*top, hole]
        self._table.act(Move.DEAL)

    def _judge(self, cell: Cell, hand: Opening, move: Move) -> None:
        grade = self._drill.answer(cell, hand, move)
        self._was_right = not grade.is_mistake(perfect_play=self._perfect_play)
        self._right += self._was_right
        self._wrong += not self._was_right
        where = f"{hand_name(hand.hand)} against {RANKS[hand.up]}"
        right = grade.best if self._perfect_play else grade.by_chart
        cost = price(max(0, hand.values[right] - hand.values[move]) or grade.loss, None)
        self._verdict = (
            f"Right: {move} with {where}."
            if self._was_right
            else f"Missed: {right} with {where}; to {move} costs {cost}."
        )
        if self._saves:
            self._keep(cell)

    def _keep(self, cell: Cell) -> None:
        try:
            with Archive(data_folder(), to_write=True) as archive:
                DrillProgress(archive, self._name, self._rules).keep(
                    str(cell), self._drill.learning[cell]
                )
        except BlackjackError as error:
            self._saves = False
            self.notices.append(f"The drill cannot save, but you can go on. {error}")
