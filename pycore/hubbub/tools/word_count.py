"""Counts the words of a game's lines and choices."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypedDict

from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import nodes, tree
from hubbub.compiler.model import Model
from hubbub.ink.outline import knot_of
from hubbub.text import SPEAKER, tidy

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""In Chinese and Japanese, each character counts as a word."""

_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]*[^\W{_UNSPACED}][^\s{_UNSPACED}]*")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>")


class Said(NamedTuple):
    """A line, or a part of a choice. `speaker` is an id, `HOLE` if that is computed, or "" for narration."""

    file: str
    line: int
    flow: str
    speaker: str
    content: list[nodes.Content]
    skipped: int
    is_choice: bool
    source: str


class Counts(TypedDict):
    """`cast` is said by whoever a storylet casts."""

    words: int
    narration: int
    cast: int
    speakers: dict[str, int]
    files: dict[str, int]
    storylets: dict[str, int]
    knots: dict[str, int]


def wording(content: Iterable[nodes.Content], source: str | None = None) -> str:
    """Every branch of a line. With the chunk's `source`, braces and what they compute are kept."""

    def piece(node: nodes.Content) -> str:
        if isinstance(node, nodes.Print):
            return HOLE if source is None else source[node.at : node.end]
        if isinstance(node, nodes.Conditional | nodes.Sequence) and node.inline:
            branches = [wording(arm, source) for arm in tree.arms(node)]
            if source is None:
                return " ".join(branches)
            return "{" + " | ".join(each.strip() or "–" for each in branches) + "}"
        return node.text if isinstance(node, nodes.Words) else ""

    return "".join(map(piece, content))


def everything_said(model: Model) -> Iterator[Said]:
    """In written order, without commands, and without the conversation library."""
    for file in (file for file in model.story.files if file not in model.report.built_in):
        for first, parsed in tree.chunks(model.report.texts.get(file, "")):
            for flow in parsed.flows:
                for node in tree.statements(flow.content):
                    for content, is_choice in _parts(node):
                        text, line = wording(content), first + parsed.chunk.position(node.at)[0]
                        if text.strip() and not text.lstrip().startswith(">>>"):
                            found = SPEAKER.match(text)
                            name = found[1] if found and model.source.characters else ""
                            name = HOLE if name == HOLE else name * (name in model.source.characters)
                            skipped = found.end() if found and name else 0
                            yield Said(
                                file, line, flow.path, name, content, skipped, is_choice, parsed.chunk.text
                            )


def _parts(node: nodes.Content) -> list[tuple[list[nodes.Content], bool]]:
    if isinstance(node, nodes.TextNode):
        return [(node.content, False)]
    if not isinstance(node, nodes.Choice):
        return []
    if wording(node.start).strip():
        brackets = [nodes.Words(0, 0, "["), *node.offered, nodes.Words(0, 0, "]")] * bool(node.chosen)
        gap = [nodes.Words(0, 0, " ")] * bool(node.offered and wording(node.offered)[-1:].isalnum())
        return [([*node.start, *(brackets or node.offered), *gap, *node.chosen], True)]
    return [(node.offered, True), (node.chosen, False)]


def word_counts(model: Model) -> Counts:
    speakers, files, knots = Counter[str](), Counter[str](), Counter[str]()
    for said in everything_said(model):
        count = len(_WORD.findall(_MARKUP.sub("", tidy(wording(said.content)[said.skipped :]))))
        for counter, key in ((speakers, said.speaker), (files, said.file), (knots, knot_of(said.flow))):
            counter[key] += count
    return {
        "words": files.total(),
        "narration": speakers.pop("", 0),
        "cast": speakers.pop(HOLE, 0),
        "speakers": dict(speakers.most_common()),
        "files": dict(files),
        "storylets": {
            name: knots[name]
            for name, storylet in model.storylets.items()
            if storylet["place"][0] not in model.report.built_in
        },
        "knots": {name: count for name, count in knots.items() if name and name not in model.storylets},
    }
