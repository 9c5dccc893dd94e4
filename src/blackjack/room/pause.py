"""A finished round that stays in view until it has been seen."""

from typing import NamedTuple

from blackjack.room.commands import Act
from blackjack.room.frames import Aftermath
from blackjack.room.game import Device
from blackjack.room.pages import Button
from blackjack.room.screen import Question, Screen
from blackjack.table.rules import Rules
from blackjack.table.terms import Kind
from blackjack.wording import narration


class Pause(NamedTuple):
    """The `screen` that each device shows until its own OK. None holds up another."""

    screen: Screen
    rules: Rules
    ends_in_a_shuffle: bool = False
    has_seen: frozenset[Device] = frozenset()

    @classmethod
    def at_last_card(cls, aftermath: Aftermath) -> "Pause | None":
        """The pause for a round that used the deck's last card. The shuffle is shown after it."""
        kinds = [frame.event.kind for frame in aftermath.frames]
        if Kind.DECK_EMPTIED not in kinds:
            return None
        del aftermath.frames[kinds.index(Kind.DECK_EMPTIED) + 1 :]
        last = aftermath.frames[-1]
        text = narration.message(last.event, aftermath.rules, last.screen)
        return cls(_with_alert(last.screen, text), aftermath.rules, ends_in_a_shuffle=True)

    @classmethod
    def before_new_table(cls, last: Screen, rules: Rules) -> "Pause":
        """The pause for the last round at a table that the player has chosen to leave."""
        text = f"{last.asks('alert')} Your new table is ready.".strip()
        return cls(_with_alert(last, text), rules)

    def without(self, device: Device) -> "Pause":
        return self._replace(has_seen=self.has_seen | {device})


def _with_alert(screen: Screen, text: str) -> Screen:
    return screen.replace(
        question=Question("alert", text, (Button("OK", Act.OK),)),
        actions=(),
        main_button=screen.main_button and screen.main_button.replace(is_live=False),
        notices=(),
    )
