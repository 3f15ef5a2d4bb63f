"""Finds the pictures, sounds and links that a story names, in its tags, its commands and its HTML."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from hubbub.compiler.checks.colours import is_colour
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.media.commands import CommandNode
from hubbub.compiler.report import Report
from hubbub.play.html_tags import Shown, shown_tag
from hubbub.play.stage import arguments
from hubbub.play.stage.assets import file_key

LINK = ""
ADDRESS = re.compile(r"(https?://[^/\0]+(/|\Z)|mailto:)[^\0]*", re.I)
"""The part of a web address that is written out, if its host is."""

_OPENING = re.compile(r"<[A-Za-z][^<>]*>")


class NamedFile(NamedTuple):
    """`folder` is where such a file is looked for, or `LINK`. `name` may hold `HOLE`."""

    folder: str
    name: str
    written: Snippet

    @property
    def pattern(self) -> re.Pattern[str]:
        """Matches the `file_key` of each file that this could name."""
        name = ".*".join(map(re.escape, file_key(self.name).split(HOLE)))
        return re.compile(rf"({self.folder}/)?{name}(\.\w+)?")


def html_tags(story: CompiledStory, report: Report) -> Iterator[tuple[Snippet, Shown]]:
    """Each opening tag in the story's text, and what the page makes of it."""
    for text, place in [each for each in story.texts if "<" in each.text]:
        for tag in Snippet.at(report, text, place).findall(_OPENING):
            yield tag, shown_tag(tag.text)


def named_files(
    story: CompiledStory, commands: list[CommandNode], report: Report, places: Container[str]
) -> list[NamedFile]:
    folders = {**arguments.FOLDERS, arguments.LINK: LINK}
    found = [
        NamedFile(folders[parameter.kind], word.text, word)
        for node in commands
        for parameter, word in node.arguments
        if parameter and parameter.kind in folders
    ]
    for node in (node for node in commands if node.command.name == "scene"):
        for word in [word for each, word in node.arguments if each and each.kind == arguments.SCENERY][:1]:
            if word.text.replace(".", " ").split()[0] not in places and not is_colour(word.text):
                found += [NamedFile("images", word.text, word)] * (node.is_line and HOLE not in word.text)
    for tag, shown in html_tags(story, report):
        name = shown.image if shown.image is not None else shown.link
        if shown.image is not None or (name and not name.startswith("#")):
            value = next((part for part in tag.split("\"'= >") if part.text == name), tag)
            found.append(NamedFile(LINK if shown.image is None else "images", name or "", value))
    return found
