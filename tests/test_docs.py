"""The examples in the README and the docs are run, and their links followed."""

import doctest
import re
import shlex
import zipfile
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from blackjack import Deck
from blackjack.files.plan_file import read_plan
from tests.desktop.driving import all_windows
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
pytestmark = pytest.mark.xdist_group("compiled")


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text(encoding="utf-8"))]


def console_examples():
    examples = [each for block in blocks("console") for each in block.split("$ blackjack ")[1:]]
    return [example.split("\n", 1) for example in examples]


def table_examples():
    readme = PAGES[0].read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`blackjack.*?) \|", readme, re.MULTILINE)
    return [command for row in rows for command in re.findall(r"`blackjack ([^`]+)`", row)]


@pytest.mark.parametrize(("command", "shown"), console_examples(), ids=lambda text: text[:20])
def test_a_console_example_prints_what_is_shown(run, command, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*shlex.split(command))
    assert result.status == 0
    assert doctest.OutputChecker().check_output(shown, result.out, doctest.ELLIPSIS), result.out


@pytest.mark.parametrize("command", [each for each in table_examples() if "--cards" not in each])
def test_each_command_in_the_readmes_table_runs(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The window's own loop would never return, so it is played in the terminal instead.
    monkeypatch.setattr("blackjack.desktop.system.has_display", lambda: False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    result = run(*shlex.split(command), typed="\n\n")
    assert (result.status, bool(result.out)) == (0, True)


def test_the_readmes_cards_example_deals_the_pictures_in_the_zip(run, qapp, tmp_path, monkeypatch):
    (command,) = [each for each in table_examples() if "--cards" in each]
    monkeypatch.chdir(tmp_path)
    magenta = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7">'
        '<rect width="5" height="7" fill="#f0f"/></svg>'
    )
    with zipfile.ZipFile("my_cards.zip", "w") as archive:
        for card in Deck().cards:
            archive.writestr(f"{card.code}.svg", magenta)
    shares = []

    def deal_and_look():
        (window,) = [each for each in all_windows() if each.isVisible()]
        window.findChild(QAbstractButton, "newGameButton").click()
        QTest.keyClick(window, Qt.Key.Key_Z)  # Any key skips the animation.
        qapp.processEvents()
        image = window.grab().toImage()
        spots = list(product(range(0, image.width(), 8), range(0, image.height(), 8)))
        shares.append(sum(image.pixelColor(*spot) == QColor("#f0f") for spot in spots) / len(spots))
        window.close()

    # These stand in for the window's loop, and leave Ctrl-C to pytest.
    monkeypatch.setattr(QApplication, "exec", staticmethod(deal_and_look))
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    assert run("--seed", 1).status == 0
    assert run(*shlex.split(command), "--seed", 1).status == 0
    without_the_zip, with_the_zip = shares
    assert without_the_zip == 0
    assert with_the_zip > 0.02


def test_the_python_examples_hold():
    test = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "README", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted > 5) == (0, True)


def test_the_plan_file_example_loads(tmp_path):
    (tmp_path / "plan.toml").write_text(blocks("toml")[0])
    plan = read_plan(tmp_path / "plan.toml")
    assert (plan.rules.decks, plan.ramp, len(plan.plays)) == (2, {1: 1, 2: 4, 3: 8}, 2)


def test_the_rules_file_example_loads(run, tmp_path):
    (tmp_path / "rules.toml").write_text(blocks("toml")[1])
    assert (
        "vegas, decks=2, blackjack_pays=6:5" in run("edge", "--rules", tmp_path / "rules.toml").out
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
