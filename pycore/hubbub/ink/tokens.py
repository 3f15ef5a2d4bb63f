"""What a running story writes, before it is made into lines.

A token is a string, `"\\n"` to end a line, a tuple that holds a whole tidy line with its end,
None for a function that gave nothing, or one of the marks here.
"""

from __future__ import annotations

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


def tidied(words: str, end: str = "") -> str:
    if type(words) is Text:
        return Text(tidy(words) + end, (*words.parts, end) if end else words.parts)
    return tidy(words) + end


def whole_line(words: str) -> tuple[str, str]:
    """The token for a line. It keeps the words as they were written too, in case glue joins them on."""
    return tidied(words, "\n"), words


def words_of(line: tuple[str, ...]) -> str:
    """A whole line without its end."""
    return line[1] if len(line) > 1 else line[0][:-1]


def is_solid(token: Token) -> bool:
    """Whether a token is more than white space, as a function's edges see it."""
    if isinstance(token, str):
        return bool(token.strip(" \t\n"))
    return type(token) is tuple or type(token) is Tag


def trim_start(out: list[Token], start: int) -> bool:
    """Drop the line ends before the first words that a function wrote. Say if it wrote any."""
    for index in range(start, len(out)):
        token = out[index]
        if token is STRING:
            break
        if token == "\n":
            out[index] = None
        elif (type(token) is str and token > "!") or is_solid(token):
            return True
    return False


def trim_end(out: list[Token], start: int) -> None:
    """Drop the white space after the last words that a function wrote."""
    kept = []
    while len(out) > start:
        token = out[-1]
        if (type(token) is str and token > "!") or is_solid(token):
            if type(token) is tuple:
                out[-1] = words_of(token)
            break
        if out.pop() is not None and not isinstance(token, str):
            kept.append(token)
    if kept:
        out += reversed(kept)
