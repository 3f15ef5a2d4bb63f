"""Finds what a game has for its title screen's extras: pictures, music, endings and achievements."""

import posixpath

from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.media.commands import CommandNode
from hubbub.compiler.media.mentions import NamedFile
from hubbub.compiler.world.source import WorldSource
from hubbub.play import protocol
from hubbub.play.bundle import Assets
from hubbub.play.stage.arguments import FOLDERS
from hubbub.play.stage.assets import find_file


def read_extras(
    top: Node, source: WorldSource, commands: list[CommandNode], assets: Assets
) -> protocol.Extras:
    nodes = [node for node in commands if node.is_line]
    room = top["musicRoom"]
    titles = {find_file(assets, key.text(), "audio"): title for key, title in room.pairs or ()}
    has_room = room.is_mapping or room.flag(True)

    def track(file: str) -> protocol.Extra:
        stem = posixpath.splitext(posixpath.basename(file))[0].replace("_", " ").replace("-", " ")
        title = source.wording(titles[file], "music") if file in titles else None
        return _extra(file, list(title or ["", stem.capitalize()]))

    return {
        "cg": [_extra(file) for file in _files(nodes, "cg", assets)] if top["gallery"].flag(True) else [],
        "music": [track(file) for file in _files(nodes, "music", assets)] if has_room else [],
        "ending": _endings(nodes, source),
        "achieve": _achievements(top["achievements"], nodes, source),
    }


def _extra(name: str, title: list[str] | None = None, about: list[str] | None = None) -> protocol.Extra:
    return {"id": name, "name": title, "description": about, "isHidden": False}


def _files(nodes: list[CommandNode], command: str, assets: Assets) -> list[str]:
    """In the order of the story. A name that is partly computed stands for each file that fits."""
    files: list[str | None] = []
    for node in (node for node in nodes if node.command.name == command):
        for parameter, word in node.arguments:
            if parameter and parameter is node.command.parameters[0] and word.text != HOLE:
                named = NamedFile(FOLDERS[parameter.kind], word.text, word)
                fitting = (file for key, file in assets["files"].items() if named.pattern.fullmatch(key))
                files += fitting if HOLE in word.text else [find_file(assets, word.text, named.folder)]
    return [*filter(None, dict.fromkeys(files))]


def _endings(nodes: list[CommandNode], source: WorldSource) -> list[protocol.Extra]:
    nodes = [node for node in nodes if node.command.name == "ending"]
    units = {unit.place[:2]: unit for unit in source.strings if unit.kind == "line"} if nodes else {}
    endings: dict[str, protocol.Extra] = {}
    for node in nodes:
        if node.words and HOLE not in (words := node.words[0].text):
            unit = units.get(node.head.place[:2])
            endings.setdefault(words, _extra(words, [unit.context, unit.source] if unit else ["", words]))
    return [*endings.values()]


def _achievements(section: Node, nodes: list[CommandNode], source: WorldSource) -> list[protocol.Extra]:
    found = []
    for key, node in section.entries():
        entry, context = node if node.is_mapping else Node(node.report, node.place), f"achievement:{key.id()}"
        title = source.label(entry["name"] if node.is_mapping else node, context, key)
        about = source.wording(entry["description"], context)
        found.append(
            _extra(key.id(), list(title), list(about) if about else None)
            | {"isHidden": entry["hidden"].flag()}
        )
    names = [each["id"] for each in found]
    for word in (word for node in nodes if node.command.name == "achieve" for word in node.words[:1]):
        if word.text not in names and HOLE not in word.text:
            word.add(problems.UNKNOWN_ACHIEVEMENT, names, name=word.text)
    return found
