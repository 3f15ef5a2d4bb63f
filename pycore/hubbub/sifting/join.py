"""Joins lists of beliefs, one list for each step of a pattern, into matches in event order."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from hubbub import limits
from hubbub.sifting.pattern import Clause, Fields, Pattern, Row
from hubbub.text import Value
from hubbub.world.event import Event

Bindings = tuple[tuple[str, Value], ...]

Held = tuple[int, Event, Fields]
"""A belief, after its number. Every list of them is in the order of their numbers."""

Interruptions = Callable[[Clause, Row], Sequence[Held]]
"""Gives the beliefs that might match a guard, for a row."""

_Chain = tuple[int, tuple[Event, ...]]
number_of = itemgetter(0)


class Found(NamedTuple):
    """A match: the pattern's name, its variables without `?`, and an event for each clause."""

    pattern: str
    bindings: Bindings
    events: tuple[Event, ...]


def join(pattern: Pattern, fillers: Sequence[Sequence[Held]], interruptions: Interruptions) -> list[Found]:
    """The latest match for each row that the fillers can make."""
    chains: dict[Row, list[_Chain]] = {}
    match, facts = pattern.steps[0].match, pattern.facts
    for number, event, fields in fillers[0]:
        for row in match(fields, (), facts):
            chains.setdefault(row, []).append((number, (event,)))
    for step in range(1, len(fillers)):
        chains = _extend(pattern, step, chains, fillers[step], interruptions)
    return [Found(pattern.name, pattern.bindings(row), ends[-1][1]) for row, ends in chains.items()]


def _extend(
    pattern: Pattern,
    step: int,
    chains: dict[Row, list[_Chain]],
    fillers: Sequence[Held],
    interruptions: Interruptions,
) -> dict[Row, list[_Chain]]:
    """Fill one more step. A row's chains are in the order of their last events."""
    clause, guards, facts, within = pattern.steps[step], pattern.guards[step], pattern.facts, pattern.within
    match, event_key = clause.match, clause.event_key
    waiting: dict[object, list[tuple[Row, list[_Chain]]]] = {}
    for row, ends in chains.items():
        waiting.setdefault(clause.row_key(row), []).append((row, ends))
    longer: dict[Row, list[_Chain]] = {}
    for number, event, fields in fillers:
        for row, ends in waiting.get(event_key(fields), ()):
            if ends[0][0] >= number:
                continue
            # The nearest chain is the best: it leaves the least room for expiry or a guard.
            since, before = ends[bisect_left(ends, number, key=number_of) - 1]
            if event.tick - before[-1].tick > within:
                continue
            if guards and _interrupted(pattern, step, row, (since, number), interruptions):
                continue
            for extended in match(fields, row, facts):
                longer.setdefault(extended, []).append((number, (*before, event)))
            if len(longer) > limits.QUERY_ROWS:
                raise pattern.overflow()
    return longer


def _interrupted(
    pattern: Pattern, step: int, row: Row, span: tuple[int, int], interruptions: Interruptions
) -> bool:
    for clause, closes in pattern.guards[step]:
        if bucket := interruptions(clause, row):
            start = bisect_right(bucket, span[0], key=number_of)
            end = (bisect_left if closes else bisect_right)(bucket, span[1], key=number_of)
            if any(clause.match(fields, row, pattern.facts) for _, _, fields in bucket[start:end]):
                return True
    return False
