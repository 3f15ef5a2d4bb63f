"""Parses a piece of logic with lark, by the grammar in `logic.lark`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextvars import ContextVar
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from hubbub.compiler.ink import nodes
from hubbub.ink.values import single, whole

_SYMBOLS = {"and": "&&", "or": "||", "has": "?", "hasnt": "!?", "mod": "%", "!": "not"}
RESERVED = {"true", "false", "not", "return", "else", "VAR", "CONST", "temp", "LIST", "function"}


class LogicError(Exception):
    """What is wrong with a piece of logic, and the offsets of the part at fault."""

    def __init__(self, what: str, at: int, end: int) -> None:
        self.what, self.at, self.end = what, at, end


class Piece:
    """Logic that begins at offset `at` of its chunk, with its strings by their offsets.

    Parsing notes the names that it `calls`, and those that it `reads`.
    """

    def __init__(self, text: str, at: int, strings: Mapping[int, nodes.String]) -> None:
        self.text, self.at, self.strings = text, at, strings
        self.calls: list[str] = []
        self.reads: list[str] = []


_piece: ContextVar[Piece] = ContextVar("piece")


def _span(token: Token) -> tuple[int, int]:
    at = _piece.get().at + (token.start_pos or 0)
    return at, at + len(token)


def _name(token: Token) -> nodes.Name:
    return nodes.Name(*_span(token), str(token))


def _integer(token: Token) -> int:
    if "." in token or len(token.lstrip("0")) > 10 or int(token.lstrip("0") or 0) > 2**31:
        raise LogicError("a whole number from -2147483648 to 2147483647 is needed here", *_span(token))
    return int(token.lstrip("0") or 0)


class _Nodes(Transformer[Token, Any]):
    """Makes a node for each rule, from the list of its children."""

    def constant(self, children: list[Token]) -> nodes.Constant:
        token = children[0]
        return nodes.Constant(*_span(token), single(float(token)) if "." in token else whole(_integer(token)))

    def string(self, children: list[Token]) -> nodes.String:
        return _piece.get().strings[_span(children[0])[0]]

    def path(self, tokens: list[Token]) -> nodes.Name:
        _piece.get().reads.append(str(tokens[0]))
        return nodes.Name(_span(tokens[0])[0], _span(tokens[-1])[1], ".".join(tokens))

    def value(self, children: list[nodes.Name]) -> nodes.Expression:
        name = children[0]
        if name.path in ("true", "false"):
            return nodes.Constant(name.at, name.end, name.path == "true")
        if name.path in RESERVED:
            what = f'"{name.path}" is one of Ink\'s own words, and cannot stand here'
            raise LogicError(what, name.at, name.end)
        return name

    def target(self, children: list[Any]) -> nodes.TargetValue:
        return nodes.TargetValue(_span(children[0])[0], children[1].end, children[1])

    def arguments(self, children: list[Any]) -> tuple[int, int, list[nodes.Expression]]:
        return _span(children[0])[0], _span(children[-1])[1], children[1:-1]

    def call(self, children: list[Any]) -> nodes.Call:
        name, (_, end, arguments) = _name(children[0]), children[1]
        _piece.get().calls.append(name.path)
        return nodes.Call(name.at, end, name, arguments)

    def group(self, children: list[Any]) -> Any:
        at, end, inside = children[0]
        if all(type(node) is nodes.Name for node in inside):
            return nodes.Items(at, end, inside)
        if len(inside) > 1:
            raise LogicError("only the items of a LIST can stand in brackets with commas between", at, end)
        return inside[0]

    def unary(self, children: list[Any]) -> nodes.Expression:
        token, operand = children
        at, operator = _span(token)[0], _SYMBOLS.get(token, str(token))
        if type(operand) is not nodes.Constant:
            return nodes.Unary(at, operand.end, operator, operand)
        negative = -operand.value if type(operand.value) is float else whole(-int(operand.value))
        return nodes.Constant(at, operand.end, not operand.value if operator == "not" else negative)

    def binary(self, children: list[Any]) -> nodes.Chain:
        left, token, right = children
        first, links = (left.first, left.links) if type(left) is nodes.Chain else (left, [])
        links.append((_SYMBOLS.get(token, str(token)), right))
        return nodes.Chain(left.at, right.end, first, links)

    def give(self, children: list[Any]) -> nodes.Return:
        piece = _piece.get()
        return nodes.Return(piece.at, piece.at + len("return"), children[0])

    def temp(self, children: list[Any]) -> nodes.Assign:
        return self.assign([children[0], "temp", children[-1]])

    def assign(self, children: list[Any]) -> nodes.Assign:
        name, operator, value = _name(children[0]), children[1], children[2]
        return nodes.Assign(name.at, value.end, name, operator.rstrip("=") or "=", value)

    def step(self, children: list[Token]) -> nodes.Assign:
        return self.assign([children[0], children[1][0], nodes.Constant(*_span(children[1]), 1)])

    def param(self, children: list[Any]) -> nodes.Param:
        return nodes.Param(_name(children[2]), bool(children[0]), bool(children[1]))

    def worded(self, children: list[Token]) -> nodes.Param:
        return nodes.Param(_name(children[0]), False, False)

    def params(self, children: list[Any]) -> tuple[Any, ...]:
        return tuple(children)

    items = params

    def number(self, children: list[Any]) -> int:
        return whole(-_integer(children[2]) if children[1] else _integer(children[2]))

    def item_out(self, children: list[Any]) -> tuple[nodes.Name, int | None, bool]:
        return _name(children[0]), children[1], False

    def item_in(self, children: list[Any]) -> tuple[nodes.Name, int | None, bool]:
        return _name(children[0]), children[1], True


@cache
def _parser() -> Lark:
    starts = ["action", "expression", "arguments", "params", "items"]
    return Lark.open("logic.lark", rel_to=__file__, parser="lalr", start=starts, transformer=_Nodes())


def _explained(error: UnexpectedInput, piece: Piece) -> LogicError:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        end = piece.at + len(piece.text.rstrip())
        if piece.text.count("(") > piece.text.count(")"):
            return LogicError('a ")" is missing here', end, end)
        after = f' after "{piece.text.split()[-1]}"' if piece.text.strip() else " here"
        return LogicError(f"something is missing{after}", max(piece.at, end - 1), end)
    start = error.pos_in_stream or 0
    found = re.match(r'\w+|"_*"|.?', piece.text[start:], re.DOTALL)
    word = found[0] if found else ""
    hints = {
        "=": 'To compare two things, write "=="',
        "'": 'Text goes between straight double quotation marks (")',
        "“": 'Text goes between straight double quotation marks (")',
        "&": 'Write "&&" or "and"',
        "|": 'Write "||" or "or"',
        ";": "Ink needs nothing at the end of a line",
    }
    fallback = "" if isinstance(error, UnexpectedCharacters) else "Look for something missing before it"
    shown = "this text" if word.startswith('"') else f'"{word}"'
    what = f"{shown} is not expected here. {hints.get(word, fallback)}".rstrip(". ")
    return LogicError(what, piece.at + start, piece.at + start + len(word))


def parse(rule: str, piece: Piece) -> Any:
    """The node, or nodes, that a rule of the grammar makes of a piece of logic."""
    _piece.set(piece)
    try:
        return _parser().parse(piece.text, start=rule)
    except UnexpectedInput as error:
        raise _explained(error, piece) from None
