"""What the page shows of a game before the engine has started."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from hubbub.compiler.catalogue import checks as check_problems
from hubbub.compiler.checks.colours import COLOURS, is_colour
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.media.assets import FONTS
from hubbub.compiler.media.commands import CommandNode
from hubbub.compiler.settings.extras import read_extras
from hubbub.compiler.settings.lasting_id import is_nameless
from hubbub.compiler.settings.read import CODES, THEMES
from hubbub.compiler.translation.units import Unit
from hubbub.compiler.world.source import WorldSource
from hubbub.play.bundle import Assets, Settings
from hubbub.play.protocol import FrontMatter, Speaker
from hubbub.play.stage.assets import find_file
from hubbub.text import escape_braces


def read_front_matter(
    top: Node, source: WorldSource, settings: Settings, commands: list[CommandNode], assets: Assets
) -> FrontMatter:
    folder, warning = source.folder, source.wording(top.first("warning", "contentWarning"), "warning")

    def file(node: Node) -> str | None:
        return folder.find(node.text(), node.place) if node else None

    for key in ("title", "description", "credits"):
        if text := top[key].text():
            source.strings.append(Unit(key, escape_braces(text), top[key].place))
    is_folder = not settings["lone"]
    return {
        "author": top["author"].text(),
        "description": top["description"].text(),
        "credits": top["credits"].text(),
        "title": folder.sources.name
        if is_nameless(top, not is_folder, settings["title"])
        else settings["title"],
        "language": settings["language"],
        "layout": settings["layout"],
        "journal": settings["journal"] is not None,
        "theme": top["theme"].one_of(THEMES, None),
        "cover": file(top["cover"]),
        "titleMusic": file(top["titleMusic"]),
        "themeCss": folder.find("theme.css"),
        "scripts": folder.files("extensions", ".js") if is_folder else [],
        "warning": list(warning) if warning else None,
        "speakers": dict(_speakers(source, assets)),
        "hasMap": bool(settings["journal"] and settings["journal"]["map"]),
        "seeds": settings["seeds"],
        "hasCodes": settings["seeds"] == CODES,
        "commands": sorted({node.command.name for node in commands} | _transitions(commands)),
        "extras": read_extras(top, source, commands, assets),
    }


def _speakers(source: WorldSource, assets: Assets) -> Iterator[tuple[str, Speaker]]:
    for who, node in source.characters.items():
        colour, sound = node.first("colour", "color"), node["sound"]
        if (colour or node.has("colour") or node.has("color")) and not is_colour(colour.text()):
            colour.wrong('a colour, such as teal or "#c0392b" in quotes', COLOURS)
        file = find_file(assets, sound.text(), "audio")
        if sound and not file:
            sound.add(check_problems.MISSING_ASSET, noun="sound", name=sound.text(), folder="audio")
        if colour or file:
            yield who, {"colour": colour.text() or None, "sound": file}


def _transitions(commands: list[CommandNode]) -> set[str]:
    return {"with" for node in commands if "with" in node.command.args}


def front_matter_files(front: Mapping[str, Any], folder: Folder) -> list[str]:
    """The files that the front matter names, and the fonts that a theme may use."""
    named = [front["cover"], front["titleMusic"], front["themeCss"], *front["scripts"]]
    return [*filter(None, named), *(folder.files("fonts", *FONTS) if front["themeCss"] else ())]
