"""Which game is on show, which table comes next, and which save is open."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from blackjack.names import name_key
from blackjack.room.commands import Act, Sit
from blackjack.room.evening import EveningGame
from blackjack.room.game import Game
from blackjack.room.lobby import AFTER_THIS_ROUND, has_company
from blackjack.room.pages import Button
from blackjack.room.preferences import Preferences
from blackjack.room.screen import Question
from blackjack.room.showdown import ShowdownGame
from blackjack.room.table import TableGame
from blackjack.store.save import UnsavedPlayError
from blackjack.store.snapshot import plan_from_values
from blackjack.table.setup import DEFAULT_NAME, Setup


class Seating:
    """There is always a `table`. Showdown may be played instead, and `practice` lies over either.

    A match or a hosted table is an evening, with a save of its own. While one is on, the everyday
    table waits with any round that it had begun.
    """

    def __init__(self, table: TableGame, preferences: Preferences) -> None:
        self.table = table
        self.practice: Game | None = None
        self.rename_offered_to: str | None = None
        self._played: Game = table
        self._next: Game | None = None
        self._everyday = None if table.setup.is_evening else table
        self._preferences = preferences
        self._remember_friends(table.setup)
        table.sweep(None)

    @property
    def game(self) -> Game:
        return self.practice or self._played

    @property
    def setup(self) -> Setup:
        """The table as it stands, with whoever is playing."""
        return self._played.with_its_players(replace(self.table.setup, stake=None))

    @property
    def must_finish(self) -> bool:
        """Whether a round must be played out before another table opens."""
        return self._played.in_round

    @property
    def is_ready_to_move(self) -> bool:
        """Whether a round has just ended, and another table has been waiting for that."""
        return bool(self._next or self.table.is_leaving) and not self.must_finish

    @property
    def offer(self) -> Question | None:
        """The offer to someone who has typed a name over Player, to keep Player's past."""
        name = self.rename_offered_to
        if name not in self.table.setup.names or self.game.in_round:
            return None
        text = f"Keep the chips and history of {DEFAULT_NAME}, under the name {name}?"
        return Question("offer", text, (Button("Yes", Act.YES), Button("No", Act.NO)))

    def answer_offer(self, *, is_taken: bool) -> None:
        if is_taken and self.offer and self.rename_offered_to:
            self.table.rename(DEFAULT_NAME, self.rename_offered_to)
        self.rename_offered_to = None

    def sit(self, command: Sit) -> list[str]:
        """Move to the table that is wished for, or have it wait. Returns any news of that."""
        setup, news = command.setup, []
        if command.showdown:
            chosen: Game = ShowdownGame(setup.names, Random())
            self.table.stay()
        elif setup.is_evening:
            news = self._open_evening(command)
            chosen = self._played = self.table
        else:
            news = self._change_everyday_table(command)
            chosen = self.table
        self._remember_friends(setup, showdown=command.showdown)
        self.practice, self._next = None, None if chosen is self._played else chosen
        if not self.must_finish:
            self._arrive()
        elif self._next or self.table.is_leaving:
            news.append(AFTER_THIS_ROUND)
        return news

    def move_on(self) -> None:
        """Once the round is over, open any table that has been waiting."""
        if not self.must_finish:
            is_moving = self.is_ready_to_move  # The same table may be chosen again, at a new stake.
            self.table.move_on()
            if is_moving:
                self._arrive()

    def end_practice(self) -> list[str]:
        """Go back to the table, and return what the practice has to say at its end."""
        ended, self.practice = self.practice, None
        if ended is None:
            return []
        if self._played is self.table:
            self.table.greet()
        return [*ended.notices, ended.farewell]

    def leave_evening(self) -> list[str]:
        """Go back to the everyday table. The evening is saved as it stands."""
        return self._switch_to(self._everyday_table())

    def close(self) -> None:
        try:
            self.table.close()
        finally:
            if self._everyday and self._everyday is not self.table:
                self._everyday.close()

    def _arrive(self) -> None:
        self._played, self._next = self._next or self._played, None
        self._played.sweep(None)
        if self._played is self.table:
            self.table.greet()

    def _open_evening(self, command: Sit) -> list[str]:
        if self.table.is_evening_for(command.setup) and not command.new:
            return []
        is_saved = self.table.save is not None
        return self._switch_to(EveningGame.open(command.setup, new=command.new, saved=is_saved))

    def _change_everyday_table(self, command: Sit) -> list[str]:
        table, names = self._everyday_table(), command.setup.names
        newcomer = _taker_of_players_seat(table, names)
        table.change_table(command.setup, plan_from_values(command.plan), keep_stakes=True)
        self.rename_offered_to = newcomer
        return self._switch_to(table)

    def _everyday_table(self) -> TableGame:
        if self._everyday is None:
            self._everyday = TableGame.saved() if self.table.save else TableGame.practice()
        return self._everyday

    def _switch_to(self, table: TableGame) -> list[str]:
        """Put this table in place of the present one, which is closed if it is an evening."""
        left, self.table = self.table, table
        if left is table:
            return []
        self._played, self._next = table, None
        try:
            if left is not self._everyday:
                left.close()
        except UnsavedPlayError as error:
            return [str(error)]
        return []

    def _remember_friends(self, setup: Setup, *, showdown: bool = False) -> None:
        if has_company(setup) and not setup.hosted:
            computers = self._preferences.settings.computers if showdown else setup.computers
            self.table.notices += self._preferences.change(friends=setup.names, computers=computers)


def _taker_of_players_seat(table: TableGame, names: Sequence[str]) -> str | None:
    """The newcomer who takes the unnamed player's seat, if that player has a past to hand on."""
    seated = table.setup.names
    if DEFAULT_NAME in names or DEFAULT_NAME not in seated:
        return None
    name = names[seated.index(DEFAULT_NAME) % len(names)]
    has_past = table.save and table.records.of(DEFAULT_NAME).rounds
    is_new = name_key(name) not in table.bankrolls and not table.records.of(name).rounds
    return name if has_past and is_new else None
