"""Ink's operators and arithmetic, with the conversions and the 32-bit numbers of inkle's own."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, cast

from hubbub.errors import PlayError
from hubbub.ink.lists import InkList, shifted, union, without
from hubbub.ink.values import Target, fits, show, single, whole

_KINDS = {
    InkList: "a list",
    Target: "a divert target",
    bool: "true or false",
    int: "a number",
    float: "a number",
}
_NUMBERS = (int, float, bool)


def _refuse(symbol: str, *values: Any) -> PlayError:
    if any(value is None for value in values):
        return PlayError(f'"{symbol}" was given nothing. Does a function here lack a "~ return"?')
    kinds = " and ".join(f"{_KINDS.get(type(value), 'text')} ({show(value)!s:.40})" for value in values)
    return PlayError(f'"{symbol}" cannot be used on {kinds}.')


def _arithmetic(symbol: str, apply: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    if type(left) not in _NUMBERS or type(right) not in _NUMBERS:
        raise _refuse(symbol, left, right)
    if type(left) is float or type(right) is float:
        return single(apply(single(left), single(right)))
    return whole(apply(int(left), int(right)))


def _as_strings(symbol: str, left: Any, right: Any) -> tuple[str, str]:
    """Both sides as text, which is how Ink meets a string with a number."""
    if not all(isinstance(value, (str, *_NUMBERS)) for value in (left, right)):
        raise _refuse(symbol, left, right)
    return cast("tuple[str, str]", (show(left), show(right)))


def add(left: Any, right: Any) -> Any:
    """`+`."""
    if type(left) is int and type(right) is int:
        total = left + right
        return total if -0x3FFFFFFF < total < 0x3FFFFFFF else whole(total)
    if type(left) is InkList:
        if type(right) is InkList:
            return union(left, right)
        if type(right) is int:
            return shifted(left, right)
    if isinstance(left, str) or isinstance(right, str):
        return fits(operator.add(*_as_strings("+", left, right)))
    return _arithmetic("+", operator.add, left, right)


def subtract(left: Any, right: Any) -> Any:
    """`-`."""
    if type(left) is int and type(right) is int:
        rest = left - right
        return rest if -0x3FFFFFFF < rest < 0x3FFFFFFF else whole(rest)
    if type(left) is InkList:
        if type(right) is InkList:
            return without(left, right)
        if type(right) is int:
            return shifted(left, -right)
    return _arithmetic("-", operator.sub, left, right)


def multiply(left: Any, right: Any) -> Any:
    """`*`."""
    if type(left) is int and type(right) is int:
        product = left * right
        return product if -0x3FFFFFFF < product < 0x3FFFFFFF else whole(product)
    return _arithmetic("*", operator.mul, left, right)


def _quotient(left: Any, right: Any) -> Any:
    if type(left) is float:
        return left / right if right else math.copysign(math.inf, right) * left
    if not right:
        raise PlayError("this divides by zero.")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def divide(left: Any, right: Any) -> Any:
    """`/`. Whole numbers round towards zero."""
    if type(left) is int and type(right) is int and left >= 0 and right > 0:
        return left // right
    return _arithmetic("/", _quotient, left, right)


def _remainder(left: Any, right: Any) -> Any:
    if type(left) is float:
        return math.fmod(left, right) if right and math.isfinite(left) else math.nan
    return left - _quotient(left, right) * right


def modulo(left: Any, right: Any) -> Any:
    """`%`. The result has the sign of the left side."""
    if type(left) is int and type(right) is int and left >= 0 and right > 0:
        return left % right
    return _arithmetic("%", _remainder, left, right)


def negate(value: Any) -> Any:
    """`-` before a value."""
    return _arithmetic("-", operator.sub, 0, value)


def deny(value: Any) -> Any:
    """`not`, which for a list gives a number."""
    if value is None:
        raise _refuse("not", value)
    return int(not value) if type(value) is InkList else not value


def both(left: Any, right: Any) -> bool:
    """`and`. Ink always works out both sides."""
    if left is None or right is None:
        raise _refuse("and", left, right)
    return bool(left and right)


def either(left: Any, right: Any) -> bool:
    """`or`."""
    if left is None or right is None:
        raise _refuse("or", left, right)
    return bool(left or right)


def equal(left: Any, right: Any) -> Any:
    """`==`."""
    if (type(left) is type(right) and left is not None) or (
        type(left) in _NUMBERS and type(right) in _NUMBERS
    ):
        return left == right
    return operator.eq(*_as_strings("==", left, right))


def has(left: Any, right: Any) -> bool:
    """`?`: whether a list holds all of another, or a string holds another."""
    if type(left) is InkList and type(right) is InkList:
        for item in right:
            if item not in left:
                return False
        return bool(right)
    if not isinstance(left, str) and not isinstance(right, str):
        raise _refuse("?", left, right)
    return operator.contains(*_as_strings("?", left, right))


def least(left: Any, right: Any) -> Any:
    """`MIN`."""
    return _arithmetic("MIN", min, left, right)


def most(left: Any, right: Any) -> Any:
    """`MAX`."""
    return _arithmetic("MAX", max, left, right)


def _power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        return math.nan if base < 0 and exponent % 1 else math.inf


def power(base: Any, exponent: Any) -> Any:
    """`POW`, which always gives a float."""
    return _arithmetic("POW", _power, to_float(base, "POW"), exponent)


def to_float(value: Any, name: str = "FLOAT") -> float:
    """`FLOAT`."""
    if type(value) not in _NUMBERS:
        raise _refuse(name, value)
    return single(value)


def to_int(value: Any) -> int:
    """`INT`, which rounds towards zero."""
    return whole(int(value)) if math.isfinite(to_float(value, "INT")) else -0x80000000


def _rounded(name: str, apply: Callable[[float], int], value: Any) -> Any:
    return type(value + 0)(apply(value)) if math.isfinite(to_float(value, name)) else value


def floor(value: Any) -> Any:
    """`FLOOR`. A float stays a float."""
    return _rounded("FLOOR", math.floor, value)


def ceiling(value: Any) -> Any:
    """`CEILING`."""
    return _rounded("CEILING", math.ceil, value)
