"""Text from a writer's file, every part of which knows its exact place there."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice

from hubbub.compiler.problem import Problem
from hubbub.compiler.report import Report
from hubbub.errors import Place

HOLE = "\0"
"""Stands for each `{…}`, or other computed piece, in text that is only partly literal."""

_WORD = re.compile(r"\S+")
_YAML_OPENING = re.compile(r"(&\S+\s+)?(?:[|>][-+\d]*[ \t]*(?:#.*)?\n)?")
_UNSAID = re.compile(r"""/\*.*?\*/|//.*|<>|[\s"'\\\[\]]""")
"""What a file has between the characters of a text, and that is no part of it."""
_ESCAPE = re.compile(r"\\(?:x\w\w|u\w{4}|U\w{8}|[^\n])")


class _Whole:
    """A text as its reader gave it, without quotes, escapes or indentation, and where it starts."""

    def __init__(self, report: Report, text: str, start: Place) -> None:
        self.report, self.text, self.start = report, text, start

    @cached_property
    def _spans(self) -> list[tuple[int, int, int]]:
        """The line, first column and last column of each character, as far as the file has them."""
        file, line, column, _ = self.start
        count = self.text.count("\n") + self.text.count(" ") + 3
        raw = "\n".join(islice(self.report.lines(file), line - 1, line - 1 + 2 * count))
        opening = None if file.lower().endswith(".ink") else _YAML_OPENING.match(raw, column - 1)
        spans, line_start, seen = [], 0, 0
        for start, end in _aligned(self.text, raw, opening.end() if opening else column - 1):
            if breaks := raw.count("\n", seen, start):
                line, line_start = line + breaks, raw.rfind("\n", 0, start) + 1
            seen = start
            spans.append((line, start - line_start + 1, end - line_start))
        return spans

    def place(self, first: int, last: int) -> Place:
        """From one character to another, or to the end of the first one's line."""
        written, (file, line, column, _) = self.report.line(self.start), self.start
        for at in (column, column + 1):  # Mostly it stands there just as it is, perhaps after a quote.
            if written.startswith(self.text, at - 1):
                return Place(file, line, at + first, last - first + 1)
        if first >= len(self._spans):
            return self.start
        line, column, _ = self._spans[first]
        end = max(span[2] for span in self._spans[first : last + 1] if span[0] == line)
        return Place(self.start.file, line, column, max(1, end - column + 1))


@cache
def _runs_without(signs: str) -> re.Pattern[str]:
    return re.compile(f"[^{re.escape(signs)}]+")


def _aligned(text: str, raw: str, at: int) -> Iterator[tuple[int, int]]:
    """The span in `raw` of each character of a text that was read from it."""
    for character in text:
        if character.isspace():
            escape = _ESCAPE.match(raw, at)
            yield at, at
            at = escape.end() if escape and escape[0][1] in "nt" else at
            continue
        wanted = "{" if character == HOLE else character
        end = at + 1
        while not raw.startswith(wanted, at):
            if (escape := _ESCAPE.match(raw, at)) and escape[0][1] != wanted:
                end = escape.end()
                break
            if not (unsaid := _UNSAID.match(raw, at)):
                return
            at = unsaid.end()
            end = at + 1
        while character == HOLE and raw.count("{", at, end) > raw.count("}", at, end):
            end = raw.find("}", end) + 1 or len(raw) + 1
            if end > len(raw):
                return
        yield at, end
        at = end


class Snippet:
    """Slicing, splitting and searching it give snippets too.

    >>> report = Report()
    >>> report.texts["a.ink"] = ">>> show  ana ana"
    >>> Snippet.at(report, ">>> show ana ana", Place("a.ink")).words()[3].place
    Place(file='a.ink', line=1, column=15, length=3)
    """

    __slots__ = ("_offsets", "_whole", "text")

    def __init__(self, text: str, whole: _Whole, offsets: Sequence[int]) -> None:
        self.text = text
        self._whole = whole
        self._offsets = offsets

    @classmethod
    def at(cls, report: Report, text: str, start: Place) -> Snippet:
        return cls(text, _Whole(report, text, start), range(len(text)))

    @property
    def place(self) -> Place:
        return self._whole.place(self._offsets[0], self._offsets[-1]) if self.text else self._whole.start

    def add(self, problem: Problem, /, among: Iterable[str] = (), **fields: object) -> None:
        """Report a mistake here."""
        self._whole.report.add(problem, self.place, among, **fields)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __getitem__(self, part: slice) -> Snippet:
        return Snippet(self.text[part], self._whole, self._offsets[part])

    def strip(self, signs: str | None = None) -> Snippet:
        if len(kept := self.text.strip(signs)) == len(self.text):
            return self
        start = len(self.text) - len(self.text.lstrip(signs))
        return self[start : start + len(kept)]

    def partition(self, sign: str) -> tuple[Snippet, Snippet]:
        """What is before the first such sign, and what is after it."""
        at = len(self.text.partition(sign)[0])
        return self[:at], self[at + len(sign) :]

    def group(self, match: re.Match[str], number: int = 0) -> Snippet:
        """The part that a pattern matched in this text."""
        start, end = match.span(number)
        return self if end - start == len(self.text) else self[start:end]

    def findall(self, pattern: re.Pattern[str]) -> list[Snippet]:
        return [self.group(match) for match in pattern.finditer(self.text)]

    def words(self) -> list[Snippet]:
        return self.findall(_WORD)

    def split(self, signs: str) -> list[Snippet]:
        """The stripped parts between any of these signs. None is empty."""
        return [stripped for part in self.findall(_runs_without(signs)) if (stripped := part.strip())]

    def through(self, last: Snippet) -> Snippet:
        """The stretch from this part of a text to the end of a later one."""
        start, end = self._offsets[0], last._offsets[-1] + 1
        return Snippet(self._whole.text[start:end], self._whole, range(start, end))

    def replace(self, pattern: re.Pattern[str], new: Callable[[], str]) -> Snippet:
        """Each new piece of text has the place of the one that it replaces."""
        text, offsets, done = "", list[int](), 0
        for match in pattern.finditer(self.text):
            piece, (start, end) = new(), match.span()
            text += self.text[done:start] + piece
            offsets += [*self._offsets[done : start + 1], *[self._offsets[end - 1]] * (len(piece) - 1)]
            done = end
        return Snippet(text + self.text[done:], self._whole, [*offsets, *self._offsets[done:]])
