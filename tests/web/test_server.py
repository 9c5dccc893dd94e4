"""Seats for programs, the guards, and the choice of an address and a port."""

import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from blackjack.web import addresses, server
from tests.support import ROOT


def test_a_program_plays_as_at_play_json_and_resumes_after_a_kill(host, run):
    options = ("--rules", "casino", "--deck", "8S 9C 8H 8D 2C 3C")
    table, lines = host(*options), ["bet 25", "deal", "split", "nonsense", "stay"]
    token = table.join("Ann")
    states = [table.state(token), *(table.send(token, line) for line in lines)]
    played = run("play", "--json", "--seat", "Ann", *options, typed="\n".join(lines)).replies
    for state, reply in zip(states, played, strict=True):
        assert state.keys() - reply.keys() == {"you", "ticket"}
        assert bool(state["error"]) == bool(reply["error"])
        assert all(state[key] == reply[key] for key in reply.keys() - {"practice", "error"})
    url = table.url
    table.kill()
    table.start()
    assert (table.url, table.state(token)) == (url, states[-1] | {"messages": []})
    stale = table.request("send", {"line": "hit", "ticket": states[0]["ticket"]}, token)
    assert (stale[0], stale[1]["seats"]) == (200, states[-1]["seats"])
    assert "earlier question" in stale[1]["error"]
    table.kill()
    table.options.append("--new")
    table.start()
    assert (table.url == url, table.request("state", token=token)[0]) == (False, 401)


def test_every_refusal_has_its_status_and_a_json_error(host):
    table = host("--computer", 5)
    token = table.join("<b>Ann</b>")
    table.join("Bob")
    requests = {
        ("join", (("name", "<B>ann</B>"),), None): 409,
        ("join", (("name", "Cy"),), None): 409,
        ("join", (("name", " "),), None): 400,
        ("join", (("name", 7),), None): 400,
        ("join", b"\xff{", None): 400,
        ("join", b" " * (server.LONGEST_BODY + 1), None): 413,
        ("join", None, None): 405,
        ("state", None, None): 401,
        ("send", b"{}", "wrong"): 401,
        ("send", b"{}", token): 400,
        ("cards/..%2F..%2Ferrors.py", None, None): 404,
        ("/wrongcode", None, None): 404,
        ("/wrongcode/state", None, token): 404,
    }
    for (path, body, key), status in requests.items():
        got, reply = table.request(path, dict(body) if isinstance(body, tuple) else body, key)
        assert (path, got, bool(reply["error"])) == (path, status, True)
    assert "at most" in table.send(token, "bet " + "1" * server.LONGEST_LINE)["error"]
    assert table.send(token, "leave")["you"] == "<b>Ann</b>"
    assert table.request("state", token=token)[0] == 401


def test_guessers_floods_and_silent_connections_hold_up_no_other_guest(host):
    table = host()
    ann, bob = table.join("Ann"), table.join("Bob")
    guesses = [table.request(f"/guess{number}")[0] for number in range(60)]
    assert (guesses[0], 429 in guesses) == (404, True)
    assert any(table.request("nowhere", token=bob)[0] == 429 for _ in range(20_000))
    with ExitStack() as stack:
        for _ in range(server.MOST_CONNECTIONS + 20):
            silent = stack.enter_context(socket.create_connection(("127.0.0.1", table.port)))
            silent.sendall(b"POST /")
        assert table.send(ann, "deal")["error"] is None


def test_the_example_bots_finish_a_match(host):
    table = host("--rules", "casino", "--rounds", 2, "--computer", 1, "--seed", 1)
    command = [sys.executable, ROOT / "examples" / "seat_bot.py", table.url, "Bot"]
    lines = subprocess.check_output(command, text=True, timeout=60).splitlines()
    assert {line.partition(":")[0] for line in lines} == {"Bot", "Computer"}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
def test_ctrl_c_stops_the_host_quietly(host):
    table = host()
    table.join("Ann")
    table.process.send_signal(signal.SIGINT)
    assert table.process.wait(30) == 0


def test_a_new_evening_that_cannot_open_leaves_the_old_one(host, run):
    old = host()
    old.join("Ann")
    old.kill()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert run("host", "--new", "--address", "127.0.0.1", "--port", port).refusal
    assert host().url == old.url


def test_a_port_in_use_gets_another_unless_it_was_asked_for(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with closing(addresses.listen("127.0.0.1", None, port)) as other:
            assert other.getsockname()[1] != port
        assert f"port {port}" in run("host", "--address", "127.0.0.1", "--port", port).refusal


@pytest.mark.parametrize(
    ("adapters", "routed", "choices", "home"),
    [
        ("127.0.0.1 10.0.3.1 192.168.1.20", "192.168.1.20", "192.168.1.20 10.0.3.1", True),
        ("192.168.56.1 10.88.0.7", "10.88.0.7", "10.88.0.7 192.168.56.1", True),
        ("127.0.0.1 172.17.0.1 169.254.3.4", None, "172.17.0.1", False),
        ("10.0.3.1 100.70.1.2", "100.70.1.2", "100.70.1.2 10.0.3.1", False),
    ],
)
def test_the_link_holds_the_default_routes_address(monkeypatch, adapters, routed, choices, home):
    ips = [SimpleNamespace(ip=ip, is_IPv4=True) for ip in adapters.split()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=[ip]) for ip in ips])
    pretend = MagicMock()  # No real socket is opened.
    probe = pretend.socket().__enter__()
    probe.getsockname.return_value = (routed, 50000)
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    monkeypatch.setattr(addresses, "socket", pretend)
    assert list(addresses.addresses()) == choices.split()
    assert addresses.home_address() == (routed if home else addresses.LOOPBACK)
    assert {name for name, *_ in probe.method_calls} <= {"connect", "getsockname"}


def test_a_browser_at_a_wrong_link_gets_a_page_that_a_phone_can_read(host, phone):
    page = phone(host().url + "x").page
    assert page.inner_text("p") == "There is no table at this link."
    assert page.evaluate("innerWidth") == page.viewport_size["width"]
    style = page.evaluate("({ ...getComputedStyle(document.body) })")
    assert (style["fontSize"], style["backgroundColor"]) == ("20px", "rgb(18, 13, 10)")


@pytest.mark.parametrize(
    "nonsense",
    [
        b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n",  # How https:// begins.
        b"GET / HTTP/1.1\r\nNo colon\r\n\r\n",
        b"POST /CODE/join HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\n"
        b"Content-Length: 5\r\n\r\nplain",
    ],
)
def test_a_request_that_makes_no_sense_prints_no_traceback(host, nonsense):
    table = host()
    with socket.create_connection(("127.0.0.1", table.port), timeout=30) as client:
        client.sendall(nonsense.replace(b"CODE", table.url.rpartition("/")[2].encode()))
        assert b" 400 " in client.recv(100)
    assert table.join("Ann")  # The fixture checks that nothing was printed.
