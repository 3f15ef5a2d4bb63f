"""Checks stage commands, and whose each picture is."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Sequence

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.colours import COLOURS, is_colour
from hubbub.compiler.checks.speakers import check_tags
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.ink.facts import Tag
from hubbub.compiler.media.assets import PICTURES
from hubbub.compiler.media.commands import CommandNode
from hubbub.compiler.model import Model
from hubbub.compiler.report import slip_of
from hubbub.compiler.settings.read import TOP_TAGS
from hubbub.errors import Place
from hubbub.play.lines import read_tags
from hubbub.play.stage import arguments
from hubbub.play.stage.assets import file_key
from hubbub.play.stage.commands import LINE_COMMANDS
from hubbub.play.stage.own_tags import rule_for


def check_stage(model: Model) -> None:
    is_lone = model.settings["lone"]
    own = model.settings["own_commands"]
    for node in model.commands:
        name = node.command.name
        if not node.is_line or name in LINE_COMMANDS:
            _check_arguments(model, node)
        elif not is_lone:
            node.head.add(problems.UNKNOWN_COMMAND, [*LINE_COMMANDS, *own], name=name)
    _check_timers(model)
    if not is_lone and not model.source.names.unsure:
        _check_owners(model)


def _check_timers(model: Model) -> None:
    has_timeout = any(node.command.name == "timeout" for node in model.commands)
    for node in model.commands:
        if node.command.name == "timer" and node.words and not has_timeout:
            node.head.add(problems.NO_TIMEOUT)


def unhandled_tags(model: Model) -> None:
    """Report, once each, the tags that nothing acts on. They may be meant for a theme or another engine."""
    first: dict[str, Tag] = {}
    for tag in (tag for line in model.story.lines for tag in line.tags):
        is_handled = read_tags([tag.text]) or rule_for(model.settings["tags"], tag.text)
        name = re.split(r"(?<=\w)[\s:=(]", tag.text.replace(HOLE, "{…}"), maxsplit=1)[0]
        if not (is_handled or (tag in model.story.tags and name.casefold() in TOP_TAGS)):
            first.setdefault(name, tag)
    for name, tag in first.items():
        model.report.add(problems.UNHANDLED_TAG, tag.place, name=name)


def _check_arguments(model: Model, node: CommandNode) -> None:
    given = {parameter for parameter, _ in node.arguments}
    unused = [parameter for parameter in node.command.parameters if parameter not in given]
    scenery: list[Snippet] = []
    for (parameter, word), previous in zip(node.arguments, ["", *node.command.args], strict=False):
        kind = parameter and parameter.kind
        if kind == arguments.ACTOR:
            _check_owner(model, ("character", "thing"), word.split("."))
        elif kind == arguments.SCENERY:
            scenery += word.split(". ")
        elif kind == arguments.COLOUR:
            if not is_colour(word.text):
                _ignored(word, kind.wanted, COLOURS)
        elif kind is None and node.command.parameters:
            keyed = [each.kind for each in unused if previous in each.keywords]
            free = keyed or [each.kind for each in unused if each.stands_alone]
            wanted = " or ".join(each.wanted for each in free) or f"anything that {node.command.name} takes"
            _ignored(word, wanted, [each for kind in free for each in kind.words])
    # A picture or a colour has been checked as a file.
    if scenery and (model.source.names.has("location", scenery[0].text) or not node.is_line):
        _check_owner(model, ("location",), scenery)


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
    owned |= {file for layers in model.assets["layers"].values() for each in layers for file in each.values()}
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
