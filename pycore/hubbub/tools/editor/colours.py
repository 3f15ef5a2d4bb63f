"""What each stretch of an Ink file is, by the compiler's own reading, for an editor to colour."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hubbub.compiler.ink import chunk, nodes, reader, tree
from hubbub.text import SPEAKER

_KINDS: dict[type, str] = {
    nodes.Words: "prose",
    nodes.Name: "name",
    nodes.Constant: "value",
    nodes.Excused: "comment",
    nodes.Include: "link",
    nodes.LineId: "tag",
}
_WHOLE: dict[type, str] = {nodes.Tag: "tag", nodes.String: "value"}


class Span(NamedTuple):
    """`line` and `start` count from 0. What has no other kind is a "mark"."""

    line: int
    start: int
    end: int
    kind: str


def colours(text: str, cast: Container[str]) -> Iterator[Span]:
    lines = text.split("\n")
    pieces = chunk.split(text)
    for (first, own, gaps), end in zip(
        pieces, [*(each[0] for each in pieces[1:]), len(lines) + 1], strict=True
    ):
        for line, start, stop, kind in _spans(own, gaps, tuple(map(len, lines[first - 1 : end - 1]))):
            if kind == "speaker":
                name = re.split("[.:]", lines[first - 1 + line][start:stop].strip())[0]
                kind = kind if name in cast else "prose"
            yield Span(first - 1 + line, start, stop, kind)


@lru_cache(4096)
def _spans(text: str, gaps: chunk.Gaps, widths: tuple[int, ...]) -> list[Span]:
    parsed = reader.read(chunk.Chunk(text, gaps))
    kinds = _kinds(parsed)
    # Comments were cut from the chunk, so whatever it does not cover is one.
    rows = [["comment"] * width for width in widths]
    for at, (character, kind) in enumerate(zip(text, kinds, strict=True)):
        line, column = parsed.chunk.position(at)
        if character != "\n" and line < len(rows) and column <= widths[line]:
            rows[line][column - 1] = "" if kind == "mark" and character.isspace() else kind
    spans = []
    for line, row in enumerate(rows):
        start = 0
        for kind, run in groupby(row):
            end = start + len([*run])
            spans += [Span(line, start, end, kind)] * bool(kind)
            start = end
    return spans


def _kinds(parsed: reader.Parsed) -> list[str]:
    text = parsed.chunk.text
    kinds = ["mark"] * len(text)

    def paint(at: int, end: int, kind: str) -> None:
        kinds[at:end] = [kind] * len(kinds[at:end])

    every = [*tree.below([parsed.flows, parsed.declarations])]
    for table in (_KINDS, _WHOLE):
        for node in every:
            if type(node) in table:
                paint(node[0], node[1], table[type(node)])  # type: ignore[index]
    for node in every:
        if isinstance(node, nodes.Divert) and node.name:
            paint(node.name.at, node.name.end, "link")
        elif isinstance(node, nodes.Flow) and node.path:
            paint(text.rfind("\n", 0, node.name.at) + 1, node.name.end, "heading")
        elif isinstance(node, nodes.TextNode | nodes.Choice):
            content = node.content if isinstance(node, nodes.TextNode) else node.start or node.chosen
            if content and isinstance(first := content[0], nodes.Words):
                if first.text.lstrip().startswith(">>>"):
                    paint(first.at, first.end, "name")
                elif found := SPEAKER.match(first.text):
                    paint(first.at, first.at + found.end(), "speaker")
    for mistake in parsed.mistakes:
        start = sum(len(line) + 1 for line in text.split("\n")[: mistake.place.line])
        paint(start, start + len(text[start:].partition("\n")[0]), "")
    return kinds
