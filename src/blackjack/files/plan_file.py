"""A plan as a TOML file that a person can edit."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.files.rules_file import rules_of
from blackjack.files.text import from_part, on_line, read_toml, write_text
from blackjack.odds.opening import best_chart
from blackjack.strategy.chart import ROWS, Cell
from blackjack.strategy.plan import (
    FARTHEST_STEP,
    FLAT,
    HI_LO,
    MOST_UNITS,
    STAKINGS,
    IndexPlay,
    Plan,
    Ramp,
    System,
    check_countable,
    parse_ramp,
    parse_step,
    parse_tags,
    total_of,
)
from blackjack.table.money import from_chips, in_chips
from blackjack.table.rules import Rules
from blackjack.table.seats import PLAYING_MOVES, moves_in_force
from blackjack.table.setup import MOST_SEATS
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move, move_named

Values = dict[str, Any]
_Count = Annotated[int, msgspec.Meta(ge=-FARTHEST_STEP, le=FARTHEST_STEP)]
_ROWS = {str(row): row for row in ROWS}


class _WrittenPlay(msgspec.Struct, forbid_unknown_fields=True, rename={"above": "from"}):
    row: str
    dealer: str | int
    below: str
    above: str
    index: _Count


class _WrittenPlan(msgspec.Struct, forbid_unknown_fields=True):
    rules: Values
    stake: int | float | str | None = None
    bankroll: int | float | str | None = None
    others: Annotated[int, msgspec.Meta(ge=0, lt=MOST_SEATS)] = 0
    system: str = FLAT
    count: str | list[int | float] = HI_LO.name
    running_count: bool = False
    insure_from: _Count | None = None
    plays: list[Values] = []
    ramp: Values = msgspec.field(default_factory=lambda: {"0": 1})


def read_plan(path: Path) -> Plan:
    return read_toml(path, _playable_plan)


def write_plan(plan: Plan, path: Path) -> None:
    import tomlkit  # Slow to load, and a save that holds a plan has no need of it.

    values = plan_values(plan)
    plays = tomlkit.array().multiline(True)
    for play in values["plays"]:
        plays.append(tomlkit.inline_table())
        plays[-1].update(play)
    plays.comment('Make the move "from" at or above the index, and "below" under it.')
    ramp = tomlkit.item(values["ramp"])
    ramp.comment(f"From each {plan.system.kind} up, so many times the stake.")
    document = tomlkit.document()
    document.add(tomlkit.comment("A plan for Blackjack. Try it with: blackjack --plan FILE"))
    trip = {
        "bankroll": plan.bankroll and in_chips(plan.bankroll),
        "others": plan.others,
        "system": None if plan.staking == FLAT else plan.staking,
    }
    document.update({key: value for key, value in trip.items() if value is not None})
    document.update(values | {"plays": plays, "ramp": ramp})
    write_text(path, tomlkit.dumps(document))


def plan_values(plan: Plan) -> Values:
    """The plan as plain values, from which `plan_of` makes it again.

    A save knows a plan by these, so they leave out the trip that it was made for.
    """
    values = {
        "stake": plan.unit and in_chips(plan.unit),
        "count": plan.system.name,
        "running_count": plan.system.by_running_count,
        "insure_from": plan.insure_from,
        "plays": [play.as_dict() for play in plan.plays],
        "ramp": plan.ramp_as_dict(),
        "rules": plan.rules.as_dict(),
    }
    return {key: value for key, value in values.items() if value is not None}


def plan_of(values: Values, text: str = "", rules: Rules | None = None) -> Plan:
    """The plan that these values give. A refusal names their line in the `text`.

    A save gives its `rules` as they stand, since it may hold some that can no longer be typed.
    """
    for key in values:
        with on_line(text, key):
            _one_of(key, _WrittenPlan.__struct_fields__, "key of a plan")
    try:
        written = msgspec.convert(values, _WrittenPlan)
    except msgspec.ValidationError as error:
        at = re.search(r"\$\.(\w+)", str(error))
        with on_line(text, at[1] if at else "rules"):
            raise InvalidInputError(f"{error}. `blackjack plan --out` writes a plan.") from error
    rules = rules or rules_of(written.rules, from_part(text, "rules"))
    with on_line(text, "count"):
        system = System(parse_tags(str(written.count).strip("[]")), written.running_count)
        system.check(rules)
    with on_line(text, "stake"):
        unit = None if written.stake is None else from_chips(written.stake)
    ramp, plays = _ramp(written.ramp, text), _plays(written.plays, rules, text)
    plan = Plan(rules, best_chart(rules), system, ramp, plays, written.insure_from, unit)
    with on_line(text, "bankroll"):
        bankroll = None if written.bankroll is None else from_chips(written.bankroll, "A bankroll")
        if bankroll and unit and bankroll < unit:
            raise InvalidInputError("The bankroll cannot pay for one stake.")
    with on_line(text, "system"):
        staking = _one_of(written.system.strip().lower(), STAKINGS, "betting system")
        if staking != FLAT and plan.uses_count:
            raise InvalidInputError("A count sets the stakes. Drop it, or the betting system.")
    return replace(plan, others=written.others, bankroll=bankroll, staking=staking)


def _playable_plan(values: Values, text: str) -> Plan:
    """Like `plan_of`, but it refuses a line that would not be played as it is written."""
    plan = plan_of(values, text)
    with on_line(text, "insure_from"):
        if plan.insure_from is not None and not plan.rules.insurance:
            raise InvalidInputError("These rules have no insurance.")
    with on_line(text, "penetration"):
        if plan.uses_count:
            check_countable(plan.rules)
    for nth, play in enumerate(plan.plays):
        with on_line(text, "row", nth):
            if (made := plan.as_played(play)) != play:
                raise InvalidInputError(
                    f"With {play.cell}, the chart and the other plays make this "
                    f'below = "{made.below}", from = "{made.above}".'
                )
    return plan


def _ramp(steps: Values, text: str) -> Ramp:
    for count, units in steps.items():
        with on_line(text, count):
            try:
                parse_step(f"{count}:{units}")
            except InvalidInputError as error:
                raise InvalidInputError(
                    f"A line of the ramp is like 2 = 4: a whole count within ±{FARTHEST_STEP}, "
                    f"then 0 to {MOST_UNITS:,} times the stake."
                ) from error
    with on_line(text, "ramp"):
        return parse_ramp(",".join(f"{count}:{units}" for count, units in steps.items()))


def _plays(entries: list[Values], rules: Rules, text: str) -> tuple[IndexPlay, ...]:
    plays: dict[tuple[Cell, Move], IndexPlay] = {}
    keys = _WrittenPlay.__struct_encode_fields__
    for nth, entry in enumerate(entries):
        # Any key that it has finds its line, since each play before it has them all.
        with on_line(text, next((key for key in keys if key in entry), "plays"), nth):
            play = _play(entry, rules)
            if (play.cell, play.question) in plays:
                raise InvalidInputError(f"{play.cell} has two indices for {play.question}.")
            plays[play.cell, play.question] = play
    return tuple(plays.values())


def _play(entry: Values, rules: Rules) -> IndexPlay:
    try:
        written = msgspec.convert(entry, _WrittenPlay)
    except msgspec.ValidationError as error:
        raise InvalidInputError(f"In plays: {error}.") from error
    row = _one_of(written.row.replace("pair a", "pair A"), _ROWS, "row of the chart")
    dealer = _one_of(str(written.dealer).upper(), RANKS, "dealer's card")
    cell = Cell(_ROWS[row], RANKS.index(dealer))
    below, above = move_named(written.below), move_named(written.above)
    for move in (below, above):
        if not _is_open(move, cell, rules):
            raise InvalidInputError(f"These rules never let you {move} with {cell}.")
    if below is above:
        raise InvalidInputError("A play needs two different moves.")
    return IndexPlay(cell, below, above, written.index)


def _is_open(move: Move, cell: Cell, rules: Rules) -> bool:
    if move is Move.SPLIT and cell.row.kind != "pair":
        return False
    kind, total = total_of(cell).row if cell.row.kind == "pair" else cell.row
    if move is Move.DOUBLE and not rules.may_double(total, kind == "soft"):
        return False
    return move in PLAYING_MOVES and move in moves_in_force(rules)


def _one_of(word: str, known: Collection[str], what: str) -> str:
    if word not in known:
        raise InvalidInputError(f"{quoted(word)} is no {what}. {suggestion(word, known)}")
    return word
