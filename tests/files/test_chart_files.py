from dataclasses import replace

import pytest

from blackjack import InvalidInputError
from blackjack.files.chart_file import read_chart, write_chart
from blackjack.files.chart_words import rows_named
from blackjack.odds.opening import best_chart, differences
from blackjack.strategy.chart import COLUMNS, ROWS, Cell, Chart, Row
from blackjack.table.rules import CASINO, SIMPLE
from tests.support import DATA

HEADER = "Hand,2,3,4,5,6,7,8,9,10,A"
WORDS = {"H": "Hit", "S": "Stand", "Dh": "Double", "Ds": "D/S", "P": "Split", "Rh": "R/H"}


def chart_and_missing(path, rules):
    reading = read_chart([path], rules)
    return reading.chart, reading.missing


@pytest.fixture
def read(tmp_path):
    def read(*lines, rules=CASINO, encoding="utf-8", end="\n"):
        (tmp_path / "chart.csv").write_bytes(end.join(lines).encode(encoding))
        return chart_and_missing(tmp_path / "chart.csv", rules)

    return read


def spelled(label, mark=",", cell=str):
    chart = best_chart(CASINO)
    return [mark.join([label(r), *(cell(chart.code(Cell(r, up))) for up in COLUMNS)]) for r in ROWS]


def by_cards(row):
    pair = f"{row.key},{row.key}"
    return {"hard": row.key, "soft": f"A,{row.number - 11}", "pair": pair}[row.kind]


def test_our_own_file_and_the_published_one_read_back(tmp_path):
    write_chart(best_chart(CASINO), tmp_path / "ours.csv")
    for path in (tmp_path / "ours.csv", DATA / "basic_strategy.csv"):
        assert chart_and_missing(path, CASINO) == (best_chart(CASINO), [])


@pytest.mark.parametrize("mark", [",", ";", "\t", " | ", "  "])
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r")]
)
def test_separators_encodings_and_a_title_change_nothing(read, mark, encoding, end):
    lines = [
        "Renée's chart, 6 decks",
        "",
        HEADER.replace(",", mark),
        *spelled(by_cards, mark, WORDS.get),
    ]
    assert read(*lines, encoding=encoding, end=end) == (best_chart(CASINO), [])


def test_s8_is_a_pair_beside_soft_rows_named_otherwise(read):
    prefixes = {"hard": "n", "soft": "a", "pair": "s"}
    lines = spelled(lambda row: f"{prefixes[row.kind]}{row.number}", cell=str.lower)
    assert read(*lines) == (best_chart(CASINO), [])


def test_headings_settle_bare_numbers(read):
    lines = spelled(lambda row: row.key)
    lines[24:24], lines[16:16] = ["Pairs"], [HEADER.replace("Hand", "Soft totals")]
    assert read(HEADER, *lines, "H = hit, S = stand") == (best_chart(CASINO), [])


def test_columns_may_be_words_in_any_order(read):
    header = "Player,Ace,King,Queen,Jack,Ten,Nine,Eight,Seven,Six,Five,Four,Three,Two"
    chart, missing = read(header, "16,S" + ",Ds" * 4 + ",H" * 8)
    assert [chart.code(Cell(Row("hard", 16), up)) for up in (0, 9, 1)] == ["S", "Ds", "H"]
    assert len(missing) == 33


@pytest.mark.parametrize(
    ("label", "rows"),
    [
        ("Hard16", "hard 16"),
        ("20+", "hard 20, hard 21"),
        ("5-7", "hard 5, hard 6, hard 7"),
        ("A-7", "soft 18"),
        ("Soft18", "soft 18"),
        ("A,8-A,9", "soft 19, soft 20"),
        ("8-8", "pair 8"),
        ("22", "pair 2"),
        ("11", "hard 11"),
        ("1010", "pair 10"),
        ("TT", "pair 10"),
        ("PairA", "pair A"),
        ("pair of 8s", "pair 8"),
        ("A,8-10", "soft 19, soft 20, soft 21"),
        ("A,A or 8,8", "pair A, pair 8"),
        ("2,2/3,3", "pair 2, pair 3"),
        ("13, 14", "hard 13, hard 14"),
        ("8.8", "pair 8"),
        ("16 or A7", ""),
        ("10,6", ""),
        ("10-6", ""),
        ("10 and 6", ""),
        ("Soft 13/14", "soft 13, soft 14"),
        ("a11", ""),
        ("A:7", "soft 18"),
        ("9:9", "pair 9"),
        ("1111", "pair A"),
    ],
)
def test_row_labels(label, rows):
    assert ", ".join(map(str, rows_named(label))) == rows


def test_cells_that_lean_on_the_rules_or_on_another_row(read):
    rules = replace(CASINO, late_surrender=False, double_after_split=False)
    chart, _ = read(
        HEADER, "17" + ",R" * 10, "88,N,Y,Ph" + ",R" * 7, "A7,B,X,U" + ",S" * 7, rules=rules
    )

    def codes(kind, number):
        return [chart.code(Cell(Row(kind, number), up)) for up in (1, 2, 3, 9)]

    assert codes("hard", 17) == ["Rs"] * 4
    assert codes("pair", 8) == ["S", "P", "H", "Rp"]
    assert codes("soft", 18) == ["Ds", "Rh", "Rs", "S"]


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["16,H,H,X" + ",H" * 7], "row '16', column 4: 'X' has no sure meaning"),
        (["16,H,H,H/S" + ",H" * 7], "row '16', column 4"),
        (["16,H,H," + ",H" * 7], "column 4: the cell is empty"),
        (["16" + ",H" * 9], "9 cells for 10 columns"),
        (["16" + ",H" * 11], "11 cells for 10 columns"),
        (["16,P" + ",H" * 9], "only for a pair"),
        (["s8" + ",H" * 10], "row 's8': it could be soft or a pair"),
        (["16" + ",H" * 10, "15-17" + ",S" * 10], "hard 16 against 2 is both H and S"),
        (["what" + ",H" * 10], "names no one hand"),
        (["2-3" + ",D" * 10], "no chart rows"),
        (["10,6" + ",H" * 10], "row '10,6': this names no one hand"),
        (["88,S,N" + ",S" * 8], "'S' has no sure meaning"),
        ([], "no chart rows"),
    ],
)
def test_what_could_mean_two_things_is_refused_by_row_and_column(read, lines, fault):
    with pytest.raises(InvalidInputError, match=fault):
        read(HEADER, *lines)


