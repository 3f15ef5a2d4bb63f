"""The town's gossip, as the simulation drives it and as the story handles it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub.errors import PlayError
from hubbub.gossip import proof
from hubbub.gossip.account_facts import AccountFacts
from hubbub.gossip.bundle import Changes, GossipData
from hubbub.gossip.crowds import Crowds
from hubbub.gossip.hearing import hear, said_by
from hubbub.gossip.history import remember_history
from hubbub.gossip.matters import Matters
from hubbub.gossip.memory import Memory
from hubbub.gossip.minds import Minds
from hubbub.gossip.propagation import Propagation
from hubbub.gossip.records import Record
from hubbub.gossip.saving import Reader, Writer
from hubbub.gossip.stance import Stance, telling
from hubbub.gossip.trace import Microstory
from hubbub.gossip.versions import blank, changed, filler
from hubbub.gossip.views import Views
from hubbub.gossip.witness import witness
from hubbub.sifting.pattern import PatternData
from hubbub.text import Text, join, say
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Action, Event, doer_of, is_made_in_play

if TYPE_CHECKING:
    from hubbub.world.words.voice import Voice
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


def denial(world: World, who: str, news: str, accuser: str) -> Text:
    """An event in the words of someone who says that they did not do it."""
    if accuser == PLAYER:
        return say("{news} You say that it was me, but it was not.", news=news)
    source = world.voice().name(accuser, opens=True)
    if who == PLAYER:
        return say("{news} {source} says that it was you, but it was not.", news=news, source=source)
    return say("{news} {source} says that it was me, but it was not.", news=news, source=source)


class Gossip:
    """Witnessing, reflection, propagation and decay, for every character of a world."""

    def __init__(self, part: GossipData, patterns: list[PatternData] | None, world: World) -> None:
        self.world = world
        self.minds = Minds(part, patterns, world)
        self.tracker = self.minds.tracker
        self._views = Views(world.db, self.minds.memories)
        self._propagation = Propagation(self.minds)
        self.crowds = Crowds(self.minds)
        self.matters = Matters(self.minds)
        AccountFacts(self.minds, self.matters)
        world.origin_of = self.minds.records.origin

    # What the simulation calls

    def begin(self) -> None:
        """Hand out what happened before the game."""
        remember_history(self.minds)

    def witness(self, event: Event, *, is_deed: bool = False) -> None:
        """Let an event be seen or, if it is a `Tell`, heard. After deeds, call `crowds.look_round`."""
        if event.type != TELL or len(event.roles) != 2:
            if not (is_deed and self.crowds.hold(event)):
                witness(self.minds, event, self.world.at.get(event.place or "", ()))
        elif version := said_by(self.minds, event):
            hear(self.minds, event, version, event.roles[1][1])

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

        Anyone can tell what was invented, and anyone can make up a changed version. That holds only what
        they believe and what they supply.
        """
        memory = self.minds.memories[teller]
        if story := memory.stories.held.get(news):
            beliefs = filter(None, map(memory.beliefs.held.get, story.events))
            versions = [changed(belief.version, changes, self.world, strict=False) for belief in beliefs]
        elif record := self.record(news):
            belief = memory.beliefs.held.get(news)
            if belief is None and record.real and not changes:
                return []
            known = belief.version if belief else blank(record.origin) if record.real else record.origin
            if not (belief or record.real or teller == PLAYER):
                known = known._replace(place=self.world.where.get(teller))
            versions = [changed(known, changes, self.world)]
        else:
            return []
        accuser = next((held.denies for held in [memory.beliefs.held.get(news)] if held), None)
        said = [Stance(each, None, accuser=accuser if doer_of(each) != teller else None) for each in versions]
        return [telling(self.minds, teller, hearer, each) for each in said]

    def invent(self, action: Action) -> str:
        """The id of an event that never happened. Nobody believes it yet."""
        event = self.world.new_event(
            action._replace(cast=tuple(filler(name, self.world) for name in action.cast))
        )
        if event.type == TELL:
            raise PlayError("a Tell cannot be invented. Invent what was told instead.")
        return self.minds.records.name(event._replace(place=None), real=False).origin.id

    def believe(self, who: str, news: str, changes: Changes) -> None:
        """Make someone believe an event first-hand, whatever they held before."""
        if record := self.record(news):
            proof.believe(self.minds, who, record, changed(record.origin, changes, self.world))

    def examine(self, who: str, thing: str) -> None:
        proof.examine(self.minds, who, thing)

    def forget(self, who: str, news: str) -> None:
        """Debunk an event or a microstory for someone, and take back their reactions to it."""
        memory = self.minds.memories[who]
        if story := memory.stories.held.get(news):
            self.minds.microstories.debunk(memory, story)
        elif record := self.record(news):
            proof.disprove(self.minds, who, record)

    def record(self, news: str) -> Record | None:
        """The record of an event that the story names. None if it has passed out of all memory."""
        if origin := self.minds.records.origin(news):
            self.tracker.note(record := self.minds.records.name(origin))
            return record
        self.check_id(news)
        return None

    def check_id(self, news: str) -> None:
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
        return self.world.voice(who, PLAYER)

    def describe(self, who: str, news: str) -> Text:
        """An event or microstory as `who` believes it. What they know nothing of is "something"."""
        memory = self.minds.memories[who]
        if story := memory.stories.held.get(news):
            return self._story(memory, story).text
        if belief := memory.beliefs.held.get(news):
            words = self.voice(who).event(belief.version)
            is_denied = belief.denies and doer_of(belief.version) != who
            return denial(self.world, who, words, belief.denies or "") if is_denied else words
        if who == PLAYER and (account := self.minds.accounts.by_id.get(news)) and account.kind != "seen":
            return self.voice(who).event(account.version)
        record, origin = self.minds.records.by_id.get(news), self.minds.records.origin(news)
        if origin is None:
            self.check_id(news)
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
                steps.append(voice.words(line, dict(story.bindings)))
            elif belief := memory.beliefs.held.get(event):
                steps.append(voice.event(belief.version))
        if pattern["description"]:
            text = voice.words(pattern["description"], dict(story.bindings))
        else:
            text = join([piece for step in steps for piece in (" ", step)][1:]) or say("something")
        return Recalled(story.id, text, story.source, story.learnt, tuple(steps))
