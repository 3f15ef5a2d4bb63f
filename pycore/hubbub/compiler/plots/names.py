"""Resolves the names by which plots, goals, parts and maps refer to one another."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.symbols import Kind

_SYMBOLS: dict[str, Kind] = {"plot": "plot", "goal": "goal", "storylet": "knot"}


def by_name(section: Node, kind: str) -> dict[str, Node]:
    """The items of a list, by the `name` of each."""
    found: dict[str, Node] = {}
    for item in section.items():
        name = item.require("name").id()
        if name and kind == "plot":
            item["name"].declare("plot")
        if name and found.setdefault(name, item) is not item:
            item["name"].add(problems.DUPLICATE_PLOT, kind=kind, name=name, first=found[name].place)
    return found


def one(node: Node, kind: str, known: Collection[str]) -> str | None:
    """The name that is written, if it is known."""
    name = node.id()
    if name and name not in known:
        node.add(problems.UNKNOWN_PLOT_NAME, known, kind=kind, name=name)
    elif name and (symbol := _SYMBOLS.get(kind.split()[0])):
        node.refer(symbol)
    return name if name in known else None


def several(node: Node, kind: str, known: Collection[str]) -> list[str]:
    """The known names in a list, without repeats."""
    return list(dict.fromkeys(name for item in node.items() if (name := one(item, kind, known))))


def in_order(earlier: Mapping[str, Iterable[str]], nodes: Mapping[str, Node], things: str) -> list[str]:
    """The names, each after those `earlier` than it. If they form a cycle, that is reported."""
    try:
        return list(TopologicalSorter(earlier).static_order())
    except CycleError as error:
        cycle = error.args[1]
        nodes[cycle[0]].add(problems.PLOT_CYCLE, things=things, cycle=" → ".join(cycle))
        return list(earlier)
