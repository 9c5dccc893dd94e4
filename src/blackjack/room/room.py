"""The room: it takes each player's commands, and says what each may see."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack.errors import BlackjackError
from blackjack.room import practice
from blackjack.room.coaching import Coaching
from blackjack.room.commands import Act, Command, PracticeOptions, Prefer, Sit, StartAfresh
from blackjack.room.frames import Aftermath, Frame, handover_between
from blackjack.room.game import Game
from blackjack.room.pause import Pause
from blackjack.room.preferences import Preferences
from blackjack.room.query import Answer, Job, Query
from blackjack.room.screen import Notice, Screen
from blackjack.room.seating import Seating
from blackjack.room.table import TableGame
from blackjack.store.database import data_folder
from blackjack.store.history import Progress, no_progress
from blackjack.store.my_table import forget_my_table
from blackjack.store.settings import Settings
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind, Move
from blackjack.wording import narration

if TYPE_CHECKING:
    from blackjack.room.hosting import Hosting


class Room:
    """Runs one game at a time. A front end needs only `send`, `screen` and `ask`.

    A `player` of None stands for whoever is at this computer's keyboard.
    """

    def __init__(
        self, table: TableGame, settings: Settings | None = None, *, makes_frames: bool = True
    ) -> None:
        """Without `settings`, the player's choices last only as long as the room.

        A program has no use for frames, and plays several times faster without them.
        """
        self.preferences = Preferences(settings)
        self.seating = Seating(table, self.preferences)
        self.coaching = Coaching()
        self.aftermath = Aftermath(table.rules)
        self._pause: Pause | None = None
        self.listeners: list[Callable[[], None]] = []
        """Each is called after every command that changes the game."""
        self._makes_frames = makes_frames
        self._save_and_gather_news()

    @property
    def game(self) -> Game:
        return self.seating.game

    @property
    def table(self) -> TableGame:
        """The table against the dealer. While another game is on show, it waits as it was."""
        return self.seating.table

    @property
    def hosting(self) -> "Hosting | None":
        """The guests and the clock, if the table is hosted."""
        return self.table.hosting

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def setup(self) -> Setup:
        return self.seating.setup

    @property
    def must_finish(self) -> bool:
        return self.seating.must_finish

    @property
    def rules_on_show(self) -> Rules:
        """The rules under which the cards on the table were dealt."""
        pause = self.pause_of(None)
        return pause.rules if pause else self.game.rules or self.table.rules

    @property
    def history_folder(self) -> Path:
        """Where the past rounds to look at are kept. An evening has its own."""
        return self.table.save.path.parent if self.table.save else data_folder()

    def send(self, player: str | None, command: Command) -> list[Frame]:
        """Obey a command and return what to show, or raise `BlackjackError` and change nothing."""
        game, earlier = self.game, self.aftermath
        game.check(player, command)
        if isinstance(command, Prefer) or command is Act.TOGGLE_HINTS:
            earlier.news += self.preferences.obey(command, game)
            return []
        self.aftermath, game.watcher = Aftermath(game.rules or self.table.rules), self._watch
        try:
            self._obey(player, command)
        except BlackjackError:
            self.aftermath = earlier
            raise
        finally:
            game.watcher = None
        self._pause_or_go_on(player)
        self.table.company.pass_on(player, command, self.aftermath.frames)
        self._save_and_gather_news()
        for listener in tuple(self.listeners):
            if listener in self.listeners:  # An earlier one may have taken it off the list.
                listener()
        return self.aftermath.frames

    def screen(self, player: str | None = None) -> Screen:
        """All that this player may see and do now."""
        game, settings, device = self.game, self.settings, self.game.device_of(player)
        if pause := self.pause_of(player):
            screen = game.seen_by(player, pause.screen)
        else:
            screen = game.screen_for(player)
            screen = screen.replace(question=self.seating.offer or screen.question)
        if player is not None and screen.player not in (None, player):
            screen = screen.replace(actions=(), rack=None)
        if settings.hints and screen.gives_hints:  # The coach's figures take time to read.
            screen = screen.replace(goes_on_in=0)
        trouble = [Notice("trouble", text) for text in self.aftermath.trouble if device is None]
        return self._as_preferred(screen).replace(
            notices=(*self.aftermath.notices(screen, device), *trouble),
            in_words=narration.describe(screen.dealer, screen.seats),
        )

    def ask(
        self, player: str | None, query: Query[Answer], progress: Progress = no_progress
    ) -> Job[Answer]:
        """The job that answers a query. Call it here, or on another thread."""
        return query.job(self, player, progress)

    def pause_of(self, player: str | None) -> Pause | None:
        """The pause that this player has yet to end, if there is one."""
        is_held = self._pause and self.game.device_of(player) not in self._pause.has_seen
        return self._pause if is_held else None

    def close(self) -> None:
        self.seating.close()

    def _obey(self, player: str | None, command: Command) -> None:
        seating, game = self.seating, self.game
        if isinstance(command, Move):
            self._play(player, command)
            return
        match command:
            case Sit():
                self.aftermath.news += seating.sit(command)
            case PracticeOptions():
                self._begin(practice.game_for(practice.filled_in(command, self), self.settings))
            case Act.END_PRACTICE:
                self.aftermath.news += seating.end_practice()
            case Act.FORGET_TABLE:
                trouble = forget_my_table()
                seating.end_practice()  # It may be a report on that table.
                self.aftermath.news += [*trouble, "Your casino table is forgotten."]
            case Act.STOP_HOSTING:
                self.aftermath.news += seating.leave_evening()
            case Act.YES | Act.NO:
                seating.answer_offer(is_taken=command is Act.YES)
            case Act.OK:
                if pause := self.pause_of(player):
                    game.sweep(player)
                    if pause.ends_in_a_shuffle:
                        self.aftermath.add_frame(Event(Kind.SHUFFLED), game.screen_for(player))
            case StartAfresh(name):
                self.table.start_afresh(name)
            case _:
                self._play(player, command)
        clears = command in (Act.OK, Act.START_OVER) or isinstance(command, Sit | StartAfresh)
        if self.game is not game or (clears and not game.in_round):
            self.coaching.forget()

    def _play(self, player: str | None, command: Command) -> None:
        """Give the game one of its own commands, and note what the coach and friends must know."""
        game = self.game
        before = game.screen() if self._makes_frames else None
        decision = game.decision if before else None
        following = game.obey(player, command)
        if following:
            self._begin(following)
        elif before and self.aftermath.frames:
            if decision and isinstance(command, Move):
                self.coaching.note(decision, command, before)
            after = self.aftermath.frames[-1].screen
            by_choice = command in (Move.STAY, Move.SURRENDER)
            is_shared = not (game.device_of(before.player) or game.device_of(after.player))
            if is_shared and (handover := handover_between(before, after, game.rules, by_choice)):
                self.aftermath.announce(handover)

    def _begin(self, game: Game) -> None:
        self.seating.practice = game
        self._watch(Event(Kind.ROUND_STARTED))

    def _watch(self, event: Event) -> None:
        self.aftermath.events.append(event)
        if event.kind is Kind.ROUND_STARTED:
            self._pause = self.seating.rename_offered_to = None
            self.coaching.forget()
        if self._makes_frames:
            self.aftermath.add_frame(event, self._as_preferred(self.game.screen()))

    def _pause_or_go_on(self, player: str | None) -> None:
        """Any command ends its sender's pause. The last card, or a waiting table, starts one."""
        if self._pause:
            self._pause = self._pause.without(self.game.device_of(player))
        new = Pause.at_last_card(self.aftermath)
        if self.seating.is_ready_to_move:
            last = new.screen if new else self.game.screen()
            new = Pause.before_new_table(last, self.aftermath.rules)
        self._pause = new or self._pause
        self.seating.move_on()

    def _save_and_gather_news(self) -> None:
        """Write the save, once, before anything that followed the command is shown."""
        self.table.write()
        self.aftermath.news += self.game.notices
        self.game.notices = []
        if save := self.table.save:
            self.aftermath.trouble, save.notices = save.notices, []

    def _as_preferred(self, screen: Screen) -> Screen:
        shoe = screen.shoe if self.settings.show_count else screen.shoe.replace(count_lines=())
        return screen.replace(shoe=shoe, cloth=self.settings.felt or screen.cloth)
