"""Shows each memory to queries, as `<character>.knows` and `<character>.stories`."""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterator
from functools import lru_cache, partial
from typing import Any

from hubbub.gossip.memory import Memory, T, Traces
from hubbub.gossip.trace import Belief, Microstory, Trace, weight_of
from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.named import Arguments, BuiltIn, matching
from hubbub.logic.sentence import Token
from hubbub.logic.tree import Node, View, members, token_of, value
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

_OWN = frozenset(("source", "weight"))
_value = lru_cache(4096)(value)


class Views:
    """Weights are shown as they stood at the last decay, so that they move only when queries are told."""

    def __init__(self, db: Database, memories: dict[str, Memory]) -> None:
        self._db = db
        self._memories = memories
        self.tick = 0
        self._readers: dict[tuple[str, str], Callable[[], dict[str, Any]]] = {}
        for who, memory in memories.items():
            self._mount(who, "knows", memory.beliefs, self._belief)
            self._mount(who, "stories", memory.stories, self._story)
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

    def _mount(self, who: str, name: str, traces: Traces[T], node: Callable[[str, T], Node]) -> None:
        touch = partial(self._db.touch, who, name)

        def read() -> dict[str, T]:
            # Memories change far more often than they are read, and only a read can go stale.
            traces.watcher = touch
            return traces.held

        self._readers[who, name] = read
        self._db.mount((who, name), View(read, partial(node, who)))

    def _belief(self, who: str, belief: Belief) -> Node:
        fields = event_fields(belief.version)
        if belief.denies:
            fields = {"denies": _value(belief.denies), **fields}
        children: Any = _Remembered(fields, belief, who, self.tick)
        return Node(children)

    def _story(self, who: str, story: Microstory) -> Node:
        fields: dict[Token, Node] = {name: _value(held) for name, held in story.bindings}
        fields["pattern"], fields["events"] = _value(story.pattern), members(story.events)
        return Node(_Remembered(fields, story, who, self.tick).whole())


class _Remembered:
    """The fields of something remembered. Its source and weight are worked out only if a query asks."""

    __slots__ = ("_fields", "_tick", "_trace", "_who")

    def __init__(self, fields: dict[Token, Node], trace: Trace, who: str, tick: int) -> None:
        self._fields, self._trace, self._who, self._tick = fields, trace, who, tick

    def whole(self) -> dict[Token, Node]:
        trace = self._trace
        weight = _weight(trace.level - trace.rate * max(self._tick, trace.learnt))
        return {**self._fields, "source": _value(trace.source or self._who), "weight": weight}

    def get(self, token: Token, default: Node | None = None) -> Node | None:
        return (self.whole() if token in _OWN else self._fields).get(token, default)

    def __contains__(self, token: Token) -> bool:
        return token in _OWN or token in self._fields

    def __iter__(self) -> Iterator[Token]:
        return iter(self.whole())

    def __len__(self) -> int:
        return len(self.whole())

    def items(self) -> ItemsView[Token, Node]:
        return self.whole().items()


@lru_cache(4096)
def _weight(level: float) -> Node:
    return value(token_of(round(weight_of(level), 3)))
