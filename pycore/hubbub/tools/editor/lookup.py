"""Completion, hover, outlines and where a name is used, in the shapes of the Language Server Protocol."""

from __future__ import annotations

import re
from typing import Any, NamedTuple, TypedDict

from hubbub.compiler.symbols import Mention
from hubbub.errors import Place
from hubbub.play.stage.assets import picture
from hubbub.play.stage.sprites import pictures
from hubbub.simulation.functions import ALIASES
from hubbub.text import written
from hubbub.tools.editor.help import COMMAND_HELP, FUNCTION_HELP
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.ink_completion import in_ink
from hubbub.tools.editor.names import Offer
from hubbub.tools.editor.workbench import Position, Range, Workbench
from hubbub.tools.editor.yaml_completion import in_yaml

_WORD_IN_HAND = re.compile(r"(?:[?@]?\w*|\w+(?:-\w*)+)$")
_MOST_SHOWN = 12


class Completion(NamedTuple):
    """Each offer takes the place of `range`, which holds the word so far."""

    range: Range
    offers: list[Offer]


class Hover(TypedDict):
    """`code` is the writer's own text, or a usage. `pictures` lie over one another."""

    title: str
    words: str
    code: str
    pictures: list[str]


def is_ink(file: str) -> bool:
    return file.lower().endswith(".ink")


def complete(bench: Workbench, index: Index, file: str, position: Position) -> Completion:
    """The index may be a few keys old."""
    before, lines, at = bench.before(file, position)[-500:], bench.lines(file), position["line"]
    typed = _WORD_IN_HAND.sub("", before, count=1)
    word, found = before[len(typed) :], list[Offer]()
    if is_ink(file):
        starts = [number for number, line in enumerate(lines) if line.lstrip().startswith("==")]
        first = max((number for number in starts if number <= at), default=0)
        last = min((number for number in starts if number > at), default=len(lines))
        found = in_ink(index, lines[first:at], typed, lines[at + 1 : last])
    elif file.lower().endswith((".yaml", ".yml")):
        found = in_yaml(index, lines[:at], typed, is_settings=file == index.model.top.place.file)
    found = [each for each in found if each.label.startswith(word[:1] if word[:1] in "?@" else "")]
    start: Position = {"line": at, "character": max(0, position["character"] - bench.length(word))}
    unique = {each.label: each for each in reversed(found)}
    return Completion({"start": start, "end": position}, [*reversed(unique.values())])


def hover(bench: Workbench, file: str, position: Position) -> Hover | None:
    index, place = bench.current(), bench.place(file, position)
    line, mention = bench.line(file, place.line), index.at(place)
    if mention and (declared := index.declarations(mention)):
        return _about(index, mention, declared[0], line[mention.place.column - 1 :])
    word = next(
        (each for each in re.finditer(r"\w+", line) if each.start() < place.column <= each.end() + 1), None
    )
    if word is None:
        return None
    is_command = line[: word.start()].rstrip().endswith(">>>")
    is_call = not is_ink(file) or mention or line[word.end() :].startswith("(")
    table = COMMAND_HELP if is_command else FUNCTION_HELP if is_call else {}
    if known := table.get(ALIASES.get(word[0], word[0])):
        return {"title": word[0], "words": known[1], "code": known[0], "pictures": []}
    return None


def _about(index: Index, mention: Mention, place: Place, written_on: str) -> Hover:
    model, (kind, name, _) = index.model, mention
    world, shown = model.systems["world"], list[str]()
    words = f"{kind.capitalize()}, in {place.file}:{place.line}."
    entities: dict[str, Any] = {**world["characters"], **world["locations"], **world["things"]}
    if kind in ("character", "place", "thing") and name in entities:
        words = f"{written(*entities[name]['name'])}. {words}"
        tags = re.split(r"[^\w.-]", written_on)[0].split(".")[1:]
        shown = pictures(model.assets["layers"].get(name, ()), tags)[0]
        shown = shown or [*filter(None, [picture(model.assets, name, tuple(tags))])]
    lines = model.report.lines(place.file)[place.line - 1 :]
    depth = len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    own = lines[:1]
    for line in lines[1:_MOST_SHOWN]:
        is_inner = line.lstrip().startswith("#") if is_ink(place.file) else line[: depth + 1].isspace()
        if not is_inner:
            break
        own.append(line)
    return {"title": name, "words": words, "code": "\n".join(line[depth:] for line in own), "pictures": shown}


def definitions(bench: Workbench, file: str, position: Position) -> list[Place]:
    index, place = bench.current(), bench.place(file, position)
    if mention := index.at(place):
        return index.declarations(mention)
    included = bench.line(file, place.line).strip().partition("INCLUDE ")[2].strip()
    return [Place(name) for name in index.model.story.files if included and name.endswith(included)][:1]


def references(bench: Workbench, file: str, position: Position, *, with_declaration: bool) -> list[Place]:
    index = bench.current()
    if not (mention := index.at(bench.place(file, position))):
        return []
    found = {*index.uses(mention), *(index.declarations(mention) if with_declaration else ())}
    return sorted(place for place in found if place.file not in index.model.report.built_in)


def outline(bench: Workbench, file: str) -> list[Mention]:
    """What a file declares, in order. A stitch or a label has a dotted path."""
    found = (each for each in bench.current().analysis.symbols if each.place.file == file)
    return sorted(
        (each for each in found if each.kind not in ("temp", "list item")), key=lambda each: each.place
    )
