"""The story's stage commands, from its `>>>` lines and its tags, with the place of each argument."""

from __future__ import annotations

import re
from typing import NamedTuple

from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.report import Report
from hubbub.compiler.translation.units import Unit
from hubbub.play.bundle import Settings
from hubbub.play.lines import ARGUMENT, COMMAND, TAG, read_command, read_tags
from hubbub.play.stage.arguments import Parameter, matched
from hubbub.play.stage.commands import LINE_COMMANDS, WITH_PROSE, Command
from hubbub.play.stage.own_tags import own_commands
from hubbub.play.view import LOCKED
from hubbub.text import escape_braces

_EXPORT = re.compile(
    r"\bexport\s+(?:(?:async\s+)?function\s*\*?|const|let|var)\s*([\w$]+)|\bexport\s*\{([^}]*)\}"
)


class CommandNode(NamedTuple):
    """`head` is its name as written, and `words` are its arguments."""

    command: Command
    head: Snippet
    words: list[Snippet]
    is_line: bool

    @property
    def arguments(self) -> list[tuple[Parameter | None, Snippet]]:
        """Each word with its parameter, or None if it fits none."""
        parameters = matched(self.command.parameters, [word.text for word in self.words])
        return list(zip(parameters, self.words, strict=True))


def read_commands(story: CompiledStory, report: Report, settings: Settings) -> list[CommandNode]:
    nodes = []
    for text, place in dict.fromkeys((*story.tags, *(tag for line in story.lines for tag in line.tags))):
        for own in own_commands(settings["tags"], [text]):
            head, *words = (Snippet.at(report, word, place) for word in (own.name, *own.args))
            nodes.append(CommandNode(own, head, words, own.name in LINE_COMMANDS))
        if (commands := read_tags([text])) and (found := TAG.match(text)):
            tag = Snippet.at(report, text, place)
            nodes.append(
                CommandNode(
                    commands[0], tag.group(found, 1), [*filter(None, [tag[found.end() :].strip()])], False
                )
            )
    for text, place in (line.prints for line in story.lines if ">>>" in line.prints.text):
        if (command := read_command(text, settings["own_commands"])) and (found := COMMAND.match(text)):
            line = Snippet.at(report, text, place)
            rest = line[found.end() :]
            words = [word.strip('"') for word in rest.findall(ARGUMENT)]
            words = [rest.strip()] if words and command.name in WITH_PROSE else words
            nodes.append(CommandNode(command, line.group(found, 1), words, True))
    return [node for node in nodes if node.command.name not in settings["own_commands"]]


def script_commands(folder: Folder) -> list[str]:
    """The names that `extensions/*.js` export."""
    scripts = map(folder.read, folder.files("extensions", ".js", ".mjs"))
    exports = [found for script in scripts for found in _EXPORT.findall(script)]
    return [
        name.split()[-1] for one, several in exports for name in (one or several).split(",") if name.strip()
    ]


def locked_reasons(commands: list[CommandNode]) -> list[Unit]:
    """What a choice's `# locked:` tag says is shown, so it is translated."""
    words = [word for node in commands if node.command.name == "locked" for word in node.words]
    return [Unit(LOCKED, escape_braces(word.text), word.place) for word in words if HOLE not in word.text]
