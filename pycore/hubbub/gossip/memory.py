"""One character's memory: beliefs and microstories in order of weight, and who is on their mind."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from hubbub.gossip.salience import Subjects
from hubbub.gossip.trace import FAINTEST_LEVEL, Belief, Microstory, Trace
from hubbub.sifting.join import Found
from hubbub.sifting.reflection import Recollection, Reflector
from hubbub.stores import Store, Tracker
from hubbub.world.event import Event

T = TypeVar("T", bound=Trace)

Key = tuple[float, int, str]
"""A logarithm by which traces are sorted, then an event's number and an id to settle ties."""

Ranks = defaultdict[float, list[Key]]
"""Sorted keys, by the rate at which they fall."""


def _file(keys: list[Key], key: Key) -> None:
    """Put a key in its place. What is new mostly comes last."""
    if keys and key < keys[-1]:
        insort(keys, key)
    else:
        keys.append(key)


class Traces(Generic[T]):
    """Traces by id, in the order learnt. It keeps them sorted by weight, and in `news` by worth.

    A `watcher` is told of the next change only.
    """

    __slots__ = ("_memory", "_news", "_ranks", "_tracker", "held", "watcher")

    def __init__(self, memory: Memory, tracker: Tracker) -> None:
        self._memory, self._tracker = memory, tracker
        self.held: dict[str, T] = {}
        self.watcher: Callable[[], None] | None = None
        self._news = memory.news
        self._ranks: Ranks = defaultdict(list)

    def add(self, trace: T) -> None:
        """Hold a trace whose id is not held."""
        self._tracker.note(self._memory)
        self.held[trace.id] = trace
        _file(self._ranks[trace.rate], trace.rank)
        _file(self._news[trace.fade], trace.worth)
        if self.watcher:
            self.changed()

    def changed(self) -> None:
        """Tell the watcher, if there is one."""
        watcher, self.watcher = self.watcher, None
        if watcher:
            watcher()

    def fill(self, traces: list[T]) -> None:
        """Hold many traces where there are none yet, sorting only once."""
        self.held.update({trace.id: trace for trace in traces})
        if len(self.held) != len(traces):
            raise ValueError("something is remembered twice")
        ranks, news = self._ranks, self._news
        for trace in traces:
            ranks[trace.rate].append(trace.rank)
            news[trace.fade].append(trace.worth)
        for keys in (*ranks.values(), *news.values()):
            keys.sort()

    def remove(self, trace: T) -> None:
        """Let go of a trace that is held."""
        if snapshot := self._tracker.note(self._memory):
            snapshot.dropped.append(trace)
        del self.held[trace.id]
        # What goes is nearly always the lightest, which comes first.
        ranks, news = self._ranks[trace.rate], self._news[trace.fade]
        del ranks[0 if ranks[0] is trace.rank else bisect_left(ranks, trace.rank)]
        del news[0 if news[0] is trace.worth else bisect_left(news, trace.worth)]
        if self.watcher:
            self.changed()

    def as_it_was(self, ids: Iterable[str], dropped: list[T]) -> tuple[dict[str, T], list[T], list[T]]:
        """What these ids held before some were dropped, what has come since, and what has gone."""
        first = self.held | {trace.id: trace for trace in reversed(dropped)}
        then = {name: first[name] for name in ids}
        come = [trace for name, trace in self.held.items() if then.get(name) is not trace]
        gone = [trace for name, trace in then.items() if self.held.get(name) is not trace]
        return then, come, gone

    def lightest(self, tick: int) -> T:
        """What weighs least; of equals, the oldest. History that does not fade goes last of all."""
        least, lightest = inf, (inf, 0, "")
        for rate, keys in self._ranks.items():
            if keys and (key := keys[0] if rate else next((key for key in keys if key[1] >= 0), None)):
                level = key[0] - rate * tick
                if level < least or (level == least and key[1:] < lightest[1:]):
                    least, lightest = level, key
        return self.held[lightest[2] or self._ranks[0][0][2]]

    def faded(self, tick: int) -> list[T]:
        """What has become too faint to keep."""
        gone = []
        for rate, keys in self._ranks.items():
            least = FAINTEST_LEVEL + rate * tick
            for level, _, name in keys if rate else ():
                if level >= least:
                    break
                gone.append(self.held[name])
        return gone


