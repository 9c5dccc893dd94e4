"""A table for programs to play at. It is the one that the window and the terminal use."""

from collections.abc import Sequence
from typing import Any

from blackjack.api import AnyCards, as_cards
from blackjack.errors import InvalidInputError, quoted
from blackjack.names import typed_name
from blackjack.room.commands import Bet
from blackjack.room.programs import table_json
from blackjack.room.room import Room, Style
from blackjack.room.table import TableGame
from blackjack.table.decision import Decision, Strategy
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


class Table:
    """A game against the dealer. It touches no file, and amounts are in chips.

    `SIMPLE` is played without chips unless given a `stake`, `bankroll` or `limits`. A name given
    twice takes two seats on one bankroll, and `computers` take the first seats. A `seed` deals
    what `blackjack play --seed` deals, and `deck` names cards to put on top, such as `"AS 9C"`.
    """

    def __init__(
        self,
        rules: AnyRules = SIMPLE,
        players: Sequence[str] = (DEFAULT_NAME,),
        *,
        stake: int | None = None,
        bankroll: int | None = None,
        computers: int = 0,
        limits: tuple[int, int] | None = None,
        seed: int | None = None,
        deck: AnyCards = "",
    ) -> None:
        rules = as_rules(rules)
        names = [players] if isinstance(players, str) else players
        setup = Setup(
            rules=rules,
            names=tuple(map(typed_name, names)),
            betting=bets_by_default(rules, stake) or bankroll is not None or limits is not None,
            stake=None if stake is None else from_chips(stake),
            bankroll=DEFAULT_BANKROLL if bankroll is None else from_chips(bankroll, "A bankroll"),
            computers=computers,
            limits=NO_LIMITS if limits is None else _as_limits(limits),
        )
        top = as_cards(deck, suit_needed=True)
        self._room = Room(TableGame.practice(setup, seed, top), Style.PROGRAM)

    @property
    def rules(self) -> Rules:
        return self._room.table.rules

    @property
    def decision(self) -> Decision | None:
        """The decision that the table is waiting for; None between rounds."""
        return self._room.table.decision

    @property
    def net(self) -> float:
        """This round's payouts less its stakes, computers' aside. Without chips a stake is 1."""
        seats = self._room.table.engine.seats
        return in_chips(sum(seat.net for seat in seats if not seat.player.is_computer))

    @property
    def bankrolls(self) -> dict[str, float]:
        """Each player's chips, by name; empty at a table without chips."""
        seats = self._room.screen().seats
        return {seat.name: in_chips(seat.bankroll) for seat in seats if seat.bankroll is not None}

    def deal(self) -> None:
        """Start a round. It may be over at once, as when the dealer has a blackjack."""
        self.play(Move.DEAL)

    def play(self, move: Move | str) -> None:
        """Make a move. One that is refused raises an error and changes nothing."""
        self._room.send(None, move_named(move))

    def bet(self, *stakes: int) -> None:
        """Between rounds, set one stake for all the players' seats, or one for each. 0 sits out."""
        self._room.send(None, Bet([from_chips(stake, least=0) for stake in stakes]))

    def rebuy(self) -> None:
        """Give a fresh bankroll to each player who is out of chips."""
        self.play(Move.REBUY)

    def play_round(self, strategy: Strategy) -> float:
        """Play a whole round, or finish the one under way, and return its `net`."""
        if not self._room.must_finish:
            self.deal()
        while decision := self.decision:
            self.play(strategy(decision))
        return self.net

    def as_dict(self) -> dict[str, Any]:
        """The table as `blackjack play --json` prints it after the same moves."""
        return table_json(self._room)

    def __str__(self) -> str:
        return plain_table(self.rules, self._room.screen())

    def __repr__(self) -> str:
        view = self._room.screen()
        return f"<Table of {self.rules}: {view.phase}, {view.cards_left} cards left>"


def _as_limits(limits: Sequence[int]) -> Limits:
    match limits:
        case [lowest, highest]:
            return Limits(from_chips(lowest, "A limit"), from_chips(highest, "A limit"))
    raise InvalidInputError(f"limits is a pair of stakes, as in (5, 500), not {quoted(limits)}.")
