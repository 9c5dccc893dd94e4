"""The player's settings, as the room keeps and changes them."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, get_args

import msgspec

from blackjack.errors import BlackjackError, InvalidInputError, quoted
from blackjack.room.commands import Act, Prefer
from blackjack.room.game import Game
from blackjack.room.pages import Choice, Field, Form
from blackjack.room.query import FormQuery, Job
from blackjack.store.history import Progress
from blackjack.store.settings import Felt, Settings, Speed

if TYPE_CHECKING:
    from blackjack.room.room import Room

_SECTIONS = {
    "The table": {
        "sound": "Sound",
        "motion": "Moving cards",
        "speed": "Dealing speed",
        "felt": "Felt",
    },
    "The coach": {
        "hints": "Show the best move",
        "feedback": "Say what a mistake costs",
        "show_count": "Show the Hi-Lo count",
    },
}
_CHOICES = {
    "speed": tuple(Choice(speed, speed.title()) for speed in get_args(Speed)),
    "felt": tuple(Choice(felt, felt.title() or "Table's own") for felt in get_args(Felt)),
}


class Preferences:
    """Holds the `settings`, and saves each change if it was given some to begin with."""

    def __init__(self, settings: Settings | None) -> None:
        self.settings, self._is_saved = settings or Settings(), settings is not None

    def obey(self, command: Prefer | Literal[Act.TOGGLE_HINTS], game: Game) -> list[str]:
        """Make the change, and return any trouble with saving it.

        The hint key opens or closes the coach's panel, but first shows a hint that is held back.
        """
        if isinstance(command, Prefer):
            choices = command.choices
        else:
            choices = {"hints": game.holds_back_hint or not self.settings.hints}
        trouble = self.change(**choices)
        if choices.get("hints"):
            game.note_hint()
        return trouble

    def change(self, /, **choices: Any) -> list[str]:
        """Change some settings. Grading against perfect play also turns on pricing mistakes."""
        before = self.settings
        for name in choices.keys() - asdict(before).keys():
            raise InvalidInputError(f"There is no setting {quoted(name)}.")
        if choices.get("perfect_play"):
            choices["feedback"] = True
        try:
            self.settings = msgspec.convert(asdict(before) | choices, Settings)
        except msgspec.ValidationError as error:
            raise InvalidInputError(f"That is not a setting: {error}.") from error
        if self._is_saved and self.settings != before:
            try:
                self.settings.save()
            except BlackjackError as error:
                return [f"This choice cannot be saved for next time. {error}"]
        return []


class AskSettings(FormQuery[Form], frozen=True):
    """The settings as a form. Each field's key is the name that `Prefer` changes it by."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Form]:
        values = {key: getattr(room.settings, key) for keys in _SECTIONS.values() for key in keys}
        fields = tuple(
            Field(key, label, values[key], _CHOICES.get(key, ()), section=section)
            for section, labels in _SECTIONS.items()
            for key, label in labels.items()
        )
        return partial(Form, "Settings", values, fields)
