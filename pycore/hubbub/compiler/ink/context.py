"""What is known while one flow is generated, and what is found out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from hubbub.compiler import symbols
from hubbub.compiler.ink import facts, nodes
from hubbub.compiler.ink.chunk import Chunk, Mistake
from hubbub.compiler.ink.emitter import Emitter
from hubbub.compiler.ink.names import Scope
from hubbub.compiler.ink.prose import LINE_ID
from hubbub.compiler.problem import Problem
from hubbub.compiler.symbols import Mention
from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.ink.outline import DIVERTS, TOP, Kind, mark_of

Located = nodes.Expression | nodes.Content | nodes.Assign | nodes.Return

_ALWAYS_WRITTEN = 3


class Settings(NamedTuple):
    """What bears on the code of every flow. `own_tags` are patterns, each with whether it has effects."""

    game: bool
    parts: bool
    has_lists: bool
    functions_ask: bool
    has_speakers: bool = False
    persistent: tuple[str, ...] = ()
    own_tags: tuple[tuple[str, bool], ...] = ()


class Origin(NamedTuple):
    """A chunk in its file."""

    chunk: Chunk
    file: str = ""
    line: int = 0

    def place(self, at: int, end: int) -> Place:
        """The place of some offsets."""
        line, column = self.chunk.position(at)
        return Place(self.file, self.line + line, column, max(1, end - at))


Includes = Mapping[tuple[str, int], tuple[Origin, list[nodes.Content]]]
"""The top of the file that each `INCLUDE` brings in, by the file and offset at which it stands."""


class Findings:
    """All that generating a chunk finds, besides code. Dicts serve as ordered sets."""

    def __init__(self) -> None:
        self.flows: list[facts.Flow] = []
        self.calls: dict[facts.Call, None] = {}
        self.lines: list[facts.TextLine] = []
        self.texts: dict[facts.Tag, None] = {}
        self.units: dict[Unit, None] = {}
        self.mistakes: list[Mistake] = []
        self.symbols: list[Mention] = []
        self.references: list[Mention] = []


class Context:
    """Only the top of the story has several `origins`: one for each file."""

    def __init__(self, scope: Scope, origin: Origin, settings: Settings, found: Findings) -> None:
        self.scope = scope
        self.flow = scope.flow
        self.settings = settings
        self.found = found
        self.origins = [origin]
        self.origin = origin
        self.out = Emitter(scope.flow.path)
        self.choices: list[facts.Tag] = []
        self.leads_to: dict[str, None] = {}
        self.here: Located = scope.flow.name
        self.last: Located = scope.flow.name
        self.sequences: dict[tuple[int, int], int] = {}
        self.sites: dict[str, int] = {}
        self.menus: dict[str, list[int]] = {}
        self.outline: list[list[Any]] = []
        # The landmark of the choice whose content this is, the conditions since, and the last line.
        self.parent, self.within, self.lead = TOP, "", ("", "")
        self.includes: Includes = {}
        self.position = "0,0,1"
        # The words of the choice whose content this is.
        self.setting = ""
        # These belong to the statement in hand.
        self.slots = self.points = 0
        self.asks = False
        self.line_id = self.coming_id = self.speaker = ""
        self.translates = settings.parts
        # How many strings are open.
        self.strings = 0
        # Whether, since the last choice or gather, anything has led the story on.
        self.leads_on = False
        self.ends = False

    def at(self, node: Located) -> None:
        """Say which Ink the next statements come from."""
        self.here = node
        line, column = self.origin.chunk.position(node.at)
        index = self.origins.index(self.origin)
        self.out.place, self.position = f"#{index}:{line}:{column}", f"{index},{line},{column}"

    def statement(self, node: Located) -> None:
        """Begin a statement. Its temporaries are numbered afresh, so other lines cannot disturb a save."""
        self.out.flush()
        self.at(node)
        if not self.strings:
            self.slots = self.points = 0

    def place(self, node: Located) -> Place:
        """Where a node is."""
        return self.origin.place(node.at, node.end)

    def source(self, node: Located) -> str:
        """A node as written."""
        return self.origin.chunk.text[node.at : node.end]

    def mistake(self, problem: Problem, node: Located, among: Iterable[str] = (), **fields: object) -> None:
        """Record a mistake."""
        self.found.mistakes.append(Mistake(problem, self.place(node), fields, among))

    def declare(self, kind: symbols.Kind, name: str, node: nodes.Name) -> None:
        self.found.symbols.append(Mention(kind, name, self.place(node)))

    def refer(self, node: nodes.Name) -> None:
        """Note what a name stands for here. Each step of a dotted path is a reference of its own."""
        at = node.at
        for step in node.path.split("."):
            path = node.path[: at - node.at + len(step)]
            if symbol := self.scope.symbol(path):
                self.found.references.append(Mention(*symbol, self.origin.place(at, at + len(step))))
            at += len(step) + 1

    def slot(self) -> str:
        """The key of a fresh temporary."""
        self.slots += 1
        return self.out.slot(self.slots)

    def resume_point(self) -> str:
        """The name of a block at which the statement in hand can be taken up again."""
        self.points += 1
        line, at = self.origin.chunk.line, self.here.at
        words = f"{self.points} {line(at)}"
        point = self.out.point(words, self.setting + line(at, -1), lambda: line(at, -2) + line(at, 1))
        self.landmark("stop", words, point)
        return f"p{point}"

    def landmark(self, kind: Kind, source: str = "", point: int = 0, words: str = "", name: str = "") -> int:
        """Add to the flow's outline, and give the entry's position."""
        mark = source if kind == "choice" and source.startswith(DIVERTS) else mark_of(LINE_ID.sub("", source))
        row = [kind, self.parent, mark_of(self.within), mark, point, words, name]
        while not row[-1] and len(row) > _ALWAYS_WRITTEN:
            row.pop()
        self.outline.append(row)
        return len(self.outline) - 1
