"""The front end for programs: `Table`, and the functions that analyse a game."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from blackjack.cards.card import Card
from blackjack.cards.notation import face_up_card, parse_card, parse_cards
from blackjack.errors import InvalidInputError, quoted
from blackjack.names import typed_name
from blackjack.room.commands import Act, Bet, Side
from blackjack.room.programs import table_json
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.sim import require_extra
from blackjack.strategy.chart import Chart
from blackjack.strategy.plan import Plan, System, parse_ramp, parse_tags
from blackjack.table.decision import Decision, Strategy, pose
from blackjack.table.money import from_chips, in_chips
from blackjack.table.rules import SIMPLE, AnyRules, Rules, as_rules
from blackjack.table.setup import (
    DEFAULT_BANKROLL,
    DEFAULT_NAME,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
)
from blackjack.table.terms import Move, move_named
from blackjack.wording.narration import plain_table
from blackjack.wording.notebook import table_html

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice
    from blackjack.sim.runner import Report

AnyCards = str | Iterable[Card | str | int]
"""Cards, or their short names, as in `"10 6"`."""


def as_cards(cards: AnyCards, *, suit_needed: bool = False) -> list[Card]:
    if isinstance(cards, str):
        return parse_cards(cards, suit_needed=suit_needed)
    if not isinstance(cards, Iterable):
        raise InvalidInputError(f'Give the cards themselves, as in "10 6", not {quoted(cards)}.')
    return [
        c if isinstance(c, Card) else parse_card(str(c), suit_needed=suit_needed) for c in cards
    ]


class Count(NamedTuple):
    """A running count, and the true count: the same for each deck unseen, rounded down."""

    running: float
    true: int


class Table:
    """A game against the dealer. It touches no file, and amounts are in chips.

    Unless `betting` says otherwise, only `SIMPLE` with no `stake`, `bankroll` or `limits` is played
    without chips. A name given twice takes two seats on one bankroll, and `computers` take the
    first seats. A `seed` deals what `blackjack play --seed` deals, and `deck` names cards to put on
    top, such as `"AS 9C"`.
    """

    def __init__(
        self,
        rules: AnyRules = SIMPLE,
        players: Sequence[str] = (DEFAULT_NAME,),
        *,
        betting: bool | None = None,
        stake: int | None = None,
        bankroll: int | None = None,
        computers: int = 0,
        limits: tuple[int, int] | None = None,
        seed: int | None = None,
        deck: AnyCards = "",
    ) -> None:
        rules = as_rules(rules)
        names = [players] if isinstance(players, str) else players
        if not isinstance(names, Iterable):
            raise InvalidInputError('players is a list of names, as in ["Ann", "Bob"].')
        has_chips = any(option is not None for option in (stake, bankroll, limits))
        if betting not in (None, True, False):
            raise InvalidInputError(f"betting is True or False, not {quoted(betting)}.")
        if betting is None:
            betting = has_chips or bets_by_default(rules)
        if has_chips and not betting:
            raise InvalidInputError("A stake, a bankroll or limits cannot go with betting=False.")
        setup = Setup(
            rules=rules,
            names=tuple(map(typed_name, names)),
            betting=bool(betting),
            stake=None if stake is None else from_chips(stake),
            bankroll=DEFAULT_BANKROLL if bankroll is None else from_chips(bankroll, "A bankroll"),
            computers=computers,
            limits=NO_LIMITS if limits is None else _as_limits(limits),
        )
        top = as_cards(deck, suit_needed=True)
        self._room = Room(TableGame.practice(setup, _as_seed(seed), top), makes_frames=False)
        self._decision: Decision | None = None  # Slow to make, and only `play` changes it.
        self._plays: list[tuple[Decision, Move]] = []

    @property
    def rules(self) -> Rules:
        return self._room.table.rules

    @property
    def decision(self) -> Decision | None:
        """The decision that the table is waiting for; None between rounds."""
        return self._decision

    @property
    def plays(self) -> list[tuple[Decision, Move]]:
        """This round's decisions so far, computers' aside, each with the move that was made."""
        return self._plays.copy()

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards shown since the last shuffle, in order."""
        return tuple(map(face_up_card, self._room.table.engine.shoe.shown))

    @property
    def hands(self) -> list[list[str]]:
        """Each hand of this round, computers' aside, as its cards' short names."""
        seats = [seat for seat in self._room.table.engine.seats if not seat.player.is_computer]
        return [[card.code for card in hand.cards] for seat in seats for hand in seat.hands]

    @property
    def dealer(self) -> list[str]:
        """The short names of the dealer's cards that are face up."""
        current = self._room.table.engine.round
        return [card.code for card in current.dealer.cards if card.is_face_up] if current else []

    @property
    def shuffle_due(self) -> bool:
        """Whether the next deal begins with a shuffle, so that the count says nothing of it."""
        return self._room.table.engine.shuffle_due

    @property
    def net(self) -> float:
        """This round's payouts less its stakes, computers' aside. Without chips a stake is 1."""
        seats = self._room.table.engine.seats
        return in_chips(sum(seat.net for seat in seats if not seat.player.is_computer))

    @property
    def bankrolls(self) -> dict[str, float]:
        """Each player's chips, by name; empty at a table without chips."""
        seats = self._room.table.screen().seats
        return {seat.name: in_chips(seat.bankroll) for seat in seats if seat.bankroll is not None}

    def deal(self) -> None:
        """Start a round. It may be over at once, as when the dealer has a blackjack."""
        self.play(Move.DEAL)

    def play(self, move: Move | str) -> None:
        """Make a move. One that is refused raises an error and changes nothing."""
        move = move_named(move)
        self._room.send(None, move)
        if self._decision:
            self._plays.append((self._decision, move))
        elif move is Move.DEAL:
            self._plays = []
        self._decision = self._room.table.decision

    def bet(self, *stakes: int) -> None:
        """Between rounds, set one stake for all the players' seats, or one for each. 0 sits out."""
        self._room.send(None, Bet([from_chips(stake, least=0) for stake in stakes]))

    def side(self, key: str, stake: int) -> None:
        """Between rounds, make a side bet at every seat with a stake. 0 takes it off."""
        self._room.send(None, Side(key, from_chips(stake, "A side bet", least=0)))

    def rebuy(self) -> None:
        """Give a fresh bankroll to each player who is out of chips."""
        self.play(Move.REBUY)

    def shuffle(self) -> None:
        """Between rounds, clear the table and shuffle every card back into the shoe."""
        self._room.send(None, Act.START_OVER)
        self._plays = []

    def reseed(self, seed: int) -> None:
        """Make every later shuffle follow from this seed. The cards now in the shoe stay put."""
        self._room.table.engine.shoe.rng.seed(_as_seed(seed))

    def play_round(self, strategy: Strategy) -> float:
        """Play a whole round, or finish the one under way, and return its `net`."""
        if not callable(strategy):
            raise InvalidInputError("A strategy is a function from a decision to a move.")
        if not self.decision:
            self.deal()
        while decision := self.decision:
            self.play(strategy(decision))
        return self.net

    def count(self, system: str = "hi-lo") -> Count:
        """The count of the cards `seen`, by a system's name or its ten tags from ace to ten."""
        if not isinstance(system, str):
            raise InvalidInputError(f'A count is text, such as "hi-lo", not {quoted(system)}.')
        counted, unseen = System(parse_tags(system)), self._room.table.engine.shoe.unseen
        return Count(
            counted.running_count(self.rules, unseen), counted.true_count(self.rules, unseen)
        )

    def fork(self, seed: int | None = None) -> Self:
        """This table as its players know it: a copy whose unseen cards are dealt afresh."""
        twin = deepcopy(self)
        twin._room.table.engine.shoe.redeal(Random(_as_seed(seed)))
        return twin

    def as_dict(self) -> dict[str, Any]:
        """The table as `blackjack play --json` prints it after the same moves."""
        return table_json(self._room)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def _repr_html_(self) -> str:
        return table_html(self.rules, self._room.table.screen())

    def __str__(self) -> str:
        return plain_table(self.rules, self._room.table.screen())

    def __repr__(self) -> str:
        view = self._room.table.screen()
        return f"<Table of {self.rules}: {view.phase}, {view.cards_left} cards left>"


