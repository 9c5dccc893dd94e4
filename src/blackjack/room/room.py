"""The room: it takes each player's commands, and says what each may see."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from blackjack.coach.panel import Consultation, Made
from blackjack.coach.plans import stake_hint
from blackjack.errors import BlackjackError, IllegalMoveError, InvalidInputError
from blackjack.names import name_key
from blackjack.room.bet_slip import BetSlip, fitted, put_side_bets, stakes_at
from blackjack.room.commands import (
    Act,
    Bet,
    Choose,
    Command,
    Count,
    Edit,
    Learn,
    Practise,
    Side,
    Sit,
    SlipCommand,
    StartAfresh,
)
from blackjack.room.course import CourseGame
from blackjack.room.evening import NO_FRESH_START, EveningGame, folder_for
from blackjack.room.game import Game
from blackjack.room.lobby import AFTER_THIS_ROUND, has_company
from blackjack.room.query import Answer, Job, Query
from blackjack.room.quiz import QuizGame
from blackjack.room.screen import Frame, Screen, frame_of, handover_between, with_gold_lit
from blackjack.room.showdown import ShowdownGame
from blackjack.room.table import TableGame
from blackjack.store.database import data_folder
from blackjack.store.history import Progress
from blackjack.store.save import UnsavedPlayError
from blackjack.store.settings import Settings
from blackjack.table.rules import Rules
from blackjack.table.setup import DEFAULT_NAME, Setup
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.wording import narration
from blackjack.wording.rules import GOAL

if TYPE_CHECKING:
    from blackjack.practice.exam import ExamReport

_TOLD_APART = (Kind.ROUND_SETTLED, Kind.DECK_EMPTIED)


class Style(Enum):
    """How the room is played, which settles what becomes of a stake that cannot be paid."""

    CHIPS = auto()
    """Stakes are laid on a bet slip, which asks for a new one."""
    TYPED = auto()
    """Stakes are typed, and cut to what is left."""
    PROGRAM = auto()
    """The deal is refused. Nobody is looking, so there are no frames and no pauses."""


class Room:
    """Runs one game at a time. A `player` of None stands for whoever is at the one keyboard."""

    def __init__(
        self, table: TableGame, style: Style = Style.CHIPS, settings: Settings | None = None
    ) -> None:
        """Without `settings`, the player's choices last only as long as the room."""
        self.table, self.style = table, style
        self.settings, self._saves_settings = settings or Settings(), settings is not None
        self.events: list[Event] = []
        """What followed the last command."""
        self.notices: list[str] = []
        self.report: ExamReport | None = None
        """The verdict of a test that the last command finished."""
        self._game: Game = table
        self._next_game: Game | None = None
        self._quiz: QuizGame | CourseGame | None = None
        self._slip: BetSlip | None = None
        self._frames: list[Frame] = []
        self._held: Screen | None = None
        self._held_rules = table.rules
        self._made: list[Made] = []
        self._remark = self._trouble = self._heir = ""
        if style is not Style.PROGRAM:
            table.clear()
            self._remember_friends(table.setup)
        self._tidy()

    @property
    def game(self) -> Game:
        """The game on show. A quiz or the course lies over the table, which waits as it was."""
        return self._quiz or self._game

    @property
    def rules_on_show(self) -> Rules:
        """The rules under which the cards on the table were dealt."""
        return self._held_rules if self._held else self.game.rules or self.table.rules

    @property
    def must_finish(self) -> bool:
        """Whether a round must be played out before another table opens."""
        return self._game.in_round

    @property
    def setup(self) -> Setup:
        """The table as it stands, with whoever is playing."""
        setup = replace(self.table.setup, stake=None)
        if isinstance(self._game, ShowdownGame):
            return replace(setup, names=tuple(self._game.names), computers=0)
        return setup

    @property
    def history_folder(self) -> Path:
        """Where the past rounds to look at are kept. An evening has its own."""
        return self.table.save.path.parent if self.table.save else data_folder()

    def send(self, player: str | None, command: Command) -> list[Frame]:
        """Obey a command and return what to show, or raise `BlackjackError` and change nothing."""
        self._check_turn(player, command)
        return self._do(partial(self._obey, player, command, was_held=self._held is not None))

    def ask(
        self, player: str | None, query: Query[Answer], progress: Progress = lambda *_: None
    ) -> Job[Answer]:
        """The job that answers a query."""
        return query.job(self, player, progress)

    def close(self) -> None:
        self.table.close()

    def screen(self, player: str | None = None) -> Screen:
        """All that this player may see and do now."""
        screen = self._with_news(self._held or self.game.screen())
        if self._slip and not self._held:
            screen = self._slip.shown_on(screen)
        elif self.style is Style.TYPED and Move.BET in screen.actions:
            stakes, cuts = fitted(self.table.engine, stakes_at(self.table.engine))
            warnings = cuts if any(stakes.values()) else []
            screen = screen.replace(advisory=" ".join([*warnings, screen.advisory]).strip())
        elif screen.phase is Phase.READY and screen.gold and not screen.page:
            screen = screen.replace(prompt=f"Press {screen.gold.label} to deal")
            if screen.has_headed_scores:
                screen = screen.replace(advisory=screen.advisory or GOAL)
        if self._heir in self.table.setup.names and not (self._held or screen.in_round):
            offer = f"Keep the chips and history of {DEFAULT_NAME}, under the name {self._heir}?"
            screen = screen.replace(offer=offer)
        if player is not None and screen.player not in (None, player):
            screen = screen.replace(actions=(), rack=None)
        return with_gold_lit(screen).replace(trouble=self._trouble)

    def coach(self, *, asked: bool = False) -> Consultation:
        """What the coach has to say: in the open panel, or when `asked` for a hint just now."""
        game, screen = self.game, self.screen()
        silent = Consultation(
            plan=game.plan, betting=screen.betting, perfect_play=self.settings.perfect_play
        )
        if not (asked or (self.settings.hints and self.style is Style.CHIPS)):
            is_priced = self.settings.feedback and not (screen.is_quiz or game.plan)
            return silent._replace(priced=tuple(self._made) if is_priced else ())
        if screen.page:
            return silent._replace(words=narration.NO_HINTS_NEEDED)
        if game.rules is None:
            return silent._replace(words=narration.NO_COACH)
        if not screen.gives_hints:
            return silent._replace(words=narration.NO_HINTS)
        if isinstance(game, QuizGame) and game.in_round:
            return game.coach(asked=asked)
        if not asked and screen.count_question:
            return silent._replace(words=narration.ANSWER_FIRST)
        return self._advice(silent._replace(decision=game.decision), asked=asked)

    def _advice(self, said: Consultation, *, asked: bool) -> Consultation:
        """A hint is on what comes next. The open panel also looks back at the moves made."""
        table, plan = self.table, said.plan
        made = () if asked else tuple(self._made)
        if self.game is table:
            stake = stake_hint(plan, table.engine) if plan and not table.in_round else ""
            said = said._replace(words=stake, side_bets=table.next_deal, judged=made)
        if asked:
            table.skip_count()  # The hint gives the count away.
        if made and not said.decision:
            return said._replace(decision=made[-1].decision, played=made[-1].move)
        if said.decision or said.words or said.side_bets:
            return said
        idle = narration.NOTHING_TO_DECIDE if asked else narration.COACH_IS_IDLE
        return said._replace(words=idle)

    def toggle_hints(self) -> None:
        """Open or close the coach's panel; but if it is keeping a drill's rule back, show that."""
        quiz = self.game.quiz if isinstance(self.game, QuizGame) and self.game.in_round else None
        is_held_back = quiz is not None and quiz.gives_hints and not quiz.is_hinted
        self.prefer(hints=is_held_back or not self.settings.hints)

    def prefer(self, **choices: Any) -> None:
        """Change some settings, and save them. Grading against perfect play turns pricing on."""
        before = self.settings
        if choices.get("perfect_play"):
            choices["feedback"] = True
        if choices.get("hints") and isinstance(self.game, QuizGame):
            self.game.quiz.is_hinted = True  # Opening the panel is how a window asks for a hint.
        self.settings = replace(before, **choices)
        if self._saves_settings and self.settings != before:
            try:
                self.settings.save()
            except BlackjackError as error:
                self.notices.append(f"This choice cannot be saved for next time. {error}")

    def _do(self, change: Callable[[], None]) -> list[Frame]:
        before = self.events, self.notices, self._held
        self.events, self.notices, self._held, self._frames = [], [], None, []
        self.game.watcher = self._watch
        try:
            change()
        except BlackjackError as error:
            self.events, self.notices, self._held = before
            if self.style is not Style.PROGRAM and self.screen().is_alone:
                name = self.table.setup.names[0]
                error.args = (str(error).replace(f"{name} cannot", "You cannot"),)
            raise
        self._tidy()
        return self._frames

    def _check_turn(self, player: str | None, command: Command) -> None:
        """A late or repeated command must not play someone else's hand, or touch their stake."""
        is_for_a_seat = isinstance(command, Move | SlipCommand) or command is Act.GO
        if player is not None and is_for_a_seat and not isinstance(command, Choose):
            awaited = self.screen().player
            if awaited not in (None, player):
                raise IllegalMoveError(f"It is {awaited}'s turn.")

    def _obey(self, player: str | None, command: Command, *, was_held: bool) -> None:
        match command:
            case Move():
                self._play(command)
            case Act.GO if self.game is self.table and self.table.is_over:
                self._obey(player, Act.REMATCH, was_held=was_held)
            case Act():
                self._act(command, was_held=was_held)
            case Bet(stakes):
                self.table.play(Move.BET, self._for_seats_of(player, stakes))
                self._slip = None
            case Side(key, stake):
                self.table.side(key, stake, player)
                self._slip = None
            case Count(text):
                self.table.answer_count(text)
                self._remark = self.table.remark
            case Sit():
                self._sit(command)
            case Practise(quiz):
                self._lay_over(QuizGame(quiz))
            case Learn(course):
                self._lay_over(CourseGame(course))
            case StartAfresh() if isinstance(self.table, EveningGame):
                raise IllegalMoveError(NO_FRESH_START)
            case StartAfresh(name):
                self._check_between_rounds(self.table, "start afresh")
                self.table.start_afresh(name)
                self._begin_afresh()
            case _:
                self._edit_slip(command)

    def _act(self, act: Act, *, was_held: bool) -> None:
        match act:
            case Act.GO:
                self._go()
            case Act.OK if was_held:
                self.game.clear()
                self._begin_afresh()
                if self.table.engine.shoe.deck.size == self.table.rules.shoe_size:
                    self._watch(Event(Kind.SHUFFLED))
            case Act.YES | Act.NO:
                if act is Act.YES and self.screen().offer:
                    self.table.rename(DEFAULT_NAME, self._heir)
                    self._slip = None
                self._heir = ""
            case Act.SKIP:
                self.table.skip_count()
            case Act.RESHUFFLE:
                self._check_between_rounds(self.game, "start over")
                self.game.reshuffle()
                self._begin_afresh()
                self._watch(Event(Kind.SHUFFLED))
            case Act.END_QUIZ:
                self._end_quiz()
            case Act.REMATCH if isinstance(self.table, EveningGame) and self.table.is_over:
                self.table.rematch()
                self._begin_afresh()
                self._watch(Event(Kind.SHUFFLED))
            case Act.REMATCH | Act.LEAVE:
                raise IllegalMoveError(f"There is no {act} at this table now.")

    def _go(self) -> None:
        move = self._slip.next_move if self._slip else Move.DEAL
        if move in (Move.DEAL, Move.REBUY):
            self._play(Move(move))
        elif self._slip:
            self._slip.go()
            self._watch(Event(Kind.STAKES_SET))

    def _edit_slip(self, command: SlipCommand) -> None:
        if self._slip is None:
            raise IllegalMoveError("Stakes are set between rounds, at a table with chips.")
        self.notices += filter(None, [self._slip.edit(command)])
        if not (
            isinstance(command, Choose) or command in (Edit.LEFT, Edit.RIGHT, Edit.NEXT_CIRCLE)
        ):
            self._watch(Event(Kind.STAKES_SET))

    def _play(self, move: Move) -> None:
        game, self._held_rules = self.game, self.table.rules
        if isinstance(game, CourseGame) and game.is_over and move is Move.DEAL:
            self._lay_over(QuizGame(game.course.test))
        elif self.style is Style.PROGRAM:
            game.play(move)
        else:
            self._play_for_people(game, move)
        if isinstance(self._quiz, QuizGame) and self._quiz.quiz.report:
            report = self._quiz.quiz.report
            self._end_quiz()
            self.report = report
        elif not self._quiz and not game.in_round:
            self._move_on()

    def _play_for_people(self, game: Game, move: Move) -> None:
        before, decision = game.screen(), game.decision
        if move is Move.DEAL and Move.BET in before.actions:
            self._place_stakes()
        if move is Move.REBUY and move in before.actions:
            self._take_fresh_stacks()
            return
        game.play(move)
        if move is Move.DEAL:
            self._begin_afresh()
            self._heir = ""
        if game is self.table:
            self._remark = self.table.remark or self._remark
        if decision and before.turn:
            seat = before.seats[before.turn.seat]
            who = "You" if before.is_alone and not self.table.setup.hosted else seat.name
            self._made.append(Made(decision, move, who, seat.stake))
        last = self._frames[-1]
        handover = handover_between(before, move, last.screen, game.rules)
        if handover and self._shares_keyboard(before.player, last.screen.player):
            self._frames[-1] = last.replace(screen=last.screen.replace(handover=handover))
            self.notices.append(handover.text)
        if Kind.DECK_EMPTIED in (event.kind for event in self.events):
            del self._frames[-1], self.events[-1]  # The shuffle waits until the alert has closed.
            alert = narration.message(self.events[-1], self.table.rules, last.screen)
            self._held = self._frames[-1].screen.replace(alert=alert)

    def _shares_keyboard(self, *players: str | None) -> bool:
        return True

    def _place_stakes(self) -> None:
        """If nobody would be left playing, nothing changes, and the deal is left to be refused."""
        engine = self.table.engine
        stakes, notes = fitted(engine, self._slip.stakes if self._slip else stakes_at(engine))
        if any(stakes.values()) or engine.setup.rounds or (self._slip and engine.setup.computers):
            for seat, stake in stakes.items():
                seat.stake = stake
            sides = self._slip.sides if self._slip else {seat: {} for seat in stakes}
            self.notices += notes + put_side_bets(engine, sides)
        elif self._slip:
            raise IllegalMoveError("Place a bet first.")

    def _take_fresh_stacks(self) -> None:
        """Each broke player comes back in with one hand, at the table's lowest stake."""
        engine = self.table.engine
        broke = list(filter(engine.is_broke, engine.players))
        self.table.clear()
        for player in broke:
            for number, seat in enumerate(engine.seats_of(player)):
                seat.stake = 0 if number else engine.setup.limits.lowest
        self.table.play(Move.REBUY)
        if self._slip:
            self._slip.take_back_in(broke)

    def _for_seats_of(self, player: str | None, stakes: list[int]) -> list[int | None]:
        """A player's stakes at their own seats, and None at the others."""
        if player is None:
            return list(stakes)
        is_own = [name_key(name) == name_key(player) for name in self.table.setup.names]
        if len(stakes) not in (1, sum(is_own)):
            each = f", or one for each of {sum(is_own)} seats" if sum(is_own) > 1 else ""
            raise InvalidInputError(f"Give one stake for {player}{each}.")
        own = iter(stakes * sum(is_own))
        return [next(own) if mine else None for mine in is_own]

    def _sit(self, wish: Sit) -> None:
        if not wish.showdown and (wish.setup.rounds or self.table.setup.rounds):
            self._change_saves(wish)
            return
        table, setup = self.table, wish.setup
        chosen: Game = ShowdownGame(setup.names, Random()) if wish.showdown else table
        if wish.showdown:
            table.state.next_setup = table.state.next_plan = None
        else:
            heir = self._heir_among(setup.names)
            table.change_table(setup, wish.plan, keep_stakes=True)
            self._heir = heir
        self._remember_friends(setup, showdown=wish.showdown)
        self._quiz, self._next_game = None, None if chosen is self._game else chosen
        if not self.must_finish:
            self._game, self._next_game = chosen, None
            self._game.clear()
            self._arrive()
        elif self._next_game or table.is_leaving:
            self.notices.append(AFTER_THIS_ROUND)

    def _heir_among(self, names: Sequence[str]) -> str:
        """The newcomer who takes the unnamed player's seat, if there is a past to inherit."""
        table, seated = self.table, self.table.setup.names
        if DEFAULT_NAME in names or DEFAULT_NAME not in seated:
            return ""
        heir = names[seated.index(DEFAULT_NAME) % len(names)]
        has_past = table.save and table.records.of(DEFAULT_NAME).rounds
        is_new = name_key(heir) not in table.bankrolls and not table.records.of(heir).rounds
        return heir if has_past and is_new else ""

    def _change_saves(self, wish: Sit) -> None:
        """A match has a save of its own. Any round that is left waits in the one left behind."""
        left, setup, is_saved = self.table, wish.setup, self.table.save is not None
        if not (left.save and left.save.path.parent == folder_for(setup)):
            if setup.rounds:
                self.table = EveningGame.open(setup, saved=is_saved)
            elif is_saved:
                self.table = TableGame.saved(setup, wish.plan)
            else:
                self.table = TableGame.practice(setup, plan=wish.plan)
            try:
                left.close()
            except UnsavedPlayError as error:
                self.notices.append(str(error))
        self._game, self._next_game, self._quiz = self.table, None, None
        self._remember_friends(setup)
        self.table.clear()
        self._begin_afresh()

    def _move_on(self) -> None:
        """When a round ends, open the table that is waiting. The round stays in view until OK."""
        table = self.table
        if self._next_game or table.is_leaving:
            last = self._held or self._game.screen()
            table.move_on()
            self._game, self._next_game = self._next_game or table, None
            alert = f"{last.alert} Your new table is ready.".strip()
            # A program's next line is for the new table, with no OK before it.
            actions = self._game.screen().actions if self.style is Style.PROGRAM else ()
            self._held = last.replace(alert=alert, actions=actions)
            self._slip = None
            self.table.greet()
        else:
            table.move_on()

    def _lay_over(self, game: QuizGame | CourseGame) -> None:
        self._quiz = game
        self._begin_afresh()
        self._watch(Event(Kind.DECISION_NEEDED))

    def _end_quiz(self) -> None:
        if self._quiz:
            self.notices += [*self._quiz.notices, self._quiz.farewell]
            self._quiz, self._frames = None, []
            self._arrive()

    def _arrive(self) -> None:
        self._begin_afresh()
        if self.game is self.table:
            self.table.greet()

    def _begin_afresh(self) -> None:
        """Nothing that the coach said, and no slip, outlives its round or its table."""
        self._made, self._remark, self._slip, self.report = [], "", None, None

    def _remember_friends(self, setup: Setup, *, showdown: bool = False) -> None:
        if has_company(setup) and not setup.hosted:
            computers = self.settings.computers if showdown else setup.computers
            self.prefer(friends=setup.names, computers=computers)

    def _check_between_rounds(self, game: Game, wish: str) -> None:
        if game.in_round:
            raise IllegalMoveError(f"You cannot {wish} now. Finish this round first.")

    def _tidy(self) -> None:
        """Gather the news, and lay out a bet slip if it is time to bet."""
        game, save = self.game, self.table.save
        self.notices += game.notices
        game.notices, game.watcher = [], None
        if save:
            self._trouble, save.notices = "\n\n".join(save.notices), []
        if self.style is Style.CHIPS and game is self.table and not self._slip:
            is_betting = Move.BET in self.table.engine.actions and not self.table.is_over
            self._slip = BetSlip(self.table.engine) if is_betting else None

    def _watch(self, event: Event) -> None:
        self.events.append(event)
        if self.style is not Style.PROGRAM:
            screen = self._with_news(self.game.screen()).replace(actions=())
            self._frames.append(frame_of(event, screen))

    def _with_news(self, screen: Screen) -> Screen:
        told = [event for event in self.events if event.kind not in _TOLD_APART]
        lines = [narration.message(event, self.rules_on_show, screen) for event in told]
        news = [line for line in lines if not any(line in notice for notice in self.notices)]
        return screen.replace(
            news=tuple(dict.fromkeys(filter(None, [*news, *self.notices]))),
            remark=self._remark,
            goes_on=screen.goes_on and not (self.settings.hints and screen.gives_hints),
            count_lines=screen.count_lines if self.settings.show_count else (),
        )