class _Snapshot(NamedTuple):
    """The ids that a memory held, in order, and all that it has let go of since.

    A tick changes a little of every memory, and to copy them all would be a tenth of its cost.
    """

    beliefs: str
    stories: tuple[str, ...]
    dropped: list[Trace]


class Memory(Store):
    """What one character holds. There is a `reflector` if the game has patterns.

    `news` has the keys of its beliefs and microstories by worth, for each pace of fading.
    """

    def __init__(
        self,
        holder: str,
        capacity: int,
        reflector: Reflector | None,
        tracker: Tracker,
        standing: Callable[[object], float] | None = None,
    ) -> None:
        self._standing = standing
        self.holder = holder
        self.capacity = capacity
        self._reflector = reflector
        self.news: Ranks = defaultdict(list)
        self.beliefs: Traces[Belief] = Traces(self, tracker)
        self.stories: Traces[Microstory] = Traces(self, tracker)
        self._mentions: dict[object, int] = {}
        self._total = 0

    @cached_property
    def recollection(self) -> Recollection | None:
        """The beliefs, indexed for patterns. A restored game builds this only once it is needed."""
        if self._reflector is None:
            return None
        recollection = Recollection(self._reflector)
        for belief in self.beliefs.held.values():
            if belief.sifted:
                recollection.hold(belief.version)
        return recollection

    def snapshot(self) -> Any:
        return _Snapshot("\0".join(self.beliefs.held), tuple(self.stories.held), [])

    def revert(self, snapshot: Any) -> None:
        """The indexes are mended for what differs alone."""
        beliefs, come, gone = self.beliefs.as_it_was(
            filter(None, snapshot.beliefs.split("\0")),
            [each for each in snapshot.dropped if type(each) is Belief],
        )
        for belief in come:
            self.remove(belief)
        for belief in gone:
            if belief.sifted and self.recollection:
                self.recollection.hold(belief.version)
            self._hold(belief)
        stories, formed, lost = self.stories.as_it_was(
            snapshot.stories, [each for each in snapshot.dropped if type(each) is Microstory]
        )
        for story in formed:
            self.stories.remove(story)
        for story in lost:
            self.stories.add(story)
        self.beliefs.held, self.stories.held = beliefs, stories

    def add(self, belief: Belief) -> Sequence[Found]:
        """Hold a belief about an event of which none is held, and give the matches that it is part of."""
        found = self.recollection.learn(belief.version) if belief.sifted and self.recollection else ()
        self._hold(belief)
        return found

    def _hold(self, belief: Belief) -> None:
        self.beliefs.add(belief)
        belief.record.holders += 1
        mentions = self._mentions
        for who in belief.subjects:
            mentions[who] = mentions.get(who, 0) + 1
        self._total += len(belief.subjects)

    def remove(self, belief: Belief) -> None:
        """Let go of a belief."""
        if belief.sifted and self.recollection:
            self.recollection.forget(belief.version)
        self.beliefs.remove(belief)
        belief.record.holders -= 1
        mentions = self._mentions
        for who in belief.subjects:
            if left := mentions[who] - 1:
                mentions[who] = left
            else:
                del mentions[who]
        self._total -= len(belief.subjects)

    def fill(self, beliefs: list[Belief], stories: list[Microstory]) -> None:
        """Hold all these, in a memory that is empty."""
        self.beliefs.fill(beliefs)
        self.stories.fill(stories)
        for belief in beliefs:
            belief.record.holders += 1
        self._mentions = dict(Counter(chain.from_iterable([belief.subjects for belief in beliefs])))
        self._total = sum(self._mentions.values())

    def has_room_for(self, version: Event, weight: float, tick: int) -> bool:
        """Whether a new belief of this weight would be kept."""
        if len(self.beliefs.held) < self.capacity:
            return True
        lightest = self.beliefs.lightest(tick)
        return (weight, version.number) > (lightest.weight(tick), lightest.number)

    def salience(self, subjects: Subjects) -> float:
        """The greatest share of this memory's references that goes to any one of these, or their standing."""
        most = 0
        for who in subjects:
            if (count := self._mentions.get(who, 0)) > most:
                most = count
        share = most and most / self._total
        return max([share, *map(self._standing, subjects)]) if self._standing else share