def _as_seed(seed: int | None) -> int | None:
    if isinstance(seed, Integral):
        return int(seed)  # `Random` refuses NumPy's integers.
    if not isinstance(seed, str | bytes | float | None):
        raise InvalidInputError(f"A seed is a whole number, not {quoted(seed)}.")
    return seed


def _as_limits(limits: Sequence[int]) -> Limits:
    match limits:
        case [lowest, highest]:
            return Limits(from_chips(lowest, "A limit"), from_chips(highest, "A limit"))
    raise InvalidInputError(f"limits is a pair of stakes, as in (5, 500), not {quoted(limits)}.")


def advise(
    hand: Decision | AnyCards,
    dealer: Card | str | int | None = None,
    rules: AnyRules | None = None,
    *,
    seen: AnyCards = "",
) -> "Advice":
    """What each move is worth: in a table's decision, or for a hand against the `dealer`'s card.

    For a hand, `rules` are the simple game's by default, and `seen` names other cards dealt.
    """
    from blackjack.coach import (
        advice,  # Like the others below it loads NumPy, and a table need not.
    )

    if isinstance(hand, Decision):
        if dealer or rules or seen:
            raise InvalidInputError("A decision holds its own rules and cards, so give it alone.")
        return advice.advise(hand)
    if hand is None or dealer is None:
        raise InvalidInputError("Give a hand and dealer=, or a decision (None between rounds).")
    (up_card,) = as_cards([dealer])
    return advice.advise(pose(as_rules(rules or SIMPLE), as_cards(hand), up_card, as_cards(seen)))


