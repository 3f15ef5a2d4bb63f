"""Turns a pattern's clauses into Python: one comprehension for each, which extends a row.

A variable's name never reaches the code, and a writer's text only as a constant.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from hubbub.compiler.catalogue import patterns as problems
from hubbub.compiler.patterns.syntax import Atom, Call, ClauseSyntax, Pair, variables_of
from hubbub.compiler.report import Report
from hubbub.sifting.pattern import ClauseData, StepData
from hubbub.sifting.predicates import ORDERINGS, PREDICATES
from hubbub.world.bundle import SOMEONE

_SPELLINGS = {"type": "eventType", "tags": "tag"}


class Lookups(Protocol):
    """Registers what a pattern asks of the database, and gives each question's number."""

    def attribute(self, attribute: Atom, subject_is_known: bool) -> int:
        """Its answers are (value,) for a known subject, else (subject, value)."""

    def call(self, call: Call, known: list[bool]) -> int:
        """Its answers hold the arguments that are not known."""


def attribute_of(pair: Pair) -> str:
    """The name under which an event has the pair's attribute."""
    return _SPELLINGS.get(pair.attribute.text, pair.attribute.text)


def is_test(item: Pair | Call) -> bool:
    """Whether this is a built-in test, which binds nothing."""
    return isinstance(item, Call) and item.name.text in PREDICATES


class PatternCode:
    """The `steps` of one pattern, and the `slots` of its rows.

    What a later clause reads of an earlier event is kept in a slot such as `first.actor`. So an
    event is part of a row only where it matters, and arcs that differ in nothing else can merge.
    """

    def __init__(self, clauses: list[ClauseSyntax], lookups: Lookups, report: Report) -> None:
        self.lookups = lookups
        self.report = report
        events = [clause for clause in clauses if not clause.unless]
        self.events = [_name(clause.event) for clause in events]
        self.slots: list[str] = []
        self.steps: list[StepData] = []
        self.anywhere = {*self.events, *(name for clause in events for name in _binds(clause.items))}
        for step, clause in enumerate(events):
            guards = [
                (_ClauseCode(self, guard).data(), step == self._span(guard)[1])
                for guard in clauses
                if guard.unless and self._span(guard)[0] < step <= self._span(guard)[1]
            ]
            code = _ClauseCode(self, clause)
            later = [*events[step + 1 :], *(guard for guard in clauses if guard.unless)]
            code.keep(attribute for other in later for attribute in self.reads(other, self.events[step]))
            self.steps.append(
                {
                    "event": self.events[step],
                    "slots": len(self.slots),
                    "clause": code.data(),
                    "guards": guards,
                }
            )
            self.slots = code.slots

    def reads(self, clause: ClauseSyntax, event: str) -> Iterable[str]:
        """The attributes of an event that a clause reads."""
        for item in clause.items:
            if isinstance(item, Pair) and _name(item.subject) == event:
                yield attribute_of(item)
            values = item.arguments if isinstance(item, Call) else [item.value]
            if any(value.variable == event for value in values):
                yield "#number" if self.orders_events(item, clause) else "#id"

    def orders_events(self, item: Pair | Call, clause: ClauseSyntax) -> bool:
        """Whether this asks which of some events came first."""
        events = [*self.events, _name(clause.event)]
        return (
            isinstance(item, Call)
            and item.name.text in ORDERINGS
            and all(argument.variable in events for argument in item.arguments)
        )

    def _span(self, guard: ClauseSyntax) -> list[int]:
        return [self.events.index(_name(end)) for end in guard.between] or [0, len(self.events) - 1]


def _name(atom: Atom | None) -> str:
    return (atom and atom.variable) or ""


def _binds(items: list[Pair | Call]) -> list[str]:
    binders = [item for item in items if not item.negated and not is_test(item)]
    return [_name(atom) for item in binders for atom in variables_of(item)]


