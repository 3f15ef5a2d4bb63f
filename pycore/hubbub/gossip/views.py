"""Shows each memory to queries, as `<character>.knows` and `<character>.stories`."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from hubbub.gossip.memory import Memory, T, Traces
from hubbub.gossip.trace import Belief, Microstory, Trace, weight_of
from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.sentence import Token
from hubbub.logic.tree import Node, View, members, token_of, value
from hubbub.world.log import EVENT_FIELDS, event_fields

_REMEMBERED = ("source!<character>", "weight!<number>")
BELIEF_FACTS = Facts(
    " ".join(f"<character>.knows.<event>.{field}" for field in (*EVENT_FIELDS, *_REMEMBERED)), view="knows"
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
        for who, memory in memories.items():
            self._mount(who, "knows", memory.beliefs, self._belief)
            self._mount(who, "stories", memory.stories, self._story)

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

        self._db.mount((who, name), View(read, partial(node, who)))

    def _belief(self, who: str, belief: Belief) -> Node:
        return self._node(who, event_fields(belief.version), belief)

    def _story(self, who: str, story: Microstory) -> Node:
        fields: dict[Token, Node] = {name: _value(held) for name, held in story.bindings}
        fields["pattern"], fields["events"] = _value(story.pattern), members(story.events)
        return self._node(who, fields, story)

    def _node(self, who: str, fields: dict[Token, Node], trace: Trace) -> Node:
        weight = _weight(trace.level - trace.rate * max(self.tick, trace.learnt))
        return Node({**fields, "source": _value(trace.source or who), "weight": weight})


@lru_cache(4096)
def _weight(level: float) -> Node:
    return value(token_of(round(weight_of(level), 3)))
