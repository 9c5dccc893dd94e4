"""The rules of a table and the presets. Forms, help and files follow from each declaration."""

import dataclasses
import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack.cards.hand import TARGET
from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.names import listed
from blackjack.table.side_bets import SIDE_BETS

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


class PayRule(Rule):
    """A rule whose value is a side bet's pay table, as long as the usual one, or `none`."""

    @property
    def expected(self) -> str:
        *_, usual = self.options
        return f"none, or {usual.count('/') + 1} odds with the highest line first, as in {usual}"

    def allows(self, value: Any) -> bool:
        *_, usual = self.options
        pattern = "/".join(["[1-9][0-9]{0,5}"] * len(usual.split("/")))
        return self.has_type(value) and (value == "none" or bool(re.fullmatch(pattern, value)))

    def option(self, value: Any) -> Option:
        *_, usual = self.options.values()
        return self.options.get(value) or usual._replace(label=value)


def cut_at(share: float) -> Option:
    return Option(f"After {share:.0%}", f"The cards are shuffled once {share:.0%} are dealt.")


def switch(on: str, off: str = "", brief: str = "", brief_when_off: str = "") -> dict[bool, Option]:
    """The options of a rule that is on or off, from the sentence for each."""
    return {True: Option("Yes", on, brief), False: Option("No", off, brief_when_off)}


def declared(rule: Rule) -> Any:
    """A field of `Rules` that carries its declaration."""
    return field(default=rule.default, metadata={"rule": rule})


PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "7:5": (7, 5), "2:1": (2, 1), "1:1": (1, 1)}
DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
DEALER_STANDS_ON = 17
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_BLACKJACKS = Need(
    lambda rules: rules.has_blackjacks,
    "needs blackjacks, but blackjack_pays is none. Turn it off or set a payout.",
)
_PEEK = Need(
    lambda rules: rules.dealer_peeks,
    "needs dealer_peeks, since a hand is surrendered after the peek. "
    "Set late_surrender to false, or turn the peek on.",
)
_NO_PEEK = Need(
    lambda rules: not rules.dealer_peeks,
    "needs dealer_peeks off, since a peek finds the dealer's blackjack before anyone plays.",
)
_SURRENDER_BEFORE_A_PEEK = Need(
    _NO_PEEK.is_met,
    "needs dealer_peeks off. If the dealer peeks once you have had the chance to surrender, "
    "the same game is dealer_peeks=false, late_surrender=false and original_bets_only=true.",
)
_ROOM_FOR_A_CHARLIE = Need(
    lambda rules: not 0 < rules.max_cards < rules.charlie,
    "cannot be more than max_cards, since no hand could reach it. "
    "Raise max_cards, or start from the casino rules.",
)


def _decks(count: int) -> Option:
    noun = "deck" if count == 1 else "decks"
    return Option(str(count), f"The game uses {NUMBER_WORDS[count]} {noun}.", f"{count} {noun}")


def _card_limit(cards: int) -> Option:
    sentence = (
        f"Nobody holds more than {NUMBER_WORDS[cards]} cards. The last one ends your turn, "
        "and it stops the dealer even under 17."
    )
    return Option(str(cards), sentence, f"{cards} cards at most")


def _charlie(cards: int) -> Option:
    sentence = (
        f"A hand that reaches {NUMBER_WORDS[cards]} cards without busting is a Charlie: it ends "
        "your turn, and wins against anything but a blackjack."
    )
    return Option(f"At {cards} cards (a Charlie)", sentence, f"{cards}-card Charlie")


def _early_surrender(label: str, when: str, brief: str) -> Option:
    sentence = (
        f"Surrender, as your first decision {when}, gives half your stake back, "
        "even if the dealer then shows a blackjack."
    )
    return Option(label, sentence, brief)


def _payout(ratio: str) -> Option:
    odds = ratio.replace(":", " to ")
    return Option(odds, f"21 on your first two cards is a blackjack, and pays {odds}.")


def _doubling(label: str, hands: str, brief: str) -> Option:
    sentence = f"Double {hands}: add an equal stake and take exactly one card."
    return Option(label, sentence, f"double on {brief}")


def _side_bet(key: str) -> Rule:
    bet = SIDE_BETS[key]
    usual = Option(bet.usual_pays, f"{bet.title} is a side bet that {bet.about}.")
    options = {"none": Option("None"), bet.usual_pays: usual}
    needs = (_BLACKJACKS,) if bet.needs_blackjacks else ()
    return PayRule(bet.title, "none", options, needs, changes_the_edge=False)


