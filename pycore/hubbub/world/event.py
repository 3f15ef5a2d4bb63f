"""The one record of anything that happens."""

from __future__ import annotations

from typing import NamedTuple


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
