"""The tables on offer: what each is called, and who sits down at it."""

from contextlib import suppress
from dataclasses import replace

from blackjack.errors import InvalidInputError
from blackjack.names import listed, name_key
from blackjack.store.settings import Felt, Settings
from blackjack.strategy.plan import Plan
from blackjack.table.money import CHIP
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS, SIMPLE, Rules
from blackjack.table.setup import (
    DEFAULT_BANKROLL,
    MOST_SEATS,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
)
from blackjack.table.view import Frozen
from blackjack.wording.rules import highlights, rules_title

HOUSE_LIMITS = Limits(5 * CHIP, 500 * CHIP)
AFTER_THIS_ROUND = "Your new table opens when this round is over."
WHEN_TABLES_OPEN = "A match or a hosted table opens at once; any other, after this round."


class Offer(Frozen, frozen=True):
    """One table to choose. It has `rules` if it is for one player, and otherwise a `note`."""

    name: str
    lines: tuple[str, ...]
    rules: Rules | None = None
    note: str = ""
    cloth: Felt = "teal"


FRIENDS = Offer(
    "Friends", ("Up to seven seats,", "here or on phones."), note="Any rules", cloth="red"
)
SHOWDOWN = Offer(
    "Showdown", ("No dealer.", "Closest to 21 wins."), note="Two to seven players", cloth="purple"
)
MAIN_OFFERS = (
    Offer("Simple", ("One deck and no chips.", "The dealer wins ties."), SIMPLE, cloth="green"),
    Offer("Casino", ("Bet, double, split", "and insure."), CASINO, cloth="blue"),
    FRIENDS,
    SHOWDOWN,
)


def other_offers(current: Setup) -> list[Offer]:
    """A table for every other preset, and for the player's own rules if they are in use."""
    every = dict.fromkeys([*PRESETS.values(), current.rules.with_side_bets(False)])
    others = [rules for rules in every if rules not in (SIMPLE, CASINO)]
    return [Offer(rules_title(rules), highlights(rules), rules) for rules in others]


def offer_of(setup: Setup) -> Offer:
    """The offer that describes this table."""
    if has_company(setup):
        return FRIENDS
    rules = setup.rules.with_side_bets(False)
    return next(each for each in (*MAIN_OFFERS, *other_offers(setup)) if each.rules == rules)


def cloth_of(setup: Setup) -> Felt:
    """The colour of this table's felt, which is that of its tile."""
    if setup.hosted or has_company(setup):
        return FRIENDS.cloth
    return next(
        (each.cloth for each in MAIN_OFFERS if each.name.lower() == setup.rules.name), "teal"
    )


def rules_to_plan(current: Setup, mine: MyTable) -> dict[str, Rules]:
    """The rules that a trip may be planned for, by title.

    The player's own table comes first, and then the open one, unless that is the simple game.
    """
    titled = {"Your table": mine.rules} if mine.is_set else {}
    for rules in (current.rules, CASINO, *PRESETS.values()):
        if rules != SIMPLE:
            titled.setdefault(rules_title(rules), rules)
    return titled


def has_company(setup: Setup) -> bool:
    """Whether more than one player is seated, counting computers."""
    return setup.computers > 0 or len(set(map(name_key, setup.names))) > 1


def setup_at(offer: Offer, current: Setup, settings: Settings) -> Setup:
    """The table to suggest to someone who leaves `current` for this offer."""
    if offer.rules is not None:
        first = name_key(current.names[0])
        hands = tuple(name for name in current.names if name_key(name) == first)
        alone = replace(current, names=hands[:1] if offer.rules == SIMPLE else hands, computers=0)
        return with_rules(replace(alone, rounds=0), offer.rules)
    if has_company(current):
        return current
    with suppress(InvalidInputError):  # No friends have played yet.
        current = replace(current, names=settings.friends, computers=settings.computers)
    if offer is SHOWDOWN:
        return current
    return with_rules(current, current.rules if current.betting else CASINO)


def with_rules(setup: Setup, rules: Rules) -> Setup:
    """The same players under these rules, with the usual chips and limits for those rules."""
    if not bets_by_default(rules):
        return replace(setup, rules=rules, betting=False, stake=None, limits=NO_LIMITS, rounds=0)
    limits = HOUSE_LIMITS if setup.limits == NO_LIMITS else setup.limits
    bankroll = setup.bankroll if setup.bankroll >= limits.lowest else DEFAULT_BANKROLL
    return replace(setup, rules=rules, betting=True, stake=None, limits=limits, bankroll=bankroll)


def with_others(setup: Setup, others: int) -> Setup:
    """The same people, with computers to make up so many other players, as seats allow."""
    friends = len(set(map(name_key, setup.names))) - 1
    free = MOST_SEATS - len(setup.names)
    return replace(setup, computers=min(max(0, others - friends), free))


def setup_for(plan: Plan, current: Setup) -> Setup:
    """The same players at the plan's rules, stake and bankroll. Limits that would cramp it go."""
    stake = plan.unit or current.opening_stake
    top = min(round(max(1, *plan.ramp.values()) * stake), NO_LIMITS.highest)
    fits = current.limits.lowest <= stake and top <= current.limits.highest
    enough = max(current.bankroll, min(top * len(current.names), NO_LIMITS.highest))
    return replace(
        current,
        rules=plan.rules,
        betting=True,
        stake=stake,
        rounds=0,
        limits=current.limits if fits else NO_LIMITS,
        bankroll=plan.bankroll or enough,
    )


def table_label(setup: Setup) -> str:
    """The table in a few words, as in `Casino · 5 to 500`."""
    name = "Simple game" if setup.rules == SIMPLE else rules_title(setup.rules)
    if has_company(setup):
        name = FRIENDS.name
    return name if setup.limits == NO_LIMITS else f"{name} · {setup.limits}"


def summary_line(setup: Setup) -> str:
    """Who would sit down, under what rules, and for what stakes."""
    people = f"{listed(list(dict.fromkeys(setup.names)))} · {rules_title(setup.rules)}"
    if not setup.betting:
        return f"{people} · No chips"
    stakes = "No limits" if setup.limits == NO_LIMITS else f"Stakes {setup.limits}"
    stakes += " · Side bets" if setup.rules.side_bets else ""
    return f"{people} · {stakes}" + (f" · A match of {setup.rounds}" if setup.rounds else "")
