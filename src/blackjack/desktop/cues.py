"""Which sound goes with each thing that happens at the table."""

from blackjack.desktop.sound import SoundName
from blackjack.session.display import Frame
from blackjack.table.terms import Kind, Move
from blackjack.wording.results import Mood

_BY_KIND: dict[Kind, SoundName] = {
    Kind.CARD_DEALT: "deal",
    Kind.HOLE_CARD_TURNED: "flip",
    Kind.SHUFFLED: "shuffle",
    Kind.DISCARDS_SHUFFLED: "shuffle",
    Kind.REBOUGHT: "chips",
}
_BY_MOOD: dict[Mood, SoundName] = {
    Mood.BLACKJACK: "blackjack",
    Mood.WIN: "win",
    Mood.TIE: "push",
    Mood.LOSS: "lose",
    Mood.BUST: "bust",
}


def sound_for(frame: Frame) -> SoundName | None:
    event, display = frame.event, frame.display
    if event.kind is Kind.ROUND_SETTLED and display.result:
        return _BY_MOOD[display.result.mood]
    if display.betting and event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
        return "chips"
    return _BY_KIND.get(event.kind)
