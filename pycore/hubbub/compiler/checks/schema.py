"""Every path that a game's database can come to hold, as a tree to match sentences against."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.world.read import RESERVED
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.sentence import Sentence, Term, Token, Variable
from hubbub.play.bundle import Bundle
from hubbub.world.bundle import SOMEONE

Slot = Collection[Token] | None
"""The tokens that can stand somewhere in a path. None is any."""

_ENGINE = """
    characters.<character>  locations.<location>  played.<storylet>!<number>  vars.<global>!<any>
    date.time_of_day!<time>  date.weekday!<weekday>  date.day!<number>  date.week!<number>  date.tick!<number>
    <character>.location!<location>  <character>.traits.<trait>  <character>.stats.<stat>!<number>
    <character>.relationships.<character>.traits.<relationship_trait>
    <character>.relationships.<character>.type!<relationship_trait>
    <character>.relationships.<character>.stats.<relationship_stat>!<number>
    <location>.characters.<character>  <location>.exits.<location>  <location>.traits.<label>
    things.<thing>.location!<entity>  things.<thing>.traits.<label>
    arcs.<made>.pattern!<pattern>  arcs.<made>.<arc_field>!<any>  arcs.<made>.events.<event>
    arcs.<made>.state!<arc_state>  arcs.<made>.step!<number>  arcs.<made>.tick!<number>
"""
_EVENT = """
    type!<event_type>  tags.<tag>  place!<location>  tick!<number>  <role>!<filler>
    about!<event>  said.type!<event_type>  said.place!<location>  said.<role>!<filler>
"""
_MEMORY = """
    knows.<event>.source!<character>  knows.<event>.weight!<number>
    stories.<made>.pattern!<pattern>  stories.<made>.<arc_field>!<any>  stories.<made>.events.<event>
    stories.<made>.source!<character>  stories.<made>.weight!<number>
"""


class _Numbers(frozenset[Token]):
    def __contains__(self, token: object) -> bool:
        return isinstance(token, int | float)


class _Made(frozenset[Token]):
    """Some names, and any id that is made during play."""

    def __contains__(self, token: object) -> bool:
        return super().__contains__(token) or bool(re.search(r":|[0-9]\Z", str(token)))


class Step:
    """What can follow a prefix. An edge is keyed by the operator before its token, if any."""

    def __init__(self) -> None:
        self.named: dict[tuple[str, Token], Step] = {}
        self.slots: dict[tuple[str, int], tuple[Slot, Step]] = {}

    def after(self, operator: str, term: Term) -> Iterator[Step]:
        if isinstance(term, Variable):
            is_root = not operator
            for (sign, token), step in self.named.items():
                if sign == operator and not (is_root and token in RESERVED):
                    yield step
        elif (operator, term) in self.named:
            yield self.named[operator, term]
        for (sign, _), (slot, step) in self.slots.items():
            if sign == operator and (slot is None or isinstance(term, Variable) or term in slot):
                yield step

    def words(self) -> Iterator[str]:
        """The names that can follow, by either operator."""
        tokens = [token for _, token in self.named] + [
            each for slot, _ in self.slots.values() for each in slot or ()
        ]
        return (token for token in tokens if isinstance(token, str))


class Schema:
    """The engine's own paths for this game, and those that its story and effects insert."""

    def __init__(self, source: WorldSource, story: CompiledStory, bundle: Bundle) -> None:
        self._top = Step()
        self._slots = _slots(source, story, bundle)
        patterns = _ENGINE.split() + [f"events.<event>.{field}" for field in _EVENT.split()]
        if bundle["gossip"]:
            fields = _MEMORY.split() + [f"knows.<event>.{field}" for field in _EVENT.split()]
            patterns += [f"<character>.{field}" for field in fields]
        for pattern in patterns:
            self._add([self._slot(word) for word in re.split("[.!]", pattern)], re.sub("[^.!]", "", pattern))
        for name, plot in bundle["plots"]["plots"].items() if bundle["plots"] else ():
            self._add([("plot",), (name,), list(plot["goals"]), ["active", "done", "failed"]], "..!")

    def _slot(self, word: str) -> Slot:
        return self._slots[word[1:-1]] if word.startswith("<") else (word,)

    def insert(self, sentence: Sentence) -> None:
        """Note that a sentence can be inserted. A variable in it is any token."""
        self._add(
            [None if isinstance(term, Variable) else (term,) for term in sentence.terms], sentence.operators
        )

    def _add(self, slots: Sequence[Slot], operators: str) -> None:
        step = self._top
        for operator, slot in zip(["", *operators], slots, strict=True):
            if type(slot) is tuple:
                step = step.named.setdefault((operator, slot[0]), Step())
            else:
                step = step.slots.setdefault((operator, id(slot)), (slot, Step()))[1]

    def walk(self, sentence: Sentence) -> list[list[Step]]:
        """The steps reached before each term and after the last, as far as the sentence can be true."""
        reached = [[self._top]]
        for operator, term in zip(["", *sentence.operators], sentence.terms, strict=True):
            steps = [after for step in reached[-1] for after in step.after(operator, term)]
            if not steps:
                break
            reached.append(steps)
        return reached

    def allows(self, sentence: Sentence) -> bool:
        return len(self.walk(sentence)) > len(sentence.terms)


def _slots(source: WorldSource, story: CompiledStory, bundle: Bundle) -> dict[str, Slot]:
    data, names, calls = source.bundle, source.names, source.calls
    history = source.section("history").by_id()
    patterns = bundle["patterns"] or []
    events = data["events"].values()
    added = [
        use.values[1] for use in calls.uses if use.name in ("AddTrait", "AddTempTrait") and use.values[1:]
    ]
    labels = [
        trait for each in (*data["locations"].values(), *data["things"].values()) for trait in each["traits"]
    ]
    roots = [sentence.terms[0] for sentence, _ in calls.inserted]

    def traits(other: str) -> Iterable[str]:
        return (name for name, trait in data["traits"].items() if trait["type"] != other)

    groups: dict[str, Iterable[Token]] = {
        **{
            kind: names.all(kind)
            for kind in ("character", "thing", "entity", "stat", "relationship_stat", "event_type")
        },
        "location": data["locations"],
        "storylet": bundle["storylets"]["storylets"],
        "global": story.globals,
        "time": data["clock"]["times"],
        "weekday": data["clock"]["weekdays"],
        "trait": traits("relationship"),
        "relationship_trait": traits("agent"),
        "label": [*labels, *map(str, added)],
        "pattern": [pattern["name"] for pattern in patterns],
        "arc_field": [slot for pattern in patterns for slot in pattern["slots"]],
        "arc_state": ["open", "complete"],
        "tag": [tag for event in events for tag in event["tags"]],
        "role": ["actor", "target", *(role for event in events for role in event["roles"])],
    }
    fillers = [
        *names.all("entity"),
        SOMEONE,
        *history,
        *(root for root in roots if not isinstance(root, Variable)),
    ]
    return {
        **{name: dict.fromkeys(tokens) for name, tokens in groups.items()},
        "any": None,
        "made": None,
        "number": _Numbers(),
        "event": _Made(history),
        "filler": _Made(fillers),
    }
