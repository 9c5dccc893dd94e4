"""A player's totals, as JSON and in words."""

from blackjack.coach.totals import Errors, Totals
from blackjack.table.money import chips_phrase, format_chips, in_chips
from blackjack.wording.results import gain

WITHOUT_CHIPS = "With betting off, each stake counts as 1 chip."


def as_json(totals: Totals) -> dict[str, float | None]:
    return {
        "rounds": totals.rounds,
        "net": in_chips(totals.net),
        "decisions": totals.decisions,
        "mistakes": totals.mistakes,
        "mistake_cost": in_chips(totals.mistake_cost),
        "expected_net": in_chips(totals.expected_net),
        "luck": in_chips(totals.luck),
        "accuracy": 1 - totals.mistakes / totals.decisions if totals.decisions else None,
        "staked": in_chips(totals.staked),
        "wins": totals.wins,
        "losses": totals.losses,
        "pushes": totals.pushes,
    }


def figures(totals: Totals) -> list[tuple[str, str]]:
    """The totals in words, as every front end shows them."""
    right = totals.decisions - totals.mistakes
    accuracy = (
        f"{right / max(1, totals.decisions):.1%}, {right:,} of {totals.decisions:,} decisions"
    )
    return [
        ("Rounds", f"{totals.rounds:,}, staking {chips_phrase(totals.staked)}"),
        ("Hands", f"{totals.wins:,} won, {totals.losses:,} lost, {totals.pushes:,} tied"),
        ("Accuracy", accuracy if totals.decisions else "no decisions yet"),
        ("From the edge", _chips(totals.edge)),
        ("From mistakes", _chips(-totals.mistake_cost)),
        ("From luck", _chips(totals.luck)),
        ("Net", _chips(totals.net)),
    ]


def headlines(totals: Totals) -> dict[str, str]:
    """The chief figures as bare numbers, by label."""
    right = totals.decisions - totals.mistakes
    return {
        "Net": gain(totals.net),
        "From the edge": gain(totals.edge),
        "From mistakes": gain(-totals.mistake_cost),
        "From luck": gain(totals.luck),
        "Accuracy": f"{right / totals.decisions:.1%}" if totals.decisions else "-",
    }


def played(*, betting: bool) -> str:
    return "For chips" if betting else "Without chips"


def describe_errors(cell: str, errors: Errors) -> str:
    missed = f"missed {errors.mistakes:,} of {errors.met:,}"
    return f"{cell[0].upper()}{cell[1:]}: {missed}, costing {chips_phrase(errors.mistake_cost)}"


def _chips(money: float) -> str:
    return f"{format_chips(money, signed=True)} chips"
