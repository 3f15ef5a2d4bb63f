"""The kinds of argument that a stage command takes, and how its words are matched to its parameters."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

Position = Literal["left", "center", "right"]
POSITIONS: tuple[Position, ...] = ("left", "center", "right")

_NUMBER = re.compile(r"(\d{1,9}(?:[.,]\d*)?|\.\d+)(?:s|x)?", re.ASCII)
_LONGEST_SECONDS = 60


class Kind(NamedTuple):
    """`read` `gives` a word's value, or None if it is not of this kind. `wanted` is for a message."""

    name: str
    wanted: str
    read: Callable[[str], Any]
    gives: object = str


def _number(word: str, most: float) -> float | None:
    found = _NUMBER.fullmatch(word)
    return min(most, float(found[1].replace(",", "."))) if found else None


def _position(word: str) -> str | None:
    word = word.casefold().replace("centre", "center")
    return word if word in POSITIONS else None


ACTOR = Kind("actor", "a character or a thing", lambda word: word.split("."), list[str])
SCENERY = Kind("scenery", "a location", str.split, list[str])
POSITION = Kind("position", "left, center or right", _position, Position)
SECONDS = Kind("seconds", "a number of seconds", lambda word: _number(word, _LONGEST_SECONDS), float)
SCALE = Kind("scale", "a scale, such as 1.3", lambda word: _number(word, 20) or None, float)
COLOUR = Kind("colour", "a colour", lambda word: None if _NUMBER.fullmatch(word) else word)
PICTURE = Kind("picture", "a picture", str)
SOUND = Kind("sound", "a sound", str)
LINK = Kind("link", "a link", str)
WORDS = Kind("words", "text", str)

FOLDERS = {PICTURE: "images", SOUND: "audio"}
"""Where the file that an argument names is looked for."""


class Parameter(NamedTuple):
    """One that is `repeated` takes every word of its kind, as a list."""

    name: str
    kind: Kind
    repeated: bool = False


def matched(parameters: Sequence[Parameter], words: Sequence[str]) -> list[Parameter | None]:
    """The parameter of each word: the first that is free and can read it. So most may come in any order."""
    free, found = list(parameters), list[Parameter | None]()
    for word in words:
        parameter = next((each for each in free if each.kind.read(word) is not None), None)
        if parameter and not parameter.repeated:
            free.remove(parameter)
        found.append(parameter)
    return found


def values_for(parameters: Sequence[Parameter], words: Sequence[str]) -> dict[str, Any]:
    """The value of each parameter that is given, by its name. A word that fits none is ignored.

    >>> values_for([Parameter("seconds", SECONDS), Parameter("colour", COLOUR)], ["white", "2"])
    {'colour': 'white', 'seconds': 2.0}
    """
    values: dict[str, Any] = {}
    for word, parameter in zip(words, matched(parameters, words), strict=True):
        if parameter and parameter.repeated:
            values.setdefault(parameter.name, []).append(parameter.kind.read(word))
        elif parameter:
            values[parameter.name] = parameter.kind.read(word)
    return values
