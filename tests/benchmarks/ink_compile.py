"""Compiling Ink in CPython: cold, beside inkjs's compiler, and again after an edit.

A cold time is the CPU time of a whole fresh process, so it includes starting up and imports.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.harness import SHARED, Row
from hubbub.compiler.ink.story import compile_ink

INKJS = Path(__file__).parents[1] / "ink" / "inkjs.cjs"
KNOT = """
=== room{0} ===
The door of room {0} {{&creaks|sticks|swings}}. You have {{coins}} coins.
* {{coins > 2}} [Pay the keeper] You pay. # sound: coins
    ~ coins -= 2
* (asked) Ask about the weather[.], and are told that it will rain.
    * * [Agree] "It will," you say.
    * * [Doubt it]
- {{asked: The keeper sniffs.|Nobody speaks.}}
-> room{1}
"""


def long_story(knots):
    return "VAR coins = 9\n-> room0\n" + "".join(KNOT.format(n, (n + 1) % knots) for n in range(knots))


def cold(command):
    def once():
        before = os.times()
        subprocess.run(command, check=True)
        after = os.times()
        return 1000 * (sum(after[2:4]) - sum(before[2:4]))

    return min(once() for _ in range(3))


def beside_inkjs(name, file):
    ours = cold([sys.executable, "-c", f"import hubbub; hubbub.compile_ink({str(file)!r})"])
    theirs = cold(
        ["node", "-e", f"require({json.dumps(str(INKJS))}).compile(undefined, {json.dumps(str(file))})"]
    )
    return Row(f"Compiling {name}, cold", ours, "ms", "inkjs", theirs, faster=True)


def timed(file, source):
    file.write_text(source, encoding="utf-8")
    start = time.process_time()
    compile_ink(file)
    return 1000 * (time.process_time() - start)


def measure():
    corpus = SHARED / "ink-corpus" / "stories"
    stories = {"The Intercept": "the-intercept", "Innkeeper": "innkeeper", "LD41 Emoji": "ld41-emoji"}
    rows = [
        beside_inkjs(name, corpus / folder / "story.ink")
        for name, folder in stories.items()
        if corpus.is_dir()
    ]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "story.ink")
        file.write_text(long_story(300), encoding="utf-8")
        rows.append(beside_inkjs("300 knots", file))
        source = long_story(2000)
        whole = timed(file, source)
        edit = timed(file, source.replace("The door of room 1000", "A new line.\nThe door of room 1000"))
    return [
        *rows,
        Row("Compiling 2,000 knots again after an edit", edit, "ms", "the first time", whole),
    ]
