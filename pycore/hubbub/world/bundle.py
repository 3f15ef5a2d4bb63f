"""The world as a bundle describes it: what the writer declared, before anything has happened."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, TypedDict

from hubbub.logic.query import NamedQueryData, QueryData

PLAYER = "player"
SOMEONE = "someone"
"""Fills a role that is not known."""

UNKNOWNS = (SOMEONE, "something", "somewhere")
"""What is said for a role that is not known, as it is a person's, a thing's or a place's."""

NOWHERE = "off_map"
"""Takes a character or a thing off the map."""

TELL = "Tell"

Wording = Sequence[str]
"""The context and source of a translatable unit."""

TraitType = Literal["agent", "relationship"]
ModifierType = Literal["FLAT", "PERCENT_ADD", "PERCENT_MULTIPLY"]


@lru_cache(4096)
def type_key(name: str, role_count: int) -> str:
    """Event types are told apart by name and number of roles."""
    return f"{name}/{role_count}"


class ClockData(TypedDict):
    times: list[str]
    weekdays: list[str]
    steps: int
    first_time: int
    first_weekday: int


class StatData(TypedDict):
    name: Wording
    base: float
    min: float | None
    max: float | None
    discrete: bool


class ModifierData(TypedDict):
    stat: str
    value: float
    type: ModifierType


class TraitData(TypedDict):
    """`type` is None for a trait that an effect uses and nothing declares. Conflicts go both ways."""

    name: Wording
    type: TraitType | None
    description: Wording | None
    modifiers: list[ModifierData]
    conflicts: list[str]


class SocialRuleData(TypedDict):
    query: QueryData
    modifiers: list[ModifierData]
    description: Wording | None


class EffectData(TypedDict):
    """A call of a function. An argument may be a `?variable`, or text that holds some."""

    name: str
    arguments: list[str | int | float]
    place: list[Any]


class RuleData(TypedDict):
    """A response or a reaction: effects to run for each row of a query."""

    query: QueryData
    effects: list[EffectData]
    description: Wording | None


class TriggerData(TypedDict):
    query: QueryData
    repeatable: bool
    cooldown: int
    max_uses: int | None


class EventTypeData(TypedDict):
    """`unknowns` has one of `UNKNOWNS` for each role. `variants` are other ways to put `description`."""

    name: str
    roles: list[str]
    tags: list[str]
    unknowns: list[str]
    description: Wording | None
    variants: list[Wording]
    short: Wording | None
    responses: list[RuleData]
    triggers: dict[str, TriggerData]


class ScheduleEntryData(TypedDict):
    """No `times` or `weekdays` means any. `location` is an id, a `?variable`, or `NOWHERE`.

    `narrower` holds the positions of the entries that win over this one when they apply too.
    """

    times: list[str]
    weekdays: list[str]
    location: str
    priority: float
    narrower: list[int]
    query: QueryData


class RelationshipData(TypedDict):
    traits: list[str]
    stats: dict[str, float]
    type: str | None


class CharacterData(TypedDict):
    """`pronouns` is the first of `forms`: he, she, they, it, or one of the writer's own."""

    name: Wording
    pronouns: str
    has_pronouns: bool
    forms: list[str]
    knot: str | None
    location: str | None
    schedule: list[ScheduleEntryData]
    traits: list[str]
    stats: dict[str, float]
    relationships: dict[str, RelationshipData]


class LocationData(TypedDict):
    name: Wording
    preposition: str
    exits: list[str]
    traits: list[str]


class ThingData(TypedDict):
    """`location` is a place or a holder. `area` is x, y, width and height, in percent."""

    name: Wording
    location: str | None
    knot: str | None
    area: list[float] | None
    traits: list[str]


class VerbData(TypedDict):
    """`line` is said when a thing has no choice for the verb."""

    name: Wording
    line: Wording | None


class VariantData(TypedDict):
    """One way to say a phrase. Its preconditions have `?speaker`, `?listener` and `?about` bound."""

    wording: Wording
    preconditions: QueryData


class PhraseData(TypedDict):
    """The variants of one phrase: each character's, each trait's, and the game's."""

    characters: dict[str, list[VariantData]]
    traits: dict[str, list[VariantData]]
    game: list[VariantData]


PhrasesData = dict[str, PhraseData]


class RoleData(TypedDict):
    """A role that is dealt: one value of `?x`, for which `effects` then run."""

    query: QueryData
    effects: list[EffectData]


class WorldData(TypedDict):
    """`fingerprint` changes whenever anything that the database mirrors does.

    `name_forms` has a name as it stands within a sentence and at the start of one, where those differ
    from it. `moments` has the writer's words for some of the ticks of history.
    """

    fingerprint: int
    english: bool
    name_forms: dict[str, list[Wording]]
    moments: dict[str, Wording]
    deal: dict[str, RoleData]
    clock: ClockData
    stats: dict[str, StatData]
    relationship_stats: dict[str, StatData]
    traits: dict[str, TraitData]
    social_rules: dict[str, SocialRuleData]
    characters: dict[str, CharacterData]
    locations: dict[str, LocationData]
    things: dict[str, ThingData]
    verbs: dict[str, VerbData]
    events: dict[str, EventTypeData]
    queries: dict[str, NamedQueryData]
    phrases: PhrasesData
