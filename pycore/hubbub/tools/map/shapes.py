"""What the map's page is given. `tests/protocol.py` writes the same for TypeScript."""

from __future__ import annotations

from typing import Literal, TypedDict


class Spot(TypedDict):
    file: str
    line: int


class MapNode(Spot):
    """`reached` is the share of its lines that playtests reached, if there have been any."""

    id: str
    name: str
    kind: Literal["knot", "storylet", "event", "plot", "goal"]
    ends: bool
    notes: list[str]
    reached: float | None


class MapEdge(Spot):
    """One `leads` by a divert or a call, `feeds` what the target waits for, or `shuts` it out."""

    source: str
    target: str
    kind: Literal["leads", "feeds", "shuts"]
    words: str


class Drawing(TypedDict):
    name: str
    nodes: list[MapNode]
    edges: list[MapEdge]


class Stay(TypedDict):
    """One that is not `isSure` depends on chance, or on the `condition`."""

    place: str
    name: str
    isSure: bool
    condition: str


class Routine(Spot):
    name: str
    stays: list[list[Stay]]


class Timetable(TypedDict):
    times: list[str]
    people: list[Routine]


class StoryMap(TypedDict):
    title: str
    story: Drawing
    plots: list[Drawing]
    timetable: Timetable
    sources: dict[str, str]
