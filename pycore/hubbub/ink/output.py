"""Makes tokens into lines and strings, by Ink's rules for glue, tags and white space."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from operator import length_hint
from typing import Any

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.ink.tokens import (
    GLUE,
    STRING,
    TAG,
    TAG_END,
    LineId,
    Tag,
    Token,
    Watched,
    is_solid,
    tidied,
    words_of,
)
from hubbub.text import Text

Join = Callable[[list[Token]], str]

_NOTHING, _SPACE, _WORDS = range(3)
_LOOSE, _GLUED, _STUCK = range(3)
_MOST_TEXT = 20 * limits.STRING_LENGTH


class OutputLine:
    """What one `Continue()` gives in Ink, and the watched variables as they stood at its end."""

    __slots__ = ("tags", "text", "watched")

    def __init__(self, text: str, tags: list[str], watched: Mapping[str, Any]) -> None:
        self.text = text
        self.tags = tags
        self.watched = watched

    def __repr__(self) -> str:
        return f"OutputLine({self.text!r}, {self.tags})"


def _read_tag(tokens: Iterable[Token], join: Join) -> str:
    pieces = []
    for token in tokens:
        if token is TAG_END:
            break
        if isinstance(token, str):
            pieces.append(token)
    return tidied(join(pieces))


def make_lines(
    tokens: list[Token], join: Join, watched: Mapping[str, Any], *, final: bool
) -> tuple[list[OutputLine], int]:
    """The finished lines, and how many tokens they took. If `final`, the last line is finished too.

    This is the busiest loop of a story, so its state is in local variables.
    """
    lines: list[OutputLine] = []
    pieces: list[Token] = []
    tags: list[str] = []
    filled, glue = _NOTHING, _LOOSE
    # Glue can reopen the last line that had words: `lines[solid - 1]`, made of `last` from token `start` on.
    last: Any = []
    # It may do so again and again, so the words of such a line are joined only at the end.
    reopened: dict[int, tuple[OutputLine, list[Token]]] = {}
    solid = start = used = size = index = 0
    stream = iter(tokens)
    for token in stream:
        index += 1
        kind = type(token)
        if kind is tuple:
            if not (filled or glue or pieces or tags):
                lines.append(OutputLine(token[0], [], watched))
                last, solid, start, used = token, len(lines), used, index
                continue
            pieces.append(words_of(token))
            filled = _WORDS
            if glue == _STUCK:
                continue
            glue, kind, token = _LOOSE, str, "\n"
        if kind is str or kind is Text:
            if token != "\n":
                pieces.append(token)
                size += len(token)
                if token > "!" or token.strip(" \t"):
                    filled = _WORDS
                    if glue == _GLUED:
                        glue = _LOOSE
                elif not filled:
                    filled = _SPACE
            elif glue:
                pass
            elif filled:
                if size > _MOST_TEXT:
                    break
                if filled == _WORDS:
                    if pieces is last:
                        lines.append(OutputLine("", tags, watched))
                        reopened[len(lines)] = lines[-1], pieces
                    else:
                        lines.append(OutputLine(tidied(join(pieces), "\n"), tags, watched))
                    last, solid, start = pieces, len(lines), used
                else:
                    lines.append(OutputLine("\n", [], watched))
                pieces, tags, filled, used = [], [], _NOTHING, index
            elif not pieces:
                tags, used = [], index
        elif token is GLUE:
            if lines and filled != _WORDS:
                last = [words_of(last)] if type(last) is tuple else last if solid else []
                if pieces:
                    last += [piece for piece in pieces if not isinstance(piece, str)]
                if solid:
                    lines[solid - 1].tags += tags
                    tags = lines[solid - 1].tags
                pieces = last
                del lines[solid and solid - 1 :]
                filled, used = _WORDS if solid else _SPACE, start
            glue = glue or _GLUED
        elif kind is Tag or token is TAG:
            if tag := token.text if kind is Tag else _read_tag(stream, join):
                tags.append(tag)
                filled = _WORDS
            index = len(tokens) - length_hint(stream)
            # In Ink, words cannot use up glue that lies before a tag, so it holds until the next choice.
            glue = glue and _STUCK
        elif kind is LineId:
            tags.append(token.text)
        elif kind is Watched:
            watched = {**watched, token.name: token.value}
        elif token is STRING:
            break
        elif token is not None:
            pieces.append(token)
    if size > _MOST_TEXT:
        raise PlayError(f"the story wrote over {_MOST_TEXT:,} characters at once. Does it loop?")
    if reopened:
        for line, words in reopened.values():
            line.text = tidied(join(words), "\n")
    if final and filled == _WORDS:
        lines.append(OutputLine(tidied(join(pieces)), tags, watched))
    elif final and len(lines) > solid:
        del lines[solid or 1 :]
    return lines, len(tokens) if final else used


def take_string(out: list[Token], join: Join) -> tuple[str, list[str]]:
    """Take what was written since the last `STRING` mark: its text, and its tags."""
    start = len(out) - 1
    while out[start] is not STRING:
        start -= 1
    stream = iter(out[start + 1 :])
    del out[start:]
    pieces: list[Token] = []
    tags: list[str] = []
    line_end = None
    glued = False
    for token in stream:
        kind = type(token)
        if kind is tuple:
            pieces += (words_of(token), "\n")
        elif token == "\n":
            if line_end is None and not glued:
                line_end = len(pieces)
                pieces.append(token)
        elif token is GLUE:
            if line_end is not None:
                pieces[line_end:] = [piece for piece in pieces[line_end:] if not isinstance(piece, str)]
            line_end, glued = None, True
        elif kind is Tag or kind is LineId or token is TAG:
            tags.append(_read_tag(stream, join) if token is TAG else token.text)
        elif kind is Watched:
            out.append(token)
        elif token is not None:
            pieces.append(token)
            if (glued or line_end is not None) and is_solid(token):
                line_end, glued = None, False
    if len(pieces) > 20 and sum(len(piece) for piece in pieces) > limits.STRING_LENGTH:
        raise PlayError(f"this text has grown past {limits.STRING_LENGTH:,} characters. Does it loop?")
    return join(pieces), tags