def test_differences_are_listed_dearest_first():
    changes = {
        Cell(Row("hard", 20), 5): "H",
        Cell(Row("pair", 10), 5): "P",
        Cell(Row("hard", 16), 8): "Rs",
    }
    found = differences(CASINO, Chart(best_chart(CASINO).cells | changes))
    assert [str(each.place) for each in found] == [
        "pair 10 against 6",
        "hard 20 against 6",
        "hard 16 against 9",
    ]
    tens_against_six = 96 / 312 * 95 / 311 * 24 / 310
    assert 0.1 * tens_against_six < found[0].cost < 0.4 * tens_against_six
    assert differences(CASINO, best_chart(CASINO)) == []


def test_labels_notes_and_empty_columns_may_stand_anywhere(read):
    chart, _ = read(
        "2,3,Hand,,4,5,6,7,8,9,10,A,Note", "S,S,Soft 18,,Ds" + ",H" * 7 + ",often missed"
    )
    assert [chart.code(Cell(Row("soft", 18), up)) for up in (2, 3, 4)] == ["S", "Ds", "H"]


@pytest.mark.parametrize("pattern", ["upcard_{}", "D{}", "{}s", "v{}", "Dealer: {}"])
def test_a_decorated_header_still_orders_the_columns(read, pattern):
    header = ",".join(["Hand", *map(pattern.format, ["A", *range(2, 11)])])
    chart, _ = read(header, "16,Rh" + ",S" * 9)
    assert chart.code(Cell(Row("hard", 16), 0)) == "Rh"


def test_a_header_that_is_not_understood_is_never_taken_for_a_title(read):
    with pytest.raises(InvalidInputError, match="line 1: this header"):
        read(",".join(["Hand", *map("col{}x".format, ["A", *range(2, 11)])]), "16" + ",S" * 10)


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        (["Soft totals (ace counts 11)", HEADER, "13" + ",Ds" * 10], "soft"),
        ([HEADER, "Player soft hands - H17", "13" + ",Ds" * 10], "soft"),
        ([HEADER.replace("Hand", "Total,Type"), "13,soft" + ",Ds" * 10], "soft"),
        ([HEADER, "Soft", "A7" + ",S" * 10, "13" + ",Ds" * 10], "hard"),
        (["Dealer hits soft 17, double after split", HEADER, "13" + ",Ds" * 10], "hard"),
        (["H = Hit, S = Stand, D = Double, P = Split", HEADER, "13" + ",Ds" * 10], "hard"),
    ],
)
def test_what_stands_around_a_bare_total_settles_its_kind(read, lines, kind):
    chart, _ = read(*lines)
    assert chart.code(Cell(Row(kind, 13), 0)) == "Ds"


@pytest.mark.parametrize("rules", [SIMPLE, CASINO.replace(charlie=5)])
def test_exceptions_by_number_of_cards_read_back(read, tmp_path, rules):
    chart = best_chart(rules)
    write_chart(chart, tmp_path / "ours.csv")
    assert "\nHard 16 with 4 cards," in (tmp_path / "ours.csv").read_text()
    assert chart_and_missing(tmp_path / "ours.csv", rules) == (chart, [])
    assert read(str(chart), rules=rules) == (chart, [])


def test_only_a_row_that_the_file_lacks_brings_its_computed_exceptions(read):
    chart, _ = read("Hard 16" + ",H" * 10, rules=SIMPLE)
    assert {place.cell.row.number for place in chart.exceptions} == {12, 15, 17, 18}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Hard 16 with 2 cards" + ",S" * 10, "from 3 to 21"),
        ("Hard 16 with 0 cards" + ",S" * 10, "from 3 to 21"),
        ("Pair 8 with 3 cards" + ",S" * 10, "hard or soft total"),
        ("Hard 11 with 3 cards" + ",Dh" * 10, "only hit or stay"),
        ("Hard 16 with 4+ cards" + ",S" * 10, "names no one hand"),
    ],
)
def test_a_number_of_cards_that_makes_no_sense_is_refused(read, line, fault):
    with pytest.raises(InvalidInputError, match=fault):
        read(HEADER, line)


@pytest.mark.parametrize(
    ("cell", "otherwise"), [("Pd", "Dh"), ("Split/Double", "Dh"), ("Ph", "H"), ("Ps", "S")]
)
def test_a_split_with_a_second_letter_needs_a_double_after_it(read, cell, otherwise):
    line, place = "Pair 4" + f",{cell}" * 10, Cell(Row("pair", 4), 4)
    for may_double, code in ((True, "P"), (False, otherwise)):
        chart, _ = read(HEADER, line, rules=CASINO.replace(double_after_split=may_double))
        assert chart.code(place) == code
