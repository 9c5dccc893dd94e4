"""Seats for programs, the guards, and the choice of an address and a port."""

import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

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
    ("adapters", "home"),
    [
        ("lo=127.0.0.1 docker0=172.17.0.1 tun0=10.8.0.2 wlan0=192.168.1.20", "192.168.1.20"),
        ("vboxnet0=192.168.56.1 tailscale0=100.70.1.2 en0=10.0.0.7", "10.0.0.7"),
        ("lo=127.0.0.1 docker0=172.17.0.1 eth0=169.254.3.4", "127.0.0.1"),
    ],
)
def test_the_link_holds_the_home_networks_address(monkeypatch, adapters, home):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in (adapter.split("=") for adapter in adapters.split())
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert addresses.home_address() == home
