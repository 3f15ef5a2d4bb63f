"""The statements that work on all the rows so far: `order by ?a desc ?b`, and `limit 3`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cmp_to_key
from typing import Any

from hubbub.logic.sentence import SentenceError, Term, Token, Variable

Rows = list[dict[str, Any]]


def sort_keys(arguments: Sequence[Term]) -> list[tuple[str, bool]]:
    """Each variable of an `order`, and whether its greatest value comes first."""
    keys: list[tuple[str, bool]] = []
    for term in arguments[1:]:
        if isinstance(term, Variable):
            keys.append((term.name, False))
        elif keys and term in ("asc", "desc"):
            keys[-1] = keys[-1][0], term == "desc"
        else:
            keys = []
            break
    if not keys or arguments[0] != "by":
        raise SentenceError('write "order by ?x", or "order by ?x desc" for the greatest first.', "order")
    return keys


def row_limit(arguments: Sequence[Term]) -> int:
    if len(arguments) != 1 or type(arguments[0]) is not int or arguments[0] < 0:
        raise SentenceError('"limit" takes a whole number, as in "limit 1".', "limit")
    return arguments[0]


def ordered(rows: Rows, arguments: Sequence[Term], order: Callable[[Token, Token], int]) -> Rows:
    """Rows that tie stay as they were."""
    for name, is_descending in reversed(sort_keys(arguments)):
        if rows and name not in rows[0]:
            raise SentenceError(f"?{name} has no value yet, so it cannot be put in order.", f"?{name}")
        values = [row[name] for row in rows]
        keys = (
            values
            if not any(isinstance(value, str) for value in values)
            else [*map(cmp_to_key(order), values)]
        )
        rows = [rows[at] for at in sorted(range(len(rows)), key=keys.__getitem__, reverse=is_descending)]
    return rows
