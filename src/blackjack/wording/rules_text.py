"""The rules in force, in words: a few for the felt, and all of them for How to Play."""

from collections.abc import Sequence

from blackjack.table.rules import Rules
from blackjack.table.view import TableView
from blackjack.wording.narration import NUMBER_WORDS

_SHOWDOWN_FELT = ("Closest to 21 wins", "Showdown · No dealer · No card limit")
_SHOWDOWN_HELP = [
    "There is no dealer. Whoever is closest to 21 without passing it wins.",
    "Cards count their pips; J, Q and K count 10; an ace counts 11, or 1 if that is better.",
    "Each player in turn may Hit for another card or Stay. Equal best totals tie.",
]
_DRILL_HELP = [
    "This is a drill: make the first decision on each hand. No chips are at stake.",
    "Hands that you miss, here or at the table, come back until you get them right three times "
    "in a row.",
]


def felt_lines(view: TableView) -> tuple[str, str]:
    """A headline and the small print."""
    if view.dealer is None:
        return _SHOWDOWN_FELT
    if view.drill:
        return f"Drill: {view.rules.name} rules", view.drill.progress
    rules = view.rules
    headline = [
        rules.has_blackjacks and f"Blackjack pays {rules.payout}",
        rules.dealer_wins_ties and "Dealer wins ties",
    ]
    small_print = [
        "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s",
        rules.max_cards and f"{NUMBER_WORDS[rules.max_cards].capitalize()} cards at most",
        rules.has_blackjacks and not rules.dealer_peeks and "No peek",
        rules.double_on not in ("any", "none") and f"Double on {rules.double_on}",
        rules.insurance and "Insurance pays 2 to 1",
    ]
    return _joined(headline) or "A win pays 1 to 1", _joined(small_print)


def summary(rules: Rules) -> str:
    """The rules that bear on strategy, in one line."""
    return _joined(
        [
            f"{rules.decks} deck{'s' * (rules.decks > 1)}",
            f"dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
            rules.dealer_wins_ties and "dealer wins ties",
            rules.max_cards and f"{rules.max_cards} cards at most",
            rules.has_blackjacks and not rules.dealer_peeks and "no peek",
            "no doubling" if rules.double_on == "none" else f"double on {rules.double_on}",
            "no splits" if rules.max_hands == 1 else f"split to {rules.max_hands} hands",
            rules.max_hands > 1 and rules.double_after_split and "double after split",
            rules.max_hands > 2 and rules.resplit_aces and "resplit aces",
            rules.late_surrender and "late surrender",
        ]
    )


def how_to_play(view: TableView) -> list[str]:
    """One paragraph for each rule in force."""
    if view.dealer is None:
        return _SHOWDOWN_HELP
    if view.drill:
        return [*_DRILL_HELP, f"The rules: {summary(view.rules)}."]
    rules = view.rules
    paragraphs = [
        "Get closer to 21 than the dealer without passing it. Over 21 you are busted, and lose.",
        "Cards count their pips; J, Q and K count 10; an ace counts 11, or 1 if that is better.",
        "Hit takes another card. Stay ends your turn."
        + (" So does reaching 21." if rules.stay_on_21 else ""),
        "The dealer then turns the second card and draws to 17 or more, even when ahead, and "
        + ("draws again on a soft 17." if rules.hit_soft_17 else "stands on a soft 17."),
        rules.max_cards
        and f"Nobody holds more than {NUMBER_WORDS[rules.max_cards]} cards. The last one ends "
        "your turn and wins nothing by itself; it stops the dealer even under 17.",
        "The dealer wins every tie." if rules.dealer_wins_ties else "A tie is a push: nobody wins.",
        _blackjacks(rules),
        _doubling(rules),
        _splitting(rules),
        rules.late_surrender and "Surrender, as your first decision, gives half your stake back.",
        rules.insurance
        and "Under an ace you may insure for half your stake. It pays 2 to 1 on dealer blackjack.",
        view.betting and "A win pays 1 to 1. Chips are play money: go broke and get a fresh stack.",
        _shoe(rules),
    ]
    return [text for text in paragraphs if text and isinstance(text, str)]


def _joined(parts: Sequence[object]) -> str:
    return " · ".join(str(part) for part in parts if part)


def _blackjacks(rules: Rules) -> str:
    if not rules.has_blackjacks:
        return "21 on two cards is an ordinary total, with no bonus."
    return f"21 on your first two cards is a blackjack, and pays {rules.payout}. " + (
        "The dealer peeks for one before you play."
        if rules.dealer_peeks
        else "The dealer's is found after you play, and takes doubles and splits too."
    )


def _doubling(rules: Rules) -> str:
    if rules.double_on == "none":
        return ""
    hands = "any two cards" if rules.double_on == "any" else f"a two-card hard {rules.double_on}"
    after_split = f", {'even' if rules.double_after_split else 'but not'} after a split"
    return (
        f"Double {hands}{after_split if rules.max_hands > 1 else ''}: "
        "add an equal stake and take exactly one card."
    )


def _splitting(rules: Rules) -> str:
    if rules.max_hands == 1:
        return ""
    again = "may" if rules.resplit_aces and rules.max_hands > 2 else "may not"
    return (
        f"Split two cards of equal points, for an equal stake, into at most "
        f"{NUMBER_WORDS[rules.max_hands]} hands. A split ace gets one card and {again} split again."
    )


def _shoe(rules: Rules) -> str:
    decks = f"{NUMBER_WORDS[rules.decks].capitalize()} deck{'s' * (rules.decks > 1)}"
    if rules.deals_every_card:
        return (
            f"{decks}, not refilled until all {rules.shoe_size} cards are dealt. "
            "A game that cannot finish by then is void."
        )
    when = f"once {rules.penetration:.0%} is dealt" if rules.penetration else "before every round"
    return f"{decks}, shuffled {when}."
