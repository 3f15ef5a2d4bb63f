"""Versions of an event: how one is changed, misremembered, said aloud, and completed by another."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import TYPE_CHECKING

from hubbub.errors import PlayError
from hubbub.gossip.bundle import Changes
from hubbub.world.bundle import SOMEONE, TELL, UNKNOWNS
from hubbub.world.event import Event, cast_of, recast

if TYPE_CHECKING:
    from hubbub.world.world import World

ALIASES = ("actor", "target")
"""Other names for the first two roles of any event."""

Details = tuple[tuple[str, str], ...]


def position_of(field: str, *role_lists: Sequence[str]) -> int | None:
    """Which role a field names, in the first of these lists that has it."""
    return next((list(roles).index(field) for roles in (*role_lists, ALIASES) if field in roles), None)


def filler(name: str, world: World) -> str:
    """A name for a role or a place of a version. Any word for what is not known is `SOMEONE`."""
    if name not in UNKNOWNS and not world.knows_id(name):
        raise PlayError(f'no character, location or thing is called "{name[:80]}".')
    return name if world.knows_id(name) else SOMEONE


def changed(version: Event, changes: Changes, world: World, *, strict: bool = True) -> Event:
    """The version with some fields changed. Unless `strict`, a role that it lacks is passed over.

    A new type takes over the cast by position, and its roles answer to the old names too.
    """
    old_roles = [role for role, _ in version.roles]
    if (name := changes.get("type", version.type)) != version.type:
        kinds = [kind for kind in world.event_types.values() if kind["name"].casefold() == name.casefold()]
        if not kinds or kinds[0]["name"] == TELL:
            raise PlayError(f'there is no event called "{name}" for this one to be taken for.')
        nearest = min(
            kinds, key=lambda kind: (kind["name"] != name, abs(len(kind["roles"]) - len(old_roles)))
        )
        version = recast(version, cast_of(version), nearest)
    roles, cast = [role for role, _ in version.roles], cast_of(version)
    for field, written in changes.items():
        if field == "type":
            continue
        value = filler(written, world)
        if field == "place":
            version = version._replace(place=None if value == SOMEONE else value)
        elif (at := position_of(field, roles, old_roles)) is not None and at < len(cast):
            cast[at] = value
        elif strict:
            fields = ", ".join(["type", "place", *roles])
            raise PlayError(f'{version.type} has no "{field}" to change. It has: {fields}.')
    return version if cast == cast_of(version) else recast(version, cast)


def slipped(version: Event, mistaken_for: list[str], world: World, draws: Random, *, faces: bool) -> Event:
    """The version with one slip: its type mistaken or, with `faces`, two people swapped or one lost."""
    cast = cast_of(version)
    people = [at for at, who in enumerate(cast) if faces and who in world.characters]
    pairs = [(a, b) for a, b in combinations(people, 2) if cast[a] != cast[b]]
    ways = [way for way, possible in (("type", mistaken_for), ("swap", pairs), ("lose", people)) if possible]
    if not ways:
        return version
    way = draws.choice(ways)
    if way == "type":
        return recast(version, cast, world.event_type(draws.choice(mistaken_for), len(cast)))
    if way == "swap":
        a, b = draws.choice(pairs)
        cast[a], cast[b] = cast[b], cast[a]
    else:
        cast[draws.choice(people)] = SOMEONE
    return recast(version, cast)


def completed(version: Event, other: Event) -> Event:
    """The version with what it lacks filled in from another, role for role by position."""
    if version is other:
        return version
    cast = cast_of(version)
    if version.place is None and other.place is not None:
        version = version._replace(place=other.place)
    if SOMEONE not in cast:
        return version
    theirs = cast_of(other)
    for at, who in enumerate(theirs[: len(cast)]):
        # Someone who has another part in this version cannot be the stranger too.
        if cast[at] == SOMEONE and cast.count(who) < theirs.count(who):
            cast[at] = who
    return recast(version, cast)


def agrees(version: Event, other: Event) -> bool:
    """Whether the version says nothing that the other does not."""
    return version.type == other.type and completed(version, other) == other


@lru_cache(1024)
def details_of(version: Event) -> Details:
    """What a `Tell` of this version carries: `about`, and each field that was said."""
    said = {"type": version.type, **dict(zip(ALIASES, cast_of(version), strict=False)), **dict(version.roles)}
    if version.place is not None:
        said["place"] = version.place
    return (("about", version.id), *[(f"said.{field}", value) for field, value in said.items()])


def blank(version: Event) -> Event:
    """A version that says only what kind of thing happened."""
    return recast(version._replace(place=None), [])


def only(version: Event, fields: Collection[str]) -> Event:
    """The version with all but these fields unknown."""
    names = [role for role, _ in version.roles]
    kept = [position_of(field, names) for field in fields]
    cast = [who if at in kept else SOMEONE for at, who in enumerate(cast_of(version))]
    return recast(version if "place" in fields else version._replace(place=None), cast)


def shared(version: Event, other: Event) -> Event:
    """The version without whatever another contradicts."""
    theirs = [*cast_of(other), *[SOMEONE] * len(version.roles)]
    cast = [
        who if rival in (who, SOMEONE) else SOMEONE
        for who, rival in zip(cast_of(version), theirs, strict=False)
    ]
    return recast(version if other.place in (None, version.place) else version._replace(place=None), cast)


def conflicts(version: Event, other: Event) -> bool:
    """Whether two versions cannot both be what happened."""
    return version is not other and (version.type != other.type or shared(version, other) != version)
