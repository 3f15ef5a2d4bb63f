"""`hubbub playtest` as a writer calls it, start-up included: on one core, and on two."""

import subprocess
import sys
import tempfile
import time

from benchmarks.harness import ROOT, SHARED, Row

INTERCEPT = SHARED / "ink-corpus" / "stories" / "the-intercept" / "story.ink"

# The last shows what compiling costs a short test.
TESTS = [
    ("Co-Author", ROOT / "content" / "coauthor", 200),
    ("Outbreak", ROOT / "content" / "outbreak", 1000),
    ("The Intercept", INTERCEPT, 16_000),
    ("The Intercept", INTERCEPT, 6000),
]


def runs_a_second(game, runs, workers):
    with tempfile.TemporaryDirectory() as out:
        options = ["--runs", str(runs), "--workers", str(workers), "--out", out, "--json"]
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "hubbub", "playtest", game, *options], capture_output=True
        )
        assert f'"runs": {runs}'.encode() in done.stdout, done.stderr
        return runs / (time.perf_counter() - start)


def measure():
    rows = []
    for title, game, runs in TESTS:
        if game.exists():
            one, two = (runs_a_second(game, runs, workers) for workers in (1, 2))
            rows.append(
                Row(
                    f"{runs:,} playtests of {title} on two cores",
                    two,
                    "runs/s",
                    "one core",
                    one,
                )
            )
    return rows
