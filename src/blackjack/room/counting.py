"""A counting drill on the felt: its cards one at a time, then the question, then the verdict."""

from blackjack.cards.card import Card
from blackjack.coach.panel import Consultation
from blackjack.practice.counting import CountingDrill, Exercise
from blackjack.room.commands import Act, Command, Count
from blackjack.room.game import Game, refuse
from blackjack.room.pages import Button
from blackjack.room.screen import Page, Question, Screen, screen_of
from blackjack.strategy.plan import parse_count
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.table.view import HandView, SeatView, TableView
from blackjack.wording.results import Mood, Result


class CountingGame(Game):
    """Cards that are flashed come `length` at a time, and `seconds_a_card` apart."""

    def __init__(self, drill: CountingDrill, length: int, seconds_a_card: float) -> None:
        super().__init__()
        self.drill, self._length, self._seconds_a_card = drill, length, seconds_a_card
        self._to_show: list[Card] = []
        """The card on show, and then those still to come."""
        self._is_asking = False
        self._result: Result | None = None
        self._right = self._missed = 0

    @property
    def how_to_play(self) -> list[str]:
        return [self.drill.instructions]

    @property
    def in_round(self) -> bool:
        return bool(self._to_show) or self._is_asking

    @property
    def farewell(self) -> str:
        return f"Counting over: {self._right} right, {self._missed} missed."

    def screen(self) -> Screen:
        drill, cards, result = self.drill, self._to_show, self._result
        hands = (HandView((cards[0].code,)),) if cards else ()
        seat = SeatView(drill.name, hands, tally=f"Right {self._right} · Missed {self._missed}")
        actions = () if self._is_asking else (Move.DEAL,)
        view = TableView(Phase.OVER if result else Phase.READY, actions, (), (seat,), is_alone=True)
        button = "Next Card" if cards else "Again" if result else "Start"
        asked = "Again?" if result else "Ready?"
        place = f"{len(cards) - 1} to go" if cards else ""
        question = Question("count", self._asked, (Button("Stop", Act.END_PRACTICE),))
        return screen_of(view, button).replace(
            seats=(seat,),  # A card's total would only get in the way.
            title=drill.exercise.value,
            label=drill.exercise.value,
            page=Page(
                place, drill.exercise.value, drill.instructions, "", result.detail if result else ""
            ),
            question=question if self._is_asking else None,
            banner=result and result.replace(detail=""),
            prompt="" if self.in_round or drill.exercise is Exercise.TRUE_COUNT else asked,
            goes_on_in=self._seconds_a_card if cards else 0,
            is_practice=True,
            gives_hints=False,
        )

    def obey(self, player: str | None, command: Command) -> None:
        if isinstance(command, Count):
            if not self._is_asking:
                refuse(command)
            self._answer(parse_count(command.text))
        elif self.move_in(command) is Move.DEAL:
            self._turn_a_card()

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        return Consultation(self.drill.instructions)

    @property
    def _asked(self) -> str:
        return self.drill.question.text if self._is_asking else ""

    def _turn_a_card(self) -> None:
        """A card makes no event, so that no animation slows the count."""
        if self._to_show:
            del self._to_show[0]
        else:
            self._to_show, self._result = list(self.drill.next_question(self._length).cards), None
        if not self._to_show:
            self.drill.stop_clock()
            self._is_asking = True

    def _answer(self, count: float) -> None:
        self._result, self._is_asking = self.drill.answer(count), False
        self._right += self._result.mood is Mood.WIN
        self._missed += self._result.mood is not Mood.WIN
        self.tell(Event(Kind.ROUND_SETTLED))
