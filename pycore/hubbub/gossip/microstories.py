"""Reflection: each character makes microstories of what they alone believe."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from hubbub.gossip.bundle import GossipData
from hubbub.gossip.memory import Memory
from hubbub.gossip.reactions import react, take_back
from hubbub.gossip.records import Reaction, Record, Records
from hubbub.gossip.salience import SALIENCE_LEVELS, subjects_of
from hubbub.gossip.trace import FAINTEST_LEVEL, Microstory, weight_of
from hubbub.sifting.join import Bindings, Found
from hubbub.sifting.pattern import PatternData
from hubbub.world.bundle import PLAYER
from hubbub.world.cause import Cause
from hubbub.world.event import Event

if TYPE_CHECKING:
    from hubbub.world.world import World

CAPACITY = 32
"""Microstories that a character holds. The lightest go first."""

PLAYER_CAPACITY = 200

_id_of = attrgetter("id")


class Gist:
    """What is the same in a microstory for all who hold it, whatever their evidence."""

    __slots__ = ("bindings", "id", "pattern", "subjects")

    def __init__(self, pattern: str, bindings: Bindings) -> None:
        self.pattern, self.bindings, self.subjects = pattern, bindings, subjects_of(bindings)
        self.id = ":".join([pattern, *[str(value).replace(".", "_") for _, value in bindings]])


gist_of = lru_cache(4096)(Gist)


class Microstories:
    """Forms microstories as beliefs arrive, and undoes those whose evidence falls.

    No microstory ends with an event whose number is above `latest`.
    """

    def __init__(self, part: GossipData, patterns: list[PatternData], world: World, records: Records) -> None:
        self.patterns = {pattern["name"]: pattern for pattern in patterns}
        self.latest = -len(part["history"])
        self._kinds = part["patterns"]
        self._world = world
        self._records = records
        # Witnesses who make the same of an event share one microstory, unless it holds their reaction.
        self._shared_story = lru_cache(64)(self._story)

    def interrupt(self, memory: Memory, version: Event) -> None:
        """Look again at the microstories that late news may have come between."""
        if memory.recollection and (guards := memory.recollection.interrupted_by(version)):
            number, stories = version.number, memory.stories.held.values()
            for story in [s for s in stories if s.number > number and s.pattern in guards]:
                if any(needs.issubset(story.bindings) for needs in guards[story.pattern]):
                    self._review(memory, story)

    def doubt(self, memory: Memory, version: Event, record: Record) -> None:
        """Look again at whatever rested on a version that is no longer believed."""
        for story in [story for story in memory.stories.held.values() if version.id in story.events]:
            self._review(memory, story)
        for subject, reaction in sorted(record.reactions.get(memory.holder, {}).items()):
            if subject != version.id and subject not in memory.stories.held:
                self._records.note(reaction)
                take_back(self._world, reaction, subject)
        if memory.recollection:
            for pattern in memory.recollection.interrupted_by(version):
                for match in memory.recollection.find(pattern):
                    if match.events[0].number < version.number < match.events[-1].number:
                        self.form(memory, match, None)

    def debunk(self, memory: Memory, story: Microstory) -> None:
        """Give up a microstory, and take back what it did."""
        memory.stories.remove(story)
        if story.reaction:
            self._records.note(story.reaction)
            take_back(self._world, story.reaction, story.id)

    def complete(
        self, story: Microstory, gist: Gist, events: tuple[str, ...], first: float, fade: float
    ) -> None:
        """Give a new microstory its substance and its weights."""
        if story.number > self.latest:
            self.latest = story.number
        story.pattern, story.bindings, story.subjects = gist.pattern, gist.bindings, gist.subjects
        story.events, story.reaction = events, None
        story.weigh(first, self._kinds[gist.pattern]["interest"] or 1, fade)

    def _review(self, memory: Memory, story: Microstory) -> None:
        matches = memory.recollection.find(story.pattern, story.bindings) if memory.recollection else []
        if matches:
            self.form(memory, matches[0], story.source, anyway=True)
        elif story.id in memory.stories.held:
            self.debunk(memory, story)

    def form(self, memory: Memory, match: Found, source: str | None, *, anyway: bool = False) -> None:
        """Hold a match as a microstory, or bring the one that is held up to date."""
        pattern, bindings, events = match
        kind, beliefs, stories = self._kinds[pattern], memory.beliefs.held, memory.stories
        gist, number = gist_of(pattern, bindings), events[-1].number
        old = stories.held.get(gist.id)
        if not kind["interest"] or (old and not anyway and old.number > number):
            return
        since, fade, names = 0, 0.0, tuple(map(_id_of, events))
        for name in names:
            # A reaction that has just run may have made its holder forget.
            if (evidence := beliefs.get(name)) is None:
                return
            if evidence.since > since:
                since = evidence.since
            if evidence.fade > fade:
                fade = evidence.fade
        salience_level = round(SALIENCE_LEVELS * memory.salience(gist.subjects))
        tick, is_own = self._world.clock.tick, kind["reactions"] or (old and old.reaction)
        make = self._story if is_own else self._shared_story
        story = make(gist, names, number, source, tick, since, salience_level, fade)
        if old:
            story.reaction = old.reaction
            stories.remove(old)
        stories.add(story)
        if kind["reactions"]:
            self._react(memory.holder, story)
        if len(stories.held) > (PLAYER_CAPACITY if memory.holder == PLAYER else CAPACITY):
            stories.remove(stories.lightest(tick))

    def _story(
        self,
        gist: Gist,
        events: tuple[str, ...],
        number: int,
        source: str | None,
        tick: int,
        since: int,
        salience_level: int,
        fade: float,
    ) -> Microstory:
        story = Microstory(gist.id, number, source, tick, since, salience_level)
        interest, age = self._kinds[gist.pattern]["interest"], (tick - since) * fade
        first = interest * weight_of(max(-age, FAINTEST_LEVEL)) if age else interest
        self.complete(story, gist, events, first, fade)
        return story

    def _react(self, who: str, story: Microstory) -> None:
        """React, unless the holder has already: to this microstory, or to it with any of this evidence."""
        records = [self._records.by_id[event] for event in story.events]
        marks = [record.reactions[who] for record in records if who in record.reactions]
        reaction = story.reaction or next((mark[story.id] for mark in marks if story.id in mark), Reaction())
        story.reaction = reaction
        for record in records:
            self._records.mark(record, who, story.id, reaction)
        if not reaction.standing:
            self._records.note(reaction)
            pattern = self.patterns[story.pattern]
            cause = Cause(
                "belief",
                self._world.clock.tick,
                pattern["description"],
                story.bindings,
                story.id,
                story.source or who,
                who,
            )
            steps = {step["event"]: event for step, event in zip(pattern["steps"], story.events, strict=True)}
            bindings = {
                "event": story.events[-1],
                "story": story.id,
                **steps,
                **dict(story.bindings),
                "me": who,
            }
            react(self._world, self._kinds[story.pattern]["reactions"], bindings, lambda: cause, reaction)
