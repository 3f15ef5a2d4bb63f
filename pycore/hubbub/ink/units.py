"""Joins the pieces of a line or a string into `Text` that knows its units of translation."""

from __future__ import annotations

import re

from hubbub.ink import values
from hubbub.ink.lists import InkList
from hubbub.ink.tokens import END, VALUE, Token, Unit
from hubbub.text import Part, Text, Value, Written, deferred, escape_braces, parts_of, tidy, trim

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}")


def source_of(wording: str) -> str:
    """The source of the unit that is just these words."""
    return escape_braces(tidy(wording))


def unit(context: str, wording: str) -> Text:
    """Words with no placeholders, as a unit."""
    return _spaced(wording, Written(context, source_of(wording)))


def _spaced(wording: str, inner: Written) -> Text:
    """Space at either end stays outside a unit, so that glue joins its translation as it does its source."""
    before = wording[: len(wording) - len(wording.lstrip(" \t"))]
    return Text(wording, tuple(filter(None, (before, inner, wording[len(wording.rstrip(" \t")) :]))))


def item_context(origin: str) -> str:
    """The context of the units that are a `LIST`'s items."""
    return f"list:{origin}"


def show_parts(value: values.Value) -> str | None:
    """A value as a story prints it, with each item of a list as a unit."""
    if type(value) is not InkList:
        return values.show(value)
    names = [unit(item_context(item.origin.name), item.name) for item in value.in_order()]
    return _joined([piece for name in names for piece in (", ", name)][1:])


def strip(words: str) -> str:
    """A choice's text without the spaces round it."""
    return trim(words, " \t")


def _joined(pieces: list[str]) -> str:
    parts: list[Part] = []
    plain = True
    for piece in pieces:
        if type(piece) is Text:
            parts += piece.parts
            plain = False
        elif piece:
            parts.append(piece)
    return "".join(pieces) if plain else Text("".join(pieces), tuple(parts))


def _value(words: str) -> Value:
    """A number is kept as one, so that a translation can choose a plural by it."""
    return int(words) if type(words) is str and _WHOLE_NUMBER.fullmatch(words) else words


def compose(tokens: list[Token]) -> str:
    """Join strings and the marks of units. A unit that is cut short is left as computed text."""
    pieces: list[str] = []
    known: list[Value] = []
    opened: list[tuple[Token, list[str], list[Value]]] = []
    for token in tokens:
        if isinstance(token, str):
            pieces.append(token)
        elif token is VALUE or type(token) is Unit:
            opened.append((token, pieces, known))
            pieces, known = [], []
        elif token is END and opened:
            words, filled = _joined(pieces), known
            opener, pieces, known = opened.pop()
            if opener is VALUE:
                known.append(_value(words))
            elif len(filled) == len(opener.names):
                named = tuple(zip(opener.names, filled, strict=True))
                words = _spaced(words, Written(opener.context, opener.source, named))
            pieces.append(words)
    for _, outer, _ in reversed(opened):
        pieces = outer + pieces
    return _joined(pieces)


def composed_line(tokens: list[Token], end: str) -> str:
    """The `Finish` of a story whose text has parts."""
    words = [token for token in tokens if isinstance(token, str)]
    return deferred(tidy("".join(words)) + end, (_line_parts, tokens, end))


def _line_parts(tokens: list[Token], end: str) -> tuple[Part, ...]:
    return (*parts_of(compose(tokens)), end) if end else parts_of(compose(tokens))
