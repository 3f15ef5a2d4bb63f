"""Ink that stands in for Hubbub's functions, so that Inky can preview a game."""

from __future__ import annotations

from collections.abc import Container

from hubbub.compiler.ink.facts import CompiledStory
from hubbub.errors import Place
from hubbub.ink.host import STUBS
from hubbub.play.functions import HOST_FUNCTIONS

HEADING = "// Made by `hubbub stubs`, which will overwrite it."

# Ink forbids a parameter that has the name of a global or a knot, and a writer is unlikely to use these.
_PARAMETERS = ("first_", "second_", "third_", "fourth_", "fifth_", "sixth_")


def stubs(story: CompiledStory, built_in: Container[str] = ()) -> str:
    """The stubs of each function that the story calls, outside the files that are `built_in`.

    Ink gives a function one number of arguments, but does not count those of a call through a variable.
    So a function that is called with several is a variable, which leads to a stub that takes the fewest.
    """

    def is_ours(place: Place | None) -> bool:
        return place is None or place.file.endswith(STUBS)

    counts: dict[str, set[int]] = {}
    for call in (call for call in story.calls if call.place.file not in built_in):
        counts.setdefault(call.name, set()).add(len(call.arguments))
    lines = [HEADING, "// Inky plays these fallbacks. Hubbub ignores them, and calls the real functions."]
    for name, uses in sorted(counts.items()):
        count = min(uses)
        parameters = ", ".join([*_PARAMETERS, *(f"extra{number}_" for number in range(count))][:count])
        may_declare = is_ours(story.externals.get(name))
        may_define = is_ours(story.flows[name].place if name in story.flows else None)
        stub, result = name, HOST_FUNCTIONS[name].stub if name in HOST_FUNCTIONS else ""
        lines.append("")
        if len(uses) > 1 and may_declare and may_define:
            stub, result = f"{name}_stub", '"…"' if result in _PARAMETERS else result
            lines.append(f"VAR {name} = -> {stub}")
        elif may_declare:
            lines.append(f"EXTERNAL {name}({parameters})")
        if may_define:
            lines += [f"=== function {stub}({parameters}) ===", f"~ return {result}".rstrip()]
    return "\n".join(lines) + "\n"
