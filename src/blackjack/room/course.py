"""Learn to Play, on the felt: real rounds off a stacked shoe, in which a wrong move is retried."""

from random import Random
from typing import TYPE_CHECKING

from blackjack.coach.panel import Consultation
from blackjack.room.commands import Act, Command, DescribeTable, Respond, StartDrill
from blackjack.room.game import Game, refuse
from blackjack.room.my_table import QuestionsGame
from blackjack.room.pages import Button, Choice, Picture, Report
from blackjack.room.quiz import QuizGame
from blackjack.room.screen import Page, Screen, main_button, table_screen
from blackjack.table.decision import decision_at
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.wording import narration
from blackjack.wording.rules import how_to_play

if TYPE_CHECKING:  # Importing these would load NumPy.
    from blackjack.practice.casino import Deed, Scene
    from blackjack.practice.course import Course

TITLE = "Learn to Play"
_LEAVE = Button("Leave", Act.END_PRACTICE)
_OFFER = (
    "Tables differ in their small print, and the best play differs with it. If you know anything "
    "about yours, the rest of the course can be for that table."
)
_DESCRIBE, _GO_ON = "Describe my table", "Go on with a usual one"


class CourseGame(Game):
    """Its table and chips are its own, and are never saved. A `drill` may follow its test."""

    def __init__(self, course: "Course", drill: StartDrill, *, from_start: bool = False) -> None:
        super().__init__()
        self.course, self._drill = course, drill
        stake = course.table.stake
        setup = Setup(course.rules, (course.name,), betting=True, stake=stake, bankroll=100 * stake)
        self._engine = Engine(setup, Random())
        self._page: Page
        self._first_rule: str
        self._scene: Scene | None
        self._deed: Deed | None
        self._is_offer: bool
        self.notices += course.start_again() if from_start else []
        self.notices += filter(None, [course.table.trouble])
        self._open_step()

    @property
    def how_to_play(self) -> list[str]:
        return [*self.course.learnt, *how_to_play(self.course.rules, betting=True)]

    @property
    def rules(self) -> Rules:
        return self.course.rules

    @property
    def in_round(self) -> bool:
        return self._engine.in_round

    @property
    def farewell(self) -> str:
        return f"{TITLE}: you left off at “{self.course.step.chapter}”."

    @property
    def is_over(self) -> bool:
        """Whether only the test is left."""
        return self._step is self.course.steps[-1]

    def screen(self) -> Screen:
        screen = table_screen(self._engine)
        is_dealt_next = screen.phase is Phase.READY and self._step.is_played
        label = "Take the Test" if self.is_over else "Deal" if is_dealt_next else "Next"
        offered = tuple(filter(self._step.offers, screen.actions))
        screen = screen.replace(
            actions=offered if self.in_round else (Move.DEAL,),
            moves=tuple(filter(self._step.offers, screen.moves)),
        )
        return screen.replace(
            choice=narration.question(screen),
            title=f"{TITLE}, {self.course.table.name}",
            label=TITLE,
            page=self._page,
            report=self._report(),
            main_button=main_button(label, is_live=not self.in_round),
            advisory=screen.advisory if self.in_round else "",
            pay_tables=(),
            is_practice=True,
            gives_hints=False,
        )

    def obey(self, player: str | None, command: Command) -> Game | None:
        if command is Act.START_OVER and not self.in_round:
            self.notices += self.course.start_again()
            self._open_step()
            self.tell(Event(Kind.ROUND_STARTED))
        elif isinstance(command, Respond):
            return self._answer(command)
        elif self._scene and not (self._deed and self._deed.is_right):
            refuse(command)
        elif (move := self.move_in(command)) is Move.DEAL and self.is_over:
            return QuizGame(self.course.test, self._drill, self.course.table)
        else:
            self._play(move)
        return None

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        return Consultation(narration.NO_HINTS_NEEDED)

    def _report(self) -> Report | None:
        """The question that lies over the felt, if this step is one."""
        scene, deed = self._scene, self._deed
        report = Report(self._page.title, small_print=self._page.place, buttons=(_LEAVE,))
        if self._is_offer:
            choices = tuple(Choice(label, label) for label in (_DESCRIBE, _GO_ON))
            return report.replace(paragraphs=(_OFFER,), choices=choices, chosen=_GO_ON)
        if scene is None:
            return None
        if deed and deed.is_right:
            own = [(deed.picture, deed.label)] if deed.picture else []
            return report.replace(
                title="Right",
                tone="good",
                paragraphs=(deed.response,),
                pictures=tuple(Picture(*each) for each in scene.pictures or own),
                buttons=(Button("Next"), _LEAVE),
            )
        untried = [each for each in scene.deeds if each is not deed]
        choices = tuple(Choice(each.label, each.label, (), each.picture) for each in untried)
        report = report.replace(paragraphs=(scene.text,), choices=choices)
        if deed:
            retry = (f"{deed.response} Try again.", scene.text)
            return report.replace(title="Not quite", tone="bad", paragraphs=retry)
        return report

    def _answer(self, answer: Respond) -> Game | None:
        deeds = {deed.label: deed for deed in self._scene.deeds} if self._scene else {}
        if self._is_offer and answer.text == _DESCRIBE:
            return QuestionsGame(DescribeTable(player=self.course.name, from_course=True))
        if self._is_offer and answer.text == _GO_ON:
            self._play(Move.DEAL)
        elif answer.text in deeds:
            self._deed = deeds[answer.text]
            self.tell(Event(Kind.DECISION_NEEDED))
        else:
            refuse(answer)
        return None

    def _play(self, move: Move) -> None:
        engine, course, decision = self._engine, self.course, decision_at(self._engine)
        engine.watcher, page = self.watcher, self._page
        if decision is None:
            self._go_on()
        elif correction := course.correction(decision, move):
            self._page = page.replace(text="", rule=course.rule_at(decision), correction=correction)
            self._is_known = False
            self.tell(Event(Kind.DECISION_NEEDED))
        else:
            self._page = self._opening_page()
            self._first_rule = self._first_rule or course.rule_at(decision)
            engine.act(move)
            if self._step.cards and (following := decision_at(engine)):
                self._page = self._page.replace(text="", rule=course.rule_at(following))
        if engine.phase is Phase.OVER:
            self._close_round()

    def _go_on(self) -> None:
        """Open the step that is due, and deal any hand that it has."""
        engine = self._engine
        if not self._step.is_played:
            self.notices += self.course.finish_step(is_known=True)
        self._open_step()
        if not self._step.is_played:
            self.tell(Event(Kind.DECISION_NEEDED))
            return
        if not engine.players[0].can_pay(10 * self.course.table.stake):
            engine.seat_afresh(self.course.name, {})
        engine.shoe.refill()
        engine.shoe.deck.stack(self.course.cards())
        engine.act(Move.DEAL)

    def _open_step(self) -> None:
        self._step, self._is_known, self._first_rule = self.course.step, True, ""
        self._scene, self._deed = self.course.scene, None
        self._is_offer = self.course.offers_questions
        self._page = self._opening_page()
        self._engine.clear()

    def _opening_page(self) -> Page:
        step = self._step
        return Page(self.course.place_of(step), step.chapter, step.text, step.rule)

    def _close_round(self) -> None:
        self.notices += self.course.finish_step(is_known=self._is_known)
        if self._step.cells:
            text = "Well played." if self._is_known else "One more like it, to be sure."
            if self._is_known and self._engine.seats[0].net < 0:
                text += " The right move can still lose: it only does best in the long run."
            self._page = self._page.replace(text=text, rule=self._first_rule)
        elif self._step.after:
            self._page = self._page.replace(text=self._step.after)
