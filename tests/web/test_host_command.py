"""What `blackjack host` reads and says in its terminal, and how it stops."""

import errno
import io
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack.cli import host_lines
from blackjack.cli.host import _print_invitation
from blackjack.room.commands import Join
from blackjack.room.evening import EveningGame
from blackjack.room.room import Room
from blackjack.store.database import StorageError
from blackjack.table.setup import Setup
from blackjack.web import addresses
from tests.web.hosting import Host

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs Unix's signals.")


@pytest.fixture
def table():
    table = Host("--rules", "casino", "--deck", "KS KH 9C QH QD 8D", typed=subprocess.PIPE)
    yield table
    table.kill()


def answer(table, line, lines=1):
    table.process.stdin.write(f"{line}\n".encode())
    table.process.stdin.flush()
    return "".join(table.process.stderr.readline().decode() for _ in range(lines)).splitlines()


def test_the_host_minds_the_seats_and_the_door_by_typing(table):
    assert answer(table, "who", 2) == ["Nobody is seated.", "The door is open."]
    zoe, bob = table.join("Zoë Lee"), table.join("Bob")
    table.send(zoe, "deal"), table.send(bob, "deal"), table.send(zoe, "stay")
    assert answer(table, "free bob") == ["The seat of Bob is free."]
    assert table.request("state", token=bob)[0] == 401
    assert answer(table, " CLOSE ") == ["The door is closed to newcomers."]
    assert table.request("join", {"name": "Cy"})[0] == 409
    assert "join as Zoë Lee" in answer(table, "hand zoë lee")[0]
    assert answer(table, "who", 2)[0] == "Zoë Lee · 1,010 chips · may now join again"
    assert table.state(table.join("Zoë Lee"))["seats"][0]["bankroll"] == 1010
    assert table.request("state", token=zoe)[0] == 401
    assert answer(table, "\nopen") == ["The door is open."]
    assert table.join("Cy")
    assert "Nobody called" in answer(table, "free Di")[0]
    assert "whose seat" in answer(table, "hand")[0]
    assert "not one of" in answer(table, "close Cy")[0]
    assert answer(table, "help", 6) == host_lines.HELP.splitlines()


def test_in_the_background_reading_waits_to_be_brought_to_the_front(monkeypatch):
    def terminal(*_, **__):
        if not waits:
            raise OSError(errno.EIO, "Input/output error")
        return io.BytesIO(b"who\n")

    waits = []
    monkeypatch.setattr("sys.stdin", sys.__stdin__)
    monkeypatch.setattr(host_lines, "open", terminal, raising=False)
    monkeypatch.setattr(host_lines.time, "sleep", waits.append)
    assert list(host_lines._typed_lines()) == ["who\n"]


@posix_only
def test_ctrl_c_waits_neither_for_a_typed_line_nor_for_a_stalled_client(table):
    path = table.url.rpartition("/")[2]
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", table.port))
        stalled.sendall(
            f"GET /{path}/cards/king_of_hearts.svg HTTP/1.1\r\nHost: x\r\n\r\n".encode() * 300
        )
        for _ in range(100):  # Meanwhile the replies that nobody reads fill every buffer.
            table.request("state")
        table.process.send_signal(signal.SIGINT)
        assert (table.process.wait(30), table.process.stderr.read()) == (0, b"")


def test_a_folder_that_cannot_be_written_is_told_at_the_start(home):
    home.write_text("A file is in the folder's way.")
    table = Host()
    table.join("Ann")
    assert table.kill().count("The game cannot save, but you can play on.") == 1


def test_trouble_is_told_once_as_saving_begins_to_fail_and_once_as_it_ends(monkeypatch):
    def fail(*_):
        raise StorageError("The disk is full.")

    told = []
    with closing(EveningGame.open(Setup(names=(), hosted=True))) as game:
        room = Room(game)
        room.listeners.append(lambda: told.extend(room.screen().told("trouble")))
        with monkeypatch.context() as full:
            full.setattr(game.save, "_store", fail)
            room.send(None, Join("Cy", "Cy"))
            room.send(None, Join("Ann", "Ann"))
        room.send(None, Join("Bob", "Bob"))
    assert told == [
        "The game cannot save, but you can play on. The disk is full.",
        "Saving works again, and nothing was lost.",
    ]


def test_the_code_has_its_own_colours_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _print_invitation("http://127.0.0.1:8021/abcdefgh", [])
    *rows, _, _ = capsys.readouterr().out.splitlines()
    assert len(rows) > 10
    assert all(re.fullmatch(r"\033\[38;5;231m\033\[48;5;16m[ ▀▄█]+\033\[0m", row) for row in rows)


def test_an_address_that_cannot_be_had_is_refused_with_the_others(run, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(addresses, "addresses", lambda: {"10.0.0.7": True, "10.0.3.1": False})
    monkeypatch.setattr(socket, "create_server", refuse)
    assert "give --address 10.0.3.1" in run("host").refusal
