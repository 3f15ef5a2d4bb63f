"""Reads `game.yaml`, or for a lone Ink file, the tags at its top."""

from __future__ import annotations

import re
from typing import Literal

from hubbub import limits
from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.catalogue import storylets as storylet_problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.report import Report
from hubbub.compiler.settings.updates import read_renamed
from hubbub.compiler.symbols import Mention
from hubbub.compiler.world.places import read_area
from hubbub.compiler.world.source import WorldSource
from hubbub.play.bundle import JournalData, MapData, MeterData, Settings, TagRule
from hubbub.play.languages.table import language_code
from hubbub.play.reader import VOICES

CODES, _SEEDS = 100_000, 1 << 24
"""How many seeds a new playthrough draws among: few enough to read out, if the game asks for that."""

_RENAME = re.compile(r"([\w.]+)\s*:\s*([\w.]+)")
THEMES: tuple[Literal["dark", "light"], ...] = ("dark", "light")
TOP_TAGS = (
    "title",
    "author",
    "description",
    "theme",
    "language",
    "game",
    "layout",
    "speakers",
    "persistent",
    "warning",
    "markdown",
    "renamed",
)
_ONE_OF = {"theme": THEMES, "layout": ("stage", "page"), "markdown": ("true", "false")}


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
        is_usable = name not in _ONE_OF or value.strip().casefold() in _ONE_OF[name]
        if colon and name in TOP_TAGS and name != "renamed" and is_new and is_usable:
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
    tags: list[TagRule],
    own_commands: list[str],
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
        "layout": top["layout"].one_of(("stage", "page"), "page" if lone else "stage"),
        "lone": lone,
        "meters": [_meter(node, source, story) for node in top["meters"].items()],
        "journal": None if lone else _journal(top["journal"], source),
        "rollback": rollback.integer(0, 0, limits.ROLLBACK)
        if is_count
        else limits.ROLLBACK * rollback.flag(True),
        "renamed": read_renamed(top["renamed"]),
        "extensions": extensions,
        "packages": [node.text() for node in top["packages"].items()],
        "persistent": [word.text for word in persistent_names(top) if _is_global(word, story, top.report)],
        "has_extras": False,
        "markdown": top["markdown"].flag(),
        "seeds": CODES if top["codes"].flag() else _SEEDS,
        "tags": tags,
        "own_commands": own_commands,
        "voices": {
            who: voice
            for who, node in source.characters.items()
            if (voice := node["stage"].one_of(VOICES, ""))
        },
        "doors": {
            name: _doors(name, node, source) for name, node in source.locations.items() if node["doors"]
        },
        "pairing": [verb for verb in source.bundle["verbs"] if _is_pairing(verb, story)],
        "map": _map(top["map"], source),
    }


def persistent_names(top: Node) -> list[Snippet]:
    return [word for item in top["persistent"].items() for word in item.snippet.split(", ")]


def _is_global(name: Snippet, story: CompiledStory, report: Report) -> bool:
    report.references.append(Mention("variable", name.text, name.place))
    if name.text not in story.globals:
        name.add(storylet_problems.UNKNOWN_GLOBAL, story.globals, name=name.text)
    return name.text in story.globals


def _doors(place: str, node: Node, source: WorldSource) -> dict[str, list[float]]:
    exits, doors = source.bundle["locations"][place]["exits"], {}
    for key, item in node["doors"].entries():
        if key.one_of(exits, "") and (sides := read_area(item)):
            doors[source.known(key, "location")] = sides
    return doors


def _is_pairing(verb: str, story: CompiledStory) -> bool:
    choices = (choice.text.casefold() for flow in story.flows.values() for choice in flow.choices)
    return verb.casefold() == "use" or any(text.startswith(f"{verb.casefold()} with ") for text in choices)


def _map(node: Node, source: WorldSource) -> MapData | None:
    image = node and node.require("image") and source.folder.find(node["image"].text(), node["image"].place)
    places = {}
    for key, item in node["places"].entries():
        point = [each.number(50, 0, 100) for each in item.items()]
        if len(point) != 2:
            item.wrong("[x, y], each in percent of the picture")
        places[source.known(key, "location")] = point
    return {"image": image, "places": places} if isinstance(image, str) else None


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