def _check_order(key: str, pays: dict[str, int]) -> None:
    """Refuse odds that pay more for a line than for a rarer one, as when typed lowest first."""
    odds = list(pays.values())
    if odds != sorted(odds, reverse=True):
        raise InvalidInputError(
            f"{key} takes its odds highest first, as in {SIDE_BETS[key].usual_pays}, "
            f"not {'/'.join(map(str, odds))}. The order is: {', '.join(pays)}."
        )


def _splitting(hands: int) -> Option:
    sentence = (
        "Split two cards of equal points, for an equal stake, "
        f"into at most {NUMBER_WORDS[hands]} hands."
    )
    return Option(f"Up to {hands} hands", sentence, f"split to {hands} hands")


@dataclass(frozen=True, repr=False)
class Rules:
    """Everything that can differ between two tables. The defaults are the simple game."""

    decks: int = declared(Rule("Decks", 1, {count: _decks(count) for count in range(1, 9)}))
    max_cards: int = declared(
        Rule("Card limit", 5, {0: Option("None")} | {n: _card_limit(n) for n in range(5, 11)})
    )
    charlie: int = declared(
        Rule(
            "Long hand wins",
            0,
            {0: Option("No")} | {cards: _charlie(cards) for cards in range(5, 9)},
            needs=(_ROOM_FOR_A_CHARLIE,),
        )
    )
    dealer_wins_ties: bool = declared(
        Rule(
            "Dealer wins ties",
            True,
            switch("The dealer wins every tie.", "Nobody wins a tie.", "dealer wins ties"),
        )
    )
    hit_soft_17: bool = declared(
        Rule(
            "Dealer hits soft 17",
            False,
            switch(
                "The dealer draws again on a soft 17, one in which an ace counts 11.",
                "The dealer stands on every 17, even one in which an ace counts 11.",
                "dealer hits soft 17",
                "dealer stands on soft 17",
            ),
        )
    )
    blackjack_pays: str = declared(
        Rule(
            "Blackjack pays",
            "none",
            {ratio: _payout(ratio) for ratio in PAYOUTS}
            | {"none": Option("No bonus", "21 on two cards is an ordinary total, with no bonus.")},
        )
    )
    dealer_peeks: bool = declared(
        Rule(
            "Dealer peeks for blackjack",
            False,
            switch(
                "The dealer peeks for a blackjack before you play.",
                "The dealer does not peek: a blackjack is found only after you play.",
                brief_when_off="no peek",
            ),
            needs=(_BLACKJACKS,),
        )
    )
    original_bets_only: bool = declared(
        Rule(
            "Original bets only",
            False,
            switch(
                "The dealer's blackjack takes only your opening stake: doubles and splits go back.",
                "The dealer's blackjack takes doubles and splits too.",
                "original bets only",
            ),
            needs=(_BLACKJACKS, _NO_PEEK),
        )
    )
    show_hole_card: bool = declared(
        Rule("Dealer's hand shown after a bust", False, switch(""), changes_the_edge=False)
    )
    stay_on_21: bool = declared(
        Rule("21 ends the turn", False, switch("Reaching 21 ends your turn."))
    )
    double_on: str = declared(
        Rule(
            "Double on",
            "none",
            {
                "none": Option("Never", brief="no doubling"),
                "any": _doubling("Any two cards", "any two cards", "any two cards"),
            }
            | {span: _doubling(span, f"a two-card hard {span}", span) for span in DOUBLING_TOTALS},
        )
    )
    double_after_split: bool = declared(
        Rule(
            "Double after a split",
            False,
            switch(
                "A split hand may double.", "A split hand may not double.", "double after split"
            ),
            matters=lambda rules: rules.max_hands > 1 and rules.double_on != "none",
        )
    )
    max_hands: int = declared(
        Rule(
            "Split",
            1,
            {1: Option("Never", brief="no splits")} | {n: _splitting(n) for n in (2, 3, 4)},
        )
    )
    resplit_aces: bool = declared(
        Rule(
            "Split aces again",
            False,
            switch("Aces may be split again.", "Aces are split only once.", "resplit aces"),
            matters=lambda rules: rules.max_hands > 2,
        )
    )
    hit_split_aces: bool = declared(
        Rule(
            "Hit split aces",
            False,
            switch(
                "A split ace is played like any other split hand.",
                "A split ace gets one card and no more.",
                "hit split aces",
            ),
            matters=lambda rules: rules.max_hands > 1,
        )
    )
    late_surrender: bool = declared(
        Rule(
            "Late surrender",
            False,
            switch(
                "Surrender, as your first decision, gives half your stake back.",
                brief="late surrender",
            ),
            needs=(_PEEK,),
        )
    )
    early_surrender: str = declared(
        Rule(
            "Early surrender",
            "none",
            {
                "none": Option("Never"),
                "not-ace": _early_surrender(
                    "Not against an ace",
                    "against any card but an ace",
                    "early surrender except against an ace",
                ),
                "any": _early_surrender("Against any card", "against any card", "early surrender"),
            },
            needs=(_SURRENDER_BEFORE_A_PEEK,),
        )
    )
    insurance: bool = declared(
        Rule(
            "Insurance",
            False,
            switch(
                "Under an ace you may insure for half your stake. "
                "It pays 2 to 1 if the dealer has blackjack."
            ),
            needs=(_BLACKJACKS,),
            changes_the_edge=False,
        )
    )
    penetration: float = declared(
        CutRule(
            "Shuffle",
            1,
            {0: Option("Every round", "The cards are shuffled before every round.")}
            | {share: cut_at(share) for share in (0.5, 0.65, 0.75, 0.85, 0.9)}
            | {
                1: Option(
                    "After the last card",
                    "There is no shuffle until every card is dealt. "
                    "A game that cannot finish by then has no winner.",
                )
            },
            changes_the_edge=False,
        )
    )
    perfect_pairs: str = declared(_side_bet("perfect_pairs"))
    twenty_one_plus_three: str = declared(_side_bet("twenty_one_plus_three"))
    lucky_ladies: str = declared(_side_bet("lucky_ladies"))

    def __post_init__(self) -> None:
        for key, value in self.as_dict().items():
            if not RULES[key].allows(value):
                raise InvalidInputError(f"{key} must be {RULES[key].instead_of(value)}.")
        for key, rule in RULES.items():
            for need in rule.needs:
                if getattr(self, key) != rule.default and not need.is_met(self):
                    raise InvalidInputError(f"{key} {need.reason}")

    @staticmethod
    def load(name_or_path: str | os.PathLike[str]) -> "Rules":
        """The preset of this name, or the rules in this TOML file."""
        from blackjack.files.rules_file import find_rules  # That module imports this one.

        return find_rules(os.fspath(name_or_path))

    def replace(self, **changes: Any) -> "Rules":
        """A copy with these keys changed."""
        for key in changes:
            if key not in RULES:
                raise InvalidInputError(f"There is no rule {quoted(key)}. {suggestion(key, RULES)}")
        rules = dataclasses.replace(self, **changes)
        for key, pays in rules.side_bets.items():
            if key in changes:  # Not in the constructor: a save may hold odds in any order.
                _check_order(key, pays)
        return rules

    def as_dict(self) -> dict[str, RuleValue]:
        return {key: getattr(self, key) for key in RULES}

    def applies(self, key: str) -> bool:
        """Whether this rule could make any difference, given the others."""
        rule = RULES[key]
        return bool(rule.matters(self)) and all(need.is_met(self) for need in rule.needs)

    @property
    def has_blackjacks(self) -> bool:
        return self.blackjack_pays != "none"

    @property
    def has_even_money(self) -> bool:
        """Whether insuring a blackjack wins 1 to 1, whatever the dealer has."""
        return self.blackjack_pays == "3:2"

    @property
    def has_surrender(self) -> bool:
        return self.late_surrender or self.early_surrender != "none"

    @property
    def side_bets(self) -> dict[str, dict[str, int]]:
        """The side bets on offer, by key, each with the odds that its lines pay."""
        return {
            key: dict(zip(bet.lines, map(int, getattr(self, key).split("/")), strict=True))
            for key, bet in SIDE_BETS.items()
            if getattr(self, key) != "none"
        }

    def with_side_bets(self, are_on: bool) -> "Rules":
        """These rules with no side bets, or with all that fit them, at the usual odds."""
        fitting = {key: bet for key, bet in SIDE_BETS.items() if self.applies(key)}
        return self.replace(
            **{k: bet.usual_pays if are_on else "none" for k, bet in fitting.items()}
        )

    def side_bet_named(self, word: str) -> str:
        """The key of a side bet that this table offers, from its key, short name or title."""
        keys = {
            name.lower(): key
            for key, bet in SIDE_BETS.items()
            for name in (key, bet.short, bet.title)
        }
        if not (key := keys.get(str(word).strip().lower().replace("-", "_"))):
            raise InvalidInputError(
                f"No side bet is {quoted(word)}. Choose from {listed(list(SIDE_BETS), 'or')}."
            )
        if key not in self.side_bets:
            raise InvalidInputError(
                f"This table has no {SIDE_BETS[key].title}. "
                f"Add it with --rule {key}={SIDE_BETS[key].usual_pays}."
            )
        return key

    @property
    def shoe_size(self) -> int:
        return 52 * self.decks

    @property
    def deals_every_card(self) -> bool:
        return self.penetration == 1

    @property
    def cut_card(self) -> int:
        """How many cards are dealt before a shuffle is due; never 0, so a stacked shoe holds."""
        # Rounding first keeps a product such as 0.55 × 260 from landing just above 143.
        return max(1, math.ceil(round(self.penetration * self.shoe_size, 6)))

    @property
    def longest_hand(self) -> int | None:
        """The number of cards that ends a player's turn, if any does."""
        return self.charlie or self.max_cards or None

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        """Whether a dealer with this total, in so many cards, takes another."""
        if cards == self.max_cards:
            return False
        return total < DEALER_STANDS_ON or (total == DEALER_STANDS_ON and soft and self.hit_soft_17)

    def ends_turn(self, total: int, cards: int) -> bool:
        """Whether a player's hand with this total, in so many cards, has no more decisions."""
        is_full = self.longest_hand is not None and cards >= self.longest_hand
        return is_full or total > TARGET or (total == TARGET and self.stay_on_21)

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether a two-card hand with this total may double."""
        if self.double_on == "any":
            return True
        return not soft and total in DOUBLING_TOTALS.get(self.double_on, ())

    @property
    def name(self) -> str:
        """The preset that these rules are, side bets apart, or `custom`."""
        main = self.with_side_bets(False) if self.side_bets else self
        return next((name for name, rules in PRESETS.items() if rules == main), "custom")

    def __str__(self) -> str:
        """The nearest preset and what differs from it, as in `casino, decks=2`."""
        mine = self.as_dict().items()
        differences = {
            name: [f"{key}={value}".lower() for key, value in mine if getattr(preset, key) != value]
            for name, preset in PRESETS.items()
        }
        name = min(differences, key=lambda name: len(differences[name]))
        return ", ".join([name, *differences[name]])

    def __repr__(self) -> str:
        return f"<Rules {self}>"


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in dataclasses.fields(Rules)}
"""Each rule's declaration, by its key."""

