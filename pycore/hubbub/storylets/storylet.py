"""A storylet as the bundle holds it, and the indexes over all of a game's storylets."""

from __future__ import annotations

from typing import Any, NamedTuple, TypedDict

from hubbub.logic.database import Row
from hubbub.logic.query import QueryData


class Storylet(TypedDict):
    """A knot's header. Variables are named without `?`.

    `using` and `sets` pair an Ink global with a variable. `number` is its place in written order.
    """

    id: str
    number: int
    tags: list[str]
    label: list[str] | None
    label_parts: list[str]
    weight: int | str
    cooldown: int
    repeatable: bool
    mandatory: bool
    interrupt: bool
    once: list[str] | None
    query: QueryData
    arguments: list[str]
    using: list[list[str]]
    sets: list[list[str]]
    place: list[Any]


class Gate(TypedDict):
    """One question that stands for many storylets, whose queries differ in a single word of it.

    `opens` maps each answer for `?gate`, as text, to the storylets that need that answer.
    """

    query: QueryData
    opens: dict[str, list[str]]


class Group(TypedDict):
    """A group of storylets: all of them in written order, then sorted by what could let them play."""

    all: list[str]
    ungated: list[str]
    gates: list[Gate]


class StoryletsPart(TypedDict):
    """Every storylet by id, a group for each tag, and the group of those that interrupt."""

    storylets: dict[str, Storylet]
    tagged: dict[str, Group]
    interrupts: Group


class Instance(NamedTuple):
    """A storylet with one cast."""

    storylet: str
    cast: Row
