"""Beliefs and microstories, and what they weigh.

Nothing is rewritten as time passes. A weight halves at a steady rate, so its logarithm is a
straight line, and traces that fade at the same rate never change places.
"""

from __future__ import annotations

from functools import lru_cache
from math import exp2, log2
from typing import TYPE_CHECKING, NamedTuple

from hubbub.gossip.salience import SALIENCE_LEVELS, Subjects
from hubbub.sifting.join import Bindings
from hubbub.world.event import Event

if TYPE_CHECKING:
    from hubbub.gossip.bundle import EventNewsData
    from hubbub.gossip.records import Reaction, Record

FAINTEST = 0.1
"""The weight below which something is forgotten."""

_PROTECTED = 1024
"""Added to the rank of what the player must keep longest."""


@lru_cache(1024)
def level_of(weight: float) -> float:
    """A weight's logarithm, rounded so that every machine agrees on it."""
    return round(log2(weight), 9)


@lru_cache(4096)
def weight_of(level: float) -> float:
    """The weight that has this logarithm."""
    return round(exp2(level), 6)


FAINTEST_LEVEL = level_of(FAINTEST)


class Trace:
    """Anything remembered. It never changes, so witnesses who remember alike share one.

    It weighed `first` at the tick `learnt`, and at tick t the logarithm of its weight is
    `level - rate * t`. Its worth as news is apart from that, with the logarithm `worth[0] - fade * t`:
    it has been falling ever `since` the event, whoever held it, so a rumour dies out however
    often it is retold. `source` is None if it is first-hand.
    """

    __slots__ = (
        "fade",
        "first",
        "id",
        "learnt",
        "level",
        "number",
        "rank",
        "rate",
        "salience_level",
        "since",
        "source",
        "subjects",
        "worth",
    )

    subjects: Subjects

    def __init__(
        self, name: str, number: int, source: str | None, learnt: int, since: int, salience_level: int
    ) -> None:
        self.id = name
        self.number = number
        self.source = source
        self.learnt = learnt
        self.since = since
        self.salience_level = salience_level

    def weigh(self, first: float, worth: float, fade: float, is_protected: bool = False) -> None:
        """Set its weight when learnt, its worth when new, and the halvings of both in a tick."""
        self.first = first
        self.fade = fade
        self.rate = fade * SALIENCE_LEVELS / (SALIENCE_LEVELS + self.salience_level)
        self.level = level_of(first) + self.rate * self.learnt
        self.rank = (self.level + _PROTECTED * is_protected, self.number, self.id)
        self.worth = (level_of(worth) + fade * self.since, self.number, self.id)

    def weight(self, tick: int) -> float:
        """Its weight at a tick."""
        return weight_of(self.level - self.rate * max(tick, self.learnt))

    @property
    def is_protected(self) -> bool:
        """Whether it outlasts everything that is not, when memory is full."""
        return self.rank[0] > self.level


class Word(NamedTuple):
    """What one source has given a holder. `source` is a teller, a thing, or None for their own eyes.

    `share` is its weight, as a multiple of the belief's. `clears` is someone who, it says, did not do it.
    """

    source: str | None
    version: Event
    share: float
    since: int
    credit: float
    is_first_hand: bool = True
    clears: str | None = None


class Belief(Trace):
    """An event as its holder has it. `credit` is what is left after every distrusted teller.

    `kind` says how its type is remembered, and `sifted` whether any pattern has a use for it.
    `denies` is whoever says that the holder did it, if the holder says not.
    """

    __slots__ = ("credit", "denies", "kind", "record", "sifted", "version", "words")

    version: Event
    record: Record
    kind: EventNewsData
    credit: float
    sifted: bool
    denies: str | None
    words: tuple[Word, ...]
    """What it was settled from. Most that are first-hand, or passed on by hearsay, have only their source."""

    def all_words(self) -> tuple[Word, ...]:
        return self.words or (
            Word(self.source, self.version, 1, self.since, self.credit, self.source is None),
        )


class Microstory(Trace):
    """A pattern that its holder has found among their beliefs. `events` are those beliefs' ids."""

    __slots__ = ("bindings", "events", "pattern", "reaction")

    pattern: str
    bindings: Bindings
    events: tuple[str, ...]
    reaction: Reaction | None
