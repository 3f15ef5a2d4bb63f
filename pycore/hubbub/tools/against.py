"""Says what an update will do to the saves of a game that has been published."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from hubbub.compiler.catalogue import updates as problems
from hubbub.compiler.game import Compiled
from hubbub.compiler.settings.lasting_id import LastingId, id_line
from hubbub.errors import Place
from hubbub.ink.bundle import FlowData
from hubbub.ink.outline import knot_of
from hubbub.ink.program import Program
from hubbub.play.bundle import Bundle
from hubbub.play.updates.renaming import IDS, Renames, definitions
from hubbub.play.updates.story import StoryUpdate

_STRING = re.compile(r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\"""")
_SETTING, _TAG = "renamed: {{{}: {}}}", "# renamed: {}: {}"
_ALIKE = 0.7
_MOST_PAIRS = 250_000
"""An update that removes and adds more names than this is a new game, and nothing is guessed."""


class Published(NamedTuple):
    """An earlier version, of any format. Browsers keep its saves under `storage`."""

    bundle: Bundle
    storage: str


def check_against(compiled: Compiled, published: Published) -> bool:
    """Add to the game's diagnostics. The result says whether the two are one game."""
    old, new = LastingId(published.bundle["game"]["id"], published.storage), compiled.model.lasting_id
    if old != new:
        file, line = id_line(compiled.model.top, compiled.bundle["game"]["lone"], old)
        differs = old[0] == new[0]
        compiled.model.report.add(
            problems.CHANGED_ID,
            compiled.model.top.place,
            old=old[differs],
            new=new[differs],
            file=file,
            line=line,
        )
    if published.bundle["build"] != compiled.bundle["build"]:
        _Comparison(compiled, published.bundle).report()
    return old == new


