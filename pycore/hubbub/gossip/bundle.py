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
    """A `half_life` of None is for ever. `mistaken_for` names event types with as many roles."""

    half_life: float | None
    visibility: Visibility
    mistaken_for: list[str]


class HistoryData(TypedDict):
    """An event from `ago` ticks before the game, and what each of its witnesses got wrong."""

    type: str
    cast: list[str]
    place: str | None
    ago: int
    half_life: float | None
    witnesses: dict[str, Changes]


class TellingData(TypedDict):
    """What a teller says when `query` holds. `changes` of None is silence.

    `only` is the one event type that the query can hold for, if it asks for one.
    """

    query: QueryData
    changes: Changes | None
    utility: float
    only: str | None


class GossipData(TypedDict):
    """The `gossip:` settings, and what events, patterns and traits add to them.

    `events` is keyed as the world's event types are. `english` says whether descriptions
    can be put into the first and second person.
    """

    chattiness: float
    notice: float
    distortion: float
    capacity: int
    liking_stat: str | None
    trust_stat: str | None
    english: bool
    traits: dict[str, float]
    events: dict[str, EventNewsData]
    patterns: dict[str, NewsData]
    history: dict[str, HistoryData]
    tellings: list[TellingData]
