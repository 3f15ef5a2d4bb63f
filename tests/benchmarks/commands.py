"""Each command that a writer calls, from start to exit, on Co-Author and on the large game."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.browsers import visit_in_chromium
from benchmarks.generated import write_game
from benchmarks.harness import ROOT, Row
from benchmarks.slowing import group_slowed

DRAWN = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))))"


def command(*argv, times=2, slowdown=1):
    """The least milliseconds that it takes."""
    line, spans = [sys.executable, "-m", "hubbub", *map(str, argv)], []
    for _ in range(times):
        before = time.perf_counter()
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with (
            subprocess.Popen(line, start_new_session=True, **quiet) as process,
            group_slowed(process.pid, slowdown),
        ):
            # It is not reaped yet, so that the brake is never put on a group that has gone.
            os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
            spans.append(1000 * (time.perf_counter() - before))
        assert process.returncode == 0, argv
    return min(spans)


def edit(game):
    """Change words in most lines, as a thorough revision would."""
    for file in game.rglob("*.ink"):
        file.write_text(file.read_text(encoding="utf-8").replace(" the ", " that "), encoding="utf-8")


def rows_for(name, game, knot, out, **how):
    def row(words, *arguments):
        verb, *options = words.split()
        return Row(f"{name}: `{words}`", command(verb, game, *options, *arguments, **how), "ms")

    yield row("check")
    yield row("build", "--out", out / "site")
    edit(game)
    yield row("check --against", out / "site")
    yield row("play --transcript --from", knot)
    yield row("playtest --reach", knot, "--out", out)
    yield row("simulate --ticks 20")
    yield row("stats")
    yield row("script", "--out", out / "script.html")
    yield row("map", "--out", out / "map.html")
    with visit_in_chromium((out / "map.html").as_uri(), how.get("slowdown", 1)) as awaited:
        yield Row(f"{name}: opening that map", awaited(DRAWN), "ms")
    yield row("strings --language fr")


def measure():
    yield Row("`hubbub --help`", command("--help", times=5), "ms")
    for name, how in (("Co-Author", {}), ("Co-Author, slowed 4 times", {"slowdown": 4, "times": 1})):
        with TemporaryDirectory() as scratch:
            game = shutil.copytree(ROOT / "content/coauthor", Path(scratch, "game"))
            yield from rows_for(name, game, "find_someone", Path(scratch), **how)
    with TemporaryDirectory() as scratch:
        game = write_game(Path(scratch, "game"), characters=200, storylets=2000)
        yield from rows_for("Large game", game, "scene7", Path(scratch))
