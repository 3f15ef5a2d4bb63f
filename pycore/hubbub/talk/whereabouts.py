"""Where everyone was lately and in history, and where they say that they were."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from hubbub.chance import stable_hash
from hubbub.gossip.minds import Minds
from hubbub.gossip.stance import first_rule, is_own_secret, pressure, stance
from hubbub.logic.facts import Facts
from hubbub.logic.tree import Node, View, members, value
from hubbub.stores import Tracker
from hubbub.world import saved
from hubbub.world.bundle import NOWHERE, PLAYER, SOMEONE
from hubbub.world.event import Event, cast_of, doer_of

FACTS = Facts("<character>.was.<moment>.place!<location> <character>.was.<moment>.with.<character>")

Table = dict[str, str]
"""Each person's place at one tick. Whoever was `NOWHERE` was out, and alone."""


class Alibi(NamedTuple):
    """`company` is everyone else who was there if it `is_whole`, and otherwise those whom they noticed."""

    place: str
    company: tuple[str, ...] = ()
    is_whole: bool = True


class Whereabouts:
    """`tables` is by tick. A table is never changed."""

    def __init__(self, minds: Minds) -> None:
        self.tracker = Tracker()
        self.tables: dict[int, Table] = {}
        self._minds = minds
        self._world = minds.world
        minds.rules_out = self._rules_out
        for who in self._world.characters:
            self._world.db.mount((who, "was"), View(partial(self._moments, who), partial(self._node, who)))

    # Keeping

    def note(self) -> None:
        """Remember where everyone is at this tick."""
        tick, where = self._world.clock.tick, self._world.where
        self.tracker.note(self.tables)
        self.tables[tick] = {
            who: where[who] for who in self._world.characters if who in where and who != PLAYER
        }
        for old in [each for each in self.tables if 0 <= each <= tick - self._minds.part["whereabouts"]]:
            del self.tables[old]
        self._world.db.touch(None, "was")

    def begin(self) -> None:
        """Give everyone a place for each moment of history. Those that a save has stand."""
        for tick in dict.fromkeys(event.tick for event in self._history()):
            self.tables[tick] = self._drawn(tick)
        if self._world.clock.tick not in self.tables:
            self.note()

    def state(self) -> dict[str, Table]:
        return {str(tick): table for tick, table in self.tables.items()}

    def restore(self, state: dict[str, Any] | None) -> None:
        world = self._world
        for tick, table in (state or {}).items():
            pairs = ((who, saved.text(place)) for who, place in table.items() if who in world.characters)
            self.tables[int(tick)] = {
                who: place for who, place in pairs if place in world.at or place == NOWHERE
            }
        self.begin()

    def _history(self, tick: int | None = None) -> list[Event]:
        events = (self._minds.records.by_id[name].origin for name in self._minds.part["history"])
        return [event for event in events if tick in (None, event.tick)]

    def _drawn(self, tick: int) -> Table:
        """Whoever a liar blames has someone to vouch for them, and somebody else has nobody."""
        world, minds, events = self._world, self._minds, self._history(tick)
        table, groups = dict(self.tables.get(tick, {})), list[list[str]]()
        for event in events:
            table |= {
                world.filled(who): world.filled(at)
                for who, at in minds.part["history"][event.id]["elsewhere"].items()
            }
        for event in events:
            there = list(minds.records.by_id[event.id].witnesses)
            table |= dict.fromkeys(there, event.place) if event.place else {}
            groups.append([who for who in there if who not in table])
        free = [
            who
            for who, data in world.characters.items()
            if who != PLAYER and (data["location"] or data["schedule"] or who in world.where)
        ]
        free = [who for who in free if who not in table and not any(who in group for group in groups)]
        if free or any(groups):
            draws = world.chance.draws("whereabouts")
            places = [place for place in self._places() if place not in table.values()]
            draws.shuffle(free)
            draws.shuffle(places)
            for who in [who for who in dict.fromkeys(self._blamed(events)) if who in free]:
                if who in free:
                    free.remove(who)
                    groups.append([who, *free[:1]])
                    del free[:1]
            groups = [group for group in groups if group]
            alone, free = free[:1], free[1:]
            while free:
                size = draws.choice((1, 2, 2, 3))
                groups, free = [*groups, free[:size]], free[size:]
            spare = places.pop() if alone and len(places) > bool(groups) else NOWHERE
            table |= dict.fromkeys(alone, spare)
            for at, group in enumerate(groups):
                table |= dict.fromkeys(group, places[at % len(places)] if places else NOWHERE)
        return {who: place for who, place in table.items() if who != PLAYER}

    def _places(self) -> list[str]:
        """Those that anyone goes to. A game may have others that stand for pictures."""
        data = self._world.data
        used = {
            way
            for name, place in data["locations"].items()
            for way in (*place["exits"], *[name] * bool(place["exits"]))
        }
        used |= {entry["location"] for each in data["characters"].values() for entry in each["schedule"]}
        used |= {*self._world.where.values()}
        return [name for name in data["locations"] if name in used]

    def _blamed(self, events: list[Event]) -> Iterator[str]:
        for event in events:
            for who in self._minds.records.by_id[event.id].witnesses:
                said = (belief := self._minds.belief_of(who, event.id)) and stance(
                    self._minds, who, PLAYER, belief
                )
                if said and doer_of(said.version) != doer_of(event):
                    yield doer_of(said.version)

    # Knowing

    def truth(self, who: str, tick: int) -> Alibi | None:
        """At the scene of an entry of history, nobody can be sure who else was about."""
        table = self.tables.get(tick, {})
        if (place := table.get(who)) is None:
            return None
        if tick < 0 and any(event.place == place for event in self._history(tick)):
            beliefs = (
                self._minds.belief_of(who, event.id) for event in self._history(tick) if event.place == place
            )
            return self._at_scene(
                who, place, [each.version for each in beliefs if each and each.source is None]
            )
        return Alibi(
            place, tuple(other for other, at in table.items() if at == place != NOWHERE and other != who)
        )

    def _at_scene(self, who: str, place: str, versions: list[Event]) -> Alibi:
        cast = dict.fromkeys(other for version in versions for other in cast_of(version))
        return Alibi(
            place,
            tuple(other for other in cast if other in self._world.characters and other not in (who, PLAYER)),
            False,
        )

    def _rules_out(self, who: str, version: Event) -> bool:
        table, doer = self.tables.get(version.tick, {}), doer_of(version)
        if version.place is None or doer == SOMEONE or table.get(who, NOWHERE) in (NOWHERE, version.place):
            return False
        record = self._minds.records.by_id.get(version.id)
        is_so = record is not None and record.real and doer_of(record.origin) == doer
        return table.get(doer) == table[who] and not is_so

    def _moments(self, who: str) -> dict[str | int, int]:
        moments: dict[str | int, int] = {event.id: event.tick for event in self._history()}
        moments |= {tick: tick for tick in self.tables if tick >= 0}
        return {name: tick for name, tick in moments.items() if who in self.tables.get(tick, ())}

    def _node(self, who: str, tick: int) -> Node:
        alibi = self.truth(who, tick) or Alibi(NOWHERE)
        return Node({"place": value(alibi.place), "with": members(alibi.company)})

    # Saying

    def claim(self, who: str, event: Event) -> Alibi | None:
        """Where someone says that they were, which follows what they say of the event.

        None if they forget.
        """
        minds, truth = self._minds, self.truth(who, event.tick)
        others = [each for each in self._history(event.tick) if each.id != event.id] if event.tick < 0 else []
        for each in (event, *others):
            found = pressure(minds, who, each.id) is not None and first_rule(
                minds, minds.part["alibis"], who, PLAYER, each
            )
            if found:
                return self._ruled(who, event.tick, found[0]["where"], found[0]["company"], found[1])
            belief = minds.belief_of(who, each.id)
            if belief is None or all(word.source for word in belief.all_words()):
                continue
            said = stance(minds, who, PLAYER, belief)
            if said is None or (said.source and not belief.source):
                if each.tick < 0 or is_own_secret(who, belief):
                    return Alibi(self._cover(who, event.tick, belief.version.place))
            elif said.source is None and said.version.place:
                is_elsewhere = not truth or truth.place != said.version.place
                if each.tick < 0 or said.version != belief.version or is_elsewhere:
                    return self._at_scene(who, said.version.place, [said.version])
        return truth

    def _ruled(
        self, who: str, tick: int, where: str | None, company: list[str], row: dict[str, Any]
    ) -> Alibi:
        def filled(word: str) -> str:
            return str(row[word[1:]]) if word.startswith("?") else word

        others, table = (
            tuple(other for other in map(filled, company) if other != who),
            self.tables.get(tick, {}),
        )
        scenes = [event.place for event in self._history(tick)] if tick < 0 else []
        places = (table[each] for each in (who, *others) if each in table and table[each] not in scenes)
        return Alibi(filled(where) if where else next(places, None) or self._cover(who, tick, None), others)

    def _cover(self, who: str, tick: int, scene: str | None) -> str:
        """Somewhere that others were, so that asking them can show it up."""
        table = self.tables.get(tick, {})
        taken = [scene, table.get(who), *(event.place for event in self._history(tick) if tick < 0)]
        places = [place for place in self._places() if place not in taken]
        places = [place for place in places if place in table.values()] or places or [NOWHERE]
        return places[stable_hash(self._world.chance.seed, who, tick) // 7 % len(places)]
