"""Python expressions, and keeping their values across the end of a block."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hubbub.compiler.ink.context import Context


class Code(NamedTuple):
    """A Python expression. A `pure` one has no effects, and a `fixed` one always has the same value.

    A `scalar` is known to be a number or a bool.
    """

    text: str
    pure: bool = True
    scalar: bool = False
    fixed: bool = False


NOTHING = Code("None", fixed=True)


def operands(c: Context, makers: Sequence[Callable[[], Code]]) -> list[Code]:
    """Generate values in order, keeping each that a later one would otherwise overtake."""
    c.out.flush()
    made = []
    for make in makers:
        made.append((make(), c.out.mark()))
    end = c.out.mark()
    codes = []
    for code, mark in reversed(made):
        if mark != end and not code.fixed:
            slot = c.slot()
            c.out.insert(mark, f"s.t[{slot}]={code.text}")
            code = code._replace(text=f"s.t.get({slot})")
        codes.append(code)
    return codes[::-1]


def held(c: Context, code: Code) -> Code:
    """Work a value out now, and set it aside."""
    if code.fixed:
        return code
    slot = c.slot()
    c.out.emit(f"s.t[{slot}]={code.text}")
    return Code(f"s.t.get({slot})", scalar=code.scalar)
