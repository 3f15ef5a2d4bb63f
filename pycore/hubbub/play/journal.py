"""The player's journal. It is made only from what the player's own character has seen and been told."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from hubbub.play.screen import Screen
from hubbub.text import say, written
from hubbub.world.bundle import PLAYER

if TYPE_CHECKING:
    from hubbub.play import protocol
    from hubbub.play.playthrough import Playthrough
    from hubbub.world.why import Reason

_MOST_REASONS = 6
_OPEN_REACH = 100
"""How far the bar of a stat goes on a side where it has no bound."""


def journal(play: Playthrough) -> protocol.Journal:
    """Each section, or None for one that the writer hides."""
    wanted, book = play.game.settings["journal"], _Journal(play)
    if wanted is None:
        return {"people": None, "heard": None, "arcs": None, "places": None}
    return {
        "people": book.people(wanted["stats"]) if wanted["people"] else None,
        "heard": book.heard() if wanted["heard"] else None,
        "arcs": book.arcs() if wanted["arcs"] else None,
        "places": book.places() if wanted["map"] else None,
    }


class _Journal:
    def __init__(self, play: Playthrough) -> None:
        self._play = play
        self._screen = Screen(play)
        self._world = play.narrator.world
        self._reader = play.narrator.reader
        self._gossip = play.narrator.simulation.gossip
        self._beliefs = {belief.id: belief for belief in self._gossip.beliefs()} if self._gossip else {}

    def people(self, stats: list[str]) -> list[protocol.Acquaintance]:
        return [
            {**self._screen.portrait(who), "feelings": [self._feeling(who, stat) for stat in stats]}
            for who in self._reader.met
        ]

    def _feeling(self, who: str, stat: str) -> protocol.Feeling:
        data = self._world.data["relationship_stats"][stat]
        reasons = self._play.world.why(who, PLAYER, stat=stat)
        known = [(reason.amount, because) for reason in reasons if (because := self._as_known(reason))]
        if by_story := fsum(reason.amount for reason in reasons if reason.kind == "story"):
            known.append((by_story, say("What you have said and done.")))
        return {
            "stat": self._screen.say(written(*data["name"])),
            "value": self._play.world.stat(who, stat, PLAYER),
            "min": data["base"] - _OPEN_REACH if data["min"] is None else data["min"],
            "max": data["base"] + _OPEN_REACH if data["max"] is None else data["max"],
            "reasons": [
                f"{amount:+g}: ".replace("-", "−") + self._screen.say(because)
                for amount, because in known[-_MOST_REASONS:]
            ],
        }

    def _as_known(self, reason: Reason) -> str | None:
        """A reason in the words that the player has for it. Traits and others' hearsay are private."""
        belief = self._beliefs.get(reason.event or "")
        if reason.kind == "belief" and reason.source == PLAYER:
            return reason.because
        if belief and (reason.kind == "event" or (belief.source is None and self._saw_the_same(reason))):
            return belief.text
        return None

    def _saw_the_same(self, reason: Reason) -> bool:
        """Whether a reaction was to what its holder saw for themselves, and just as the player did."""
        if not self._gossip or reason.kind != "belief" or reason.source != reason.holder:
            return False
        memories = self._gossip.minds.memories
        theirs, mine = (memories[who].beliefs.held.get(reason.event or "") for who in (reason.owner, PLAYER))
        return bool(theirs and mine and theirs.version == mine.version)

    def heard(self) -> list[protocol.Heard]:
        return [
            {
                "text": self._screen.say(belief.text),
                "source": belief.source and self._screen.name(belief.source),
                "when": self._screen.when(max(0, belief.tick)),
            }
            for belief in self._beliefs.values()
        ]

    def arcs(self) -> list[protocol.Microstory]:
        return [
            {"text": self._screen.say(story.text), "steps": [*map(self._screen.say, story.steps)]}
            for story in (self._gossip.stories() if self._gossip else ())
        ]

    def places(self) -> list[protocol.MapPlace]:
        """Where the player has been, and the ways out of those places that are open now."""
        locations, visited = self._world.locations, self._reader.visited
        here = self._world.where.get(PLAYER)
        menus = self._play.narrator.casting.menus
        known = dict.fromkeys(
            [*visited, *(entry.target for place in visited for entry in menus.exits(place))]
        )
        return [
            {
                "id": place,
                "name": self._screen.name(place),
                "here": place == here,
                "visited": place in visited,
                "exits": [way for way in locations[place]["exits"] if place in visited and way in known],
            }
            for place in known
        ]
