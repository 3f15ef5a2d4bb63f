"""A compiled game as plain data: all that the engine is given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from hubbub.simulation.bundle import SimulationBundle

if TYPE_CHECKING:
    from hubbub.ink.bundle import InkBundle
    from hubbub.play.languages.table import LanguagesPart
    from hubbub.storylets.storylet import StoryletsPart
    from hubbub.world.bundle import EffectData, Wording

Signs = list[tuple[list[str | int | float | None], str]]
"""Each sentence that the game inserts: its tokens, with None for one that is computed, and its signs."""


class MeterData(TypedDict):
    label: Wording
    watch: str
    min: float
    max: float


class JournalData(TypedDict):
    """Which sections the journal has, and which relationship stats it shows."""

    people: bool
    stats: list[str]
    heard: bool
    clashes: bool
    arcs: bool
    map: bool


class TagRule(TypedDict):
    """What a tag that fits `pattern` does. Each command is its words, with `[name]` for a group."""

    pattern: str
    commands: list[list[str]]
    effects: list[EffectData]


class MapData(TypedDict):
    """A writer's own picture, and where each place is on it, in percent."""

    image: str
    places: dict[str, list[float]]


class Settings(TypedDict):
    """What `game.yaml` says. A `lone` game is a single Ink file. `extensions` maps files to their code.

    `own_commands` are those of its scripts. `voices` says who speaks from "side" or "off" stage, and `doors`
    where a place's exits are on its picture. `pairing` lists the verbs that can take a second thing.
    """

    id: str
    title: str
    language: str
    layout: Literal["stage", "page"]
    lone: bool
    meters: list[MeterData]
    journal: JournalData | None
    rollback: int
    renamed: dict[str, str]
    extensions: dict[str, str]
    packages: list[str]
    persistent: list[str]
    has_extras: bool
    markdown: bool
    seeds: int
    tags: list[TagRule]
    own_commands: list[str]
    voices: dict[str, str]
    doors: dict[str, dict[str, list[float]]]
    pairing: list[str]
    map: MapData | None


class Assets(TypedDict):
    """`pictures` lists each owner's files with their tags, and `files` maps a `file_key` to a file.

    `links` holds the beginnings of the addresses that the story may link to, and `tags` the HTML
    that its writer used.
    """

    pictures: dict[str, list[tuple[str, list[str]]]]
    layers: dict[str, list[dict[str, str]]]
    files: dict[str, str]
    links: list[str]
    tags: list[str]


class Bundle(SimulationBundle):
    """`build` is a hash of the writer's files, translations and art aside."""

    build: str
    game: Settings
    ink: InkBundle
    storylets: StoryletsPart
    unoffered: list[str]
    assets: Assets
    signs: Signs
    languages: LanguagesPart
