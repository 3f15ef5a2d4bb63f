"""The map: where the player has been, and the ways out of those places that are open now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hubbub.play.playthrough import Playthrough
from hubbub.play.screen import Screen
from hubbub.play.travel import first_steps
from hubbub.world.bundle import PLAYER

if TYPE_CHECKING:
    from hubbub.play import protocol


def map_of(play: Playthrough) -> protocol.Map:
    narrator, screen, own = play.narrator, Screen(play), play.game.settings["map"]
    locations, visited, menus = narrator.world.locations, narrator.reader.visited, narrator.casting.menus
    here = narrator.world.where.get(PLAYER)
    known = dict.fromkeys([*visited, *(entry.target for place in visited for entry in menus.exits(place))])
    reachable = first_steps(menus, here, visited) if here and narrator.mode == "explore" else {}
    places: list[protocol.MapPlace] = [
        {
            "id": place,
            "name": screen.name(place),
            "here": place == here,
            "visited": place in visited,
            "exits": [way for way in locations[place]["exits"] if place in visited and way in known],
            "canTravel": place in reachable,
            "at": own["places"].get(place) if own else None,
        }
        for place in known
    ]
    return {"image": own["image"] if own else None, "places": places}
