"""Quick fixes for diagnostics."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hubbub.compiler.report import Detail
from hubbub.errors import Diagnostic, Place
from hubbub.tools.editor.lookup import is_ink
from hubbub.tools.editor.workbench import Edit, Workbench

_REPLACEMENTS = {
    "wrong-operator": "{mended}",
    "no-tilde": "~ {written}",
    "small-keyword": "{name}",
    "command-arrows": ">>>",
    "no-question-mark": "?{name}",
    "capital-flag": "{name}",
    "lone-variable": "{meant}",
    "stat-letter-case": "{meant}",
    "loose-speaker": "{name}:",
}
"""What takes the place of the text that a diagnostic marks."""


class Fix(NamedTuple):
    title: str
    edits: dict[str, list[Edit]]


def fixes(bench: Workbench, found: Diagnostic, detail: Detail) -> Iterator[Fix]:
    file, name = found.file, str(detail.fields.get("name", ""))
    place = Place(file, found.line, found.column, found.length)
    marked = found.source[found.column - 1 :][: found.length]
    if found.code in _REPLACEMENTS:
        text = _REPLACEMENTS[found.code].format(written=marked, **detail.fields)
        text = "not " * (marked.startswith("not ") and found.code == "wrong-operator") + text
        yield Fix(f'Write "{text}"', {file: [bench.change(place, text)]})
    elif detail.meant and name and name in marked:
        place = place._replace(column=place.column + marked.index(name), length=len(name))
        yield Fix(f'Change to "{detail.meant}"', {file: [bench.change(place, detail.meant)]})
    if found.code == "unknown-target" and name.isidentifier():
        yield Fix(
            f'Add a knot called "{name}"', {file: [bench.addition(file, f"\n=== {name} ===\n-> DONE\n")]}
        )
    if found.code in ("unknown-name", "unknown-global") and name.isidentifier() and is_ink(file):
        yield Fix(f'Declare "VAR {name}"', {file: [bench.change(Place(file, 1, 1, 0), f"VAR {name} = 0\n")]})
    if found.severity == "warning" and found.source.strip():
        indent = found.source[: len(found.source) - len(found.source.lstrip())]
        comment = f"{indent}{'//' if is_ink(file) else '#'} meant: {found.code}\n"
        yield Fix("Say that this is meant", {file: [bench.change(Place(file, found.line, 1, 0), comment)]})
