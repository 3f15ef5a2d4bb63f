"""A cursor in a chunk, with what has been found on the way."""

from __future__ import annotations

import re

from hubbub import limits
from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import nodes
from hubbub.compiler.ink.chunk import Chunk, Mistake
from hubbub.compiler.problem import Problem

SPACE = r"[ \t\xa0]*+"
_LETTER = r"[\w\x80-\x9f\xa1-\u03ff\u0530-\u0eff\u30fc]"
NAME = rf"(?![0-9]++(?!{_LETTER})){_LETTER}++"
WORD_END = rf"(?!{_LETTER})"

_SPACE = re.compile(SPACE)
_NAME = re.compile(rf"{SPACE}({NAME})")
_LINE_END = re.compile(rf"{SPACE}(?:\n|\Z)")


class UnreadableError(Exception):
    """The rest of this line makes no sense."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


class Scanner:
    """`calls` and `reads` gather the names that logic calls, and those that it otherwise uses."""

    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        self.text = chunk.text
        self.at = 0
        self.depth = 0
        self.mistakes: list[Mistake] = []
        self.calls: list[str] = []
        self.reads: list[str] = []

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Move past a pattern, if it is next."""
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def skip(self, literal: str) -> bool:
        """Move past some exact text, if it is next."""
        if found := self.text.startswith(literal, self.at):
            self.at += len(literal)
        return found

    def space(self) -> None:
        """Move past spaces and tabs."""
        self.take(_SPACE)

    def peek(self) -> str:
        """The next character, or an empty string at the end."""
        return self.text[self.at : self.at + 1]

    def newline(self) -> bool:
        """Move to the next line, if nothing is left on this one."""
        return bool(self.take(_LINE_END))

    def line_end(self) -> int:
        """The offset at which this line ends."""
        end = self.text.find("\n", self.at)
        return len(self.text) if end < 0 else end

    def name(self, of: str) -> nodes.Name:
        """Read a name, which must be next."""
        if not (match := self.take(_NAME)):
            self.space()
            raise self.expected(f"the name of {of}")
        return nodes.Name(*match.span(1), match[1])

    def note(self, problem: Problem, at: int, end: int, **fields: object) -> None:
        """Record a mistake, and read on."""
        self.mistakes.append(Mistake(problem, self.chunk.place(at, end), fields))

    def unreadable(self, problem: Problem, at: int, end: int, **fields: object) -> UnreadableError:
        """A mistake to raise."""
        return UnreadableError(Mistake(problem, self.chunk.place(at, end), fields))

    def expected(self, what: str) -> UnreadableError:
        """The mistake to raise when something else should be next."""
        rest = self.text[self.at : min(self.line_end(), self.at + 200)].split()
        found = f'"{rest[0][:30]}"' if rest else "the end of the line"
        end = self.at + (len(rest[0]) if rest else 0)
        return self.unreadable(problems.INK_SYNTAX, self.at, end, what=f"expected {what}, but found {found}")

    def check_depth(self, depth: int, at: int) -> None:
        """Refuse nesting past the limit."""
        if depth > limits.NESTING:
            raise self.unreadable(problems.INK_TOO_DEEP, at, at + 1, limit=limits.NESTING)
