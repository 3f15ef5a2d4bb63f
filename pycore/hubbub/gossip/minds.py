"""Everyone's memory, and the one way into it and out of it."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hubbub.gossip.accounts import Accounts
from hubbub.gossip.bundle import EventNewsData, GossipData
from hubbub.gossip.memory import Memory
from hubbub.gossip.microstories import Microstories
from hubbub.gossip.reactions import react, take_back
from hubbub.gossip.records import Reaction, Record, Records
from hubbub.gossip.regard import FOND, Trusts, regard, standing
from hubbub.gossip.salience import SALIENCE_LEVELS, subjects_of
from hubbub.gossip.trace import Belief, Word
from hubbub.gossip.versions import only
from hubbub.gossip.weighing import settled
from hubbub.sifting.pattern import PatternData
from hubbub.sifting.reflection import Reflector
from hubbub.stores import Tracker
from hubbub.world.bundle import PLAYER, SOMEONE, TELL
from hubbub.world.event import Event, cast_of, doer_of, recast

if TYPE_CHECKING:
    from hubbub.world.world import World

PLAYER_CAPACITY = 1_000
"""The player forgets nothing until they hold this much. Then what they merely saw goes first."""

TESTIMONY = EventNewsData(
    interest=1, half_life=12, reactions=[], visibility="private", mistaken_for=[], tone=0
)


class Minds:
    """Holds each character's beliefs, and sees that reactions and reflection follow every change.

    `rules_out` says whether someone knows that a version's doer was elsewhere.
    """

    def __init__(self, part: GossipData, patterns: list[PatternData] | None, world: World) -> None:
        self.tracker = Tracker()
        self.part = part
        self.world = world
        self.liking = regard(world, part["liking_stat"])
        self.trusts = Trusts(world, part["trust_stat"], self.tracker)
        self.trust = self.trusts.of
        self.records = Records(world, self.tracker)
        self.accounts = Accounts(world, self.records, self.tracker)
        self.rules_out: Callable[[str, Event], bool] = lambda who, version: False
        self.never_chooses: Callable[[str], Container[str]] = lambda who: ()
        self.microstories = Microstories(part, patterns or [], world, self.records)
        self._reflector = Reflector(patterns, world) if patterns else None
        self.memories = {
            who: Memory(
                who,
                max(part["capacity"], PLAYER_CAPACITY) if who == PLAYER else part["capacity"],
                self._reflector,
                self.tracker,
                standing(world, part["standing_stat"], who),
            )
            for who in world.characters
        }
        self._kinds: dict[tuple[str, int], EventNewsData] = {(TELL, 2): TESTIMONY}
        for key, kind in world.event_types.items():
            self._kinds.setdefault((kind["name"], len(kind["roles"])), part["events"].get(key, TESTIMONY))

    def kind(self, version: Event) -> EventNewsData:
        """How events of this version's type are remembered. An entry of history has its own half-life."""
        kind = self._kinds[version.type, len(version.roles)]
        if version.number < 0 and (entry := self.part["history"].get(version.id)):
            return {**kind, "half_life": entry["half_life"]}
        return kind

    def common_part(self, version: Event) -> Event:
        """What of a version cannot get lost in the telling, since the story begins by saying it."""
        entry = self.part["history"].get(version.id) if version.number < 0 else None
        kept = only(version, (entry and entry["known"]) or ())
        return recast(kept, [SOMEONE, *cast_of(kept)[1:]])

    def is_unexpected(self, who: str, belief: Belief) -> bool:
        """Whether a deed is out of character, or goes against what its holder makes of the doer."""
        doer, tone = doer_of(belief.version), belief.kind["tone"]
        if doer not in self.memories:
            return False
        if tone and doer != who:
            liking = self.liking(who, doer)
            if liking >= FOND if tone < 0 else liking <= 1 / FOND:
                return True
        return doer != PLAYER and belief.version.type in self.never_chooses(doer)

    def belief_of(self, who: str, event_id: str) -> Belief | None:
        """What someone believes of an event."""
        memory = self.memories.get(who)
        return memory.beliefs.held.get(event_id) if memory else None

    def belief(
        self,
        memory: Memory,
        record: Record,
        version: Event,
        source: str | None = None,
        *,
        first: float | None = None,
        since: int | None = None,
        credit: float = 1,
        is_protected: bool = True,
        learnt: int | None = None,
        salience_level: int | None = None,
    ) -> Belief:
        """A belief for this memory, not yet held. By default it is learnt now, at its full interest."""
        kind, player = self.kind(version), memory.holder == PLAYER
        learnt = self.world.clock.tick if learnt is None else learnt
        subjects = subjects_of(version.roles)
        if salience_level is None:
            salience_level = round(SALIENCE_LEVELS * memory.salience(subjects))
        belief = Belief(
            version.id, version.number, source, learnt, learnt if since is None else since, salience_level
        )
        belief.version, belief.record, belief.kind = version, record, kind
        belief.credit, belief.subjects, belief.words, belief.denies = credit, subjects, (), None
        belief.sifted = bool(self._reflector and self._reflector.fit(version).filings)
        interest, half_life = kind["interest"] or 1, kind["half_life"]
        fade = 0 if player or half_life is None else 1 / half_life
        belief.weigh(first or interest, interest * credit, fade, is_protected and player)
        return belief

    def settle(self, who: str, words: Sequence[Word], held: Event) -> Event:
        """The version that some words leave someone with. They know what they did, and what they did not."""
        if deed := next(
            (word for word in words if word.source is None and doer_of(word.version) == who), None
        ):
            return deed.version

        def is_impossible(word: Word) -> bool:
            if word.source is None or (word.source in self.world.things and doer_of(word.version) != who):
                return False
            return doer_of(word.version) == who or self.rules_out(who, word.version)

        return settled(words, held, self.world.things, is_impossible)

    def adopt(self, memory: Memory, belief: Belief) -> None:
        """Come to believe something, in place of any other version. React to it, and reflect on it."""
        held, record = memory.beliefs.held, belief.record
        if old := held.get(belief.id):
            memory.remove(old)
        found = memory.add(belief)
        if old and old.version != belief.version:
            self._unsettle(memory, old.version, record)
        if record.reactions or belief.kind["reactions"]:
            self._react(memory.holder, belief, is_new=bool(old and old.denies != belief.denies))
        # Only late news can fall between the events of a microstory that is already held.
        if belief.sifted and belief.number < self.microstories.latest:
            self.microstories.interrupt(memory, belief.version)
        for match in found:
            self.microstories.form(memory, match, belief.source)
        while len(held) > memory.capacity:
            self._drop(memory, memory.beliefs.lightest(belief.learnt))

    def debunk(self, memory: Memory, record: Record) -> None:
        """Stop believing in an event, and take back what it did, even if it was forgotten."""
        belief = memory.beliefs.held.get(record.origin.id)
        if belief:
            self._drop(memory, belief)
        if reaction := record.reactions.get(memory.holder, {}).get(record.origin.id):
            self.tracker.note(reaction)
            take_back(self.world, reaction, record.origin.id)
        self._unsettle(memory, belief.version if belief else record.origin, record)

    def decay(self) -> None:
        """Forget what has grown too faint. That takes nothing back."""
        tick = self.world.clock.tick
        for memory in self.memories.values():
            for belief in memory.beliefs.faded(tick):
                self._drop(memory, belief)
            for story in memory.stories.faded(tick):
                memory.stories.remove(story)
        self.records.sweep()

    def _drop(self, memory: Memory, belief: Belief) -> None:
        memory.remove(belief)
        if not belief.record.holders:
            self.records.review(belief.record)

    def _react(self, who: str, belief: Belief, *, is_new: bool) -> None:
        """Take back a reaction to another version, remembered or not. React, unless that has been done."""
        version, reactions = belief.version, belief.record.reactions
        reaction = reactions[who].get(belief.id) if who in reactions else None
        if reaction:
            self.tracker.note(reaction)
        if reaction and reaction.standing and (is_new or reaction.version != version):
            take_back(self.world, reaction, belief.id)
        if rules := belief.kind["reactions"]:
            if reaction is None:
                self.records.mark(belief.record, who, belief.id, reaction := Reaction())
            if not reaction.standing:
                cause = partial(self.world.cause_of, version, "belief", belief.source or who, who)
                reaction.version = version
                react(self.world, rules, dict(version.roles, event=belief.id, me=who), cause, reaction)

    def _unsettle(self, memory: Memory, version: Event, record: Record) -> None:
        if memory.recollection:
            self.microstories.doubt(memory, version, record)
