"""Timing a process, and reporting a figure beside its target."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from blackjack.desktop import system

BLACKJACK = (sys.executable, "-m", "blackjack")


class Cost(NamedTuple):
    """Seconds to the first output, then the CPU seconds and peak megabytes of the whole run."""

    seconds: float
    cpu: float
    megabytes: float


def cost(*command: str, runs: int = 7) -> Cost:
    """The median of several runs, taken by a small process: a child starts at its parent's size."""
    launcher = (sys.executable, __file__, *command)
    return middle(Cost(*map(float, subprocess.check_output(launcher).split())) for _ in range(runs))


def first_frame(which: str) -> Cost:
    if not system.has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return cost(sys.executable, "-m", "tools.bench.first_frame", which, runs=1)


def middle(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def resident_megabytes(process: Path = Path("/proc/self")) -> float:
    pages = int((process / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def report(
    what: str, value: float, unit: str, *, most: float | None = None, least: float | None = None
) -> None:
    verdict = ""
    if most is not None:
        verdict = f"{'ok  ' if value <= most else 'MISS'} at most {most:,g}"
    elif least is not None:
        verdict = f"{'ok  ' if value >= least else 'MISS'} at least {least:,g}"
    figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    print(f"  {what:<52}{figure:>10} {unit:<9}{verdict}".rstrip(), flush=True)


def _run_once(command: list[str]) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    assert process.stdout
    process.stdout.read(1)
    seconds = time.perf_counter() - started
    process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed.")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


if __name__ == "__main__":
    print(*_run_once(sys.argv[1:]))
