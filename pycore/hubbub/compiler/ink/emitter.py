"""Writes one flow's Python: a function for each block, and a key for each point that a save may name.

A writer's words reach this code only through `repr`, and no name of theirs becomes a name in it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from zlib import crc32

from hubbub.compiler.ink import slots
from hubbub.compiler.ink.line_ends import without_idle_line_ends
from hubbub.compiler.ink.prose import LINE_ID

# Python's own compiler recurses on each `if` and `elif`, and Pyodide's stack is small.
DEEPEST = 24

NEWLINE = repr("\n")

Case = tuple[Callable[[], str] | None, Callable[[], None]]


class Block:
    """It is `closed` once it cannot run off its end."""

    def __init__(self, name: str = "", place: str = "") -> None:
        self.name = name
        self.lines = [f"def {name}(s): {place}"]
        self.closed = not name
        self.place = place


class Cursor(NamedTuple):
    """Where the next statement goes. `depth` counts each `elif` above it as well."""

    block: Block
    indent: int = 1
    depth: int = 0


def _hash(text: str) -> str:
    return f"{crc32(''.join(LINE_ID.sub('', text).split()).encode()):x}"


class Emitter:
    """`place` is the comment that ties the next statements to their Ink.

    While it `is_between_lines`, every way to the cursor has just ended a line.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.place = ""
        self.cursor = Cursor(Block())
        self.is_between_lines = False
        self._blocks: list[Block] = []
        self._constants: dict[str, str] = {}
        self._named: dict[str, int] = {path: 0}
        self._points: list[str | tuple[str, str, Callable[[], str]]] = [path]
        self._tokens: list[str] = []
        self._covers = False
        self._count = self._slots = 0

    @property
    def live(self) -> bool:
        """Whether the story can reach the cursor."""
        return bool(self.cursor.block.name)

    def label(self) -> str:
        """A name for a block that no save can name."""
        self._count += 1
        return f"b{self._count}"

    def slot(self, number: int) -> str:
        """The key under which a statement sets aside its value of this number."""
        self._slots += 1
        return slots.key(self._slots, number)

    def named(self, path: str) -> int:
        """The number of the point that is this flow, or one of its labels."""
        if path not in self._named:
            self._named[path] = len(self._points)
            self._points.append(path)
        return self._named[path]

    def point(self, words: str, setting: str, more: Callable[[], str]) -> int:
        """Number a point that is known by its words, then its setting, then whatever `more` gives."""
        self._points.append((_hash(words), _hash(setting), more))
        return len(self._points) - 1

    def constant(self, code: str) -> str:
        """A name for a value that is worked out once, when the flow is loaded."""
        return self._constants.setdefault(code, f"c{len(self._constants)}")

    def start(self, name: str) -> None:
        """Begin a block."""
        self.flush()
        block = Block(name, self.place)
        self._blocks.append(block)
        self.cursor, self.is_between_lines = Cursor(block), False

    def move(self, cursor: Cursor) -> None:
        """Carry on somewhere else."""
        self.flush()
        self.cursor, self.is_between_lines = cursor, False

    def write(self, token: str) -> None:
        """Add a token to the output. Those that come together are added in one step."""
        self._tokens.append(token)
        self.is_between_lines = False

    def end_line(self, token: str = NEWLINE) -> None:
        """Write a token that ends a line. A bare end does nothing after another, and is left out."""
        if token != NEWLINE or not self.is_between_lines:
            self.write(token)
        elif self._covers:
            self.emit("pass")
        self.is_between_lines = True

    def cover(self) -> None:
        """Mark the next statement as one that coverage reports on."""
        self.flush()
        self._covers = True

    def flush(self) -> None:
        """Emit the output that is waiting."""
        if tokens := self._tokens:
            self._tokens = []
            self.emit(f"s.out.append({tokens[0]})" if len(tokens) == 1 else f"s.out+=({','.join(tokens)})")

    def emit(self, statement: str) -> None:
        """Add a statement."""
        self.flush()
        block, indent, _ = self.cursor
        if self._covers and not statement.startswith(("s.", "pass")):
            self.emit("pass")
        if self._covers or block.place != self.place:
            statement += f" {self.place}{'!' * self._covers}"
            block.place, self._covers = self.place, False
        block.lines.append(" " * indent + statement)

    def leave(self, following: str) -> None:
        """Go to another block. What is emitted next cannot be reached."""
        self.emit(f"return {following}")
        self.cursor.block.closed |= self.cursor.indent == 1
        self.cursor = Cursor(Block())

    def carry_on(self, name: str, following: str = "") -> None:
        """Leave, and begin the block that comes afterwards."""
        self.leave(following or name)
        self.start(name)

    def fresh_block(self) -> str:
        """Carry on at the top of a block, which may be this one, and give its name."""
        self.flush()
        if not self.live or len(self.cursor.block.lines) > 1:
            self.carry_on(self.label())
        return self.cursor.block.name

    def mark(self) -> tuple[Cursor, int]:
        """The very spot of the cursor. It differs once anything has been emitted or written."""
        return self.cursor, len(self.cursor.block.lines) + len(self._tokens)

    def insert(self, mark: tuple[Cursor, int], statement: str) -> None:
        """Add a statement at a spot that was marked while no output was waiting."""
        (block, indent, _), index = mark
        block.lines.insert(index, " " * indent + statement)

    @contextmanager
    def joined(self) -> Iterator[None]:
        """Afterwards, whatever ran off the end of a block begun meanwhile meets the cursor as it was."""
        self.flush()
        origin, first = self.cursor, len(self._blocks)
        yield
        self.move(origin)
        if loose := [block for block in self._blocks[first:] if not block.closed]:
            name = self.label()
            for block in loose:
                block.lines.append(f" return {name}")
                block.closed = True
            self.carry_on(name)

    def branches(self, cases: Iterable[Case]) -> None:
        """Emit the body of the first case whose test holds. A test may emit statements; None is `else`."""
        ends: list[bool] = []
        with self.joined():
            for index, (test, body) in enumerate(cases):
                head, keyword = self.cursor, "if"
                if index:
                    head.block.lines.append(" " * head.indent + "else:")
                    self.cursor = Cursor(head.block, head.indent + 1, head.depth + 1)
                if test and self.cursor.depth > DEEPEST:
                    self.carry_on(self.label())
                if not test:
                    ends.append(self._body(body))
                    break
                before = self.mark()
                condition = test()
                if index and before == self.mark() and self.cursor.block is head.block:
                    head.block.lines.pop()
                    self.cursor, keyword = Cursor(head.block, head.indent, head.depth + 1), "elif"
                self.emit(f"{keyword} {condition}:")
                head = self.cursor
                self.cursor = Cursor(head.block, head.indent + 1, head.depth + 1)
                ends.append(self._body(body))
                self.cursor = head
            else:
                ends.append(self.is_between_lines)
        self.is_between_lines = all(ends)

    def _body(self, body: Callable[[], None]) -> bool:
        """Says whether it ends between lines. What follows is as if it had not been run."""
        before, was_between_lines = self.mark(), self.is_between_lines
        body()
        if self.mark() == before:
            self.emit("pass")
        self.flush()
        ends, self.is_between_lines = self.is_between_lines, was_between_lines
        return ends

    def finish(self, *, is_function: bool) -> tuple[str, list[str]]:
        """The code, and the key of each point."""
        blocks = [
            "\n".join(without_idle_line_ends(block.lines, is_first=not at) if is_function else block.lines)
            for at, block in enumerate(self._blocks)
        ]
        lines = [f"{name}={code}" for code, name in self._constants.items()]
        lines += slots.placed(blocks) if self._slots else blocks
        unnamed = [point for point in self._points if not isinstance(point, str)]
        namesakes = Counter(words for words, _, _ in unnamed)
        twins = Counter((words, setting) for words, setting, _ in unnamed)
        keys = []
        for point in self._points:
            if not isinstance(point, str):
                words, setting, more = point
                twin = (
                    "+" + _hash(more()) if twins[words, setting] > 1 else "+" if namesakes[words] > 1 else ""
                )
                point = f"{self.path}:{words}:{setting}:{twin}"
            keys.append(point)
        copies, seen = Counter(keys), Counter[str]()
        for index, key in enumerate(keys):
            if copies[key] > 1:
                seen[key] += 1
                keys[index] = f"{key}+{seen[key]}/{copies[key]}"
        return "\n".join(lines), keys
