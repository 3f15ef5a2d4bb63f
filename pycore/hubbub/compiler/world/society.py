"""Reads stats, traits and social rules."""

from __future__ import annotations

from collections.abc import Container
from typing import get_args

from hubbub.chance import stable_hash
from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.query import QueryData, load_query
from hubbub.world.bundle import ModifierData, ModifierType, StatData, TraitType

_PAIR = ("owner", "target")


def read_stats(source: WorldSource) -> None:
    section = source.section("stats")
    for stats, group in (
        (source.stats, section["character"]),
        (source.stats, section["agent"]),
        (source.relationship_stats, section["relationship"]),
    ):
        for key, node in group.entries():
            if key.id():
                key.declare("stat")
                stats[key.id()] = _stat(source, key, node)


def _stat(source: WorldSource, key: Node, node: Node) -> StatData:
    """A number alone is the base."""
    base = node.number(0) if node.scalar is not None else None
    if base is not None:
        node = Node(node.report, node.place)
    low = node.first("min", "minValue").number(None)
    return {
        "name": source.label(node.first("name", "displayName"), "stat", key),
        "base": node.first("base", "baseValue").number(base or 0),
        "min": low,
        "max": node.first("max", "maxValue").number(None, low),
        "discrete": node.first("discrete", "isDiscrete").flag(),
    }


def read_traits(source: WorldSource) -> None:
    traits = source.bundle["traits"]
    for node in source.section("traits").items():
        key = node.require("traitID")
        word = node["traitType"].one_of(("agent", "character", "relationship"), "agent")
        kind: TraitType = "relationship" if word == "relationship" else "agent"
        if key.id() in traits:
            key.add(problems.DUPLICATE_ID, name=key.id(), first=source.traits[key.id()]["traitID"].place)
            node.set_aside()
        elif name := key.id():
            source.traits[name] = node
            key.declare("trait")
            traits[name] = {
                "name": source.label(node["displayName"], "trait", key),
                "type": kind,
                "description": source.wording(
                    node["description"], "trait", _PAIR[: 1 if kind == "agent" else 2]
                ),
                "modifiers": _modifiers(source, node, "stat" if kind == "agent" else "relationship_stat"),
                "conflicts": [],
            }
    for name, node in source.traits.items():
        for item in node["conflictingTraits"].items():
            if (other := item.id()) in traits:
                item.refer("trait")
                traits[name]["conflicts"].append(other)
                traits[other]["conflicts"].append(name)
            elif other and not source.names.unsure:
                traits[name]["conflicts"].append(other)
                item.add(problems.UNDECLARED_TRAIT, traits, name=other)


def read_social_rules(source: WorldSource) -> None:
    rules = source.bundle["social_rules"]
    for node in source.section("socialRules").items():
        query = source.query(node["preconditions"], _PAIR)
        source.check_whole(node, "modifiers")
        rules[rule_key("rule", query, rules)] = {
            "query": query,
            "modifiers": _modifiers(source, node, "relationship_stat"),
            "description": source.wording(node["description"], "rule", _PAIR),
        }


def rule_key(owner: str, query: QueryData, taken: Container[str]) -> str:
    """A name for a rule in a save, which outlasts the rules around it being edited."""
    key = f"{owner}:{stable_hash(*load_query(query).statements):08x}"
    while key in taken:
        key += "+"
    return key


def _modifiers(source: WorldSource, node: Node, kind: str) -> list[ModifierData]:
    modifiers: list[ModifierData] = []
    for item in node["modifiers"].items():
        name, value = item.require("statName"), item["value"].number(0)
        how: ModifierType = item["modifierType"].one_of(get_args(ModifierType), "FLAT")
        if name.text() and (stat := source.calls.stat(kind, name.text(), name.snippet)):
            modifiers.append({"stat": stat, "value": value, "type": how})
    return modifiers
