"""The state of a running story, and the steps that its generated code takes.

A block is a function that takes the machine and gives the next block, or None to stop.
A call frame is a dict of temporaries. Under `BACK` it holds the block to return to and,
if it is a function's, under `MARK` the point in the output where the function began, or -1
once it has written words. Choices and threads share every frame but the top one, so a lower
frame is copied before it is changed.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal
from zlib import crc32

from hubbub import limits
from hubbub.errors import HubbubError, PlayError
from hubbub.ink.host import External
from hubbub.ink.lists import EMPTY, InkList, keep, list_count
from hubbub.ink.output import make_lines, take_string
from hubbub.ink.tokens import STRING, OutputLine, Token, Watched, WholeLine, is_solid, trim_end, trim_start
from hubbub.ink.values import Ref, Target, fits, from_host, show, to_host

if TYPE_CHECKING:
    from hubbub.ink.program import Program

Block = Callable[["Machine"], Any]
Frame = dict[str, Any]
Status = Literal["ready", "asking", "choices", "done", "end", "ran-out", "fault"]

BACK, MARK = "<", "^"
_EMPTY: list[Frame] = [{}]
_MODULUS = 2147483647
_HOST_STEPS = 20


class Choice:
    """A choice on offer. One with no `text` is a fallback. Neither it nor its frames are ever changed."""

    __slots__ = ("block", "frames", "tags", "text")

    def __init__(self, block: Block, frames: list[Frame], text: str, tags: list[str]) -> None:
        self.block = block
        self.frames = frames
        self.text = text
        self.tags = tags

    def __repr__(self) -> str:
        return f"Choice({self.text!r})"


class Machine:
    """Attributes with one letter are those that generated code uses most: globals and temporaries."""

    # Past 30 attributes, those in an instance's dict are slower to reach.
    __slots__ = (
        "acts", "after_change", "answer", "applied", "asked", "changes", "choices", "counts", "drawn",
        "ended_at", "entries", "externals", "fallbacks", "frames", "g", "has_used_seed", "hosts",
        "lines", "next", "out", "pause_at_entry", "program", "seed", "shuffles", "status", "steps", "stops",
        "t", "tags", "threads", "turn", "turns", "value", "watched",
    )  # fmt: skip

    def __init__(
        self, program: Program, variables: dict[str, Any], externals: Mapping[str, External]
    ) -> None:
        self.program = program
        self.externals = externals
        self.hosts: list[str] = []
        self.g = variables
        self.counts: dict[str, int] = {}
        self.turns: dict[str, int] = {}
        self.changes: Mapping[str, int] = {}
        self.applied: Mapping[str, int] = {}
        self.turn = self.seed = self.drawn = 0
        self.shuffles = self.stops = self.acts = True
        self.has_used_seed = False
        self.out: list[Token] = []
        self.lines: deque[OutputLine] = deque()
        self.watched: Mapping[str, Any] = {}
        self.tags: tuple[str, ...] = ()
        self.entries = 0
        self.pause_at_entry: int | None = None
        self.steps = 0
        self.value: Any = None
        self.ended_at = (0, 0, 1)
        self.answer: Sequence[Any] = ()
        self.after_change: Callable[[Any], None] | None = None
        self.threads: list[tuple[Block, list[Frame]]] = []
        self.fallbacks: list[Choice] = []
        self.begin(None, [{}])

    def begin(self, block: Block | None, frames: list[Frame]) -> None:
        """Leave whatever was under way, and get ready to run `block`."""
        self.next = block
        self.frames = frames
        self.t = frames[-1]
        self.choices: list[Choice] = []
        if self.threads or self.fallbacks:
            self.threads, self.fallbacks = [], []
        self.asked = False
        self.status: Status = "ready"

    def visit(self, path: str) -> None:
        """Count a visit to a knot, a stitch or a label."""
        counts = self.counts
        counts[path] = counts[path] + 1 if path in counts else 1
        self.turns[path] = self.turn

    def enter(self, block: Block) -> Block | None:
        """Go into another knot. Unless this is a tunnel or a thread, it is counted in `entries`."""
        if len(self.frames) > 1 or self.threads:
            return block
        self.entries += 1
        if self.entries != self.pause_at_entry:
            return block
        self.flush()
        self.next, self.status = block, "ready"
        return None

    def step(self, key: str) -> int:
        """Count a pass through a sequence, and give the number of earlier ones."""
        passes = self.counts.get(key, 0)
        self.counts[key] = passes + 1
        return passes

    def shuffled(self, key: str, passes: int, size: int) -> int:
        """Which element a shuffle plays. Each round has an order of its own."""
        if not self.shuffles:
            return passes % size
        self.has_used_seed = True
        state = crc32(f"{self.seed} {passes // size} {key}".encode()) % (_MODULUS - 1) + 1
        left = list(range(size))
        for _ in range(passes % size + 1):
            state = state * 48271 % _MODULUS
            picked = left.pop(state % len(left))
        return picked

    def offer(self, block: Block, text: str, tags: Sequence[str]) -> None:
        """Gather a choice, with the call stack as it stands."""
        self.choices.append(Choice(block, _with_own_top(self.frames), text, [*tags]))

    def offer_fixed(self, block: Block, text: str) -> None:
        """The same for fixed words with no tags. With nothing on the stack, it is the same every time."""
        if self.t:
            self.offer(block, text, ())
        else:
            fixed = self.program.choices
            self.choices.append(fixed.get(block) or fixed.setdefault(block, Choice(block, _EMPTY, text, [])))

    def offer_fallback(self, block: Block) -> None:
        self.fallbacks.append(Choice(block, _with_own_top(self.frames), "", []))

    def take(self, choice: Choice) -> None:
        """Get ready to run a choice."""
        self.begin(choice.block, [{}] if choice.frames is _EMPTY else _with_own_top(choice.frames))

    def string(self) -> str:
        """The string written since `STRING` was. Its tags are left in `tags`."""
        words, tags = take_string(self.out, self.program.join, self.program.finish)
        self.tags = tuple(tags) if tags else ()
        return fits(words)

    def call(self, block: Block, back: Block, frame: Frame) -> Block:
        """Enter a function."""
        frame[BACK] = back
        frame[MARK] = len(self.out)
        self.frames.append(frame)
        self.t = frame
        return block

    def give(self, value: Any = None) -> Any:
        """Return from a function, trimming the white space round what it wrote."""
        frame = self.frames.pop()
        self.t = self.frames[-1]
        self.value = value
        start, out = frame[MARK], self.out
        if start != len(out):
            if start >= 0 and trim_start(out, start) and self.t.get(MARK, -1) >= 0:
                self._note_words()
            trim_end(out, start if start > 0 else 0)
        return frame[BACK]

    def _note_words(self) -> None:
        """Once a function has written words, even into a string, so have those that called it."""
        for frame in reversed(self.frames):
            if frame.get(MARK, -1) < 0:
                break
            trim_start(self.out, frame[MARK])
            frame[MARK] = -1

    def tunnel(self, back: Block) -> None:
        """Enter a tunnel."""
        self.t = {BACK: back}
        self.frames.append(self.t)

    def onwards(self) -> Any:
        """Leave a tunnel, and give the block to return to."""
        if BACK not in self.t or MARK in self.t:
            raise PlayError(
                '"->->" returns from a tunnel, but the story is not in one. Enter with "-> name ->".'
            )
        back = self.frames.pop()[BACK]
        self.t = self.frames[-1] = {**self.frames[-1]}
        return back

    def thread(self, back: Block) -> None:
        """Begin a thread, on a copy of the call stack."""
        self.threads.append((back, self.frames))
        self.steps += len(self.frames) // 32
        self.frames = _with_own_top(self.frames)
        self.t = self.frames[-1]

    def done(self) -> Block | None:
        """`-> DONE`: go back to where the thread began, or else stop."""
        if not self.threads:
            self.status = "done"
            return None
        back, self.frames = self.threads.pop()
        self.t = self.frames[-1]
        return back

    def end(self) -> None:
        """`-> END`."""
        self.begin(None, [{}])
        self.status = "end"

    def run_out(self, place: tuple[int, int, int]) -> Any:
        """Reach the end of some content that leads nowhere."""
        if MARK in self.t:
            return self.give()
        if self.threads:
            return self.done()
        self.status, self.ended_at = "ran-out", place
        return None

    def goto(self, target: Any, arguments: Sequence[Any] = (), frame: Frame | None = None) -> Block:
        """The block that a divert target leads to. Arguments go in `frame` for a call, else in this one."""
        if type(target) is not Target or target.path not in self.program:
            raise PlayError(
                f"this needs a divert target, such as -> knot, but was given {show(target)!r:.60}."
            )
        flow = self.program.flows.get(target.path)
        params = flow["params"] if flow else []
        if flow and flow["function"] and frame is None:
            raise PlayError(f'"{target.path}" is a function, so it can be called but not diverted to.')
        if len(arguments) < len(params):
            raise PlayError(f'"{target.path}" takes {len(params)} arguments, but was given {len(arguments)}.')
        if params:
            (self.t if frame is None else frame).update(zip(params, arguments[-len(params) :], strict=True))
        if flow:
            self.visit(target.path)
        return self.program.blocks[target.path]

    def call_target(self, target: Any, back: Block, arguments: Sequence[Any]) -> Block:
        """Call the function that a variable holds."""
        frame: Frame = {}
        return self.call(self.goto(target, arguments, frame), back, frame)

    def load(self, ref: Ref) -> Any:
        """Read through a `ref` parameter."""
        return (self.g if ref.depth < 0 else self.frames[ref.depth]).get(ref.name, 0)

    def store(self, ref: Ref, value: Any) -> None:
        """Assign through a `ref` parameter."""
        scope = self.g if ref.depth < 0 else self.frames[ref.depth]
        if scope is not self.g and scope is not self.t:
            scope = self.frames[ref.depth] = {**scope}
        scope[ref.name] = keep(scope.get(ref.name), value)

    def once(self, ref: Ref, site: str, value: Any) -> Any:
        """The new value for a variable that outlives the story, unless this change has been `applied`
        before.
        """
        if ref.depth >= 0:
            return value
        key = f"{ref.name} {site}"
        self.changes = {**self.changes, key: self.changes.get(key, 0) + 1}
        return value if self.changes[key] > self.applied.get(key, 0) else self.g[ref.name]

    def read_count(self, target: Any) -> int:
        """`READ_COUNT`."""
        return self.counts.get(_path(target, "READ_COUNT"), 0)

    def turns_since(self, target: Any) -> int:
        """`TURNS_SINCE`."""
        return self.turn - self.turns.get(_path(target, "TURNS_SINCE"), self.turn + 1)

    def _draw(self) -> int:
        """inkjs's generator, so that a seed gives the same story in both."""
        self.has_used_seed, seed = True, self.seed + self.drawn
        state = seed % _MODULUS if seed > 0 else -(-seed % _MODULUS)
        self.drawn = (state if state > 0 else state + _MODULUS - 1) * 48271 % _MODULUS
        return self.drawn

    def random(self, low: Any, high: Any) -> int:
        """`RANDOM`. It takes 6.0 for 6, since a stat may be either."""
        if type(low) is float or type(high) is float:
            low, high = (int(end) if type(end) is float and end.is_integer() else end for end in (low, high))
        if type(low) is not int or type(high) is not int or high < low:
            raise PlayError(
                f"RANDOM needs two whole numbers, the smaller first, not {show(low)} and {show(high)}."
            )
        return self._draw() % (high - low + 1) + low

    def list_random(self, items: Any) -> InkList:
        """`LIST_RANDOM`."""
        size = list_count(items)
        picked: InkList = list(items)[self._draw() % size].alone if size else EMPTY
        return picked

    def seed_random(self, seed: Any) -> None:
        """`SEED_RANDOM`."""
        if type(seed) is not int:
            raise PlayError(f"SEED_RANDOM needs a whole number, not {show(seed)}.")
        self.seed, self.drawn = seed, 0

    def host(self, name: str, *arguments: Any) -> Any:
        """Call one of the host's functions. `hosts` names those that are under way."""
        self.steps += _HOST_STEPS
        if not self.acts and name in self.program.changing:
            return 0
        if name not in self.externals:
            raise PlayError(f'nothing provides the EXTERNAL "{name}". Write an Ink function of that name.')
        self.hosts.append(name)
        try:
            return from_host(self.externals[name](*map(to_host, arguments)))
        except HubbubError:
            raise
        except Exception as error:
            raise PlayError(f"{name}(…) failed: {type(error).__name__}: {error}") from error
        finally:
            self.hosts.pop()

    def change(self, block: Block, name: str, *arguments: Any) -> Any:
        """Call a function that changes the world, first thing in `block`, unless its `answer` is known."""
        (result,), self.answer = self.answer or (self.host(name, *arguments),), ()
        if self.after_change:
            self.next = block
            self.after_change(result)
        return result

    def copy(self) -> Machine:
        """A machine that stays as this one is now."""
        twin = object.__new__(Machine)
        twin._become(self)
        twin.g, twin.counts, twin.turns = dict(self.g), self.counts.copy(), self.turns.copy()
        twin.out, twin.lines = self.out[:], self.lines.copy()
        twin.frames = [*map(dict, self.frames)]
        twin.choices, twin.fallbacks = self.choices[:], self.fallbacks[:]
        twin.threads = [(back, [*map(dict, frames)]) for back, frames in self.threads]
        return twin

    def return_to(self, copy: Machine) -> None:
        """The globals and the output keep their containers, since others refer to those."""
        dict.update(self.g, copy.g)
        self.out[:] = copy.out
        copy.g, copy.out, copy.t = self.g, self.out, copy.frames[-1]
        copy.externals, copy.pause_at_entry = self.externals, self.pause_at_entry
        self._become(copy)

    def _become(self, other: Machine) -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(other, name))

    def before_change(self, block: Block) -> Block | None:
        """Go on to a block that changes the world, unless a finished line should be read first."""
        if self.stops and self.out and self._settle():
            self.next, self.status = block, "ready"
            return None
        return block

    def after_asking(self, block: Block) -> Block | None:
        """Stop at the end of a line, if it asked the player something."""
        if not self.asked or not self.stops:
            return block
        self._settle()
        if MARK not in self.t and not any(token is STRING for token in self.out):
            self.flush()
        elif any(map(is_solid, self.out)):
            return block  # a function, called from the middle of a line
        self.next, self.status, self.asked = block, "asking", False
        return None

    def flush(self) -> None:
        """Make all that has been written into lines. If it is all whole lines, they are ready."""
        out = self.out
        try:
            for token in out:
                if type(token) is not WholeLine or self.watched:
                    self.lines += make_lines(out, self.program.finish, self.watched, final=True)[0]
                    break
            else:
                self.lines += out
        finally:
            del out[:]
        if self.watched:
            self.watched = {name: to_host(self.g[name]) for name in self.watched}

    def _settle(self) -> bool:
        """Take the finished lines from the output, and say if any has something to show."""
        functions = [frame for frame in self.frames if frame.get(MARK, -1) >= 0]
        for frame in functions:
            if trim_start(self.out, frame[MARK]):
                frame[MARK] = -1
        lines, used = make_lines(self.out, self.program.finish, self.watched, final=False)
        if self.watched:
            changes = {token.name: token.value for token in self.out[:used] if type(token) is Watched}
            self.watched = {**self.watched, **changes}
        self.steps += len(self.out) + len(self.frames)
        del self.out[:used]
        for frame in functions:
            if frame[MARK] >= 0:
                frame[MARK] = max(frame[MARK] - used, 0)
        self.lines += lines
        return any(line.tags or line.text != "\n" for line in lines)

    def check_limits(self) -> None:
        """Refuse a story that is running away. Long strings count as work, being slow to copy."""
        self.steps += sum(len(v) for v in (*self.g.values(), *self.t.values()) if isinstance(v, str)) // 64
        if len(self.frames) + len(self.threads) > limits.CALL_DEPTH:
            problem = f"opened {limits.CALL_DEPTH:,} functions, tunnels and threads inside one another"
        elif len(self.out) // 4 + len(self.lines) + len(self.choices) + len(self.fallbacks) > limits.LINES:
            problem = f"made {limits.LINES:,} lines and choices without waiting for the player"
        elif self.steps > limits.STEPS:
            problem = f"took {limits.STEPS:,} steps without waiting for the player"
        else:
            return
        raise PlayError(f"the story {problem}. Look for a loop here that never ends.")


def _with_own_top(frames: list[Frame]) -> list[Frame]:
    """A call stack that shares every frame but the top one. In Pyodide, unpacking is quicker than `copy`."""
    own = [*frames]
    own[-1] = {**own[-1]}
    return own


def _path(target: Any, user: str) -> str:
    if type(target) is not Target:
        raise PlayError(f"{user} needs a divert target, as in {user}(-> knot), but was given {show(target)}.")
    return target.path
