"""A trip's forecast in words, for the terminal, the window and the card alike."""

import math
from collections.abc import Callable, Iterator
from decimal import Decimal

from blackjack.names import listed
from blackjack.sim.trip import Forecast, Night, Trip, casino_stake
from blackjack.strategy.plan import FLAT, HI_LO, STAKINGS, is_flat
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.rules import Rules
from blackjack.table.setup import ROUNDS_AN_HOUR
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording.amounts import (
    company,
    cost_phrase,
    plain_number,
    rough_chips,
    rounded,
    so_many,
    up_or_down,
)
from blackjack.wording.rules import payout
from blackjack.wording.strategy import system_title

_FINEST_RISK = 0.001
HOURLY = "An hour"
SMALLER_LOSS = (
    "A smaller average loss comes only from staking less in all or stopping sooner, "
    "not from better odds."
)


def trip_line(trip: Trip) -> str:
    """`500 rounds (about 2.4 hours) at 25 chips, alone with the dealer`."""
    time, rises = _time(trip.hours), trip.stake_rises
    return (
        f"{so_many(trip.rounds, 'round')} (about {time}) {'from' if rises else 'at'} "
        f"{chips_phrase(trip.stake)}, {company(trip.others)}"
    )


def _time(hours: float) -> str:
    if hours < 1:
        return so_many(math.ceil(round(60 * hours, 6)), "minute")
    return so_many(rounded(hours), "hour")


def shuffle_phrase(rules: Rules) -> str:
    """The penetration: `shuffled once 75% is dealt`."""
    if not rules.penetration:
        return "shuffled every round"
    return f"shuffled once {in_percent(rules.penetration)} is dealt"


def better_table(forecast: Forecast) -> str:
    """The advice to play elsewhere, if a blackjack pays under 3 to 2 here."""
    if not forecast.short_pay:
        return ""
    trip, (here, there) = forecast.trip, map(cost_phrase, forecast.short_pay)
    return (
        f"The best advice is another table. This one pays {payout(trip.rules)} for a blackjack, "
        f"and at {format_chips(trip.stake)} a round {here} an hour. One that pays 3 to 2 {there}."
    )


def headline(forecast: Forecast) -> str:
    """What to stake, or else what becomes of the bankroll, or without one what the trip costs."""
    trip, night = forecast.trip, forecast.night
    if not (night and trip.bankroll):
        return _average(forecast)
    money, side = chips_phrase(trip.bankroll), sum(trip.side_bets.values())
    stake = f"{format_chips(trip.stake)} a round"
    stake += f" plus {format_chips(side)} on the side" if side else ""
    if forecast.found_stake:
        return f"With {money}, {_stake_advice(forecast, stake)}. {both_risks(forecast)}".strip()
    risks = _risks(forecast, night) if trip.system else f"{_broke(trip, night)} of the time"
    return f"With {money}, {'from' if trip.stake_rises else 'at'} {stake}, you go broke {risks}."


def both_risks(forecast: Forecast) -> str:
    """For a counter: what the stake was sized for, and the risk on this trip and for ever."""
    if not (forecast.trip.system and forecast.night):
        return ""
    sized = {
        "ever": "That is sized for playing for ever. ",
        "trip": "That is sized for this trip only. ",
    }.get(forecast.sized_for or "", "")
    return f"{sized}You go broke {_risks(forecast, forecast.night)}."


def _risks(forecast: Forecast, night: Night) -> str:
    trip = forecast.trip
    on_the_trip = f"{_broke(trip, night)} of the time in {_time(trip.hours)}"
    if forecast.risk_for_ever is None:
        return f"{on_the_trip}, and sooner or later if you play for ever"
    for_ever = _near_the_risk(forecast.risk_for_ever, trip.risk)
    without = " without side bets" if trip.side_bets else ""
    return f"{on_the_trip}, and {for_ever} if you play for ever{without}"


def _stake_advice(forecast: Forecast, stake: str) -> str:
    """The stake that was found, and whether the table's highest stake is what holds it down."""
    trip = forecast.trip
    if trip.stake == trip.limits.highest:
        return f"you can afford the table's highest stake, {stake}"
    advice = f"{'start from' if trip.stake_rises else 'stake'} no more than {stake}"
    highest, most_units = trip.limits.highest, max(forecast.plan.ramp.values())
    if trip.stake >= casino_stake(int(highest / most_units), trip.limits):
        return f"{advice}, to keep within the table's highest stake of {format_chips(highest)}"
    return advice


