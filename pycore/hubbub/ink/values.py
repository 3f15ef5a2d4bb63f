"""Ink's values: how they print, cross to the host, and go into a save.

A value is a bool, a 32-bit int or float, a string, a list, a divert target, or None,
which is what a function gives when it returns nothing.
"""

from __future__ import annotations

from collections.abc import Mapping
from math import copysign, inf, isfinite
from struct import Struct
from typing import Any, NamedTuple

from hubbub import limits, text
from hubbub.errors import PlayError
from hubbub.ink.lists import InkList, Item, Origin, empty_of

_SINGLE = Struct("<f")


class Target(NamedTuple):
    """A divert target held as a value."""

    path: str

    def __str__(self) -> str:
        return f"-> {self.path}"

    def __bool__(self) -> bool:
        raise PlayError(
            f'"{self}" is a divert target, not a condition. To count visits, leave out the arrow.'
        )


class Ref(NamedTuple):
    """A `ref` parameter: a temporary in the call frame at `depth`, or a global if that is -1."""

    depth: int
    name: str


Value = bool | int | float | str | InkList | Target | None

Kept = Value | Ref | tuple[str, ...]
"""What a call frame may hold. The tuple is the tags of a choice that is being gathered."""


def whole(number: int) -> int:
    """Wrap round to 32 bits."""
    return (number + 0x80000000 & 0xFFFFFFFF) - 0x80000000


def single(number: float) -> float:
    """The nearest 32-bit float."""
    try:
        rounded: float = _SINGLE.unpack(_SINGLE.pack(number))[0]
    except OverflowError:
        return copysign(inf, number)
    return rounded


def shortest(number: float) -> float:
    """The shortest decimal that names the same 32-bit float."""
    for digits in range(6, 10):
        if single(short := float(f"{number:.{digits}g}")) == number:
            return short
    return number


def _show_float(number: float) -> str:
    if not isfinite(number):
        return "NaN" if number != number else "Infinity" if number > 0 else "-Infinity"
    digits = repr(shortest(number) + 0.0)
    mantissa, _, exponent = digits.partition("e")
    if exponent and -7 < int(exponent) < 0:
        return f"{shortest(number):.15f}".rstrip("0")
    return mantissa.removesuffix(".0") + (f"e{int(exponent):+}" if exponent else "")


def show(value: Value) -> str | None:
    """A value as a story prints it.

    >>> show(single(2 / 3)), show(4.0), show(True)
    ('0.6666667', '4', 'true')
    """
    if type(value) is InkList:
        return value.__str__()
    if isinstance(value, str) or value is None:
        return value
    if type(value) is int:
        return str(value)
    if type(value) is bool:
        return "true" if value else "false"
    if type(value) is Target:
        return f"DivertTargetValue({value.path})"
    return _show_float(value) if type(value) is float else str(value)


def fits(words: str) -> str:
    """Refuse a string that has grown past the limit."""
    if len(words) > limits.STRING_LENGTH:
        raise PlayError(f"this text has grown past {limits.STRING_LENGTH:,} characters. Does it loop?")
    return text.bounded(words) if type(words) is text.Text else words


def to_host(value: Value) -> Any:
    """A value as the host expects it: 0.1 rather than the 32-bit float nearest to it."""
    return shortest(value) if type(value) is float else value


def from_host(value: object) -> Value:
    """The Ink value for something that the host gives."""
    if value is None or isinstance(value, bool | InkList | Target):
        return value
    if isinstance(value, int):
        return whole(value)
    if isinstance(value, float):
        return single(value)
    if isinstance(value, str):
        return fits(value)
    raise PlayError(f"Ink cannot hold a {type(value).__name__}. Give it a number, a string or a bool.")


def to_data(value: Kept) -> Any:
    """A value as JSON data."""
    if isinstance(value, str):
        return text.to_data(value)
    if isinstance(value, float):
        return {"float": repr(value)}
    if isinstance(value, InkList):
        return {"list": [item.key for item in value], "of": [origin.name for origin in value.origins]}
    if isinstance(value, Target):
        return {"target": value.path}
    if isinstance(value, Ref):
        return {"ref": value.name, "depth": value.depth}
    return {"tags": [to_data(tag) for tag in value]} if isinstance(value, tuple) else value


def from_data(data: Any, origins: Mapping[str, Origin], items: Mapping[str, Item]) -> Kept:
    """Undo `to_data`. List items that no longer exist are left out."""
    match data:
        case None | bool():
            return data
        case int():
            return whole(data)
        case {"float": str(digits)}:
            return single(float(digits))
        case {"list": list(keys), "of": list(names)}:
            found = InkList({items[key]: items[key].value for key in keys if key in items})
            return found or empty_of(origins[name] for name in names if name in origins)
        case {"tags": list(tags)}:
            return tuple(map(text.from_data, tags))
        case {"target": str(path)}:
            return Target(path)
        case {"ref": str(name), "depth": int(depth)}:
            return Ref(depth, name)
    return text.from_data(data)
