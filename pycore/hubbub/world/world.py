"""The world: who and what there is, where they are, and what they are called."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hubbub.chance import Chance
from hubbub.errors import PlayError
from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.tree import LEAF
from hubbub.stores import Store, Tracker
from hubbub.text import Text, Value, say, typed, written
from hubbub.world import saved
from hubbub.world.bundle import (
    NOWHERE,
    SOMEONE,
    UNKNOWNS,
    EventTypeData,
    WorldData,
    type_key,
)
from hubbub.world.cause import Cause, story_cause
from hubbub.world.clock import Clock, read_eras
from hubbub.world.effect import Effects
from hubbub.world.event import Action, Event, cast_of, event_id
from hubbub.world.log import Log
from hubbub.world.schedule import Schedules
from hubbub.world.society import Society
from hubbub.world.trigger import Triggers
from hubbub.world.words.phrases import Phrases
from hubbub.world.words.pronouns import SETS, pronoun

if TYPE_CHECKING:
    from hubbub.world.words.voice import Voice

FACTS = Facts("""
    characters.<character>  locations.<location>  <location>.exits.<location>
    <character>.location!<location>  <location>.characters.<character>  things.<thing>.location!<entity>
""")


class World(Store):
    """One playthrough's world. With `begin=False`, call `begin` or `restore` next.

    `where` gives a character's place, `at` those in a place in order of arrival, and
    `thing_at` a thing's place or holder. `gone` holds the ids that this playthrough has met, and that
    an edit has since taken out of the game. `origin_of` finds an event by its id, for as long as anyone can.
    `occasion` gives the words of the story after which it is changing things.
    """

    KEPT = ("_event_count",)

    def __init__(self, data: WorldData, seed: int = 0, *, begin: bool = True) -> None:
        self.tracker = Tracker()
        self.data = data
        self.characters = data["characters"]
        self.locations = data["locations"]
        self.things = data["things"]
        self.traits = data["traits"]
        self.verbs = data["verbs"]
        self.event_types = data["events"]
        self.db = Database(data["queries"], self.tracker)
        self.chance = Chance(seed)
        self.clock = Clock(data["clock"], self.db, self.tracker)
        self.society = Society(data, self.db, self.clock, self.tracker)
        self.log = Log(self.db, len(self.characters), self.tracker)
        self.triggers = Triggers(self.event_types, self.db, self.chance, self.tracker)
        self.effects = Effects(self.db, lambda: self.dealt)
        self.phrases = Phrases(data["phrases"], self)
        self._schedules = Schedules(self.db, self.characters, {*self.locations, NOWHERE})
        self.run_rules = self.effects.run_rules
        self.run_effects = self.effects.run
        self.occasion: Callable[[], str | None] = lambda: None
        self.origin_of: Callable[[str], Event | None] = self.log.get
        self.where: dict[str, str] = {}
        self.at: dict[str, dict[str, None]] = {name: {} for name in self.locations}
        self.thing_at: dict[str, str] = {}
        self.gone: frozenset[str] = frozenset()
        self._renamed: dict[str, str] = {}
        self._event_count = 0
        if begin:
            self.begin()

    def begin(self, fixed: Mapping[str, str] | None = None) -> None:
        """Set everything as it was written, deal, and put the cast where their schedules say."""
        self._publish()
        self.society.begin()
        self._place_newcomers(self.characters, self.things, fixed or {})

    @property
    def dealt(self) -> dict[str, str]:
        """Who or what has each role."""
        roles = self.db.root.get("deal", LEAF).many if self.data["deal"] else {}
        return {role: str(name) for role in self.data["deal"] for name in roles.get(role, LEAF).one}

    def filled(self, word: str) -> str:
        """An id, or whoever has been dealt a role that is written as `?role`."""
        return self.dealt.get(word[1:], word) if word.startswith("?") else word

    def _publish(self) -> None:
        put = self.db.put
        for name in self.characters:
            put((name,), "")
            put(("characters", name), ".")
        for name, location in self.locations.items():
            put((name,), "")
            put(("locations", name), ".")
            for way_out in location["exits"]:
                put((name, "exits", way_out), "..")
        self.clock.publish()

    def _place_newcomers(
        self, characters: Collection[str], things: Collection[str], fixed: Mapping[str, str]
    ) -> None:
        """Those whose place is dealt go there after the deal, which may ask where the others are."""

        def place() -> None:
            for name in things:
                self.move_thing(name, self.filled(self.things[name]["location"] or NOWHERE))
            for name in characters:
                self.move(name, self.filled(self.characters[name]["location"] or NOWHERE))

        place()
        if self.data["deal"] or fixed:
            from hubbub.world.deal import deal, give

            roles = deal(self, fixed)
            place()
            give(self, roles)
        self.follow_schedules(characters)
        self.society.apply_social_rules()

    # Places

    def move(self, character: str, place: str | None) -> None:
        """Put a character in a place. None, or `NOWHERE`, takes them off the map."""
        old, new = self.where.get(character), place if place in self.at else None
        if old == new:
            return
        self.tracker.note(self.where)
        if old is not None:
            self.tracker.note(self.at[old])
            del self.at[old][character]
            self.db.remove((old, "characters", character))
        if new is None:
            del self.where[character]
            self.db.remove((character, "location"))
        else:
            self.tracker.note(self.at[new])
            self.where[character] = new
            self.at[new][character] = None
            self.db.put((character, "location", new), ".!")
            self.db.put((new, "characters", character), "..")

    def move_thing(self, thing: str, holder: str | None) -> None:
        """Put a thing in a place, or give it to a character or another thing."""
        self.tracker.note(self.thing_at)
        if holder is None or holder not in self.society.agents:
            self.thing_at.pop(thing, None)
            self.db.remove(("things", thing, "location"))
        elif thing in self._holders(holder):
            raise PlayError(f'"{thing}" cannot be put inside itself.')
        else:
            self.thing_at[thing] = holder
            self.db.put(("things", thing, "location", holder), "..!")

    def _holders(self, name: str) -> list[str]:
        """Something, then what holds it, and so on out."""
        chain = [name]
        while chain[-1] in self.thing_at:
            chain.append(self.thing_at[chain[-1]])
        return chain

    def place_of(self, name: str) -> str | None:
        """Where a character or a thing is. A location is at itself."""
        outermost = self._holders(name)[-1] if name in self.thing_at else name
        return outermost if outermost in self.at else self.where.get(outermost)

    def follow_schedules(self, characters: Iterable[str]) -> None:
        """Move these characters as their schedules say for this time."""
        time, weekday, draws = self.clock.time_of_day, self.clock.weekday, self.chance.draws("schedules")
        for name in characters:
            if place := self._schedules.place_of(name, time, weekday, draws):
                self.move(name, place)

    # Words

    def knows_id(self, name: object) -> bool:
        """Whether this is a character, a location or a thing."""
        return name in self.society.agents

    def name(self, held: Value) -> Text:
        """The display name of an id. Any other value is shown as it is, and never as markup."""
        key = str(held)
        if key in self._renamed:
            return typed(self._renamed[key])
        if named := self.characters.get(key) or self.locations.get(key) or self.things.get(key):
            return written(*named["name"])
        return say("someone") if key == SOMEONE or key in self.gone else typed(key)

    def rename(self, character: str, name: str) -> None:
        self.tracker.note(self._renamed)
        self._renamed[character] = str.__str__(name)

    def pronoun(self, name: str, form: str) -> Text:
        """A character's form of a pronoun. A location or a thing is "it"."""
        character = self.characters.get(name)
        return pronoun(
            character["forms"] if character else SETS["it" if self.knows_id(name) else "they"], form
        )

    def is_renamed(self, name: str) -> bool:
        return name in self._renamed

    def voice(self, speaker: str | None = None, listener: str | None = None, *, plain: bool = False) -> Voice:
        """What words things with "I" for `speaker` and "you" for `listener`."""
        from hubbub.world.words.voice import Voice

        return Voice(self, speaker, listener, plain=plain)

    def fields_of(self, version: Event) -> dict[str, Value]:
        """What a description of a version can name. Each role that is not known has its kind."""
        fields: dict[str, Value] = dict(version.roles)
        if SOMEONE in fields.values():
            kinds = self.event_type(version.type, len(version.roles))["unknowns"]
            truth = dict(origin.roles) if (origin := self.origin_of(version.id)) else {}
            for (role, who), kind in zip(version.roles, kinds, strict=True):
                if who == SOMEONE:
                    fields[role] = self.unknown_for(truth.get(role)) or kind
        return {"place": version.place or "somewhere", "time": version.tick, **fields}

    def says_the_place(self, version: Event) -> bool:
        """Whether a version's description has its place in it."""
        wording = self.event_type(version.type, len(version.roles))["description"]
        return wording is not None and ("{place}" in wording[1] or version.place in cast_of(version))

    def unknown_for(self, name: str | None) -> str | None:
        """Which of `UNKNOWNS` stands for an id."""
        groups: tuple[Collection[str], ...] = self.characters, self.things, self.locations
        return next((kind for kind, ids in zip(UNKNOWNS, groups, strict=True) if name in ids), None)

    # Events

    def event_type(self, name: str, role_count: int) -> EventTypeData:
        """The type with this name and number of roles. Letter case is ignored if it has to be."""
        if found := self.event_types.get(type_key(name, role_count)):
            return found
        alike = [kind for kind in self.event_types.values() if kind["name"].casefold() == name.casefold()]
        for kind in alike:
            if len(kind["roles"]) == role_count:
                return kind
        if alike:
            roles = ", ".join(alike[0]["roles"]) or "no roles"
            raise PlayError(f'the event "{alike[0]["name"]}" takes {roles}, but is given {role_count}.')
        raise PlayError(f'no event is called "{name}".')

    def new_event(self, action: Action, id: str | None = None) -> Event:
        """Number an action as happening now, where its first role is. Nothing else comes of it yet."""
        kind = self.event_type(action.type, len(action.cast))
        self.tracker.note(self)
        number = self._event_count = self._event_count + 1
        return Event(
            id or event_id(number),
            number,
            kind["name"],
            tuple(zip(kind["roles"], action.cast, strict=True)),
            tuple(kind["tags"]),
            self.place_of(action.cast[0]) if action.cast else None,
            self.clock.tick,
            action.details,
        )

    def cause_of(
        self, event: Event, kind: str = "event", source: str | None = None, holder: str | None = None
    ) -> Cause:
        """An event, or someone's belief in it, as the cause of what follows now."""
        wording = self.event_type(event.type, len(event.roles))["description"]
        values: tuple[tuple[str, Value], ...] = event.roles
        if not wording:
            values = (("type", event.type), *values)
        elif SOMEONE in cast_of(event) or "{place}" in wording[1] or "{time}" in wording[1]:
            values = tuple(self.fields_of(event).items())
        return Cause(kind, self.clock.tick, wording, values, event.id, source, holder)

    @property
    def cause(self) -> Cause:
        """What is causing changes now: the effects being run, or else the story."""
        return self.effects.cause or story_cause(self.clock.tick, self.occasion())

    def change_stat(self, owner: str, target: str | None, stat: str, amount: float) -> None:
        """Add to the base of a character's stat, or of a relationship's."""
        amount = self.society.change_stat(owner, target, stat, amount, self.cause)
        if amount and self.effects.changes is not None:
            self.effects.changes.append((owner, target, stat, amount))

    def take_back(self, changes: Iterable[Sequence[Any]], event: str | None) -> None:
        """Undo the stat changes that running some effects returned, and forget their causes."""
        for owner, target, stat, amount in changes:
            self.society.take_back(owner, target, stat, amount, event)

    # Saving

    def state(self) -> dict[str, Any]:
        return {
            "fingerprint": self.data["fingerprint"],
            "seed": self.chance.seed,
            "tick": self.clock.tick,
            "eras": list(map(list, self.clock.eras)),
            "gone": sorted(self.gone),
            "event_count": self._event_count,
            "facts": self.db.state(),
            "characters": {name: self._renamed.get(name) for name in self.characters},
            "places": {name: list(present) for name, present in self.at.items()},
            "things": {name: self.thing_at.get(name) for name in self.things},
            "society": self.society.state(),
            "log": self.log.state(),
            "triggers": self.triggers.state(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Take up a save. What the game no longer has is dropped; what is new starts as written."""
        edited = state["fingerprint"] != self.data["fingerprint"]
        if type(state["seed"]) is not int:
            raise TypeError("the seed is not a whole number")
        self.chance.seed = state["seed"]
        self.clock.tick = saved.integer(state["tick"])
        self.clock.eras = read_eras(state["eras"])
        self.gone = frozenset(map(saved.text, state["gone"]))
        self._event_count = saved.integer(state["event_count"])
        self._renamed = {
            name: saved.text(new) for name, new in state["characters"].items() if new is not None
        }
        self.db.restore(state["facts"])
        if edited:
            self._unpublish(state)
            self._publish()
        self.society.restore(state["society"], edited)
        self.log.restore(state["log"], self.event_types)
        self.triggers.restore(state["triggers"])
        self._restore_places(state, edited)

    def _unpublish(self, state: dict[str, Any]) -> None:
        """Remove the facts that an edit to the game may have made untrue."""
        remove = self.db.remove
        for kind, saved_ids, ids in (
            ("characters", state["characters"], self.characters),
            ("locations", state["places"], self.locations),
        ):
            for name in saved_ids:
                remove((name, "exits" if kind == "locations" else "location"))
                if kind == "locations":
                    remove((name, "characters"))
                if name not in ids:
                    remove((kind, name))
                    remove((name,))
        for name in state["things"]:
            if name not in self.things:
                remove(("things", name))

    def _restore_places(self, state: dict[str, Any], edited: bool) -> None:
        self.where.clear()
        self.thing_at.clear()
        for present in self.at.values():
            present.clear()
        placed = {name: place for place, present in state["places"].items() for name in present}
        for name, place in placed.items():
            if name in self.characters and place in self.at:
                if edited:
                    self.move(name, place)
                else:
                    self.where[name], self.at[place][name] = place, None
        holders = {name: saved.optional_text(holder) for name, holder in state["things"].items()}
        homeless = []
        for name in self.things:
            holder = holders.get(name, "")
            if holder and self.knows_id(holder) and name not in self._holders(holder):
                self.thing_at[name] = holder
            elif holder is not None:
                homeless.append(name)
        if edited:
            cast = state["characters"]
            unplaced = [name for name in self.characters if name not in self.where]
            self._place_newcomers(
                [name for name in unplaced if name in placed or name not in cast], homeless, {}
            )
