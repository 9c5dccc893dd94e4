"""The buttons that lead on from a report. Each also has the whole command that does the same."""

import shlex

from blackjack.room.commands import Act, DescribeTable, Learn, Sit, StartDrill
from blackjack.room.pages import Button
from blackjack.table.money import CHIP
from blackjack.table.my_table import HOURS_IN_A_NIGHT, MyTable
from blackjack.table.setup import DEFAULT_BANKROLL, DEFAULT_NAME, Setup
from blackjack.wording.strategy import count_options


def change_table(table: MyTable) -> tuple[Button, ...]:
    describe = Button("Describe My Table", DescribeTable(), typed="blackjack table")
    forget = Button("Forget It", Act.FORGET_TABLE, typed="blackjack table --forget")
    return (describe.replace(label="Change It"), forget) if table.is_set else (describe,)


def from_my_table(table: MyTable, player: str, changed: tuple[str, ...]) -> tuple[Button, ...]:
    """`changed` names the cells that differ from the chart last learnt."""
    if not table.is_set:
        return ()
    seat, drill = _seat(player), StartDrill(player=player, cells=changed)
    changes = Button("Drill the Changes", drill, typed=_command("drill", "--changes", *seat))
    bankroll = max(DEFAULT_BANKROLL, table.stake)
    sit = Sit(Setup(table.rules, (player,), betting=True, stake=table.stake, bankroll=bankroll))
    play = _command("play", "--rules", "mine", "--bet", table.stake // CHIP, *seat)
    return (
        Button("Learn It", Learn(player=player), typed=_command("learn", *seat)),
        *([changes] if changed else []),
        print_card(table),
        Button("Play It", sit, typed=play),
    )


def drill_misses(table: MyTable, drill: StartDrill) -> Button:
    options = [*_rules(table), *count_options(drill.count, drill.plays)]
    if drill.plan:
        options = ["--plan", drill.plan_file or "FILE"]
    only = [word for kind in drill.kinds for word in ("--only", kind)]
    typed = _command("drill", *options, *only, *_seat(drill.player))
    return Button("Drill These", drill, typed=typed)


def print_card(table: MyTable) -> Button:
    typed = _command("chart", *_rules(table), "--out", "card.pdf")
    return Button("Print the Card", Act.END_PRACTICE, typed=typed, opens="chart")


def plan_night(table: MyTable) -> Button:
    pace = ("--stake", table.stake // CHIP, "--others", table.others, "--hours", HOURS_IN_A_NIGHT)
    typed = _command("plan", *_rules(table), *pace)
    return Button("Plan the Night", Act.END_PRACTICE, typed=typed, opens="plan")


def _rules(table: MyTable) -> list[str]:
    if table.is_set:
        return []
    preset, *changes = str(table.rules).split(", ")
    return ["--rules", preset, *(word for change in changes for word in ("--rule", change))]


def _seat(player: str) -> list[str]:
    return [] if player == DEFAULT_NAME else ["--seat", player]


def _command(*words: object) -> str:
    return shlex.join(["blackjack", *map(str, words)])
