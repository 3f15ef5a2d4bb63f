"""What a running story writes, before it is made into lines.

A token is a string, `"\\n"` to end a line, a `WholeLine`,
None for a function that gave nothing, or one of the marks here.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from hubbub.text import Text, tidy

Token = Any


class Mark(NamedTuple):
    """A token that stands for itself."""

    name: str


class Tag(NamedTuple):
    """A tag with no logic in it."""

    text: str


class LineId(NamedTuple):
    """An `# id:` tag. It joins its line's tags, and changes nothing else."""

    text: str


class Watched(NamedTuple):
    """A watched variable took this value here."""

    name: str
    value: Any


class Unit(NamedTuple):
    """A unit of translation opens. Each of its values lies between `VALUE` and `END`; `END` closes it."""

    context: str
    source: str
    names: tuple[str, ...]


GLUE, STRING, TAG, TAG_END, VALUE, END = MARKS = [
    Mark(name) for name in ("glue", "string", "tag", "tag end", "value", "end")
]


class OutputLine:
    """What one `Continue()` gives in Ink, and the watched variables as they stood at its end."""

    __slots__ = ("tags", "text", "watched")

    def __init__(self, text: str, tags: list[str], watched: Mapping[str, Any]) -> None:
        self.text = text
        self.tags = tags
        self.watched = watched

    def __repr__(self) -> str:
        return f"OutputLine({self.text!r}, {self.tags})"


class WholeLine(OutputLine):
    """Fixed words and the end of their line. It is made once, and mostly given out as it is.

    It keeps the `words` as they were written too, in case glue joins them on.
    """

    __slots__ = ("words",)

    def __init__(self, words: str) -> None:
        self.words, self.tags, self.watched = words, [], {}
        line = tidy(words) + "\n"
        self.text = Text(line, (*words.parts, "\n")) if type(words) is Text else line


def is_solid(token: Token) -> bool:
    """Whether a token is more than white space, as a function's edges see it.

    Most words are past "!" in the alphabet. The loops below test that first, which saves a call.
    """
    if isinstance(token, str):
        return bool(token.strip(" \t\n"))
    return type(token) is WholeLine or type(token) is Tag


def trim_start(out: list[Token], start: int) -> bool:
    """Drop the line ends before the first words that a function wrote. Say if it wrote any."""
    while start < len(out) and (token := out[start]) is not STRING:
        if (type(token) is str and token > "!") or is_solid(token):
            return True
        if token == "\n":
            out[start] = None
        start += 1
    return False


def trim_end(out: list[Token], start: int) -> None:
    """Drop the white space after the last words that a function wrote."""
    kept = []
    while len(out) > start:
        token = out[-1]
        if token != "\n" and ((type(token) is str and token > "!") or is_solid(token)):
            if type(token) is WholeLine:
                out[-1] = token.words
            break
        if out.pop() is not None and not isinstance(token, str):
            kept.append(token)
    if kept:
        out += reversed(kept)
