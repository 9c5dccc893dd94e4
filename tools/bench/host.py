"""A hosted table: the page's weight, how soon a move reaches seven guests, and its memory."""

import asyncio
import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Any

from aiohttp import ClientSession
from playwright.sync_api import Request, sync_playwright

from tools.bench.measure import BLACKJACK, report, resident_megabytes

OPTIONS = "host --rules casino --bankroll 1000000 --address 127.0.0.1 --port 0 --seed 1 --json"
GUESTS, WATCHED_ROUNDS, ROUNDS = 7, 200, 2000


def main() -> None:
    with _hosting() as (url, _):
        _weigh_the_page(url)
    with _hosting() as (url, pid):
        asyncio.run(_play(url, pid))


@contextmanager
def _hosting() -> Iterator[tuple[str, int]]:
    """The link to a new evening, and the host's process."""
    with subprocess.Popen([*BLACKJACK, *OPTIONS.split(), "--new"], stdout=subprocess.PIPE) as host:
        assert host.stdout
        try:
            yield json.loads(host.stdout.readline())["url"], host.pid
        finally:
            host.kill()


def _weigh_the_page(url: str) -> None:
    """All that a phone fetches from opening the link to its first bet, sounds and deck included."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        fetched: list[Request] = []
        page.on("requestfinished", lambda request: fetched.append(request))
        page.goto(url)
        page.get_by_label("Your name").fill("Ann")
        page.get_by_role("button", name="Take a Seat").click()
        page.get_by_role("button", name="Add").first.click()
        page.wait_for_timeout(2000)
        sizes = [request.sizes() for request in fetched]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    report(f"first load, in {len(sizes)} requests", total / 1000, "kB", most=500)


async def _play(url: str, pid: int) -> None:
    async with ClientSession() as http:

        async def ask(path: str, token: str = "", body: object = None) -> Any:
            method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {token}"}
            async with http.request(method, f"{url}/{path}", json=body, headers=headers) as reply:
                reply.raise_for_status()
                return await reply.json()

        tokens = [(await ask("join", body={"name": f"G{n}"}))["token"] for n in range(GUESTS)]
        views = [await ask("watch", token) for token in tokens]
        delays, memory, rounds = [], 0.0, 0
        while rounds < ROUNDS:
            watches = [ask(f"watch?after={views[0]['version']}", token) for token in tokens]
            watching = asyncio.gather(*watches)
            await asyncio.sleep(0.01 if rounds < WATCHED_ROUNDS else 0)
            token, view = next(
                e for e in zip(tokens, views, strict=True) if e[1]["screen"]["actions"]
            )
            line = next(m for m in ("stay", "decline", "deal") if m in view["screen"]["actions"])
            started = time.perf_counter()
            await ask("press", token, {"line": json.dumps(line), "ticket": view["ticket"]})
            views = await watching
            delays += [1000 * (time.perf_counter() - started)] if rounds < WATCHED_ROUNDS else []
            rounds += any(f["event"]["kind"] == "round_settled" for f in views[0]["frames"])
            if rounds == WATCHED_ROUNDS and not memory:
                memory = resident_megabytes(Path(f"/proc/{pid}"))
    report("a move reaches all seven, 95th percentile", quantiles(delays, n=20)[-1], "ms", most=50)
    growth = resident_megabytes(Path(f"/proc/{pid}")) - memory
    report("the host's memory after 200 rounds", memory, "MB")
    report("growth by round 2,000", growth, "MB", most=2)
