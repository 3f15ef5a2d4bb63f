"""Reads characters and their relationships."""

from __future__ import annotations

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.deal import relating
from hubbub.compiler.world.schedules import read_schedule
from hubbub.compiler.world.source import WorldSource
from hubbub.world.bundle import NOWHERE, RelationshipData
from hubbub.world.words.pronouns import FORMS, SETS


def read_characters(source: WorldSource) -> None:
    for name, node in source.characters.items():
        character = source.bundle["characters"][name]
        place = source.known_or_dealt(node["location"], "location")
        character["forms"] = _forms(node["pronouns"])
        character["has_pronouns"] = bool(node["pronouns"])
        character["pronouns"] = character["forms"][0]
        character["knot"] = node["knot"].text() or None
        character["location"] = place if place not in ("", NOWHERE) else None
        character["schedule"] = read_schedule(source, node["schedule"])
        character["traits"] = _traits(source, node["traits"].items(), "trait")
        character["stats"] = _stats(source, node["stats"], "stat")
        for key, item in node["relationships"].entries():
            if key.text().startswith("?"):
                if source.known_or_dealt(key, "character"):
                    source.bundle["deal"][key.text()[1:]]["effects"] += relating(source, name, key, item)
                continue
            relationship = _relationship(source, item)
            if target := source.known(key, "character"):
                character["relationships"][target] = relationship


def _forms(node: Node) -> list[str]:
    """`she`, `she/her`, or all five forms of the writer's own."""
    forms = [form.strip() for item in node.items() for form in item.text().lower().split("/")]
    if len(forms) == len(FORMS) and all(form.isalpha() for form in forms):
        return forms
    if forms and forms[0] not in SETS:
        node.wrong("he, she, they or it, or five forms such as xe/xem/xyr/xyrs/xemself", SETS)
    return list(SETS.get(forms[0] if forms else "", FORMS))


def _relationship(source: WorldSource, node: Node) -> RelationshipData:
    traits = _traits(source, [*node["type"].items(), *node["traits"].items()], "relationship_trait")
    stats = _stats(source, node["stats"], "relationship_stat")
    return {"traits": traits, "stats": stats, "type": node["type"].text() or None}


def _traits(source: WorldSource, items: list[Node], kind: str) -> list[str]:
    """A list that `resolve_traits` will fill."""
    held: list[str] = []
    source.starting_traits.append((held, kind, items))
    return held


def _stats(source: WorldSource, node: Node, kind: str) -> dict[str, float]:
    pairs = [
        (source.calls.stat(kind, key.text(), key.snippet), value.number(0)) for key, value in node.entries()
    ]
    return {stat: value for stat, value in pairs if stat}
