"""How near a moment is to the target: the conditions on the way there, and by how much each fails."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf, log1p
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple, TypedDict

from hubbub.compiler.analysis import analyse
from hubbub.compiler.bundle import make_bundle
from hubbub.compiler.checks.routes import KNOT, Routes
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.game import Compiled
from hubbub.errors import Place, PlayError
from hubbub.ink.story import Story
from hubbub.logic.database import Row
from hubbub.logic.query import COMPARISONS, QueryData, load_query
from hubbub.logic.sentence import Variable
from hubbub.play.probe import Driver
from hubbub.tools.editor.index import Index
from hubbub.tools.map.links import Links
from hubbub.tools.playtest.blockers import place_of
from hubbub.tools.reach.conditions import VARIABLE, Condition, Test, Way, all_ways, tests_in

QUERY = "(the query)"
_OPERATORS = {"==": eq, "!=": ne, "<": lt, ">": gt, "<=": le, ">=": ge}
_MOST_STOPS, _MOST_TESTS, _MOST_BLOCKERS = 80, 60, 3


class Blocker(TypedDict):
    """`nearest` says how things stood when `condition` was closest to holding."""

    before: str
    condition: str
    file: str
    line: int
    nearest: str


class _Miss(NamedTuple):
    gap: float
    words: str
    place: Place
    nearest: str


class _Stop(NamedTuple):
    """Somewhere on the way. It counts for less, the more steps it is from the target."""

    name: str
    weight: float
    ways: list[Way]
    query: QueryData | None


def _gap(left: object, operator: str, right: object) -> float:
    """0 if a comparison holds, and otherwise more the further it is from that."""
    if operator in ("truth", "falsehood"):
        return float(bool(left) != (operator == "truth"))
    if not (isinstance(left, int | float) and isinstance(right, int | float)):
        return float((left == right) != (operator == "==")) if operator in ("==", "!=") else 0
    return 0 if _OPERATORS[operator](left, right) else 1 + log1p(abs(left - right))


def _total(misses: list[_Miss]) -> float:
    return sum(miss.gap for miss in misses)


class Guide:
    """`bundle` is the game's, with an Ink function for each expression that is watched."""

    def __init__(self, compiled: Compiled, knot: str, query: QueryData | None) -> None:
        self._model = compiled.model
        self._stops = [*self._way_back(Index(compiled.analysis), knot, query)]
        tests = (test for stop in self._stops for way in stop.ways for test in tests_in(way.condition))
        sides = [*dict.fromkeys(side for test in tests for side in (test.left, test.right) if side)]
        self._functions = {side: f"nearness__{at}" for at, side in enumerate(sides[: 2 * _MOST_TESTS])}
        self._best: dict[str, list[_Miss]] = {}
        self._visited = {""}
        self._places = {stop.name: self._statements(stop.query) for stop in self._stops if stop.query}
        self._values: dict[str, object] = {}
        self.bundle = compiled.bundle
        while self._functions and not self._compile(compiled):
            pass

    def _statements(self, query: QueryData) -> list[Place]:
        statements, start = query["statements"], Place(*query["place"] or [""])
        return [
            place_of(statements[: at + 1], start, self._model.report.texts) for at in range(len(statements))
        ]

    def _compile(self, compiled: Compiled) -> bool:
        """Any expression that will not stand by itself is dropped."""
        main, texts = self._model.story.files[0], self._model.report.texts
        added = "".join(f"\n== function {name}\n~ return {side}" for side, name in self._functions.items())
        sources = DiskSources(compiled.root, {main: texts[main] + added + "\n"})
        found = analyse(sources, main if self._model.settings["lone"] else None)
        faulty = {
            each.source.removeprefix("~ return ") for each in found.diagnostics if each.severity == "error"
        }
        if not faulty:
            self.bundle = make_bundle(found.model)
        kept = {side: name for side, name in self._functions.items() if side not in faulty}
        self._functions = kept if not faulty or len(kept) < len(self._functions) else {}
        return not faulty

    def _way_back(self, index: Index, knot: str, query: QueryData | None) -> Iterator[_Stop]:
        model, links, routes = self._model, Links(index), Routes(self._model)
        into: dict[str, list[Way]] = {}
        for way in all_ways(index):
            into.setdefault(way.target, []).append(way)
        others = [(path, target) for path, flow in model.story.flows.items() for target in flow.leads_to]
        for path in model.story.flows:
            tagged = (stop for stop in routes.ways_from((KNOT, path)) if stop[0] == "tags")
            others += [(path, name) for stop in tagged for _, name in routes.ways_from(stop)]
        known = {(way.source, way.target) for ways in into.values() for way in ways}
        for source, target in dict.fromkeys(others):
            if (source, target) not in known:
                into.setdefault(target, []).append(Way(source, target, ()))
        queries = links.queries | ({QUERY: [query]} if query else {})
        first = QUERY if query else knot if knot in model.story.flows else knot.rpartition(".")[0]
        levels, waiting = {first: 0}, [first]
        for name in waiting:
            ways = [way for way in into.get(name, ()) if way.source != name or name.startswith(VARIABLE)]
            own = (
                query
                if name == QUERY
                else model.storylets[name]["query"]
                if name in model.storylets
                else None
            )
            yield _Stop(name, 1 / (1 + levels[name]), ways, own)
            earlier = [way.source for way in ways]
            earlier += [link.source for link in links.dispatches if link.target == name]
            earlier += [link.source for link in links.into(name, queries.get(name, ())) if not link.shuts]
            earlier += [
                VARIABLE + each for way in ways for test in tests_in(way.condition) for each in test.variables
            ]
            for each in earlier:
                if each not in levels and len(waiting) < _MOST_STOPS:
                    levels[each] = levels[name] + 1
                    waiting.append(each)

    # Measuring

    def distance(self, driver: Driver) -> float:
        total, self._values = 0.0, {}
        with driver.looking() as story:
            for stop in self._stops:
                if stop is not self._stops[0] and (driver.visits(stop.name) or not stop.name):
                    self._visited.add(stop.name)
                    continue
                misses = min(
                    (self._misses(way.condition, story) for way in stop.ways), key=_total, default=[]
                )
                misses = misses + (self._query_misses(stop, driver) if stop.query else [])
                if stop.name not in self._best or _total(misses) < _total(self._best[stop.name]):
                    self._best[stop.name] = misses
                total += stop.weight * (_total(misses) + 0.5)
        return round(total, 6)

    def _misses(self, condition: Condition, story: Story) -> list[_Miss]:
        misses = []
        for each in condition:
            if not isinstance(each, Test):
                misses += min((self._misses(inner, story) for inner in each.alternatives), key=_total)
                continue
            left, right = self._value(each.left, story), self._value(each.right, story)
            if left is not None and right is not None and (gap := _gap(left, each.operator, right)):
                shown = str(left).lower() if isinstance(left, bool) else left
                misses.append(_Miss(gap, each.words, each.place, f"{each.left} was {shown}"))
        return misses

    def _value(self, side: str | None, story: Story) -> object:
        if side is None or side not in self._functions:
            return None
        if side not in self._values:
            try:
                is_plain = side in story.machine.g
                self._values[side] = story.get(side) if is_plain else story.evaluate(self._functions[side])
            except PlayError:
                self._values[side] = None
        return self._values[side]

    def _query_misses(self, stop: _Stop, driver: Driver) -> list[_Miss]:
        """A statement that fails is left out, so that those after it still count."""
        assert stop.query
        db, storylet = driver.world.db, self._model.storylets.get(stop.name)
        given = driver.casting.deck.given(storylet) if storylet else {}
        held, misses, statements = list[str](), [], stop.query["statements"]

        def rows(*more: str) -> list[Row]:
            try:
                return db.rows(load_query({"statements": [*held, *more], "place": []}), given)
            except PlayError:
                return []

        for at, statement in enumerate(load_query(stop.query).parsed):
            if rows(statements[at]):
                held.append(statements[at])
                continue
            gap, nearest = 1.0 if statement.name not in COMPARISONS else inf, ""
            for row in rows()[:50] if statement.name in COMPARISONS else ():
                a, b = (
                    row.get(term.name) if isinstance(term, Variable) else term for term in statement.arguments
                )
                if None not in (a, b) and (own := _gap(a, COMPARISONS[statement.name], b) or 1) < gap:
                    gap, nearest = own, ", ".join(f"?{name} was {row[name]}" for name in statement.variables)
            place = self._places[stop.name][at]
            # A number that is not there yet is further off than most that are.
            misses.append(_Miss(min(gap, 6), statements[at], place, nearest))
        return misses

    def blockers(self) -> list[Blocker]:
        """What kept the search from the stops that it came next to, nearest to the target first."""
        found: list[Blocker] = []
        for stop in self._stops:
            ways = [way for way in stop.ways if way.source in self._visited]
            if stop.name in self._visited or stop.name.startswith(VARIABLE) or not (ways or stop.query):
                continue
            tests = (test for way in ways for test in tests_in(way.condition))
            untimely = [_Miss(0, test.words, test.place, "") for test in tests]
            found += [
                {
                    "before": stop.name,
                    "condition": words,
                    "file": place.file,
                    "line": place.line,
                    "nearest": nearest,
                }
                for _, words, place, nearest in self._best.get(stop.name) or untimely
            ]
        return found[:_MOST_BLOCKERS]
