"""Reads a game's `patterns`, and checks them against its events and queries."""

from __future__ import annotations

from collections.abc import Callable

from hubbub.compiler.catalogue import patterns as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import ID, Node
from hubbub.compiler.patterns.code import PatternCode, attribute_of, is_test
from hubbub.compiler.patterns.syntax import (
    Atom,
    Call,
    ClauseSyntax,
    Pair,
    PatternSyntax,
    parse_patterns,
    variables_of,
)
from hubbub.compiler.symbols import Mention
from hubbub.compiler.world.deal import role_query
from hubbub.compiler.world.source import WorldSource
from hubbub.errors import Place
from hubbub.logic.query import QueryData
from hubbub.sifting.arc import FIELDS
from hubbub.sifting.facts import LookupData
from hubbub.sifting.pattern import PatternData
from hubbub.sifting.predicates import PREDICATES

WITHIN = 32
"""Ticks that an arc may stay idle, unless its pattern says otherwise."""


def read_patterns(source: WorldSource) -> list[PatternData] | None:
    """The bundle's patterns, or None if the game has none."""
    patterns: dict[str, PatternData] = {}
    for node in source.section("patterns").items():
        match = node.require("match") if node.is_mapping else node
        name = node["name"] if node.is_mapping else Node(node.report, node.place)
        found = (
            parse_patterns(match.scalar, _locator(match), source.report)
            if match.text() and match.scalar
            else []
        )
        settings = node if node.is_mapping else name
        for key in ("description", "steps", "within", "drama", "forks"):
            settings.has(key)  # These are known keys, even beside a `match` that cannot be read.
        for syntax in found:
            if name or not syntax.name:
                syntax = syntax._replace(name=Atom(settings.require("name").id(), name.place))
            pattern = _PatternReader(source, syntax).read(settings)
            if pattern and (first := patterns.setdefault(pattern["name"], pattern)) is not pattern:
                fields = {"what": "a pattern", "name": pattern["name"], "first": Place(*first["place"])}
                source.report.add(problems.PATTERN_DUPLICATE, Place(*pattern["place"]), (), **fields)
    return list(patterns.values()) or None


def _locator(node: Node) -> Callable[[int, int], Place]:
    text = Snippet.at(node.report, node.scalar or "", node.place)
    return lambda offset, length: text[offset : offset + max(1, length)].place


def _with_dealt(clause: ClauseSyntax, source: WorldSource) -> ClauseSyntax:
    """A variable that is named after a dealt role has that role's value."""
    named = {atom.variable: atom for item in clause.items for atom in variables_of(item)}
    calls = [
        Call(Atom(role_query(role), atom.place), [atom])
        for role, atom in named.items()
        if role in source.dealt
    ]
    return clause._replace(items=[*calls, *clause.items])


