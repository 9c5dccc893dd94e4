"""The lesson as a teacher sets it: its tests find faults, and its starter can be finished."""

import ast
import re
import shlex
import subprocess
import sys

import pytest

PROGRAMS = ("card.py", "hand.py", "deck.py", "console.py", "console_bonus.py", "game.py")


@pytest.fixture(autouse=True)
def plain_pytest(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Files change within one second.


@pytest.fixture
def finished(run, tmp_path):
    run("lesson", tmp_path / "finished")
    return tmp_path / "finished"


@pytest.fixture
def starter(run, tmp_path):
    run("lesson", tmp_path / "starter", "--starter")
    return tmp_path / "starter"


def run_tests(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def change(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "tests", "told"),
    [
        ("deck", "range(len(cards) - 1, 0, -1)", "()", "deck", "still in the order of a new deck"),
        ("deck", "(last + 1))", "last)", "deck", "only 51 cards ever came to the top"),
        ("hand", "while total >", "if total >", "bonus", "Both aces should count 1"),
        ("console", " if not hand.is_busted]", "]", "console", "she has passed it"),
        ("game", "        return False\n", "        pass\n", "game", "busted_player_never_wins"),
        ("game", "STAYS_ON = 17", "STAYS_ON = 12", "game", "must take a card on 12"),
        ("console_bonus", "def main() -> None:", "def main(", "bonus", "SyntaxError"),
    ],
)
def test_a_fault_fails_a_test_that_says_what_is_wrong(finished, name, old, new, tests, told):
    change(finished / f"{name}.py", old, new)
    done = run_tests(finished, "-x", f"test_{tests}.py")
    assert done.returncode
    assert told in done.stdout


def test_without_pyside_the_windows_tests_are_skipped_and_the_rest_run(finished):
    (finished / "PySide6.py").write_text("raise ModuleNotFoundError('No module named PySide6')")
    done = run_tests(finished)
    assert (done.returncode, " passed, 1 skipped" in done.stdout) == (0, True)


def outline(file):
    """Each function's name, arguments and docstring."""
    nodes = ast.walk(ast.parse(file.read_bytes()))
    functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
    return [(each.name, ast.unparse(each.args), ast.get_docstring(each)) for each in functions]


def test_the_starter_is_the_finished_project_less_its_bodies(starter, finished):
    names = sorted(file.name for file in finished.iterdir())
    assert sorted(file.name for file in starter.iterdir()) == names
    for name in set(names) - {"README.md", "images", *PROGRAMS}:
        assert (starter / name).read_bytes() == (finished / name).read_bytes()
    for name in PROGRAMS:
        assert outline(starter / name) == outline(finished / name)
        task = (starter / name).read_text("utf-8").partition("# The exercise ends here")[0]
        assert "return " not in re.sub(r'(?s)""".*?"""', "", task)
        assert len(re.findall(r'"""\n +raise NotImplementedError', task)) == task.count("def ")
    assert "Java" not in (starter / "README.md").read_text("utf-8")


def test_no_test_passes_in_the_starter_and_each_steps_command_turns_green_in_order(
    starter, finished
):
    assert re.search(r"^\d+ failed in", run_tests(starter, "--tb=no").stdout, re.MULTILINE)
    readme = (starter / "README.md").read_text("utf-8")
    commands = re.findall(r"^python -m pytest (.*)", readme, re.MULTILINE)
    written = ["card", "hand", "deck", "console", "hand", "console_bonus", "console_bonus", "game"]
    for step, (command, name) in enumerate(zip(commands, written, strict=True), 1):
        (starter / f"{name}.py").write_bytes((finished / f"{name}.py").read_bytes())
        if step == 2:  # Aces that drop to 1 are a later step.
            change(starter / "hand.py", "aces += 1", "pass")
        assert run_tests(starter, *shlex.split(command)).returncode == 0, command
