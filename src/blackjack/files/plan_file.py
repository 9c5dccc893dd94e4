"""A plan as a TOML file that a person can edit."""

import json
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from blackjack.errors import InvalidInputError, quoted, suggestion
from blackjack.files.rules_file import rules_of
from blackjack.files.text import from_part, on_line, read_toml, toml_lines, write_text
from blackjack.odds.opening import best_chart
from blackjack.strategy.chart import ROWS, Cell
from blackjack.strategy.counting import (
    FARTHEST_STEP,
    HI_LO,
    MOST_UNITS,
    Ramp,
    System,
    check_countable,
    parse_ramp,
    parse_step,
    parse_tags,
)
from blackjack.strategy.plan import IndexPlay, Plan, total_of
from blackjack.table.choices import PLAYING_MOVES, moves_in_force
from blackjack.table.money import from_chips, in_chips
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move, move_named

Value = TypeVar("Value")
Values = dict[str, Any]

_KEYS = ("stake", "count", "running_count", "insure_from", "plays", "ramp", "rules")
_PLAY_KEYS = ("row", "dealer", "below", "from", "index")
_ROWS = {str(row): row for row in ROWS}


def read_plan(path: Path) -> Plan:
    return read_toml(path, _playable_plan)


def write_plan(plan: Plan, path: Path) -> None:
    values = plan_values(plan)
    plays, ramp, rules = (values.pop(key) for key in ("plays", "ramp", "rules"))
    rows = (", ".join(f"{key} = {json.dumps(play[key])}" for key in play) for play in plays)
    write_text(
        path,
        f"# A plan for Blackjack. Try it with: blackjack --plan FILE\n{toml_lines(values)}\n"
        '# Make the move "from" at or above the index, and "below" under it.\n'
        f"plays = [\n{''.join(f'  {{{row}}},{chr(10)}' for row in rows)}]\n\n"
        f"# From each {plan.system.kind} up, so many times the stake. Write 2, not +2.\n"
        f"[ramp]\n{toml_lines(ramp)}\n"
        f"[rules]\n{toml_lines(rules)}",
    )


def plan_values(plan: Plan) -> Values:
    """The plan as plain values, from which `plan_of` makes it again."""
    values = {
        "stake": plan.unit and in_chips(plan.unit),
        "count": plan.system.name,
        "running_count": plan.system.by_running_count,
        "insure_from": plan.insure_from,
        "plays": [play.as_dict() for play in plan.plays],
        "ramp": {str(count): _plain(units) for count, units in sorted(plan.ramp.items())},
        "rules": plan.rules.as_dict(),
    }
    return {key: value for key, value in values.items() if value is not None}


def plan_of(values: Values, text: str = "") -> Plan:
    """The plan that these values give. A refusal names their line in the `text`."""

    def read(key: str, understand: Callable[[Any], Value], default: Value) -> Value:
        with on_line(text, key):
            return understand(values[key]) if key in values else default

    for key in values:
        with on_line(text, key):
            _one_of(key, _KEYS, "key of a plan")
    if "rules" not in values:
        raise InvalidInputError("A plan needs a [rules] part. `blackjack plan --out` writes one.")
    rules_text = from_part(text, "rules")
    rules = rules_of(read("rules", partial(_typed, dict, "a [rules] part"), {}), rules_text)
    system = System(
        read("count", lambda name: parse_tags(str(name).strip("[]")), HI_LO.tags),
        read("running_count", partial(_typed, bool, "true or false"), False),
    )
    with on_line(text, "count"):
        system.check(rules)
    return Plan(
        rules,
        best_chart(rules),
        system,
        _ramp(read("ramp", partial(_typed, dict, "a [ramp] part"), {"0": 1}), text),
        _plays(read("plays", partial(_typed, list, "a list of plays"), []), rules, text),
        read("insure_from", _index, None),
        read("stake", from_chips, None),
    )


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


def _plays(entries: list[Any], rules: Rules, text: str) -> tuple[IndexPlay, ...]:
    plays: dict[tuple[Cell, Move], IndexPlay] = {}
    for nth, entry in enumerate(entries):
        with on_line(text, "plays"):
            _typed(dict, "a play in { }", entry)
        # Any key that it has finds its line, since each play before it has them all.
        with on_line(text, next((key for key in _PLAY_KEYS if key in entry), "plays"), nth):
            play = _play(entry, rules)
            if (play.cell, play.question) in plays:
                raise InvalidInputError(f"{play.cell} has two indices for {play.question}.")
            plays[play.cell, play.question] = play
    return tuple(plays.values())


def _play(entry: Values, rules: Rules) -> IndexPlay:
    if set(entry) != set(_PLAY_KEYS):
        raise InvalidInputError(f"A play has just these keys: {', '.join(_PLAY_KEYS)}.")
    row = _one_of(str(entry["row"]).replace("pair a", "pair A"), _ROWS, "row of the chart")
    dealer = _one_of(str(entry["dealer"]).upper(), RANKS, "dealer's card")
    cell = Cell(_ROWS[row], RANKS.index(dealer))
    below, above = move_named(entry["below"]), move_named(entry["from"])
    for move in (below, above):
        if not _is_open(move, cell, rules):
            raise InvalidInputError(f"These rules never let you {move} with {cell}.")
    if below is above:
        raise InvalidInputError("A play needs two different moves.")
    return IndexPlay(cell, below, above, _index(entry["index"]))


def _is_open(move: Move, cell: Cell, rules: Rules) -> bool:
    if move is Move.SPLIT and cell.row.kind != "pair":
        return False
    kind, total = total_of(cell).row if cell.row.kind == "pair" else cell.row
    if move is Move.DOUBLE and not rules.may_double(total, kind == "soft"):
        return False
    return move in PLAYING_MOVES and move in moves_in_force(rules)


def _index(value: object) -> int:
    if type(value) is not int or abs(value) > FARTHEST_STEP:
        bare = " Leave out the quotes." if isinstance(value, str) else ""
        raise InvalidInputError(
            f"{quoted(value)} is not a whole count within ±{FARTHEST_STEP}.{bare}"
        )
    return value


def _one_of(word: str, known: Collection[str], what: str) -> str:
    if word not in known:
        raise InvalidInputError(f"{quoted(word)} is no {what}. {suggestion(word, known)}")
    return word


def _typed(kind: type, wanted: str, value: Any) -> Any:
    if not isinstance(value, kind):
        raise InvalidInputError(f"Give {wanted}, not {quoted(value)}.")
    return value


def _plain(units: float) -> float:
    return int(units) if units % 1 == 0 else units