def best_chart(rules: AnyRules = SIMPLE) -> Chart:
    """The chart that is best off a fresh shoe."""
    from blackjack.odds import opening

    return deepcopy(opening.best_chart(as_rules(rules)))  # The coach goes on using the original.


def round_value(rules: AnyRules = SIMPLE, chart: Chart | None = None) -> float:
    """What one round off a fresh shoe is worth, exactly: with the best play, or by a chart."""
    from blackjack.odds import opening

    if chart is None:
        return opening.round_value(as_rules(rules))
    return opening.chart_value(as_rules(rules), _checked(chart))


def simulate(
    rules: AnyRules = SIMPLE,
    chart: Chart | None = None,
    *,
    rounds: int = 10**7,
    seed: int | None = None,
    jobs: int | None = None,
    count: str = "hi-lo",
    ramp: str = "0:1",
    running_count: bool = False,
    indices: bool = False,
    plays: int | None = None,
    others: int = 0,
    bankroll: float | None = None,
    risk: float = 0.05,
) -> "Report":
    """The report of `blackjack simulate`, whose options these are. It needs the `sim` extra."""
    if not (isinstance(count, str) and isinstance(ramp, str)):
        raise InvalidInputError('count and ramp are text, such as "hi-lo" and "1:1,2:4,3:8".')
    if not (isinstance(risk, float) and 0 < risk < 1) or (bankroll is not None and bankroll <= 0):
        raise InvalidInputError("A risk lies between 0 and 1, and a bankroll is more than 0.")
    if plays is not None and not (indices and isinstance(plays, int) and plays >= 0):
        raise InvalidInputError("plays is a whole number from 0, and needs indices=True.")
    require_extra("numba")
    from blackjack.odds.indices import with_index_plays
    from blackjack.sim import runner  # Loads Numba.

    system = System(parse_tags(count), running_count)
    plan = Plan(as_rules(rules), _checked(chart or best_chart(rules)), system, parse_ramp(ramp))
    plan = with_index_plays(plan, plays) if indices else plan
    seed = runner.any_seed() if seed is None else seed
    tally = runner.Simulation(plan, others).run_all(rounds, seed, jobs)
    return runner.summarise(tally, plan, bankroll, risk)


def _checked(chart: object) -> Chart:
    if not isinstance(chart, Chart):
        raise InvalidInputError("That is not a chart. Make one with Chart.from_strategy.")
    return chart
