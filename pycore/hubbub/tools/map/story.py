"""The map of a game, sound or broken."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from hubbub.compiler.checks.routes import KNOT, Routes, knot_stop
from hubbub.compiler.model import Model
from hubbub.drama.plot import PlotData
from hubbub.errors import Place
from hubbub.ink.outline import knot_of
from hubbub.tools.editor.index import Index
from hubbub.tools.inspector.plot import needs_of, ways_from
from hubbub.tools.map.links import EVENT, PLOT, Link, Links
from hubbub.tools.map.shapes import Drawing, MapEdge, MapNode, StoryMap
from hubbub.tools.map.timetable import timetable
from hubbub.tools.playtest.summary import Summary

_MOST_FEEDERS = 30
"""A fact that more scenes than this write, such as a counter of chapters, says nothing of any one."""


def story_map(index: Index, playtest: Summary | None = None, *, with_sources: bool = False) -> StoryMap:
    model = index.model
    plots = model.systems["plots"]["plots"] if model.systems["plots"] else {}
    nodes = {node["id"]: node for node in _nodes(model, plots)}
    if playtest:
        for name, share in _reached(model, playtest):
            if name in nodes:
                nodes[name]["reached"] = share
    edges = {
        (edge["source"], edge["target"], edge["words"]): edge
        for edge in _edges(index, plots)
        if edge["source"] != edge["target"] and edge["source"] in nodes and edge["target"] in nodes
    }
    files = dict.fromkeys(node["file"] for node in nodes.values()) | dict.fromkeys(
        place.file for place in model.source.declared_at.values()
    )
    return {
        "title": model.settings["title"],
        "story": {"name": "", "nodes": [*nodes.values()], "edges": [*edges.values()]},
        "plots": [_plot(name, plot) for name, plot in plots.items()],
        "timetable": timetable(model),
        "sources": {file: model.report.texts.get(file, "") for file in files} if with_sources else {},
    }


def _node(
    key: str, kind: Literal["knot", "storylet", "event", "plot", "goal"], place: Place, notes: list[str]
) -> MapNode:
    return {
        "id": key,
        "name": key.rpartition(":")[2] or "(top)",
        "kind": kind,
        "ends": False,
        "notes": notes,
        "reached": None,
        "file": place.file,
        "line": place.line,
    }


def _nodes(model: Model, plots: dict[str, PlotData]) -> Iterator[MapNode]:
    flows = model.story.flows
    ending = {knot_of(path) for path, flow in flows.items() if flow.ends}
    for path, flow in flows.items():
        is_shown = not ("." in path or flow.function or flow.place.file in model.report.built_in)
        if is_shown and (path or model.settings["lone"] or flow.leads_to):
            notes = [tag.text for tag in flow.header or () if not tag.text.startswith(("@query", "@end"))]
            node = _node(path, "storylet" if path in model.storylets else "knot", flow.place, notes)
            yield {**node, "ends": path in ending}
    for event in model.source.events.values():
        if event.node.place.file not in model.report.built_in:
            yield _node(EVENT + event.name, "event", event.node.place, [f"roles: {', '.join(event.roles)}"])
    for name, plot in plots.items():
        for goal in [*plot["goals"].values()][:1]:
            yield _node(PLOT + name, "plot", Place(*goal["place"]), [])


def _edge(link: Link, kind: Literal["leads", "feeds", "shuts"] = "leads") -> MapEdge:
    source, target, words, place, _ = link
    return {
        "source": source,
        "target": target,
        "kind": kind,
        "words": words,
        "file": place.file,
        "line": place.line,
    }


def _edges(index: Index, plots: dict[str, PlotData]) -> Iterator[MapEdge]:
    model, links = index.model, Links(index)
    routes = Routes(model)
    for name, flow in model.story.flows.items():
        ways = routes.ways_from((KNOT, name)) if "." not in name else []
        # A storylet that is queued by a computed name could be any.
        if len(ways) >= len(model.storylets) > _MOST_FEEDERS:
            ways = [knot_stop(target) for target in flow.leads_to]
        for kind, target in ways:
            for _, each in (
                routes.ways_from((kind, target)) if kind == "tags" else [(kind, target)] * (kind == KNOT)
            ):
                if each:
                    yield _edge(Link(name, each, f"by the tags {target}" * (kind == "tags"), flow.place))
    yield from map(_edge, links.dispatches)
    for name, queries in links.queries.items():
        for link in links.into(name, queries, _MOST_FEEDERS):
            yield _edge(link, "shuts" if link.shuts else "feeds")
    for name, plot in plots.items():
        for goal, data in plot["goals"].items():
            for each in filter(
                None, (data["storylet"], *(part["storylet"] for part in data["parts"].values()))
            ):
                yield _edge(Link(PLOT + name, each, f"in the goal {goal}", Place(*data["place"])))


def _plot(name: str, plot: PlotData) -> Drawing:
    goals = plot["goals"]
    return {
        "name": name,
        "nodes": [
            _node(goal, "goal", Place(*data["place"]), [*needs_of(data)]) for goal, data in goals.items()
        ],
        "edges": [
            _edge(Link(goal, to, by * (by != "next"), Place(*data["place"])))
            for goal, data in goals.items()
            for to, by in ways_from(data)
        ],
    }


def _reached(model: Model, playtest: Summary) -> Iterator[tuple[str, float]]:
    """By name, so that it still holds when lines have moved."""
    for name, (reached, total) in playtest["coverage"]["knots"].items():
        yield name, reached / total
    for name, times in playtest["storylets"].items():
        if name not in playtest["coverage"]["knots"] and name in model.storylets:
            yield name, float(times > 0)