def _average(forecast: Forecast) -> str:
    """What the trip costs or wins. It speaks of a gain only where one has been shown."""
    amount = rough_chips(abs(forecast.expected))
    if forecast.score:
        return f"Played with no errors, this trip wins about {amount} on average."
    if forecast.expected < 0:
        return f"This trip costs about {amount} on average."
    return "This trip about breaks even on average."


def outlook(forecast: Forecast) -> list[str]:
    """What follows the headline: the likely range, the chances, and how much to bring."""
    if forecast.night:
        return _night_outlook(forecast, forecast.night)
    trip, (low, high) = forecast.trip, forecast.range
    return [
        f"Nine trips in ten end between {up_or_down(low)} and {up_or_down(high)}.",
        f"The chance of ending ahead is {percent(forecast.chance_ahead)}.",
        f"Bring {to_bring(forecast)} to hold the chance of going broke to {in_percent(trip.risk)}.",
        *filter(None, [other_bankroll(forecast)]),
    ]


def other_bankroll(forecast: Forecast) -> str:
    """For a plan that wins: what `to_bring` is for, and what the other length of play takes."""
    if not forecast.bankroll_for_ever:
        return ""
    time = _time(forecast.trip.hours)
    if forecast.trip.is_for_ever:
        needed = rough_chips(forecast.bankroll_needed, math.ceil)
        return f"That is for playing for ever. For {time} only, {needed} would do."
    needed = rough_chips(forecast.bankroll_for_ever, math.ceil)
    return f"That is for {time} only. Playing for ever takes {needed}."


def _night_outlook(forecast: Forecast, night: Night) -> list[str]:
    trip, (low, high) = forecast.trip, night.range
    is_short = night.chance_broke > trip.risk
    lines = [way_to_safety(forecast)] if forecast.is_risky else []
    lines += [how_long(trip, night)] if is_short else []
    if trip.risk < _FINEST_RISK and not trip.is_for_ever:
        lines.append("Too few nights were simulated to vouch for so small a risk.")
    # Unless it gives only the stake, the headline has given the chance of going broke.
    lines.append(chances(forecast, night, with_broke=forecast.found_stake and not trip.system))
    hours = night.rounds / ROUNDS_AN_HOUR[trip.others]
    result = "about breaks even"
    if forecast.score or forecast.side_bet_wins or night.expected < 0:
        result = cost_phrase(night.expected)
    length = "" if is_short else f" lasts {_time(hours)} and"
    lines.append(f"On average the night{length} {result}.")
    worst = "broke" if night.chance_broke > 0.05 else up_or_down(low)
    if night.chance_broke < 0.95:
        lines.append(f"Nine nights in ten end between {worst} and {up_or_down(high)}.")
    return lines


def way_to_safety(forecast: Forecast) -> str:
    """What to do about a chance of going broke that is above the risk."""
    trip, risk = forecast.trip, in_percent(forecast.trip.risk)
    if safe := forecast.safe_stake:
        which = "that"
        if trip.system:  # A counter has been told two risks.
            which = "the risk for ever" if trip.is_for_ever else "this trip's risk"
        return f"A stake of {format_chips(safe)} would bring {which} under {risk}."
    lowest = "This is the lowest stake"
    if trip.stake > trip.limits.lowest:
        lowest = "No lower stake is safe enough"
    if trip.is_for_ever and forecast.bankroll_for_ever:
        return f"{lowest}. For a {risk} risk for ever, bring about {to_bring(forecast)}."
    steps = ["drop the side bets"] if trip.side_bets else []
    steps += ["drop the system"] if trip.staking != FLAT else []
    # The bankroll needed takes no account of side bets, a system or a goal.
    is_known = not (steps or trip.goal) and forecast.bankroll_needed * CHIP > (trip.bankroll or 0)
    steps += [f"bring about {to_bring(forecast)}" if is_known else "bring more", "play less"]
    return f"{lowest}. To go broke only {risk} of the time, {listed(steps, 'or')}."


