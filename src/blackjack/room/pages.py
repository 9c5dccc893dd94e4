"""The records for what is shown away from the felt: a form to fill in, and a report to read.

The room chooses every word and figure in them, so a front end needs only one way to draw each.
"""

from typing import Literal

from blackjack.room.commands import Act, ObjectCommand
from blackjack.table.view import Frozen

Tone = Literal["plain", "good", "bad"]
Value = bool | int | float | str
Values = dict[str, Value]
"""What is filled in on a form, by each field's key."""


class Picture(Frozen, frozen=True):
    """A drawing, by its name in assets/pictures, and the same in words."""

    name: str
    caption: str


class Button(Frozen, frozen=True):
    """A button, the command that it sends, and the letter that stands for it on a keyboard."""

    label: str
    command: Act | ObjectCommand = Act.GO
    key: str = ""
    is_live: bool = True
    typed: str = ""
    """The whole command line that does the same, for a terminal to print in its place."""
    opens: Literal["", "chart", "plan"] = ""
    """What to open after the command. A front end that lacks it leaves the button out."""


class Choice(Frozen, frozen=True):
    """One of the values that a field offers, with any lines that explain it."""

    value: Value
    label: str
    lines: tuple[str, ...] = ()
    picture: str = ""


class Field(Frozen, frozen=True):
    """One thing to fill in. It is a list if it has `choices`, a switch if its value is true or
    false, and otherwise text to type."""

    key: str
    label: str
    value: Value
    choices: tuple[Choice, ...] = ()
    note: str = ""
    section: str = ""
    """The heading under which it stands."""


class Form(Frozen, frozen=True):
    """The fields that apply now. After each change, a front end asks for the form again with all
    of its `values`, which also remember the fields that are out of sight.

    The `buttons` carry what has been filled in. If it will not do, `problem` says why.
    """

    title: str
    values: Values
    fields: tuple[Field, ...]
    buttons: tuple[Button, ...] = ()
    note: str = ""
    problem: str = ""


class Figure(Frozen, frozen=True):
    label: str
    text: str
    tone: Tone = "plain"


class Listing(Frozen, frozen=True):
    """Rows of text under a title. With no `headings` it is a plain list."""

    title: str
    rows: tuple[tuple[str, ...], ...]
    headings: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    """If there are any, one for each row."""


class Report(Frozen, frozen=True):
    """Something to read: a title, then figures, paragraphs and listings, and what to do next.

    One with `choices` is a question, and the value that is picked goes back as a `Respond`.
    """

    title: str
    tone: Tone = "plain"
    paragraphs: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    listings: tuple[Listing, ...] = ()
    small_print: str = ""
    buttons: tuple[Button, ...] = ()
    pictures: tuple[Picture, ...] = ()
    choices: tuple[Choice, ...] = ()
    chosen: str = ""
    """The value of the present answer, which Enter gives."""
    blank: str = ""
    """The label of a place to type any other answer, if there is one."""
