"""What `blackjack lesson` writes stands alone, and its README's next steps work."""

import ast
import copy
import re
import runpy
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

ORDER = "SHDC:A23456789TJQK"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "My Blackjack"


@pytest.fixture
def project(run, folder):
    assert run("lesson", folder).status == 0
    return folder


@pytest.fixture
def start(folder, qtbot, monkeypatch):
    """Opens the written project's window, with these cards on top of its deck."""

    def start(cards):
        monkeypatch.syspath_prepend(folder)
        module = runpy.run_path(str(folder / "game.py"))
        module["pause"].__globals__["PAUSE"] = 0
        game = module["Game"]()
        game.deck.stack(cards)
        qtbot.addWidget(game.window)
        game.window.show()
        game.window.activateWindow()
        qtbot.waitUntil(game.window.isActiveWindow)
        return game

    yield start
    for name in ("card", "hand", "deck"):
        sys.modules.pop(name, None)


def python(folder, *arguments, typed=""):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_project_imports_nothing_of_ours(project):
    imported = set()
    for file in project.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported.add(getattr(node, "module", node.names[0].name).split(".")[0])
    own = {file.stem for file in project.glob("*.py")}
    assert imported - own - sys.stdlib_module_names == {"PySide6", "pytest"}
    assert len(list((project / "images").iterdir())) == 53


def test_the_console_games_and_the_classes_need_only_python(project):
    assert python(project, "-ES", "console.py", typed="A\nB\n").count("Total: ") == 2
    assert "Final hands" in python(project, "-ES", "console_bonus.py", typed="2\n\n\ns\ns\n")
    assert python(project, "-ESm", "doctest", "card.py", "hand.py", "deck.py") == ""


def test_the_projects_own_tests_pass(project, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    assert re.search(r"^\d\d passed in", python(project, "-m", "pytest", "-q"), re.MULTILINE)


def test_the_written_classes_still_refuse_by_name(project, start):
    deck = start("").deck
    with pytest.raises(ValueError, match="not a card"):
        deck.stack("ZZ")
    deck.cards.clear()
    with pytest.raises(sys.modules["deck"].EmptyDeckError):
        deck.deal()


def test_a_folder_in_use_or_a_file_is_refused_and_left_alone(run, folder):
    folder.mkdir()
    mine = folder / "game.py"
    mine.write_text("mine")
    for target, reason in ((folder, "is not empty"), (mine, "Cannot write in")):
        result = run("lesson", target)
        assert (result.status, reason in result.err) == (2, True)
    assert (list(folder.iterdir()), mine.read_text()) == ([mine], "mine")


def paint(file, width, height, red):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(red, 0, 0))
    image.save(str(file))


def test_numbered_pictures_need_an_order_and_keep_their_shape(run, folder, tmp_path, start):
    (tmp_path / "own").mkdir()
    for number in range(1, 52):
        paint(tmp_path / f"own/{number}.png", 60, 40, red=number)
    refused = run("lesson", folder, "--cards", tmp_path / "own")
    assert (refused.status, "--card-order" in refused.err, folder.exists()) == (2, True, False)
    result = run("lesson", folder, "--cards", tmp_path / "own", "--card-order", ORDER)
    assert result.status == 0
    assert "No picture for KC." in result.err
    built_in = sorted(file.name for file in folder.glob("images/*.svg"))
    assert built_in == ["back.svg", "king_of_clubs.svg"]
    game = start("AH")
    game.window.newGameButton.click()
    shown = game.window.playerCard1.pixmap().toImage()
    assert (shown.size().toTuple(), shown.pixelColor(9, 9).red()) == ((107, 71), 14)


@pytest.mark.parametrize("width", [70, 90])  # The shapes of a sheet with five rows, and with four.
def test_wide_numbered_pictures_are_not_taken_for_a_sheet(run, qapp, folder, tmp_path, width):
    (tmp_path / "own").mkdir()
    for number in range(1, 53):
        paint(tmp_path / f"own/{number}.png", width, 40, red=number)
    run("lesson", folder, "--cards", tmp_path / "own", "--card-order", ORDER)
    aces = [QImage(str(folder / f"images/ace_of_{suit}.png")) for suit in ("spades", "hearts")]
    assert [(ace.width(), ace.pixelColor(9, 9).red()) for ace in aces] == [(450, 1), (450, 14)]


