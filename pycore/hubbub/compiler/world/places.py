"""Reads the clock, the map, things and verbs."""

from __future__ import annotations

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.text import Text
from hubbub.world.bundle import NOWHERE
from hubbub.world.clock import CONTEXT, TIMES, WEEKDAYS


def read_clock(source: WorldSource) -> None:
    section = source.section("clock")
    times = _clock_words(source, section["timesOfDay"], TIMES)
    weekdays = _clock_words(source, section["weekdays"], WEEKDAYS)
    source.bundle["clock"] = {
        "times": times,
        "weekdays": weekdays,
        "steps": section["steps"].integer(1, 1, 1000),
        "first_time": times.index(section["start"]["timeOfDay"].one_of(times, times[0])),
        "first_weekday": weekdays.index(section["start"]["weekday"].one_of(weekdays, weekdays[0])),
    }


def _clock_words(source: WorldSource, node: Node, usual: list[Text]) -> list[str]:
    for item in node.items():
        if (word := item.id()) not in usual:
            source.wording(Node(item.report, item.place, word.replace("_", " ")), CONTEXT)
    return node.ids() or ["".join(word) for word in usual]


def read_locations(source: WorldSource) -> None:
    for name, node in source.locations.items():
        exits = [source.known(item, "location") for item in node["exits"].items()]
        source.bundle["locations"][name]["exits"] = [
            way for way in dict.fromkeys(exits) if way not in ("", NOWHERE)
        ]


def read_things(source: WorldSource) -> None:
    things = source.bundle["things"]
    for name, node in source.things.items():
        holder = source.known_or_dealt(node["location"], "holder")
        outer: str | None = holder
        while outer in things and outer != name:
            outer = things[outer or ""]["location"]
        if outer == name:
            node["location"].wrong("somewhere outside this thing")
        things[name]["location"] = holder if holder not in ("", NOWHERE) and outer != name else None
        things[name]["knot"] = node["knot"].text() or None
        things[name]["area"] = read_area(node["area"])


def read_area(node: Node) -> list[float] | None:
    sides = [item.number(0, 0, 100) for item in node.items()]
    if node and len(sides) != 4:
        node.wrong("[x, y, width, height], each in percent of the background")
    return sides if len(sides) == 4 else None


def read_verbs(source: WorldSource) -> None:
    section = source.section("verbs")
    nothing = Node(section.report, section.place)
    for key, line in [(item, nothing) for item in section.items()] if section.is_list else section.entries():
        if verb := key.text():
            name = source.label(key, "verb", key)
            source.bundle["verbs"][verb] = {
                "name": name,
                "line": source.wording(line, f"verb:{verb}", ("thing", "other")),
            }
