"""Shows each memory to queries, as `<character>.knows` and `<character>.stories`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from hubbub.gossip.memory import Memory, T, Traces
from hubbub.gossip.trace import Belief, Microstory, Trace
from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.named import Arguments, BuiltIn, matching
from hubbub.logic.sentence import Token
from hubbub.logic.tree import NONE, Node, View, members, token_of, value
from hubbub.world.event import cast_of
from hubbub.world.log import EVENT_FIELDS, event_fields

_REMEMBERED = ("source!<entity>", "weight!<number>")
BELIEF_FACTS = Facts(
    " ".join(
        f"<character>.knows.<event>.{field}" for field in (*EVENT_FIELDS, *_REMEMBERED, "denies!<character>")
    ),
    view="knows",
)
STORY_FACTS = Facts(
    " ".join(
        f"<character>.stories.<story>.{field}"
        for field in ("pattern!<pattern>", "<arc_field>!<any>", "events.<event>", *_REMEMBERED)
    ),
    view="stories",
)

_value = lru_cache(4096)(value)


class Views:
    """Weights are shown as they stood at the last decay, so that they move only when queries are told."""

    def __init__(self, db: Database, memories: dict[str, Memory]) -> None:
        self._db = db
        self._memories = memories
        self.tick = 0
        self._readers: dict[tuple[str, str], Callable[[], dict[str, Any]]] = {}
        for who, memory in memories.items():
            self._mount(who, "knows", memory.beliefs)
            self._mount(who, "stories", memory.stories)
        db.named.built_in["believes"] = BuiltIn(self._believed, ((None, "knows"),))

    def _believed(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`believes ?who ?event Type ?first ?second`, with as many roles as are wanted."""
        who, news, kind = (*arguments, None, None)[:3]
        for name in self._memories if who is None else {str(who)} & self._memories.keys():
            held = self._readers[name, "knows"]()
            beliefs = held.values() if news is None else [held[str(news)]] if news in held else []
            self._db.work.spend(len(beliefs))
            versions = (each.version for each in beliefs if kind in (None, each.version.type))
            yield from matching(arguments, ((name, each.id, each.type, *cast_of(each)) for each in versions))

    def show(self, tick: int) -> None:
        """Show every weight as it is at this tick."""
        self.tick = tick
        for memory in self._memories.values():
            memory.beliefs.changed()
            memory.stories.changed()

    def _mount(self, who: str, name: str, traces: Traces[T]) -> None:
        touch = partial(self._db.touch, who, name)

        def read() -> dict[str, T]:
            # Memories change far more often than they are read, and only a read can go stale.
            traces.watcher = touch
            return traces.held

        self._readers[who, name] = read
        self._db.mount((who, name), View(read, _Nodes(self, who, traces).__getitem__))


class _Nodes(dict[Trace, Node]):
    """The nodes that queries have reached in one memory. Those of what is forgotten go from time to time."""

    __slots__ = ("_most", "_traces", "_views", "_who")

    def __init__(self, views: Views, who: str, traces: Traces[Any]) -> None:
        self._views, self._who, self._traces, self._most = views, who, traces, 0

    def __missing__(self, trace: Trace) -> Node:
        if len(self) > self._most:
            for gone in [each for each in self if self._traces.held.get(each.id) is not each]:
                del self[gone]
            self._most = len(self) * 5 // 4 + 16
        fields: dict[Token, Node] = {}
        if isinstance(trace, Belief):
            fields = {"denies": _value(trace.denies)} if trace.denies else {}
            fields |= event_fields(trace.version)
        elif isinstance(trace, Microstory):
            fields = {name: _value(held) for name, held in trace.bindings}
            fields["pattern"], fields["events"] = _value(trace.pattern), members(trace.events)
        fields["source"], fields["weight"] = _value(trace.source or self._who), _Weight(trace, self._views)
        node = self[trace] = Node(fields)
        return node


class _Weight(Node):
    """It is worked out when a query asks, so that the node above it can be kept."""

    __slots__ = ("_trace", "_views")

    def __init__(self, trace: Trace, views: Views) -> None:
        self.many, self._trace, self._views = NONE, trace, views

    @property
    def one(self) -> dict[Token, Node]:  # type: ignore[override]
        return _weight(self._trace.weight(self._views.tick)).one


@lru_cache(4096)
def _weight(weight: float) -> Node:
    return value(token_of(round(weight, 3)))
