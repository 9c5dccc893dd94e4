"""The kinds of hand that can be drilled, and what each is called."""

from blackjack.strategy.chart import KINDS

LONGER, INSURANCE, INDEX = "longer", "insurance", "index"
TITLES = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pair": "Pairs",
    LONGER: "Longer hands",
    INSURANCE: "Insurance",
    INDEX: "Index plays",
}
BY_THE_COUNT = (INSURANCE, INDEX)


def usual_kinds(*, has_plays: bool) -> tuple[str, ...]:
    """What is drilled unless the player chooses: a plan's plays, or else the chart."""
    return BY_THE_COUNT if has_plays else tuple(KINDS)