class _ClauseCode:
    """One clause, given the slots that are bound before it."""

    def __init__(self, pattern: PatternCode, clause: ClauseSyntax) -> None:
        self.pattern = pattern
        self.clause = clause
        self.own = _name(clause.event)
        self.earlier = pattern.events[: len(pattern.steps)]
        self.slots = list(pattern.slots)
        self.gate: dict[str, list[str]] = {"eventType": [], "tag": []}
        self.links: list[tuple[str, int]] = []
        self.parts: list[str] = []
        self.multiplies = False
        if self.own in self.slots:
            self.parts.append(f"if e['#id'] == v{self.slots.index(self.own)}")
        # What binds comes before what only tests, so the written order does not matter.
        for item in sorted(clause.items, key=self._rank):
            if item.negated:
                self._negation(item)
            else:
                self._condition(item)

    def keep(self, attributes: Iterable[str]) -> None:
        """Carry attributes of this clause's event forward in the row."""
        for attribute in dict.fromkeys(attributes):
            self.parts.append(f"for v{len(self.slots)} in [e[{attribute!r}]]")
            self.slots.append(f"{self.own}.{attribute}")

    def data(self) -> ClauseData:
        """The clause as the bundle holds it."""
        bound = len(self.pattern.slots)
        before, after = ("".join(f"v{slot}," for slot in range(count)) for count in (bound, len(self.slots)))
        rows = f"[({after}) for ({before}) in [row] {' '.join(self.parts)}]"
        return {
            "types": self.gate["eventType"],
            "tags": self.gate["tag"],
            "links": [link for link in self.links if link[1] < bound or not self.clause.unless],
            "code": f"lambda e, row, facts: {'facts.begin() or ' * self.multiplies}{rows}",
        }

    def _rank(self, item: Pair | Call) -> int:
        if item.negated or is_test(item):
            return 2
        return 0 if isinstance(item, Pair) and self._field(item) else 1

    def _field(self, pair: Pair) -> str | None:
        """The code for an attribute of this event or an earlier one; None for anything else's."""
        return self._of_event(_name(pair.subject) or self.own, attribute_of(pair))

    def _of_event(self, event: str, attribute: str) -> str | None:
        if event == self.own:
            return f"e[{attribute!r}]"
        return f"v{self.slots.index(f'{event}.{attribute}')}" if event in self.earlier else None

    def _known(self, atom: Atom) -> str | None:
        """The code for a value, or None if it is a variable that is not bound yet."""
        if atom.variable is None:
            return repr(atom.constant)
        if atom.variable in self.slots:
            return f"v{self.slots.index(atom.variable)}"
        return self._of_event(atom.variable, "#id")

    def _unify(self, atom: Atom, code: str) -> None:
        if known := self._known(atom):
            self.parts.append(f"if {known} == {code}")
        else:
            self.parts.append(f"for v{len(self.slots)} in [{code}]")
            self.slots.append(_name(atom))

    def _each(self, ways: str, wanted: list[Atom]) -> None:
        self.multiplies = True
        answer = f"a{len(self.parts)}"
        self.parts.append(f"for {answer} in {ways}")
        for position, atom in enumerate(wanted):
            self._unify(atom, f"{answer}[{position}]")

    def _negation(self, item: Pair | Call) -> None:
        outer, slots, self.parts = self.parts, list(self.slots), []
        self._condition(item)
        if self.parts:
            outer.append(f"if not [0 for _ in [0] {' '.join(self.parts)}]")
        self.parts, self.slots = outer, slots

    def _condition(self, item: Pair | Call) -> None:
        lookups = self.pattern.lookups
        if isinstance(item, Call) and is_test(item):
            self._test(item)
        elif isinstance(item, Call):
            known = [self._known(argument) for argument in item.arguments]
            number = lookups.call(item, [code is not None for code in known])
            wanted = [argument for argument, code in zip(item.arguments, known, strict=True) if not code]
            self._each(f"facts.look({', '.join([str(number), *filter(None, known)])})", wanted)
        elif field := self._field(item):
            self._event_pair(item, field)
        elif item.subject and (subject := self._known(item.subject)):
            self._each(f"facts.look({lookups.attribute(item.attribute, True)}, {subject})", [item.value])
        elif item.subject:
            self._each(f"facts.look({lookups.attribute(item.attribute, False)})", [item.subject, item.value])

    def _event_pair(self, pair: Pair, field: str) -> None:
        attribute, value = attribute_of(pair), pair.value
        direct = field.startswith("e[") and not pair.negated
        known = self._known(value)
        if value.variable is None and attribute != "tick":
            known = repr(value.text)
        if pair.attribute.text == "type" and known == "'event'":
            self.parts.append("if True")  # Winnow gives every event this.
        elif direct and value.variable is None and attribute in self.gate:
            self.gate[attribute].append(value.text)
        elif known:
            self.parts.append(f"if {known} {'in' if attribute == 'tag' else '=='} {field}")
        elif attribute == "tag":
            self._each(f"zip(facts.each({field}))", [value])
        else:
            self.parts.append(f"if {field} not in (None, {SOMEONE!r})")
            self._unify(value, field)
        if direct and attribute != "tag" and value.variable in self.slots:
            self.links.append((attribute, self.slots.index(_name(value))))

    def _test(self, call: Call) -> None:
        if self.pattern.orders_events(call, self.clause):
            values = [self._of_event(_name(argument), "#number") for argument in call.arguments]
        else:
            values = [self._known(argument) for argument in call.arguments]
        unbound = [argument for argument, code in zip(call.arguments, values, strict=True) if not code]
        for argument in unbound:
            # In an unless-event, a variable that a later step binds means "any" until then.
            if not (self.clause.unless and argument.variable in self.pattern.anywhere):
                self.pattern.report.add(
                    problems.PATTERN_UNBOUND, argument.place, self.slots, name=_name(argument)
                )
        if not unbound:
            self.parts.append(f"if tests[{call.name.text!r}]({', '.join(filter(None, values))})")
