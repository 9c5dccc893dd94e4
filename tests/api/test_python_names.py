"""The public names, and the examples that stand on them."""

import ast
import subprocess
import sys

import pytest

import blackjack as bj
from examples import bot, counter, gym_env, rollout
from tests.support import DATA, ROOT


@pytest.mark.parametrize("move", ["double", " Double", bj.Move.DOUBLE])
def test_a_move_given_by_name_is_that_move(move):
    table = bj.Table(bj.CASINO, deck="6S 9C 5H 8D KS")
    table.deal()
    table.play(move)
    (hand,) = table.as_dict()["seats"][0]["hands"]
    assert (hand["cards"], hand["bet"], table.net) == (["6S", "5H", "KS"], 20, 20)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("dubl", bj.InvalidInputError),
        (None, bj.InvalidInputError),
        ("split", bj.IllegalMoveError),
    ],
)
def test_a_refused_move_changes_nothing(move, error):
    table = bj.Table(bj.CASINO, deck="6S 9C 5H 8D")
    table.deal()
    before = table.as_dict()
    with pytest.raises(error):
        table.play(move)
    assert table.as_dict() == before


@pytest.mark.parametrize("preset", ["simple", "casino"])
def test_a_seeded_table_is_the_one_that_play_deals_and_touches_no_file(run, home, preset):
    table = bj.Table(bj.Rules.load(preset), ["Ann", "Bob"], seed=7)
    moves, states = [], [table.as_dict()]
    for turn in range(200):
        moves.append(table.decision.moves[turn % 2] if table.decision else "deal")
        table.play(moves[-1])
        states.append(table.as_dict())
    command = f"play --json --rules {preset} --seat Ann --seat Bob --seed 7".split()
    assert run(*command, typed="\n".join(moves)).replies == states
    assert not home.exists()


def test_a_decision_holds_nothing_of_the_hole_card():
    tables = [bj.Table(bj.CASINO, deck=f"10S 9C 6H {hole}") for hole in ("2D", "KD")]
    for table in tables:
        table.deal()
    assert tables[0].decision == tables[1].decision
    assert str(tables[0]) == str(tables[1])


@pytest.mark.parametrize(
    "call",
    [
        lambda: bj.Table(stake=2.5),
        lambda: bj.Table(stake=0),
        lambda: bj.Table(bankroll=-1),
        lambda: bj.Table(players=[]),
        lambda: bj.Table(betting="no"),
        lambda: bj.Table(betting=False, stake=5),
        lambda: bj.Table(betting=False, bankroll=5),
        lambda: bj.Table().count("hilow"),
        lambda: bj.Table().count(None),
        lambda: bj.Table().fork(seed=[1]),
        lambda: bj.Chart.from_strategy("hit"),
        lambda: bj.CASINO.replace(dekcs=2),
        lambda: bj.Rules.load("nowhere.toml"),
        lambda: bj.advise("10 6"),
        lambda: bj.advise(None),
        lambda: bj.simulate(risk=5),
        lambda: bj.simulate(indices=True, plays=-1),
        lambda: bj.simulate(plays=5),
        lambda: bj.round_value(bj.CASINO, bot.cautious),
    ],
)
def test_nonsense_is_refused_as_invalid_input(call):
    with pytest.raises(bj.InvalidInputError):
        call()


def test_rules_and_cards_may_be_named_and_the_best_chart_is_the_callers_own():
    assert bj.advise(["10", 6], 10, "casino") == bj.advise("10 6", "10", bj.CASINO)
    assert bj.Table("casino").rules == bj.CASINO
    bj.best_chart("casino").cells.clear()
    assert len(bj.best_chart("casino").cells) == 340


def test_a_chart_made_from_a_chart_plays_the_same():
    best = bj.best_chart(bj.CASINO)
    assert bj.Chart.from_strategy(best, bj.CASINO).as_dict() == best.as_dict()


def test_a_chart_keeps_what_a_strategy_does_with_longer_hands():
    def three_cards(decision):
        return "hit" if len(decision.hand) < 3 else "stay"

    chart = bj.Chart.from_strategy(three_cards, bj.SIMPLE)
    by_chart, by_function = bj.Table(seed=1), bj.Table(seed=1)
    for _ in range(200):
        assert by_chart.play_round(chart) == by_function.play_round(three_cards)


def test_edge_values_a_chart_file(run):
    path = DATA / "basic_strategy.csv"
    answer = run("edge", "--rules", "casino", "--chart", path, "--json").json
    assert answer["ev"] == bj.round_value(bj.CASINO, bj.Chart.load(path, bj.CASINO))
    assert 1e-5 < answer["best_ev"] - answer["ev"] < 5e-5


def test_every_public_name_is_there_and_a_table_needs_no_heavy_library():
    assert all(hasattr(bj, name) for name in bj.__all__)
    code = "import sys, blackjack; blackjack.Table().deal(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"PySide6", "numpy", "numba"} & set(loaded)


@pytest.mark.parametrize(
    ("main", "says"),
    [
        (bot.main, "-0.33%"),
        (gym_env.main, "Drawing to 17 won -0.068"),
        (lambda: rollout.main(forks=30), "+0.76 exactly"),
        (lambda: counter.main(rounds=200), "200 rounds"),
    ],
)
def test_each_example_runs(main, says, capsys):
    main()
    assert says in capsys.readouterr().out


@pytest.mark.parametrize("name", ["bot.py", "counter.py", "rollout.py"])
def test_each_example_uses_public_names_alone(name):
    source = (ROOT / "examples" / name).read_text(encoding="utf-8")
    attributes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)]
    assert {node.attr for node in attributes if ast.unparse(node.value) == "bj"} <= set(bj.__all__)
    assert "from blackjack" not in source


@pytest.mark.parametrize(
    "call",
    [
        lambda: bj.advise(16, 10),
        lambda: bj.Table(players=2),
        lambda: bj.Table(3),
        lambda: bj.Table().play_round("basic"),
    ],
)
def test_a_first_guess_of_the_wrong_type_is_told_what_to_give(call):
    with pytest.raises(bj.InvalidInputError):
        call()
