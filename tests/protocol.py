"""Writes the page's types from the engine's. Run it after changing what the two say to one another."""

import json
import subprocess
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from hubbub.play import protocol
from hubbub.play.stage.commands import COMMANDS
from hubbub.tools.inspector import replies
from hubbub.tools.map import shapes

WEB = Path(__file__).resolve().parent.parent / "web"
FILES = {"player/protocol.ts": protocol, "inspector/replies.ts": replies, "map/shapes.ts": shapes}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_CUE_VALUES = TypedDict(
    "CueValues",
    {
        name: list[kind.gives] if repeated else kind.gives
        for command in COMMANDS.values()
        for name, kind, repeated, *_ in command.parameters
    },
    total=False,
)


def _typescript(hint, met):
    origin, arguments = get_origin(hint), get_args(hint)
    if hint == dict[str, Any]:
        hint = _CUE_VALUES
    if is_typeddict(hint):
        met.setdefault(hint.__name__, hint)
        return hint.__name__
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    inner = [_typescript(argument, met) for argument in arguments]
    if origin in (Union, UnionType, NotRequired):
        return " | ".join(dict.fromkeys(inner))
    if origin is None:
        return _PLAIN[hint]
    return {list: "({})[]", tuple: "[{}]", dict: "Record<{}>"}[origin].format(", ".join(inner))


def _interface(kind, met):
    fields = [
        f"{name}{'?' * (get_origin(hint) is NotRequired or not kind.__total__)}: {_typescript(hint, met)};"
        for name, hint in get_type_hints(kind, include_extras=True).items()
    ]
    about = f"/** {' '.join(kind.__doc__.split())} */\n" if kind.__doc__ else ""
    return f"{about}export interface {kind.__name__} {{\n{' '.join(fields)}\n}}"


def text_of(name):
    module, parts, written = FILES[name], [], set()
    met = {key: held for key, held in vars(module).items() if is_typeddict(held)}
    for key, held in vars(module).items():
        if get_origin(held) in (Literal, Union, UnionType):
            parts.append(f"export type {key} = {_typescript(held, met)};")
    while waiting := [key for key in met if key not in written]:
        written.update(waiting)
        parts += [_interface(met[key], met) for key in waiting]
    text = "\n\n".join([f"// Generated from {module.__name__} by tests/protocol.py.", *parts])
    command = ["node", "node_modules/@biomejs/biome/bin/biome", "format", f"--stdin-file-path={name}"]
    return subprocess.run(
        command, input=text, cwd=WEB, capture_output=True, encoding="utf-8", check=True
    ).stdout


if __name__ == "__main__":
    for file in FILES:
        (WEB / file).write_text(text_of(file), encoding="utf-8", newline="\n")
