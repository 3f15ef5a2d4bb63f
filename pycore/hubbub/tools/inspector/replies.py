"""What each of the inspector's panels is sent. The page's own types are generated from these."""

from __future__ import annotations

from typing import Literal, TypedDict

from hubbub.play.protocol import Named
from hubbub.text import Value

Verdict = Literal["true", "vague", "false", "invented"]


class Absent(TypedDict):
    absent: Literal[True]


class Step(TypedDict):
    statement: str
    rows: int | None


class Cast(TypedDict):
    label: str
    cast: dict[str, Value]
    chance: float


class Odds(TypedDict):
    tag: str | None
    chance: float


class Storylet(TypedDict):
    id: str
    line: str
    tags: list[str]
    played: int
    playing: bool
    wanted: bool
    ready: bool
    why: str | None
    needs: list[str]
    query: list[Step]
    count: int
    casts: list[Cast]
    odds: list[Odds]


class Storylets(TypedDict):
    total: int
    storylets: list[Storylet]


class Variable(TypedDict):
    name: str
    value: Value | bool
    editable: bool


class Answer(TypedDict):
    columns: list[str]
    total: int
    rows: list[dict[str, Value]]
    query: list[Step]


class Console(TypedDict):
    variables: list[Variable]
    answer: Answer | None
    fault: str | None


class Stat(TypedDict):
    name: str
    value: float
    reasons: list[str]


class Trait(TypedDict):
    name: str
    held: bool
    because: str


class Sheet(TypedDict):
    owner: str
    target: str | None
    place: str | None
    stats: list[Stat]
    traits: list[Trait]
    addable: list[str]


class Link(TypedDict):
    owner: str
    target: str
    value: float | None
    lean: float
    traits: list[str]


class People(TypedDict):
    cast: list[Named]
    stats: list[str]
    stat: str | None
    total: int
    links: list[Link]
    sheet: Sheet | None


class Role(TypedDict):
    role: str
    dealt: str
    options: list[Named]


class Deal(TypedDict):
    roles: list[Role]


class Belief(TypedDict):
    """`notes` say what else they have been told, what they deny, and what they would tell the player."""

    notes: list[str]
    id: str
    text: str
    truth: str | None
    verdict: Verdict
    source: str | None
    learnt: int
    weight: float


class Story(TypedDict):
    id: str
    text: str
    steps: list[str]
    weight: float


class Beliefs(TypedDict):
    cast: list[Named]
    who: str
    total: int
    beliefs: list[Belief]
    stories: list[Story]


class Rumour(TypedDict):
    id: str
    text: str
    real: bool
    tick: int
    holders: int
    tellings: int


class Hearer(TypedDict):
    id: str
    parent: str | None
    name: str
    text: str
    verdict: Verdict
    tick: int | None
    heard: str | None
    holds: bool


class Tree(Rumour):
    nodes: list[Hearer]
    cut: bool


class Rumours(TypedDict):
    total: int
    events: list[Rumour]
    tree: Tree | None


class ArcStep(TypedDict):
    name: str
    done: bool
    text: str


class Arc(TypedDict):
    id: str
    pattern: str
    text: str
    cast: dict[str, Value]
    complete: bool
    tick: int
    expires: int | None
    steps: list[ArcStep]


class Arcs(TypedDict):
    total: int
    arcs: list[Arc]


class Choice(TypedDict):
    tick: int
    inputs: dict[str, float]
    activations: dict[str, float]
    ending: str
    steps: int
    winner: str


class Fork(TypedDict):
    goal: str
    map: str
    weights: dict[str, dict[str, float]]
    chosen: Choice | None
    now: Choice | None


class PlotName(TypedDict):
    id: str
    running: bool


class Goal(TypedDict):
    id: str
    status: str | None
    line: str
    needs: list[str]


class Way(TypedDict):
    source: str
    to: str
    by: str


class Plot(TypedDict):
    plots: list[PlotName]
    plot: str
    goals: list[Goal]
    ways: list[Way]
    maps: list[Fork]
