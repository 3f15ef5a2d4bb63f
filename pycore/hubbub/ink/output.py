"""Makes tokens into lines and strings, by Ink's rules for glue, tags and white space."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from operator import length_hint
from typing import Any

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.ink.tokens import (
    END,
    GLUE,
    STRING,
    TAG,
    TAG_END,
    VALUE,
    LineId,
    OutputLine,
    Tag,
    Token,
    Unit,
    Watched,
    WholeLine,
    is_solid,
)
from hubbub.text import Text, tidy

Join = Callable[[list[Token]], str]
Finish = Callable[[list[Token], str], str]
"""Joins the pieces of a line, tidies it, and gives it an end."""

_NOTHING, _SPACE, _WORDS = range(3)
_LOOSE, _GLUED, _STUCK = range(3)
_MOST_TEXT = 20 * limits.STRING_LENGTH
_BLANK = OutputLine("\n", [], {})


def plain_line(pieces: list[Token], end: str) -> str:
    """The `Finish` of a story whose text has no parts."""
    return tidy("".join(pieces)) + end


def _read_tag(tokens: Iterable[Token], finish: Finish) -> str:
    pieces = []
    for token in tokens:
        if token is TAG_END:
            break
        if isinstance(token, str):
            pieces.append(token)
    return finish(pieces, "")


def make_lines(
    tokens: list[Token], finish: Finish, watched: Mapping[str, Any], *, final: bool
) -> tuple[list[OutputLine], int]:
    """The finished lines, and how many tokens they took. If `final`, the last line is finished too.

    This is the busiest loop of a story, so its state is in local variables.
    """
    lines: list[OutputLine] = []
    pieces: list[Token] = []
    tags: list[str] = []
    filled = glue = size = start = used = blanks = 0
    # Glue can reopen the last line that had words. It was made of `last`, from token `start` on.
    last: Any = None
    # It may do so again and again, so the words of such a line are joined only at the end.
    reopened: dict[int, tuple[OutputLine, list[Token]]] | None = None
    stream = iter(tokens)
    for token in stream:
        kind = type(token)
        if kind is WholeLine:
            if not (pieces or glue or tags):
                lines.append(OutputLine(token.text, [], watched) if watched else token)
                last, blanks = token, 0
                if not final:
                    start, used = used, len(tokens) - length_hint(stream)
                continue
            pieces.append(token.words)
            filled = _WORDS
            if glue == _STUCK:
                continue
            glue, kind, token = _LOOSE, str, "\n"
        if kind is str or kind is Text:
            if token != "\n":
                pieces.append(token)
                size += len(token)
                if filled == _WORDS and not glue:
                    continue
                if token > "!" or token.strip(" \t"):
                    filled = _WORDS
                    if glue == _GLUED:
                        glue = _LOOSE
                elif not filled:
                    filled = _SPACE
            elif final and not (pieces or tags):
                continue
            elif not glue and (filled or not pieces):
                if size > _MOST_TEXT:
                    break
                if filled == _WORDS:
                    if pieces is last:
                        lines.append(OutputLine("", tags, watched))
                        reopened = reopened or {}
                        reopened[len(lines)] = lines[-1], pieces
                    else:
                        lines.append(OutputLine(finish(pieces, "\n"), tags, watched))
                    last, blanks, start = pieces, 0, used
                elif filled:
                    lines.append(OutputLine("\n", [], watched) if watched else _BLANK)
                    blanks += 1
                if filled or tags:
                    pieces, tags, filled = [], [], _NOTHING
                if not final:
                    used = len(tokens) - length_hint(stream)
        elif token is None:
            continue
        elif token is END or token is VALUE or kind is Unit:
            pieces.append(token)
        elif token is GLUE:
            if lines and filled != _WORDS:
                del lines[len(lines) - blanks :]
                last = [] if not lines else [last.words] if type(last) is WholeLine else last
                if pieces:
                    last += [piece for piece in pieces if not isinstance(piece, str)]
                filled = _WORDS if lines else _SPACE
                if lines:
                    tags = lines.pop().tags + tags
                pieces, used, blanks = last, start, 0
            glue = glue or _GLUED
        elif kind is Tag or token is TAG:
            if tag := token.text if kind is Tag else _read_tag(stream, finish):
                tags.append(tag)
                filled = _WORDS
            # In Ink, words cannot use up glue that lies before a tag, so it holds until the next choice.
            glue = glue and _STUCK
        elif kind is LineId:
            tags.append(token.text)
        elif kind is Watched:
            watched = {**watched, token.name: token.value}
        elif token is STRING:
            break
    if size > _MOST_TEXT:
        raise PlayError(f"the story wrote over {_MOST_TEXT:,} characters at once. Does it loop?")
    if reopened:
        for line, words in reopened.values():
            line.text = finish(words, "\n")
    if final and filled == _WORDS:
        lines.append(OutputLine(finish(pieces, ""), tags, watched))
    elif final and blanks:
        del lines[len(lines) - blanks or 1 :]
    return lines, used


def take_string(out: list[Token], join: Join, finish: Finish) -> tuple[str, list[str]]:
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
        if kind is str and line_end is None and not glued and token != "\n":
            pieces.append(token)
        elif kind is WholeLine:
            pieces += (token.words, "\n")
        elif token == "\n":
            if line_end is None and not glued:
                line_end = len(pieces)
                pieces.append(token)
        elif token is GLUE:
            if line_end is not None:
                pieces[line_end:] = [piece for piece in pieces[line_end:] if not isinstance(piece, str)]
            line_end, glued = None, True
        elif kind is Tag or kind is LineId or token is TAG:
            tags.append(_read_tag(stream, finish) if token is TAG else token.text)
        elif kind is Watched:
            out.append(token)
        elif token is not None:
            pieces.append(token)
            if (glued or line_end is not None) and is_solid(token):
                line_end, glued = None, False
    if len(pieces) > 20 and sum(len(piece) for piece in pieces) > limits.STRING_LENGTH:
        raise PlayError(f"this text has grown past {limits.STRING_LENGTH:,} characters. Does it loop?")
    return join(pieces), tags
