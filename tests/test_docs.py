"""The examples in the README and the docs are run, and their links followed."""

import doctest
import re
import shlex
import shutil

import pytest

from blackjack.desktop.pictures.deck import BUILT_IN
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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


@pytest.mark.parametrize("command", table_examples())
def test_each_command_in_the_readmes_table_runs(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.make_archive("my_cards", "zip", BUILT_IN)
    # The window's own loop would never return, so it is played in the terminal instead.
    monkeypatch.setattr("blackjack.desktop.system.has_display", lambda: False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    result = run(*shlex.split(command), typed="\n\n")
    assert (result.status, bool(result.out)) == (0, True)


def test_the_python_examples_hold():
    test = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "README", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted > 5) == (0, True)


def test_the_rules_file_example_loads(run, tmp_path):
    (tmp_path / "rules.toml").write_text(blocks("toml")[0])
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
