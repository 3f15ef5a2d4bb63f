"""Finds storylets that nothing leads to, and places that the player cannot get to.

It takes every query to be able to hold, so what it reports is certain.
"""

from __future__ import annotations

import posixpath

from hubbub.compiler import library
from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.routes import KNOT, PLACE, Routes, Stop, knot_stop, sendings
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.model import Model
from hubbub.compiler.report import Report, near_miss, slip_of
from hubbub.errors import Diagnostic, Place
from hubbub.ink.host import STUBS
from hubbub.ink.outline import knot_of
from hubbub.world.bundle import PLAYER

_MOST_GUESSES = 20
_MENUS = ("action", "location")
_BREAK_A_ROUTE = {"unknown-place", "unknown-storylet", "unknown-target", "unknown-knot", "unknown-plot-name"}


def check_reach(model: Model, mistakes: list[Diagnostic]) -> None:
    """`mistakes` are those found so far. What a misspelt name was meant to lead to counts as reached."""
    meant = _meant_stops(model, mistakes)
    if meant is None:
        return
    routes = Routes(model)
    reached = routes.reached([*routes.starts(), *meant])
    if not model.settings["lone"]:
        _check_places(model, routes, reached, {found.code for found in mistakes})
        _check_storylets(model, reached)
        _check_files(model)
    _check_knots(model, routes, reached, mistakes)


def _meant_stops(model: Model, mistakes: list[Diagnostic]) -> list[Stop] | None:
    """Where misspelt names were meant to lead; or None if one of them could have been meant for anywhere."""
    stops: list[Stop] = []
    broken = [found for found in mistakes if found.code in _BREAK_A_ROUTE]
    if len(broken) > _MOST_GUESSES:
        return None
    for found in broken:
        word = found.source[found.column - 1 :][: found.length].strip("\"' ")
        is_place = found.code == "unknown-place"
        meant = near_miss(word, model.source.locations if is_place else model.story.flows)
        if meant is None:
            return None
        stops += [knot_stop(meant), *[(PLACE, meant)] * is_place]
    return stops


def _check_places(model: Model, routes: Routes, reached: set[Stop], codes: set[str]) -> None:
    source, locations = model.source, model.systems["world"]["locations"]
    if not any(kind == PLACE for kind, _ in reached):
        if any(each["exits"] for each in locations.values()) and "misspelt-player" not in codes:
            model.report.add(problems.PLAYER_NOWHERE, source.declared_at[PLAYER], place=next(iter(locations)))
        return
    in_use = _places_in_use(model)
    for name in locations:
        if routes.is_way_in(name) and (KNOT, name) in reached and (PLACE, name) not in reached:
            onward = {path for kind, path in routes.reached([(KNOT, name)]) if kind == KNOT}
            if not any(flow.ends for path, flow in model.story.flows.items() if knot_of(path) in onward):
                model.report.add(problems.NEVER_ARRIVES, model.story.flows[name].place, name=name)
            reached |= routes.reached([(PLACE, name)])
    for name, location in locations.items():
        # A place with no way out that only others go to, such as their home, is not meant for the player.
        if (PLACE, name) not in reached and (
            location["exits"] or name in model.storylets or name not in in_use
        ):
            model.report.add(problems.UNREACHABLE_PLACE, source.declared_at[name], name=name)


def _check_storylets(model: Model, reached: set[Stop]) -> None:
    for name, storylet in model.storylets.items():
        if (KNOT, name) not in reached:
            advice, place = 'Tag it "action", queue it, or divert to it.', Place(*storylet["place"])
            if "location" in storylet["tags"]:
                advice = "Give it the id of a location that the player has an exit to."
            for tag in (
                tag for entry in model.headers[name].entries.get("tags", ()) for tag in entry.split(",")
            ):
                if tag.text not in _MENUS and (menu := slip_of(tag.text, _MENUS)):
                    advice, place = f'No menu offers the tag "{tag.text}". Did you mean "{menu}"?', tag.place
            model.report.add(problems.UNREACHABLE_STORYLET, place, name=name, advice=advice)


def _check_knots(model: Model, routes: Routes, reached: set[Stop], mistakes: list[Diagnostic]) -> None:
    """Only the first of several that lead to one another is reported."""
    flows = model.story.flows
    knots = [path for path, flow in flows.items() if path and "." not in path and not flow.function]
    is_silent = not any(line.text for line in model.story.lines if not line.flow)
    if model.settings["lone"] and knots and is_silent and reached <= {(KNOT, "")}:
        model.report.add(problems.NO_OPENING, flows[knots[0]].place, name=knots[0])
        return
    lost = [name for name in knots if (KNOT, name) not in reached]
    led_to = {stop for name in lost for stop in routes.ways_from((KNOT, name)) if stop != (KNOT, name)}
    headless = {(found.file, found.line) for found in mistakes if found.code == "stray-header"}
    spoken_of = {knot_of(line.flow) for line in model.story.lines if headless and line.place[:2] in headless}
    reached = reached | routes.reached(
        (KNOT, name) for name in lost if name in model.storylets or name in spoken_of
    )
    for name in sorted(lost, key=lambda name: (KNOT, name) in led_to):
        if (KNOT, name) not in reached:
            model.report.add(problems.UNREACHABLE_KNOT, flows[name].place, name=name)
            reached |= routes.reached([(KNOT, name)])


def _check_files(model: Model) -> None:
    main = model.story.files[0]
    home = posixpath.dirname(main)
    for file in model.folder.files(home, ".ink") if home else model.folder.top_files(".ink"):
        if file not in model.story.files and not file.endswith(STUBS) and file not in library.FILES:
            # It is read apart, so that it is no part of the game, but can mark itself as meant.
            apart = Folder(model.folder.sources, Report())
            if apart.read(file).strip() and not apart.report.is_meant(problems.NEVER_INCLUDED, Place(file)):
                name = posixpath.relpath(file, home or ".")
                model.report.add(problems.NEVER_INCLUDED, Place(file), name=name, main=main)


def _places_in_use(model: Model) -> set[object]:
    """Where anyone or anything starts, is sent, or once was."""
    data, gossip, calls = model.systems["world"], model.systems["gossip"], model.source.calls.nodes
    places: set[object] = {
        each["location"] for each in (*data["characters"].values(), *data["things"].values())
    }
    places.update(entry["location"] for each in data["characters"].values() for entry in each["schedule"])
    places.update(value for call in calls for value in call.values)
    inserts = (call.sentence for call in calls if call.name == "DbInsert" and call.sentence)
    places.update(term for node in inserts for term in node.statement.sentences[0].terms)
    places.update(place for _, place in sendings(model))
    places.update(past["place"] for past in (gossip["history"].values() if gossip else ()))
    return places
