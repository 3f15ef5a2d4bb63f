"""Turns the tree into one flat list for a save, and back."""

from __future__ import annotations

from collections.abc import Callable
from math import isfinite
from typing import Any

from hubbub import limits
from hubbub.logic.sentence import Token
from hubbub.logic.tree import LEAF, NONE, Node, View
from hubbub.text import Text, typed


def flatten(root: dict[Token, Node]) -> list[Any]:
    """Each token, then twice its number of children, plus 1 if they follow `!`; then those children.

    Views are left out.
    """
    out: list[Any] = []

    def write(children: dict[Token, Node]) -> int:
        count = 0
        for token, node in children.items():
            if type(node) is View:
                continue
            count += 1
            out.append(token if type(token) is str or type(token) is int else _encoded(token))
            out.append(0)
            if node is not LEAF:
                at = len(out) - 1
                out[at] = 2 * write(node.many) if node.one is NONE else 2 * write(node.one) + 1
        return count

    write(root)
    return out


def unflatten(flat: list[Any], convert: Callable[[Any], Any] | None = None) -> dict[Token, Node]:
    """The tree that `flatten` was given. Raises `TypeError` or `ValueError` for anything else.

    `convert` gives what to read in place of each saved token, or None to leave it out with all beneath it.
    """
    if not isinstance(flat, list):
        raise TypeError("the facts are not a list")
    tokens = map(convert, flat[::2]) if convert else flat[::2]
    pairs = zip(tokens, flat[1::2], strict=True)

    def read(count: int, depth: int) -> dict[Token, Node]:
        children: dict[Token, Node] = {}
        if depth >= limits.SENTENCE_TOKENS and count:
            raise ValueError("the facts are too deep")
        for token, size in pairs if count else ():
            if type(size) is not int or size < 0 or (size % 2 and size > 3):
                raise ValueError("a fact has an impossible number of children")
            below = read(size // 2, depth + 1) if size else NONE
            node = Node(NONE, below) if size % 2 else Node(below) if size else LEAF
            if type(token) is str:
                children[token] = node
            elif token is not None or not convert:
                children[_decoded(token)] = node
            if not (count := count - 1):
                break
        if count > 0:
            raise ValueError("the facts are cut short")
        return children

    return read(-1, 0)


def _encoded(token: Token) -> Any:
    return {"typed": str.__str__(token)} if isinstance(token, Text) else token


def _decoded(data: Any) -> Any:
    if type(data) is dict and type(data["typed"]) is str:
        return typed(data["typed"])
    if type(data) in (str, int) or (type(data) is float and isfinite(data)):
        return data
    raise TypeError("a fact holds something that is not a token")
