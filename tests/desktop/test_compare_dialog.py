"""Coach > Compare Tables."""

from blackjack.desktop.coach.compare_dialog import CompareDialog
from blackjack.store.my_table import keep_my_table
from blackjack.table.money import CHIP
from blackjack.table.my_table import MyTable
from blackjack.table.rules import PRESETS
from blackjack.table.setup import Setup
from tests.desktop.driving import opened, settle


def test_this_table_is_ranked_among_the_presets_at_the_stake_typed(open_window):
    window = open_window(setup=Setup(PRESETS["vegas"]))
    window.ui.compareAction.trigger()
    ui = opened(window, CompareDialog).ui
    ui.stake.setText("25")
    ui.others.setValue(0)
    settle(window)
    rows = map(ui.tables.topLevelItem, range(ui.tables.topLevelItemCount()))
    costs = {row.text(0): float(row.text(2).removeprefix("costs ")) for row in rows}
    assert (len(costs), costs["Vegas (this table)"]) == (len(PRESETS), 27.55)
    assert list(costs.values()) == sorted(costs.values())
    ui.stake.setText("lots")
    settle(window)
    assert ui.tables.topLevelItemCount() == 0
    assert "stake" in ui.noteLabel.text()


def test_your_table_is_ranked_at_its_stake_and_company(open_window):
    keep_my_table(MyTable(PRESETS["strip"], 15 * CHIP, 4, is_set=True), ())
    window = open_window()
    window.ui.compareAction.trigger()
    tables = opened(window, CompareDialog).ui.tables
    settle(window)
    rows = map(tables.topLevelItem, range(tables.topLevelItemCount()))
    costs = {row.text(0): row.text(2) for row in rows}
    assert (costs["Your table"], costs["Vegas"]) == ("costs 20.74", "costs 5.54")
