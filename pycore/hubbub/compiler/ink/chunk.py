"""Splits a file into chunks, which are compiled and remembered one by one.

A chunk is one knot with its stitches, or what comes before the first knot. Places in it
count from its own first line, so it compiles to the same thing wherever it is moved.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from hubbub.compiler.problem import Problem
from hubbub.errors import Place

_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_HIDDEN_ID = re.compile(r"/\*(# id:[\w.:-]+)\*/")
"""To other engines this is a comment. A tag would change how they space and glue the text."""

# A backslash can carry a line on to the next, which then starts no knot.
_KNOT = re.compile(r"\\\n[ \t\xa0]*=?|\\.|^[ \t\xa0]*==", re.MULTILINE | re.DOTALL)

Gaps = tuple[tuple[int, int], ...]


class Mistake(NamedTuple):
    """What `Report.add` needs."""

    problem: Problem
    place: Place
    fields: Mapping[str, object]
    among: Iterable[str] = ()


class Chunk:
    """Text without comments. `gaps` holds the offset and width of each comment cut from within a line."""

    def __init__(self, text: str, gaps: Gaps) -> None:
        self.text = text
        self.gaps = gaps

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def position(self, at: int) -> tuple[int, int]:
        """The line, from 0, and the column in the writer's file, from 1."""
        line = bisect_right(self._starts, at) - 1
        start = self._starts[line]
        column = at - start + 1
        if self.gaps:
            low, high = bisect_right(self.gaps, (start, 0)), bisect_right(self.gaps, (at + 1, 0))
            column += sum(width for _, width in self.gaps[low:high])
        return line, column

    def place(self, at: int, end: int) -> Place:
        """A place that has yet to be `moved` into its file."""
        return Place("", *self.position(at), max(1, end - at))

    def line(self, at: int, shift: int = 0) -> str:
        """The line that holds an offset, or one of its neighbours; of a very long one, the start."""
        index = max(0, bisect_right(self._starts, at) - 1 + shift)
        start, end, *_ = [*self._starts[index : index + 2], len(self.text), len(self.text)]
        return self.text[start : min(end, start + 4000)]


@lru_cache(256)
def split(text: str) -> list[tuple[int, str, Gaps]]:
    """The first line, the text and the gaps of each chunk. The first is what precedes any knot."""
    gaps: list[tuple[int, int]] = []
    removed = 0

    def cut(match: re.Match[str]) -> str:
        nonlocal removed
        if hidden := _HIDDEN_ID.fullmatch(match[0]):
            gaps.append((match.start() - removed + 1, len("/**/") - 1))
            removed += len("/**/") - 1
            return f" {hidden[1]}"
        kept = "\n" * match[0].count("\n")
        if match[0][1] == "*":
            gaps.append((match.start() - removed + len(kept), len(match[0].rpartition("\n")[2])))
        removed += len(match[0]) - len(kept)
        return kept

    text = _COMMENT.sub(cut, text)
    chunks: list[tuple[int, str, Gaps]] = []
    line = 1
    knots = [match.start() for match in _KNOT.finditer(text) if match[0][0] != "\\"]
    for start, end in pairwise([0, *knots, len(text)]):
        within = gaps[bisect_right(gaps, (start, 0)) : bisect_right(gaps, (end, 0))]
        chunks.append((line, text[start:end], tuple((at - start, width) for at, width in within)))
        line += text.count("\n", start, end)
    return chunks


def moved(place: Place, file: str, first_line: int) -> Place:
    """Where a place in a chunk is in its file."""
    return Place(file, place.line + first_line, place.column, place.length)
