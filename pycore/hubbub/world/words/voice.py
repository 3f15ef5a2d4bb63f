"""The one renderer of a writer's descriptions, for every speaker and every use."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hubbub.text import ENGINE, Text, Value, Written, say, typed, written
from hubbub.world.bundle import PLAYER, SOMEONE, TELL, UNKNOWNS, Wording
from hubbub.world.event import Event, cast_of, said_in
from hubbub.world.words.dates import moment_text
from hubbub.world.words.grammar import (
    FIRST,
    SECOND,
    SOMEWHERE,
    UNSAID,
    Mention,
    Person,
    has_pronouns,
    reworded,
)
from hubbub.world.words.pronouns import FORMS

if TYPE_CHECKING:
    from hubbub.world.world import World

_CASES = {"subject": 0, "object": 1, "possessive": 2, "reflexive": 4}


def _personal(person: Person, mention: Mention, who: str) -> Text:
    """`who` lets a translation choose forms by that character's pronouns."""
    asked = mention.pronoun.lower().replace("selves", "self")
    form, opens = FORMS.index(asked) if asked else _CASES[mention.case], mention.opens
    if person == FIRST:
        my = say("My", who=who) if opens else say("my", who=who)
        return (say("I", who=who), say("me", who=who), my, say("mine", who=who), say("myself", who=who))[form]
    you = say("You", who=who) if opens else say("you", who=who)
    your = say("Your", who=who) if opens else say("your", who=who)
    return (you, you, your, say("yours", who=who), say("yourself", who=who))[form]


def unknown(kind: str, *, opens: bool = False) -> Text:
    """One of `UNKNOWNS`, as a player reads it."""
    if kind == SOMEONE:
        return say("Someone") if opens else say("someone")
    if kind == "something":
        return say("Something") if opens else say("something")
    return say("Somewhere") if opens else say("somewhere")


