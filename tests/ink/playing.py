"""Compiles Ink from a string and plays it, here and in inkjs."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import benchmarks.harness  # noqa: F401  (it tells Node where inkjs is)
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.ink.story import compile_story
from hubbub.compiler.report import Report
from hubbub.errors import PlayError
from hubbub.ink.program import Program

INKJS = Path(__file__).with_name("inkjs.cjs")


class OneFile(Folder):
    """A folder that holds one story, in memory."""

    def __init__(self, source):
        super().__init__(Path(__file__).parent, Report())
        self.report.texts["story.ink"] = source

    def read(self, name):
        return self.report.texts.get(name, "")


def compiled(source, functions=None, *, game=False, parts=False, speakers=(), strings=None):
    """The compiled story and its report."""
    folder = OneFile(source)
    strings = [] if strings is None else strings
    story = compile_story(
        folder, "story.ink", strings, functions or {}, game=game, parts=parts, speakers=speakers
    )
    return story, folder.report


def program(source, functions=None, **options):
    """A program from a bundle that has been through JSON, as a player's has."""
    story, report = compiled(source, functions, **options)
    report.raise_errors()
    return Program(json.loads(json.dumps(story.bundle)))


def start(source, **options):
    return program(source).start(**{"shuffle": False, **options})


def text_of(story):
    return "".join(line.text for line in story.lines())


def play(source, *choices):
    """All that a story prints, given the indexes of some choices."""
    story = start(source)
    printed = text_of(story)
    for index in choices:
        story.choose(index)
        printed += text_of(story)
    return printed


def record(story, walk, between=lambda story: story):
    """What `inkjs.cjs` records for a walk, and the fault that ended it. `between` may swap the story."""
    seen = []
    try:
        for number in [*walk, None]:
            for line in story.lines():
                seen.append([line.text, line.tags])
            story = between(story)
            if not story.choices:
                break
            seen.append([[choice.text, choice.tags] for choice in story.choices])
            if number is not None:
                story.choose(number % len(story.choices))
                story = between(story)
    except PlayError as fault:
        return seen, fault
    return seen, None


def in_inkjs(jobs):
    if not shutil.which("node") or subprocess.run(["node", "-e", "require('inkjs/full')"]).returncode:
        pytest.skip("Node and inkjs are needed")
    done = subprocess.run(["node", INKJS], input=json.dumps(jobs).encode(), capture_output=True, check=True)
    return json.loads(done.stdout)
