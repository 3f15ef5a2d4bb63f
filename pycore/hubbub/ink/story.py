"""One playthrough of an Ink story: lines, choices, variables and saving."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hubbub import limits
from hubbub.errors import Place, PlayError
from hubbub.ink import snapshot
from hubbub.ink.host import External
from hubbub.ink.lists import keep
from hubbub.ink.machine import BACK, MARK, Block, Choice, Frame, Machine, Status
from hubbub.ink.output import make_lines
from hubbub.ink.tokens import OutputLine, Token, Watched
from hubbub.ink.values import Target, from_host, to_host

if TYPE_CHECKING:
    from hubbub.ink.program import Program

_STRIDE = range(128)
_RUNS = frozenset(("ready", "asking"))


class Globals(dict[str, Any]):
    """Globals that tell the host of each change, and note each to a watched one in the output."""

    watch: tuple[str, ...] = ()
    out: list[Token]
    listener: Callable[[str], None] | None = None

    def __setitem__(self, name: str, value: Any) -> None:
        if self.listener and self[name] is not value:
            self.listener(name)
        dict.__setitem__(self, name, value)
        if name in self.watch:
            self.out.append(Watched(name, to_host(value)))


class Story:
    """Made by `Program.start`. `lines`, `choices` and `choose` are all that plain Ink needs.

    A host that must act between lines calls `run`, and then looks at `status`:

    - `ready`: there is more to run, as after a choice, a jump, or a stop before a change;
    - `asking`: likewise, but the line that has just ended asked the player something;
    - `choices`, `done`, `end`;
    - `ran-out`: the content ended with no divert. `fault` says where;
    - `fault`: the lines before a fault have been given, and the next `run` raises it.
    """

    def __init__(
        self,
        program: Program,
        seed: int,
        shuffle: bool,
        externals: Mapping[str, External],
        watch: tuple[str, ...],
        holds_choices: Callable[[], bool] | None,
    ) -> None:
        self.program = program
        self.fault: PlayError | None = None
        self.flow = ""
        self._holds_choices = holds_choices
        self.before_change: Callable[[], None] | None = None
        self._pauses = False
        self._done_at: int | None = None
        self.machine = machine = Machine(program, (Globals if watch else dict)(program.globals), externals)
        machine.seed, machine.shuffles, machine.next = seed, shuffle, program.blocks[""]
        if isinstance(machine.g, Globals):
            machine.g.watch, machine.g.out = watch, machine.out
            machine.watched = {name: self.get(name) for name in watch}

    @property
    def status(self) -> Status:
        """Why the story last stopped."""
        return self.machine.status

    @property
    def choices(self) -> list[Choice]:
        """The choices on offer; during a call to the host, those gathered so far."""
        machine = self.machine
        return [*machine.choices] if machine.status == "choices" or machine.hosts else []

    @property
    def entries(self) -> int:
        """How often this story has gone into a knot from outside it, other than by tunnel or thread."""
        return self.machine.entries

    @property
    def pause_at_entry(self) -> int | None:
        """The story stops as `entries` reaches this number, before anything in that knot is run."""
        return self.machine.pause_at_entry

    @pause_at_entry.setter
    def pause_at_entry(self, number: int | None) -> None:
        self.machine.pause_at_entry = number

    def lines(self) -> Iterator[OutputLine]:
        """The lines up to the next choice or the end. A fault is raised after those before it."""
        machine = self.machine
        machine.steps, lines = 0, machine.lines
        while lines or machine.status in _RUNS:
            if not lines:
                self._advance()
            # One at a time, so that a reader who leaves the loop loses nothing.
            while lines:
                yield lines.popleft()
        if self.fault:
            raise self.fault

    def run(self) -> list[OutputLine]:
        """Run to the next choice, stop or end, and give the lines on the way."""
        machine = self._changed_machine()
        if self._pauses:
            self._pauses = False
        elif machine.status in _RUNS:
            machine.steps = 0
            self._advance()
        lines = [*machine.lines]
        machine.lines.clear()
        if self.fault and machine.status == "fault" and not lines:
            raise self.fault
        return lines

    def choose(self, index: int) -> None:
        """Take a choice, counting from 0."""
        machine = self._changed_machine() if self.before_change else self.machine
        if machine.status != "choices":
            raise PlayError("there is no choice to make now.")
        if type(index) is not int or not 0 <= index < len(machine.choices):
            raise PlayError(f"there is no choice {index!r}: they go from 0 to {len(machine.choices) - 1}.")
        choice = machine.choices[index]
        machine.turn += 1
        if machine.lines:
            machine.lines.clear()
        machine.take(choice)

    def jump(self, path: str, arguments: Sequence[Any] = ()) -> None:
        """Leave everything, and get ready to play a knot, a stitch or a label."""
        machine = self._changed_machine()
        frame = self._frame(path, arguments, function=False)
        machine.turn += 1
        knot, flow = path.partition(".")[0], self.program.flow_of(path)
        for entered in dict.fromkeys((knot, flow)):
            if entered and entered in self.program.flows:
                machine.visit(entered)
        machine.out.clear()
        machine.lines.clear()
        machine.flush()
        machine.begin(self.program.blocks[path], [frame])
        self.fault, self.flow = None, flow
        self._pauses = not machine.enter(self.program.blocks[path])

    def leave(self) -> None:
        """Drop the choices on offer, and whatever else is under way, as if at `-> DONE`."""
        self._changed_machine().out.clear()
        self.machine.flush()
        self.machine.end()
        self.machine.status, self.fault = "done", None

    def evaluate(self, function: str, arguments: Sequence[Any] = ()) -> Any:
        """What an Ink function returns or, if nothing, what it prints. It never stops on the way."""
        frame = self._frame(function, arguments, function=True)
        mine, aside = self._changed_machine(), self._aside()
        machine = aside.machine
        machine.g, machine.counts, machine.turns, machine.acts = mine.g, mine.counts, mine.turns, mine.acts
        block = machine.goto(Target(function), [*frame.values()], frame)
        machine.next = machine.call(block, Machine.done, frame)
        printed = [line.text for line in aside.lines()]
        mine.seed, mine.drawn = machine.seed, machine.drawn
        return self.program.join(printed) if machine.value is None and printed else to_host(machine.value)

    def fork(self) -> Story:
        """A story to `jump` or `evaluate` in, and then throw away.

        It has a copy of the variables and counts. It never stops before a change to the
        world, because it makes none: those calls give 0.
        """
        mine, fork = self.machine, self._aside()
        machine = fork.machine
        machine.g, machine.counts, machine.turns = dict(mine.g), mine.counts.copy(), mine.turns.copy()
        machine.acts = False
        machine.end()
        return fork

    def get(self, name: str) -> Any:
        """The value of a global."""
        if name not in self.program.globals:
            raise PlayError(f'there is no variable called "{name}". Declare it with VAR.')
        return to_host(self.machine.g[name])

    def set(self, name: str, value: Any) -> None:
        """Assign to a global."""
        self._changed_machine().g[name] = keep(self.get(name), from_host(value))

    def report_changes(self, listener: Callable[[str], None]) -> None:
        """From now on, give it the name of each global that is about to change, but for `return_to`."""
        machine = self.machine
        machine.g = machine.g if isinstance(machine.g, Globals) else Globals(machine.g)
        machine.g.listener = listener

    def variables(self) -> dict[str, Any]:
        """Every global, in the order of declaration."""
        return {name: self.get(name) for name in self.program.globals}

    def visits(self, path: str) -> int:
        """How often a knot, a stitch or a label has been visited."""
        return self.machine.counts.get(path, 0)

    def state(self) -> dict[str, Any]:
        """Everything, as JSON data keyed by names."""
        return snapshot.save(self)

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up a state of this same story."""
        snapshot.restore(self, state)

    def copy(self) -> Story:
        """The story as it stands, for its `state`, or to `return_to`."""
        twin = object.__new__(Story)
        twin.program, twin.flow, twin.fault, twin.machine = (
            self.program,
            self.flow,
            self.fault,
            self.machine.copy(),
        )
        return twin

    def return_to(self, copy: Story) -> None:
        """Go back to a copy, which is not used again."""
        self.flow, self.fault, self._pauses = copy.flow, copy.fault, False
        self.machine.return_to(copy.machine)

    def _changed_machine(self) -> Machine:
        if self.before_change:
            self.before_change()
        return self.machine

    def _aside(self) -> Story:
        mine = self.machine
        aside = Story(self.program, mine.seed, mine.shuffles, mine.externals, (), None)
        aside.machine.hosts = mine.hosts
        aside.machine.turn, aside.machine.drawn, aside.machine.stops = mine.turn, mine.drawn, False
        return aside

    def _frame(self, path: str, arguments: Sequence[Any], *, function: bool) -> Frame:
        flow = self.program.flows.get(path)
        if path not in self.program or function != bool(flow and flow["function"]):
            raise PlayError(f'there is no {"function" if function else "knot or stitch"} called "{path}".')
        params = flow["params"] if flow else []
        if len(arguments) != len(params):
            raise PlayError(f'"{path}" takes {len(params)} arguments, but was given {len(arguments)}.')
        return dict(zip(params, map(from_host, arguments), strict=True)) if params else {}

    def _advance(self) -> None:
        """Run blocks until one stops the story, and leave the lines in the machine."""
        machine = self.machine
        block = machine.next
        assert block
        self._done_at = None
        try:
            if machine.hosts and len(machine.hosts) >= limits.HOST_CALLS:
                raise PlayError("Ink and the game keep calling one another here. Look for a loop.")
            while True:
                if machine.steps:
                    machine.check_limits()
                for _ in _STRIDE:
                    following = block(machine)
                    if following is None and not (machine.fallbacks and (following := self._fallback())):
                        self._stopped(block)
                        return
                    block = following
                machine.steps += len(_STRIDE)
        except (PlayError, TypeError, LookupError, AttributeError) as error:
            self._failed(error, block)

    def _fallback(self) -> Block | None:
        machine = self.machine
        if machine.choices or machine.status in _RUNS:
            return None
        if self._holds_choices and self._holds_choices():
            machine.status = "done"
            return None
        if machine.status == "done":
            self._done_at = len(machine.out)
        machine.take(machine.fallbacks[0])
        return machine.next

    def _stopped(self, block: Block) -> None:
        machine = self.machine
        self.flow = flow = block.__globals__.get("FLOW", "")
        if machine.status in _RUNS:
            machine.steps += 1 + len(machine.lines) * (limits.STEPS // limits.LINES)
            if MARK in machine.t:
                caller = next(frame[BACK] for frame in machine.frames if MARK in frame)
                self.flow = caller.__globals__["FLOW"]
            return
        if self._done_at is not None and machine.status == "ran-out":
            # In Ink, a DONE that let a fallback choice be taken holds good until a second line begins.
            since = make_lines(machine.out[self._done_at :], self.program.finish, {}, final=True)[0]
            machine.status = "ran-out" if len(since) > 1 else "done"
        if machine.out:
            machine.flush()
        machine.next = None
        if machine.choices:
            machine.status = "choices"
        elif machine.status == "ran-out":
            mend = '"->->" to leave the tunnel' if len(machine.frames) > 1 else '"-> END"'
            message = f"the story ran out of content here. It needs an open choice, a divert, or {mend}."
            self.fault = PlayError(message, self.program.locate(flow, *machine.ended_at))

    def _failed(self, error: Exception, block: Block) -> None:
        machine = self.machine
        if isinstance(error, PlayError):
            self.fault = error
        else:
            self.fault = PlayError(
                "the values here are not of kinds that go together, like text and a number."
            )
            self.fault.__cause__ = error
        self.fault.at(self._place(error, block))
        self.flow = block.__globals__["FLOW"]
        try:
            machine.flush()
        except PlayError:
            machine.lines.clear()
        machine.end()
        machine.status = "fault"

    def _place(self, error: Exception, block: Block) -> Place:
        line = block.__code__.co_firstlineno
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code is block.__code__:
                line = trace.tb_lineno
                break
            trace = trace.tb_next
        return self.program.place(block.__globals__["FLOW"], line)
