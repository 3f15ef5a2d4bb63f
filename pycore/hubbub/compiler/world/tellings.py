"""Reads `tellings`: who keeps silent, who lies, and what it takes to make them stop."""

from __future__ import annotations

import re

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.compiler.world.versions import read_changes
from hubbub.gossip.bundle import (
    TellingData,
)
from hubbub.logic.query import load_query
from hubbub.talk.pressing import CRACKS, WAVERS

_NEWS_TYPE = re.compile(r"\?teller\.knows\.\?news\.type!([\w-]+)")
_GIVEN = ["teller", "hearer", "news"]


def read_tellings(source: WorldSource) -> tuple[list[TellingData], list[TellingData]]:
    """The rules for what people say of events, and those for what they say of their own whereabouts."""
    rules = [(node, _telling(source, node)) for node in source.section("tellings").items()]
    is_alibi = {node: bool(rule["where"] or rule["company"]) for node, rule in rules}
    return (
        [rule for node, rule in rules if not is_alibi[node] or node["as"] or node["utility"]],
        [rule for node, rule in rules if is_alibi[node]],
    )


def _telling(source: WorldSource, node: Node) -> TellingData:
    said, then, where, company = node["as"], node["then"], node["where"], node["with"].items()
    values = [
        where,
        *company,
        *(value for each in (said, then) if each.is_mapping for _, value in each.entries()),
    ]
    query = source.query(node["preconditions"], _GIVEN, " ".join(value.scalar or "" for value in values))
    source.check_whole(node, "as", "utility", "where", "with")
    only = next((found[1] for text in query["statements"] if (found := _NEWS_TYPE.fullmatch(text))), None)
    events = [event for event in source.events.values() if only in (None, event.name)] or [
        *source.events.values()
    ]
    bound = [*_GIVEN, *load_query(query).binds]
    if said.scalar is not None and said.text().casefold() != "nothing":
        said.wrong('"nothing", or what is changed, such as {actor: leo}', ["nothing"])

    def named(value: Node, kind: str) -> str:
        if value.text().startswith("?"):
            return value.text() if source.queries.require(value.snippet, bound) else ""
        return source.known(value, kind)

    cracks = _sources(node["cracks"], CRACKS)
    return TellingData(
        query=query,
        changes=read_changes(source, said, events, bound) if said.scalar is None else None,
        utility=node["utility"].number(0),
        only=only,
        wavers=_sources(node["wavers"], WAVERS if then or cracks else None),
        cracks=cracks,
        then=read_changes(source, then, events, bound),
        where=named(where, "location") or None,
        company=[named(item, "character") for item in company],
    )


def _sources(node: Node, default: int | None) -> int | None:
    return None if (node.scalar or "").casefold() == "never" else node.integer(default, 1)
