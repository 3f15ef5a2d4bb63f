"""Renames a symbol wherever it is named, and tells old saves of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from hubbub.compiler.files.yaml_nodes import ID
from hubbub.compiler.ink import nodes, tree
from hubbub.compiler.ink.chunk import moved
from hubbub.compiler.ink.logic import RESERVED
from hubbub.compiler.model import Model
from hubbub.compiler.symbols import Mention
from hubbub.errors import HubbubError, Place
from hubbub.play.narrator import START
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.workbench import Edit, Position, Workbench
from hubbub.world.bundle import PLAYER

_ENTITIES = ("character", "place", "thing")
_IN_INK = ("knot", "function", "variable", "constant", "list item", "temp")
_IN_STRINGS = (*_ENTITIES, "stat", "trait", "event", "history")
_UNSAVED = ("query", "constant", "temp", "phrase")
_FIXED = {("character", PLAYER), ("knot", START)}


class RenameError(HubbubError):
    """Says why a name cannot be changed."""


class Renaming(NamedTuple):
    """The edits come first, and then files move."""

    edits: dict[str, list[Edit]]
    moves: dict[str, str]


def _last(name: str) -> str:
    return re.split("[.:]", name)[-1]


def renamable(bench: Workbench, file: str, position: Position) -> Mention:
    index = bench.current()
    mention = index.at(bench.place(file, position))
    if mention is None or not index.declarations(mention) or mention[:2] in _FIXED:
        raise RenameError("There is nothing here that can be renamed.")
    places = (*index.declarations(mention), *index.uses(mention))
    if any(place.file in index.model.report.built_in for place in places):
        raise RenameError(f'The conversation library needs the name "{mention.name}".')
    if index.model.source.names.unsure or any(
        each.code == "ink-syntax" for each in index.analysis.diagnostics
    ):
        raise RenameError("A file cannot be read, so a use of the name could be missed. Mend that first.")
    return mention


def rename(bench: Workbench, file: str, position: Position, new: str) -> Renaming:
    index, mention = bench.current(), renamable(bench, file, position)
    model, old, new = index.model, _last(mention.name), new.strip()
    if new == old:
        return Renaming({}, {})
    targets = _with_its_twin(index, mention)
    for target in targets:
        _check(index, target, new)
    kinds = {target.kind for target in targets}
    places = {
        _name_within(model, place, old)
        for target in targets
        for place in (*index.declarations(target), *index.uses(target))
    }
    if not kinds.isdisjoint(_IN_STRINGS):
        places.update(_strings(index, old))
    if not kinds.isdisjoint(_ENTITIES):
        places.update(_verbs(model, old))
    moves = _pictures(model, old, new) if not kinds.isdisjoint(_ENTITIES) else {}
    places.update(_picture_names(model, old, moves))
    if mention.kind == "temp":
        places.update(_in_header(model, *mention.name.split(":")))
    else:
        places.update(_translations(bench, model, old))
    edits: dict[str, list[Edit]] = {}
    for place in sorted(filter(None, places)):
        edits.setdefault(place.file, []).append(bench.change(place, new))
    if mention.kind not in _UNSAVED:
        prefix = "" if mention.kind == "list item" else mention.name[: -len(old)]
        file, notes = _for_saves(bench, model, prefix + old, prefix + new)
        inner = (to for _, to in model.top["renamed"].pairs or () if to.text().startswith(f"{mention.name}."))
        notes += [bench.change(to.snippet[len(prefix) : len(mention.name)].place, new) for to in inner]
        edits.setdefault(file, []).extend(notes)
    return Renaming(edits, moves)


def _with_its_twin(index: Index, mention: Mention) -> list[Mention]:
    """A place and the storylet that is the way into it have one name."""
    storylet = index.model.storylets.get(mention.name)
    is_way_in = storylet and "location" in storylet["tags"] and mention.name in index.model.source.locations
    if is_way_in and mention.kind in ("place", "knot"):
        return [mention._replace(kind="place"), mention._replace(kind="knot")]
    return [mention]


def _check(index: Index, mention: Mention, new: str) -> None:
    is_ink = mention.kind in _IN_INK
    if not (ID.match(new) and re.fullmatch(r"\w+" if is_ink else r"\w[\w-]*", new)) or (
        is_ink and new in RESERVED
    ):
        raise RenameError(f'"{new}" cannot be a name. Use one word of letters, digits and _.')
    rivals = _IN_INK if is_ink else _ENTITIES if mention.kind in _ENTITIES else (mention.kind,)
    whole = mention.name[: -len(_last(mention.name))] + new
    if taken := next(
        (each for each in index.analysis.symbols if each.kind in rivals and each.name in (whole, new)), None
    ):
        raise RenameError(f'"{new}" is already the name of the {taken.kind} in {taken.place.file}.')


def _name_within(model: Model, place: Place, old: str) -> Place | None:
    """A constant that holds the name is a use of it too, but only its own string changes."""
    written = model.report.line(place)[place.column - 1 :][: place.length]
    found = [*re.finditer(rf"(?<![^\W_]){re.escape(old)}(?![^\W_])", written, re.IGNORECASE)]
    return place._replace(column=place.column + found[-1].start(), length=len(old)) if found else None


def _strings(index: Index, old: str) -> Iterator[Place]:
    """Ink's strings that are the id, or a list or a sentence that has it, unless they name something else."""
    model = index.model
    word = re.compile(rf"(?:^|(?<=[,.!]))\s*({re.escape(old)})\s*(?=$|[,.!])")
    for file in (file for file in model.story.files if old in model.report.texts.get(file, "")):
        for line, parsed in (
            tree.chunks(model.report.texts[file]) if file not in model.report.built_in else ()
        ):
            for node in tree.below([parsed.flows, parsed.declarations]) if old in parsed.chunk.text else ():
                text = parsed.chunk.text[node.at + 1 : node.end - 1] if isinstance(node, nodes.String) else ""
                is_prose = re.search(r"\w\s+\w|[.!](\s|$)", re.sub(r"\{.*?\}", "x", text))
                for found in word.finditer(text) if isinstance(node, nodes.String) and not is_prose else ():
                    start = node.at + 1 + found.start(1)  # type: ignore[attr-defined]
                    place = moved(parsed.chunk.place(start, start + len(old)), file, line)
                    known = index.at(place)
                    if known is None or known.kind in _IN_STRINGS:
                        yield place


