"""The story's stage commands, from its `>>>` lines and its tags, with the place of each argument."""

from __future__ import annotations

from typing import NamedTuple

from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.report import Report
from hubbub.play.lines import ARGUMENT, COMMAND, TAG, read_command, read_tags
from hubbub.play.stage.arguments import Parameter, matched
from hubbub.play.stage.commands import Command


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


def read_commands(story: CompiledStory, report: Report) -> list[CommandNode]:
    nodes = []
    for text, place in dict.fromkeys((*story.tags, *(tag for line in story.lines for tag in line.tags))):
        if (commands := read_tags([text])) and (found := TAG.match(text)):
            tag = Snippet.at(report, text, place)
            nodes.append(
                CommandNode(
                    commands[0], tag.group(found, 1), [*filter(None, [tag[found.end() :].strip()])], False
                )
            )
    for text, place in (line.prints for line in story.lines):
        if (command := read_command(text)) and (found := COMMAND.match(text)):
            line = Snippet.at(report, text, place)
            words = [word.strip('"') for word in line[found.end() :].findall(ARGUMENT)]
            nodes.append(CommandNode(command, line.group(found, 1), words, True))
    return nodes
