"""Reads event types, with their responses and trigger rules."""

from __future__ import annotations

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.society import rule_key
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.logic.query import load_query
from hubbub.world.bundle import TELL, EventTypeData, TriggerData, type_key

_FIELDS = ("type", "tags", "place", "tick", "source", "weight")
_TELL_ROLES = ["teller", "hearer"]


def declare_events(source: WorldSource) -> None:
    """Note each event's name and roles, which any effect may use."""
    for node in source.section("events").items():
        name = node.require("name").id()
        roles = _roles(node["roles"])
        if name == TELL and not roles:
            roles = list(_TELL_ROLES)
        key = type_key(name, len(roles))
        if key == type_key(TELL, 2) and roles != _TELL_ROLES:
            node["name"].add(problems.RESERVED_NAME, name=name, noun="an event with other roles")
        if key in source.events:
            node["name"].add(problems.DUPLICATE_ID, name=name, first=source.events[key].node["name"].place)
            node.set_aside()
        elif name:
            node["name"].declare("event")
            source.events[key] = EventSource(name, roles, node["tags"].ids(), node)
            source.bundle["events"][key] = _bare(name, roles, node["tags"].ids())
    source.bundle["events"].setdefault(type_key(TELL, 2), _bare(TELL, list(_TELL_ROLES), []))


def _roles(node: Node) -> list[str]:
    first: dict[str, Node] = {}
    for item in node.items():
        if (role := item.variable()) in _FIELDS:
            item.add(problems.RESERVED_NAME, name=role, noun="a role")
        elif role and first.setdefault(role, item) is not item:
            item.add(problems.DUPLICATE_ID, name=role, first=first[role].place)
    return [item.variable() for item in node.items()]


def _bare(name: str, roles: list[str], tags: list[str]) -> EventTypeData:
    return {"name": name, "roles": roles, "tags": tags, "description": None, "responses": [], "triggers": {}}


def read_events(source: WorldSource) -> None:
    for key, (name, roles, _, node) in source.events.items():
        kind = source.bundle["events"][key]
        kind["description"] = source.wording(node["description"], f"event:{name}", roles)
        kind["responses"] = source.rules(node["responses"], ["event", *roles])
        for item in node["triggerRules"].items():
            trigger = _trigger(source, item, roles)
            kind["triggers"][rule_key(key, trigger["query"], kind["triggers"])] = trigger


def _trigger(source: WorldSource, node: Node, roles: list[str]) -> TriggerData:
    query = source.query(node["preconditions"])
    for role in roles:
        if role not in load_query(query).binds:
            node.key("preconditions").add(problems.UNBOUND_ROLE, name=role)
    most = node["maxUsesPerTick"].integer(0)
    return {
        "query": query,
        "repeatable": node["isRepeatable"].flag(),
        "cooldown": node["cooldown"].integer(0, 0),
        "max_uses": most if most > 0 else None,
    }
