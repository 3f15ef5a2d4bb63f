"""Every operation on a small game and a large one, and how starting and menus grow with the story."""

import json
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import operations
from benchmarks.commands import edit
from benchmarks.generated import write_game
from benchmarks.harness import ROOT, Row, in_pyodide
from hubbub.compiler.game import compile_game
from hubbub.play.game import Game

OPERATIONS = [
    "start",
    "line",
    "choice",
    "menu",
    "tick",
    "language",
    "journal",
    "history",
    "restore",
    "update",
]
OPERATIONS += [f"{what} a {kind}" for what in ("save after", "back over") for kind in ("line", "tick")]


def best(job, times):
    """The least milliseconds that a job takes."""
    spans = []
    for _ in range(times):
        before = time.perf_counter()
        job()
        spans.append(1000 * (time.perf_counter() - before))
    return min(spans)


def in_the_browsers_python(*bundles):
    source = Path(operations.__file__).read_text(encoding="utf-8")
    return in_pyodide(f"{source}\nresult = time_operations(*data)", bundles)


def growth(scratch):
    short, long = (
        compile_game(write_game(scratch / f"story{count}", characters=16, storylets=count)).bundle
        for count in (200, 2000)
    )

    def menus(bundle):
        play = Game(bundle).start(seed=1)
        play.advance()
        return (
            best(lambda: [play.take("assign", "chapter", n % 20) and play.view for n in range(100)], 5) / 100
        )

    starts = [best(lambda bundle=bundle: Game(bundle).start(seed=1).view, 30) for bundle in (long, short)]
    yield Row("Starting 2,000 storylets, once loaded", starts[0], "ms", "200", starts[1])
    yield Row("A menu among 2,000 storylets", menus(long), "ms", "200", menus(short))


def saving_in_a_scene(game):
    """With a line still to read after the tick, a save also holds the town as it was before the scene."""
    story = game / "story/main.ink"
    story.write_text(story.read_text().replace("Time passes.", "Time passes.\nSlowly."))
    bundle_json, op = json.dumps(compile_game(game).bundle), "save after a tick"
    ours, browser = operations.time_operations(bundle_json), in_the_browsers_python(bundle_json)
    return Row(f"Large game: {op}, in mid-scene, Pyodide", browser[op], "ms", "CPython", ours[op])


def operation_rows(name, game):
    bundles = [json.dumps(compile_game(game).bundle)]
    edit(game)
    bundles.append(json.dumps(compile_game(game).bundle))
    ours, browser = operations.time_operations(*bundles), in_the_browsers_python(*bundles)
    return [Row(f"{name}: {op}, Pyodide", browser[op], "ms", "CPython", ours[op]) for op in OPERATIONS]


def measure():
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        yield from growth(scratch)
        yield from operation_rows("Co-Author", shutil.copytree(ROOT / "content/coauthor", scratch / "small"))
        large = write_game(scratch / "large", characters=200, storylets=2000)
        yield from operation_rows("Large game", large)
        yield saving_in_a_scene(large)
