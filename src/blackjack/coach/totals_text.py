"""A player's totals, as JSON and in words."""

from blackjack.coach.totals import Errors, Played, Score, Totals
from blackjack.table.money import chips_phrase, format_chips, in_chips
from blackjack.wording.results import gain

WITHOUT_CHIPS = "With betting off, each stake counts as 1 chip."
AT_A_PLAN = "Right is what the plan says, with the decks judged to the half deck."
NOTES = {Played.WITHOUT_CHIPS: WITHOUT_CHIPS, Played.FOR_CHIPS: "", Played.AT_A_PLAN: AT_A_PLAN}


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


def plan_json(totals: Totals, counting: Score) -> dict[str, float | None] | None:
    """The figures of rounds at a plan; None if there are no such rounds."""
    if not totals.rounds:
        return None
    return as_json(totals) | {
        "count_gain": in_chips(totals.count_gain),
        "bets": totals.bets,
        "bet_mistakes": totals.bet_mistakes,
        "bet_accuracy": Score(totals.bets, totals.bet_mistakes).accuracy,
        "counts": counting.checked,
        "count_mistakes": counting.wrong,
        "count_accuracy": counting.accuracy,
    }


def plan_figures(totals: Totals, counting: Score) -> list[tuple[str, str]]:
    """Like `figures`, for rounds at a plan."""
    rounds, hands, (_, play), edge, *others = figures(totals)
    return [
        rounds,
        hands,
        ("Play", play),
        ("Betting", _accuracy(Score(totals.bets, totals.bet_mistakes), "stakes")),
        ("Count", _accuracy(counting, "answers")),
        edge,
        ("From counting", _chips(totals.count_gain)),
        *others,
    ]


def figures(totals: Totals) -> list[tuple[str, str]]:
    """The totals in words, as every front end shows them."""
    return [
        ("Rounds", f"{totals.rounds:,}, staking {chips_phrase(totals.staked)}"),
        ("Hands", f"{totals.wins:,} won, {totals.losses:,} lost, {totals.pushes:,} tied"),
        ("Accuracy", _accuracy(Score(totals.decisions, totals.mistakes), "decisions")),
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
        "From counting": gain(totals.count_gain),
        "From mistakes": gain(-totals.mistake_cost),
        "From luck": gain(totals.luck),
        "Accuracy": f"{right / totals.decisions:.1%}" if totals.decisions else "-",
    }


def heading(played: Played) -> str:
    return played.name.replace("_", " ").capitalize()


def describe_errors(cell: str, errors: Errors) -> str:
    missed = f"missed {errors.mistakes:,} of {errors.met:,}"
    return f"{cell[0].upper()}{cell[1:]}: {missed}, costing {chips_phrase(errors.mistake_cost)}"


def _accuracy(score: Score, things: str) -> str:
    if not score.checked:
        return f"no {things} yet"
    return f"{score.accuracy:.1%}, {score.checked - score.wrong:,} of {score.checked:,} {things}"


def _chips(money: float) -> str:
    return f"{format_chips(money, signed=True)} chips"
