"""Joins storylets to the story: entering them, the queue, and the Ink functions that choose among them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from hubbub import limits
from hubbub.errors import Place, PlayError
from hubbub.ink.bundle import label_function
from hubbub.logic.sentence import Variable, mask, read_term
from hubbub.logic.tree import token_of
from hubbub.play.menus import Entry, Menus, cast_data, cast_from_data, entries_data
from hubbub.play.script import Script
from hubbub.simulation.simulation import Simulation
from hubbub.stores import Store, Tracker
from hubbub.storylets.deck import Deck
from hubbub.storylets.storylet import Instance, StoryletsPart
from hubbub.text import Value


class UnderWay(NamedTuple):
    """What Ink can change of the casting."""

    playing: Instance | None
    queued: Instance | None
    offers: list[Entry]

    def state(self) -> dict[str, Any]:
        def data(instance: Instance | None) -> list[Any] | None:
            return instance and [instance.storylet, cast_data(instance.cast)]

        return {
            "playing": data(self.playing),
            "queued": data(self.queued),
            "offers": entries_data(self.offers),
        }


class Casting(Store):
    """`playing` is the storylet under way, `queued` the next, and `offers` the dynamic choices."""

    KEPT = ("playing", "queued", "offers")

    def __init__(self, part: StoryletsPart, simulation: Simulation, script: Script) -> None:
        self.tracker = Tracker()
        self._script = script
        self._simulation = simulation
        self.deck = Deck(part, simulation.world, self, self.tracker)
        self.menus = Menus(self.deck, self._simulation, self._label_parts)
        self.playing: Instance | None = None
        self.queued: Instance | None = None
        self.offers: list[Entry] = []
        self.entered = 0

    def token(self, variable: str) -> Value:
        """An Ink global as `@using` reads it: "7" is a number, and nothing is a variable."""
        held = self._script.story.get(variable)
        if isinstance(held, str) and not held.startswith(("?", '"')):
            term = read_term(*mask(held))
            return held if isinstance(term, Variable) else term
        return token_of(held)

    def weigh(self, function: str, instance: Instance) -> object:
        with self._script.trial() as story:
            self._set_playing(instance)
            return story.evaluate(function)

    def _label_parts(self, instance: Instance) -> dict[str, Value]:
        name, cast = instance
        storylet = self.deck.get(name)
        arguments = [cast.get(variable, "") for variable in storylet["arguments"]]
        with self._script.trial() as story:
            self._set_playing(instance)
            for target, variable in storylet["sets"]:
                story.set(target, cast.get(variable, ""))
            return {
                part: story.evaluate(label_function(name, part), arguments)
                for part in storylet["label_parts"]
            }

    def _set_playing(self, instance: Instance | None) -> None:
        if instance != self.playing:
            self.tracker.note(self)
            self.playing = instance

    def set_queued(self, instance: Instance | None) -> None:
        if instance != self.queued:
            self.tracker.note(self)
            self.queued = instance

    def set_offers(self, offers: list[Entry]) -> None:
        if offers != self.offers:
            self.tracker.note(self)
            self.offers = offers

    def abandon(self) -> None:
        """Drop what is playing and what is queued, without telling the director."""
        self._set_playing(None)
        self.set_queued(None)

    def under_way(self) -> UnderWay:
        return UnderWay(self.playing, self.queued, self.offers[:])

    # Entering and leaving

    def enter(self, instance: Instance) -> None:
        """Count a play, copy its cast into Ink, and jump to its knot."""
        self.finish()
        name, cast = instance
        storylet, story = self.deck.get(name), self._script.story
        for variable in (*storylet["arguments"], *(variable for _, variable in storylet["sets"])):
            if variable not in cast:
                message = f'"{name}" needs ?{variable}, and nothing has given it a value.'
                raise PlayError(message, Place(*storylet["place"]))
        self.deck.note_entry(instance)
        for target, variable in storylet["sets"]:
            story.set(target, cast[variable])
        story.jump(name, [cast[variable] for variable in storylet["arguments"]])
        self._set_playing(instance)
        self.set_offers([])
        self.entered += 1

    def finish(self) -> None:
        """Tell the director that the storylet under way, if any, has been played."""
        played = self.playing
        self._set_playing(None)
        if director := self._simulation.director:
            if played:
                director.played(played.storylet)
            director.advance()

    def due(self) -> Instance | None:
        """What must play before the player is free: the queue, then the plot, then an interruption."""
        if queued := self.queued:
            self.set_queued(None)
            return queued
        self.finish()
        director = self._simulation.director
        for request in director.requests if director else ():
            if request.interrupt and (casts := self.deck.casts(request.storylet, request.bindings)):
                return self.deck.draw(casts)
        interrupts = self.deck.interrupts()
        return self.deck.draw(interrupts) if interrupts else None

    # Ink's functions

    def binding(self, variable: str) -> Value:
        name = str(variable).strip().removeprefix("?")
        if not self.playing or name not in self.playing.cast:
            raise PlayError(f'the storylet that is playing has no variable "?{name}".')
        return self.playing.cast[name]

    def queue(self, name: str) -> None:
        if casts := self.deck.casts(name):
            self.set_queued(self.deck.draw(casts))

    def queue_tagged(self, tags: str, fallback: str = "") -> None:
        casts = self.deck.tagged(str(tags).split(",")) or (self.deck.casts(fallback) if fallback else [])
        if casts:
            self.set_queued(self.deck.draw(casts))
        elif fallback:
            raise PlayError(
                f'no storylet tagged "{tags}" can play now, and nor can the fallback "{fallback}".'
            )

    def offer(self, name: str) -> None:
        self._offer_one(self.deck.casts(name))

    def offer_tagged(self, tags: str) -> None:
        self._offer_one(self.deck.tagged(str(tags).split(",")))

    def offer_all(self, tags: str = "action", skip: object = 0, most: object = limits.QUERY_ROWS) -> bool:
        if not (isinstance(skip, int) and isinstance(most, int)):
            raise PlayError("GetEligible takes whole numbers for how many to skip, and how many to offer.")
        return self._offer(self.menus.tagged(str(tags).split(","))[max(0, skip) :][: max(0, most)])

    def count(self, tags: str) -> int:
        return len(self.menus.tagged(str(tags).split(",")))

    def offer_exits(self) -> bool:
        return self._offer(self.menus.exits())

    def choice_count(self) -> int:
        return len(self._script.story.choices) + len(self.offers)

    def _offer_one(self, instances: list[Instance]) -> None:
        offered = {entry.target for entry in self.offers}
        if fresh := [instance for instance in instances if instance.storylet not in offered]:
            self.set_offers(self.offers + self.menus.entries([self.deck.draw(fresh)]))

    def _offer(self, entries: list[Entry]) -> bool:
        """The result is false, which hides the placeholder choice that made the call."""
        offered = {(entry.target, entry.label) for entry in self.offers}
        self.set_offers(
            self.offers + [entry for entry in entries if (entry.target, entry.label) not in offered]
        )
        return False

    # Saving

    def state(self) -> dict[str, Any]:
        return {"deck": self.deck.state(), **self.under_way().state()}

    def restore(self, state: Mapping[str, Any]) -> None:
        def instance(data: Any) -> Instance | None:
            return (
                Instance(data[0], cast_from_data(data[1]))
                if data and data[0] in self.deck.storylets
                else None
            )

        self.deck.restore(state["deck"])
        self.playing, self.queued = instance(state["playing"]), instance(state["queued"])
        if self.queued and not self.deck.fits(self.queued):
            self.queued = None
        self.offers = self.menus.restored(state["offers"])
