"""Remembers each sound YAML file, so that a rebuild parses only those that were edited.

Nodes belong to one compilation, so what is kept is an outline from which to make new ones.
"""

from __future__ import annotations

from collections.abc import Iterable

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.report import Report
from hubbub.errors import Place

Outline = list[tuple[Place, str | None, list[int] | None, list[tuple[int, int]] | None]]
"""A row for each node: its place, its text, and the numbers of the earlier rows that are inside it."""

_MOST_FILES = 1_000
_kept: dict[str, tuple[str, Outline, int]] = {}


def keep(name: str, text: str, finished: Iterable[Node], top: Node) -> None:
    """Remember a file before anything reads it. `finished` has each node after those inside it."""
    numbers = {node: number for number, node in enumerate(dict.fromkeys(finished))}
    outline: Outline = [
        (
            node.place,
            node.scalar,
            None if node.children is None else [numbers[child] for child in node.children],
            None if node.pairs is None else [(numbers[key], numbers[value]) for key, value in node.pairs],
        )
        for node in numbers
    ]
    if len(_kept) >= _MOST_FILES:
        _kept.clear()
    if top:
        _kept[name] = text, outline, numbers[top]


def recall(name: str, text: str, report: Report) -> Node | None:
    """A new top node for a file, if it is as it was when it was kept."""
    known, outline, top = _kept.get(name, (None, [], 0))
    if known != text:
        return None
    nodes: list[Node] = []
    for place, scalar, children, pairs in outline:
        node = Node(report, place, scalar)
        if children is not None:
            node.children = [nodes[number] for number in children]
        elif pairs is not None:
            node.pairs = [(nodes[key], nodes[value]) for key, value in pairs]
        nodes.append(node)
    return nodes[top]