def how_long(trip: Trip, night: Night) -> str:
    """How long the bankroll usually lasts or, if that is the whole time, how long at worst."""
    bad, usual = night.lasts
    pace = ROUNDS_AN_HOUR[trip.others]
    if usual < trip.rounds:
        return f"Your chips will likely last about {_time(usual / pace)}."
    if bad < trip.rounds:
        time = _time(bad / pace)
        return f"Your chips will likely last, but one night in twenty they go within {time}."
    return "Your chips will likely last the whole time."


def side_lines(forecast: Forecast) -> list[str]:
    """What each side bet costs beside the main bet, and which figures count it."""
    if not forecast.side_values:
        return []
    lines = [
        f"{SIDE_BETS[key].title} at {format_chips(stake)} "
        f"{cost_phrase(forecast.side_result(key) / forecast.trip.hours)} an hour, "
        f"{abs(forecast.side_values[key]):.1%} of what is staked on it "
        f"at odds of {getattr(forecast.trip.rules, key)}."
        + (" Drop it to save that." if forecast.side_values[key] < 0 else "")
        for key, stake in forecast.trip.side_bets.items()
    ]
    flat = "" if forecast.trip.staking == FLAT else ", staked flat,"
    scope = "The night includes the side bets."
    if not forecast.night:
        scope = "The other figures are for it alone: give a bankroll to count both."
    is_clear = forecast.score or forecast.expected < 0
    # Where `better_table` has priced the main bet, this gives the same figure.
    hourly = forecast.short_pay[0] if forecast.short_pay else forecast.hourly
    main = f"{cost_phrase(hourly)} an hour" if is_clear else "about breaks even"
    return [*lines, f"The main bet{flat} {main}. {scope}"]


def chances(forecast: Forecast, night: Night, *, with_broke: bool = True) -> str:
    """`You go home broke 52% of the time, and ahead 38%.`"""
    ahead = percent(night.chance_ahead)
    line = f"You go home ahead {ahead} of the time."
    if with_broke:
        line = f"You go home broke {_broke(forecast.trip, night)} of the time, and ahead {ahead}."
    if forecast.trip.goal and night.chance_goal is not None:
        goal = chips_phrase(forecast.trip.goal)
        line += f" You reach {goal} up, and stop, {percent(night.chance_goal)} of the time."
    return line


def beside_flat(forecast: Forecast) -> list[list[str]]:
    """A betting system's night beside flat staking: a row of headings, then a row a figure."""
    trip, nights = forecast.trip, forecast.nights.values()
    rows: dict[str, Callable[[Night], str]] = {
        "Ahead": lambda night: percent(night.chance_ahead),
        "Broke": lambda night: _broke(trip, night),
        "Rounds played": lambda night: plain_number(rounded(night.rounds)),
        "Main stakes" if trip.side_bets else "Staked in all": lambda night: rough_chips(
            night.staked
        ),
        "Average result": lambda night: up_or_down(night.expected),
    }
    if not trip.side_bets:  # Their cost is in the result, but their stakes are not counted.
        rows["For each 100 staked"] = lambda night: up_or_down(100 * night.expected / night.staked)
    headings = ["", *(STAKINGS[name][0] for name in forecast.nights)]
    return [headings, *([label, *map(figure, nights)] for label, figure in rows.items())]


def to_bring(forecast: Forecast) -> str:
    """The bankroll needed, rounded up: for ever if that is what was asked, or for the trip."""
    for_ever = forecast.bankroll_for_ever if forecast.trip.is_for_ever else None
    return rough_chips(for_ever or forecast.bankroll_needed, math.ceil)


def compared_figures(forecast: Forecast) -> dict[str, str]:
    """The figures to set beside those of the same plan under other rules."""
    trip, night, risk = forecast.trip, forecast.night, in_percent(forecast.trip.risk)
    ends, time = night or forecast, _time(trip.hours)
    rows = {
        f"Average result in {time}": up_or_down(ends.expected),
        "Ahead": percent(ends.chance_ahead),
    }
    if night:
        rows[f"Broke in {time}"] = _broke(trip, night)
    if trip.staking == FLAT and not trip.side_bets:
        rows[f"Bankroll for a {risk} risk in {time}"] = rough_chips(
            forecast.bankroll_needed, math.ceil
        )
    if not trip.system:
        return rows
    needed, ruin = forecast.bankroll_for_ever, forecast.risk_for_ever
    if night:
        rows["Broke, playing for ever"] = (
            _near_the_risk(ruin, trip.risk) if ruin is not None else "in the end"
        )
    rows[f"Bankroll for a {risk} risk for ever"] = (
        rough_chips(needed, math.ceil) if needed else "none is enough"
    )
    return rows | {"SCORE": plain_number(rounded(forecast.score)) if forecast.score else "none"}


