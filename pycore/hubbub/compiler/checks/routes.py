"""The ways from each knot and each place to the next, taking every query to be able to hold."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink.facts import Call
from hubbub.compiler.model import Model
from hubbub.compiler.plots.read import wanted_storylets
from hubbub.play.functions import HOST_FUNCTIONS
from hubbub.play.narrator import START
from hubbub.storylets.tags import split_tags
from hubbub.world.bundle import PLAYER

KNOT, PLACE = "knot", "place"
Stop = tuple[str, str]

_PLACING = re.compile(rf"(?:{PLAYER}|{HOLE})\.location!(.+)")


def sendings(model: Model) -> Iterator[tuple[str, str]]:
    """Whom each part of a plot sends where."""
    plots = model.systems["plots"]
    for plot in plots["plots"].values() if plots else ():
        for goal in plot["goals"].values():
            yield from ((part["who"], part["go"]) for part in goal["parts"].values() if part["go"])


def _matching(value: object, names: Iterable[str]) -> list[str]:
    """The names that an argument could be, given as much of it as is written out."""
    if not isinstance(value, str):
        return list(names)
    if HOLE not in value:
        return [value.strip()]
    return list(filter(re.compile(".*".join(map(re.escape, value.strip().split(HOLE)))).fullmatch, names))


def _moves_the_player(function: str, values: Sequence[object]) -> bool:
    if function == "MoveCharacter" and values:
        return values[0] in (PLAYER, None) or HOLE in str(values[0])
    return function == "SetPlayerLocation" and bool(values)


class Routes:
    """Knots and places, and the ways from each to the next. A stitch counts as its knot."""

    def __init__(self, model: Model) -> None:
        story = model.story
        self._model = model
        self._locations = model.systems["world"]["locations"]
        self._storylets = model.storylets
        self._ways: dict[Stop, list[Stop]] = {}
        for path, flow in story.flows.items():
            self.ways_from(knot_stop(path)).extend(map(knot_stop, flow.leads_to))
        for call in story.calls:
            self.ways_from(knot_stop(call.flow)).extend(self._after_call(call))
        for name, location in self._locations.items():
            for way_out in location["exits"]:
                self.ways_from((PLACE, name)).append((KNOT if self.is_way_in(way_out) else PLACE, way_out))
        for name, storylet in self._storylets.items():
            self.ways_from(knot_stop(name)).append(knot_stop(str(storylet["weight"])))

    def is_way_in(self, place: str) -> bool:
        """Whether a storylet stands in for walking to a place."""
        return place in self._storylets and "location" in self._storylets[place]["tags"]

    def ways_from(self, stop: Stop) -> list[Stop]:
        return self._ways.setdefault(stop, [])

    def _after_call(self, call: Call) -> Iterator[Stop]:
        values = [argument.value for argument in call.arguments]
        kinds = HOST_FUNCTIONS[call.name].parameters if call.name in HOST_FUNCTIONS else ()
        for kind, value in zip(kinds, values, strict=False):
            if kind == "storylet":
                yield from map(knot_stop, _matching(value, self._storylets))
            elif kind == "tags":
                yield self._selection(value)
        if call.name == "DbInsert" and values and (sent := _PLACING.fullmatch(str(values[0] or HOLE))):
            yield from ((PLACE, name) for name in _matching(sent[1], self._locations))
        if _moves_the_player(call.name, values):
            yield from ((PLACE, name) for name in _matching(values[-1], self._locations))

    def _selection(self, tags: object) -> Stop:
        """A stop that leads to every storylet which these tags could select."""
        stop = "tags", str(tags)
        if stop not in self._ways:
            required = [tag for tag in split_tags(str(tags or "").split(","))[0] if HOLE not in tag]
            self._ways[stop] = [
                knot_stop(name)
                for name in self._storylets
                if set(required) <= set(self._storylets[name]["tags"])
            ]
        return stop

    def starts(self) -> Iterator[Stop]:
        data, plots = self._model.systems["world"], self._model.systems["plots"]
        yield from map(knot_stop, [""] if self._model.settings["lone"] else ["", START])
        yield from (
            knot_stop(each["knot"] or "") for each in (*data["characters"].values(), *data["things"].values())
        )
        yield from (
            knot_stop(name)
            for name, each in self._storylets.items()
            if each["interrupt"] or "action" in each["tags"]
        )
        yield from (
            knot_stop(name)
            for name, is_played in wanted_storylets(plots["plots"] if plots else {}).items()
            if is_played
        )
        player = data["characters"][PLAYER]
        places: list[object] = [entry["location"] for entry in player["schedule"]]
        places += [player["location"]] if player["location"] else []
        places += [place for who, place in sendings(self._model) if who == PLAYER or who.startswith("?")]
        effects = [use for use in self._model.source.calls.nodes if use.is_effect]
        places += [use.values[-1] for use in effects if _moves_the_player(use.name, use.values)]
        for known in places:
            yield from (
                (PLACE, name) for name in _matching(None if str(known)[0] == "?" else known, self._locations)
            )
        code = " ".join(self._model.settings["extensions"].values())
        for word in re.findall(r"[\"'](\w+)[\"']", code):
            yield from (knot_stop(word), (PLACE, word)) if word in self._locations else [knot_stop(word)]

    def reached(self, starts: Iterable[Stop]) -> set[Stop]:
        reached, waiting = set[Stop](), list(starts)
        while waiting:
            stop = waiting.pop()
            if stop not in reached:
                reached.add(stop)
                waiting += self._ways.get(stop, ())
        return reached


def knot_stop(path: str) -> Stop:
    return KNOT, path.partition(".")[0]
