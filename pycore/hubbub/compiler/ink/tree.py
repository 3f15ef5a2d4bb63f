"""The syntax trees of a file of Ink, for the tools that need more than the compiler's facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from hubbub.compiler.ink import chunk, nodes, reader


@lru_cache(8192)
def _parsed(text: str, gaps: chunk.Gaps) -> reader.Parsed:
    return reader.read(chunk.Chunk(text, gaps))


def chunks(text: str) -> list[tuple[int, reader.Parsed]]:
    """Each knot, and what comes before the first, with the number of its first line."""
    return [(line, _parsed(own, gaps)) for line, own, gaps in chunk.split(text)]


def statements(content: Iterable[nodes.Content]) -> Iterator[nodes.Content]:
    """Each line, choice and divert, with those between the braces of a block."""
    for node in content:
        yield node
        for inner in node.content if isinstance(node, nodes.TextNode) else [node]:
            if isinstance(inner, nodes.Conditional | nodes.Sequence) and not inner.inline:
                yield from (each for arm in arms(inner) for each in statements(arm))


def arms(node: nodes.Conditional | nodes.Sequence) -> list[list[nodes.Content]]:
    return node.elements if isinstance(node, nodes.Sequence) else [each.content for each in node.branches]


def below(node: object) -> Iterator[object]:
    """Every node in a tree, outer ones first."""
    if isinstance(node, tuple | list):
        yield node
        for part in node:
            yield from below(part)