class Voice:
    """Words things with "I" for `speaker` and "you" for `listener`, or else with names.

    A player who has no name is always "you". The grammar is English. In a game written in another
    language, wherever the grammar is in doubt, and in a `plain` voice, everyone is named.
    """

    def __init__(
        self, world: World, speaker: str | None = None, listener: str | None = None, *, plain: bool = False
    ) -> None:
        self._world = world
        self._is_english = world.data["english"] and not plain
        self._is_nameless = world.characters[PLAYER]["name"][0] == ENGINE and not world.is_renamed(PLAYER)
        persons: dict[Value | None, Person] = {PLAYER: SECOND} if self._is_nameless else {}
        self._persons = persons | {speaker: FIRST, listener: SECOND} if self._is_english else {}

    def words(self, wording: Wording, bindings: Mapping[str, Value], *, opening: bool = True) -> Text:
        """A writer's text with its roles filled. Unless it is `opening`, it goes on from other words."""
        context, source = wording
        cast = {**self._world.dealt, **bindings}
        persons = self._persons_in(source, cast)
        fitted = reworded(source, persons)
        if fitted.doubt:
            named = [role for role, who in cast.items() if who != PLAYER or not self._is_nameless]
            persons = {role: person for role, person in persons.items() if role not in named}
            fitted = reworded(source, persons)
        values = {}
        for at, mention in enumerate(fitted.mentions):
            if not (opening or at):
                mention = mention._replace(opens=False)
            who, person = cast.get(mention.role, SOMEONE), persons.get(mention.role)
            if person in (FIRST, SECOND):
                values[mention.placeholder] = _personal(person, mention, str(who))
            elif mention.pronoun:
                form = mention.pronoun.capitalize() if mention.opens else mention.pronoun.lower()
                values[mention.placeholder] = self._world.pronoun(str(who), form)
            elif mention.role == "time" and isinstance(who, int):
                values[mention.placeholder] = self.moment(who)
            else:
                values[mention.placeholder] = self.name(who, opens=mention.opens, is_bare=mention.is_bare)
        return written(context, fitted.source, **values)

    def _persons_in(self, source: str, cast: Mapping[str, Value]) -> dict[str, Person]:
        persons, characters = {}, self._world.characters
        is_gendered = self._is_english and has_pronouns(source)
        for role, who in cast.items():
            if who in self._persons:
                persons[role] = self._persons[who]
            elif who == "somewhere" and self._is_english:
                persons[role] = SOMEWHERE
            elif is_gendered and isinstance(who, str) and (who in characters or who == SOMEONE):
                is_said = who in characters and characters[who]["has_pronouns"]
                persons[role] = tuple(characters[who]["forms"]) if is_said else UNSAID
        return persons

    def name(self, held: Value, *, opens: bool = False, is_bare: bool = False) -> Text:
        """An id as it stands within a sentence, or at the start of one. Words that are ready stay so."""
        world, key = self._world, str(held)
        if isinstance(held, Text) and any(isinstance(part, Written) for part in held.parts):
            return held
        if not world.knows_id(key) and (key in UNKNOWNS or key in world.gone):
            return unknown(key if key in UNKNOWNS else SOMEONE, opens=opens)
        forms = world.data["name_forms"].get(key)
        if forms and not is_bare and not world.is_renamed(key):
            return written(*forms[opens])
        return world.name(held)

    def at(self, place: str) -> Text:
        """A place with its preposition."""
        name, location = self.name(place), self._world.locations.get(place)
        if location and location["preposition"] == "on":
            return say("on {place}", place=name)
        if location and location["preposition"] == "at":
            return say("at {place}", place=name)
        return say("in {place}", place=name)

    def moment(self, tick: int) -> Text:
        """When something happened, in the writer's words if history has some for it."""
        wording = self._world.data["moments"].get(str(tick))
        return written(*wording) if wording else moment_text(self._world.clock, tick)

    def event(self, version: Event, variant: int = 0, *, short: bool = False) -> Text:
        """A version of an event, in any one of its wordings. A telling quotes what was said."""
        world = self._world
        if version.type == TELL and len(version.roles) == 2:
            return self._telling(version)
        kind, fields = world.event_type(version.type, len(version.roles)), world.fields_of(version)
        if kind["description"] is None:
            return undescribed(world, version.type, [fields[role] for role, _ in version.roles])
        wordings = [kind["description"], *kind["variants"]]
        return self.words((short and kind["short"]) or wordings[variant % len(wordings)], fields)

    def _telling(self, telling: Event) -> Text:
        world, (teller, hearer) = self._world, cast_of(telling)
        about = telling._replace(id=dict(telling.details).get("about", ""), details=())
        said = said_in(telling, world.origin_of(about.id) or about, world.event_types)
        if said is None:
            return self._told(teller, hearer)
        # Whoever the teller called "you" was their hearer, who need not be the player.
        if said.type == TELL:
            return self._told(teller, hearer, undescribed(world, TELL, cast_of(said)))
        return self._told(teller, hearer, Voice(world, teller, hearer).event(said))

    def _told(self, teller: str, hearer: str, news: Text | None = None) -> Text:
        by, to = self.subject(teller), self.object(hearer)
        if news is None:
            return say("{teller} told {hearer} something.", teller=by, hearer=to)
        return say("{teller} told {hearer}: “{news}”", teller=by, hearer=to, news=news)

    def subject(self, who: str, *, opens: bool = True) -> Text:
        """Someone, as the subject of a sentence."""
        person = self._persons.get(who)
        return (
            _personal(person, Mention("", "", "subject", opens), who)
            if person
            else self.name(who, opens=opens)
        )

    def object(self, who: str) -> Text:
        """Someone, after a verb or a preposition."""
        person = self._persons.get(who)
        return _personal(person, Mention("", "", "object", False), who) if person else self.name(who)


def undescribed(world: World, event_type: str, cast: list[str] | list[Value]) -> Text:
    """Words for an event whose type has no description."""
    if event_type == TELL and len(cast) == 2:
        return say(
            "{teller} told {hearer} something.", teller=world.name(cast[0]), hearer=world.name(cast[1])
        )
    names = ", ".join(map(world.name, cast))
    return typed(f"{event_type} ({names})." if names else f"{event_type}.")
