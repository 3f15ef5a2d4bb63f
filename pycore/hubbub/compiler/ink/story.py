"""Compiles a story: its main file, and every file that it includes.

Each knot is remembered with its code, so a later compilation in the same process redoes only
the knots that were edited, and those that use a name whose meaning has changed.
"""

from __future__ import annotations

import posixpath
from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from hubbub import limits
from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.ink import chunk, content, facts, flows, nodes, reader
from hubbub.compiler.ink.context import Origin, Settings
from hubbub.compiler.ink.declarations import Declarations, Placed
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.ink.names import UNKNOWN, Meaning, spot_of
from hubbub.compiler.report import Report
from hubbub.compiler.translation.units import Strings
from hubbub.errors import Place
from hubbub.ink.host import Signature
from hubbub.ink.program import Program
from hubbub.play.stage.own_tags import RUN_TAG

T = TypeVar("T")

_STORIES_REMEMBERED = 4
_SUGGESTIONS = 50


class _Remembered:
    """A chunk, and what was last made of it."""

    def __init__(self, text: str, gaps: chunk.Gaps) -> None:
        self.parsed = reader.read(chunk.Chunk(text, gaps))
        first, *rest = self.parsed.flows
        if first.path:
            self.flows = self.parsed.flows
            self.spots = [(first.name, spot_of(first, rest))]
        else:
            # A stitch above the first knot stands by itself, as a knot does.
            self.flows = rest
            labels = spot_of(first, []).within
            self.spots = [(name, labels[name.path]) for name, _ in first.labels]
            self.spots += [(flow.name, spot_of(flow, [])) for flow in rest]
        self._generated: flows.Generated | None = None
        self._origin = Origin(self.parsed.chunk)

    def generated(
        self, origin: Origin, meanings: Mapping[str, Meaning], settings: Settings
    ) -> flows.Generated:
        """The chunk's code and facts, with their places in its file."""
        known = self._generated
        if (
            not known
            or known.settings != settings
            or any(mistake.problem.severity == "error" for mistake in known.mistakes)
            or any(meanings.get(name, UNKNOWN) != meaning for name, meaning in known.used.items())
        ):
            known = flows.generate(self.flows, origin, meanings, settings, {})
        elif origin != self._origin:
            known = _moved(known, origin, origin.line - self._origin.line)
        self._generated, self._origin = known, origin
        return known


def _moved(known: flows.Generated, origin: Origin, lines: int) -> flows.Generated:
    """What was made of a chunk, now that it stands so many lines further down, or in another file."""
    moved, by = flows.Generated(known.settings), (origin.file, lines)
    moved.used = known.used
    moved.data = {
        path: {**data, "origins": [(origin.file, origin.line)]} for path, data in known.data.items()
    }
    moved.flows, moved.lines = _move(known.flows, *by), _move(known.lines, *by)
    moved.calls = dict.fromkeys(_move(list(known.calls), *by))
    moved.texts = dict.fromkeys(_move(list(known.texts), *by))
    moved.units = dict.fromkeys(_move(list(known.units), *by))
    moved.symbols, moved.references = _move(known.symbols, *by), _move(known.references, *by)
    moved.mistakes = [m._replace(place=chunk.moved(m.place, *by)) for m in known.mistakes]
    return moved


def _move(found: list[T], file: str, line: int) -> list[T]:
    """The same facts, with every place in them moved into a file."""

    def move(value: Any) -> Any:
        if type(value) is Place:
            return chunk.moved(value, file, line)
        return tuple.__new__(
            type(value), [move(inner) if isinstance(inner, tuple) else inner for inner in value]
        )

    return [move(fact) for fact in found]


_Memory = dict[tuple[str, chunk.Gaps], _Remembered]
_memories: dict[tuple[str, str], _Memory] = {}


class _Files:
    """Reads the main file and those that it includes. A file included twice is read once."""

    def __init__(self, folder: Folder, main_name: str, library: Sequence[str]) -> None:
        self.folder = folder
        self.names: list[str] = []
        self.chunks: list[tuple[_Remembered, Origin]] = []
        self.includes: dict[tuple[str, int], tuple[Origin, list[nodes.Content]]] = {}
        self._base = posixpath.dirname(main_name)
        self._old = _memories.pop((folder.sources.name, main_name), {})
        self._new = _memories[folder.sources.name, main_name] = {}
        if len(_memories) > _STORIES_REMEMBERED:
            del _memories[next(iter(_memories))]
        self._read([main_name])
        own = {each.parsed.flows[0].path for each, _ in self.chunks} - {""}
        first = len(self.chunks)
        for name in library:
            if name not in self.names:
                self._read([name])
        self.chunks[first:] = [
            each for each in self.chunks[first:] if each[0].parsed.flows[0].path not in own
        ]

    def _read(self, chain: list[str]) -> tuple[Origin, list[nodes.Content]]:
        name, report, first = chain[-1], self.folder.report, len(self.chunks)
        self.names.append(name)
        for line, text, gaps in chunk.split(self.folder.read(name) if name else ""):
            remembered = self._new[text, gaps] = self._old.get((text, gaps)) or _Remembered(text, gaps)
            origin = Origin(remembered.parsed.chunk, name, line)
            self.chunks.append((remembered, origin))
            for problem, place, fields, among in remembered.parsed.mistakes:
                report.add(problem, chunk.moved(place, name, line), among, **fields)
            for include in remembered.parsed.includes:
                place = origin.place(include.at, include.end)
                found = self.folder.find(posixpath.join(self._base, include.name.replace("\\", "/")), place)
                if found in chain:
                    report.add(problems.INCLUDE_LOOP, place, name=include.name)
                elif len(chain) > limits.NESTING:
                    report.add(problems.INK_TOO_DEEP, place, limit=limits.NESTING)
                elif found and found not in self.names:
                    top = self._read([*chain, found])
                    if not remembered.parsed.flows[0].path:
                        self.includes[name, include.at] = top
        remembered, origin = self.chunks[first]
        return origin, remembered.parsed.flows[0].content


