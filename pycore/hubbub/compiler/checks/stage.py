"""Checks stage commands, and whose each picture is."""

from __future__ import annotations

import posixpath
import re

from hubbub.compiler.assets import PICTURES
from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.speakers import check_tags, slip_of
from hubbub.compiler.ink.facts import HOLE, CompiledStory
from hubbub.compiler.references import references, tag_commands
from hubbub.compiler.world.source import WorldSource
from hubbub.compiler.yaml_nodes import locate
from hubbub.errors import Place
from hubbub.play.assets import find_file
from hubbub.play.bundle import Bundle
from hubbub.play.lines import STAGE_COMMANDS, Command, read_command
from hubbub.play.stage import POSITIONS

_EXPORT = re.compile(
    r"\bexport\s+(?:(?:async\s+)?function\s*\*?|const|let|var)\s*([\w$]+)|\bexport\s*\{([^}]*)\}"
)


def check_stage(source: WorldSource, story: CompiledStory, bundle: Bundle) -> None:
    stage = _Stage(source, bundle)
    commands = list(tag_commands(story))
    if not bundle["game"]["lone"]:
        known = [*STAGE_COMMANDS, *_own_commands(source)]
        for line in story.lines:
            command = read_command(line.text)
            if command and command.name not in known:
                place = locate(source.report, line.place, command.name)
                source.report.add(problems.UNKNOWN_COMMAND, place, known, name=command.name)
            elif command and command.name in STAGE_COMMANDS:
                commands.append((command, line.place))
    for command, place in commands:
        stage.check(command, place)
    if not bundle["game"]["lone"] and not source.names.unsure:
        stage.check_owners(story)


def _own_commands(source: WorldSource) -> list[str]:
    """The names that `extensions/*.js` export."""
    scripts = map(source.folder.read, source.folder.files("extensions", ".js", ".mjs"))
    exports = [found for script in scripts for found in _EXPORT.findall(script)]
    return [
        name.split()[-1] for one, several in exports for name in (one or several).split(",") if name.strip()
    ]


class _Stage:
    def __init__(self, source: WorldSource, bundle: Bundle) -> None:
        self._source = source
        self._report = source.report
        self._assets = bundle["assets"]

    def check(self, command: Command, place: Place) -> None:
        name, arguments = command
        if name == "scene" and arguments:
            location, *tags = arguments[0].split()
            self._owner("location", location, tags, place)
        elif name == "hide":
            for who in arguments:
                self._owner("character", who.partition(".")[0], [], place)
        elif name == "show" and arguments:
            who, *tags = arguments[0].split(".")
            self._owner("character", who, tags, place)
            for word in arguments[1:]:
                if word.casefold() not in (*POSITIONS, "centre"):
                    self._ignored(word, "left, center or right", list(POSITIONS), place)

    def _ignored(self, word: str, wanted: str, among: list[str], place: Place) -> None:
        if HOLE not in word:
            here = locate(self._report, place, word)
            self._report.add(problems.COMMAND_ARGUMENT, here, among, name=word, wanted=wanted)

    def _owner(self, kind: str, name: str, tags: list[str], place: Place) -> None:
        names = self._source.names
        if names.has(kind, name):
            check_tags(self._report, self._assets, [name], tags, place)
        elif not names.unsure:
            self._ignored(name, f"a {kind}", names.all(kind), place)

    def check_owners(self, story: CompiledStory) -> None:
        """A picture that nothing names, and whose owner is one slip from an id, was meant for that id."""
        owners, texts = self._source.names.all("entity"), self._report.texts.values()
        owned = {file for pictures in self._assets["pictures"].values() for file, _ in pictures}
        named = {find_file(self._assets, name, folder) for folder, name, _ in references(story)}
        for file in self._source.folder.files("images", *PICTURES):
            base = posixpath.basename(file)
            name = base.partition(".")[0]
            meant = None if file in owned or file in named else slip_of(name, owners)
            if meant and not any(base in text for text in texts):
                self._report.add(problems.UNOWNED_PICTURE, Place(file), [meant], name=name)
