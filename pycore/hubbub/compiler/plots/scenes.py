"""Reads the parts of a scene."""

from __future__ import annotations

from collections.abc import Collection

from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.plots import names
from hubbub.compiler.world.source import WorldSource
from hubbub.drama.plot import DeedData, PartData


def makers(scene: Node) -> list[str]:
    """The parts that make an event, which later ones may name as a variable."""
    return [name for name, part in scene.by_id().items() if part["do"] or part["plot"]]


def read_scene(
    scene: Node,
    source: WorldSource,
    given: Collection[str],
    storylets: Collection[str],
    plots: Collection[str],
) -> dict[str, PartData]:
    """The parts, in written order. One that names another's event comes after it without saying so."""
    nodes = scene.by_id()
    made = makers(scene)
    parts: dict[str, PartData] = {}
    for name, node in nodes.items():
        deed = _deed(node["do"], source, [*given, *made])
        words = [*deed["cast"], *deed["details"].values()] if deed else []
        used = [other for other in made if f"?{other}" in words and other not in given]
        part = parts[name] = {
            "who": _who(node, source, given),
            "after": list(dict.fromkeys([*names.several(node["after"], "part of this scene", nodes), *used])),
            "go": source.known_or_dealt(node["go"], "location") if node["go"] else None,
            "do": deed,
            "storylet": names.one(node["storylet"], "storylet", storylets),
            "plot": names.one(node["plot"], "plot", plots),
            "interrupt": node["interrupt"].flag(True),
            "place": list(node.place),
        }
        if name == "me":
            node.add(problems.MUDDLED_GOAL, fault='a part cannot be called "me": ?me is whoever plays it')
        if not node.first("go", "do", "storylet", "plot"):
            node.add(problems.MUDDLED_GOAL, fault='a part needs "go", "do", "storylet" or "plot"')
        if part["storylet"] and part["who"] not in ("player", "?me", ""):
            node["storylet"].add(problems.MUDDLED_GOAL, fault="only the player's part can be a storylet")
    names.in_order({name: part["after"] for name, part in parts.items()}, nodes, "parts")
    return parts


def _who(part: Node, source: WorldSource, given: Collection[str]) -> str:
    who = part["who"]
    if who and who.text() != "?me":
        return source.known_or_dealt(who, "character")
    if "me" in given:
        return "?me"
    if not who and part["storylet"]:
        return "player"
    fault = 'this part needs a character as "who". There is a ?me only in a plot that is some part\'s own'
    (who or part).add(problems.MUDDLED_GOAL, fault=fault)
    return ""


def _deed(node: Node, source: WorldSource, bound: Collection[str]) -> DeedData | None:
    action = source.action(node, bound) if node else None
    if action is None:
        return None
    return {"type": action.type, "cast": list(action.cast), "details": dict(action.details)}
