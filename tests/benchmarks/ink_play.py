"""Playing Ink in Pyodide, beside inkjs on the same walks in the same process.

Each engine first plays every walk once, so that V8 and Hubbub have both compiled what they run.
They then take turns, and the best round of each counts. Times are the process's CPU time.
"""

import json
from pathlib import Path
from random import Random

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

JAVASCRIPT = f"""
const {{ compile, showShufflesInOrder }} = require({json.dumps(str(HERE.parent / "ink" / "inkjs.cjs"))});
let story;
exports.clock = () => {{ const used = process.cpuUsage(); return (used.user + used.system) / 1e6; }};
exports.load = (file) => {{
  story = compile(undefined, file);
  story.onError = () => {{}};
  story.allowExternalFunctionFallbacks = true;
  showShufflesInOrder(story);
}};
exports.play = (walks) => {{
  let lines = 0;
  for (const walk of JSON.parse(walks)) {{
    story.ResetState();
    story.state.storySeed = 0;
    for (const number of walk) {{
      while (story.canContinue) lines += Boolean(story.Continue().length + story.currentTags.length);
      const choices = story.currentChoices;
      if (!choices.length) break;
      story.ChooseChoiceIndex(number % choices.length);
    }}
  }}
  return lines;
}};
"""

PYTHON = """
import json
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

def timed(work, *arguments):
    start = host.clock()
    lines = work(*arguments)
    return lines, host.clock() - start

result = []
for file, bundle, walks in data:
    host.load(file)
    program = Program(bundle)
    rounds = [(timed(play, program, walks), timed(host.play, json.dumps(walks))) for _ in range(9)]
    result.append([min(times) for times in zip(*rounds[1:])] + list(rounds[0]))
"""


def with_parts(file):
    """The story compiled for translation, as it is in a game's folder."""
    folder = Folder(DiskSources(file.parent), Report())
    return compile_story(folder, file.name, [], {}, game=False, parts=True).bundle


def measure():
    stories = [story for story in STORIES if story[1].exists()]
    draws = Random(1)
    jobs = [
        (str(file), compile_ink(file).bundle, [draws.choices(range(60), k=length) for _ in range(walks)])
        for _, file, walks, length in stories
    ]
    if stories[0] is STORIES[0]:
        stories.append(("The Intercept as a game's folder holds it",))
        jobs.append((jobs[0][0], with_parts(Path(jobs[0][0])), jobs[0][2]))
    rows = []
    for (name, *_), times in zip(stories, in_pyodide(PYTHON, jobs, javascript=JAVASCRIPT), strict=True):
        assert len({lines for lines, _ in times}) == 1, f"the engines disagree on {name}: {times}"
        ours, theirs, ours_first, theirs_first = (lines / seconds for lines, seconds in times)
        rows.append(Row(f"Playing {name} in Pyodide", ours, "lines/s", "inkjs", theirs))
        if name == "The Intercept":
            rows.append(Row("The same, from cold", ours_first, "lines/s", "inkjs", theirs_first))
    return rows
