"""Reads versions of events: what a witness got wrong, and what a liar changes."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from hubbub.compiler.catalogue import gossip as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.gossip.bundle import (
    Changes,
)
from hubbub.gossip.versions import ALIASES
from hubbub.world.bundle import TELL, UNKNOWNS


def read_changes(
    source: WorldSource, node: Node, events: Sequence[EventSource], bound: Collection[str] = ()
) -> Changes:
    """Fields of one of these events, and what they are changed to."""
    types = [event.name for event in source.events.values() if event.name != TELL]
    becomes = [value.text() for key, value in node.entries() if key.text().casefold() == "type"]
    related = [*events, *(event for event in source.events.values() if event.name in becomes)]
    roles = [role for event in related for role in (*event.roles, *ALIASES[: len(event.roles)])]
    options = {
        "type": ("event", types),
        "place": ("location", [*UNKNOWNS, *source.locations]),
        "": ("character, place or thing", [*UNKNOWNS, *source.characters, *source.locations, *source.things]),
    }
    changes: Changes = {}
    for key, value in node.entries():
        field = key.variable()
        field = field.casefold() if field.casefold() in options else field
        what, known = options.get(field, options[""])
        if field and field not in (*options, *roles):
            event = events[0].name if len(events) == 1 else "the news"
            key.add(problems.UNKNOWN_FIELD, ["type", "place", *roles], name=field, event=event)
        elif (name := value.text()) not in (
            known := [*known, *(f"?{variable}" for variable in (*bound, *source.dealt))]
        ):
            value.add(problems.UNKNOWN_VALUE, known, what="variable" if name[:1] == "?" else what, name=name)
        else:
            changes[field] = name
            source.queries.used.add(name.removeprefix("?"))
            if symbol := source.names.symbol_kind("event_type" if field == "type" else "named", name):
                value.refer(symbol)
    return changes


def read_fields(node: Node, roles: Sequence[str], event: str) -> list[str]:
    """A list of an event's roles, and perhaps its place."""
    known = ["place", *roles, *ALIASES[: len(roles)]]
    for item in node.items():
        if item.variable() not in ("", *known):
            item.add(problems.UNKNOWN_FIELD, known, name=item.variable(), event=event)
    return [item.variable() for item in node.items()]


def half_life_of(node: Node, default: float | None) -> float | None:
    return None if (node.scalar or "").strip().casefold() == "never" else node.number(default, 0.01)
