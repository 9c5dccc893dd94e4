"""The room as JSON. A browser, or any other front end, needs nothing but `answer`."""

from typing import Any

import msgspec

from blackjack.errors import BlackjackError, InvalidInputError, quoted
from blackjack.room.chart import AskCell, AskChart, AskRulesOfThumb
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Command, Edit, ObjectCommand
from blackjack.room.frames import Frame
from blackjack.room.lobby_form import AskLobby
from blackjack.room.lobby_rules import AskEdge
from blackjack.room.my_table import AskMyTable
from blackjack.room.practice import AskCounting, AskCourse, AskDrill, Prepare
from blackjack.room.preferences import AskSettings
from blackjack.room.query import AskHelp, Query
from blackjack.room.review import AskMomentCoach, AskMoments, AskRounds
from blackjack.room.room import Room
from blackjack.room.screen import Screen
from blackjack.room.statistics import AskMistakes, AskRecords, AskStatistics
from blackjack.table.terms import Move
from blackjack.table.view import Frozen

_AboutPlay = AskLobby | AskEdge | AskSettings | AskHelp | AskCoach
_AboutStudy = AskMyTable | AskChart | AskRulesOfThumb | AskCell | AskCourse | AskDrill | AskCounting
_AboutThePast = AskStatistics | AskMistakes | AskRecords | AskRounds | AskMoments | AskMomentCoach
AnyQuery = _AboutPlay | _AboutStudy | _AboutThePast | Prepare

_WORDS: dict[str, Command] = {word.value: word for word in (*Move, *Act, *Edit)}
_DECODER = msgspec.json.Decoder(str | ObjectCommand | AnyQuery)


class Reply(Frozen, frozen=True):
    """A command is followed by its `frames` and the new `screen`, and a query by its `answer`.

    Either may get a `refusal` instead, and then nothing has changed.
    """

    frames: tuple[Frame, ...] = ()
    screen: Screen | None = None
    answer: Any = None
    refusal: str = ""


def read(text: bytes | str) -> Command | Query[Any]:
    """The command or query that this JSON holds."""
    try:
        message: str | ObjectCommand | AnyQuery = _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInputError(f"That is not a command: {error}") from error
    if not isinstance(message, str):
        return message
    if message not in _WORDS:
        raise InvalidInputError(f"There is no command {quoted(message)}.")
    return _WORDS[message]


def answer(room: Room, player: str | None, text: bytes | str) -> bytes:
    """Give the room one command or query, and return its `Reply`."""
    try:
        message = read(text)
        if isinstance(message, Query):
            reply = Reply(answer=room.ask(player, message)())
        else:
            reply = Reply(tuple(room.send(player, message)), room.screen(player))
    except BlackjackError as error:
        reply = Reply(refusal=str(error))
    return msgspec.json.encode(reply)
