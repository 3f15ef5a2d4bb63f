"""A game that is being edited: its unsaved files, and the latest analysis of them."""

from __future__ import annotations

import re
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from hubbub.compiler.analysis import Analysis, analyse
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.focus import Focus
from hubbub.errors import Diagnostic, Place
from hubbub.tools.editor.index import Index

_QUICK_SECONDS = 0.1
_NEW_LINE = re.compile(r"\r\n?|\n")


class Position(TypedDict):
    """As the Language Server Protocol has it: both count from 0."""

    line: int
    character: int


class Range(TypedDict):
    start: Position
    end: Position


class Edit(TypedDict):
    range: Range
    newText: str


class SupersededError(Exception):
    """The files changed while they were being read."""


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class _Sources(DiskSources):
    def __init__(self, bench: Workbench, *, gives_way: bool) -> None:
        self._bench, self._gives_way, self.revision = bench, gives_way, bench.revision
        super().__init__(bench.root, dict(bench.unsaved))

    def pulse(self) -> None:
        if self._gives_way and self._bench.revision != self.revision:
            raise SupersededError


class Workbench:
    """`lone` names an Ink file that is the whole game. `length` measures text as the editor does."""

    def __init__(
        self, root: Path, lone: str | None = None, length: Callable[[str], int] = utf16_length
    ) -> None:
        self.root, self.lone, self.length = root, lone, length
        self.unsaved: dict[str, str] = {}
        self.revision = 0
        self.index: Index | None = None
        self.is_slow = False
        self._indexed = -1
        self._lines: dict[str, tuple[str, list[str]]] = {}

    def edit(self, file: str, text: str | None) -> None:
        """With None, the file is as it stands on disk."""
        if text is None:
            self.unsaved.pop(file, None)
        else:
            self.unsaved[file] = text
        self.revision += 1

    # Analysing

    def current(self, *, gives_way: bool = False) -> Index:
        """The index of the files as they stand. If it `gives_way`, an edit meanwhile makes it raise."""
        if self.index is None or self._indexed != self.revision:
            began, sources = time.perf_counter(), _Sources(self, gives_way=gives_way)
            self.adopt(analyse(sources, self.lone), sources.revision)
            self.is_slow = time.perf_counter() - began > _QUICK_SECONDS
        assert self.index
        return self.index

    def adopt(self, analysis: Analysis, revision: int) -> None:
        self.index, self._indexed = Index(analysis, self.index), revision

    def glance(self) -> list[Diagnostic]:
        """Fresh diagnostics for the knots and YAML files that have changed, with the old ones for the
        rest.
        """
        assert self.index
        before, sources = self.index.analysis, _Sources(self, gives_way=False)
        spans, shifts = {}, {}
        for file in self.unsaved.keys() & before.model.report.texts.keys():
            old, new = before.model.report.lines(file), self.lines(file)
            if old != new:
                spans[file], shifts[file] = _changed(file, old, new), len(new) - len(old)
        focus = Focus(spans, before.model.storylets)
        found = [
            each
            for each in analyse(sources, self.lone, focus=focus).diagnostics
            if focus.has(Place(each.file, each.line))
        ]
        for each in before.diagnostics:
            if each.file not in spans or each.line < spans[each.file].start:
                found.append(each)
            elif each.line + shifts[each.file] >= spans[each.file].stop:
                found.append(each._replace(line=each.line + shifts[each.file]))
        return sorted(found)

    # Text and places

    def text(self, file: str) -> str:
        with suppress(OSError, UnicodeError):
            return self.unsaved[file] if file in self.unsaved else (self.root / file).read_text("utf-8-sig")
        return ""

    def lines(self, file: str) -> list[str]:
        text = self.text(file)
        if file not in self._lines or self._lines[file][0] != text:
            self._lines[file] = text, _NEW_LINE.split(text)
        return self._lines[file][1]

    def line(self, file: str, number: int) -> str:
        """Counting from 1."""
        return "".join(self.lines(file)[max(0, number - 1) : number])

    def before(self, file: str, position: Position) -> str:
        """A line's text up to a position, as the compiler reads it."""
        line = self.line(file, position["line"] + 1)[: position["character"]]
        while self.length(line) > position["character"]:
            line = line[:-1]
        return _as_read(line)

    def place(self, file: str, position: Position) -> Place:
        return Place(file, position["line"] + 1, len(self.before(file, position)) + 1)

    def range(self, place: Place) -> Range:
        line = self.line(place.file, place.line)

        def position(column: int) -> Position:
            end = column - 1
            if not line.isascii():
                # Reading drops a byte order mark, and joins each accent to its letter.
                while end < len(line) and len(_as_read(line[: end + 1])) < column:
                    end += 1
            return {"line": max(0, place.line - 1), "character": self.length(line[:end])}

        return {"start": position(place.column), "end": position(place.column + place.length)}

    def change(self, place: Place, text: str) -> Edit:
        return {"range": self.range(place), "newText": text}

    def addition(self, file: str, text: str) -> Edit:
        """Whole lines, at a file's end."""
        lines = self.lines(file)
        end = Place(file, len(lines), len(lines[-1]) + 1, 0)
        return self.change(end, "\n" * bool(lines[-1]) + text)


def _as_read(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def _alike(old: list[str], new: list[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _changed(file: str, old: list[str], new: list[str]) -> range:
    """The numbers of the lines of each knot that differs, and of any between them."""
    if not file.lower().endswith(".ink"):
        return range(1, len(new) + 1)
    first = min(_alike(old, new), len(new) - 1)
    same = _alike(old[first:][::-1], new[first:][::-1])
    last = max(first + 1, len(new) - same)
    first = max(0, first - 1)
    while first and not new[first].lstrip().startswith("=="):
        first -= 1
    while last < len(new) and not new[last].lstrip().startswith("=="):
        last += 1
    return range(first + 1, last + 1)


def applied(text: str, edits: list[Edit]) -> str:
    """A text after edits that count in UTF-16."""
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
    for edit in sorted(edits, key=lambda edit: [*edit["range"]["start"].values()], reverse=True):
        start, end = edit["range"]["start"], edit["range"]["end"]
        units = lines[start["line"]].encode("utf-16-le")
        head, tail = units[: 2 * start["character"]], units[2 * end["character"] :]
        lines[start["line"]] = head.decode("utf-16-le") + edit["newText"] + tail.decode("utf-16-le")
    return "".join(lines)
