"""Reads a line of Ink's output as speech, narration, or commands for the stage."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from hubbub.play.stage.commands import BY_TAG, COMMANDS, LINE_COMMANDS, WITH_PROSE, Command
from hubbub.text import Typed, spans, split_prefix, split_speaker, trim

COMMAND = re.compile(r"\s*>>>\s*([\w-]+)(?!\S)")
TAG = re.compile(r"\s*([A-Za-z]+)\s*(:|\Z)")
ARGUMENT = re.compile(r'(?:"[^"]*"|\S)+')


class Speech(NamedTuple):
    """A line's words, who says them, and the tags that pick their sprite."""

    speaker: str | None
    sprite: Sequence[str]
    words: str


def read_speech(line: str, cast: Container[str]) -> Speech:
    """A line has a speaker only if it opens with the id of a character.

    >>> read_speech("ana.sad: Go away.", ["ana"])
    Speech(speaker='ana', sprite=['sad'], words='Go away.')
    >>> read_speech("Note: closed", ["ana"]).speaker is None
    True
    """
    found = split_speaker(line) if cast and ":" in line else None
    return Speech(*found) if found and found[0] in cast else Speech(None, (), trim(line))


def read_command(line: str, own: Container[str] = ()) -> Command | None:
    """The command on a line that starts with `>>>`. What the player typed stays within one argument.

    A game's `own` command takes the place of any of ours.

    >>> read_command('>>> sound "door slam" 2')
    Command(name='sound', args=('door slam', '2'))
    """
    found = split_prefix(line, COMMAND) if ">>>" in line else None
    if not found:
        return None
    name, pieces = found[0][1], spans(found[1])
    if name.casefold() in WITH_PROSE and name not in own:
        return Command(name.casefold(), (found[1],) if found[1] else ())
    words = "".join(piece.text if isinstance(piece, Typed) else piece for piece in pieces)
    masked = "".join("_" * len(piece.text) if isinstance(piece, Typed) else piece for piece in pieces)
    args = (
        "".join(words[at] for at in range(*match.span()) if masked[at] != '"')
        for match in ARGUMENT.finditer(masked)
    )
    return Command(name.casefold() if name.casefold() in LINE_COMMANDS else name, tuple(args))


def read_tags(tags: Iterable[str]) -> list[Command]:
    """The commands among a line's or a choice's tags, in any letter case.

    >>> read_tags(["Image: cat.png", "AUDIO", "mood: calm"])
    [Command(name='image', args=('cat.png',)), Command(name='audio', args=())]
    """
    commands = []
    for tag in tags:
        if found := split_prefix(tag, TAG):
            name, value = BY_TAG.get(found[0][1].casefold()), str(found[1])
            if name and (found[0][2] or COMMANDS[name].may_be_bare):
                commands.append(Command(name, (value,) if value else ()))
    return commands


def values_of(commands: Iterable[Command], name: str) -> list[str]:
    """The arguments of each command of one name."""
    return [value for command in commands if command.name == name for value in command.args]
