"""The rules in force, in words: a few for the felt, and all of them for How to Play."""

from blackjack.table.rules import CASINO, NUMBER_WORDS, RULES, Option, Rules, RuleValue
from blackjack.wording.strategy import capitalised, insurance_phrase

GOAL = "Get closer to 21 than the dealer without passing it."
HARD_AND_SOFT = (
    "A hand is soft while an ace in it counts 11: one more card cannot bust it, since the ace can "
    "drop to 1. Any other hand is hard."
)
_POINTS = "Cards count their number; J, Q and K count 10; an ace counts 11, or 1 if that is better."
_LETTERS_ON_THE_CLOTH = 84
SHOWDOWN_FELT = ("Closest to 21 wins", "Showdown · No dealer · No card limit")
SHOWDOWN_HELP = [
    "There is no dealer. Whoever is closest to 21 without passing it wins.",
    _POINTS,
    "Each player in turn may Hit for another card or Stay. Equal best totals tie.",
]


def felt_lines(rules: Rules) -> tuple[str, str]:
    """The headline and the small print on the cloth."""
    headline = {
        f"Blackjack pays {payout(rules)}": rules.has_blackjacks,
        "Dealer wins ties": rules.dealer_wins_ties,
    }
    small_print = {
        "Dealer hits soft 17": rules.hit_soft_17,
        "Dealer stands on all 17s": not rules.hit_soft_17,
        f"{NUMBER_WORDS[rules.max_cards].capitalize()} cards at most": rules.max_cards > 0,
        f"{NUMBER_WORDS[rules.charlie].capitalize()}-card Charlie wins": rules.charlie > 0,
        "No peek": rules.has_blackjacks and not rules.dealer_peeks,
        "Original bets only": rules.original_bets_only,
        "Early surrender": rules.early_surrender == "any",
        "Early surrender, not against an ace": rules.early_surrender == "not-ace",
        "Hit split aces": rules.hit_split_aces and rules.max_hands > 1,
        f"Double on {rules.double_on}": rules.double_on not in ("any", "none"),
        "Insurance pays 2 to 1": rules.insurance,
    }
    return _those_true(headline) or "A win pays 1 to 1", _those_true(small_print)


def in_rows(line: str, width: int) -> list[str]:
    """A line of phrases, broken between them into rows of at most `width` letters."""
    first, *others = line.split(" · ")
    rows = [first]
    for phrase in others:
        if len(longer := f"{rows[-1]} · {phrase}") <= width:
            rows[-1] = longer
        else:
            rows.append(phrase)
    return rows


def small_print_rows(line: str) -> list[str]:
    """The small print in the one or two rows that the cloth has room for."""
    longest = max(map(len, line.split(" · ")))
    return in_rows(line, max(_LETTERS_ON_THE_CLOTH, (len(line) + longest) // 2 + 1))


def summary(rules: Rules) -> str:
    """The rules that bear on strategy, in one line."""
    return " · ".join(option.brief for option in _in_force(rules) if option.brief)


def chart_footnote(rules: Rules, insure_from: int | None = None) -> str:
    """What a chart's grids leave unsaid: the payout, and what to do about insurance."""
    pays = f"Blackjack pays {payout(rules)}." if rules.has_blackjacks else "21 pays no bonus."
    insure = "Never take insurance" if insure_from is None else insurance_phrase(insure_from)
    return f"{pays} {insure if rules.insurance else 'There is no insurance'}."


def rules_title(rules: Rules) -> str:
    """The name of the rules as a heading, as in `Atlantic City`."""
    return rules.name.replace("-", " ").title()


def highlights(rules: Rules) -> tuple[str, ...]:
    """Three short lines: the decks, then above all what sets these rules apart from casino."""
    values = rules.as_dict()
    keys = [key for key in RULES if rules.applies(key) and values[key] != getattr(CASINO, key)]
    keys.sort(key=lambda key: not RULES[key].option(values[key]).brief)
    usual = filter(rules.applies, ("hit_soft_17", "late_surrender", "double_on"))
    return tuple(_phrase(key, values[key]) for key in dict.fromkeys(["decks", *keys, *usual]))[:3]


def how_to_play(rules: Rules, *, betting: bool) -> list[str]:
    """The game, and then a paragraph for each rule in force."""
    paragraphs = [
        f"{GOAL} Over 21 you are busted, and lose.",
        _POINTS,
        HARD_AND_SOFT,
        "Hit takes another card. Stay, also called stand, ends your turn. The dealer then turns "
        "the hidden card and draws to 17 or more, even when ahead.",
        *(option.sentence for option in _in_force(rules) if option.sentence),
    ]
    if betting:
        paragraphs.append(
            "A win pays 1 to 1. Chips are play money: go broke and get a fresh stack."
        )
    return paragraphs


def payout(rules: Rules) -> str:
    """What a blackjack pays, as in `3 to 2`."""
    return RULES["blackjack_pays"].option(rules.blackjack_pays).label


def edge_phrase(round_value: float, places: int = 3) -> str:
    return f"{'Player' if round_value > 0 else 'House'} edge {abs(round_value):.{places}%}"


def _phrase(key: str, value: RuleValue) -> str:
    label, option = RULES[key].label, RULES[key].option(value)
    if key == "hit_soft_17":
        return option.brief.removeprefix("dealer ").capitalize()
    if key == "blackjack_pays" and value != "none":
        return f"Blackjack {value}"
    if option.brief:
        return capitalised(option.brief)
    if isinstance(value, bool):
        return label if value else f"No {label.lower()}"
    return f"{label} {option.label.lower()}"


def _in_force(rules: Rules) -> list[Option]:
    return [
        RULES[key].option(value) for key, value in rules.as_dict().items() if rules.applies(key)
    ]


def _those_true(phrases: dict[str, bool]) -> str:
    return " · ".join(phrase for phrase, is_true in phrases.items() if is_true)
