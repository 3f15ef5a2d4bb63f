"""Reads what characters may choose to do: `autonomous` events, traits' `likes`, and `drama`."""

from __future__ import annotations

from hubbub.compiler.catalogue import gossip as gossip_problems
from hubbub.compiler.catalogue import patterns as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.conversation import move_label
from hubbub.compiler.world.gossip import interest_of
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.drama.autonomy import AutonomyData
from hubbub.drama.deed import DeedData
from hubbub.logic.query import load_query

OUT_OF_CHARACTER = 0.2
"""The default of the one dial: at most this share of the town's turns go against the actor's nature."""

_MOST = 1_000_000
_MILDLY = 1
"""How much everyone likes a deed that nothing else weighs, and that would otherwise never happen."""


def read_autonomy(source: WorldSource) -> AutonomyData | None:
    """The bundle's part, or None if no event is autonomous."""
    tags = [tag for event in source.events.values() for tag in event.tags]
    likes = {trait: _likes(node["likes"], tags) for trait, node in source.traits.items()}
    liked_tags = {tag for scores in likes.values() for tag in scores}
    deeds = [deed for event in source.events.values() if (deed := _deed(source, event, liked_tags))]
    dial = source.section("drama")["outOfCharacter"].number(OUT_OF_CHARACTER, 0, 1)
    if not deeds:
        return None
    return {"deeds": deeds, "likes": {trait: liked for trait, liked in likes.items() if liked}, "dial": dial}


def _likes(node: Node, tags: list[str]) -> dict[str, float]:
    for tag, _ in node.entries():
        if tag.text() not in tags:
            tag.add(problems.UNUSED_LIKING, tags, name=tag.text())
    return {tag.text(): _utility(score) for tag, score in node.entries()}


def _utility(node: Node) -> float:
    return node.number(0, -_MOST, _MOST)


def _deed(source: WorldSource, event: EventSource, liked_tags: set[str]) -> DeedData | None:
    node = event.node["autonomous"]
    if node.scalar is not None:
        if not node.flag():
            return None
        node = Node(node.report, node.place)
    elif not event.node.has("autonomous"):
        if event.node["label"]:
            event.node.key("label").add(gossip_problems.LABEL_WITHOUT_DEED)
        return None
    roles = list(event.roles)
    if not roles:
        event.node.key("autonomous").add(problems.NOBODY_TO_ACT)
    preconditions = source.query(node["preconditions"], ["me", *roles[:2]])
    is_weighed = node["utility"] or node["motives"].items() or liked_tags.intersection(event.tags)
    found = load_query(preconditions).binds
    return {
        "type": event.name,
        "roles": roles,
        "tags": list(event.tags),
        "utility": _utility(node["utility"]) if is_weighed else _MILDLY,
        "preconditions": preconditions if preconditions["statements"] else None,
        "label": source.wording(move_label(event.node), f"label:{event.name}", roles),
        "visibility": event.node["visibility"].text("public").lower()
        if interest_of(event.node)
        else "secret",
        "uncast": [role for role in roles[2:] if role not in found],
        "motives": [
            {
                "preconditions": source.query(motive["preconditions"], ["me", *roles]),
                "utility": _utility(motive.require("utility")),
            }
            for motive in node["motives"].items()
        ],
    }
