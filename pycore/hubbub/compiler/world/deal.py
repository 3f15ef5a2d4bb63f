"""Reads `deal`: the roles that are drawn at the start, and what each is given."""

from __future__ import annotations

import re

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.query import QueryData, load_query
from hubbub.world.bundle import EffectData

_SAYS_THE_KIND = {
    "thing": re.compile(r"(?<!not )\bthings\.\?x\b"),
    "location": re.compile(
        r"(?<!not )(?:\b(?:locations\.|location!|exits\.)\?x\b|\?x\.(?:exits|characters)\b)"
    ),
}
_TRAIT = re.compile(r"(?<!not )\?x\.traits\.([\w-]+)")


def role_query(role: str | None) -> str:
    """The named query through which a pattern finds a role."""
    return f"dealt-{role}"


def _query_of(entry: Node) -> Node:
    return entry.require("from") if entry.is_mapping else entry


def declare_roles(source: WorldSource) -> None:
    """Note each role, with the kind of thing that it is dealt to."""
    for key, entry in source.section("deal").entries():
        if (role := key.variable()) in ("x", "me"):
            key.add(problems.RESERVED_NAME, name=role, noun="a role")
        elif role:
            source.dealt[role] = _kind(source, " ".join(item.text() for item in _query_of(entry).items()))
            finding: QueryData = {"statements": [f"deal.{role}!?x"], "place": list(key.place)}
            source.named_queries[role_query(role)] = {
                "parameters": ["x"],
                "alternatives": [finding],
                "cycle": 0,
            }
    if source.dealt and "deal" in source.declared_at:
        source.report.add(problems.RESERVED_NAME, source.declared_at["deal"], name="deal", noun="an id")


def _kind(source: WorldSource, query: str) -> str:
    if kind := next((kind for kind, pattern in _SAYS_THE_KIND.items() if pattern.search(query)), None):
        return kind
    labels = {label for place in source.bundle["locations"].values() for label in place["traits"]}
    return "location" if (labels - source.traits.keys()).intersection(_TRAIT.findall(query)) else "character"


def read_deal(source: WorldSource) -> None:
    entries = {key.variable(): (key, entry) for key, entry in source.section("deal").entries()}
    for at, role in enumerate(source.dealt):
        key, entry = entries[role]
        source.queries.dealt = [*source.dealt][:at]
        query = source.query(_query_of(entry))
        source.queries.dealt = source.dealt
        found = load_query(query)
        if early := [name for name in found.variables if name in [*source.dealt][at:]]:
            key.add(problems.DEALT_TOO_LATE, name=early[0], role=role)
        elif "x" not in found.binds:
            key.add(problems.NOBODY_DEALT, name=role)
        effects = _gifts(source, role, entry) if entry.is_mapping else []
        source.bundle["deal"][role] = {"query": query, "effects": effects}


def _gifts(source: WorldSource, role: str, entry: Node) -> list[EffectData]:
    """`traits`, `relationships` and `location` are short for effects."""
    effects = [each for trait in entry["traits"].items() for each in _effect(source, trait, "AddTrait ?x")]
    if place := entry["location"]:
        effects += _effect(
            source, place, "MoveThing ?x" if source.dealt[role] == "thing" else "MoveCharacter ?x"
        )
    for other, relationship in entry["relationships"].entries():
        effects += relating(source, "?x", other, relationship)
    return [*effects, *source.effects(entry["effects"], ["x"])]


def relating(source: WorldSource, owner: str, other: Node, relationship: Node) -> list[EffectData]:
    """The effects that make a relationship in which someone is dealt. Its stats are added to their bases."""
    pair = f"{owner} {other.text()}"
    effects = _effect(source, kind, f"SetRelationshipType {pair}") if (kind := relationship["type"]) else []
    for trait in relationship["traits"].items():
        effects += _effect(source, trait, f"AddRelationshipTrait {pair}")
    for stat, amount in relationship["stats"].entries():
        effects += _effect(source, stat, f"IncrementRelationshipStat {pair}", str(amount.number(0)))
    return effects


def _effect(source: WorldSource, node: Node, before: str, after: str = "") -> list[EffectData]:
    return source.effects(Node(node.report, node.place, f"{before} {node.text()} {after}"), ["x"])
