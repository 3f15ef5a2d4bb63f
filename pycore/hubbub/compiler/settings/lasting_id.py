"""A game's id, which keys its saves. One that comes from the title is written down on publishing."""

from __future__ import annotations

import json
import re
from pathlib import PurePath
from typing import NamedTuple

from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import Sources
from hubbub.compiler.files.yaml_file import read_yaml
from hubbub.compiler.files.yaml_nodes import Node

_COMMON_NAMES = ("story", "main", "index", "game")
_NOTE = "  # keys players' saves: keep it, whatever becomes of the title"
_BLANK_ID = re.compile(r"""[^:]*: *(?:~|null|""|'')?""", re.IGNORECASE)
_EMPTY = re.compile(r"^\{\s*\}", re.MULTILINE)


class LastingId(NamedTuple):
    """Saves hold the `game`'s, and browsers keep them under `storage`. These differ only for untitled Ink."""

    game: str
    storage: str


def slug(title: str) -> str:
    """
    >>> slug("Dr Ruiz's Café!")
    'dr-ruiz-s-café'
    """
    return re.sub(r"[\W_]+", "-", title.casefold()).strip("-") or title


def read_id(top: Node, folder: Folder, lone: bool, name: str) -> tuple[LastingId, bool]:
    """The id, and whether it is written down. `name` stands in for a missing title."""
    if written := top["game" if lone else "id"].text():
        return LastingId(written, written), True
    if lone and (file := folder.find(id_file(top.place.file))):
        kept = read_yaml(folder, file)
        game = kept.require("id").text()
        return LastingId(game, kept["storage"].text(game)), True
    game = slug(top["title"].text() or name)
    # On a host that games share, every untitled story.ink would otherwise keep its saves in one place.
    return LastingId(
        game, slug(f"{folder.sources.name} {game}") if is_nameless(top, lone, name) else game
    ), False


def is_nameless(top: Node, lone: bool, name: str) -> bool:
    return lone and not (top["title"] or top["game"]) and slug(name) in _COMMON_NAMES


def id_file(story: str) -> str:
    """The file that keeps the id of a lone Ink file, so that the story itself is left as it is."""
    return f"{PurePath(story).stem}.id.yaml"


def _plain(text: str) -> str:
    return (
        text if re.fullmatch(r"\w[\w-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)
    )


def id_line(top: Node, lone: bool, lasting: LastingId) -> tuple[str, str]:
    """A file, and what a writer adds to it to give the game this id."""
    file, (game, storage) = top.place.file, lasting
    if game != storage:
        return id_file(file), f"{{id: {_plain(game)}, storage: {_plain(storage)}}}"
    return file, f"# game: {game}" if lone else f"id: {_plain(game)}"


def file_with_id(sources: Sources, top: Node, lone: bool, lasting: LastingId) -> tuple[str, bytes]:
    """The file that is to keep the id, and its new content. `top` is the game's settings."""
    name, entry = top.place.file, f"id: {_plain(lasting.game)}"
    if lone:
        return id_file(name), f"{entry}{_NOTE}\nstorage: {_plain(lasting.storage)}\n".encode()
    text = sources.read(name).decode() if sources.is_file(name) else ""
    end, lines = "\r\n" if "\r\n" in text else "\n", text.split("\n")
    if not top.pairs:
        return name, f"{re.sub(_EMPTY, '', text)}{end * bool(text)}{entry}{_NOTE}{end}".encode()
    key = (top.key("id") if top.has("id") else top.pairs[0][0]).place
    line = lines[key.line - 1]
    at = key.column - 1 + line.startswith("\ufeff")
    before, after = line[:at], line[at:]
    if top.has("id"):
        lines[key.line - 1] = before + _BLANK_ID.sub(lambda _: f"{entry} ", after, count=1)
    elif top.place[:3] == key[:3]:
        lines[key.line - 1] = f"{before}{entry}{_NOTE}{end}{' ' * (key.column - 1)}{after}"
    else:
        lines[key.line - 1] = f"{before}{entry}, {after}"
    return name, "\n".join(lines).encode()
