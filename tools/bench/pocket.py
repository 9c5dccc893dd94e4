"""The pocket app in Chromium: its size, its start, its taps, its coach and its memory."""

import gzip
import shutil
import time
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from blackjack.cli.pocket import Files
from blackjack.pocket.build import build, fetch
from tools.bench.measure import report, resident_megabytes

_LINK = "(await import(document.querySelector('[type=module]').src.replace('main.js', 'link.js')))"
_SCREEN = "JSON.parse(localStorage.table).update.screen"
_NEXT = f"({_SCREEN}.question ? 'ok' : {_SCREEN}.phase === 'playing' ? 'stay' : 'go')"
_WATCH = """
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  const look = () => document.querySelector("#seats *")
    ? (window.drawn = performance.now()) : requestAnimationFrame(look);
  look();
"""
# The time until the room's answer has been stored, handed to the page, and painted.
_TAP = f"""async () => {{
  const link = {_LINK}, command = {_NEXT}, began = performance.now();
  await link.send(command);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}}"""
_COACH = f"""async () => {{
  const link = {_LINK};
  do await link.send({_NEXT}); while ({_SCREEN}.phase !== "playing");
  const began = performance.now();
  await link.ask({{ type: "AskCoach" }});
  return performance.now() - began;
}}"""
_ROUNDS = f"""async (rounds) => {{
  const link = {_LINK};
  while (rounds) {{
    const command = {_NEXT};
    await link.send(command);
    if (command === "go") rounds -= 1;
  }}
}}"""
_BARE_START = """async () => {
  const began = performance.now(), worker = new Worker("bare/start.js", { type: "module" });
  await new Promise((done) => (worker.onmessage = done));
  worker.terminate();
  return performance.now() - began;
}"""


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "site")
        build(folder, print)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder)))
        Thread(target=server.serve_forever, daemon=True).start()
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"), executable_path=shutil.which("chromium")
        )
        context.add_init_script(_WATCH)
        page, url = context.pages[0], f"http://127.0.0.1:{server.server_port}/"
        _sizes(page, url, folder)
        _starts(page, folder)
        _play(page)
        _memory(context, page)
        context.close()


def _sizes(page: Page, url: str, folder: Path) -> None:
    def size(names: set[str]) -> int:
        paths = [folder / name.removeprefix(url) for name in names]
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())

    asked = {"index.html"}
    page.on("request", lambda request: asked.add(request.url))
    page.goto(url)
    page.evaluate(_TAP.replace(_NEXT, "'go'"))
    early = page.evaluate("""performance.getEntriesByType("resource")
        .filter((each) => each.startTime < drawn).map((each) => each.name)""")
    early = {"index.html", *(name for name in early if "/runtime/py" not in name)}
    report("Before the table is drawn, compressed", size(early) / 1e3, "kB", most=400)
    needed = {name for name in asked if not name.endswith("numpy.zip")}
    report("Before the first deal", size(needed) / 1e6, "MB", most=8)
    report("In all", size(set(map(str, folder.rglob("*")))) / 1e6, "MB", most=13)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def _starts(page: Page, folder: Path) -> None:
    """The bare start is that of Pyodide as it comes, with nothing of ours."""
    shutil.copytree(fetch(print) / "node_modules/pyodide", folder / "bare")
    script = "await (await import('./pyodide.mjs')).loadPyodide(); postMessage(0);"
    (folder / "bare/start.js").write_text(script)
    drawn, moved, bare = [], [], []
    for _ in range(5):
        page.reload(wait_until="domcontentloaded")
        page.evaluate(_TAP)
        moved.append(page.evaluate("performance.now()"))
        drawn.append(page.evaluate("drawn"))
        time.sleep(1)
        bare.append(page.evaluate(_BARE_START))
    report("A return visit, to the table drawn", median(drawn) / 1e3, "s", most=0.3)
    report("A return visit, to the first move taken", median(moved) / 1e3, "s")
    report("The same, against a bare Pyodide start", median(moved) / median(bare), "×", most=1.3)


def _play(page: Page) -> None:
    page.evaluate("longest = 0")
    taps = []
    for _ in range(40):
        taps.append(page.evaluate(_TAP))
        time.sleep(0.3)
    report("A tap to its first frame, 95th percentile", quantiles(taps, n=20)[-1], "ms", most=100)
    report("Longest task of 50 ms or more, if any", page.evaluate("longest"), "ms", most=50)
    began = time.perf_counter()
    page.evaluate(f"async () => {_LINK}.ask({{ type: 'AskCoach', wanted: 'remark' }})")
    report("Loading the coach", time.perf_counter() - began, "s")
    first, *later = (page.evaluate(_COACH) for _ in range(21))
    report("The coach's first answer, once loaded", first / 1e3, "s", most=1)
    report("Its later answers, the median", median(later), "ms", most=100)


def _memory(context: BrowserContext, page: Page) -> None:
    """The resident memory of the processes that hold pages and their workers."""

    def after(rounds: int) -> float:
        page.evaluate(_ROUNDS, rounds)
        page.request_gc()
        time.sleep(2)
        found: Any = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        ids = [process["id"] for process in found if process["type"] == "renderer"]
        return sum(resident_megabytes(Path(f"/proc/{each}")) for each in ids)

    assert context.browser
    tools = context.browser.new_browser_cdp_session()
    page.emulate_media(reduced_motion="reduce")
    early, late = after(100), after(900)
    report("Memory after 100 rounds", early, "MB")
    report("Memory after 1,000 rounds, against that", late / early, "×", most=1.2)
