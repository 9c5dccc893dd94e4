"""A table as it is being filled in: what follows from each change, and the `Setup` it makes."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import msgspec

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import name_key, typed_name
from blackjack.room.lobby import HOUSE_LIMITS, SHOWDOWN, Offer, setup_at
from blackjack.room.lobby_rules import with_changes, with_side_bets_of
from blackjack.room.pages import Value, Values
from blackjack.store.settings import Settings
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.rules import CASINO, PRESETS, RULES, SIMPLE, Rules
from blackjack.table.setup import (
    LONGEST_MATCH,
    MOST_SEATS,
    MOST_SEATS_EACH,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
)


class Player(msgspec.Struct):
    """One row of the list of players. `suggested` is its name, until someone types another."""

    name: str = ""
    hands: Annotated[int, msgspec.Meta(ge=1, le=MOST_SEATS_EACH)] = 1
    suggested: str = ""


class Draft(msgspec.Struct):
    """All that is filled in, and all that the lobby remembers from one change to the next."""

    carried: Setup
    """The players and chips that go along to the next tile."""
    table: str = ""
    players: list[Player] = []
    computers: Annotated[int, msgspec.Meta(ge=0, lt=MOST_SEATS)] = 0
    phones: bool = False
    betting: bool = False
    bankroll: str = ""
    limited: bool = False
    lowest: str = ""
    highest: str = ""
    rounds: str = ""
    side_bets: bool = False
    main_rules: Rules = SIMPLE
    """The rules without their side bets."""
    own_rules: Rules | None = None
    """The last rules that were no preset. They stay in the list of presets."""
    last_odds: Rules = CASINO.with_side_bets(True)
    """The rules whose side bets come back when the switch is turned on."""
    is_edited: bool = False
    """Whether the players or chips have been changed since the tile was picked."""

    @property
    def rules(self) -> Rules:
        are_on = self.side_bets and self.betting
        return with_side_bets_of(self.main_rules, self.last_odds) if are_on else self.main_rules

    @property
    def presets(self) -> dict[str, Rules]:
        return PRESETS | ({self.own_rules.name: self.own_rules} if self.own_rules else {})

    @property
    def is_showdown(self) -> bool:
        return self.table == SHOWDOWN.name

    @property
    def has_hands(self) -> bool:
        """Whether a player may take more than one hand."""
        return not (self.is_showdown or self.phones)

    @property
    def seats(self) -> list[str]:
        """The name typed for each seat that a person takes."""
        rows = [(each.name.strip(), each.hands if self.has_hands else 1) for each in self.players]
        return [name for name, hands in rows if name for _ in range(hands)]

    def values(self) -> Values:
        """The value of every field, in the order in which changes to them are made."""
        values: Values = {"table": self.table, "preset": self.main_rules.name}
        values |= {"phones": self.phones}
        for number, player in enumerate(self.players, 1):
            values |= {f"name_{number}": player.name, f"hands_{number}": player.hands}
        keys = ("computers", "betting", "bankroll", "limited", "lowest", "highest", "rounds")
        return values | {key: getattr(self, key) for key in (*keys, "side_bets")}

    def fill_in(self, offer: Offer, setup: Setup) -> None:
        """Fill in every field from this setup, but leave the side bets as they are."""
        spelling = {name_key(name): name for name in reversed(setup.names)}
        hands = Counter(spelling[name_key(name)] for name in setup.names)
        self.players = [Player(name, count, suggested=name) for name, count in hands.items()]
        self.players += [Player() for _ in range(MOST_SEATS - len(hands))]
        self.table, self.computers = offer.name, setup.computers
        self.phones = self.is_edited = False
        self._use_main_rules(setup.rules.with_side_bets(False))
        self.betting, self.bankroll = setup.betting, format_chips(setup.bankroll)
        self.limited = setup.limits != NO_LIMITS or not setup.betting
        limits = HOUSE_LIMITS if setup.limits == NO_LIMITS else setup.limits
        self.lowest, self.highest = map(format_chips, limits)
        self.rounds = str(setup.rounds or "")

    def pick(self, offer: Offer, settings: Settings) -> None:
        """Move to another tile. What has been typed goes along, if it makes a table."""
        with suppress(InvalidInputError):
            if self.is_edited and self.is_showdown:
                self.carried = replace(self.carried, names=self.setup().names, computers=0)
            elif self.is_edited:
                self.carried = replace(self.setup(), hosted=False)
        self.fill_in(offer, setup_at(offer, self.carried, settings))

    def change(self, key: str, value: Value) -> None:
        """Change one field, other than the tile or a rule."""
        self.is_edited |= key != "side_bets"
        kind, _, number = key.partition("_")
        if kind == "name":
            player = self.players[int(number) - 1]
            player.name, player.suggested = str(value), ""
        elif kind == "hands":
            self.players[int(number) - 1].hands = int(value)
        elif key == "preset":
            self._use_main_rules(self.presets[str(value)])
        else:
            setattr(self, key, value)
        if key == "phones":  # Guests type their own names, so the suggested ones make way.
            for player in self.players:
                if player.suggested:
                    player.name = "" if self.phones else player.suggested

    def change_rules(self, changes: Values) -> None:
        """Change some of the rules. A side bet needs chips, so it turns them on."""
        for key, value in changes.items():
            if not RULES[key].allows(value):
                raise InvalidInputError(f"{key} must be {RULES[key].instead_of(value)}.")
        rules = with_changes(self.rules, changes)
        self._use_main_rules(rules.with_side_bets(False))
        self.side_bets = bool(rules.side_bets)
        if self.side_bets:
            self.last_odds, self.betting = rules, True

    def _use_main_rules(self, rules: Rules) -> None:
        """Change the rules. Chips go on entering the simple game, and come back on leaving it."""
        if bets_by_default(rules) != bets_by_default(self.main_rules):
            self.betting = bets_by_default(rules)
        self.main_rules = rules
        if rules not in PRESETS.values():
            self.own_rules = rules

    def setup(self) -> Setup:
        """The table as filled in. Raises `InvalidInputError` if there can be no such table."""
        people: list[str] = []
        for player in self.players:
            if player.name.strip():
                people.append(typed_name(player.name, people))
        if self.is_showdown:
            return Setup(names=tuple(people))
        names = tuple(map(typed_name, self.seats))
        setup = Setup(self.rules, names, computers=self.computers, hosted=self.phones)
        if not self.betting:
            return setup
        limits = NO_LIMITS
        if self.limited:
            lowest = parse_chips(self.lowest, "The lowest stake")
            limits = Limits(lowest, parse_chips(self.highest, "The highest stake"))
        bankroll, rounds = parse_chips(self.bankroll, "A bankroll"), _match_length(self.rounds)
        return replace(setup, betting=True, bankroll=bankroll, limits=limits, rounds=rounds)


def _match_length(text: str) -> int:
    with suppress(ValueError):
        if 0 <= (rounds := int(text.strip() or 0)) <= LONGEST_MATCH:
            return rounds
    raise InvalidInputError(f"A match has 1 to {LONGEST_MATCH:,} rounds, not {quoted(text)}.")
