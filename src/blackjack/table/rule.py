"""How one rule is declared. The form, the help, rules files and `--rule` are all made from this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack.errors import quoted
from blackjack.names import listed

RuleValue = bool | int | float | str
Condition = Callable[[Any], object]
"""A question about a whole set of rules."""
_KINDS = {bool: "a boolean", int: "a whole number", float: "a decimal", str: "text"}


class Option(NamedTuple):
    """The words for one value of a rule: in a form, in How to Play, and on a printed chart."""

    label: str
    sentence: str = ""
    brief: str = ""


class Need(NamedTuple):
    """What a rule needs of the others, and what to tell someone who turns it on without that."""

    is_met: Condition
    reason: str


@dataclass(frozen=True)
class Rule:
    """One rule. Its `default` is its value in the simple game, where nothing has `needs`."""

    label: str
    default: RuleValue
    options: Mapping[Any, Option]
    needs: tuple[Need, ...] = ()
    matters: Condition = lambda rules: True
    changes_the_edge: bool = True

    @property
    def expected(self) -> str:
        """The values allowed, in words."""
        return listed([str(value).lower() for value in self.options], "or")

    @property
    def kind(self) -> str:
        """The type of the values, in words."""
        return _KINDS[type(self.default)]

    def allows(self, value: object) -> bool:
        return self.has_type(value) and value in self.options

    def has_type(self, value: object) -> bool:
        return type(value) is type(self.default)

    def instead_of(self, value: object) -> str:
        """What the rule takes, and how this value differs from that."""
        if self.has_type(value):
            return f"{self.expected}, not {quoted(value)}"
        given = _KINDS.get(type(value), f"a {type(value).__name__}")
        return f"{self.expected}, as {self.kind}, but {quoted(value)} is {given}"

    def option(self, value: Any) -> Option:
        return self.options[value]


class CutRule(Rule):
    """A rule whose value is any share of the shoe up to 0.9, or all of it."""

    @property
    def expected(self) -> str:
        return "from 0 to 0.9, or 1"

    @property
    def kind(self) -> str:
        return "a number"

    def has_type(self, value: object) -> bool:
        return type(value) in (int, float)

    def allows(self, value: Any) -> bool:
        return self.has_type(value) and (0 <= value <= 0.9 or value == 1)

    def option(self, value: Any) -> Option:
        return self.options.get(value) or cut_at(value)


def cut_at(share: float) -> Option:
    return Option(f"After {share:.0%}", f"The cards are shuffled once {share:.0%} are dealt.")


def switch(on: str, off: str = "", brief: str = "", brief_when_off: str = "") -> dict[bool, Option]:
    """The options of a rule that is on or off, from the sentence for each."""
    return {True: Option("Yes", on, brief), False: Option("No", off, brief_when_off)}


def declared(rule: Rule) -> Any:
    """A field of `Rules` that carries its declaration."""
    return field(default=rule.default, metadata={"rule": rule})
