"""Finds patterns in what one character believes, in whatever order they learnt it.

Beliefs arrive late, so there is no pool of partial matches. Each new belief is tried in every
step that it fits. Its roles name the buckets of beliefs that could fill the other steps, and
only if none of those is empty are they joined.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import prod
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from hubbub.sifting.join import Bindings, Found, Held, join, number_of
from hubbub.sifting.pattern import Clause, Fields, Gate, Pattern, PatternData, Row, fields_of
from hubbub.text import Value
from hubbub.world.bundle import SOMEONE
from hubbub.world.event import Event

if TYPE_CHECKING:
    from hubbub.world.world import World

_Key = tuple[object, ...]
"""A bucket: the number of a filing, and then a value for each of that filing's attributes."""

_Way = tuple[int, tuple[str, ...]]
"""The number of a filing, and the attributes of an event that name a bucket in it."""

_RECENT = 1024
"""Versions of events whose keys are kept, since many people come to believe the same one."""

_RECENT_EACH = 32
"""In a larger town, this many for each character, so that the keys last until a belief is forgotten."""

_RECENT_PAIRS = 64
"""Those who see an event reflect on it one after another."""

MOST_WAYS, MOST_CASTS = 64, 16
"""A belief that could be joined with others in more ways than this, and with more casts, makes only one
match, of those nearest to it."""


class _Probe(NamedTuple):
    """A step that a belief may fill. `others` gives each other step's filing, and what to look up in it.

    `loose` are the other steps that each name someone of their own, if there are several: these multiply.
    Each comes with what reads those names from an event. `binds` are the attributes that give its own step's
    new variables their values.

    It `ends_a_pair` if it is the second of two steps, and names all that the first does. Then the latest
    belief that fits the first is the one to join it with, and all who hold those two find the same.
    """

    pattern: Pattern
    step: int
    others: list[_Way]
    loose: list[tuple[int, Callable[[Fields], object]]]
    ends_a_pair: bool
    binds: frozenset[str]


class _Fit(NamedTuple):
    """Where events of one type and tags are filed, the steps that they fill, and the patterns they end.

    Each of `guards` is a pattern's name, and its variables that must equal attributes of the event.
    """

    filings: list[_Way]
    probes: list[_Probe]
    guards: list[tuple[str, list[tuple[str, str]]]]
    ways: set[_Way]


class _Entry(NamedTuple):
    """One event's `_Fit`, with its values filled in."""

    held: Held
    buckets: list[_Key]
    probes: list[tuple[_Probe, list[_Key]]]


def _has_too_many_casts(probe: _Probe, fillers: Sequence[Sequence[Held]]) -> bool:
    """The latest few beliefs mostly settle it."""
    if prod([len(fillers[step]) for step, _ in probe.loose]) <= MOST_WAYS:
        return False
    for start in (-12, 0):
        casts = [set(map(named, map(itemgetter(2), fillers[step][start:]))) for step, named in probe.loose]
        if prod(map(len, casts)) > MOST_CASTS:
            return True
    return False


def _tick_of(held: Held) -> int:
    return held[1].tick


def _linked_variables(pattern: Pattern, clause: Clause) -> list[tuple[str, str]]:
    """Each of the writer's variables that a clause ties to an attribute, with that attribute."""
    names = {slot: variable for variable, slot in pattern.variables}
    return [(names[slot], attribute) for attribute, slot in clause.links if slot in names]


