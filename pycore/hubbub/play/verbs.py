"""Things and verbs: matches what the player does to a choice in the thing's own Ink."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hubbub.errors import PlayError
from hubbub.text import say, trim, written
from hubbub.world.bundle import PLAYER
from hubbub.world.world import World

_WITH = " with "


class Use(NamedTuple):
    """A verb done to a thing, perhaps with another. `choice` is the text of the Ink choice, if any."""

    label: str
    thing: str
    verb: str
    other: str | None
    choice: str | None


def same_words(a: str, b: str) -> bool:
    """Whether two verbs are the same, whatever their letter case and spacing."""
    return a.casefold().split() == b.casefold().split()


class Verbs:
    """`peek` gives the texts of the choices that a knot or stitch would offer now."""

    def __init__(self, world: World, peek: Callable[[str], Sequence[str]]) -> None:
        self._world = world
        self._peek = peek

    def within_reach(self) -> list[str]:
        """The things here or in the player's hands, and then the other characters here."""
        world = self._world
        here = world.where.get(PLAYER)
        things = [name for name in world.things if world.thing_at.get(name, "") in (here, PLAYER)]
        return things + sorted(name for name in (world.at[here] if here else ()) if name != PLAYER)

    def knot_of(self, name: str) -> str | None:
        """The Ink that belongs to a thing or a character."""
        return (self._world.things.get(name) or self._world.characters[name])["knot"]

    def offered(self) -> list[Use]:
        """Every verb that something within reach has a choice for."""
        reach = self.within_reach()
        return [use for thing in reach for use in self._uses(thing) if use.other in (None, *reach)]

    def find(self, thing: str, verb: str, other: str | None) -> Use:
        """What comes of a verb. Two things may be used together in either order."""
        if other is None:
            verb, other = self._split(verb)
        reach = self.within_reach()
        for name in (thing, other):
            if name is not None and name not in reach:
                raise PlayError(f'there is no "{name}" here.')
        for first, second in [(thing, other), *([(other, thing)] if other else [])]:
            for use in self._uses(first):
                if use.other == second and same_words(use.verb, verb):
                    return use
        if (known := self._known(verb)) is None:
            raise PlayError(
                f'there is no verb "{verb}". This game has: {", ".join(self._world.verbs) or "none"}.'
            )
        return self._use(thing, known, other, None)

    def generic_line(self, use: Use) -> str:
        """What is said when a thing has no choice for a verb."""
        wording = self._world.verbs[use.verb]["line"] if use.verb in self._world.verbs else None
        roles = {"thing": use.thing, "other": use.other or use.thing}
        return self._world.voice().words(wording, roles) if wording else say("Nothing happens.")

    def _uses(self, thing: str) -> Iterable[Use]:
        knot = self.knot_of(thing)
        found: dict[str, Use] = {}
        for choice in map(trim, self._peek(knot) if knot else ()):
            verb, other = self._split(choice)
            found.setdefault(choice, self._use(thing, self._known(verb) or verb, other, choice))
        return found.values()

    def _known(self, verb: str) -> str | None:
        return next((known for known in self._world.verbs if same_words(known, verb)), None)

    def _split(self, words: str) -> tuple[str, str | None]:
        """A choice such as "Use with key" as its verb and the other thing, named by id or by name."""
        verb, _, rest = words.rpartition(_WITH)
        for name in (*self._world.things, *self._world.characters) if verb else ():
            if same_words(name, rest) or same_words(self._world.name(name), rest):
                return verb, name
        return words, None

    def _use(self, thing: str, verb: str, other: str | None, choice: str | None) -> Use:
        world = self._world
        shown = written(*world.verbs[verb]["name"]) if verb in world.verbs else verb
        if other:
            label = say(
                "{verb} {thing} with {other}", verb=shown, thing=world.name(thing), other=world.name(other)
            )
        else:
            label = say("{verb}: {thing}", verb=shown, thing=world.name(thing))
        return Use(label, thing, str(verb), other, choice)
