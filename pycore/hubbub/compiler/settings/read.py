"""Reads `game.yaml`, or for a lone Ink file, the tags at its top."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Literal

from hubbub import limits
from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.catalogue import storylets as storylet_problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.media.assets import FONTS
from hubbub.compiler.settings.lasting_id import is_nameless
from hubbub.compiler.settings.updates import read_renamed
from hubbub.compiler.translation.units import Unit
from hubbub.compiler.world.source import WorldSource
from hubbub.play.bundle import JournalData, MeterData, Settings
from hubbub.play.languages.table import language_code
from hubbub.play.protocol import FrontMatter
from hubbub.text import escape_braces

_RENAME = re.compile(r"([\w.]+)\s*:\s*([\w.]+)")
_THEMES: tuple[Literal["dark", "light"], ...] = ("dark", "light")
_TOP_TAGS = ("title", "author", "description", "theme", "language", "game")


def tags_as_settings(story: CompiledStory, top: Node) -> Node:
    """Inky's `# title:`, `# author:` and `# theme:`, as if they stood in a `game.yaml`."""
    top.pairs = []
    renamed = Node(top.report, top.place)
    renamed.pairs = []
    for tag in story.tags:
        name, colon, value = tag.text.partition(":")
        name = name.strip().casefold()
        for old, new in _RENAME.findall(value) if name == "renamed" else ():
            renamed.pairs.append((Node(top.report, tag.place, old), Node(top.report, tag.place, new)))
        is_new = name not in [key.text() for key, _ in top.pairs]
        is_usable = name != "theme" or value.strip().casefold() in ("dark", "light")
        if colon and name in _TOP_TAGS and is_new and is_usable:
            top.pairs.append((Node(top.report, tag.place, name), Node(top.report, tag.place, value)))
    if renamed.pairs:
        top.pairs.append((Node(top.report, top.place, "renamed"), renamed))
    return top


def read_settings(
    top: Node,
    source: WorldSource,
    story: CompiledStory,
    *,
    game_id: str,
    name: str,
    lone: bool,
    extensions: dict[str, str],
) -> Settings:
    """What the engine needs. `name` stands in for a missing title."""
    title = top["title"].text() or name
    language = language_code(top["language"].text("en"))
    if not language and not lone:
        top["language"].wrong("a language's code, such as en, fr or pt-BR")
    rollback = top["rollback"]
    is_count = rollback.text().isdigit()
    return {
        "id": game_id,
        "title": title,
        "language": language or "en",
        "layout": "page" if lone else top["layout"].one_of(("stage", "page"), "stage"),
        "lone": lone,
        "meters": [_meter(node, source, story) for node in top["meters"].items()],
        "journal": None if lone else _journal(top["journal"], source),
        "rollback": rollback.integer(0, 0, limits.ROLLBACK)
        if is_count
        else limits.ROLLBACK * rollback.flag(True),
        "renamed": read_renamed(top["renamed"]),
        "extensions": extensions,
        "packages": [node.text() for node in top["packages"].items()],
    }


def _meter(node: Node, source: WorldSource, story: CompiledStory) -> MeterData:
    watch = node.require("watch")
    if watch and watch.text() not in story.globals:
        watch.add(storylet_problems.UNKNOWN_GLOBAL, story.globals, name=watch.text())
    watch.refer("variable")
    low, high = node["min"].number(0), node["max"].number(100)
    if high <= low:
        (node["max"] or node).add(problems.METER_RANGE)
    label = source.wording(node["label"] or watch, "meter") or ["meter", ""]
    return {"label": label, "watch": watch.text(), "min": low, "max": high}


def _journal(node: Node, source: WorldSource) -> JournalData | None:
    """By default it shows the stat that says whom people like, since any other may be a secret."""
    if node and not node.is_mapping:
        if not node.flag():
            return None
        node = Node(node.report, node.place)
    stats = source.relationship_stats
    gossip = source.section("gossip")
    liking = gossip["likingStat"].text("Friendship") if gossip.is_mapping else "Friendship"
    listed = [source.known(item, "relationship_stat") for item in node["stats"].items()]
    journal: JournalData = {
        "people": node["people"].flag(len(source.characters) > 1),
        "stats": listed if node.has("stats") else [liking] if liking in stats else [],
        "heard": node["heard"].flag(any(event.name != "Tell" for event in source.events.values())),
        "clashes": node["clashes"].flag(True),
        "arcs": node["arcs"].flag(bool(source.section("patterns"))),
        "map": node["map"].flag(len(source.locations) > 1),
    }
    return journal if journal["people"] or journal["heard"] or journal["arcs"] or journal["map"] else None


def read_front_matter(top: Node, folder: Folder, source: WorldSource, settings: Settings) -> FrontMatter:
    """What the page shows before the engine has started."""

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
        "theme": top["theme"].one_of(_THEMES, None),
        "cover": file(top["cover"]),
        "titleMusic": file(top["titleMusic"]),
        "themeCss": folder.find("theme.css"),
        "scripts": folder.files("extensions", ".js") if is_folder else [],
    }


def front_matter_files(front: Mapping[str, Any], folder: Folder) -> list[str]:
    """The files that the front matter names, and the fonts that a theme may use."""
    named = [front["cover"], front["titleMusic"], front["themeCss"], *front["scripts"]]
    return [*filter(None, named), *(folder.files("fonts", *FONTS) if front["themeCss"] else ())]