def _generate_top(files: _Files, declared: Declarations, top: flows.Generated) -> flows.Generated:
    tops = [(each.parsed.flows[0], origin) for each, origin in files.chunks if not each.parsed.flows[0].path]
    for flow, origin in tops:
        flows.check_top(flow, origin, declared.meanings, top)
    flow, origin = tops[0]
    return flows.generate([flow], origin, declared.meanings, top.settings, files.includes)


def _global_tags(files: _Files) -> list[facts.Tag]:
    return [
        facts.Tag(content.tag_text(tag), origin.place(tag.at, tag.end))
        for each, origin in files.chunks
        if not each.parsed.flows[0].path
        for _, tag in flows.leading_tags(each.parsed.flows[0].content)
    ]


def compile_story(
    folder: Folder,
    main_name: str | None,
    strings: Strings,
    functions: Mapping[str, Signature],
    *,
    game: bool,
    parts: bool,
    speakers: Collection[str] = (),
    library: Sequence[str] = (),
    persistent: Sequence[str] = (),
    own_tags: Sequence[tuple[str, bool]] = (),
) -> CompiledStory:
    """Compile, adding mistakes to the folder's report. If any is an error, the bundle is of no use.

    With no main file, the story is empty. In a `game`, headers are taken out of storylets, and neither
    commands nor the prefixes of `speakers` are translated. With `parts`, lines are `Text`, and their units
    go into `strings`. The files in `library` come last, without any knot that the story has itself.
    """
    files = _Files(folder, main_name or "", library)
    parsed = [each.parsed for each, _ in files.chunks]
    asking = {name for name, signature in functions.items() if signature.asks}
    has_lists = any(node.keyword == "LIST" for each in parsed for node in each.declarations)
    functions_ask = any(each.flows[0].function and not asking.isdisjoint(each.calls) for each in parsed)
    more = game or bool(speakers), tuple(persistent), tuple(own_tags)
    top = flows.Generated(Settings(game, parts, has_lists, functions_ask, *more))
    placed = [Placed(each.parsed, origin, each.spots) for each, origin in files.chunks]
    declared = Declarations(placed, functions, speakers, top.settings, top)
    results = [top, _generate_top(files, declared, top)]
    results += [each.generated(origin, declared.meanings, top.settings) for each, origin in files.chunks]
    changing = [name for name, signature in functions.items() if signature.changes or signature.asks]
    story = CompiledStory(
        {
            "parts": parts,
            "flows": {},
            "lists": declared.lists,
            "globals": declared.globals,
            "called": sorted({call.name for result in results for call in result.calls}),
            "changing": [*changing, RUN_TAG] + [name for name in declared.externals if name not in functions],
        },
        files.names,
        globals=declared.places,
        externals=declared.externals,
        tags=_global_tags(files),
    )
    for result in results:
        story.bundle["flows"] |= result.data
        story.flows |= {flow.path: flow for flow in result.flows}
        story.calls += result.calls
        story.lines += result.lines
        story.texts += result.texts
        story.symbols += result.symbols
        story.references += result.references
        strings += (unit for unit in result.units if unit.kind != "string" or unit.place.file not in library)
    story.flows[""] = story.flows[""]._replace(leads_to=(*story.flows[""].leads_to, *declared.targets))
    # Looking for near misses is slow among many names, and of no help to a file that is all mistakes.
    for count, mistake in enumerate(mistake for result in results for mistake in result.mistakes):
        among = mistake.among if count < _SUGGESTIONS or mistake.problem.severity == "warning" else ()
        folder.report.add(mistake.problem, mistake.place, among, **mistake.fields)
    return story


def compile_ink(path: str | PathLike[str]) -> Program:
    """Compile a story that is Ink alone. Its mistakes are raised as a `GameError`."""
    file, report = Path(path), Report()
    folder = Folder(DiskSources(file.parent), report, confined=False)
    name = folder.find(file.name, Place(file.name))
    report.raise_errors()
    story = compile_story(folder, name or "", [], {}, game=False, parts=False)
    report.raise_errors()
    return Program(story.bundle)
