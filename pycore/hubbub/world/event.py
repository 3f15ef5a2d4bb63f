"""The one record of anything that happens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hubbub.world.bundle import SOMEONE, EventTypeData, type_key


class Event(NamedTuple):
    """Something that happened, or a version of it that somebody believes.

    `roles` pairs each role's name, without `?`, with whoever fills it, in the order that the
    event's type declares. `number` rises with time and orders events within a tick.
    `details` holds further facts as (dotted path, value) pairs, such as a telling's `about`.
    """

    id: str
    number: int
    type: str
    roles: tuple[tuple[str, str], ...]
    tags: tuple[str, ...]
    place: str | None
    tick: int
    details: tuple[tuple[str, str], ...] = ()


class Action(NamedTuple):
    """An event that has not happened yet: its type, and who fills its roles in order."""

    type: str
    cast: tuple[str, ...]
    details: tuple[tuple[str, str], ...] = ()


def event_id(number: int) -> str:
    """The id of an event that happens in play. Those of history have the writer's own."""
    return f"e{number}"


def is_made_in_play(name: object) -> bool:
    """Whether this is the id of an event or a microstory that only play can make.

    >>> [is_made_in_play(name) for name in (event_id(7), "feud:ana:leo", "theft")]
    [True, True, False]
    """
    return isinstance(name, str) and (":" in name or (name[:1] == "e" and name[1:].isdecimal()))


def cast_of(version: Event) -> list[str]:
    """Who fills the roles, in order."""
    return [who for _, who in version.roles]


def recast(version: Event, cast: Sequence[str], kind: EventTypeData | None = None) -> Event:
    """The version with another cast, and perhaps of another type. Roles left over are unknown."""
    names = kind["roles"] if kind else [role for role, _ in version.roles]
    roles = tuple(zip(names, [*cast, *[SOMEONE] * len(names)], strict=False))
    name, tags = (kind["name"], tuple(kind["tags"])) if kind else (version.type, version.tags)
    return Event(version.id, version.number, name, roles, tags, version.place, version.tick, version.details)


def said_in(telling: Event, subject: Event, kinds: Mapping[str, EventTypeData]) -> Event | None:
    """The version of `subject` that a `Tell` carries, if it carries one that the game still has."""
    said = {path[5:]: value for path, value in telling.details if path.startswith("said.")}
    name, place = said.pop("type", ""), said.pop("place", None)
    for count in range(len(said), -1, -1):
        kind = kinds.get(type_key(name, count))
        if kind and all(role in said for role in kind["roles"]):
            version = recast(subject._replace(place=place), [said[role] for role in kind["roles"]], kind)
            return subject if version == subject else version
    return None


def doer_of(version: Event) -> str:
    """Who fills the first role."""
    return version.roles[0][1] if version.roles else SOMEONE
