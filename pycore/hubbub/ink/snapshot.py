"""A story's state as JSON data, and its return into the same story.

A point with no name of its own has the key `flow:text:setting:twin`. `text` is a hash of its
own words and `setting` of those around it. `twin` is empty unless others in the flow have the
same words: then it is `+`, followed by more if they share the setting too.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from hubbub import limits, text
from hubbub.errors import Place, PlayError
from hubbub.ink import menus, tokens
from hubbub.ink.machine import BACK, MARK, Block, Choice, Frame, Status
from hubbub.ink.tokens import OutputLine
from hubbub.ink.values import Ref, Target, to_data, to_host

if TYPE_CHECKING:
    from hubbub.ink.program import Program
    from hubbub.ink.story import Story

T = TypeVar("T")


def save(story: Story) -> dict[str, Any]:
    """The state of a story that is not in the middle of running."""
    machine, keys = story.machine, story.program.keys

    def stack(frames: list[Frame]) -> list[dict[str, Any]]:
        return [
            {name: keys[v] if name == BACK else to_data(v) for name, v in frame.items()} for frame in frames
        ]

    def watched(values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: to_data(value) for name, value in values.items()}

    return {
        "globals": {name: to_data(value) for name, value in machine.g.items()},
        "counts": dict(machine.counts),
        "turns": dict(machine.turns),
        **(
            {"changes": machine.changes, "applied": machine.applied}
            if machine.changes or machine.applied
            else {}
        ),
        "turn": machine.turn,
        "random": [machine.seed, machine.drawn],
        "status": machine.status,
        "flow": story.flow,
        "next": machine.next and keys[machine.next],
        "asked": machine.asked and bool(machine.next),
        "frames": stack(machine.frames if machine.next else [{}]),
        "threads": [[keys[back], stack(frames)] for back, frames in machine.threads],
        "choices": [
            [
                keys[choice.block],
                stack(choice.frames),
                text.to_data(choice.text),
                [*map(text.to_data, choice.tags)],
            ]
            for choice in machine.choices
        ],
        "menus": menus.keys_on_offer(story),
        "fallbacks": [[keys[choice.block], stack(choice.frames), "", []] for choice in machine.fallbacks],
        "out": [_token_data(token) for token in machine.out],
        "watched": watched(machine.watched),
        "lines": [
            [text.to_data(line.text), [*map(text.to_data, line.tags)], watched(line.watched)]
            for line in machine.lines
        ],
        "fault": story.fault and [story.fault.message, list(story.fault.place or Place(""))],
    }


def _token_data(token: tokens.Token) -> Any:
    if token is None or isinstance(token, str):
        return token and text.to_data(token)
    if type(token) is tokens.WholeLine:
        return ["tuple", text.to_data(token.words + "\n")]
    if type(token) is tokens.Unit:
        return ["Unit", token.context, token.source, list(token.names)]
    return [type(token).__name__, *map(to_data, token)]


def _typed(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


class _Reader:
    """Reads the parts of a state, checking each."""

    def __init__(self, program: Program) -> None:
        self.program = program

    def block(self, key: Any) -> Block:
        if _typed(str, key) not in self.program:
            raise ValueError("the story has no such point")
        return self.program.blocks[key]

    def value(self, data: Any) -> Any:
        value = self.program.read_value(data)
        if type(value) is Target and value.path not in self.program:
            raise ValueError("a divert target leads nowhere")
        if type(value) is Ref and value.depth < 0 and value.name not in self.program.globals:
            raise ValueError("a reference leads nowhere")
        return value

    def frame(self, data: Any) -> Frame:
        _typed(int, _typed(dict, data).get(MARK, 0))
        return {
            name: self.block(value) if name == BACK else self.value(value) for name, value in data.items()
        }

    def stack(self, data: Any) -> list[Frame]:
        frames = [self.frame(frame) for frame in _typed(list, data)]
        if (
            not 0 < len(frames) <= 2 * limits.CALL_DEPTH
            or [BACK in frame for frame in frames].count(False) != 1
        ):
            raise ValueError("this is not a call stack")
        return frames

    def choices(self, data: Any) -> list[Choice]:
        return [
            Choice(self.block(key), self.stack(frames), text.from_data(words), [*map(text.from_data, tags)])
            for key, frames, words, tags in _typed(list, data)
        ]

    def token(self, data: Any) -> tokens.Token:
        match data:
            case None:
                return None
            case ["Mark", name]:
                return {mark.name: mark for mark in tokens.MARKS}[name]
            case ["Tag", str(words)]:
                return tokens.Tag(words)
            case ["LineId", str(words)]:
                return tokens.LineId(words)
            case ["tuple", words]:
                return tokens.WholeLine(text.trim(text.from_data(words), "\n"))
            case ["Watched", str(name), value]:
                return tokens.Watched(name, to_host(self.program.read_value(value)))
            case ["Unit", str(context), str(source), list(names)] if names == [
                name for name in text.PLACEHOLDER.findall(source) if name
            ]:
                return tokens.Unit(context, source, tuple(names))
        return text.from_data(data)

    def watched(self, now: Mapping[str, Any], data: Any) -> dict[str, Any]:
        saved = _typed(dict, data)
        return {
            name: to_host(self.program.read_value(saved[name])) if name in saved else now[name]
            for name in now
        }


def restore(story: Story, state: Mapping[str, Any]) -> None:
    """Put a saved state into a story. A global that it lacks has its starting value."""
    program, machine, reader = story.program, story.machine, _Reader(story.program)
    for name, start in program.globals.items():
        value = reader.value(state["globals"][name]) if name in _typed(dict, state["globals"]) else start
        if type(value) is Ref:
            raise ValueError("a global cannot be a reference")
        machine.g[name] = value
    machine.counts = {key: _typed(int, count) for key, count in _typed(dict, state["counts"]).items()}
    machine.turns = {path: _typed(int, turn) for path, turn in _typed(dict, state["turns"]).items()}
    machine.changes, machine.applied = (
        {site: _typed(int, count) for site, count in state.get(key, {}).items()}
        for key in ("changes", "applied")
    )
    machine.turn = _typed(int, state["turn"])
    machine.seed, machine.drawn = (_typed(int, number) for number in state["random"])
    machine.out.clear()
    machine.lines.clear()
    machine.flush()
    story.flow, story.fault = _typed(str, state["flow"]), None
    _resume(story, state, reader)


def _resume(story: Story, state: Mapping[str, Any], reader: _Reader) -> None:
    machine, status = story.machine, state["status"]
    if status not in get_args(Status):
        raise ValueError(f"{status!r:.40} is not a status")
    if status in ("ready", "asking"):
        machine.begin(reader.block(state["next"]), reader.stack(state["frames"]))
        machine.threads = [(reader.block(back), reader.stack(frames)) for back, frames in state["threads"]]
    else:
        machine.end()
    machine.choices, machine.fallbacks = reader.choices(state["choices"]), reader.choices(state["fallbacks"])
    if status == "choices" and not machine.choices:
        raise ValueError("there is nothing to choose")
    machine.status, machine.asked = status, _typed(bool, state["asked"])
    machine.out += [reader.token(data) for data in _typed(list, state["out"])]
    machine.lines += [
        OutputLine(
            text.from_data(words), [*map(text.from_data, tags)], reader.watched(machine.watched, watched)
        )
        for words, tags, watched in state["lines"]
    ]
    machine.watched = reader.watched(machine.watched, state["watched"])
    if status in ("fault", "ran-out"):
        message, (file, *numbers) = state["fault"]
        story.fault = PlayError(
            _typed(str, message), Place(_typed(str, file), *(_typed(int, n) for n in numbers))
        )