SIMPLE = Rules()
CASINO = Rules(
    decks=6,
    max_cards=0,
    dealer_wins_ties=False,
    blackjack_pays="3:2",
    dealer_peeks=True,
    show_hole_card=True,
    stay_on_21=True,
    double_on="any",
    double_after_split=True,
    max_hands=4,
    late_surrender=True,
    insurance=True,
    penetration=0.75,
)
PRESETS = {
    "simple": SIMPLE,
    "casino": CASINO,
    "vegas": CASINO.replace(hit_soft_17=True),
    "european": CASINO.replace(
        dealer_peeks=False, late_surrender=False, double_on="9-11", max_hands=2
    ),
    "strip": CASINO.replace(hit_soft_17=True, blackjack_pays="6:5", late_surrender=False),
    "downtown": CASINO.replace(decks=2, hit_soft_17=True, late_surrender=False, penetration=0.65),
    "atlantic-city": CASINO.replace(decks=8),
    "macau": CASINO.replace(
        dealer_peeks=False,
        late_surrender=False,
        original_bets_only=True,
        early_surrender="not-ace",
        penetration=0,
    ),
}


AnyRules = Rules | str | os.PathLike[str]
"""Rules, or the name of a preset or of a rules file."""


def as_rules(rules: AnyRules) -> Rules:
    if not isinstance(rules, Rules | str | os.PathLike):
        raise InvalidInputError(f"Give rules, or a preset's name, not {quoted(rules)}.")
    return rules if isinstance(rules, Rules) else Rules.load(rules)
