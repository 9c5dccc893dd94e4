"""A phone with the pocket app open."""

import msgspec
from playwright.sync_api import expect

from blackjack.room.commands import Sit
from tests.web.browsing import Phone

PATIENCE = 40_000
LINK = "(await import(document.querySelector('[type=module]').src.replace('main.js', 'link.js')))"
REMEMBERED = "JSON.parse(localStorage.table).update.screen"


class Visitor(Phone):
    def __init__(self, browser, url, script=""):
        super().__init__(browser, "about:blank")
        self.url = url
        self.context.add_init_script(script)
        self.page.set_default_timeout(PATIENCE)
        self.page.goto(url)

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(self.url)
        return self

    def ready(self):
        expect(self.page.locator("#loading")).to_have_js_property("value", 1, timeout=PATIENCE)
        return self

    def reload(self):
        """Open the page again, with no remembered table to stand in for the saved one."""
        self.page.evaluate("localStorage.removeItem('table')")
        self.page.reload()
        return self.ready()

    def link(self, name, *given):
        """Call one of link.js's functions."""
        call = f"async (given) => {LINK}.{name}(...given)"
        return self.page.evaluate(call, msgspec.to_builtins(list(given)))

    def sit(self, setup):
        assert self.link("send", Sit(setup)) is None

    @property
    def screen(self):
        """The last screen that was stored and shown."""
        return self.page.evaluate(REMEMBERED)

    @property
    def build(self):
        return self.page.locator("[type=module]").get_attribute("src").split("/")[0]

    def begin_round(self):
        """Deal until there is a move to make, and return the table in words."""
        while self.screen["phase"] not in ("playing", "insurance"):
            assert self.link("send", "ok" if self.screen["question"] else "go") is None
        return self.screen["in_words"]

    def finish_round(self):
        while self.screen["phase"] in ("playing", "insurance"):
            move = "stay" if self.screen["phase"] == "playing" else "decline"
            assert self.link("send", move) is None

    def is_kept_offline(self):
        return self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")

    def load(self, path):
        self.page.evaluate("location.hash = 'settings'")
        self.page.locator("#load-file").set_input_files(path)
        self.button("Load").click()
