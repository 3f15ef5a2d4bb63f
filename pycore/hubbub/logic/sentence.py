"""Reads a sentence: a path of tokens joined by `.` (one of many) or `!` (the only one)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.text import Text, Typed, spans, typed

Token = str | int | float

QUOTED = r'(?<![^\s.!;])"[^"]*"'
_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
_DECIMAL = re.compile(rf"\s*{_NUMBER}\Z")
_INTEGER = re.compile(r"[-+]?[0-9]+\Z")
_PIECE = re.compile(r'\s*"[^"]*"\s*|[^.!]*')
_VARIABLE = re.compile(r"\?\w[\w-]*\Z")
_PLAIN = re.compile(rf"(?!{_NUMBER}\Z|[?\s])[^.!;\"]+(?<!\s)\Z")
_MASK = re.compile("\0([0-9]+)\0")
_LONGEST_NUMBER = 100


class SentenceError(PlayError):
    """A sentence or statement cannot be read. `part` is the text at fault."""

    def __init__(self, message: str, part: str = "") -> None:
        super().__init__(message)
        self.part = part


class Variable:
    """Stands for one token. Its name has no `?`."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"?{self.name}"


Term = Token | Variable


class Sentence(NamedTuple):
    """`operators[i]` stands between `terms[i]` and the next term."""

    terms: tuple[Term, ...]
    operators: str

    def __str__(self) -> str:
        return "".join(
            spelt(term) + sign for term, sign in zip(self.terms, [*self.operators, ""], strict=True)
        )


def spelt(term: Term) -> str:
    """A term as a writer would write it."""
    return f'"{term}"' if isinstance(term, str) and not _PLAIN.match(term) else str(term)


def mask(text: str) -> tuple[str, tuple[str, ...]]:
    """The text with a marker in place of each run of the player's words, and those words."""
    if len(text) > limits.SENTENCE_LENGTH:
        raise SentenceError(f"a sentence or a query may have at most {limits.SENTENCE_LENGTH:,} characters.")
    out: list[str] = []
    words: list[str] = []
    for span in spans(text) if isinstance(text, Text) else [text]:
        if isinstance(span, Typed):
            out.append(f"\0{len(words)}\0")
            words.append(span.text)
        elif "\0" in span:
            raise SentenceError("a sentence cannot hold a null character.")
        else:
            out.append(span)
    return "".join(out), tuple(words)


def unmask(text: str, words: tuple[str, ...]) -> str:
    """Put the player's words back."""
    return _MASK.sub(lambda marker: words[int(marker[1])], text) if words else text


def read_term(piece: str, words: tuple[str, ...] = ()) -> Term:
    """One token or variable. Whatever the player typed in it is only ever text."""
    if len(piece) > 1 and piece[0] == piece[-1] == '"':
        return typed(unmask(piece[1:-1], words)) if "\0" in piece else piece[1:-1]
    if "\0" in piece:
        text = unmask(piece, words)
        is_plain_integer = len(text) < _LONGEST_NUMBER and _INTEGER.match(text) and str(int(text)) == text
        return int(text) if is_plain_integer else typed(text)
    if piece.startswith("?"):
        if not _VARIABLE.match(piece):
            raise SentenceError(f'"{piece}" is not a variable. Write ? and then one word.', piece)
        return Variable(piece[1:])
    if piece.startswith('"'):
        raise SentenceError(f"the quoted text in {piece} is never closed.", piece)
    if len(piece) < _LONGEST_NUMBER and _DECIMAL.match(piece):
        return int(piece) if _INTEGER.match(piece) else float(piece)
    return piece


def term_spans(text: str, words: tuple[str, ...] = ()) -> Iterator[tuple[int, int]]:
    """Where each term of a stripped sentence starts and ends. A decimal may be the last one, after `!`."""
    at = 0
    for _ in range(limits.SENTENCE_TOKENS):
        found = (text[at - 1 : at] == "!" and _DECIMAL.match(text, at)) or _PIECE.match(text, at)
        assert found
        piece, at = found[0].strip(), found.end()
        if not piece or text[at : at + 1] not in ("", ".", "!"):
            shown = unmask(text, words)[:80]
            fault = "a . or ! after its quoted text" if piece else "a word on each side of every . and !"
            raise SentenceError(f'"{shown}" needs {fault}.', text)
        yield found.span()
        if at == len(text):
            return
        at += 1
    raise SentenceError(f"a sentence may have at most {limits.SENTENCE_TOKENS} parts.")


def read_sentence(text: str, words: tuple[str, ...] = ()) -> Sentence:
    """Read a sentence that has been through `mask`."""
    text, terms, operators = text.strip(), [], ""
    for start, end in term_spans(text, words):
        terms.append(read_term(text[start:end].strip(), words))
        operators += text[end : end + 1]
    return Sentence(tuple(terms), operators)


_read_again = lru_cache(4096)(read_sentence)


def parse_fact(text: str) -> tuple[tuple[Token, ...], str]:
    """The path and operators of a sentence that has no variables.

    >>> parse_fact("ana.height!1.6")
    (('ana', 'height', 1.6), '.!')
    """
    terms, operators = _read_again(*mask(text))
    path = tuple(term for term in terms if not isinstance(term, Variable))
    if len(path) < len(terms):
        variable = next(str(term) for term in terms if isinstance(term, Variable))
        raise SentenceError(f'"{text}" holds the variable {variable}, which only a query may.', variable)
    return path, operators
