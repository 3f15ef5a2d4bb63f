"""What some runs found. Findings add up, so that batches can be played apart."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hubbub.errors import Place
from hubbub.play.inputs import Input

FaultKind = Literal["fault", "dead-end", "stranded"]

MOST_CASTS = 200
"""Distinct casts that are counted for one storylet."""

MOST_VALUES = 6
"""Values that are remembered for a variable in a blocking statement."""


class Trail(NamedTuple):
    """The way to some moment: a seed, and the first `length` of a run's inputs."""

    seed: int
    inputs: list[Input]
    length: int


class Fault(NamedTuple):
    """Where runs broke off, the shortest way there, and the decisions on that way in words."""

    kind: FaultKind
    place: Place
    message: str
    trail: Trail
    decisions: list[str]
    runs: int = 1


@dataclass
class Reach:
    """How many statements of a storylet's query ever held together, and what the next one then saw."""

    held: int = 0
    values: dict[str, dict[str, None]] = field(default_factory=dict)

    def note(self, variable: str, value: str) -> None:
        """Remember one value that failed the next statement."""
        seen = self.values.setdefault(variable, {})
        if len(seen) < MOST_VALUES:
            seen[value] = None

    def add(self, other: Reach) -> None:
        """Keep whichever got further."""
        if other.held > self.held:
            self.held, self.values = other.held, {}
        if other.held == self.held:
            for variable, values in other.values.items():
                for value in values:
                    self.note(variable, value)


@dataclass
class Findings:
    """`wanted` has each unplayed storylet's reach when the game asked for it; `idle`, at other times.

    `outranked` gives, for a storylet, tags by which it was passed over for a better match.
    `spreads` counts the values that stats and variables had when runs stopped.
    """

    runs: int = 0
    decisions: int = 0
    unfinished: int = 0
    faults: dict[tuple[FaultKind, Place], Fault] = field(default_factory=dict)
    endings: Counter[str] = field(default_factory=Counter)
    covered: set[Place] = field(default_factory=set)
    played: Counter[str] = field(default_factory=Counter)
    casts: dict[str, Counter[str]] = field(default_factory=dict)
    wanted: dict[str, Reach] = field(default_factory=dict)
    idle: dict[str, Reach] = field(default_factory=dict)
    outranked: dict[str, tuple[str, ...]] = field(default_factory=dict)
    diverted_to: set[str] = field(default_factory=set)
    spreads: dict[str, Counter[float]] = field(default_factory=dict)
    progress: list[tuple[int, int]] = field(default_factory=list)

    def note_fault(self, fault: Fault) -> None:
        """Count a fault, keeping the shortest way to its place."""
        if known := self.faults.get(fault[:2]):
            shorter = min(known, fault, key=lambda each: each.trail.length)
            fault = shorter._replace(runs=known.runs + fault.runs)
        self.faults[fault[:2]] = fault

    def note_cast(self, storylet: str, cast: str, times: int = 1) -> None:
        """Count one of a storylet's casts."""
        casts = self.casts.setdefault(storylet, Counter())
        if cast in casts or len(casts) < MOST_CASTS:
            casts[cast] += times

    def add(self, other: Findings) -> None:
        """Take in the findings of the next batch."""
        self.runs += other.runs
        self.decisions += other.decisions
        self.unfinished += other.unfinished
        self.endings.update(other.endings)
        self.played.update(other.played)
        self.covered |= other.covered
        self.diverted_to |= other.diverted_to
        self.outranked = other.outranked | self.outranked
        for fault in other.faults.values():
            self.note_fault(fault)
        for storylet, casts in other.casts.items():
            for cast, times in casts.items():
                self.note_cast(storylet, cast, times)
        for mine, theirs in ((self.wanted, other.wanted), (self.idle, other.idle)):
            for storylet, reach in theirs.items():
                mine.setdefault(storylet, Reach()).add(reach)
        for name, spread in other.spreads.items():
            self.spreads.setdefault(name, Counter()).update(spread)
        self.progress.append((self.runs, len(self.covered)))
