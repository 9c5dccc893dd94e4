"""Long rules stay readable on the cloth and on the tiles."""

import pytest

from blackjack import assets
from blackjack.desktop import theme
from blackjack.desktop.picture_deck import PictureDeck
from blackjack.desktop.tiles import Tile
from blackjack.room.lobby import MAIN_OFFERS
from blackjack.table.rules import CASINO, PRESETS
from blackjack.wording.rules import felt_lines, highlights, small_print_rows

MACAU = PRESETS["macau"]
WORDIEST = MACAU.replace(charlie=7, max_cards=8, hit_split_aces=True, double_on="10-11")


@pytest.mark.parametrize(("rules", "count"), [(CASINO, 1), (MACAU, 2), (WORDIEST, 2)])
def test_long_small_print_takes_two_rows_and_loses_nothing(rules, count):
    _, line = felt_lines(rules)
    rows = small_print_rows(line)
    assert (len(rows), " · ".join(rows)) == (count, line)


def test_a_tile_spells_charlie_with_a_capital():
    assert "5-card Charlie" in highlights(CASINO.replace(charlie=5))


def test_a_narrow_tile_keeps_the_figure_of_its_edge(open_window):
    open_window()
    tile = Tile(MAIN_OFFERS[0], PictureDeck(assets.CARDS))
    tile.show_note("House edge 0.16%")
    notes = [tile.note_within(width, theme.font(10)) for width in (200, 70)]
    assert notes == ["House edge 0.16%", "House 0.16%"]
