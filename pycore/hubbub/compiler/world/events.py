"""Reads event types, with their responses and trigger rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.society import rule_key
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.logic.query import load_query
from hubbub.world.bundle import SOMEONE, TELL, UNKNOWNS, EventTypeData, TriggerData, type_key

_FIELDS = ("type", "tags", "place", "tick", "source", "weight")
_USUAL_ROLES = {
    "something": ("thing", "item", "object", "weapon", "tool", "gift", "loot", "poison", "what"),
    "somewhere": ("room", "location", "destination", "where"),
}
_UNKNOWN_FOR = dict(zip(("character", "thing", "location"), UNKNOWNS, strict=True)) | {
    kind: kind for kind in UNKNOWNS[1:]
}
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
    return {
        "name": name,
        "roles": roles,
        "tags": tags,
        "unknowns": [
            next((kind for kind, names in _USUAL_ROLES.items() if role in names), SOMEONE) for role in roles
        ],
        "description": None,
        "variants": [],
        "short": None,
        "responses": [],
        "triggers": {},
    }


def read_events(source: WorldSource) -> None:
    for key, (name, roles, _, node) in source.events.items():
        kind = source.bundle["events"][key]
        fields = [*roles, "place", "time"]
        wordings = (
            source.description(item, f"event:{name}", fields) for item in _variants(node["description"])
        )
        described = [wording for wording in wordings if wording]
        kind["description"], kind["variants"] = next(iter(described), None), described[1:]
        kind["short"] = source.description(node["short"], f"event:{name}", fields)
        kind["responses"] = source.rules(node["responses"], ["event", *roles])
        for item in node["triggerRules"].items():
            trigger = _trigger(source, item, roles)
            kind["triggers"][rule_key(key, trigger["query"], kind["triggers"])] = trigger


def _variants(node: Node) -> list[Node]:
    """Text that starts with a role and has no quotes is a list to YAML, but has no sentence in it."""
    is_list_of_texts = all(
        " " in (item.scalar or "") or not (item.scalar or "").isascii() for item in node.items()
    )
    return node.items() if is_list_of_texts else [node]


def infer_unknowns(source: WorldSource, casts: Iterable[tuple[str, Sequence[str]]]) -> None:
    """A role is a thing's or a place's if the game ever fills it with one."""
    kinds = dict.fromkeys(source.things, "thing") | dict.fromkeys(source.locations, "location")
    kinds |= dict.fromkeys(source.characters, "character") | {
        f"?{role}": kind for role, kind in source.dealt.items()
    }
    for name, cast in casts:
        if event := source.bundle["events"].get(type_key(name, len(cast))):
            for at, filler in enumerate(cast):
                event["unknowns"][at] = _UNKNOWN_FOR.get(kinds.get(filler, filler), event["unknowns"][at])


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
