"""Runs the benchmarks named on the command line, or all of them."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PARTS = ("window", "table", "host", "odds", "sim", "plan", "stats", "pocket")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# An install compiles the package; a checkout under PYTHONDONTWRITEBYTECODE would not be.
compileall.compile_dir(Path(__file__).parents[2] / "src", quiet=1)
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"Choose from {', '.join(PARTS)}.")
    print(f"\n{part}", flush=True)
    # Each part has a process of its own, so that what one loads cannot slow another.
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        code = f"from tools.bench.{part} import main; main()"
        subprocess.run([sys.executable, "-c", code], check=True)