def test_a_sheet_is_cut_into_cards(run, qapp, folder, tmp_path):
    paint(tmp_path / "sheet.png", 13 * 20, 4 * 30, red=9)
    run("lesson", folder, "--cards", tmp_path / "sheet.png", "--card-order", ORDER)
    assert QImage(str(folder / "images/2_of_clubs.png")).size().toTuple() == (300, 450)


def follow_step(project, title):
    """Make the changes to game.py that the README shows under this title."""
    step = (project / "README.md").read_text("utf-8").split(f"### Next step: {title}")[1]
    code = (project / "game.py").read_text("utf-8")
    for change in re.search(r"```diff\n(.*?)```", step, re.DOTALL)[1].split("@@\n"):
        lines = change.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert code.count(f"\n{old}") == 1, old
        code = code.replace(f"\n{old}", f"\n{new}")
    (project / "game.py").write_text(code, "utf-8")


def paste_a_seat(project):
    """Copy the player's seat on the form, as Designer does."""
    form = ElementTree.parse(project / "game.ui")
    felt = form.find(".//layout[@name='feltLayout']")
    item = copy.deepcopy(felt.find("item/widget[@name='playerSeat']/.."))
    for part in item.iter():
        if part.tag in ("widget", "layout", "spacer"):
            part.set("name", part.get("name") + "_2")
    felt.append(item)
    form.write(project / "game.ui")


def press(game, keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget() or game.window, key)


def test_the_betting_step_pays_and_leaves_the_keys_working(project, start):
    follow_step(project, "betting")
    game = start("KS 9C QS 8C  KH 9D 5H 8D QH  KD 10C QD JC")
    game.bets[0].setFocus()
    game.bets[0].selectAll()
    press(game, "25n")
    assert (game.player.value, game.bets[0].isEnabled()) == (20, False)
    press(game, "s")
    assert game.bets[0].text() == "Bet 25 of 125"
    press(game, "nh")
    assert game.bets[0].chips == 100
    game.bets[0].setValue(500)
    press(game, "ns")
    assert game.bets[0].text() == "Bet 100 of 100"  # All lost on a tie, and a fresh hundred.
    game.bets[0].setValue(30)
    del game.deck.cards[1:]
    game.window.newGameButton.pressed.connect(lambda: QTimer.singleShot(20, close_alert))
    game.window.newGameButton.click()
    assert (game.bets[0].chips, game.deck.size) == (100, 52)


def close_alert():
    if alert := QApplication.activeModalWidget():
        QTest.keyClick(alert, Qt.Key.Key_Enter)
    else:
        QTimer.singleShot(20, close_alert)


def test_the_second_player_step_gives_each_a_turn_and_a_result(project, start):
    follow_step(project, "a second player")
    paste_a_seat(project)
    game = start("KS KH 9C 5S QH 8C QS  KD KC 9D QD QC 8D JD JC")
    window = game.window
    press(game, "nh")
    assert window.playerScore.text() == "25 Busted"
    assert window.resultLabel.text() == "Player 2 to play"
    press(game, "s")
    assert window.resultLabel.text().splitlines() == [
        "Player 1. Dealer wins: you busted with 25.",
        "Player 2. You win: 20 beats 17.",
    ]
    assert window.playerScore_2.font() == window.playerScore.font()
    assert window.playerSeat.geometry().bottom() < window.playerSeat_2.y()
    assert window.playerSeat_2.height() >= window.playerCard1_2.height()
    press(game, "nhh")
    assert (window.playerScore_2.text(), window.dealerScore.text()) == ("30 Busted", "9")


@pytest.mark.parametrize("order", [("betting", "a second player"), ("a second player", "betting")])
def test_with_both_steps_each_player_is_paid_for_their_own_hand(project, start, order):
    for title in order:
        follow_step(project, title)
    paste_a_seat(project)
    game = start("KS KH 9C QS 5H 8C")
    game.bets[1].setValue(30)
    press(game, "nss")
    assert [bet.text() for bet in game.bets] == ["Bet 10 of 110", "Bet 30 of 70"]
