"""Charts in several files, in workbooks, in Markdown and in JSON."""

import json
import zipfile

import pytest

from blackjack import CASINO, SIMPLE, Chart, InvalidInputError, Rules, best_chart
from blackjack.files.chart_file import read_chart
from blackjack.files.plan_file import read_plan
from blackjack.strategy.chart import COLUMNS, Cell, Row

HEADER = "Hand,2,3,4,5,6,7,8,9,10,A"
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
MAY_8, DECEMBER_2016 = 45420, 42705


def grid(labels, move):
    return [HEADER, *(f"{label}{f',{move}' * 10}" for label in labels)]


def codes(chart, kind, number):
    return " ".join(chart.code(Cell(Row(kind, number), up)) for up in COLUMNS)


def rows(kind, numbers):
    return {Row(kind, number) for number in numbers}


@pytest.fixture
def write(tmp_path):
    def write(name, *lines):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / name

    return write


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def excel_cell(place, text):
    if not text.isdecimal():
        return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>' if text else ""
    return f'<c r="{place}" s="{int(int(text) > 100)}"><v>{text}</v></c>'  # Style 1 is a date.


def xlsx(path, sheets, merged="", more=""):
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    parts = {"xl/styles.xml": f"<styleSheet>{styles}</styleSheet>"}
    listed = links = ""
    for nth, (name, lines) in enumerate(sheets.items()):
        state = "hidden" if name == "Hidden" else "visible"
        listed += f'<sheet name="{name}" state="{state}" r:id="s{nth}"/>'
        links += (
            f'<Relationship Id="s{nth}" Type="{LINKS}/worksheet" Target="worksheets/{nth}.xml"/>'
        )
        cells = "".join(
            excel_cell(f"{letter}{number}", text)
            for number, line in enumerate(lines, 1)
            for letter, text in zip("ABCDEFGHIJKLMN", line.split(","), strict=False)
        )
        merges = merged and f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>'
        parts[f"xl/worksheets/{nth}.xml"] = (
            f"<worksheet {MAIN}><sheetData><row>{cells}{more}</row></sheetData>{merges}</worksheet>"
        )
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    parts["_rels/.rels"] = (
        f'<Relationships><Relationship Id="b" Type="{LINKS}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>'
    )
    return zipped(path, parts)


