"""Checks the arguments of calls that name what only the whole game can know: storylets, tags and news."""

from __future__ import annotations

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.catalogue import gossip as gossip_problems
from hubbub.compiler.catalogue import world as world_problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.model import Model
from hubbub.compiler.report import slip_of
from hubbub.compiler.symbols import Kind, Mention
from hubbub.compiler.world.calls import CallNode, fillers_in, is_known
from hubbub.compiler.world.conversation import accused_of
from hubbub.logic.query import load_query
from hubbub.simulation.cursors import variable_name
from hubbub.world.bundle import TELL, type_key
from hubbub.world.event import is_made_in_play

_ANSWER_TYPES = ("text", "int", "float", "number")


def check_calls(model: Model) -> None:
    checker = _Checker(model)
    for call in model.source.calls.nodes:
        for kind, (value, text) in zip(call.kinds, call.arguments, strict=False):
            if kind == "tags":
                checker.tags(text)
            elif kind == "cast":
                checker.cast(call, text)
            elif isinstance(value, str) and kind in _CHECKS:
                _CHECKS[kind](checker, call, text)
    for name in ("solved", "unsolved"):
        if name in model.story.flows and model.story.flows[name].place.file in model.report.built_in:
            accused_of(model.source).add(gossip_problems.NO_ENDING, name=name)
    called = {call.name for call in model.story.calls}
    for name, place in model.story.externals.items():
        if name in called and name not in model.story.flows and name not in model.functions:
            model.report.add(problems.UNPROVIDED_EXTERNAL, place, model.functions, name=name)


class _Checker:
    def __init__(self, model: Model) -> None:
        self._model, self._names = model, model.source.names
        storylets = model.storylets.values()
        self._tags = dict.fromkeys(tag for each in storylets for tag in each["tags"])
        self._variables = [name for each in storylets for name in load_query(each["query"]).binds]
        self._variables += [name for each in storylets for _, name in each["using"]]
        self._history = model.source.section("history").by_id()
        inserts = (call.sentence for call in model.source.calls.nodes if call.name == "DbInsert")
        self._roots = {str(node.statement.sentences[0].terms[0]) for node in inserts if node}
        self._is_open = model.is_open

    def _refer(self, kind: Kind, name: Snippet) -> None:
        self._model.report.references.append(Mention(kind, name.text, name.place))

    def storylet(self, _: CallNode, name: Snippet) -> None:
        if name.text in self._model.storylets:
            self._refer("knot", name)
        elif name:
            name.add(problems.UNKNOWN_STORYLET, self._model.storylets, name=name.text)

    def tags(self, tags: Snippet) -> None:
        for written in tags.split(","):
            tag = written.strip("~ ")
            is_suspect = tag.text == written.text or slip_of(tag.text, self._tags)
            if is_suspect and tag.text not in self._tags and HOLE not in tag.text:
                tag.add(problems.UNKNOWN_TAG, self._tags, name=tag.text)

    def binding(self, _: CallNode, written: Snippet) -> None:
        if (name := variable_name(written.text)) not in self._variables and not self._model.systems["plots"]:
            written.add(problems.UNKNOWN_BINDING, [f"?{each}" for each in self._variables], name=f"?{name}")

    def answer_type(self, _: CallNode, written: Snippet) -> None:
        """Any other word means text, and Anansi's games use several."""
        kind = written.text.casefold()
        meant = "int" if kind == "integer" else slip_of(kind, _ANSWER_TYPES[1:])
        if meant and kind not in _ANSWER_TYPES:
            written.add(problems.INPUT_TYPE, [meant], name=written.text)

    def ink_global(self, _: CallNode, name: Snippet) -> None:
        self._refer("variable", name)
        if name.text not in self._model.story.globals:
            name.add(problems.INPUT_VARIABLE, self._model.story.globals, name=name.text)

    def news(self, _: CallNode, news: Snippet) -> None:
        """An event that is named outright is one from history."""
        if news.text in self._history:
            self._refer("history", news)
        elif (
            news
            and not is_made_in_play(news.text)
            and self._model.systems["gossip"]
            and not self._names.unsure
        ):
            news.add(problems.UNKNOWN_NEWS, self._history, name=news.text)

    def changes(self, call: CallNode, changes: Snippet) -> None:
        gossip, kinds = self._model.systems["gossip"], self._model.systems["world"]["events"]
        if not gossip or self._names.unsure:
            return
        pairs = [tuple(part.strip() for part in pair.partition(":")) for pair in changes.split(",")]
        entry = gossip["history"].get(str(next(call.of_kind("event")).value))
        if entry and all(field.text != "type" for field, _ in pairs):
            kinds = {"": kinds[type_key(entry["type"], len(entry["cast"]))]}
        known = [
            "type",
            "place",
            "actor",
            "target",
            *(role for kind in kinds.values() for role in kind["roles"]),
        ]
        for field, value in pairs:
            if variable_name(field.text) not in known or not value:
                field.add(problems.UNKNOWN_FIELD, known, name=field.text)
            if value:
                self._names.check("event_type" if field.text == "type" else "named", value.text, value.place)

    def cast(self, call: CallNode, cast: Snippet) -> None:
        """A role may be filled by an id, an event, or a fact of the writer's own at the root."""
        fillers = fillers_in(cast, call.is_effect)
        for name in filter(is_known, fillers[:2] if call.values[0] == TELL else fillers):
            if self._names.has("named", name.text):
                self._names.check("named", name.text, name.place)
            elif not (
                self._names.unsure or self._is_open or name.text in self._roots or name.text in self._history
            ):
                name.add(
                    world_problems.UNKNOWN_CHARACTER,
                    self._names.all("entity"),
                    noun="character",
                    name=name.text,
                )


_CHECKS = {
    "storylet": _Checker.storylet,
    "binding": _Checker.binding,
    "answer_type": _Checker.answer_type,
    "global": _Checker.ink_global,
    "event": _Checker.news,
    "changes": _Checker.changes,
}
