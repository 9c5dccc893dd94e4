import pickle
import subprocess
import sys

import msgspec
import pytest

from blackjack.errors import InvalidInputError
from blackjack.room.chart import AskChart, AskRulesOfThumb
from blackjack.room.commands import StartAfresh
from blackjack.room.room import Room
from blackjack.room.statistics import AskMistakes, AskRecords, AskStatistics
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.store.saves import ANN, MISTAKE
from tests.support import play_saved, room_with, send, stack


def through_json(record):
    copy = msgspec.json.decode(msgspec.json.encode(record), type=type(record))
    assert copy == record
    return copy


def ask(room, query):
    job = room.ask(None, through_json(query), max)
    return through_json(pickle.loads(pickle.dumps(job))())


def squares(page):
    return {
        f"{grid.corner} {label} against {up}": square
        for grid in page.grids
        for label, row in grid.rows
        for up, square in zip(grid.columns, row, strict=True)
    }


@pytest.fixture
def room():
    return Room(TableGame.practice(Setup(CASINO, ("Ann",))))


def deal_16_against_9(room):
    stack(room.table.engine, "KS 9C 6H 9D")
    room.send(None, Move.DEAL)


def test_the_chart_marks_the_hand_at_play_unless_other_rules_are_asked_for(room):
    deal_16_against_9(room)
    page = ask(room, AskChart())
    assert [name for name, each in squares(page).items() if each.is_marked] == ["Hard 16 against 9"]
    assert page.note.startswith("With 16 against a 9, the chart says")
    simple = room_with("10S 9C 6H 8D")
    send(simple, "deal")
    assert ask(simple, AskChart()).exceptions
    other = ask(simple, AskChart(for_study=True))
    assert other.title == "Strategy chart: Casino"
    assert not any(square.is_marked for square in squares(other).values())


def test_the_rules_of_thumb_come_with_their_costs(room):
    first = ask(room, AskRulesOfThumb()).figures[0]
    assert first.label == "With 13 to 16, stay against 2 to 6"
    assert first.text.endswith("%")


def test_statistics_and_mistakes_come_from_the_save(room):
    play_saved(ANN, MISTAKE)
    (ann,) = ask(room, AskStatistics()).players
    assert (ann.results[0].tiles[0].text, ann.results[0].plot.actual) == ("−10", (0, -1000))
    cells = squares(ask(room, AskMistakes("ann")))
    assert {name: s.code for name, s in cells.items() if s.is_bold} == {"Hard 12 against 7": "H1"}
    with pytest.raises(InvalidInputError, match="has finished no round"):
        ask(room, AskMistakes("Bob"))


def test_start_afresh_is_live_only_between_rounds(room):
    button = ask(room, AskRecords()).players[0].start_afresh
    assert (button.command, button.is_live) == (StartAfresh("Ann"), True)
    deal_16_against_9(room)
    assert not ask(room, AskRecords()).players[0].start_afresh.is_live


def test_importing_the_queries_loads_no_numpy():
    code = "import sys, blackjack.room.statistics; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
