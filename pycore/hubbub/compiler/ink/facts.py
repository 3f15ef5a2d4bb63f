"""What the Ink compiler learns about a story, for storylets, checks and translators."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from hubbub.compiler.symbols import Mention
from hubbub.errors import Place
from hubbub.ink.bundle import InkBundle


class Tag(NamedTuple):
    """A tag's text, without its `#`. It may hold `HOLE`."""

    text: str
    place: Place


class Flow(NamedTuple):
    """A knot, a function or, if its path has a dot, a stitch.

    `header` holds a storylet's tags between `---` and `===`; it is None for other flows.
    `choices` holds the text of each choice, which may hold `HOLE`. `leads_to` holds the paths
    of the flows that this one diverts to, calls, or names as a divert target. `label_parts` names each
    `{…}` in its `choiceLabel`; see `label_function`. It `ends` if it has an `-> END`.
    """

    path: str
    place: Place
    params: tuple[str, ...]
    function: bool
    header: tuple[Tag, ...] | None
    choices: tuple[Tag, ...]
    leads_to: tuple[str, ...]
    label_parts: tuple[str, ...] = ()
    ends: bool = False
    param_places: tuple[Place, ...] = ()


class Argument(NamedTuple):
    """`value` is None unless it is written out, or a constant. A string may hold `HOLE`."""

    value: bool | int | float | str | None
    place: Place


class Call(NamedTuple):
    """A call to one of the host's functions, or to an `EXTERNAL`."""

    name: str
    arguments: tuple[Argument, ...]
    place: Place
    flow: str


class TextLine(NamedTuple):
    """A line of text or a choice, as written: with any speaker's prefix or `>>>`, and with `HOLE`.

    `id` is that of its `# id:` tag, or empty. Writing ` # id:name` at `id_at` gives it one and
    does not change how it plays; `id_at` is None if it has one, or has nowhere to put one.
    A line `ends_plainly` if it is no choice, is in no function, and ends in words. What a choice
    `prints` once it is taken leaves out its brackets.
    """

    text: str
    place: Place
    flow: str
    tags: tuple[Tag, ...]
    choice: bool
    id: str
    id_at: Place | None
    ends_plainly: bool
    prints: Tag


@dataclass
class CompiledStory:
    """A story's part of the bundle, and the facts. The flow at the top has the empty path.

    `texts` holds all that is written to be printed: each line, choice, branch and string.
    """

    bundle: InkBundle
    files: list[str] = field(default_factory=list)
    flows: dict[str, Flow] = field(default_factory=dict)
    globals: dict[str, Place] = field(default_factory=dict)
    externals: dict[str, Place] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    lines: list[TextLine] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    texts: list[Tag] = field(default_factory=list)
    symbols: list[Mention] = field(default_factory=list)
    references: list[Mention] = field(default_factory=list)