def _found(model: Model, place: Place, pattern: str) -> Iterator[Place]:
    for found in re.finditer(pattern, model.report.line(place), re.IGNORECASE):
        yield Place(place.file, place.line, found.start(1) + 1, len(found[1]))


def _in_header(model: Model, knot: str, old: str) -> Iterator[Place]:
    """A storylet's parameter is filled by the variable of its name."""
    header = model.headers.get(knot)
    if header and old in header.flow.params:
        sign = r"\[" if header.listed else r"[?\[]"
        for tag in header.flow.header or ():
            yield from _found(model, tag.place, rf"{sign}({re.escape(old)})(?![\w-])")


def _verbs(model: Model, old: str) -> Iterator[Place]:
    """`Use with oil` names a thing by its id."""
    verbs = "|".join(map(re.escape, ["use", *model.systems["world"]["verbs"]]))
    for line in model.story.lines:
        if line.choice and line.text.endswith(f" with {old}"):
            yield from _found(model, line.place, rf"(?:{verbs}) with ({re.escape(old)})\b")


def _pictures(model: Model, old: str, new: str) -> dict[str, str]:
    files = [file for file, _ in model.assets["pictures"].get(old, ())]
    files += [file for layer in model.assets["layers"].get(old, ()) for file in layer.values()]
    return {
        file: re.sub(rf"(?<=/){re.escape(old)}(?=[./])", new, file, flags=re.IGNORECASE) for file in files
    }


def _picture_names(model: Model, old: str, moves: dict[str, str]) -> Iterator[Place]:
    """Where the files that move are named outright."""
    endings = "|".join({re.escape(file.rpartition(".")[2]) for file in moves})
    pattern = rf"(?<![\w.-])({re.escape(old)})(?=[\w./-]*\.(?:{endings})\b)"
    for file in model.report.texts.keys() - model.report.built_in if moves else ():
        for number, line in enumerate(model.report.lines(file), 1):
            if old in line.casefold() or old in line:
                yield from _found(model, Place(file, number), pattern)
    for named in model.named_files if moves else ():
        if named.folder == "images" and named.name.partition(".")[0] == old:
            yield named.written[: len(old)].place


def _translations(bench: Workbench, model: Model, old: str) -> Iterator[Place]:
    """A translation is found by its context, which is made from an id."""
    context = re.compile(rf'(?:#~ )?msgctxt "(?:[^"]+:)?({re.escape(old)})(?:[/:][^"]+)?"')
    for file in model.folder.files("locales", ".po", ".pot"):
        for number, line in enumerate(bench.lines(file), 1):
            if found := context.fullmatch(line):
                yield Place(file, number, found.start(1) + 1, len(old))


def _for_saves(bench: Workbench, model: Model, old: str, new: str) -> tuple[str, list[Edit]]:
    """An entry of `renamed:`. One that leads from the new name no longer holds, so it is turned round."""
    file, section = model.top.place.file, model.top["renamed"]
    pairs = section.pairs or []
    if told := next((value.text() for key, value in pairs if key.text() == old), None):
        if told != new:
            raise RenameError(f'Saves are already told that "{old}" became "{told}". Use that name here too.')
        return file, []
    if back := next(((key, value) for key, value in pairs if key.text() == new), None):
        return file, [bench.change(back[0].snippet.place, old), bench.change(back[1].snippet.place, new)]
    if model.settings["lone"]:
        return file, [bench.change(Place(file, 1, 1, 0), f"# renamed: {old}: {new}\n")]
    if not model.top.has("renamed"):
        if model.top.pairs and model.top.place[:3] != model.top.pairs[0][0].place[:3]:
            return file, [
                bench.change(model.top.pairs[0][0].place._replace(length=0), f"renamed: {{{old}: {new}}}, ")
            ]
        return file, [bench.addition(file, f"renamed:\n  {old}: {new}\n")]
    if not pairs:
        key = model.top.key("renamed").place
        whole = key._replace(length=len(model.report.line(key)) - key.column + 1)
        return file, [bench.change(whole, f"renamed: {{{old}: {new}}}")]
    first = pairs[0][0].place._replace(length=0)
    is_block = section.place[:3] == first[:3]
    return file, [
        bench.change(first, f"{old}: {new}" + (f"\n{' ' * (first.column - 1)}" if is_block else ", "))
    ]
