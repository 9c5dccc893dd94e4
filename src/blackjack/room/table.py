"""A table against the dealer: the engine, its computers, and what is kept of each round."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING

from blackjack.cards.card import Card
from blackjack.coach import plans
from blackjack.coach.panel import Consultation, NextDeal
from blackjack.coach.plans import Sitting
from blackjack.coach.records import RecordKeeper, streak_line
from blackjack.errors import IllegalMoveError, InvalidInputError, quoted
from blackjack.names import name_key
from blackjack.room.betting import Betting
from blackjack.room.commands import Act, Command, Count, HostCommand
from blackjack.room.company import Company
from blackjack.room.game import Device, Game, refuse
from blackjack.room.lobby import cloth_of, table_label
from blackjack.room.pages import Button
from blackjack.room.screen import Notice, Question, Screen, table_screen, with_invitation
from blackjack.store.database import data_folder
from blackjack.store.save import Save
from blackjack.store.snapshot import GameState
from blackjack.strategy.plan import Plan, parse_count
from blackjack.table.decision import Decision, decision_at
from blackjack.table.engine import Engine, Stakes
from blackjack.table.past import PastRound, Play, past_round
from blackjack.table.rules import Rules
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind, Move
from blackjack.wording import narration
from blackjack.wording.rules import how_to_play

if TYPE_CHECKING:
    from blackjack.room.hosting import Hosting

_RESUMED = "Your unfinished round is back as you left it."
_PLAYED_OUT_FIRST = "An unfinished round is played out before your new table."


class TableGame(Game):
    """Open one with `saved` or `practice`. Between rounds, commands go to its `betting`."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__()
        self.state, self.save = state, save
        self.bankrolls = save.bankrolls if save else {}
        self.records = RecordKeeper(save.records if save else {})
        self.betting, self.company = Betting(self), Company(self)
        self.hosting: Hosting | None = None
        self.remark = ""
        """At a plan, what the coach has to say of the last command."""
        self._remark_on_show = ""
        self._has_changed = False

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
        table.write()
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
    def is_over(self) -> bool:
        """Whether this is a match that has ended."""
        return False

    @property
    def is_leaving(self) -> bool:
        """Whether another table will open when this round is over."""
        state = self.state
        return state.next_setup is not None and not self._can_keep_engine(
            state.next_setup, state.next_plan
        )

    def is_evening_for(self, setup: Setup) -> bool:
        """Whether this is the match or hosted table that sitting down at this setup resumes."""
        return False

    def device_of(self, player: str | None) -> Device:
        return self.company.device_of(player)

    def check(self, player: str | None, command: Command) -> None:
        self.company.check(player, command)

    def obey(self, player: str | None, command: Command) -> None:
        match command:
            case Move() if self.in_round:
                self.play(command)
            case _ if isinstance(command, HostCommand) or command in (Act.LEAVE, Act.TIME_UP):
                self.company.obey(player, command)
            case Count(text):
                self.answer_count(text)
            case Act.SKIP:
                self.skip_count()
            case Act.START_OVER:
                self.start_over()
            case Act.GO | Act.REMATCH if self.is_over:
                self.company.say_ready(self.device_of(player))
            case _ if self.is_over:
                raise IllegalMoveError("The match is over. For another, send rematch.")
            case Act.GO if self.in_round:
                refuse(Move.DEAL)
            case _:
                self.betting.obey(player, command)
        self.company.play_until_awaited()

    def screen(self) -> Screen:
        return self.company.seen_by(None, self._screen(None))

    def screen_for(self, player: str | None) -> Screen:
        device = self.device_of(player)
        screen = self.company.seen_by(device, self._screen(device))
        screen = self.company.with_controls(device, self.betting.shown_on(device, screen))
        return with_invitation(screen)

    def seen_by(self, player: str | None, screen: Screen) -> Screen:
        return self.company.seen_by(self.device_of(player), screen)

    def sweep(self, player: str | None) -> None:
        if not self.in_round:
            self.betting.sweep(self.device_of(player))

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        if self.is_asking and not coach.is_asked:
            return Consultation(narration.ANSWER_FIRST)
        self.skip_count()  # The hint gives the count away.
        stake = plans.stake_hint(self.plan, self.engine) if self.plan and not self.in_round else ""
        coach = coach._replace(words=stake, decision=self.decision, side_bets=self._next_deal())
        return self.company.limit_coaching(self.device_of(player), coach)

    def begin(self, without: Collection[Seat] = ()) -> None:
        """Deal a round, leaving out these seats."""
        engine, sitting = self.engine, self.state.sitting
        engine.check_stakes(without)  # Before anything changes.
        self.remark = self._remark_on_show = sitting.open_round(engine) if sitting else ""
        self.betting.reset()
        engine.watcher = self.watcher
        engine.deal(without)
        self._play_on()
        self.note_change()

    def play(self, move: Move, stakes: Stakes = ()) -> None:
        """Give the engine a move in a round, or a typed bet."""
        sitting, was_in_round = self.state.sitting, self.in_round
        decision = self.decision if sitting else None
        self.engine.watcher = self.watcher
        self._make(move, stakes)
        if was_in_round:
            self._play_on()
        self.remark = plans.on_move(sitting, decision, move) if sitting and decision else ""
        self._remark_on_show = self.remark or self._remark_on_show
        self.note_change()

    def side(self, key: str, stake: int, seats: list[Seat]) -> None:
        self.engine.watcher = self.watcher
        self.engine.side(key, stake, seats)
        self.note_change()

    def rebuy(self, player: Player) -> None:
        """Give a fresh stack to a player who is broke."""
        self.engine.watcher, self.remark = self.watcher, ""
        self.engine.act(Move.REBUY, player=player)
        self.state.fresh_stacks[player.name] = self.setup.bankroll
        self.note_change()

    def start_over(self) -> None:
        """Go back to a full shoe and a clean tally. Bankrolls stay."""
        self._check_between_rounds("start over")
        self._clear()
        self.engine.reshuffle()
        self.skip_count()
        self.tell(Event(Kind.SHUFFLED))

    def answer_count(self, text: str) -> None:
        sitting = self.state.sitting
        if not (sitting and sitting.is_asking):
            raise IllegalMoveError("The coach has not asked for the count.")
        answer = sitting.answer(self.setup.names[0], parse_count(text), self.engine)
        self.remark = self._remark_on_show = plans.on_answer(answer)
        if self.save:
            self.save.note_answer(answer)
        self.note_change()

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
        self._check_between_rounds("start afresh")
        known = self.records.standings(self.setup.names)
        if name_key(name) not in (name_key(player.name) for player in known):
            raise InvalidInputError(f"Nobody called {quoted(name)} has played here.")
        self.bankrolls.pop(name_key(name), None)
        self.engine.seat_afresh(name, self.bankrolls)
        self.records.forget(name)
        if self.save:
            self.save.note_fresh_start(name)
        self._clear()

    def rename(self, old: str, new: str) -> None:
        """Give the newcomer who is called `new` all that was saved under `old`."""
        assert self.save
        self.save.rename(old, new)
        self.engine.seat_afresh(new, self.bankrolls)
        self._clear()

    def change_table(
        self, setup: Setup, plan: Plan | None = None, *, keep_stakes: bool = False
    ) -> None:
        """Move to another table: at once, or with `move_on` when the round is over.

        With `keep_stakes`, those who come along keep their stakes where the limits allow.
        """
        self._check_newcomers(setup)
        self.state.next_setup, self.state.next_plan = setup, _plan_at(setup, plan)
        self.state.keeps_stakes = keep_stakes
        if not self.in_round:
            self.move_on()
        self.note_change()

    def stay(self) -> None:
        """Forget any table that is waiting to open."""
        self.state.next_setup = self.state.next_plan = None

    def move_on(self) -> None:
        """Open the table that is waiting, if one is."""
        state, left = self.state, self.engine
        setup, plan = state.next_setup, state.next_plan
        if setup is None:
            return
        state.next_setup = state.next_plan = None
        if self._can_keep_engine(setup, plan):
            state.sitting, left.setup = state.sitting if plan else None, setup
            for seat in left.peoples_seats if setup.betting else ():
                seat.stake = setup.stake or seat.stake
        else:
            state.sitting = Sitting(plan) if plan else None
            state.engine = Engine(setup, left.shoe.rng, self.bankrolls)
            if state.keeps_stakes and left.setup.betting and setup.betting and not setup.stake:
                _carry_stakes(left, state.engine)
        self.betting.reset()
        self._remark_on_show = ""
        self.note_change()

    def note_change(self) -> None:
        """Note each player's chips, and that the next `write` has something to save."""
        for player in self.engine.players:
            if player.bankroll is not None:
                self.bankrolls[name_key(player.name)] = player.bankroll
        self._has_changed = True

    def write(self) -> None:
        """Save all that has changed, in one transaction."""
        if self.save and self._has_changed:
            self.save.write(self.state)
        self._has_changed = False

    def close(self) -> None:
        self.write()
        if self.save:
            self.save.close()

    def _screen(self, device: Device) -> Screen:
        screen, plan = table_screen(self.engine, self.company.ready_label(device)), self.plan
        seats = [
            view.replace(
                tally=narration.tally(seat.player.wins, seat.player.losses, seat.player.pushes),
                streak="" if self.in_round else streak_line(self.records.of(view.name)),
            )
            for view, seat in zip(screen.seats, self.engine.seats, strict=True)
        ]
        name = plans.plan_name(plan) if plan else f"{self.rules.name} rules"
        saving = "" if self.is_saving else ", not saving" if self.save else ", practice (not saved)"
        shoe = screen.shoe.replace(count_lines=self._count_lines())
        if plan:
            decks = self.rules.decks
            caption = shoe.caption if screen.shuffle_due else f"{decks}-deck shoe"
            shoe = shoe.replace(caption=caption, marked_decks=decks)
        whose = "" if screen.is_alone or not plan else f" ({self.setup.names[0]})"
        question = Question("count", plans.QUESTION + whose, (Button("Skip", Act.SKIP),))
        return screen.replace(
            seats=tuple(seats),
            title=name + saving,
            cloth=cloth_of(self.setup),
            label=table_label(self.setup) + (f" · {name}" if plan else ""),
            shoe=shoe,
            question=question if self.is_asking else None,
            notices=(Notice("coach", self._remark_on_show),) if self._remark_on_show else (),
        )

    def _next_deal(self) -> NextDeal | None:
        """What the coach needs to price the side bets, while they can be made."""
        engine, shoe = self.engine, self.engine.shoe
        if not (self.rules.side_bets and Move.BET in engine.actions):
            return None
        unseen = sorted(card.code for card in shoe.deck.cards + shoe.hidden)
        return NextDeal(self.rules, None if engine.shuffle_due else unseen)

    def _check_between_rounds(self, wish: str) -> None:
        if self.in_round:
            raise IllegalMoveError(f"You cannot {wish} now. Finish this round first.")

    def _clear(self) -> None:
        """Take the last round off the table, with all that was said of it and every slip."""
        self.engine.clear()
        self.betting.reset()
        self._remark_on_show = ""
        self.note_change()

    def _play_on(self) -> None:
        """Let the computers play, and keep the round if it is then over."""
        engine = self.engine
        while (turn := engine.round and engine.round.turn) and turn.seat < self.setup.computers:
            self._make(self._computers_move())
        if not self.in_round:
            finished = self._close_round()
            if self.save:
                self.save.note_round(finished)

    def _make(self, move: Move, stakes: Stakes = ()) -> None:
        """Give the engine a move. A saved table keeps the decision that it answered, to grade."""
        decision = self.decision if self.save or self.setup.rounds else None
        turn = self.engine.round and self.engine.round.turn
        self.engine.act(move, stakes)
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

    def _can_keep_engine(self, setup: Setup, plan: Plan | None) -> bool:
        """Whether the present engine and shoe can be kept for this setup.

        A new plan needs a new shoe, so that its count starts from the beginning.
        """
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