class Reflector:
    """The patterns, and the ways in which every character's `Recollection` files beliefs for them.

    A filing holds the events that one gate admits, on a bucket for each set of values of some attributes.
    """

    def __init__(self, patterns: Sequence[PatternData], world: World) -> None:
        self.patterns = {data["name"]: Pattern(data, world) for data in patterns}
        self.filings: dict[tuple[Gate, tuple[str, ...]], int] = {}
        self.guard_filings: dict[Clause, int] = {}
        self._probes: list[_Probe] = []
        for pattern in self.patterns.values():
            for step, clause in enumerate(pattern.steps):
                self._filing(clause, ())
                self._probes.append(self._probe(pattern, step))
                for guard, _ in pattern.guards[step]:
                    self.guard_filings[guard] = self._filing(guard, tuple(name for name, _ in guard.links))
        self._fits: dict[tuple[str, tuple[str, ...]], _Fit] = {}
        self.entry = lru_cache(max(_RECENT, _RECENT_EACH * len(world.characters)))(self._entry)
        self.paired = lru_cache(_RECENT_PAIRS)(self._paired)

    def fit(self, event: Event) -> _Fit:
        """Where an event matters. It has no filings if no pattern has a use for it."""
        kind = (event.type, event.tags)
        if kind not in self._fits:
            filings = [
                (number, names) for (gate, names), number in self.filings.items() if gate.admits(*kind)
            ]
            probes = [probe for probe in self._probes if probe.pattern.steps[probe.step].gate.admits(*kind)]
            guards = [
                (name, _linked_variables(pattern, guard))
                for name, pattern in self.patterns.items()
                for guard, _ in chain(*pattern.guards)
                if guard.gate.admits(*kind)
            ]
            ways = set(filings).union(*[probe.others for probe in probes])
            self._fits[kind] = _Fit(filings, probes, guards, ways)
        return self._fits[kind]

    def _filing(self, clause: Clause, attributes: tuple[str, ...]) -> int:
        return self.filings.setdefault((clause.gate, attributes), len(self.filings))

    def _probe(self, pattern: Pattern, step: int) -> _Probe:
        mine = {slot: attribute for attribute, slot in pattern.steps[step].links}
        others = []
        for clause in (*pattern.steps[:step], *pattern.steps[step + 1 :]):
            shared = dict(sorted((attribute, mine[slot]) for attribute, slot in clause.links if slot in mine))
            others.append((self._filing(clause, tuple(shared)), tuple(shared.values())))
        uses = Counter(slot for clause in pattern.steps for slot in {slot for _, slot in clause.links})
        own = {slot for _, slot in pattern.variables if uses[slot] == 1}
        loose: list[tuple[int, Callable[[Fields], object]]] = [
            (at, itemgetter(*names))
            for at, clause in enumerate(pattern.steps)
            if at != step and (names := [attribute for attribute, slot in clause.links if slot in own])
        ]
        bound = pattern.data["steps"][step]["slots"]
        binds = frozenset(attribute for attribute, slot in pattern.steps[step].links if slot >= bound)
        is_pair = len(pattern.steps) == 2 and not (pattern.data["lookups"] or pattern.guards[1])
        ends_a_pair = is_pair and step == 1 and mine.keys() >= set(range(bound))
        return _Probe(pattern, step, others, loose if len(loose) > 1 else [], ends_a_pair, binds)

    def _paired(self, pattern: Pattern, *events: Event) -> list[Found]:
        return join(pattern, [[self.entry(event).held] for event in events], lambda *_: ())

    def _entry(self, event: Event) -> _Entry:
        fit, fields = self.fit(event), fields_of(event)
        fillable = fit.probes
        if SOMEONE in fields.values():
            # They bind nothing, which a join would find out only after it had tried a whole memory.
            fillable = [probe for probe in fillable if SOMEONE not in map(fields.get, probe.binds)]
        keys = {way: (way[0], *[fields.get(attribute) for attribute in way[1]]) for way in fit.ways}
        probes = [(probe, [keys[way] for way in probe.others]) for probe in fillable]
        return _Entry((event.number, event, fields), [keys[way] for way in fit.filings], probes)


