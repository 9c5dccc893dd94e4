"""When the coach speaks, and of which moves."""

from typing import TYPE_CHECKING, Literal

from blackjack.coach.panel import Consultation, Made, Panel
from blackjack.room.game import Game
from blackjack.room.query import Job, Query
from blackjack.room.screen import Screen
from blackjack.store.history import Progress
from blackjack.store.settings import Settings
from blackjack.table.decision import Decision
from blackjack.table.terms import Move

if TYPE_CHECKING:
    from blackjack.room.room import Room

Wanted = Literal["panel", "hint", "remark"]
"""The open `panel` speaks of the moves made and of the next. A `hint` is asked for once, and is
only on what comes next. A `remark` is the cost of a mistake, if the player has chosen to hear it.
"""


class AskCoach(Query[Panel], frozen=True):
    wanted: Wanted = "panel"

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Panel]:
        return room.coaching.consult(room.game, player, self.wanted, room.settings).answer


class Coaching:
    """Remembers this round's moves, so that the coach can grade them."""

    def __init__(self) -> None:
        self._made: list[Made] = []

    def note(self, decision: Decision, move: Move, before: Screen) -> None:
        """Remember a move that was made on this screen."""
        assert before.turn
        seat = before.seats[before.turn.seat]
        self._made.append(Made(decision, move, seat.name, seat.stake))

    def forget(self) -> None:
        """Nothing that the coach said outlives its round or its table."""
        self._made = []

    def consult(
        self, game: Game, player: str | None, wanted: Wanted, settings: Settings
    ) -> Consultation:
        """All that the coach is to speak of to this player now."""
        screen, device = game.screen_for(player), game.device_of(player)
        own = tuple(
            made._replace(who="You") if screen.is_alone or made.who == device else made
            for made in self._made
            if game.device_of(made.who) == device
        )
        coach = Consultation(
            plan=game.plan, betting=screen.betting, perfect_play=settings.perfect_play
        )
        if wanted == "remark":
            is_costed = settings.feedback and not (screen.is_practice or screen.hosted or game.plan)
            return coach._replace(moves_to_cost=own if is_costed else ())
        if wanted == "hint":
            game.note_hint()
            return game.consult(player, coach._replace(is_asked=True))
        return game.consult(player, coach._replace(moves_to_grade=own))
