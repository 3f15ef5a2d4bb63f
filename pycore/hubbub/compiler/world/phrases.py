"""Reads `phrases:` from the game, its traits and its characters."""

from __future__ import annotations

from collections import defaultdict

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.query import load_query
from hubbub.world.bundle import PhrasesData, VariantData

_GIVEN = ("speaker", "listener", "about")
_FILLED_IN = ("news", "source", "place", "where", "company")
"""What the phrases in which people tell things are given."""


def read_phrases(source: WorldSource) -> PhrasesData:
    """Every phrase, by its key."""
    phrases: PhrasesData = defaultdict(lambda: {"characters": {}, "traits": {}, "game": []})
    for owner in (*source.traits.values(), *source.characters.values(), None):
        for name, _ in (owner["phrases"] if owner is not None else source.section("phrases")).entries():
            name.declare("phrase")
    for key, node in source.section("phrases").by_id().items():
        phrases[key]["game"] = _variants(node, source, f"phrase:{key}")
    for trait, owner in source.traits.items():
        for key, node in owner["phrases"].by_id().items():
            phrases[key]["traits"][trait] = _variants(node, source, f"phrase:{key}:{trait}")
    for character, owner in source.characters.items():
        for key, node in owner["phrases"].by_id().items():
            phrases[key]["characters"][character] = _variants(node, source, f"phrase:{key}:{character}")
    return dict(phrases)


def _variants(node: Node, source: WorldSource, context: str) -> list[VariantData]:
    variants: list[VariantData] = []
    for item in node.items():
        # An item is a text, or a mapping with one or more texts and their preconditions.
        texts = item.require("text") if item.is_mapping else item
        conditions = item["preconditions"] if item.is_mapping else Node(item.report, item.place)
        query = source.query(conditions, _GIVEN)
        for text in texts.items():
            if wording := source.wording(text, context, [*_GIVEN, *_FILLED_IN, *load_query(query).binds]):
                variants.append({"wording": wording, "preconditions": query})
    return variants
