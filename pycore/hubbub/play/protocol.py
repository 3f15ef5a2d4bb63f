"""What the page and the engine say to one another. The page's own types are generated from these.

Files are named as in the game's folder.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from hubbub.play.languages.table import Listing, Table
from hubbub.play.languages.voice import Recording
from hubbub.play.narrator import Kind, Mode


class Html(TypedDict):
    """What a writer's HTML may hold."""

    tags: list[str]
    attributes: list[str]


class FrontMatter(TypedDict):
    """What the page shows before the engine has started."""

    title: str
    author: str
    description: str
    credits: str
    language: str
    layout: Literal["stage", "page"]
    journal: bool
    theme: Literal["dark", "light"] | None
    cover: str | None
    titleMusic: str | None
    themeCss: str | None
    scripts: list[str]


class Manifest(FrontMatter):
    """Browsers keep saves under `id`. `files` gives the address of each file, once there is a site."""

    id: str
    languages: list[Listing]
    html: Html
    files: dict[str, str]
    notices: str


class ShownLine(TypedDict):
    speaker: str | None
    name: str | None
    text: str
    html: str
    tags: list[str]
    classes: list[str]
    key: str
    voice: Recording | None
    images: list[str]
    chosen: bool
    cleared: bool


class Option(TypedDict):
    kind: Kind
    text: str
    html: str
    tags: list[str]
    disabled: bool
    classes: list[str]
    target: str | None
    verb: str | None


class Person(TypedDict):
    id: str
    name: str
    image: str | None


class Actor(Person):
    position: NotRequired[Literal["left", "center", "right"]]
    speaking: NotRequired[bool]


class Thing(Person):
    """`area` is x, y, width and height, in percent of the background."""

    held: bool
    character: bool
    area: list[float] | None


class Stage(TypedDict):
    background: str | None
    place: str | None
    actors: list[Actor]
    music: str | None


class Cue(TypedDict):
    """A command. `values` has its typed arguments, and `stage` the stage that it leaves, if that is news."""

    name: str
    args: list[str]
    values: dict[str, Any]
    file: str | None
    stage: Stage | None


class Prompt(TypedDict):
    type: str
    prompt: str
    error: str | None


class Named(TypedDict):
    id: str
    name: str


class Verb(TypedDict):
    id: str
    text: str


class Time(TypedDict):
    text: str
    day: int
    weekday: str
    timeOfDay: str


class Meter(TypedDict):
    label: str
    value: float
    min: float
    max: float


class Aside(TypedDict):
    """Something seen or overheard. If it `isSpeech`, these are the words of `who`."""

    text: str
    html: str
    who: Person
    hearer: Person | None
    isSpeech: bool


class View(TypedDict):
    """`cues` are performed in order, and `stage` is what is left. `images` came with this view.

    `note` is the key of the notebook's latest entry.
    """

    mode: Mode
    line: ShownLine | None
    cues: list[Cue]
    images: list[str]
    options: list[Option]
    input: Prompt | None
    stage: Stage
    location: Named | None
    time: Time | None
    present: list[Person]
    things: list[Thing]
    verbs: list[Verb]
    meters: list[Meter]
    prefetch: list[str]
    canGoBack: bool
    notice: str | None
    asides: list[Aside]
    note: str | None


class Feeling(TypedDict):
    stat: str
    value: float
    min: float
    max: float
    reasons: list[str]


class Acquaintance(Person):
    """`knows` are the matters that the player knows them to know of."""

    feelings: list[Feeling]
    knows: list[str]


class Account(TypedDict):
    """`how` says in words how the player came by it.

    One that `isWithdrawn` has been replaced by its teller.
    """

    key: str
    kind: Literal["seen", "told", "overheard", "proved", "known", "said", "reached"]
    who: Person | None
    how: str
    when: str
    isFirstHand: bool
    isWithdrawn: bool
    isEcho: bool


class Version(TypedDict):
    """One way that a matter is told.

    `rivals` are other versions of it, and `doubts` say what else it clashes with.
    """

    text: str
    accounts: list[Account]
    rivals: list[int]
    doubts: list[str]


class Link(TypedDict):
    """One person on a rumour's path, with the version that they had and those who had it from them."""

    who: Person
    version: int | None
    origin: Literal["saw", "unknown", "own", ""]
    onward: list[Link]


class Matter(TypedDict):
    """One that `isRoutine` was only seen, perhaps several `times`."""

    title: str
    when: str
    versions: list[Version]
    path: list[Link]
    isRoutine: bool
    times: int


class Placing(TypedDict):
    """Someone is said to have been in a place, by its position."""

    key: str
    place: int
    by: str
    isOwnWord: bool
    isWithdrawn: bool
    isDisputed: bool


class Placed(TypedDict):
    who: Person
    placings: list[Placing]


class Whereabouts(TypedDict):
    when: str
    title: str
    places: list[str]
    people: list[Placed]


class Microstory(TypedDict):
    text: str
    steps: list[str]


class MapPlace(Named):
    here: bool
    visited: bool
    exits: list[str]


class Journal(TypedDict):
    """A section is null if the writer hides it."""

    people: list[Acquaintance] | None
    matters: list[Matter] | None
    whereabouts: list[Whereabouts] | None
    hasMore: bool
    arcs: list[Microstory] | None
    places: list[MapPlace] | None


class Fault(TypedDict):
    kind: Literal["play", "save"]
    message: str
    file: NotRequired[str]
    line: NotRequired[int]
    column: NotRequired[int]


Op = Literal[
    "start", "advance", "choose", "answer", "interact", "run", "back", "view", "save", "restore", "autosave",
    "preview", "report", "language", "backlog", "journal", "inspect",
]  # fmt: skip


class Request(TypedDict):
    """Each `op` has its own few fields."""

    op: Op
    seed: NotRequired[int]
    deal: NotRequired[dict[str, str]]
    pages: NotRequired[int]
    index: NotRequired[int]
    text: NotRequired[str]
    thing: NotRequired[str]
    verb: NotRequired[str]
    other: NotRequired[str | None]
    save: NotRequired[str]
    whole: NotRequired[bool]
    code: NotRequired[str]
    table: NotRequired[Table | None]


class Reply(TypedDict, total=False):
    """`pieces` are an autosave's text. One is null if it is the same as the last time."""

    view: View
    passed: list[View]
    error: Fault
    save: str
    pieces: list[str | None]
    lines: list[ShownLine]
    journal: Journal
    report: str
