"""The places that the player knows of, and the ways to them."""

from __future__ import annotations

from collections.abc import Collection

from hubbub.play.menus import Entry, Menus


def first_steps(menus: Menus, here: str, visited: Collection[str]) -> dict[str, Entry]:
    """For each place that can be reached by open exits, through places visited, the exit to take first."""
    steps = {entry.target: entry for entry in reversed(menus.exits(here))}
    waiting = [*reversed(steps)]
    for place in waiting:
        for entry in menus.exits(place) if place in visited else ():
            if entry.target not in steps and entry.target != here:
                steps[entry.target] = steps[place]
                waiting.append(entry.target)
    return steps
