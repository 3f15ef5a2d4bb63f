"""The kinds of argument that a stage command takes, and how its words are matched to its parameters."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, get_args

PLACES = {"far-left": 0.1, "left": 0.24, "center": 0.5, "right": 0.76, "far-right": 0.9}
"""How far across the stage each named position is."""

Side = Literal["left", "right", "top", "bottom"]
Mode = Literal["stage", "phone", "page"]
Weather = Literal["rain", "snow"]
Gesture = Literal["nod", "shake", "hop", "bow", "sway", "tremble"]
Transition = Literal[
    "dissolve", "fade", "flash", "wipe", "wipe-left", "wipe-right", "wipe-up", "wipe-down",
    "slide", "slide-left", "slide-right", "slide-up", "slide-down",
]  # fmt: skip

_NUMBER = re.compile(r"(\d{1,9}(?:[.,]\d*)?|\.\d+)(?:s|x)?", re.ASCII)
_LONGEST_SECONDS = 60


class Kind(NamedTuple):
    """`read` `gives` a word's value, or None if it is not of this kind. `wanted` is for a message."""

    name: str
    wanted: str
    read: Callable[[str], Any]
    gives: object = str
    words: tuple[str, ...] = ()


def _number(word: str, most: float) -> float | None:
    found = _NUMBER.fullmatch(word)
    return min(most, float(found[1].replace(",", "."))) if found else None


def _share(word: str, most: float = 100) -> float | None:
    percent = _number(word[:-1], most) if word.endswith("%") else None
    return percent and round(percent / 100, 4)


def _one_of(name: str, words: Sequence[str], gives: object = str) -> Kind:
    """Letter case and hyphens do not matter."""
    known = {word.replace("-", ""): word for word in words}

    def read(word: str) -> str | None:
        return known.get(word.casefold().replace("-", "").replace("_", "").replace("centre", "center"))

    return Kind(name, f"{', '.join(words[:-1])} or {words[-1]}", read, gives, tuple(words))


_PLACE = _one_of("place", [*PLACES])

ACTOR = Kind("actor", "a character or a thing", lambda word: word.split("."), list[str])
SCENERY = Kind("scenery", "a location, a picture or a colour", str)
POSITION = Kind(
    "position",
    "left, center, right or a percentage",
    lambda word: _PLACE.read(word) or _share(word),
    str | float,
    _PLACE.words,
)
SHARE = Kind("share", "a percentage", _share, float)
SECONDS = Kind("seconds", "a number of seconds", lambda word: _number(word, _LONGEST_SECONDS), float)
OFFSET = Kind("offset", "a number of seconds", lambda word: _number(word, 36_000), float)
SCALE = Kind("scale", "a scale, such as 1.3", lambda word: _number(word, 20) or None, float)
SIZE = Kind("size", "a size, such as 1.2", lambda word: _share(word, 500) or _number(word, 5) or None, float)
DEPTH = Kind(
    "depth", "a depth from -9 to 9", lambda word: int(word) if re.fullmatch("-?[0-9]", word) else None, int
)
COLOUR = Kind("colour", "a colour", lambda word: None if _NUMBER.fullmatch(word.rstrip("%")) else word)
FACING = _one_of("facing", ("left", "right"))
SIDE = _one_of("side", get_args(Side), Side)
MODE = _one_of("mode", get_args(Mode), Mode)
WEATHER = _one_of("weather", get_args(Weather), Weather)
GESTURE = _one_of("gesture", get_args(Gesture), Gesture)
TRANSITION = _one_of("transition", get_args(Transition), Transition)
PICTURE = Kind("picture", "a picture", str)
SOUND = Kind("sound", "a sound", str)
VIDEO = Kind("video", "a video", str)
LINK = Kind("link", "a link", str)
ACHIEVEMENT = Kind("achievement", "an achievement", str)
WORDS = Kind("words", "text", str)
PROSE = Kind("prose", "text", lambda words: words)
"""The whole rest of the line, which is translated."""

FOLDERS = {PICTURE: "images", SOUND: "audio", VIDEO: "video"}
"""Where the file that an argument names is looked for."""


class Parameter(NamedTuple):
    """One that is `repeated` takes every word of its kind, as a list.

    Its value may follow one of its `keywords`, and must unless it `stands_alone`.
    """

    name: str
    kind: Kind
    repeated: bool = False
    keywords: tuple[str, ...] = ()
    stands_alone: bool = True


KEYWORD = Parameter("", WORDS)
"""What a keyword itself is matched to."""


def matched(parameters: Sequence[Parameter], words: Sequence[str]) -> list[Parameter | None]:
    """The parameter of each word: the first that is free and can read it. So most may come in any order."""
    free, found, introduced = list(parameters), list[Parameter | None](), list[Parameter]()
    for at, word in enumerate(words, 1):
        keyed = [each for each in free if word.casefold() in each.keywords]
        if keyed and not introduced and at < len(words):
            found.append(KEYWORD)
            introduced = keyed
            continue
        candidates = introduced or [each for each in free if each.stands_alone]
        parameter = next((each for each in candidates if each.kind.read(word) is not None), None)
        if parameter and not parameter.repeated:
            free.remove(parameter)
        found.append(parameter)
        introduced = []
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
        elif parameter and parameter.name:
            values[parameter.name] = parameter.kind.read(word)
    return values
