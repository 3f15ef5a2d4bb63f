"""Reads a character's schedule, from YAML or from one of Anansi's XML files."""

from __future__ import annotations

from hubbub.compiler.catalogue import yaml as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.xml_file import Element, read_xml
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.query import QueryData, load_query
from hubbub.world.bundle import ScheduleEntryData

_ME = ("me",)


def read_schedule(source: WorldSource, node: Node) -> list[ScheduleEntryData]:
    """Each item is an entry, or the name of an XML file."""
    entries: list[ScheduleEntryData] = []
    own: list[int] = []
    for item in node.items():
        if item.scalar is None:
            for entry in _entries(
                source, item, source.query(item["preconditions"], _ME, item["location"].scalar or "")
            ):
                own.append(len(entries))
                entries.append(entry)
        elif (name := source.folder.find(item.text(), item.place)) and (top := read_xml(source.folder, name)):
            entries += _from_xml(source, top)
    # Anansi's files count on the first entry winning, so they are left as they are.
    for at in own:
        entries[at]["narrower"] = [
            other
            for other in own
            if entries[other]["priority"] == entries[at]["priority"]
            and _is_within(entries[other], entries[at], source)
            and not _is_within(entries[at], entries[other], source)
        ]
    return entries


def _is_within(entry: ScheduleEntryData, other: ScheduleEntryData, source: WorldSource) -> bool:
    """Whether the other entry applies whenever this one does."""
    times, weekdays = source.bundle["clock"]["times"], source.bundle["clock"]["weekdays"]
    return (
        set(entry["times"] or times) <= set(other["times"] or times)
        and set(entry["weekdays"] or weekdays) <= set(other["weekdays"] or weekdays)
        and set(entry["query"]["statements"]) >= set(other["query"]["statements"])
    )


def _entries(source: WorldSource, node: Node, query: QueryData) -> list[ScheduleEntryData]:
    """The entry in a node, unless it has no place."""
    clock, where = source.bundle["clock"], node.require("location")
    place = where.text()
    if place.startswith("?"):
        source.queries.require(where.snippet, load_query(query).binds)
    else:
        place = source.known(where, "location")
    entry: ScheduleEntryData = {
        "times": [item.one_of(clock["times"], "") for item in node["timeOfDay"].items()],
        "weekdays": [item.one_of(clock["weekdays"], "") for item in node["weekday"].items()],
        "location": place,
        "priority": node["priority"].number(0, 0),
        "narrower": [],
        "query": query,
    }
    return [entry] if place else []


def _from_xml(source: WorldSource, top: Element) -> list[ScheduleEntryData]:
    entries: list[ScheduleEntryData] = []
    for definition in _named([top], "Schedules") and _named(top.children, "ScheduleDefinition"):
        groups = _named(definition.children, "Preconditions", "ScheduleEntries")
        tests = [test for group in groups if group.name == "Preconditions" for test in group.children]
        lines = [_statement(source, test.attributes) for test in tests]
        query = source.queries.read(lines, _ME, definition.attributes.place).data
        listed = [child for group in groups if group.name == "ScheduleEntries" for child in group.children]
        for element in _named(listed, "ScheduleEntry"):
            entries += _entries(source, element.attributes, query)
            element.attributes.report_unread()
    return entries


def _named(elements: list[Element], *names: str) -> list[Element]:
    """The elements that belong here. Any other is reported."""
    for element in elements:
        if element.name not in names:
            reason = f"<{element.name}> stands where <{names[-1]}> belongs"
            element.attributes.add(problems.XML_SYNTAX, reason=reason)
    return [element for element in elements if element.name in names]


def _statement(source: WorldSource, test: Node) -> Snippet:
    text = ""
    match test.require("type").one_of(("IsDay", "IsWeekday", "Query"), None):
        case "IsDay":
            text = f"date.day!{test.require('day').integer(1, 1)}"
        case "IsWeekday":
            weekdays = source.bundle["clock"]["weekdays"]
            text = f"date.weekday!{test.require('weekday').one_of(weekdays, weekdays[0])}"
        case "Query":
            return test.require("query").snippet
    return Snippet.at(source.report, text, test.place)
