"""Moving to another casino table: what must be learnt anew, and keeping what need not be."""

from dataclasses import replace

from blackjack.odds.opening import best_chart
from blackjack.practice.questions import CELLS, longer_cells
from blackjack.store.my_table import keep_my_table, load_my_table, rules_last_learnt
from blackjack.strategy.chart import Cell, Place
from blackjack.table.my_table import MyTable


def changed_cells(table: MyTable) -> list[Cell]:
    """The cells in which this table's chart differs from the one last learnt."""
    now, before = best_chart(table.rules), best_chart(table.last_learnt or table.rules)
    return [cell for cell in CELLS if now.code(cell) != before.code(cell)]


def move_to(table: MyTable) -> tuple[MyTable, list[str]]:
    """Make this the player's table. Returns it as it was saved, and any news of the save."""
    saved = load_my_table()
    is_same_game = saved.is_set and saved.rules == table.rules
    learnt = saved.last_learnt if is_same_game else rules_last_learnt(saved)
    table = replace(table, is_set=True, trouble="", last_learnt=learnt)
    if is_same_game or learnt is None or learnt == table.rules:
        return table, keep_my_table(table)
    now, before = best_chart(table.rules), best_chart(learnt)
    places: list[Place] = [*CELLS, *longer_cells(table.rules)]
    unchanged = [str(place) for place in places if now.code_at(place) == before.code_at(place)]
    return table, keep_my_table(table, unchanged)
