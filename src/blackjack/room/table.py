"""A table against the dealer: the engine, its computers, and what is kept of each round."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import filterfalse
from random import Random

from blackjack.cards.card import Card
from blackjack.coach import plans
from blackjack.coach.panel import NextDeal
from blackjack.coach.plans import Sitting
from blackjack.coach.records import RecordKeeper, streak_line
from blackjack.errors import IllegalMoveError
from blackjack.names import name_key
from blackjack.room.game import Game
from blackjack.room.lobby import table_label
from blackjack.room.screen import Button, Screen, table_screen
from blackjack.store.database import data_folder
from blackjack.store.save import Save
from blackjack.store.snapshot import GameState
from blackjack.strategy.plan import Plan, parse_count
from blackjack.table.decision import Decision, decision_at
from blackjack.table.engine import Engine, Stakes
from blackjack.table.past import PastRound, Play, past_round
from blackjack.table.rules import Rules
from blackjack.table.seats import Player
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.wording import narration
from blackjack.wording.rules import how_to_play

_RESUMED = "Your unfinished round is back as you left it."
_PLAYED_OUT_FIRST = "An unfinished round is played out before your new table."


class TableGame(Game):
    """Open one with `saved` or `practice`. `remark` is the coach's word on the last command."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__()
        self.state, self.save = state, save
        self.bankrolls = save.bankrolls if save else {}
        self.records = RecordKeeper(save.records if save else {})
        self.remark = ""
        self._keeps_stakes = False

    @classmethod
    def practice(
        cls,
        setup: Setup | None = None,
        seed: int | None = None,
        top: Sequence[Card] = (),
        plan: Plan | None = None,
    ) -> "TableGame":
        """A table that neither reads nor writes the save."""
        setup = setup or Setup()
        plan = _plan_at(setup, plan)
        table = cls(GameState(Engine(setup, Random(seed)), sitting=Sitting(plan) if plan else None))
        table._check_newcomers(setup)
        table.engine.shoe.deck.stack(top)
        table.greet()
        return table

    @classmethod
    def saved(cls, setup: Setup | None = None, plan: Plan | None = None) -> "TableGame":
        """The saved table, or with a `setup` that table, once any saved round is played out."""
        save = Save(data_folder())
        table = cls(save.state or GameState(Engine(Setup(), Random())), save)
        try:
            if setup:
                table.change_table(setup, plan)
        except BaseException:
            save.close()
            raise
        if table.in_round:
            table.notices.append(_PLAYED_OUT_FIRST if table.is_leaving else _RESUMED)
        table.greet()
        return table

    @property
    def engine(self) -> Engine:
        return self.state.engine

    @property
    def setup(self) -> Setup:
        return self.engine.setup

    @property
    def rules(self) -> Rules:
        return self.engine.rules

    @property
    def plan(self) -> Plan | None:
        return self.state.sitting.plan if self.state.sitting else None

    @property
    def decision(self) -> Decision | None:
        return decision_at(self.engine)

    @property
    def in_round(self) -> bool:
        return self.engine.in_round

    @property
    def how_to_play(self) -> list[str]:
        briefing = plans.briefing(self.plan) if self.plan else []
        return [*briefing, *how_to_play(self.rules, betting=self.setup.betting)]

    @property
    def is_saving(self) -> bool:
        return self.save is not None and self.save.is_saving

    @property
    def is_asking(self) -> bool:
        """Whether the coach is waiting to hear the count."""
        return self.state.sitting is not None and self.state.sitting.is_asking

    @property
    def next_deal(self) -> NextDeal | None:
        """What the coach needs to price the side bets, while they can be made."""
        engine, shoe = self.engine, self.engine.shoe
        if not (self.rules.side_bets and Move.BET in engine.actions):
            return None
        unseen = sorted(card.code for card in shoe.deck.cards + shoe.hidden)
        return NextDeal(self.rules, None if engine.shuffle_due else unseen)

    @property
    def is_over(self) -> bool:
        """Whether this is a match that has ended."""
        return False

    @property
    def is_leaving(self) -> bool:
        """Whether another table will open when this round is over."""
        state = self.state
        return state.next_setup is not None and not self._stays(state.next_setup, state.next_plan)

    def screen(self) -> Screen:
        screen, plan = table_screen(self.engine), self.plan
        seats = [
            view.replace(
                tally=narration.tally(seat.player.wins, seat.player.losses, seat.player.pushes),
                streak="" if self.in_round else streak_line(self.records.of(view.name)),
            )
            for view, seat in zip(screen.seats, self.engine.seats, strict=True)
        ]
        name = plans.plan_name(plan) if plan else f"{self.rules.name} rules"
        saving = "" if self.is_saving else ", not saving" if self.save else ", practice (not saved)"
        whose = "" if screen.is_alone or not plan else f" ({self.setup.names[0]})"
        return screen.replace(
            seats=tuple(seats),
            title=name + saving,
            label=table_label(self.setup) + (f" · {name}" if plan else ""),
            gold=Button("Deal" if self.setup.betting else "New Game"),
            count_lines=self._count_lines(),
            count_question=plans.QUESTION + whose if self.is_asking else "",
            tray_decks=self.rules.decks if plan else 0,
        )

    def play(self, move: Move, stakes: Stakes = (), player: Player | None = None) -> None:
        """Make a move, let any computers answer it, and save."""
        engine, sitting, was_in_round = self.engine, self.state.sitting, self.in_round
        engine.watcher, remark = self.watcher, ""
        if move is Move.DEAL and sitting and not was_in_round:
            engine.check_stakes()
            remark = sitting.open_round(engine)
        broke = list(filter(engine.is_broke, engine.players)) if move is Move.REBUY else []
        decision = self.decision if sitting else None
        self._make(move, stakes, player)
        while (turn := engine.round and engine.round.turn) and turn.seat < self.setup.computers:
            self._make(self._computers_move())
        for rebought in filterfalse(engine.is_broke, broke):
            self.state.fresh_stacks[rebought.name] = self.setup.bankroll
        has_ended = not self.in_round and (was_in_round or move is Move.DEAL)
        finished = self._close_round() if has_ended else None
        self.remark = plans.on_move(sitting, decision, move) if sitting and decision else remark
        self.write(finished)

    def side(self, key: str, stake: int, name: str | None) -> None:
        """Make a side bet at this player's seats, or at all the people's."""
        people = self.engine.seats[self.setup.computers :]
        self.engine.watcher = self.watcher
        self.engine.side(key, stake, [seat for seat in people if name in (None, seat.player.name)])
        self.write()

    def clear(self) -> None:
        self.engine.clear()

    def reshuffle(self) -> None:
        self.clear()
        self.engine.reshuffle()
        self.skip_count()
        self.write()

    def answer_count(self, text: str) -> None:
        sitting = self.state.sitting
        if not (sitting and sitting.is_asking):
            raise IllegalMoveError("The coach has not asked for the count.")
        answer = sitting.answer(self.setup.names[0], parse_count(text), self.engine)
        self.remark = plans.on_answer(answer)
        if self.save:
            self.save.note_answer(answer)
        self.write()

    def skip_count(self) -> None:
        if self.state.sitting:
            self.state.sitting.is_asking = False

    def greet(self) -> None:
        """Tell the count to whoever sits down at a plan, since they have not been keeping it."""
        if self.plan:
            self.skip_count()
            self.notices.append(plans.greeting(self.plan, self.engine))

    def start_afresh(self, name: str) -> None:
        """Give a player a new bankroll and clean records. Their rounds are kept."""
        self.clear()
        self.bankrolls.pop(name_key(name), None)
        self.engine.seat_afresh(name, self.bankrolls)
        self.records.forget(name)
        if self.save:
            self.save.note_fresh_start(name)
        self.write()

    def rename(self, old: str, new: str) -> None:
        """Give the newcomer who is called `new` all that was saved under `old`."""
        assert self.save
        self.save.rename(old, new)
        self.engine.seat_afresh(new, self.bankrolls)
        self.write()

    def change_table(
        self, setup: Setup, plan: Plan | None = None, *, keep_stakes: bool = False
    ) -> None:
        """Move to another table: at once, or with `move_on` when the round is over.

        With `keep_stakes`, those who come along keep their stakes where the limits allow.
        """
        self._check_newcomers(setup)
        self.state.next_setup, self.state.next_plan = setup, _plan_at(setup, plan)
        self._keeps_stakes = keep_stakes
        if not self.in_round:
            self.move_on()
        self.write()

    def move_on(self) -> None:
        """Open the table that is waiting, if one is."""
        state, left = self.state, self.engine
        setup, plan = state.next_setup, state.next_plan
        if setup is None:
            return
        state.next_setup = state.next_plan = None
        if self._stays(setup, plan):
            state.sitting, left.setup = state.sitting if plan else None, setup
            for seat in left.seats[setup.computers :] if setup.betting else ():
                seat.stake = setup.stake or seat.stake
        else:
            state.sitting = Sitting(plan) if plan else None
            state.engine = Engine(setup, left.shoe.rng, self.bankrolls)
            if self._keeps_stakes and left.setup.betting and setup.betting and not setup.stake:
                _carry_stakes(left, state.engine)
        self.write()

    def write(self, finished: PastRound | None = None) -> None:
        for player in self.engine.players:
            if player.bankroll is not None:
                self.bankrolls[name_key(player.name)] = player.bankroll
        if self.save:
            self.save.write(self.state, finished)

    def close(self) -> None:
        if self.save:
            self.save.close()

    def _make(self, move: Move, stakes: Stakes = (), player: Player | None = None) -> None:
        """Give the engine a move. A saved table keeps the decision that it answered, to grade."""
        decision = self.decision if self.save or self.setup.rounds else None
        turn = self.engine.round and self.engine.round.turn
        self.engine.act(move, stakes, player)
        if decision and turn:
            self.state.plays.append(Play(**vars(decision), seat=turn.seat, move=move))

    def _computers_move(self) -> Move:
        from blackjack.odds.opening import best_chart  # Only a table with computers needs NumPy.

        assert self.decision
        return best_chart(self.rules)(self.decision)

    def _close_round(self) -> PastRound:
        state = self.state
        now = datetime.now().astimezone().isoformat(timespec="seconds") if self.save else ""
        stacks = state.fresh_stacks
        bought = {name: stacks.pop(name) for name in self.setup.names if name in stacks}
        finished, state.plays = past_round(self.engine, state.plays, bought, now), []
        self.notices += self.records.enter(finished)
        return state.sitting.close_round(finished, self.engine) if state.sitting else finished

    def _count_lines(self) -> tuple[str, str]:
        if self.plan:
            return "Count hidden", "at a plan"
        if self.engine.shuffle_due:
            return "Count 0", "Shuffle next"
        return narration.count_lines(self.rules, self.engine.shoe.unseen)

    def _check_newcomers(self, setup: Setup) -> None:
        """A returning player may be short of the stake and still sit down, to bet less or rebuy."""
        for name in setup.names:
            if name_key(name) not in self.bankrolls:
                setup.check_newcomer(name)

    def _stays(self, setup: Setup, plan: Plan | None) -> bool:
        """Whether that is this table. A new plan needs a new shoe, which nobody has to count."""
        is_known = not setup.betting or all(name_key(n) in self.bankrolls for n in setup.names)
        return setup.is_same_table(self.setup) and plan in (None, self.plan) and is_known


def _plan_at(setup: Setup, plan: Plan | None) -> Plan | None:
    """A plan that names no stake takes the table's."""
    assert plan is None or (setup.betting and setup.rules == plan.rules)
    return replace(plan, unit=plan.unit or setup.opening_stake) if plan else None


def _carry_stakes(old: Engine, new: Engine) -> None:
    lowest, highest = new.setup.limits
    for player in new.players[new.setup.computers :]:
        stakes = [s.stake for s in old.seats if name_key(s.player.name) == name_key(player.name)]
        for seat, stake in zip(new.seats_of(player), stakes, strict=False):
            if lowest <= stake <= highest:
                seat.stake = stake
