"""A table against the dealer. Every front end, and the public `Table`, plays on this."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from blackjack.cards.card import Card
from blackjack.coach import plans
from blackjack.coach.plans import Sitting
from blackjack.coach.records import RecordKeeper, streak_line
from blackjack.errors import IllegalMoveError
from blackjack.names import name_key
from blackjack.room.game import Game
from blackjack.room.lobby import table_label
from blackjack.room.screen import Display, Frame, display_of, frame_of
from blackjack.store.database import data_folder
from blackjack.store.save import Save
from blackjack.store.snapshot import GameState
from blackjack.strategy.counting import parse_count
from blackjack.strategy.plan import Plan
from blackjack.table.decision import decision_in
from blackjack.table.engine import Engine, Stakes
from blackjack.table.past import PastRound, Play, past_round
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Kind, Move, move_named
from blackjack.table.view import Step, TableView, view_of
from blackjack.wording.rules import how_to_play

_RESUMED = "Your unfinished round is back as you left it."
_PLAYED_OUT_FIRST = "An unfinished round is played out before your new table."


class TableSession(Game):
    """The engine, with its records and its save. Open one with `saved` or `practice`."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__()
        self._state = state
        self._save = save
        self._bankrolls = save.bankrolls if save else {}
        self.records = RecordKeeper(save.records if save else {})
        self._last_view: TableView | None = None
        self._keeps_stakes = False

    @classmethod
    def practice(
        cls,
        setup: Setup | None = None,
        seed: int | None = None,
        top: Sequence[Card] = (),
        plan: Plan | None = None,
    ) -> "TableSession":
        """A table that neither reads nor writes the save."""
        setup = setup or Setup()
        plan = _plan_at(setup, plan)
        session = cls(
            GameState(Engine(setup, Random(seed)), sitting=Sitting(plan) if plan else None)
        )
        session._check_opening_stake(session.setup)
        session._state.engine.shoe.deck.stack(top)
        session.greet()
        return session

    @classmethod
    def saved(cls, setup: Setup | None = None, plan: Plan | None = None) -> "TableSession":
        """The saved table, or with a `setup` that table, once any saved round is played out."""
        save = Save(data_folder())
        session = cls(save.state or GameState(Engine(Setup(), Random())), save)
        try:
            if setup:
                session.change_table(setup, plan=plan)
        except BaseException:
            save.close()
            raise
        if session._state.engine.in_round and not session.notices:
            waiting = session._state.next_setup
            changing = waiting and not waiting.is_same_table(session.setup)
            session.notices.append(_PLAYED_OUT_FIRST if changing else _RESUMED)
        if not setup or session._state.engine.in_round:  # A table just chosen has greeted already.
            session.greet()
        return session

    @property
    def view(self) -> TableView:
        return self._last_view or view_of(self._state.engine)

    @property
    def display(self) -> Display:
        display, sitting = display_of(self.view, self.plan), self._state.sitting
        if not (sitting and sitting.is_asking):
            return display
        whose = "" if display.is_alone else f" ({self.setup.names[0]})"
        return display._replace(count_question=plans.QUESTION + whose)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def how_to_play(self) -> list[str]:
        briefing = plans.briefing(self.plan) if self.plan else []
        return [*briefing, *how_to_play(self.rules, betting=self.setup.betting)]

    @property
    def setup(self) -> Setup:
        return self._state.engine.setup

    @property
    def plan(self) -> Plan | None:
        """The plan that is being practised at this table, if any."""
        return self._state.sitting.plan if self._state.sitting else None

    @property
    def is_practice(self) -> bool:
        return self._save is None

    @property
    def is_saving(self) -> bool:
        return self._save is not None and self._save.is_saving

    @property
    def is_changing_table(self) -> bool:
        """Whether `view` shows the last round of a table that has just been left."""
        return self._last_view is not None

    @property
    def title(self) -> str:
        name = plans.plan_name(self.plan) if self.plan else f"{self.view.rules.name} rules"
        if self._save is None:
            return f"{name}, practice (not saved)"
        return f"{name}{'' if self.is_saving else ', not saving'}"

    def streak_line(self, name: str) -> str:
        """`3 wins in a row`, or nothing while this player has no streak."""
        return streak_line(self.records.of(name))

    @property
    def label(self) -> str:
        label = table_label(self.setup)
        return f"{label} · {plans.plan_name(self.plan)}" if self.plan else label

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        plan = self.plan
        return [frame_of(step, plan) for step in self.play(move, stakes)]

    def play(self, move: Move | str, stakes: Stakes = ()) -> list[Step]:
        """Make a move, let any computers answer it, and save. Returns the steps that followed."""
        state, engine = self._state, self._state.engine
        before = view_of(engine)
        steps: list[Step] = []
        engine.watcher = lambda event: steps.append(Step(event, view_of(engine)))
        try:
            self._make(move_named(move), stakes)
            while (turn := engine.round and engine.round.turn) and turn.seat < self.setup.computers:
                self._make(_computers_move(steps[-1].view))
        finally:
            engine.watcher = None
        self._last_view, self.remark = None, ""
        finished = None
        for event, view in steps:
            if event.kind is Kind.REBOUGHT:
                state.fresh_stacks[view.seats[event.seat or 0].name] = self.setup.bankroll
            elif event.kind is Kind.ROUND_SETTLED:
                finished = self._close_round()
                self.notices += self.records.enter(finished)
        if state.sitting:
            self.remark = plans.on_action(state.sitting, before, move_named(move))
        if finished and state.next_setup:
            self._note_bankrolls()
            self._open(state.next_setup, state.next_plan)
            if state.engine is not engine:
                self._last_view = view_of(engine)._replace(actions=state.engine.actions)
                self.notices.append("Your new table is ready.")
                self.greet()
        self._write(finished)
        return steps

    def answer_count(self, text: str) -> None:
        """Take an answer to the coach's question. The verdict is the `remark`."""
        sitting = self._state.sitting
        if not (sitting and sitting.is_asking):
            raise IllegalMoveError("The coach has not asked for the count.")
        answer = sitting.answer(self.setup.names[0], parse_count(text), self.view)
        self.remark = plans.on_answer(answer)
        if self._save:
            self._save.note_answer(answer)
        self._write()

    def skip_count(self) -> None:
        if self._state.sitting:
            self._state.sitting.is_asking, self.remark = False, ""

    def clear(self) -> None:
        self._last_view = None
        self._state.engine.clear()

    def add_seat(self, beside: int, at: int | None = None) -> None:
        self._state.engine.add_seat(beside, at)
        self._write()

    def remove_seat(self, index: int) -> None:
        self._state.engine.remove_seat(index)
        self._write()

    def start_over(self) -> None:
        super().start_over()
        self._state.engine.start_over()
        self.skip_count()
        self._write()

    def start_afresh(self, name: str) -> None:
        """Between rounds, give a player a new bankroll and clean records. Their rounds are kept."""
        self._check_between_rounds("start afresh")
        self.clear()
        self._state.engine.seat_afresh(name)
        self._bankrolls.pop(name_key(name), None)
        self.records.forget(name)
        if self._save:
            self._save.note_fresh_start(name)
        self._write()

    def change_table(
        self, setup: Setup, *, keep_stakes: bool = False, plan: Plan | None = None
    ) -> None:
        """Move to another table: at once, or when the round being played is over.

        With `keep_stakes`, those who come along keep their stakes where the limits allow.
        With a `plan`, the table is the one that `setup_for` gives.
        """
        plan = _plan_at(setup, plan)
        self._check_opening_stake(setup)
        self._keeps_stakes = keep_stakes
        if self._state.engine.in_round:
            self._state.next_setup, self._state.next_plan = setup, plan
            if not setup.is_same_table(self.setup) or plan != self.plan:
                self.notices.append(_PLAYED_OUT_FIRST)
        else:
            self._open(setup, plan)
            self.greet()
        self._write()

    def take_faults(self) -> list[str]:
        if self._save is None:
            return []
        faults, self._save.notices = self._save.notices, []
        return faults

    def close(self) -> None:
        if self._save:
            self._save.close()

    def _make(self, move: Move, stakes: Stakes = ()) -> None:
        before = view_of(self._state.engine)
        self._state.engine.act(move, stakes)
        if move is Move.DEAL and self._state.sitting:
            self._state.sitting.open_round(before)
        if before.turn and (decision := decision_in(before)):
            self._state.plays.append(Play(**vars(decision), seat=before.turn.seat, move=move))

    def greet(self) -> None:
        """Tell the count to whoever sits down at a plan, since they have not been keeping it."""
        if sitting := self._state.sitting:
            sitting.is_asking = False
            self.notices.append(plans.greeting(sitting.plan, view_of(self._state.engine)))

    def _check_opening_stake(self, setup: Setup) -> None:
        """A returning player may be short of the stake and still sit down, to bet less or rebuy."""
        for name in setup.names:
            if name_key(name) not in self._bankrolls:
                setup.check_newcomer(name)

    def _open(self, setup: Setup, plan: Plan | None) -> None:
        state = self._state
        state.next_setup = state.next_plan = None
        # A new plan needs a new shoe, since nobody has been counting this one.
        is_same = setup.is_same_table(self.setup) and plan in (None, self.plan)
        if is_same and self._knows_everyone(setup):
            state.sitting = state.sitting if plan else None
            state.engine.setup = setup
            for seat in state.engine.seats[setup.computers :] if setup.betting else ():
                seat.stake = setup.stake or seat.stake
        else:
            left, state.sitting = state.engine, Sitting(plan) if plan else None
            state.engine = Engine(setup, left.shoe.rng, self._bankrolls)
            if self._keeps_stakes and left.setup.betting and setup.betting and not setup.stake:
                _carry_stakes(left, state.engine)

    def _knows_everyone(self, setup: Setup) -> bool:
        return not setup.betting or all(name_key(name) in self._bankrolls for name in setup.names)

    def _close_round(self) -> PastRound:
        state = self._state
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        stacks = state.fresh_stacks
        bought = {name: stacks.pop(name) for name in self.setup.names if name in stacks}
        record = past_round(state.engine, state.plays, bought, now)
        state.plays = []
        return state.sitting.close_round(record, view_of(state.engine)) if state.sitting else record

    def _note_bankrolls(self) -> None:
        for player in self._state.engine.players:
            if player.bankroll is not None:
                self._bankrolls[name_key(player.name)] = player.bankroll

    def _write(self, finished: PastRound | None = None) -> None:
        self._note_bankrolls()
        if self._save:
            self._save.write(self._state, finished)


def _plan_at(setup: Setup, plan: Plan | None) -> Plan | None:
    """A plan that names no stake takes the table's."""
    assert plan is None or (setup.betting and setup.rules == plan.rules)
    return replace(plan, unit=plan.unit or setup.opening_stake) if plan else None


def _carry_stakes(old: Engine, new: Engine) -> None:
    lowest, highest = new.setup.limits
    for player in new.players:
        key = name_key(player.name)
        stakes = [seat.stake for seat in old.seats if name_key(seat.player.name) == key]
        seats = [seat for seat in new.seats[new.setup.computers :] if seat.player is player]
        for seat, stake in zip(seats, stakes, strict=False):
            if lowest <= stake <= highest:
                seat.stake = stake


def _computers_move(view: TableView) -> Move:
    from blackjack.odds.opening import best_chart  # Only a table with computers needs NumPy.

    decision = decision_in(view)
    assert decision
    return best_chart(view.rules)(decision)
