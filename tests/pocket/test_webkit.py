"""The main path in WebKit, which is Safari's engine."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.pocket.visiting import LINK, REMEMBERED


class WebKit:
    """As much of the WebDriver protocol as one test needs."""

    def __init__(self, port):
        self.port, self.session = port, "/session"
        [binary] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        wanted = {"alwaysMatch": options | {"timeouts": {"script": 120_000}}}
        self.session += "/" + until(lambda: self.post("", capabilities=wanted))["sessionId"]

    def post(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=150)
        connection.request("POST", self.session + path, json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def value_of(self, code):
        return self.post("/execute/sync", script=f"return (async () => {code})()", args=[])

    def open(self, url):
        self.post("/url", url=url)
        until(lambda: self.value_of("document.querySelector('#loading')?.value === 1"))

    def click(self, selector):
        until(lambda: self.value_of(f"document.querySelector('{selector}').ariaDisabled != 'true'"))
        [element] = self.post("/element", using="css selector", value=selector).values()
        self.post(f"/element/{element}/click")


def until(look):
    for _ in range(1200):
        with suppress(ConnectionRefusedError):
            if found := look():
                return found
        time.sleep(0.1)
    raise AssertionError("WebKit took too long.")


@pytest.fixture
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.mark.slow
def test_a_round_is_dealt_resumed_offline_coached_and_finished(webkit, site):
    webkit.open(site.url)
    webkit.click("#main")
    until(lambda: webkit.value_of(f"{REMEMBERED}.phase") != "ready")
    while webkit.value_of(f"{REMEMBERED}.phase") != "playing":
        assert webkit.value_of(f"{LINK}.send('go')") is None
    cards = webkit.value_of(f"{REMEMBERED}.in_words")
    assert webkit.value_of("navigator.serviceWorker.ready.then(() => true)")
    webkit.value_of("localStorage.clear()")
    site.go_down()
    webkit.open(site.url + "index.html")
    assert webkit.value_of(f"{REMEMBERED}.in_words") == cards
    assert webkit.value_of(f"{LINK}.ask({{type: 'AskCoach'}})")["best"] in ("hit", "stay")
    assert webkit.value_of(f"{LINK}.ask({{type: 'AskDrill'}})")["title"] == "Drill"
    webkit.click("[data-move=stay]")
    assert until(lambda: webkit.value_of("document.querySelector('#headline').textContent"))
    assert webkit.value_of("document.querySelector('#trouble').textContent") == ""
