"""The rules of a table, and the presets."""

import json
import math
from dataclasses import asdict, dataclass, replace

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "7:5": (7, 5), "2:1": (2, 1), "1:1": (1, 1)}
DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
DEALER_STANDS_ON = 17
CHOICES: dict[str, tuple[int, ...] | tuple[str, ...]] = {
    "decks": tuple(range(1, 9)),
    "max_cards": (0, *range(5, 11)),
    "blackjack_pays": (*PAYOUTS, "none"),
    "double_on": ("none", "any", *DOUBLING_TOTALS),
    "max_hands": (1, 2, 3, 4),
}


@dataclass(frozen=True)
class Rules:
    """Everything that can differ between two tables. The defaults are the simple game."""

    decks: int = 1
    max_cards: int = 5
    dealer_wins_ties: bool = True
    hit_soft_17: bool = False
    blackjack_pays: str = "none"
    dealer_peeks: bool = False
    show_hole_card: bool = False
    stay_on_21: bool = False
    double_on: str = "none"
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    late_surrender: bool = False
    insurance: bool = False
    penetration: float = 1

    def __post_init__(self) -> None:
        for key, value in vars(self).items():
            _check_value(key, value)
        if self.late_surrender and not self.dealer_peeks:
            raise InvalidInputError(
                "late_surrender needs dealer_peeks, since a hand is surrendered after the peek. "
                "Turn surrender off or the peek on."
            )
        for key in ("dealer_peeks", "insurance"):
            if getattr(self, key) and not self.has_blackjacks:
                raise InvalidInputError(
                    f"{key} needs blackjacks, but blackjack_pays is none. "
                    f"Turn {key} off or set a payout."
                )

    @property
    def has_blackjacks(self) -> bool:
        return self.blackjack_pays != "none"

    @property
    def payout(self) -> str:
        """`3 to 2`."""
        return self.blackjack_pays.replace(":", " to ")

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
    def name(self) -> str:
        """The preset that these rules are, or `custom`."""
        return next((name for name, rules in PRESETS.items() if rules == self), "custom")

    def __str__(self) -> str:
        """The nearest preset and what differs from it, as in `casino, decks=2`."""
        mine = self.as_dict().items()
        differences = {
            name: [f"{key}={value}".lower() for key, value in mine if getattr(preset, key) != value]
            for name, preset in PRESETS.items()
        }
        name = min(differences, key=lambda name: len(differences[name]))
        return ", ".join([name, *differences[name]])

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        if cards == self.max_cards:
            return False
        return total < DEALER_STANDS_ON or (total == DEALER_STANDS_ON and soft and self.hit_soft_17)

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether a two-card hand with this total may double."""
        if self.double_on == "any":
            return True
        return not soft and total in DOUBLING_TOTALS.get(self.double_on, ())

    @property
    def key(self) -> str:
        """The same text for equal rules, under which the save keeps them."""
        return json.dumps({**vars(self), "penetration": float(self.penetration)})

    def as_dict(self) -> dict[str, int | bool | str | float]:
        return asdict(self)


def _check_value(key: str, value: object) -> None:
    if key in CHOICES:
        valid = type(value) in (int, str) and value in CHOICES[key]
        expected = listed([str(choice) for choice in CHOICES[key]], "or")
    elif key == "penetration":
        valid = isinstance(value, int | float) and (0 <= value <= 0.9 or value == 1)
        valid = valid and not isinstance(value, bool)
        expected = "from 0 to 0.9, or 1"
    else:
        valid = isinstance(value, bool)
        expected = "true or false"
    if not valid:
        raise InvalidInputError(f"{key} must be {expected}, not {quoted(value)}.")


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
    "vegas": replace(CASINO, hit_soft_17=True),
    "european": replace(
        CASINO, dealer_peeks=False, late_surrender=False, double_on="9-11", max_hands=2
    ),
}
