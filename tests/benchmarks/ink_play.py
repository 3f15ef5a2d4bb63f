"""Playing Ink in Pyodide, beside inkjs on the same walks in the same thread: in Node, and in browsers.

Each engine first plays every walk once, so that V8 and Hubbub have both compiled what they run.
They then take turns, and the best round of each counts. A round goes over the walks until it is
long enough for a browser's coarse clock.
"""

import subprocess
from functools import partial
from operator import truediv
from pathlib import Path
from random import Random

from benchmarks.browsers import HAS_WEBKIT, in_browser, visit_in_chromium, visit_in_webkit
from benchmarks.harness import SHARED, Row, in_pyodide
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.ink.story import compile_ink, compile_story
from hubbub.compiler.report import Report

HERE = Path(__file__).parent
CORPUS = SHARED / "ink-corpus" / "stories"
STORIES = [
    ("The Intercept", CORPUS / "the-intercept" / "story.ink", 30, 100),
    ("a story of lists", HERE / "stories" / "lists.ink", 2, 100),
    ("a story of functions", HERE / "stories" / "functions.ink", 2, 100),
    ("Dark Aisle", CORPUS / "dark-aisle" / "story.ink", 2, 15),
    ("Innkeeper", CORPUS / "innkeeper" / "story.ink", 2, 60),
    ("LD41 Emoji", CORPUS / "ld41-emoji" / "story.ink", 4, 60),
    ("Tsiolkov Sky", CORPUS / "tsiolkov-sky" / "story.ink", 15, 100),
]

INKJS = HERE.parent / "ink" / "inkjs.cjs"
COMPILE = "process.stdout.write(require(process.argv[1]).compile(undefined, process.argv[2]).ToJson())"

JAVASCRIPT = """
const { Story } = require("inkjs");
exports.load = (compiled) => {
  const story = new Story(compiled);
  story.onError = () => {};
  story.allowExternalFunctionFallbacks = true;
  showShufflesInOrder(story);
  return story;
};
exports.play = (story, walks) => {
  let lines = 0;
  for (const walk of JSON.parse(walks)) {
    story.ResetState();
    story.state.storySeed = 0;
    for (const number of walk) {
      while (story.canContinue) lines += Boolean(story.Continue().length + story.currentTags.length);
      const choices = story.currentChoices;
      if (!choices.length) break;
      story.ChooseChoiceIndex(number % choices.length);
    }
  }
  return lines;
};
"""

PYTHON = """
import json
from operator import call
from time import perf_counter
import host
from hubbub.errors import PlayError
from hubbub.ink.program import Program

def play(program, walks):
    lines = 0
    for walk in walks:
        story = program.start(shuffle=False)
        try:
            for number in walk:
                for line in story.lines():
                    lines += 1
                choices = story.choices
                if not choices:
                    break
                story.choose(number % len(choices))
        except PlayError:
            pass
    return lines

def timed(least, work, *arguments):
    # Like a request, `call` enters the interpreter anew. WebAssembly that is running is never optimised.
    start, count, lines = perf_counter(), 1, call(work, *arguments)
    while perf_counter() - start < least:
        count, lines = count + 1, call(work, *arguments)
    return lines, (perf_counter() - start) / count

stories = [(Program(bundle), host.load(compiled), walks) for compiled, bundle, walks in data]
rounds = [
    [
        (timed(least, play, program, walks), timed(least, host.play, story, json.dumps(walks)))
        for program, story, walks in stories
    ]
    for least in [0, *[0.05] * 8]
]
result = [[*map(min, zip(*warm)), *cold] for cold, *warm in zip(*rounds)]
"""


def from_node(script, *arguments):
    return subprocess.run(
        ["node", "-e", script, INKJS, *arguments], check=True, capture_output=True
    ).stdout.decode()


def with_parts(file):
    """The story compiled for translation, as it is in a game's folder."""
    folder = Folder(DiskSources(file.parent), Report())
    return compile_story(folder, file.name, [], {}, game=False, parts=True).bundle


def rows_for(where, names, results):
    for name, times in zip(names, results, strict=True):
        assert len({lines for lines, _ in times}) == 1, f"the engines disagree on {name}: {times}"
        ours, theirs, ours_first, theirs_first = times
        yield Row(f"Playing {name}, in {where}", truediv(*ours), "lines/s", "inkjs", truediv(*theirs))
        if name == "The Intercept":
            yield Row("The same, from cold", truediv(*ours_first), "lines/s", "inkjs", truediv(*theirs_first))


def measure():
    draws = Random(1)
    jobs = {
        name: (
            from_node(COMPILE, file),
            compile_ink(file).bundle,
            [draws.choices(range(60), k=length) for _ in range(walks)],
        )
        for name, file, walks, length in STORIES
        if file.exists()
    }
    if "The Intercept" in jobs:
        compiled, _, walks = jobs["The Intercept"]
        jobs["The Intercept as a game's folder holds it"] = compiled, with_parts(STORIES[0][1]), walks
    javascript = JAVASCRIPT + from_node("console.log(String(require(process.argv[1]).showShufflesInOrder))")
    hosts = {"Node": in_pyodide, "Chromium": partial(in_browser, visit_in_chromium)}
    if HAS_WEBKIT:
        hosts["WebKit"] = partial(in_browser, visit_in_webkit)
    for where, run in hosts.items():
        yield from rows_for(where, jobs, run(PYTHON, list(jobs.values()), javascript=javascript))
