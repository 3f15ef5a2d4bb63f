"""Other people's stories play exactly as they do in inkjs."""

import pytest

from benchmarks.harness import in_pyodide
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.ink.story import compile_ink, compile_story
from hubbub.compiler.report import Report
from hubbub.errors import PlayError
from hubbub.ink import transcript
from hubbub.ink.program import Program


def mismatches(folder, parts):
    report = Report()
    story = compile_story(
        Folder(DiskSources(folder), report, confined=False), "story.ink", [], {}, game=False, parts=parts
    )
    if report.failed:
        yield f"{folder.name}: {report.diagnostics}"
        return
    program = Program(story.bundle)
    for expected in sorted(folder.glob("*.transcript")):
        written, faulted = [], False
        numbers = map(int, expected.with_suffix(".input").read_text().split())
        try:
            transcript.play(program.start(shuffle=False), numbers, written.append)
        except PlayError:
            faulted = True
        if ("".join(written).encode(), faulted) != (
            expected.read_bytes(),
            expected.with_suffix(".error").exists(),
        ):
            yield f"{folder.name}/{expected.name}"


@pytest.mark.parametrize("parts", [False, True])
def test_every_recorded_walk_matches_byte_for_byte(shared, parts):
    corpus = shared / "ink-corpus"
    assert len(list(corpus.glob("*/*/*.transcript"))) == 186
    folders = sorted(story.parent for story in corpus.glob("*/*/story.ink"))
    assert [wrong for folder in folders for wrong in mismatches(folder, parts)] == []


IN_PYODIDE = """
from hubbub.errors import PlayError
from hubbub.ink import transcript
from hubbub.ink.program import Program

result = []
for bundle, walks in data:
    program = Program(bundle)
    for numbers in walks:
        written = []
        try:
            transcript.play(program.start(shuffle=False), numbers, written.append)
        except PlayError:
            pass
        result.append("".join(written))
"""


def test_pyodide_gives_the_same_transcripts(shared):
    jobs, expected = [], []
    for story in sorted((shared / "ink-corpus").glob("*/*/story.ink")):
        walks = sorted(story.parent.glob("*.transcript"))
        inputs = [[*map(int, walk.with_suffix(".input").read_text().split())] for walk in walks]
        jobs.append((compile_ink(story).bundle, inputs))
        expected += [walk.read_bytes().decode() for walk in walks]
    assert in_pyodide(IN_PYODIDE, jobs) == expected
