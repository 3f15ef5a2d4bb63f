"""Checks stage commands, and whose each picture is."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Sequence

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.colours import COLOURS
from hubbub.compiler.checks.speakers import check_tags
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.media.assets import PICTURES
from hubbub.compiler.media.commands import CommandNode
from hubbub.compiler.model import Model
from hubbub.compiler.report import slip_of
from hubbub.errors import Place
from hubbub.play.stage import arguments
from hubbub.play.stage.assets import file_key
from hubbub.play.stage.commands import LINE_COMMANDS

_COLOUR = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z-]+\(.*\)")
_EXPORT = re.compile(
    r"\bexport\s+(?:(?:async\s+)?function\s*\*?|const|let|var)\s*([\w$]+)|\bexport\s*\{([^}]*)\}"
)


def check_stage(model: Model) -> None:
    is_lone = model.settings["lone"]
    own = [] if is_lone else _own_commands(model)
    for node in model.commands:
        name = node.command.name
        if name in own:
            continue
        if not node.is_line or name in LINE_COMMANDS:
            _check_arguments(model, node)
        elif not is_lone:
            node.head.add(problems.UNKNOWN_COMMAND, [*LINE_COMMANDS, *own], name=name)
    if not is_lone and not model.source.names.unsure:
        _check_owners(model)


def _own_commands(model: Model) -> list[str]:
    """The names that `extensions/*.js` export."""
    scripts = map(model.folder.read, model.folder.files("extensions", ".js", ".mjs"))
    exports = [found for script in scripts for found in _EXPORT.findall(script)]
    return [
        name.split()[-1] for one, several in exports for name in (one or several).split(",") if name.strip()
    ]


def _check_arguments(model: Model, node: CommandNode) -> None:
    given = {parameter for parameter, _ in node.arguments}
    free = [parameter.kind for parameter in node.command.parameters if parameter not in given]
    for parameter, word in node.arguments:
        kind = parameter and parameter.kind
        if kind == arguments.ACTOR:
            _check_owner(model, ("character", "thing"), word.split("."))
        elif kind == arguments.SCENERY:
            _check_owner(model, ("location",), word.words())
        elif kind == arguments.COLOUR:
            if word.text.casefold() not in COLOURS and not _COLOUR.fullmatch(word.text.casefold()):
                _ignored(word, kind.wanted, COLOURS)
        elif kind is None and node.command.parameters:
            wanted = " or ".join(each.wanted for each in free) or f"anything that {node.command.name} takes"
            _ignored(word, wanted, arguments.POSITIONS if arguments.POSITION in free else ())


def _ignored(word: Snippet, wanted: str, among: Iterable[str]) -> None:
    if HOLE not in word.text:
        word.add(problems.COMMAND_ARGUMENT, among, name=word.text, wanted=wanted)


def _check_owner(model: Model, kinds: Sequence[str], words: list[Snippet]) -> None:
    names = model.source.names
    for owner in words[:1]:
        if kind := next((kind for kind in kinds if names.has(kind, owner.text)), None):
            check_tags(model.assets, [names.check(kind, owner.text, owner.place)], words[1:])
        elif not names.unsure:
            _ignored(owner, f"a {kinds[0]}", [name for kind in kinds for name in names.all(kind)])


def _check_owners(model: Model) -> None:
    """A picture that nothing names, and whose name is close to an id, was meant for that id."""
    owners, texts = model.source.names.all("entity"), model.report.texts.values()
    owned = {file for pictures in model.assets["pictures"].values() for file, _ in pictures}
    patterns = list(dict.fromkeys(each.pattern for each in model.named_files if each.name != HOLE))
    for file in model.folder.files("images", *PICTURES):
        base = posixpath.basename(file)
        name, _, rest = base.partition(".")
        if file in owned or any(pattern.fullmatch(file_key(file)) for pattern in patterns):
            continue
        owner = max(
            (each for each in owners if re.match(rf"{re.escape(each)}[_ -].", name, re.I)),
            key=len,
            default="",
        )
        meant = slip_of(name, owners)
        if not (meant or owner) or any(base in text for text in texts):
            continue
        if meant:
            model.report.add(problems.UNOWNED_PICTURE, Place(file), [meant], name=name)
        else:
            tags = re.sub("[_ -]", ".", name[len(owner) :])
            model.report.add(problems.PICTURE_TAGS, Place(file), name=f"{owner}{tags}.{rest}")
