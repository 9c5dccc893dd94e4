"""What a player can ask the room without changing the game: the coach, the chart, a form."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from blackjack.room.commands import Tagged
from blackjack.room.pages import Listing, Report, Values
from blackjack.store.history import Progress

if TYPE_CHECKING:
    from blackjack.room.room import Room

Answer = TypeVar("Answer")
Job = Callable[[], Answer]
"""The work of answering a query. It may be slow, and it touches nothing in the room, so a front
end can run it on another thread while play goes on."""


class Query(Tagged, Generic[Answer], frozen=True):
    """A question for `Room.ask`. Both it and its answer are plain JSON."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Answer]:
        """Take from the room all that the answer needs. A long job reports its `progress`."""
        raise NotImplementedError


class FormQuery(Query[Answer], frozen=True):
    """A query for a form, given the last one's `values` and the key of the field just `changed`."""

    values: Values = {}  # noqa: RUF012
    changed: str = ""


class AskHelp(Query[Report], frozen=True):
    """How to play the game that is on show."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Report]:
        rules = Listing("", tuple((paragraph,) for paragraph in room.game.how_to_play))
        return partial(Report, "How to Play", listings=(rules,))
