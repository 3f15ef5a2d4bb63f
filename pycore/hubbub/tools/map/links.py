"""Which scene or event writes what another waits for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from hubbub.compiler.ink import nodes, tree
from hubbub.compiler.model import Model
from hubbub.compiler.world.calls import CallNode
from hubbub.errors import Place
from hubbub.ink.outline import knot_of
from hubbub.logic.query import QueryData, Statement, load_query
from hubbub.logic.sentence import Sentence, Variable
from hubbub.tools.editor.index import Index

EVENT, PLOT = "event:", "plot:"
"""These open the ids of nodes that are not knots."""

Path = tuple[object, ...]
"""A fact, with None for any token."""

_PATHS = {
    "MoveThing": "things.{0}.location.{1}",
    "IncrementStat": "{0}.stats.{1}",
    "DecreaseAgentStat": "{0}.stats.{1}",
    "IncrementRelationshipStat": "{0}.relationships.{1}.stats.{2}",
    "DecreaseRelationshipStat": "{0}.relationships.{1}.stats.{2}",
    **dict.fromkeys(("AddTrait", "AddTempTrait", "RemoveTrait"), "{0}.traits.{1}"),
    **dict.fromkeys(
        (
            "AddRelationshipTrait",
            "AddTempRelationshipTrait",
            "RemoveRelationshipTrait",
            "SetRelationshipType",
        ),
        "{0}.relationships.{1}.traits.{2}",
    ),
    "Tell": "{1}.knows.{2}",
    "Believe": "{0}.knows.{1}",
    "GetInput": "vars.{2}",
}


class Link(NamedTuple):
    """`words` is the statement that waits. The link `shuts` if that asks for the fact to be absent."""

    source: str
    target: str
    words: str
    place: Place
    shuts: bool = False


def _path(sentence: Sentence) -> Path:
    return tuple(None if isinstance(term, Variable) else term for term in sentence.terms)


def _known(value: object) -> object:
    return None if value is None or str(value).startswith("?") else value


def _written_by(call: CallNode) -> Path | None:
    if call.sentence and call.name in ("DbInsert", "DbDelete"):
        return _path(call.sentence.statement.sentences[0])
    if call.name not in _PATHS:
        return None
    values = [*call.values, None, None, None]
    path = tuple(
        _known(values[int(word[1])]) if word[0] == "{" else word for word in _PATHS[call.name].split(".")
    )
    return None if "knows" in path and path[-1] is None else path


def _fits(written: Path, read: Path) -> bool:
    """They must agree on some word past the first, or a fact about anyone would feed everything."""
    pairs = [*zip(written, read, strict=False)]
    agreed = [a for a, b in pairs if a is not None and a == b]
    is_vague = agreed[-1:] in ([], ["relationships"], ["knows"], ["stats"], ["traits"]) or (
        agreed == [written[0]] and len(pairs) > 1 and read[1] is not None
    )
    return not is_vague and all(a is None or b is None or a == b for a, b in pairs)


class Links:
    def __init__(self, index: Index) -> None:
        self._index, self._model = index, index.model
        self._writes: dict[object, dict[Path, list[tuple[str, Place]]]] = {}
        self._writers: dict[str, dict[str, Place]] = {}
        self._named: dict[str, list[Sentence]] = {}
        self.dispatches: list[Link] = []
        self._owners = dict(_yaml_owners(self._model))
        self._callers: dict[str, list[str]] = {}
        for caller, flow in self._model.story.flows.items():
            for called in flow.leads_to:
                self._callers.setdefault(called, []).append(caller)
        for path, owner, place in self._all_writes():
            for scene in self._scenes(owner, set()):
                for word in filter(None, path):
                    self._writes.setdefault(word, {}).setdefault(path, []).append((scene, place))

    def _scenes(self, owner: str, seen: set[str]) -> Iterable[str]:
        """What a function does is done by whoever calls it."""
        flow = self._model.story.flows.get(owner)
        if not (flow and flow.function):
            return [knot_of(owner) if flow else owner]
        seen.add(owner)
        callers = (each for each in self._callers.get(owner, ()) if each not in seen)
        return dict.fromkeys(scene for caller in callers for scene in self._scenes(caller, seen))

    def _all_writes(self) -> Iterator[tuple[Path, str, Place]]:
        model = self._model
        for call in model.source.calls.nodes:
            owner = self._owners.get(call.place[:2]) if call.is_effect else self._index.flow_at(call.place)
            if owner is not None and (path := _written_by(call)):
                yield path, owner, call.place
            if (
                owner is not None
                and call.name in ("DispatchSocialEvent", "Invent")
                and _known(call.values[0])
            ):
                words = "sets off" if call.name != "Invent" else "makes up"
                self.dispatches += [
                    Link(scene, f"{EVENT}{call.values[0]}", words, call.place)
                    for scene in self._scenes(owner, set())
                ]
        for flow, name, value, place in _assignments(model):
            yield ("vars", name, str(value).lower() if isinstance(value, bool) else value), flow, place
        for name, storylet in model.storylets.items():
            yield ("played", name), name, Place(*storylet["place"])
            yield from ((("vars", each), name, Place(*storylet["place"])) for each, _ in storylet["sets"])
        for event in model.source.events.values():
            for path in (("events", None), (None, "knows", None)):
                for field in (("type", event.name), *(("tags", tag) for tag in event.tags)):
                    yield (*path, *field), EVENT + event.name, event.node.place
        for name, plot in (model.systems["plots"] or {"plots": {}})["plots"].items():
            for goal, data in plot["goals"].items():
                yield ("plot", name, goal), PLOT + name, Place(*data["place"])

    def _sentences(self, name: str) -> list[Sentence]:
        if name not in self._named:
            self._named[name] = []
            alternatives = self._model.source.named_queries[name]["alternatives"]
            self._named[name] = [
                sentence
                for query in alternatives
                for each in load_query(query).parsed
                for sentence in (self._sentences(each.name) if self._is_named(each.name) else each.sentences)
            ]
        return self._named[name]

    def _is_named(self, name: str) -> bool:
        return name in self._model.source.named_queries

    def _writes_to(self, read: Path) -> Iterator[tuple[str, Place]]:
        is_of_events = read[0] == "events" or read[1:2] == ("knows",)
        for word in filter(None, read[1:] or read):
            for written, scenes in self._writes.get(word, {}).items():
                if _fits(written, read):
                    is_general = is_of_events and read[-1] != written[-1]
                    yield from (each for each in scenes if not (is_general and each[0].startswith(EVENT)))

    def _writers_of(self, words: str, statement: Statement) -> dict[str, Place]:
        """Each scene or event that can write what a statement reads, and the first place where it does."""
        if words not in self._writers:
            writers = self._writers[words] = {}
            is_named = self._is_named(statement.name)
            for sentence in self._sentences(statement.name) if is_named else statement.sentences:
                for source, place in self._writes_to(_path(sentence)):
                    writers[source] = min(place, writers.get(source, place))
        return self._writers[words]

    def into(self, target: str, queries: Iterable[QueryData], most: float = inf) -> Iterator[Link]:
        """A link from whatever can write what each statement reads, unless more than `most` can."""
        for query in queries:
            for words, statement in zip(query["statements"], load_query(query).parsed, strict=True):
                writers = self._writers_of(words, statement)
                if len(writers) - (target in writers) > most:
                    continue
                for source, place in writers.items():
                    if source != target:
                        yield Link(source, target, words, place, statement.negated)

    @cached_property
    def queries(self) -> dict[str, list[QueryData]]:
        """What each storylet, event and plot waits for."""
        model, queries = self._model, dict[str, list[QueryData]]()
        for name, storylet in model.storylets.items():
            queries[name] = [storylet["query"]]
            for variable, _ in storylet["using"]:
                queries[name].append({"statements": [f"vars.{variable}"], "place": storylet["place"]})
        for event in model.systems["world"]["events"].values():
            for trigger in event["triggers"].values():
                queries.setdefault(EVENT + event["name"], []).append(trigger["query"])
        for name, plot in (model.systems["plots"] or {"plots": {}})["plots"].items():
            waits = (
                query for goal in plot["goals"].values() for query in (goal["until"], *goal["first"].values())
            )
            queries[PLOT + name] = [*filter(None, waits)]
        return queries


def _yaml_owners(model: Model) -> Iterator[tuple[tuple[str, int], str]]:
    """The event or the plot that each line with an effect belongs to."""
    gossip, plots = model.systems["gossip"], model.systems["plots"]
    for key, event in model.systems["world"]["events"].items():
        rules = [
            *event["responses"],
            *(gossip["events"][key]["reactions"] if gossip and key in gossip["events"] else ()),
        ]
        for effect in (effect for rule in rules for effect in rule["effects"]):
            yield Place(*effect["place"])[:2], EVENT + event["name"]
    for name, plot in plots["plots"].items() if plots else ():
        for effect in (effect for goal in plot["goals"].values() for effect in goal["effects"]):
            yield Place(*effect["place"])[:2], PLOT + name


def _assignments(model: Model) -> Iterator[tuple[str, str, object, Place]]:
    """Each flow that changes a global, by itself or through a `ref`, with the value if that is written
    out.
    """
    for file in model.story.files:
        for line, parsed in tree.chunks(model.report.texts.get(file, "")):
            for flow in parsed.flows:
                for node in tree.statements(flow.content):
                    found = isinstance(node, nodes.Logic) and _assigned(model, node)
                    if found and found[0] in model.story.globals:
                        yield flow.path, *found, Place(file, line + parsed.chunk.position(node.at)[0])


def _assigned(model: Model, node: nodes.Logic) -> tuple[str, object] | None:
    action = node.action
    if isinstance(action, nodes.Assign):
        is_plain = action.operator == "=" and isinstance(action.value, nodes.Constant)
        return action.name.path, action.value[2] if is_plain else None
    if (
        isinstance(action, nodes.Call)
        and action.arguments
        and isinstance(first := action.arguments[0], nodes.Name)
    ):
        flow = model.story.bundle["flows"].get(action.name.path)
        return (first.path, None) if flow and "".join(flow["params"]).startswith("&") else None
    return None
