"""The lesson states the simple game's rules a second time, so it is held to the engine."""

import importlib.util
from random import Random
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QApplication, QLabel

from blackjack import Card, Deck, Hand
from tests.support import ROOT

BUTTONS = {"deal": "newGameButton", "hit": "hitButton", "stay": "stayButton"}
EMPTIED = "All 52 cards have been dealt."


class Sight(NamedTuple):
    """What a player sees. A face-down card is None."""

    player: list
    dealer: list
    player_score: str
    dealer_score: str
    result: str
    moves: list


EMPTY_TABLE = Sight([], [], "0", "0", "", ["deal"])


@pytest.fixture
def lesson(qapp):
    spec = importlib.util.spec_from_file_location("lesson", ROOT / "examples/lesson/game.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PAUSE = 0
    theme = qapp.styleSheet()  # The full game's, if its tests have run in this process.
    qapp.setStyleSheet("")
    yield module
    qapp.setStyleSheet(theme)


def drawn(file):
    return QIcon(QPixmap(file)).pixmap(QSize(107, 149)).toImage()


@pytest.fixture(scope="module")
def pictures(qapp):
    """Each built-in picture, with its card's code."""
    folder = ROOT / "src/blackjack/assets/cards"
    found = [(None, drawn(folder / "back.svg"))]
    for file in folder.glob("*_of_*.svg"):
        value, suit = file.stem.split("_of_")
        card = Card(suit, value if value.isdigit() else value[0])
        found.append((card.code, drawn(file)))
    return found


class Player:
    """Clicks the lesson's buttons and reads its window, card pictures included."""

    def __init__(self, game, pictures):
        self.game = game
        self.window = game.window
        self.pictures = pictures
        self.alerts = []
        self.alert_top = None
        self.watcher = QTimer(self.window, interval=0, timeout=self.close_alert)
        self.watcher.start()

    def close_alert(self):
        if alert := QApplication.activeModalWidget():
            self.alerts.append((alert.text(), self.look()))
            self.alert_top = alert.y()
            alert.accept()

    def moves(self):
        return [move for move, name in BUTTONS.items() if getattr(self.window, name).isEnabled()]

    def cards(self, who):
        shown = [getattr(self.window, f"{who}Card{place}").pixmap() for place in range(1, 6)]
        images = [pixmap.toImage() for pixmap in shown if not pixmap.isNull()]
        return [code for image in images for code, known in self.pictures if known == image]

    def look(self):
        labels = self.window.playerScore, self.window.dealerScore, self.window.resultLabel
        texts = [label.text() for label in labels]
        return Sight(self.cards("player"), self.cards("dealer"), *texts, self.moves())

    def click(self, move):
        QTest.mouseClick(getattr(self.window, BUTTONS[move]), Qt.MouseButton.LeftButton)

    def make(self, move):
        """Make the move, and return the table as it comes to rest or as an alert finds it."""
        self.click(move)
        for _ in range(1000):
            if self.moves():
                return self.alerts[-1][1] if self.alerts else self.look()
            QApplication.processEvents()
        pytest.fail(f"No button works after {move}.")


@pytest.fixture
def player(lesson, pictures, qtbot):
    player = Player(lesson.Game(), pictures)
    qtbot.addWidget(player.window)
    player.window.show()
    yield player
    player.watcher.stop()


def cards_of(values):
    """Cards with these values, each in the first suit that is still free."""
    rest = Deck().cards
    return [rest.pop([card.value for card in rest].index(value)) for value in values.split()]


def engine_sight(reply):
    hand, dealer = reply["seats"][0]["hands"][0], reply["dealer"]
    scores = [
        f"{each['total']}{' Busted' if each['total'] > 21 else ''}" for each in (hand, dealer)
    ]
    result = reply["messages"][0] if reply["phase"] == "over" else ""
    return Sight(hand["cards"], dealer["cards"], *scores, result, reply["actions"])


def play_both(player, run, cards, choose):
    """Play these 52 cards in the window and in the engine, compare, and return the last sight."""
    order = " ".join(card.code for card in cards)
    player.game.deck = Deck(cards)
    moves, sights = [], []
    while not player.alerts:
        moves.append(choose(player.moves()))
        sights.append(player.make(moves[-1]))

    replies = run("play", "--json", "--deck", order, typed="\n".join(moves) + "\n").replies[1:]
    assert [reply["error"] for reply in replies] == [None] * len(moves)
    assert sights == [engine_sight(reply) for reply in replies]
    assert [reply["reshuffled"] for reply in replies] == [False] * (len(moves) - 1) + [True]
    assert [text.splitlines()[0] for text, _ in player.alerts] == [EMPTIED]
    assert (player.look(), player.game.deck.size) == (EMPTY_TABLE, 52)
    return sights[-1]


@pytest.mark.parametrize("seed", range(30))
def test_a_whole_deck_plays_as_it_does_in_the_engine(player, run, seed):
    rng = Random(seed)
    deck = Deck()
    deck.shuffle(rng)
    if seed % 3 == 0:
        # Low cards together make the five-card hands that a fair shuffle seldom does.
        deck.cards.sort(key=lambda card: card.point_value % 11 + 6 * rng.random())
    play_both(player, run, deck.cards, rng.choice)


def deck_ending_with(last_cards):
    """All 52 cards, such that a player who always stays begins a game on `last_cards`."""
    rng = Random(1)
    deck = Deck(card for card in Deck().cards if card not in last_cards)
    while True:
        deck.shuffle(rng)
        dealt = games = 0
        while dealt + 4 <= deck.size:
            dealer = Hand(deck.cards[dealt + 1 : dealt + 4 : 2])
            dealt, games = dealt + 4, games + 1
            while dealer.value < 17 and dealer.size < 5:
                dealer.deal((deck.cards + last_cards * 5)[dealt])
                dealt += 1
        if dealt == deck.size:
            return deck.cards + last_cards, games


VOID = "No result: the cards ran out before this game could finish."
FIVE = " Five cards ended your turn."


@pytest.mark.parametrize(
    ("values", "moves", "dealer_score", "result"),
    [
        # The 52nd card comes in the opening deal.
        ("K", "", "0", VOID),
        ("K 9", "", "9", VOID),
        ("K 9 Q", "", "9", VOID),
        ("K 9 Q 8", "", "9", VOID),
        ("K 9 A 8", "", "9", VOID),
        # It goes to the player.
        ("K 9 5 8 2", "hit", "9", VOID),
        ("K 9 5 8 6", "hit", "9", VOID),
        ("K 9 5 8 7", "hit", "9", "Dealer wins: you busted with 22."),
        ("2 9 3 8 4 5 K", "hit hit hit", "9", "Dealer wins: you busted with 24."),
        ("2 9 3 8 4 5 6", "hit hit hit", "17", "You win: 20 beats 17." + FIVE),
        ("2 9 3 9 4 2 2", "hit hit hit", "18", "Dealer wins: 18 beats 13." + FIVE),
        ("2 9 3 7 4 5 6", "hit hit hit", "16", VOID),
        # It goes to the dealer.
        ("K 9 Q 2 3", "stay", "14", VOID),
        ("K 9 Q 7 K", "stay", "26 Busted", "You win: the dealer busted with 26."),
        ("K 9 Q 7 4", "stay", "20", "Dealer wins: a tie at 20 goes to the dealer."),
        ("K A Q 2 4", "stay", "17", "You win: 20 beats 17."),
        ("K 9 2 7 2", "stay", "18", "Dealer wins: 18 beats 12."),
        (
            "K 2 Q 2 3 3 4",
            "stay",
            "14",
            "You win: 20 beats 14. The dealer must stop at five cards.",
        ),
    ],
)
def test_the_52nd_card_ends_the_game_or_voids_it(player, run, values, moves, dealer_score, result):
    cards, games = deck_ending_with(cards_of(values))
    script = iter(["deal", "stay"] * games + ["deal", *moves.split()])
    last = play_both(player, run, cards, lambda _: next(script))
    assert (last.dealer_score, last.result, list(script)) == (dealer_score, result, [])


def test_the_table_opens_empty_with_a_shuffled_deck(player):
    assert player.look() == EMPTY_TABLE
    assert player.window.size().toTuple() == (800, 560)
    assert player.game.deck.cards != Deck().cards
    assert set(player.game.deck.cards) == set(Deck().cards)


def test_n_h_and_s_press_the_buttons_that_are_on(player, qtbot):
    player.game.deck = Deck(cards_of("K 9 5 8 4 2 3"))
    player.window.activateWindow()
    qtbot.waitUntil(player.window.isActiveWindow)
    for keys in ("hsn", "nh", "sh"):
        QTest.keyClicks(player.window, keys)
        qtbot.waitUntil(lambda: bool(player.moves()))
    assert player.look().result == "You win: 19 beats 17."


def test_the_alert_leaves_the_cards_and_the_result_in_view(player):
    player.game.deck = Deck(cards_of("K 9"))
    player.make("deal")
    card = player.window.playerCard1
    assert player.alert_top >= card.mapToGlobal(QPoint(0, card.height())).y()


def test_cards_land_one_at_a_time_while_the_buttons_are_off(player, lesson):
    sights = []
    lesson.pause = lambda: sights.append(player.look())
    player.game.deck = Deck(cards_of("K 2 9 3 4 8 A"))
    player.click("deal")
    player.click("stay")
    assert [(sight.moves, sight.result) for sight in sights] == [([], "")] * 7
    seen = [f"{sight.player_score}-{sight.dealer_score}" for sight in sights]
    assert seen == ["10-0", "10-2", "19-2", "19-2", "19-5", "19-9", "19-17"]


def test_a_picture_put_in_the_images_folder_comes_before_the_built_in_one(lesson, tmp_path):
    lesson.IMAGES = tmp_path
    for name in ("ace_of_spades.png", "ace_of_spades.svg"):
        (tmp_path / name).touch()
    ace = Card("Spades", "A")
    with pytest.raises(FileNotFoundError, match=r"no picture back\.png"):
        lesson.picture_file(ace)
    ace.flip()
    assert lesson.picture_file(ace).name == "ace_of_spades.png"


def test_the_form_alone_looks_like_the_game(lesson, qtbot):
    form = QUiLoader().load(lesson.FORM)
    qtbot.addWidget(form)
    felt = form.grab().toImage().pixelColor(60, 240)
    assert felt.green() > 1.3 * max(felt.red(), felt.blue())
    assert (form.dealerHeading.text(), form.playerHeading.text()) == ("Dealer", "Player")
    assert sum("Card" in label.objectName() for label in form.findChildren(QLabel)) == 10
