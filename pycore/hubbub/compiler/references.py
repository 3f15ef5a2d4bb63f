"""Finds the pictures, sounds and links that a story names, in its tags, its commands and its HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from hubbub.compiler.ink.facts import HOLE, CompiledStory
from hubbub.errors import Place
from hubbub.play.assets import file_key
from hubbub.play.html_tags import Shown, shown_tag
from hubbub.play.lines import FILE_COMMANDS, LINK_COMMANDS, Command, read_command, read_tags

LINK = ""
ADDRESS = re.compile(r"(https?://[^/\0]+(/|\Z)|mailto:)[^\0]*", re.I)
"""The part of a web address that is written out, if its host is."""

_OPENING = re.compile(r"<[A-Za-z][^<>]*>")


class Reference(NamedTuple):
    """`folder` is where such a file is looked for, or `LINK`. `name` may hold `HOLE`."""

    folder: str
    name: str
    place: Place

    @property
    def pattern(self) -> re.Pattern[str]:
        """Matches the `file_key` of each file that this could name."""
        name = ".*".join(map(re.escape, file_key(self.name).split(HOLE)))
        return re.compile(rf"({self.folder}/)?{name}(\.\w+)?")


def tag_commands(story: CompiledStory) -> Iterator[tuple[Command, Place]]:
    """Each tag of the story that is a command, as far as it is written out."""
    tags = dict.fromkeys((*story.tags, *(tag for line in story.lines for tag in line.tags)))
    return ((command, tag.place) for tag in tags for command in read_tags([tag.text]))


def html_tags(story: CompiledStory) -> Iterator[tuple[str, Shown, Place]]:
    """Each opening tag in the story's text, and what the page makes of it."""
    for text, place in story.texts:
        for tag in _OPENING.findall(text) if "<" in text else ():
            yield tag, shown_tag(tag), place


def references(story: CompiledStory) -> list[Reference]:
    commands = list(tag_commands(story))
    commands += [(command, line.place) for line in story.lines if (command := read_command(line.text))]
    found = [
        Reference(FILE_COMMANDS.get(name, LINK), args[0], place)
        for (name, args), place in commands
        if args and (name in FILE_COMMANDS or name in LINK_COMMANDS)
    ]
    for _, tag, place in html_tags(story):
        if tag.image is not None:
            found.append(Reference("images", tag.image, place))
        elif tag.link and not tag.link.startswith("#"):
            found.append(Reference(LINK, tag.link, place))
    return found