class Recollection:
    """One character's beliefs, filed for the patterns. It is rebuilt on restore, not saved."""

    __slots__ = ("_buckets", "_reflector")

    def __init__(self, reflector: Reflector) -> None:
        self._reflector = reflector
        self._buckets: dict[_Key, list[Held]] = {}

    def hold(self, event: Event) -> None:
        """Add a belief without reflecting on it."""
        self._file(self._reflector.entry(event))

    def learn(self, event: Event) -> list[Found]:
        """Add a belief, and give the matches that it is part of: one for each pattern and bindings."""
        entry, buckets = self._reflector.entry(event), self._buckets
        found: dict[tuple[str, Bindings], Found] = {}
        hopeful = []
        for probe in entry.probes:
            for key in probe[1]:
                if key not in buckets:
                    break
            else:
                hopeful.append(probe)
        self._file(entry)
        for step, keys in hopeful:
            for match in self._around(entry.held, step, keys):
                found.setdefault(match[:2], match)
        return list(found.values())

    def forget(self, event: Event) -> None:
        """Drop a belief that `hold` or `learn` added."""
        for key in self._reflector.entry(event).buckets:
            bucket = self._buckets[key]
            if len(bucket) == 1:
                del self._buckets[key]
                continue
            at = 0 if bucket[0][1] is event else bisect_left(bucket, (event.number,))
            while bucket[at][1].id != event.id:
                at += 1
            del bucket[at]

    def interrupted_by(self, event: Event) -> dict[str, list[set[tuple[str, Value]]]]:
        """The patterns with an `unless-event` that this event might match, and the bindings that each needs.

        Learning of it can undo their matches, and ceasing to believe it can bring some back.
        """
        found: dict[str, list[set[tuple[str, Value]]]] = {}
        for name, links in self._reflector.fit(event).guards:
            fields = self._reflector.entry(event).held[2]
            found.setdefault(name, []).append(
                {(variable, fields[attribute]) for variable, attribute in links}
            )
        return found

    def find(self, name: str, bindings: Bindings = ()) -> list[Found]:
        """The matches of a pattern that agree with `bindings`: one for each full set of them."""
        pattern, given = self._reflector.patterns[name], dict(bindings)
        known = {slot: given[variable] for variable, slot in pattern.variables if variable in given}
        fillers = []
        for clause in pattern.steps:
            bucket = self._buckets.get((self._reflector.filings[clause.gate, ()],), [])
            for attribute, slot in clause.links:
                if slot in known:
                    bucket = [held for held in bucket if held[2][attribute] == known[slot]]
            fillers.append(bucket)
        found = {match.bindings: match for match in join(pattern, fillers, self._interruptions)}
        return [match for match in found.values() if given.items() <= dict(match.bindings).items()]

    def _file(self, entry: _Entry) -> None:
        held = entry.held
        for key in entry.buckets:
            bucket = self._buckets.get(key)
            if bucket is None:
                self._buckets[key] = [held]
            elif bucket[-1][0] < held[0]:
                bucket.append(held)
            else:
                insort(bucket, held)

    def _around(self, seed: Held, probe: _Probe, keys: list[_Key]) -> list[Found]:
        """The matches that have `seed` in one step, and beliefs from these buckets in the others."""
        fillers: list[Sequence[Held]] = []
        number, (pattern, at, _, loose, ends_a_pair, _) = seed[0], probe
        # News is mostly the latest thing known, and then nothing can follow it.
        for key in keys[at:]:
            if self._buckets[key][-1][0] <= number:
                return []
        for step, key in enumerate(keys):
            bucket = self._buckets[key]
            if step < at:
                earliest = seed[1].tick - pattern.within * (at - step)
                first = bisect_left(bucket, earliest, key=_tick_of) if bucket[0][1].tick < earliest else 0
                bucket = bucket[first : bisect_left(bucket, number, key=number_of)]
            else:
                bucket = bucket[bisect_right(bucket, number, key=number_of) :]
            if not bucket:
                return []
            fillers.append(bucket)
        if ends_a_pair and (found := self._reflector.paired(pattern, fillers[0][-1][1], seed[1])):
            return found
        fillers.insert(at, (seed,))
        if loose and _has_too_many_casts(probe, fillers):
            return self._nearest(pattern, fillers, at)
        return join(pattern, fillers, self._interruptions)

    def _nearest(self, pattern: Pattern, fillers: list[Sequence[Held]], at: int) -> list[Found]:
        """One match, if there is any, looking ever further from the belief in step `at`."""
        reach, longest = 1, max(map(len, fillers))
        while True:
            near = [
                held[(step - at) * reach :] if step < at else held[: (step - at) * reach or 1]
                for step, held in enumerate(fillers)
            ]
            if (found := join(pattern, near, self._interruptions)) or reach >= longest:
                return found[-1:]
            reach *= 4

    def _interruptions(self, guard: Clause, row: Row) -> Sequence[Held]:
        key = (self._reflector.guard_filings[guard], *[row[slot] for _, slot in guard.links])
        return self._buckets.get(key, ())
