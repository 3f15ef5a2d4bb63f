"""The town's gossip, as the simulation drives it and as the story handles it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub.errors import PlayError
from hubbub.gossip.bundle import Changes, GossipData
from hubbub.gossip.describe import Voice
from hubbub.gossip.hearing import hear
from hubbub.gossip.history import remember_history
from hubbub.gossip.memory import Memory
from hubbub.gossip.minds import Minds
from hubbub.gossip.propagation import Propagation
from hubbub.gossip.records import Record
from hubbub.gossip.saving import Reader, Writer
from hubbub.gossip.trace import Microstory
from hubbub.gossip.versions import changed, check_named, details_of
from hubbub.gossip.views import Views
from hubbub.gossip.witness import witness
from hubbub.sifting.pattern import PatternData
from hubbub.text import Text, join, say
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Action, Event, is_made_in_play

if TYPE_CHECKING:
    from hubbub.world.world import World


class Recalled(NamedTuple):
    """A belief, testimony or microstory, in words. `source` is None if it is first-hand.

    `tick` is when it was learnt. `steps` are a microstory's, and empty for the rest.
    """

    id: str
    text: Text
    source: str | None
    tick: int
    steps: tuple[Text, ...] = ()


class Gossip:
    """Witnessing, reflection, propagation and decay, for every character of a world."""

    def __init__(self, part: GossipData, patterns: list[PatternData] | None, world: World) -> None:
        self.world = world
        self.minds = Minds(part, patterns, world)
        self.tracker = self.minds.tracker
        self._views = Views(world.db, self.minds.memories)
        self._propagation = Propagation(self.minds)

    # What the simulation calls

    def begin(self) -> None:
        """Hand out what happened before the game."""
        remember_history(self.minds)

    def witness(self, event: Event) -> None:
        """Let an event be seen or, if it is a `Tell`, heard."""
        if event.type == TELL and len(event.roles) == 2:
            hear(self.minds, event)
        else:
            witness(self.minds, event)

    def propagate(self) -> Iterator[Action]:
        """This tick's tellings. Perform each before drawing the next."""
        return self._propagation.tellings()

    def decay(self) -> None:
        """Let a tick's worth of memory fade."""
        self.minds.decay()
        self.show_weights()

    def show_weights(self) -> None:
        """Let queries see each weight as it is at this tick."""
        self._views.show(self.world.clock.tick)

    def state(self) -> dict[str, Any]:
        return Writer(self.minds).state()

    def restore(self, state: dict[str, Any] | None) -> None:
        """Take up a save, after the world has. History that is new or edited is handed out now."""
        if state is not None:
            Reader(self.minds, state).restore()
        self.show_weights()
        self.begin()

    # The writer's handles

    def tellings(self, teller: str, hearer: str, news: str, changes: Changes) -> list[Action]:
        """The `Tell` of an event, or one for each event of a microstory. None if the teller has no version.

        Anyone can tell what was invented, and anyone can make up a changed version.
        """
        memory = self.minds.memories[teller]
        if story := memory.stories.held.get(news):
            beliefs = filter(None, map(memory.beliefs.held.get, story.events))
            versions = [changed(belief.version, changes, self.world, strict=False) for belief in beliefs]
        elif record := self._record(news):
            belief = memory.beliefs.held.get(news)
            if belief is None and record.real and not changes:
                return []
            versions = [changed(belief.version if belief else record.origin, changes, self.world)]
        else:
            return []
        return [Action(TELL, (teller, hearer), details_of(version)) for version in versions]

    def invent(self, action: Action) -> str:
        """The id of an event that never happened. Nobody believes it yet."""
        for name in action.cast:
            check_named(name, self.world)
        event = self.world.new_event(action)
        if event.type == TELL:
            raise PlayError("a Tell cannot be invented. Invent what was told instead.")
        return self.minds.records.name(event._replace(place=None), real=False).origin.id

    def believe(self, who: str, news: str, changes: Changes) -> None:
        """Make someone believe an event first-hand, whatever they held before."""
        if record := self._record(news):
            memory, version = self.minds.memories[who], changed(record.origin, changes, self.world)
            held = memory.beliefs.held.get(news)
            if held and held.version != version:
                record.see_through(who, held.version)
            self.minds.adopt(memory, self.minds.belief(memory, record, version))

    def forget(self, who: str, news: str) -> None:
        """Debunk an event or a microstory for someone, and take back their reactions to it."""
        memory = self.minds.memories[who]
        if story := memory.stories.held.get(news):
            self.minds.microstories.debunk(memory, story)
        elif record := self._record(news):
            held = memory.beliefs.held.get(news)
            record.see_through(who, held.version if held else record.origin)
            self.minds.debunk(memory, record)

    def _record(self, news: str) -> Record | None:
        """The record of an event that the story names. None if it has passed out of all memory."""
        if origin := self.minds.records.origin(news):
            self.tracker.note(record := self.minds.records.name(origin))
            return record
        self._check_id(news)
        return None

    def _check_id(self, news: str) -> None:
        if news and not is_made_in_play(news):
            raise PlayError(f'no event or microstory has the id "{news}".')

    # Reading

    def is_news(self, name: object) -> bool:
        """Whether a value is the id of an event, real or invented, or of a microstory."""
        if not isinstance(name, str):
            return False
        is_story = ":" in name and name.partition(":")[0] in self.minds.microstories.patterns
        return is_story or self.minds.records.origin(name) is not None

    def voice(self, who: str | None) -> Voice:
        """Words things with "I" for `who` and "you" for the player."""
        return Voice(self.world, who, english=self.minds.part["english"])

    def describe(self, who: str, news: str) -> Text:
        """An event or microstory as `who` believes it. What they know nothing of is "something"."""
        memory = self.minds.memories[who]
        if story := memory.stories.held.get(news):
            return self._story(memory, story).text
        if belief := memory.beliefs.held.get(news):
            return self.voice(who).event(belief.version)
        record, origin = self.minds.records.by_id.get(news), self.minds.records.origin(news)
        if origin is None:
            self._check_id(news)
        elif (record and not record.real) or (origin.type == TELL and who in dict(origin.roles).values()):
            return self.voice(who).event(origin)
        return say("something")

    def beliefs(self, who: str = PLAYER) -> list[Recalled]:
        """What someone believes has happened, in the order learnt. Testimony is not among it."""
        return self._recalled(who, testimony=False)

    def testimony(self, who: str = PLAYER) -> list[Recalled]:
        """The tellings that someone remembers, oldest first."""
        return self._recalled(who, testimony=True)

    def stories(self, who: str = PLAYER) -> list[Recalled]:
        """The microstories that someone holds, in the order formed."""
        memory = self.minds.memories.get(who)
        return [self._story(memory, story) for story in memory.stories.held.values()] if memory else []

    def _recalled(self, who: str, *, testimony: bool) -> list[Recalled]:
        memory, voice = self.minds.memories.get(who), self.voice(who)
        return [
            Recalled(b.id, voice.event(b.version), b.source, b.learnt)
            for b in (memory.beliefs.held.values() if memory else ())
            if (b.version.type == TELL) == testimony
        ]

    def _story(self, memory: Memory, story: Microstory) -> Recalled:
        """A step with no line is told by its event, and a pattern with no description by its steps."""
        pattern, voice = self.minds.microstories.patterns[story.pattern], self.voice(memory.holder)
        steps = []
        for line, event in zip(pattern["lines"], story.events, strict=True):
            if line:
                steps.append(voice.words(line, story.bindings))
            elif belief := memory.beliefs.held.get(event):
                steps.append(voice.event(belief.version))
        if pattern["description"]:
            text = voice.words(pattern["description"], story.bindings)
        else:
            text = join([piece for step in steps for piece in (" ", step)][1:]) or say("something")
        return Recalled(story.id, text, story.source, story.learnt, tuple(steps))
