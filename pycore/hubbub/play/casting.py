"""Joins storylets to the story: entering them, the queue, and the Ink functions that choose among them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub.errors import Place, PlayError
from hubbub.ink.bundle import label_function
from hubbub.logic.sentence import Variable, mask, read_term
from hubbub.logic.tree import token_of
from hubbub.play.menus import Entry, Menus, cast_data, cast_from_data, entries_data
from hubbub.storylets.deck import Deck
from hubbub.storylets.storylet import Instance
from hubbub.text import Value

if TYPE_CHECKING:
    from hubbub.play.narrator import Narrator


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


class Casting:
    """`playing` is the storylet under way, `queued` the next, and `offers` the dynamic choices."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._simulation = narrator.simulation
        self.deck = Deck(narrator.game.bundle["storylets"], self._simulation.world, self)
        self.menus = Menus(self.deck, self._simulation, self._label_parts)
        self.playing: Instance | None = None
        self.queued: Instance | None = None
        self.offers: list[Entry] = []
        self.entered = 0

    def token(self, variable: str) -> Value:
        """An Ink global as `@using` reads it: "7" is a number, and nothing is a variable."""
        held = self._narrator.story.get(variable)
        if isinstance(held, str) and not held.startswith(("?", '"')):
            term = read_term(*mask(held))
            return held if isinstance(term, Variable) else term
        return token_of(held)

    def weigh(self, function: str, instance: Instance) -> object:
        with self._narrator.trial() as story:
            self.playing = instance
            return story.evaluate(function)

    def _label_parts(self, instance: Instance) -> dict[str, Value]:
        name, cast = instance
        storylet = self.deck.get(name)
        arguments = [cast.get(variable, "") for variable in storylet["arguments"]]
        with self._narrator.trial() as story:
            self.playing = instance
            for target, variable in storylet["sets"]:
                story.set(target, cast.get(variable, ""))
            return {
                part: story.evaluate(label_function(name, part), arguments)
                for part in storylet["label_parts"]
            }

    def under_way(self) -> UnderWay:
        return UnderWay(self.playing, self.queued, self.offers[:])

    @contextmanager
    def unchanged(self) -> Iterator[None]:
        """Undo whatever Ink asks of storylets meanwhile."""
        kept = self.under_way()
        try:
            yield
        finally:
            self.playing, self.queued, self.offers = kept

    # Entering and leaving

    def enter(self, instance: Instance) -> None:
        """Count a play, copy its cast into Ink, and jump to its knot."""
        self.finish()
        name, cast = instance
        storylet, story = self.deck.get(name), self._narrator.story
        for variable in (*storylet["arguments"], *(variable for _, variable in storylet["sets"])):
            if variable not in cast:
                message = f'"{name}" needs ?{variable}, and nothing has given it a value.'
                raise PlayError(message, Place(*storylet["place"]))
        self.deck.note_entry(instance)
        for target, variable in storylet["sets"]:
            story.set(target, cast[variable])
        story.jump(name, [cast[variable] for variable in storylet["arguments"]])
        self.playing, self.offers = instance, []
        self.entered += 1

    def finish(self) -> None:
        """Tell the director that the storylet under way, if any, has been played."""
        played, self.playing = self.playing, None
        if director := self._simulation.director:
            if played:
                director.played(played.storylet)
            director.advance()

    def due(self) -> Instance | None:
        """What must play before the player is free: the queue, then the plot, then an interruption."""
        if queued := self.queued:
            self.queued = None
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
            self.queued = self.deck.draw(casts)

    def queue_tagged(self, tags: str, fallback: str = "") -> None:
        casts = self.deck.tagged(str(tags).split(",")) or (self.deck.casts(fallback) if fallback else [])
        if casts:
            self.queued = self.deck.draw(casts)
        elif fallback:
            raise PlayError(
                f'no storylet tagged "{tags}" can play now, and nor can the fallback "{fallback}".'
            )

    def offer(self, name: str) -> None:
        self._offer_one(self.deck.casts(name))

    def offer_tagged(self, tags: str) -> None:
        self._offer_one(self.deck.tagged(str(tags).split(",")))

    def offer_all(self, tags: str = "action") -> bool:
        return self._offer(self.menus.tagged(str(tags).split(",")))

    def offer_exits(self) -> bool:
        return self._offer(self.menus.exits())

    def choice_count(self) -> int:
        return len(self._narrator.story.choices) + len(self.offers)

    def _offer_one(self, instances: list[Instance]) -> None:
        offered = {entry.target for entry in self.offers}
        if fresh := [instance for instance in instances if instance.storylet not in offered]:
            self.offers += self.menus.entries([self.deck.draw(fresh)])

    def _offer(self, entries: list[Entry]) -> bool:
        """The result is false, which hides the placeholder choice that made the call."""
        offered = {(entry.target, entry.label) for entry in self.offers}
        self.offers += [entry for entry in entries if (entry.target, entry.label) not in offered]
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
