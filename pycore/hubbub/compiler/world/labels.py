"""Resolves traits, once everything that can name one has been read.

TDRS's files add and ask about traits that they never declare. Such a trait is only a label.
"""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.calls import CallNode
from hubbub.compiler.world.source import WorldSource


def resolve_traits(source: WorldSource) -> None:
    """Declare the labels, give characters and relationships their starting traits, and check each call's."""
    data = source.bundle
    uses = [(call, kind, text) for call in source.calls.nodes for kind, text in _traits_in(call)]
    labels = [
        text.text for call, kind, text in uses if call.is_effect and _is_a_persons(source, call, kind, text)
    ]
    sentences = (
        each
        for query in source.queries.nodes
        for node in query.statements
        for each in node.statement.sentences
    )
    asked = {sentence.terms[-1] for sentence in sentences if sentence.terms[-2:-1] == ("traits",)}
    labels += [
        item.text() for _, _, items in source.starting_traits for item in items if item.text() in asked
    ]
    for label in labels:
        data["traits"].setdefault(
            label,
            {"name": ["trait", label], "type": None, "description": None, "modifiers": [], "conflicts": []},
        )
    for held, kind, items in source.starting_traits:
        held += _starting(source, kind, items)
    for character in data["characters"].values():
        for relationship in character["relationships"].values():
            if relationship["type"] not in relationship["traits"]:
                relationship["type"] = None
    for call, kind, text in uses:
        if not _is_a_persons(source, call, kind, text):
            continue
        if text.text not in source.traits and (call.is_effect or _may_be_a_things(source, call, kind)):
            _warn(source, text)
        else:
            source.names.check(kind, text.text, text.place)


def _traits_in(call: CallNode) -> Iterator[tuple[str, Snippet]]:
    for kind, (value, text) in zip(call.kinds, call.arguments, strict=False):
        if kind in ("trait", "relationship_trait") and value is not None:
            yield kind, text


def _may_be_a_things(source: WorldSource, call: CallNode, kind: str) -> bool:
    return kind == "trait" and call.values[0] not in source.characters


def _is_a_persons(source: WorldSource, call: CallNode, kind: str, trait: Snippet) -> bool:
    """Any word may be the trait of a place or a thing."""
    if not _may_be_a_things(source, call, kind):
        return True
    owners = (*source.bundle["locations"].values(), *source.bundle["things"].values())
    is_a_things = trait.text not in source.traits and any(trait.text in each["traits"] for each in owners)
    return call.values[0] is None and not is_a_things


def _warn(source: WorldSource, trait: Snippet) -> None:
    if not source.names.unsure:
        trait.add(problems.UNDECLARED_TRAIT, source.traits, name=trait.text)


def _starting(source: WorldSource, kind: str, items: list[Node]) -> list[str]:
    traits, held = source.bundle["traits"], list[str]()
    for item in items:
        if item.text() in traits and item.text() not in source.traits:
            _warn(source, item.snippet)
        if (trait := source.known(item, kind)) and trait not in held:
            if other := next((other for other in traits[trait]["conflicts"] if other in held), None):
                item.add(problems.CONFLICTING_TRAITS, name=trait, other=other)
            else:
                held.append(trait)
    return held