def figures(forecast: Forecast) -> Iterator[tuple[str, str]]:
    """The further figures, each with its label."""
    trip = forecast.trip
    if forecast.night and (trip.side_bets or trip.staking != FLAT):
        return  # These figures would leave out the side bets, or the system.
    if (forecast.score or forecast.hourly < 0) and not forecast.short_pay:
        yield HOURLY, cost_phrase(forecast.hourly)
    if not forecast.night:
        yield "Standard deviation", f"{rough_chips(forecast.sd)} for the trip"
    if forecast.score and forecast.score_interval:
        low, high = (plain_number(rounded(end)) for end in forecast.score_interval)
        yield "SCORE", f"{plain_number(rounded(forecast.score))} (95% interval {low} to {high})"
    if forecast.bankroll_for_ever and forecast.night:
        needed = rough_chips(forecast.bankroll_for_ever, math.ceil)
        yield "Playing for ever", f"takes {needed} for a {in_percent(trip.risk)} risk"
    if forecast.risk_for_ever is not None and not trip.system:  # A counter's headline has it.
        yield "Risk for ever", percent(forecast.risk_for_ever)


def cautions(forecast: Forecast) -> list[str]:
    """What the figures must not be taken to promise."""
    trip = forecast.trip
    sides = ["Side bets are left out."] if trip.rules.side_bets and not trip.side_bets else []
    if forecast.side_bet_wins:
        sides.append("A side bet that favours you is rare: check its odds against the felt.")
    if not trip.system:
        lines = ["The figures assume that you play every hand by the chart.", *sides]
        if trip.staking != FLAT:
            lines.append(
                "A system changes how often you win and how much you lose, not the edge on what "
                "is staked. That worsens only when you cannot pay to double or split."
            )
        elif not forecast.score and forecast.expected < 0:
            lines.append(
                "The main bet still favours the house."
                if forecast.side_bet_wins
                else "The house has the edge: the longer you play, the more it costs on average."
            )
        return lines
    lines = ["The figures assume no errors in counting, staking or play.", *sides]
    if not forecast.score:
        lines.insert(0, _no_gain(forecast))
    elif not is_flat(forecast.plan.ramp):
        lines.append("The edge is thin, and a casino may turn a counter away.")
    if trip.ramp and trip.ramp != forecast.plan.ramp:
        lines.append("Your ramp is rounded to chips, and kept within the limits.")
    if 0 in forecast.plan.ramp.values() and not trip.others:
        lines.append("Sitting out needs another player, or no cards are dealt.")
    return lines


def _no_gain(forecast: Forecast) -> str:
    trip = forecast.trip
    stakes = f"{format_chips(trip.stake)} to {chips_phrase(trip.widest * trip.stake)}"
    best = f"even the best ramp from {stakes}" if trip.widest > 1 else "a flat stake"
    game = "the main bet" if forecast.side_bet_wins else "this table"
    line = (
        f"Counting does not beat {game}: with {system_title(trip.system or HI_LO)}, "
        f"{'your ramp' if trip.ramp else best} shows no gain."
    )
    if trip.is_for_ever and trip.finds_stake:
        return f"{line} So no stake is safe for ever, and the plan starts from the lowest."
    return line if trip.ramp else f"{line} The plan keeps to one stake."


def percent(chance: float) -> str:
    """A whole percentage, which never claims to be certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def in_percent(share: float | Decimal) -> str:
    """A share that someone chose, with all its digits and no exponent: `5%` or `0.00001%`."""
    return f"{(100 * Decimal(str(share))).normalize():f}%"


def _broke(trip: Trip, night: Night) -> str:
    return _near_the_risk(night.chance_broke, trip.risk)


def _near_the_risk(chance: float, risk: float) -> str:
    """A percentage. Near the risk it has a decimal, rounded up, to show on which side it lies."""
    if percent(chance) == f"{risk:.0%}":
        return f"{math.ceil(round(1000 * chance, 6)) / 10}%"
    return percent(chance)
