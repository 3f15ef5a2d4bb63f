"""An input as data: the name of a narrator's method, and then its arguments. History is a list of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Input = Sequence[Any]


def is_input(given: object) -> bool:
    """Whether something, perhaps from a report that a stranger sent, is a well-formed input.

    >>> is_input(["choose", 2]), is_input(["restore", {}])
    (True, False)
    """
    match given:
        case ["advance"] | ["choose", int()] | ["begin"] | ["answer" | "jump", str()] | ["write", "tick"]:
            return True
        case ["interact", str(), str(), str() | None] | ["assign", str(), str() | int() | float()]:
            return True
        case (
            ["begin", dict(deal)]
            | ["begin", dict(deal), dict(), int()]
            | ["begin", dict(deal), dict(), int(), str()]
        ):
            return all(isinstance(held, str) for held in deal.values())
        case ["recall", dict(), dict(applied)]:
            return all(type(count) is int for count in applied.values())
        case ["travel", str()] | ["ticks", int()]:
            return True
        case ["jump", str(), dict(cast)]:
            return all(isinstance(held, str | int | float) for held in cast.values())
        case ["write", "insert" | "delete", str()]:
            return True
        case ["write", "dispatch", str(), *names]:
            return all(isinstance(name, str) for name in names)
        case ["write", "call", str(), *arguments]:
            return all(isinstance(argument, str | int | float) for argument in arguments)
    return False
