"""A table against the dealer: act, save, hand back the steps."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from blackjack.cards.card import Card
from blackjack.errors import InvalidInputError
from blackjack.names import name_key
from blackjack.session.game import Game
from blackjack.store.home import data_folder
from blackjack.store.save import GameState, Save
from blackjack.table.decision import decision_in
from blackjack.table.engine import Engine, Stakes
from blackjack.table.money import format_chips
from blackjack.table.record import Play, RoundRecord, record_of
from blackjack.table.setup import Setup
from blackjack.table.terms import Kind, Move
from blackjack.table.view import Step, TableView, view_of

_RESUMED = "Your unfinished round is back as you left it."
_PLAYED_OUT_FIRST = "An unfinished round is played out before your new table."


class TableSession(Game):
    """Open one with `saved` or `practice`."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__()
        self._state = state
        self._save = save
        self._bankrolls = save.bankrolls if save else {}
        self._last_view: TableView | None = None

    @classmethod
    def practice(
        cls, setup: Setup | None = None, seed: int | None = None, top: Sequence[Card] = ()
    ) -> "TableSession":
        """A table that neither reads nor writes the save."""
        session = cls(GameState(Engine(setup or Setup(), Random(seed))))
        session._check_opening_stake(session.setup)
        session._state.table.shoe.deck.stack(top)
        return session

    @classmethod
    def saved(cls, setup: Setup | None = None) -> "TableSession":
        """The saved table, or with a `setup` that table, once any saved round is played out."""
        save = Save(data_folder())
        session = cls(save.state or GameState(Engine(Setup(), Random())), save)
        try:
            if setup:
                session.change_table(setup)
        except BaseException:
            save.close()
            raise
        if session._state.table.in_round and not session.notices:
            waiting = session._state.next_setup
            changing = waiting and not waiting.is_same_table(session.setup)
            session.notices.append(_PLAYED_OUT_FIRST if changing else _RESUMED)
        return session

    @property
    def view(self) -> TableView:
        return self._last_view or view_of(self._state.table)

    @property
    def setup(self) -> Setup:
        return self._state.table.setup

    @property
    def is_practice(self) -> bool:
        return self._save is None

    @property
    def is_changing_table(self) -> bool:
        """Whether `view` shows the last round of a table that has just been left."""
        return self._last_view is not None

    @property
    def title(self) -> str:
        if self._save is None:
            return f"{self.view.rules.name} rules, practice (not saved)"
        return f"{self.view.rules.name} rules{'' if self._save.is_saving else ', not saving'}"

    def act(self, move: Move, stakes: Stakes = ()) -> list[Step]:
        state, table = self._state, self._state.table
        before = view_of(table)
        steps: list[Step] = []
        table.watcher = lambda event: steps.append(Step(event, view_of(table)))
        table.act(move, stakes)
        self._last_view = None
        if before.turn and (decision := decision_in(before)):
            state.plays.append(Play(before.turn.seat, move, decision))
        finished = None
        for event, _ in steps:
            if event.kind is Kind.REBOUGHT:
                state.fresh_stacks[table.seats[event.seat or 0].name] = table.setup.bankroll
            elif event.kind is Kind.ROUND_SETTLED:
                finished = self._close_round()
        if finished and state.next_setup:
            self._note_bankrolls()
            self._open(state.next_setup)
            if state.table is not table:
                self._last_view = view_of(table)._replace(actions=state.table.actions)
                self.notices.append("Your new table is ready.")
        self._write(finished)
        return steps

    def clear(self) -> None:
        self._last_view = None
        self._state.table.clear()

    def change_table(self, setup: Setup) -> None:
        """Move to another table: at once, or when the round being played is over."""
        self._check_opening_stake(setup)
        if self._state.table.in_round:
            self._state.next_setup = setup
            if not setup.is_same_table(self.setup):
                self.notices.append(_PLAYED_OUT_FIRST)
        else:
            self._open(setup)
        self._write()

    def take_faults(self) -> list[str]:
        if self._save is None:
            return []
        faults, self._save.notices = self._save.notices, []
        return faults

    def close(self) -> None:
        if self._save:
            self._save.close()

    def _check_opening_stake(self, setup: Setup) -> None:
        """A returning player may be short of the stake and still sit down, to bet less or rebuy."""
        newcomers = [name for name in setup.names if name_key(name) not in self._bankrolls]
        if newcomers and setup.betting and setup.stake and setup.stake > setup.bankroll:
            raise InvalidInputError(
                f"{newcomers[0]} cannot stake {format_chips(setup.stake)} with a bankroll of "
                f"{format_chips(setup.bankroll)}. Bet less, or start with more chips."
            )

    def _open(self, setup: Setup) -> None:
        state = self._state
        state.next_setup = None
        if setup.is_same_table(self.setup) and self._knows_everyone(setup):
            state.table.setup = setup
            for seat in state.table.seats if setup.betting else ():
                seat.stake = setup.stake or seat.stake
        else:
            state.table = Engine(setup, state.table.shoe.rng, self._bankrolls)

    def _knows_everyone(self, setup: Setup) -> bool:
        return not setup.betting or all(name_key(name) in self._bankrolls for name in setup.names)

    def _close_round(self) -> RoundRecord:
        state = self._state
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        stacks = state.fresh_stacks
        bought = {name: stacks.pop(name) for name in self.setup.names if name in stacks}
        record = record_of(state.table, state.plays, bought, now)
        state.plays = []
        return record

    def _note_bankrolls(self) -> None:
        for seat in self._state.table.seats:
            if seat.bankroll is not None:
                self._bankrolls[name_key(seat.name)] = seat.bankroll

    def _write(self, finished: RoundRecord | None = None) -> None:
        self._note_bankrolls()
        if self._save:
            self._save.write(self._state, finished)
