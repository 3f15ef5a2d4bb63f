"""Turns a save or a report of format 1 into one of format 2."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hubbub.logic.flat import flatten, unflatten
from hubbub.world.bundle import type_key
from hubbub.world.trigger import EVERYONE

if TYPE_CHECKING:
    from hubbub.play.content import Content

_USUAL_CLOCK: dict[str, Any] = {
    "times": ["Morning", "Afternoon", "Evening", "Night"],
    "steps": 1,
    "first_time": 0,
}


def upgrade(data: dict[str, Any], game: Content) -> None:
    """Format 1 does not describe the game that made it, so as much is read from its town as can be."""
    for state in filter(None, (data["state"], data.get("scene"))):
        state["passage"] = None
        if state["town"]:
            _upgrade_world(state["town"]["world"])
    if data["state"]:
        world = data["state"]["town"]["world"]
        roles = {type_key(kind, len(cast)): list(cast) for _, _, kind, cast, *_ in world["log"]["events"]}
        clock = _USUAL_CLOCK if _has_usual_clock(world) else game.world["clock"]
        data["made_by"] = {"events": roles, "clock": clock, "words": [], "renamed": {}}
        data["outlines"] = None


def _has_usual_clock(world: dict[str, Any]) -> bool:
    date, times = unflatten(world["facts"])["date"].many, _USUAL_CLOCK["times"]
    days, time = divmod(world["tick"], len(times))
    return [days + 1, times[time]] == [*date["day"].one, *date["time_of_day"].one]


def _upgrade_world(world: dict[str, Any]) -> None:
    # A rule that had fired was spent for everyone.
    world["triggers"] = {key: [tick, [[EVERYONE]]] for key, tick in world["triggers"].items()}
    # Quoted text and whole decimals were each wrapped in a list.
    world["facts"] = flatten(
        unflatten(world["facts"], lambda token: token[0] if type(token) is list else token)
    )
    world["eras"], world["gone"] = [], []