def ods(path, times_down=1, times_across=10):
    cell = '<table:table-cell office:value-type="string" office:string-value="{}" {}/>'.format
    row = cell("Soft 18", "") + cell("Ds", f'table:number-columns-repeated="{times_across}"')
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    content = (
        '<table:table table:name="Mine">'
        f'<table:table-row table:number-rows-repeated="{times_down}">{row}{blank}</table:table-row>'
        f'<table:table-row table:number-rows-repeated="1000000">{blank}</table:table-row>'
        "</table:table>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(path, {"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


@pytest.mark.parametrize(
    ("name", "labels", "move", "read"),
    [
        ("soft_hands.csv", range(13, 21), "H", rows("soft", range(13, 21))),
        ("MySoftHands.csv", range(2, 10), "H", rows("soft", range(13, 21))),
        ("hard.csv", range(13, 21), "S", rows("hard", range(13, 21))),
        ("hits_soft_17.csv", [16], "S", rows("hard", [16])),
        ("never_split.csv", range(5, 21), "S", rows("hard", range(5, 21))),
        ("soft.csv", [16, "A7"], "S", rows("hard", [16]) | rows("soft", [18])),
        ("mine.csv", [*range(2, 11), "A"], "Y", rows("pair", range(2, 12))),
        ("mine.csv", range(26), "H", rows("hard", range(4, 22))),
    ],
)
def test_the_whole_file_decides_what_a_bare_number_is(write, name, labels, move, read):
    assert read_chart([write(name, *grid(labels, move))], CASINO).rows == read


@pytest.mark.parametrize(
    ("name", "numbers", "move", "kind"),
    [
        ("a", range(13, 19), "H", "hard"),
        ("soft", range(4, 22), "H", "hard"),
        ("soft", range(12, 21), "S", "soft"),
        ("split", [9, 10], "S", "pair"),
    ],
)
def test_the_kind_taken_for_bare_numbers_is_said(write, name, numbers, move, kind):
    path = write(name, *grid(numbers, move))
    reading = read_chart([path], CASINO)
    assert reading.rows == rows(kind, numbers)
    assert f"from {path}, line 2, were taken as {kind}" in reading.assumed[0]


def test_pairs_along_the_top_are_refused(write):
    lines = [f"{up},N,N,N,N,N,N,Y,N,N,Y" for up in [*range(2, 11), "A"]]
    with pytest.raises(InvalidInputError, match="along the top"):
        Chart.load(write("a.csv", HEADER, *lines))


def test_three_files_make_one_chart_and_the_report_counts_its_rows(write, run):
    paths = [
        write("hard.csv", *grid(range(5, 21), "S")),
        write("soft.csv", *grid(range(13, 21), "H")),
        write("pairs.csv", *grid(range(2, 12), "N")),
    ]
    chart = Chart.load(paths, CASINO)
    assert (codes(chart, "soft", 16), codes(chart, "pair", 8)) == (
        " ".join("H" * 10),
        " ".join("S" * 10),
    )
    options = [word for path in paths for word in ("--chart", str(path))]
    assert "Read 16 hard, 8 soft and 10 pair rows." in run("edge", *options, "--json").json["notes"]


def test_a_later_file_overrules_an_earlier_one(write):
    paths = [write("a.csv", *grid([15, 16], "H")), write("b.csv", *grid([16], "S"))]
    reading = read_chart(paths, CASINO)
    assert (codes(reading.chart, "hard", 15)[0], codes(reading.chart, "hard", 16)[0]) == ("H", "S")
    assert f"Rows given twice were taken from the later file, {paths[1]}: 16." in reading.notes


def test_markdown_is_read_without_its_sentences(write):
    table = [f"| {line.replace(',', ' | ')} |" for line in grid(["Hard 5", 8], "double down/stand")]
    prose = ["I hit, stand, double, split and say no", "- Always split aces", "16 is a bad hand"]
    reading = read_chart([write("a.md", *prose, table[0], "|---|---|", *table[1:], *prose)], CASINO)
    assert reading.rows == rows("hard", [5, 8])
    assert codes(reading.chart, "hard", 5) == " ".join(["Ds"] * 10)


@pytest.mark.parametrize(
    "lines",
    [["surrender16,N,N,N,N,N,Y,N,N,Y,N"], ["Late surrender", HEADER, "16,,,,,,SUR,,,SUR,"]],
)
def test_a_surrender_row_is_laid_over_its_total(write, lines):
    chart = Chart.load(write("a.csv", HEADER, "16" + ",S" * 6 + ",H" * 4, *lines), CASINO)
    assert codes(chart, "hard", 16) == "S S S S S Rs H H Rh H"


def test_a_surrender_row_may_not_deny_its_total(write):
    with pytest.raises(InvalidInputError, match="no surrender here, but Rh"):
        Chart.load(write("a.csv", *grid([16], "Rh"), "Surrender 16" + ",N" * 10), CASINO)


def test_a_kind_in_its_own_column_holds_until_the_next(write):
    lines = [f"{label}{',H' * 10}" for label in ("Soft,13", ",14", "Hard,15", ",16")]
    reading = read_chart([write("a.csv", f",{HEADER}", *lines)], CASINO)
    assert reading.rows == rows("soft", [13, 14]) | rows("hard", [15, 16])


@pytest.mark.parametrize(
    ("title", "numbers"),
    [
        ("Dealer hits soft-17", [12, 13]),
        ("Dealer stands on soft seventeen", [12, 13]),
        ("When to hit, stand, double or split", [9, 10]),
    ],
)
def test_a_title_about_rules_or_moves_is_no_heading(write, title, numbers):
    path = write("a.csv", title, *grid(numbers, "H"))
    assert read_chart([path], CASINO).rows == rows("hard", numbers)


@pytest.mark.parametrize(
    "lines",
    [
        [f",{HEADER}", *(f"{nth},{nth + 5}{',S' * 10}" for nth in range(3))],
        [f"{HEADER},", *(f"{total}{',S' * 10},{total}" for total in (5, 6, 7))],
        ["Hand,2,3,4,5,6,7,8,9,10/J/Q/K,A/11", "5-7" + ",S" * 10],
    ],
    ids=["row numbers", "labels on both sides", "grouped up cards"],
)
def test_what_a_table_says_twice_changes_nothing(write, lines):
    assert read_chart([write("a.csv", *lines)], CASINO).rows == rows("hard", [5, 6, 7])


def test_always_fills_a_row(write):
    chart = Chart.load(write("a.csv", HEADER, "15-16,Always hit", "A7 always stand"), CASINO)
    assert codes(chart, "hard", 16) == " ".join("H" * 10)
    assert codes(chart, "soft", 18) == " ".join("S" * 10)


def test_our_json_reads_back_with_its_exceptions(write):
    chart = best_chart(SIMPLE)
    assert chart.exceptions
    assert Chart.load(write("a.json", json.dumps(chart.as_dict() | {"indices": []}))) == chart


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("kind,total,upcard,move\nhard,16,2,S\nhard,16,3,S", "laid out as a grid"),
        (f"{HEADER}\n5-8,mostly hit\n9{',H' * 10}", "row '5-8': it has one cell"),
        ("Dealer,2-2,3-3,4-4,5-5,6-6,7-7,8-8,9-9,10-10,A-A\n2" + ",P" * 10, "each up card once"),
        ("".join(f"16,{up},S\n" for up in range(2, 12)) + "16,2,H", "line 1: '16' has two moves"),
        ('// Mine\n{"hard": {}}', "not JSON as"),
        ('{"hard": [1]}', "not JSON as"),
        ('{"hard": {"16": {"2": "S"}}}', "column A: the cell is empty"),
        ("a\n" * 10_001, "limit of 10,000 words"),
    ],
    ids=range(8),
)
def test_other_layouts_are_refused_for_what_they_are(write, text, fault):
    with pytest.raises(InvalidInputError, match=fault):
        Chart.load(write("a", text))


