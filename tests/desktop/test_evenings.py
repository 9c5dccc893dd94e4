"""Matches in the window, and the window as a hosted table."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from blackjack.desktop.records_dialog import RecordsDialog
from blackjack.errors import IllegalMoveError
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Allow, Join, StartAfresh
from blackjack.room.evening import NO_FRESH_START
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.terms import Kind, Move
from blackjack.web import addresses
from tests.desktop.driving import cards_shown, click, enabled, opened, settle, sit
from tests.desktop.test_lobby import lobby
from tests.support import stack

MATCH = Setup(CASINO, ("Ann",), True, rounds=1)


@pytest.fixture
def window(open_window, monkeypatch):
    monkeypatch.setattr(addresses, "addresses", lambda: {addresses.LOOPBACK: True})
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    window = open_window(table=TableGame.saved())
    yield window
    if window.menus.host:
        window.menus.host.close()
    window.room.close()


def hosting(window, cards="", *names, last=False):
    sit(window, Setup(names=names, hosted=True))
    stack(window.room.table.engine, cards, last=last)
    return window.room


def join(room, name):
    """Seat a guest, and return their token."""
    token = f"token of {name}"
    room.send(None, Join(name, token))
    return token


def host_from_the_lobby(window):
    dialog = lobby(window, "Friends")
    dialog.accept()
    dialog.ui.phones.click()
    dialog.ui.sitButton.click()
    return dialog


def test_a_match_from_the_lobby_ends_with_a_winner_and_a_rematch(window):
    dialog = lobby(window, "Casino")
    dialog.ui.rounds.setValue(1)
    dialog.accept()
    stack(window.room.table.engine, "10S 9C 10H 9D")
    click(window, "deal stay")
    told = window.dashboard.standings.accessibleDescription()
    assert told.startswith("Player wins the match with 1,005 chips.")
    assert "no mistakes" in told
    assert (enabled(window), window.ui.newGameButton.text()) == ({Move.DEAL}, "Rematch")
    QTest.keyClick(window, "n")
    window.playback.finish()
    assert window.shown.match.round == 0


@pytest.mark.parametrize("tile", [None, "Simple", "Casino"])
def test_a_plain_tile_leaves_the_match(window, tile):
    sit(window, MATCH)
    lobby(window, tile).accept()
    assert window.shown.match is None
    assert not window.dashboard.standings.isVisible()


def test_an_evening_has_its_own_past_and_no_fresh_start(window):
    sit(window, MATCH)
    stack(window.room.table.engine, "10S 9C 10H 9D")
    click(window, "deal stay")
    window.coach.show_statistics()
    settle(window)
    assert opened(window, QDialog).ui.player.currentText() == "Ann"
    opened(window, QDialog).close()
    window.coach.show_review()
    settle(window)
    assert opened(window, QDialog).ui.rounds.model().rowCount() == 1
    assert not RecordsDialog(window).ui.afreshButton.isEnabled()
    with pytest.raises(IllegalMoveError, match=NO_FRESH_START):
        window.send(StartAfresh("Ann"))


def test_a_guests_move_over_http_shows_in_the_window(window, qtbot):
    hosting(window, "2S 3S 4S 5S 6S")
    link = window.menus.host.server.url

    def ask(path, body=None, token=""):
        data = body and json.dumps(body).encode()
        with urlopen(Request(f"{link}/{path}", data, {"Authorization": f"Bearer {token}"})) as got:
            return json.load(got)

    def guest():
        token = ask("join", {"name": "Bob"})["token"]
        for line in ("deal", "hit"):
            ask("send", {"line": line, "ticket": ask("state", token=token)["ticket"]}, token)

    with ThreadPoolExecutor() as thread:
        played = thread.submit(guest)
        qtbot.waitUntil(played.done)
    played.result()
    window.playback.finish()
    assert "6S" in cards_shown(window)
    assert window.menus.host.status.text() == "Bob's turn"
    assert not window.ui.dealerPanel.isVisible()  # The code would cover it.
    assert not any(button.isVisible() for button in window.controls.buttons.values())


def test_each_frame_plays_once_and_in_order_whoever_sent_it(window):
    room, dealt = hosting(window, "2S 3S 4S 5S 6S 7S 8S", "Ann"), []
    window.playback.landed.connect(lambda frame: dealt.append(frame.event.kind is Kind.CARD_DEALT))
    join(room, "Bob")
    room.send("Bob", Move.DEAL)
    click(window, "deal")
    window.press(Move.STAY)
    room.send("Bob", Move.HIT)
    window.playback.finish()
    assert sum(dealt) == 7
    assert enabled(window) == set()
    assert window.menus.host.status.text().startswith("Bob's turn  ·  ")


def test_the_window_keeps_up_with_quick_guests(window):
    room = hosting(window)
    join(room, "Bob")
    for _ in range(7):
        room.send("Bob", Move.DEAL)
        room.send("Bob", Move.STAY)
    assert window.ui.scene.shown.cards_left - room.screen().cards_left < 20


def test_the_last_cards_alert_closes_by_itself(window, qtbot, monkeypatch):
    monkeypatch.setattr("blackjack.desktop.hosting.ALERT_MS", 1)
    room = hosting(window, "10S 9C 10H 9D", last=True)
    join(room, "Bob")
    room.send("Bob", Move.DEAL)
    if room.table.in_round:
        room.send("Bob", Move.STAY)
    window.playback.finish()
    assert window.menus.host.status.text() == window.shown.asks("alert") != ""
    assert opened(window) is None
    qtbot.waitUntil(lambda: not window.shown.asks("alert"))


def test_the_coach_keeps_a_guests_hand_to_itself(window):
    room = hosting(window, "2S 3S 4S 5S 6S 7S", "Ann")
    room.preferences.change(hints=True)
    room.send(None, Allow(hints=True))
    join(room, "Bob")
    room.send("Bob", Move.DEAL)
    room.send(None, Act.GO)
    assert room.ask(None, AskCoach())().best
    room.send("Ann", Move.STAY)
    assert room.ask(None, AskCoach())().best is None


def test_the_host_minds_the_table_and_stops(window):
    ordinary = window.room.table.setup
    host_from_the_lobby(window)
    room, ui = window.room, window.menus.host.dialog.ui
    assert (window.shown.seats, QApplication.activeModalWidget()) == ((), None)
    assert window.menus.host.invitation.isVisible()
    window.menus.host.patience.stop()
    window.menus.host.changed.emit()
    assert ui.problemLabel.text() == addresses.FIREWALL_ADVICE
    token = join(room, "Bob")
    ui.guests.setCurrentRow(0)
    ui.handBackButton.click()
    assert room.hosting.guest_with(token) is None
    ui.freeButton.click()
    assert ui.guests.count() == 0
    ui.door.click()
    ui.hints.click()
    ui.seconds.setValue(0)
    evening = room.hosting.evening
    assert (evening.is_open, evening.hints, evening.turn_seconds) == (False, True, 0)
    assert not window.menus.host.invitation.isVisible()
    window.ui.soundAction.trigger()
    ui.closeButton.click()
    window.table_button.click()
    window.menus.host.dialog.ui.stopButton.click()
    assert (room.table.setup, window.menus.host, room.settings.sound) == (ordinary, None, False)
    assert enabled(window) == {Move.DEAL}


@pytest.mark.parametrize(("answer", "guests"), [("Resume", ["Bob"]), ("Start Anew", [])])
def test_a_saved_evening_is_resumed_or_started_anew(window, answer, guests):
    host_from_the_lobby(window)
    join(window.room, "Bob")
    window.send(Act.STOP_HOSTING)
    box = opened(host_from_the_lobby(window))
    next(button for button in box.buttons() if button.text() == answer).click()
    assert [seat.name for seat in window.shown.seats] == guests


def test_an_address_that_cannot_be_had_still_reaches_the_chooser(window, monkeypatch):
    def listen(address, *ports, really=addresses.listen):
        if address == "10.0.0.7":
            raise addresses.CannotListenError("Cannot listen on 10.0.0.7: it is gone.")
        return really(addresses.LOOPBACK, *ports)

    monkeypatch.setattr(addresses, "addresses", lambda: {"10.0.0.7": True, "10.0.3.1": False})
    monkeypatch.setattr("blackjack.web.server.listen", listen)
    host_from_the_lobby(window)
    ui = window.menus.host.dialog.ui
    assert ui.problemLabel.text().endswith("it is gone. Choose another address.")
    assert ui.address.isVisible()
    ui.address.textActivated.emit("10.0.3.1")
    assert (ui.problemLabel.text(), "10.0.3.1" in ui.linkLabel.text()) == ("", True)


def test_an_evening_that_cannot_be_saved_says_so_at_the_start(window, home):
    (home / "evenings").write_text("A file is in the folder's way.")
    hosting(window)
    assert opened(window).text().startswith("The game cannot save, but you can play on.")
    window.send(Act.STOP_HOSTING)
    assert "The game could not save" in window.ui.noticeLabel.text()


def test_with_no_home_network_the_host_is_told_so(window, monkeypatch):
    monkeypatch.setattr(addresses, "addresses", dict)
    host_from_the_lobby(window)
    assert window.menus.host.dialog.ui.problemLabel.text() == addresses.NO_NETWORK
