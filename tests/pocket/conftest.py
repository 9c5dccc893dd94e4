import os
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread

import pytest
from filelock import FileLock

from blackjack.cli.pocket import Files
from blackjack.pocket.build import build
from tests.pocket.visiting import Visitor
from tests.web.conftest import browser  # noqa: F401


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The one build of this run, which all its processes share. No test may change it."""
    top = tmp_path_factory.getbasetemp()
    folder = (top.parent if "PYTEST_XDIST_WORKER" in os.environ else top) / "site" / "a path"
    with FileLock(folder.parents[1] / "site.lock"):
        if not folder.exists():
            build(folder, print)
    return folder


class Site(ThreadingHTTPServer):
    """A static host with the app under a path. It can go down, or lack the files named `lost`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), None)
        self.url, self.lost = f"http://127.0.0.1:{self.server_port}/a%20path/", ()
        self.show(folder)
        Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def show(self, folder):
        self.RequestHandlerClass = partial(Uncached, directory=str(folder.parent))

    def go_down(self):
        self.shutdown()
        self.server_close()


class Uncached(Files):
    """Whatever works offline must then owe it to the service worker."""

    def do_GET(self):
        if self.path.endswith(self.server.lost):
            self.send_error(404)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture
def site(built):
    site = Site(built)
    yield site
    site.go_down()


@pytest.fixture
def visit(browser, site):  # noqa: F811
    """Opens the app on new phones. No script may fail, nor ask another site for a thing."""
    visitors = []

    def visit(script=""):
        visitors.append(Visitor(browser, site.url, script))
        return visitors[-1]

    yield visit
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []
    asked = [url.removeprefix("blob:") for each in visitors for url in each.requests]
    assert [url for url in asked if not url.startswith(site.url.removesuffix("a%20path/"))] == []