def test_a_workbook_is_one_chart_of_its_visible_sheets(tmp_path):
    sheets = {
        "Hard": grid([MAY_8, DECEMBER_2016], "H"),
        "Soft": grid([18], "Ds"),
        "Values": grid([16], "0"),
        "Plays": ["Hand,Dealer,Count,Move", "16,10,0,Stand", "12,3,2,Stand"],
        "Hidden": grid([16], "S"),
    }
    reading = read_chart([xlsx(tmp_path / "a.xlsx", sheets)], CASINO)
    assert reading.rows == rows("hard", [*range(5, 9), *range(12, 17)]) | rows("soft", [18])


def test_a_merged_move_fills_its_cells(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", {"A": [HEADER, "15,S,H", "16,Rh"]}, merged="C2:K3")
    assert codes(Chart.load(path, CASINO), "hard", 16) == "Rh" + " H" * 9


def test_an_open_document_sheet_is_read(tmp_path):
    assert codes(Chart.load(ods(tmp_path / "a.ods"), CASINO), "soft", 18) == " ".join(["Ds"] * 10)


def test_a_huge_or_broken_workbook_is_refused(tmp_path, write):
    far = excel_cell("XFD1048576", "H")
    for path in (
        xlsx(tmp_path / "far.xlsx", {"A": grid([16], "H")}, more=far),
        zipped(tmp_path / "packed.xlsx", {"a": " " * 5_000_001}),
        ods(tmp_path / "long.ods", times_down=10**6),
        ods(tmp_path / "wide.ods", times_across=10**4),
    ):
        with pytest.raises(InvalidInputError, match="over the limit of 20 sheets"):
            Chart.load(path)
    with pytest.raises(InvalidInputError, match="is no workbook"):
        Chart.load(write("text.xlsx", HEADER))


@pytest.mark.parametrize("read", [Rules.load, read_plan])
@pytest.mark.parametrize(("parts", "limit"), [(40_000, "50,000 characters"), (101, "100 dots")])
def test_rules_and_plans_have_limits(write, read, parts, limit):
    with pytest.raises(InvalidInputError, match=limit):
        read(write("a.toml", "a." * parts + "a=1"))


SOFT_18 = {Row("soft", 18)}
SOFT_PLAY = [HEADER, "13,H,H,H,D,D,H,H,H,H,H", "14,H,H,H,D,D,H,H,H,H,H"]


@pytest.mark.parametrize(
    "heading", ["Soft totals (with an ace, that is).", "Soft totals (A=11)", "2. Soft", "*Soft*"]
)
@pytest.mark.parametrize("rule", ["", "|---|---|"], ids=["text", "Markdown"])
def test_a_heading_counts_however_it_is_dressed(write, heading, rule):
    first, second = ([n.replace(",", "|") for n in t] for t in (grid([12], "H"), SOFT_PLAY))
    reading = read_chart([write("a.txt", "Hard", *first, rule, heading, *second)], CASINO)
    assert reading.rows == rows("hard", [12]) | rows("soft", [13, 14])


@pytest.mark.parametrize(
    ("name", "lines", "read"),
    [
        ("software.csv", grid([12, 13], "H"), rows("hard", [12, 13])),
        ("soft_hit.csv", grid(range(5, 21), "S"), rows("hard", range(5, 21))),
        ("a.csv", grid(range(13, 21), "S"), rows("hard", range(13, 21))),
        ("a.csv", ["Split aces get one card", *grid([9, 10], "D")], rows("hard", [9, 10])),
        ("a.csv", ["Soft", *grid([18, 19, "A9"], "Ds")], rows("soft", [18, 19, 20])),
        (
            "a.csv",
            ["Soft", *grid(["A7"], "S"), *grid([12, 13], "S")],
            SOFT_18 | rows("hard", [12, 13]),
        ),
        ("a.csv", ["Soft", *grid(["A7", 19, 20], "S")], SOFT_18 | rows("hard", [19, 20])),
        (
            "a.csv",
            ["Pairs", *grid([88], "P"), *grid([9, 10], "D")],
            {Row("pair", 8), *rows("hard", [9, 10])},
        ),
        (
            "a.csv",
            ["Soft (ace as 11)", "It may turn hard later.", *SOFT_PLAY],
            rows("soft", [13, 14]),
        ),
        ("a.csv", ["Pairs", *grid([8, 9, "TT"], "P")], rows("pair", [8, 9, 10])),
        ("a.csv", ["Hard", "Soft hands are below.", *grid([19], "S")], rows("hard", [19])),
        ("a.csv", [*grid([21], "S"), *grid([22], "P")], rows("hard", [21]) | rows("pair", [2])),
        ("a.csv", [*grid([21], "S"), *grid([22], "S")], rows("hard", [21])),
        ("a.md", ["|a|b|", "|---|---|", "```", *grid([16], "S"), "```"], rows("hard", [16])),
    ],
)
def test_a_title_or_name_holds_only_where_the_labels_allow(write, name, lines, read):
    assert read_chart([write(name, *lines)], CASINO).rows == read


@pytest.mark.parametrize("above", [["Hard", *grid([12], "H"), "With an ace"], ["Hard Rock Casino"]])
def test_the_moves_do_not_make_a_table_soft(write, above):
    reading = read_chart([write("a.csv", *above, *SOFT_PLAY[1:])], CASINO)
    assert reading.rows >= rows("hard", [13, 14])


def test_a_header_at_the_foot_orders_the_columns(write):
    chart = Chart.load(write("a.txt", "16 H S S S S S H H H H", "Dealer A 2 3 4 5 6 7 8 9 10"))
    assert codes(chart, "hard", 16) == "S S S S S H H H H H"


def test_a_footnote_about_a_move_is_pointed_out(write, run):
    plain = ["Hard totals", *grid([16], "Stand")]
    assert read_chart([write("a.csv", *plain)], CASINO).assumed == []
    path = write("a.csv", *plain, "Surrender: 16 vs 9-A, 15 vs 10")
    assert f"legends do not, as at {path}, line 4." in run("edge", "--chart", path).out


def test_edge_lists_where_a_chart_differs(write, run):
    edge = ("edge", "--rules", "casino", "--chart", write("a.csv", *grid([20], "H")))
    assert "hard 20 against 10" in run(*edge).out
    found = run(*edge, "--json").json["differences"]
    assert [(each["chart"], each["best"]) for each in found] == [("H", "S")] * 10


def test_a_chart_takes_its_rules_by_name(write):
    path = write("a.csv", *grid([16], "R"))
    assert Chart.load(path, "casino") == Chart.load(path, CASINO)
    chart = best_chart(SIMPLE)
    assert Chart.from_strategy(chart, "simple") == Chart.from_strategy(chart, SIMPLE)


def test_a_narrow_terminal_gets_one_grid_under_another(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    lines = run("chart", "--rules", "casino").out.splitlines()
    first = next(nth for nth, line in enumerate(lines) if line.startswith("Hard"))
    assert [line.split()[0] for line in lines[first:][:18]] == [
        "Hard",
        *map(str, range(5, 21)),
        "Soft",
    ]


@pytest.mark.parametrize("width", ["40", "100"])
@pytest.mark.parametrize(
    ("rules", "more"), [("casino", []), ("casino", ["--count", "hi-lo"]), ("simple", [])]
)
def test_the_printed_chart_reads_back(run, write, monkeypatch, width, rules, more):
    monkeypatch.setenv("COLUMNS", width)
    printed = run("chart", "--rules", rules, *more).out
    thumb = ["Rules of thumb", " 1. Always split aces", "10. With 13 to 16, stay against", "2 to 6"]
    rules = Rules.load(rules)
    reading = read_chart([write("a.txt", printed, *thumb)], rules)
    assert (reading.chart.cells, reading.missing) == (best_chart(rules).cells, [])


UPS = HEADER.split(",")[1:]
SIXTEEN = "S S S S S H H Rh Rh Rh"
AGAINST = list(zip(UPS, SIXTEEN.split(), strict=True))


@pytest.mark.parametrize(
    "lines",
    [
        ["Dealer,16,A-7", *(f"{up},{move},Ds" for up, move in reversed(AGAINST))],
        [
            "Move,Total,Dealer,Kind",
            *(f"{move},16,{up},hard" for up, move in AGAINST),
            *(f"Ds,7,{up},soft" for up in UPS),
        ],
        [
            "Hard" + "," * 12 + "Soft",
            f"{HEADER},,{HEADER}",
            f"16,{SIXTEEN.replace(' ', ',')},,18" + ",Ds" * 10,
        ],
        [*grid(["Soft 11", "Hard 22", "A:7"], "Ds"), f"16 {SIXTEEN}"],
    ],
    ids=["turned", "one cell a line", "side by side", "rows out of reach"],
)
def test_every_layout_gives_the_same_rows(write, lines):
    reading = read_chart([write("a.csv", *lines)], CASINO)
    assert reading.rows == SOFT_18 | rows("hard", [16])
    assert codes(reading.chart, "hard", 16) == SIXTEEN
    assert codes(reading.chart, "soft", 18) == " ".join(["Ds"] * 10)


def test_the_order_of_columns_is_said_where_no_header_gives_it(write):
    path = write("a.csv", "Hard 16" + ",H" * 10)
    assert read_chart([path], CASINO).assumed == [
        f"No header above {path}, line 1: the columns were taken as 2 to 10, then A."
    ]


def test_pairs_may_go_by_their_totals(write):
    lines = ["Pairs", *grid([4, 10, 20], "H"), "16" + ",Usp" * 10]
    reading = read_chart([write("a.csv", *lines)], CASINO)
    assert reading.rows == rows("pair", [2, 5, 8, 10])
    assert codes(reading.chart, "pair", 8) == " ".join(["Rp"] * 10)


def test_a_legend_in_merged_cells_is_passed_over(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", {"A": [*grid([16], "S"), "H,Hit"]}, merged="B3:K3")
    assert read_chart([path], CASINO).rows == rows("hard", [16])


def test_a_gap_in_an_open_document_sheet_names_merging(tmp_path):
    with pytest.raises(InvalidInputError, match="unmerge"):
        Chart.load(ods(tmp_path / "a.ods", times_across=6))


def test_one_sheet_of_a_workbook_can_be_named(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", {"One": grid([16], "H"), "Two": grid([16], "S")})
    assert codes(Chart.load(f"{path}:two"), "hard", 16) == " ".join("S" * 10)
    with pytest.raises(InvalidInputError, match=r"name one sheet, as in a\.xlsx:One"):
        Chart.load(path)
    with pytest.raises(InvalidInputError, match="It has 'One' and 'Two'"):
        Chart.load(f"{path}:Three")


def markdown(title, *lines):
    """A titled table. Each line is a label and its cells, where `_` is a blank."""
    cells = [[label, *moves.replace("_", "").split(" ")] for label, moves in lines]
    table = [HEADER.split(","), ["---"] * 11, *cells]
    return "\n".join([f"## {title}", "", *(f"| {' | '.join(row)} |" for row in table), ""])


STIFF = "S S S S S H H H H H"
HARD_16 = markdown("Hard totals", ("16", STIFF))


@pytest.mark.parametrize("title", ["Mine", "Soft hands"])
@pytest.mark.parametrize(
    "label",
    [
        *("8/18", "18 / 8", "8 or 18", "8,18", "Soft 8/18", "Soft 8-18"),
        *("A,7 (18)", "A-7 (Soft 18)", "18 (A7)", "A7 (8/18)"),
    ],
)
def test_two_totals_or_cards_with_their_total_are_one_hand(write, title, label):
    reading = read_chart([write("a.md", markdown(title, (label, STIFF)))], CASINO)
    assert reading.rows == rows("soft", [18])
    assert codes(reading.chart, "soft", 18) == STIFF


def test_brackets_go_with_pairs_and_ranges_and_in_a_csv(write):
    lines = grid(["8,8 (16)", "A,A (12)", "A8-A9 (19-20)", "2/12"], "S")
    expected = rows("pair", [8, 11]) | rows("soft", [12, 19, 20])
    assert read_chart([write("a.csv", *lines)], CASINO).rows == expected


@pytest.mark.parametrize("label", ["A,7 (17)", "A,7 (Hard 18)", "8,8 (18)", "Hard 8/18"])
def test_a_label_that_disagrees_with_itself_is_refused(write, label):
    with pytest.raises(InvalidInputError, match="names no one hand"):
        read_chart([write("a.md", markdown("Mine", (label, STIFF)))], CASINO)


def test_in_a_surrender_table_a_blank_is_no_and_u_is_yes(write):
    table = markdown("Surrenders", ("15", "_ _ _ _ _ _ _ _ _ _"), ("16", "_ _ _ _ _ _ _ U U _"))
    chart = read_chart([write("a.md", HARD_16, table)], CASINO).chart
    assert codes(chart, "hard", 15) == STIFF
    assert codes(chart, "hard", 16) == "S S S S S H H Rh Rh H"


@pytest.mark.parametrize("picture", ["![@](icons/@.png)", "![@][icon]", '<img src="x" alt="@">'])
def test_a_pictures_alternative_text_is_the_cell(write, picture):
    text = HARD_16
    for move in "SH":
        text = text.replace(f" {move} ", f" {picture.replace('@', move)} ")
    assert codes(read_chart([write("a.md", text)], CASINO).chart, "hard", 16) == STIFF


@pytest.mark.parametrize(
    "table",
    [
        markdown("Chance of winning", ("16", " ".join(["35.4%"] * 10))),
        markdown("Deviations", ("12", "3+ 2+ 0- _ _ _ _ _ _ _")),
        "| Hand | Wins | Loses |\n|---|---|---|\n| 16 | 30% | 70% |",
    ],
    ids=["odds", "indices", "other columns"],
)
def test_a_table_with_no_move_is_passed_over_with_a_note(write, table):
    reading = read_chart([write("a.md", HARD_16, table)], CASINO)
    assert reading.rows == rows("hard", [16])
    assert codes(reading.chart, "hard", 16) == STIFF
    assert "holds no move, and was passed over" in reading.notes[-1]


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        (markdown("More", ("12", "4+ H S S S H H H H H")), "column 2: '4\\+' is an index.*plan"),
        (markdown("Surrender", ("16", "N N N N N N 5+ SUR SUR SUR")), "8: '5\\+' is an index"),
        (markdown("Surrender", ("16", "N N N N N N maybe Y Y Y")), "8: 'maybe' has no sure"),
    ],
    ids=range(3),
)
def test_a_cell_that_is_no_move_is_the_one_blamed(write, table, fault):
    with pytest.raises(InvalidInputError, match=fault):
        read_chart([write("a.md", HARD_16, table)], CASINO)