class _PatternReader:
    """Checks one pattern, and gathers what it asks of the database."""

    def __init__(self, source: WorldSource, syntax: PatternSyntax) -> None:
        self.source = source
        self.syntax = syntax._replace(clauses=[_with_dealt(clause, source) for clause in syntax.clauses])
        self.lookups: list[LookupData] = []
        self.events = [clause.event.text for clause in syntax.clauses if clause.event and not clause.unless]
        declared = source.events.values()
        self.known = {
            "eventType": ["Tell", *(event.name for event in declared)],
            "tag": [tag for event in declared for tag in event.tags],
        }
        roles = [role for event in declared for role in event.roles]
        self.attributes = [
            *self.known,
            "actor",
            "target",
            "place",
            "tick",
            "teller",
            "hearer",
            "about",
            *roles,
        ]

    def read(self, node: Node) -> PatternData | None:
        """The pattern with the settings in `node`, or None if it has an error."""
        source, title = self.source, self.syntax.name
        assert title
        name = Node(source.report, title.place, title.text).id() if title.text else ""
        if not all([name, self._names_are_sound(), *map(self._clause_is_sound, self.syntax.clauses)]):
            return None
        source.report.symbols.append(
            Mention("pattern", name, Node(source.report, title.place, name).snippet.place)
        )
        code = PatternCode(self.syntax.clauses, self, source.report)
        variables = [slot for slot in code.slots if "." not in slot and slot not in code.events]
        bound = [step["slots"] for step in code.steps[1:]] + [len(code.slots)]
        lines = node["steps"].items()
        if lines and len(lines) != len(bound):
            node["steps"].add(problems.PATTERN_STEP_COUNT, wanted=len(bound), count=len(lines))
        wordings = [
            source.description(
                line, f"pattern:{name}", [slot for slot in code.slots[:count] if slot in variables]
            )
            for line, count in zip(lines, bound, strict=False)
        ]
        within = node["within"]
        return {
            "name": name,
            "place": list(title.place),
            "slots": code.slots,
            "variables": variables,
            "steps": code.steps,
            "lookups": self.lookups,
            "within": None if within.text().casefold() == "never" else within.integer(WITHIN, 0),
            "drama": node["drama"].number(1, 0, 1000),
            "forks": node["forks"].flag(),
            "description": source.description(node["description"], f"pattern:{name}", variables),
            "lines": wordings or [None] * len(bound),
        }

    def attribute(self, attribute: Atom, subject_is_known: bool) -> int:
        """Look for `?who.attribute` under either operator, in stats, and in the log of events."""
        name = attribute.text
        paths = [f"?who.{name}.", f"?who.{name}!"]
        if name in ("trait", "character", "relationship", "exit"):
            paths.append(f"?who.{name}s.")
        if name in self.source.stats:
            paths.append(f"?who.stats.{name}!")
        if name in ("location", "trait", "traits"):
            paths.append("things.?who.location!" if name == "location" else "things.?who.traits.")
        if name in self.attributes or name in ("type", "tags"):
            field = {"eventType": "type!", "tag": "tags.", "tags": "tags."}.get(name, f"{name}!")
            paths.append(f"events.?who.{field}")
        place = list(attribute.place)
        queries: list[QueryData] = [{"statements": [f"{path}?value"], "place": place} for path in paths]
        return self._lookup(queries, ["who", "value"], [subject_is_known, False])

    def call(self, call: Call, known: list[bool]) -> int:
        """Run one of the game's named queries."""
        names = self.source.named_queries[call.name.text]["parameters"]
        given = [name for name, is_known in zip(names, known, strict=True) if is_known]
        statement = " ?".join([call.name.text, *names])
        place = call.name.place
        query = self.source.queries.read([Snippet.at(self.source.report, statement, place)], given, place)
        return self._lookup([query.data], names, known)

    def _lookup(self, queries: list[QueryData], names: list[str], known: list[bool]) -> int:
        given = [name for name, is_known in zip(names, known, strict=True) if is_known]
        lookup = LookupData(
            queries=queries, given=given, wanted=[name for name in names if name not in given]
        )
        if lookup not in self.lookups:
            self.lookups.append(lookup)
        return self.lookups.index(lookup)

    def _names_are_sound(self) -> bool:
        seen: dict[str, Atom] = {}
        names = [clause.event for clause in self.syntax.clauses if clause.event and not clause.unless]
        guards = [clause.event for clause in self.syntax.clauses if clause.event and clause.unless]
        twice = [name for name in names if seen.setdefault(name.text, name) is not name]
        twice += [name for name in guards if name.text in seen]
        for name in twice:
            first = seen[name.text].place
            self.source.report.add(
                problems.PATTERN_DUPLICATE, name.place, what="an event", name=name.text, first=first
            )
        return not twice

    def _clause_is_sound(self, clause: ClauseSyntax) -> bool:
        for item in () if clause.unless else clause.items:
            for atom in variables_of(item):
                if atom.variable in FIELDS:
                    self.source.report.add(problems.PATTERN_HIDDEN_VARIABLE, atom.place, name=atom.variable)
        items = [
            self._call_is_sound(item) if isinstance(item, Call) else self._pair_is_sound(item)
            for item in clause.items
        ]
        return (not clause.unless or self._span_is_sound(clause)) and all(items)

    def _span_is_sound(self, clause: ClauseSyntax) -> bool:
        report = self.source.report
        unknown = [end for end in clause.between if end.text not in self.events]
        for end in unknown:
            report.add(problems.PATTERN_UNKNOWN_STEP, end.place, self.events, name=end.text)
        if clause.between and not unknown:
            start, end = clause.between
            if self.events.index(start.text) >= self.events.index(end.text):
                report.add(problems.PATTERN_EMPTY_SPAN, start.place, start=start.text, end=end.text)
                return False
        elif len(self.events) == 1 and not unknown:
            report.add(problems.PATTERN_IDLE_GUARD, clause.place)
        return not unknown

    def _call_is_sound(self, call: Call) -> bool:
        name, count, queries = call.name.text, len(call.arguments), self.source.named_queries
        if is_test(call):
            _, least, most = PREDICATES[name]
        elif name in queries:
            least = most = len(queries[name]["parameters"])
        else:
            full = f"clojure.string/{name}"
            hint = f' Did you mean "{full}"?' if full in PREDICATES else ""
            among = () if hint else [*PREDICATES, *queries]
            self.source.report.add(
                problems.PATTERN_UNKNOWN_CALL, call.name.place, among, name=name, hint=hint
            )
            return False
        if least <= count <= (count if most is None else most):
            return True
        wanted = f"{least} value{'s' * (least != 1)}{' or more' * (most is None)}"
        self.source.report.add(
            problems.PATTERN_ARGUMENTS, call.name.place, name=name, wanted=wanted, count=count
        )
        return False

    def _pair_is_sound(self, pair: Pair) -> bool:
        report, attribute, value = self.source.report, attribute_of(pair), pair.value
        if not ID.match(attribute) or attribute.startswith("#"):
            report.add(
                problems.PATTERN_SYNTAX,
                pair.attribute.place,
                advice="an attribute is one word, such as actor",
            )
            return False
        if pair.subject and pair.subject.text not in self.events:
            return True
        if attribute not in self.attributes:
            place = pair.attribute.place
            report.add(
                problems.PATTERN_NEVER_MATCHES,
                place,
                self.attributes,
                what="role or attribute",
                name=attribute,
            )
        elif value.variable is None and (pair.attribute.text, value.text) != ("type", "event"):
            known = self.known.get(attribute, [value.text])
            if attribute == "eventType":
                report.references.append(Mention("event", value.text, value.place))
            if value.text not in known:
                what = "tag" if attribute == "tag" else "type"
                report.add(problems.PATTERN_NEVER_MATCHES, value.place, known, what=what, name=value.text)
        return True
