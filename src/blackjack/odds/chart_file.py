"""Charts as files."""

from pathlib import Path

from blackjack.odds.chart import COLUMNS, ROWS, Cell, Chart
from blackjack.table.shoe import RANKS
from blackjack.textfile import write_text


def write_chart(chart: Chart, path: Path) -> None:
    lines = [["Hand", *(RANKS[up] for up in COLUMNS)]]
    for row in ROWS:
        lines.append([str(row).title(), *(chart.cells[Cell(row, up)] for up in COLUMNS)])
    write_text(path, "".join(f"{','.join(line)}\n" for line in lines))
