"""`blackjack plan`, from the command to its answer."""

import json
import subprocess
import time

from tools.bench.measure import BLACKJACK, cost, report

PLAN = (*BLACKJACK, "plan", "--rules", "casino", "--stake", "25", "--hours", "4", "--json")
NIGHT = (*BLACKJACK, "plan", "--rules", "vegas", "--bankroll", "500", "--hours", "4", "--json")


def main() -> None:
    report("a flat plan", cost(*PLAN, runs=3).seconds, "s", most=3)
    report("a night, with its search for the stake", cost(*NIGHT, runs=3).cpu, "CPU s", most=5)
    started = time.perf_counter()
    plan = json.loads(subprocess.check_output((*PLAN, "--count", "hi-lo", "--seed", "1")))
    report("a counting plan", time.perf_counter() - started, "s", most=20)
    low, high = plan["score_interval"]
    report("its SCORE's 95% interval, either way", 50 * (high - low) / plan["score"], "%", most=5)
