"""What followed one command, in the order in which a front end shows it."""

from typing import Literal

from blackjack.room.screen import Notice, Screen
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.table.view import Frozen
from blackjack.wording import narration
from blackjack.wording.results import Mood, Result

Sound = Literal["deal", "flip", "chips", "shuffle", "win", "blackjack", "bust", "lose", "push"]

_SOUND_BY_KIND: dict[Kind, Sound] = {
    Kind.CARD_DEALT: "deal",
    Kind.HOLE_CARD_TURNED: "flip",
    Kind.SHUFFLED: "shuffle",
    Kind.DISCARDS_SHUFFLED: "shuffle",
    Kind.STAKES_SET: "chips",
    Kind.REBOUGHT: "chips",
}
_SOUND_BY_MOOD: dict[Mood, Sound] = {
    Mood.BLACKJACK: "blackjack",
    Mood.WIN: "win",
    Mood.TIE: "push",
    Mood.LOSS: "lose",
    Mood.BUST: "bust",
}
_NOT_NEWS = (Kind.ROUND_SETTLED, Kind.DECK_EMPTIED)
"""The banner tells of the first, and an alert of the second."""


class Frame(Frozen, frozen=True):
    """An event, and the screen just after it. With `waits`, a short pause comes first."""

    event: Event
    screen: Screen
    sound: Sound | None = None
    waits: bool = False
    spoken: str = ""
    """What a screen reader should say of it."""


def frame_of(event: Event, screen: Screen, you: str | None = None) -> Frame:
    """The dealer's draws and a computer's moves wait, so that they can be followed."""
    sound, waits = _SOUND_BY_KIND.get(event.kind), event.kind is Kind.HOLE_CARD_TURNED
    if event.kind is Kind.ROUND_SETTLED and screen.banner:
        sound = _SOUND_BY_MOOD[screen.banner.mood]
    elif event.kind is Kind.SIDE_BET_SETTLED:
        bets = screen.seats[event.seat or 0].side_bets
        sound = "win" if any(bet.line for bet in bets if bet.key == event.side) else None
    elif event.kind is Kind.MOVE_MADE and event.move is not Move.DECLINE:
        adds_chips = screen.betting and event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE)
        sound, waits = "chips" if adds_chips else None, screen.seats[event.seat or 0].is_computer
    elif event.kind is Kind.CARD_DEALT and event.seat is None and screen.dealer:
        waits = len(screen.dealer.cards) > 2
    return Frame(event, screen, sound, waits, _spoken(event, screen, you))


def _spoken(event: Event, screen: Screen, you: str | None) -> str:
    if event.kind is Kind.ROUND_SETTLED and screen.banner:
        return screen.banner.text
    if event.kind is Kind.ROUND_STARTED:  # A drill's hand is laid out whole.
        return narration.describe(screen.dealer, screen.seats)
    return narration.spoken(event, screen, you)


class Aftermath:
    """The events, frames and notices that followed one command, at a table with these rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.events: list[Event] = []
        self.frames: list[Frame] = []
        self.news: list[str] = []
        """What no event tells of."""
        self.trouble: list[str] = []

    def add_frame(self, event: Event, screen: Screen) -> None:
        """Nothing can be pressed while a frame is on show."""
        button = screen.main_button and screen.main_button.replace(is_live=False)
        frame = frame_of(event, screen.replace(actions=(), main_button=button))
        self.frames.append(frame)
        self.frames[-1] = frame.replace(screen=frame.screen.replace(notices=self.notices(screen)))

    def notices(self, screen: Screen, you: str | None = None) -> tuple[Notice, ...]:
        """The news so far, for whoever is looking at this screen."""
        lines = [
            narration.message(f.event, self.rules, f.screen.replace(is_alone=screen.is_alone), you)
            for f in self.frames
            if f.event.kind not in _NOT_NEWS
        ]
        untold = [line for line in lines if not any(line in other for other in self.news)]
        news = dict.fromkeys(filter(None, [*untold, *self.news]))
        return (*screen.notices, *(Notice("news", line) for line in news))

    def announce(self, handover: Result) -> None:
        """Have the last frame say that the turn has passed to a friend."""
        last = self.frames[-1]
        self.frames[-1] = last.replace(screen=last.screen.replace(banner=handover))
        self.news.append(handover.text)


def handover_between(
    before: Screen, after: Screen, rules: Rules | None, by_choice: bool
) -> Result | None:
    """The change of player between two screens, if there is one, with the reason for it.

    A turn that its player ended `by_choice`, by staying or surrendering, needs no reason.
    """
    if after.is_alone or after.turn is None:
        return None
    played = before.turn if before.phase is Phase.PLAYING else None
    ended = {
        after.seats[index].name: hand
        for index in after.people
        for number, hand in enumerate(after.seats[index].hands)
        if after.phase is Phase.PLAYING
        and (played or (0, 0)) <= (index, number) < after.turn
        and after.seats[index].name != after.player
        and not ((index, number) == played and by_choice)
    }
    if not ended and (before.turn is None or before.player == after.player):
        return None
    headline = f"{after.player}'s turn"
    reason = narration.turns_ended(ended, rules) if ended else ""
    return Result(f"{reason} {headline}.".strip(), Mood.TIE, headline, reason)