class _Comparison:
    def __init__(self, compiled: Compiled, old: Bundle) -> None:
        self._compiled, self._report = compiled, compiled.model.report
        self._top = compiled.model.top.place
        self._old, self._program = old, Program(compiled.bundle["ink"])
        self._renames = Renames(compiled.bundle, old["game"].get("renamed", {}))
        self._olds, self._news = definitions(old), definitions(compiled.bundle)

    def report(self) -> None:
        top = self._top
        for kind in self._olds:
            now = {name: self._now(kind, name) for name in self._olds[kind]}
            gone = [
                name for name in now if now[name] not in self._news[kind] and self._stands_alone(kind, name)
            ]
            kept = set(now.values())
            pairs = self._likely_renames(kind, gone, [name for name in self._news[kind] if name not in kept])
            for name in gone:
                if name not in pairs:
                    self._report.add(problems.REMOVED, top, kind=kind, name=name)
                    continue
                line = (_TAG if self._old["game"]["lone"] else _SETTING).format(name, pairs[name])
                fields = {"kind": kind, "old": name, "new": pairs[name], "file": top.file, "line": line}
                self._report.add(problems.LOOKS_RENAMED, self._place(kind, pairs[name]), **fields)
        for knot in self._starting_again():
            self._report.add(problems.SCENE_STARTS_AGAIN, self._place("knot", knot), name=knot or top.file)

    def _now(self, kind: str, name: str) -> str:
        if kind in ("knot", "variable", "list item"):
            return self._renames.path(name, self._program.flows)
        return str((self._renames if kind in IDS else self._renames.among(kind)).word(name))

    def _stands_alone(self, kind: str, name: str) -> bool:
        """A stitch, a list's item or a goal is not spoken of when its knot, list or plot is gone."""
        if kind == "goal":
            plots = [plot for plot, data in self._olds["plot"].items() if name in data["goals"]]
            return any(self._now("plot", plot) in self._news["plot"] for plot in plots)
        outer = "knot" if kind == "knot" else "variable"
        return "." not in name or kind in IDS or self._now(outer, knot_of(name)) in self._news[outer]

    def _place(self, kind: str, name: str) -> Place:
        story = self._compiled.model.story
        if kind == "knot" and name:
            return story.flows[name].place
        if kind in ("variable", "list item"):
            return story.globals.get(knot_of(name), self._top)
        defined = re.compile(rf"(?<!\w){re.escape(name)}(?=\s*:)|(?<=: ){re.escape(name)}(?!\w)")
        for file, text in self._report.texts.items() if name else ():
            if file not in story.files and (found := defined.search(text)):
                before = text[: found.start()].split("\n")
                return Place(file, len(before), len(before[-1]) + 1, len(name))
        return self._top

    # What looks renamed

    def _likely_renames(self, kind: str, gone: list[str], added: list[str]) -> dict[str, str]:
        """The pairs that are alike in name or in substance, and more like each other than like any other."""
        if not gone or len(gone) * len(added) > _MOST_PAIRS:
            return {}
        olds = {name: _substance(kind, name, self._olds) for name in gone}
        news = {name: _substance(kind, name, self._news) for name in added}
        scores: dict[tuple[str, str], float] = {}
        for a in gone:
            for b in added:
                substance = 2 * len(olds[a] & news[b]) / (len(olds[a]) + len(news[b]) or 1)
                spelling = SequenceMatcher(None, a.rpartition(".")[2], b.rpartition(".")[2]).ratio()
                if max(substance, spelling) >= _ALIKE or olds[a] == news[b]:
                    scores[a, b] = substance + spelling
        pairs: dict[str, str] = {}
        for a, b in sorted(scores, key=scores.__getitem__, reverse=True):
            if a not in pairs and b not in pairs.values():
                pairs[a] = b
        return pairs

    # Scenes

    def _starting_again(self) -> list[str]:
        flows = self._old["ink"]["flows"]
        outlines = None
        if all(isinstance(flow.get("outline"), str) for flow in flows.values()):
            program = Program(self._old["ink"])
            outlines = {knot: program.outline(knot) for knot in {*map(knot_of, flows)}}
        story = StoryUpdate(self._program, self._renames, outlines, ())
        knots: dict[str, None] = {}
        for path, flow in flows.items():
            knot = knot_of(story.path(path))
            if flow["function"] or knot not in self._program.flows:
                continue
            names = [*flow["params"], *(each[1:-1] for each in _STRING.findall(flow["code"]))]
            stays = all(
                any(story.can_resume_at(key, names) for key in keys) for keys in _resting_places(flow)
            )
            if not stays or (outlines is None and self._has_lost_words(flow, story.path(path))):
                knots[knot] = None
        return list(knots)

    def _has_lost_words(self, flow: FlowData, path: str) -> bool:
        """A save of format 1 cannot have its unread lines brought up to date."""
        now = self._program.flows[path]["code"] if path in self._program.flows else ""
        return any(" " in text and text[1:-1] not in now for text in _STRING.findall(flow["code"]))


def _resting_places(flow: FlowData) -> Iterator[list[str]]:
    """The keys of each menu, and of each other point at which a save can wait."""
    points = flow["points"]
    yield from ([points[number] for number in numbers] for numbers in flow["menus"].values())
    choices = {number for numbers in flow["menus"].values() for number in numbers}
    for number, key in enumerate(points):
        if number not in choices and (not number or ":" in key) and f"def p{number}(" in flow["code"]:
            yield [key]


def _substance(kind: str, name: str, game: Mapping[str, Mapping[str, Any]]) -> set[str]:
    """The words in what a name stands for. For a variable, they are the knots that use it."""
    data = game[kind][name]
    if kind == "variable":
        return {
            json.dumps(data),
            *(path for path, flow in game["knot"].items() if repr(name) in flow["code"]),
        }
    texts = _STRING.findall(data["code"]) if kind == "knot" else _leaves(data)
    return {word for text in texts for word in re.findall(r"\w+", text)} - {*name.split(".")}


def _leaves(data: Any) -> Iterator[str]:
    if isinstance(data, dict | list | tuple):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _leaves(inner)
    elif data:
        yield str(data)
