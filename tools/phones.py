"""Takes the pictures of phones in docs/images: three friends at a table, and the pocket app."""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
HOST = """host --address 127.0.0.1 --port 0 --json --rules casino --hints
    --deck 'QD AS 9D 6C JC KH 2S 10D 10H 8C'"""
WIDTH, HEIGHT, BEZEL, GAP, CORNER = 390, 760, 10, 24, 22
SETTLE_MS = 4500  # Until the cards lie still, and passing news has gone.


def _join(browser: Browser, url: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, is_mobile=True)
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    _press(page, "Take a Seat")
    page.locator("#game").wait_for()
    return page


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def _photograph(page: Page) -> Image.Image:
    page.wait_for_timeout(SETTLE_MS)
    return Image.open(io.BytesIO(page.screenshot()))


def _play(browser: Browser, url: str) -> list[Image.Image]:
    ann, bob, chloe = (_join(browser, url, name) for name in ("Ann", "Bob", "Chloë"))
    _press(ann, "Add 25", "Ready")
    _press(bob, "Add 100", "Add 25", "Add 5")
    _press(chloe, "Add 25", "Add 25", "Coach")
    bet = _photograph(bob)
    _press(bob, "Ready")
    _press(chloe, "Ready")
    _press(ann, "Stay")
    decision = _photograph(chloe)
    _press(chloe, "Double")
    return [bet, decision, _photograph(bob)]


def _tour(browser: Browser, url: str) -> Iterator[Image.Image]:
    """A lesson, the chart, the tables on offer, and a question about your own."""
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, is_mobile=True)
    page.goto(f"{url}#learn")
    _press(page, "Begin", "Next")
    yield _photograph(page)
    for screen in ("chart", "play"):
        page.goto(f"{url}#{screen}")
        page.locator(f".body.{screen}:not(.waiting)").wait_for()
        yield _photograph(page)
    page.goto(f"{url}#table")
    _press(page, "Describe My Table", "I don't know")
    page.get_by_text("Question 2").wait_for()
    _press(page, "I don't know")
    yield _photograph(page)


def _side_by_side(screens: list[Image.Image]) -> Image.Image:
    """The screens, each in a phone's frame, on a clear ground."""
    width, height = WIDTH + 2 * BEZEL, HEIGHT + 2 * BEZEL
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    glass = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), CORNER, "white")
    for place, screen in enumerate(screens):
        left = place * (width + GAP)
        frame = (left, 0, left + width - 1, height - 1)
        ImageDraw.Draw(picture).rounded_rectangle(frame, CORNER + BEZEL, "black", "gray", 2)
        picture.paste(screen, (left + BEZEL, BEZEL), glass)
    return picture


def _save(picture: Image.Image, name: str) -> None:
    """A palette keeps the file small. Its last colour is the clear ground."""
    small = picture.convert("RGB").quantize(255, kmeans=1)
    small.putpalette([*(small.getpalette() or []), 0, 0, 0])
    small.paste(255, mask=ImageOps.invert(picture.getchannel("A")))
    small.save(IMAGES / name, optimize=True, transparency=255)


@contextmanager
def _serving(*arguments: str) -> Iterator[bytes]:
    """Run a command that serves a page, and give its first line."""
    command = [sys.executable, "-m", "blackjack", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            yield server.stdout.readline()
        finally:
            server.kill()


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as site:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with _serving(*shlex.split(HOST)) as line:
            _save(_side_by_side(_play(browser, json.loads(line)["url"])), "phones.png")
        with _serving("pocket", site, "--serve", "--port", "0") as line:
            _save(_side_by_side(list(_tour(browser, line.decode().strip()))), "pocket.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        main()
