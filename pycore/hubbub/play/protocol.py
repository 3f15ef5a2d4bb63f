"""What the page and the engine say to one another. The page's own types are generated from these.

Files are named as in the game's folder.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from hubbub.play.languages.table import Listing, Table
from hubbub.play.languages.voice import Recording
from hubbub.play.narrator import Kind, Mode
from hubbub.play.stage import arguments

Gesture = arguments.Gesture
Side = arguments.Side


class Html(TypedDict):
    """What a writer's HTML may hold."""

    tags: list[str]
    attributes: list[str]


class Speaker(TypedDict):
    colour: str | None
    sound: str | None


class Extra(TypedDict):
    """Something to be found. A text is its context and its source, by which a table translates it."""

    id: str
    name: list[str] | None
    description: list[str] | None
    isHidden: bool


class Extras(TypedDict):
    """By the command that unlocks each. The id of a picture or of music is its file."""

    cg: list[Extra]
    music: list[Extra]
    ending: list[Extra]
    achieve: list[Extra]


class FrontMatter(TypedDict):
    """What the page shows before the engine has started. `commands` are those that the story has."""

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
    warning: list[str] | None
    speakers: dict[str, Speaker]
    hasMap: bool
    seeds: int
    hasCodes: bool
    commands: list[str]
    extras: Extras


class Manifest(FrontMatter):
    """Browsers keep saves under `id`. `files` gives the address of each file, once there is a site.

    A published site also names the module with each language's opening, and its service worker.
    """

    id: str
    openings: dict[str, str]
    offline: str | None
    languages: list[Listing]
    html: Html
    files: dict[str, str]
    notices: str


class Person(TypedDict):
    """`layers` lie over `image`, and `blink` over them from time to time."""

    id: str
    name: str
    image: str | None
    layers: NotRequired[list[str]]
    blink: NotRequired[str]


class ShownLine(TypedDict):
    """`portrait` stands beside the words."""

    portrait: Person | None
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
    """It is done to what it is `about`, perhaps with an `other`.

    `area` is a door. `reason` says why it is locked.
    """

    about: str | None
    other: str | None
    area: list[float] | None
    reason: str | None
    isTimeout: bool
    kind: Kind
    text: str
    html: str
    tags: list[str]
    disabled: bool
    classes: list[str]
    target: str | None
    verb: str | None


class Actor(Person):
    """`at` is how far across they stand. Unless the writer `isPlaced` them, they may step aside."""

    at: NotRequired[float]
    isPlaced: NotRequired[bool]
    isFlipped: NotRequired[bool]
    size: NotRequired[float]
    depth: NotRequired[int]
    speaking: NotRequired[bool]


class Thing(Person):
    """`area` is x, y, width and height, in percent of the background."""

    held: bool
    character: bool
    area: list[float] | None


class Track(TypedDict):
    file: str | None
    fade: float | None
    loop: float | None
    until: float | None


class Tint(TypedDict):
    colour: str
    strength: float


class Stage(TypedDict):
    """With no `background`, it is `colour` if that is one, or else a drawing of `place`.

    `camera` is a scale, and the point that it looks at.
    """

    background: str | None
    place: str | None
    actors: list[Actor]
    colour: str | None
    cg: str | None
    camera: list[float]
    tint: Tint | None
    weather: arguments.Weather | None
    mode: arguments.Mode
    music: Track
    ambience: Track


class Cue(TypedDict):
    """A command. `values` has its typed arguments, and `stage` the stage that it leaves, if that is news."""

    name: str
    args: list[str]
    values: dict[str, Any]
    file: str | None
    mask: str | None
    stage: Stage | None


class Prompt(TypedDict):
    type: str
    prompt: str
    error: str | None


class Named(TypedDict):
    id: str
    name: str


class Verb(TypedDict):
    isPairing: bool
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

    `note` is the key of the notebook's latest entry. `thread` has the lines so far of a phone or a page.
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
    thread: list[ShownLine]
    timer: float | None
    ending: str | None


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
    canTravel: bool
    at: list[float] | None


class Map(TypedDict):
    image: str | None
    places: list[MapPlace]


class Journal(TypedDict):
    """A section is null if the writer hides it."""

    people: list[Acquaintance] | None
    matters: list[Matter] | None
    whereabouts: list[Whereabouts] | None
    hasMore: bool
    arcs: list[Microstory] | None
    map: Map | None


class Fault(TypedDict):
    kind: Literal["play", "save"]
    message: str
    file: NotRequired[str]
    line: NotRequired[int]
    column: NotRequired[int]


Op = Literal[
    "start", "advance", "choose", "answer", "interact", "run", "back", "view", "save", "restore", "autosave",
    "preview", "report", "language", "backlog", "journal", "inspect", "travel", "map", "profile",
    "bookmark", "reopen",
]  # fmt: skip


class Request(TypedDict):
    """Each `op` has its own few fields. An input that `runs` is followed by a `run`, in the same reply."""

    op: Op
    seed: NotRequired[int]
    deal: NotRequired[dict[str, str]]
    profile: NotRequired[str | None]
    knot: NotRequired[str]
    place: NotRequired[str]
    pages: NotRequired[int]
    index: NotRequired[int]
    text: NotRequired[str]
    thing: NotRequired[str]
    verb: NotRequired[str]
    other: NotRequired[str | None]
    save: NotRequired[str]
    whole: NotRequired[bool]
    runs: NotRequired[bool]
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
    map: Map
    profile: str
    report: str
