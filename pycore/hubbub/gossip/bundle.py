"""Gossip's part of the bundle."""

from __future__ import annotations

from typing import Literal, TypedDict

from hubbub.logic.query import QueryData
from hubbub.world.bundle import RuleData

Changes = dict[str, str]
"""How one version of an event differs from another: `type`, `place` or a role, and its new value."""

Visibility = Literal["public", "private", "secret"]


class NewsData(TypedDict):
    """How an event type or a pattern is remembered."""

    interest: float
    reactions: list[RuleData]


class EventNewsData(NewsData):
    """A `half_life` of None is for ever. `mistaken_for` names event types with as many roles.

    `tone` is 1 if it does its doer credit, -1 if it does them none, and otherwise 0.
    """

    half_life: float | None
    visibility: Visibility
    mistaken_for: list[str]
    tone: int


class HistoryData(TypedDict):
    """An event from `ago` ticks before the game, and what each of its witnesses got wrong.

    `known` has the fields that the player knows from the start, and `elsewhere` where other people were.
    Any id may be a dealt role, with its `?`.
    """

    type: str
    cast: list[str]
    place: str | None
    ago: int
    half_life: float | None
    witnesses: dict[str, Changes]
    known: list[str] | None
    elsewhere: dict[str, str]


class TellingData(TypedDict):
    """What a teller says when `query` holds. `changes` of None is silence.

    `only` is the one event type that the query can hold for, if it asks for one. Confronted with as many
    sources as `wavers`, they say what is in `then`; with as many as `cracks`, the truth. `where` and
    `company` are what they say of their own whereabouts.
    """

    query: QueryData
    changes: Changes | None
    utility: float
    only: str | None
    wavers: int | None
    cracks: int | None
    then: Changes
    where: str | None
    company: list[str]


class GossipData(TypedDict):
    """The `gossip:` settings, and what events, patterns and traits add to them.

    `events` is keyed as the world's event types are. `whereabouts` is how many ticks back people remember
    where they were. `proofs` has, for each thing, the fields of history that it shows, or None for all.
    `alibis` are the `tellings:` about whereabouts. `shows_accounts` is false if the game's own facts are
    in the way.
    """

    chattiness: float
    notice: float
    distortion: float
    capacity: int
    liking_stat: str | None
    trust_stat: str | None
    standing_stat: str | None
    overhear: float
    whereabouts: int
    shows_accounts: bool
    traits: dict[str, float]
    events: dict[str, EventNewsData]
    patterns: dict[str, NewsData]
    history: dict[str, HistoryData]
    tellings: list[TellingData]
    alibis: list[TellingData]
    proofs: dict[str, dict[str, list[str] | None]]
