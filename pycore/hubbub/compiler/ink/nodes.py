"""The syntax tree of Ink. `at` and `end` are offsets into the chunk that holds a node."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Constant(NamedTuple):
    """A number, `true` or `false`."""

    at: int
    end: int
    value: bool | int | float


class Name(NamedTuple):
    """A name, perhaps with dots."""

    at: int
    end: int
    path: str


class String(NamedTuple):
    """Text in quotation marks."""

    at: int
    end: int
    content: list[Content]


class Items(NamedTuple):
    """`(a, b)`. With one name, the brackets may be only grouping."""

    at: int
    end: int
    names: list[Name]


class TargetValue(NamedTuple):
    """`-> knot`, as a value."""

    at: int
    end: int
    name: Name


class Call(NamedTuple):
    """`name(a, b)`."""

    at: int
    end: int
    name: Name
    arguments: list[Expression]


class Unary(NamedTuple):
    """`-a` or `not a`."""

    at: int
    end: int
    operator: str
    operand: Expression


class Chain(NamedTuple):
    """Operators, spelt with symbols, applied from left to right. However long, it adds no depth."""

    at: int
    end: int
    first: Expression
    links: list[tuple[str, Expression]]


Expression = Constant | Name | String | Items | TargetValue | Call | Unary | Chain


class Words(NamedTuple):
    """Plain text."""

    at: int
    end: int
    text: str


class Glue(NamedTuple):
    """`<>`."""

    at: int
    end: int


class Tag(NamedTuple):
    """`# text`."""

    at: int
    end: int
    content: list[Content]


class LineId(NamedTuple):
    """`# id:name` after some text. It takes up no room: one space before it is part of it."""

    at: int
    end: int
    text: str
    id: str


class Print(NamedTuple):
    """`{expression}`."""

    at: int
    end: int
    value: Expression


class Branch(NamedTuple):
    """One arm of a conditional: taken if the subject is true, if `test` is or equals it, or else."""

    role: Literal["true", "test", "else"]
    test: Expression | None
    content: list[Content]


class Conditional(NamedTuple):
    """`{subject: a|b}`, or a block of branches."""

    at: int
    end: int
    subject: Expression | None
    branches: list[Branch]
    inline: bool


class Sequence(NamedTuple):
    """`{a|b}`. `kind` is `stopping`, `cycle` or `once`."""

    at: int
    end: int
    kind: str
    shuffle: bool
    elements: list[list[Content]]
    inline: bool


class Divert(NamedTuple):
    """`-> a`, `-> a ->`, `<- a`, or `->->` with or without a name."""

    at: int
    end: int
    kind: Literal["divert", "tunnel", "thread", "onwards"]
    name: Name | None
    arguments: list[Expression]


class TextNode(NamedTuple):
    """A line of text. One that starts with a tag does not end the line of output."""

    at: int
    end: int
    content: list[Content]


class Assign(NamedTuple):
    """`~ a = 1`. `operator` is `=`, `+`, `-` or `temp`."""

    at: int
    end: int
    name: Name
    operator: str
    value: Expression


class Return(NamedTuple):
    """`~ return a`."""

    at: int
    end: int
    value: Expression | None


class Logic(NamedTuple):
    """A line that starts with `~`. If it `calls` anything, it ends the line of output."""

    at: int
    end: int
    action: Assign | Return | Call
    calls: bool


class Choice(NamedTuple):
    """`* (label) {condition} start[offered]chosen -> diverts`. `words` spans the first two parts."""

    at: int
    end: int
    depth: int
    once: bool
    label: Name | None
    conditions: list[Expression]
    start: list[Content]
    offered: list[Content]
    chosen: list[Content]
    diverts: list[Content]
    words: tuple[int, int]


class Gather(NamedTuple):
    """`- (label)`."""

    at: int
    end: int
    depth: int
    label: Name | None


class Include(NamedTuple):
    """`INCLUDE name`."""

    at: int
    end: int
    name: str


class Excused(NamedTuple):
    """A `TODO`, or a line with a mistake. Neither is blamed for a loose end."""

    at: int
    end: int


Content = (
    Words | Glue | Tag | LineId | Print | Conditional | Sequence | Divert
    | TextNode | Logic | Choice | Gather | Include | Excused
)  # fmt: skip


class Param(NamedTuple):
    """A parameter of a knot, a stitch or a function."""

    name: Name
    ref: bool
    target: bool


class Declaration(NamedTuple):
    """`VAR`, `CONST`, `LIST` or `EXTERNAL`, and the path of the flow in which it stands."""

    keyword: str
    name: Name
    flow: str
    value: Expression | None = None
    items: tuple[tuple[Name, int, bool], ...] = ()
    params: tuple[Param, ...] = ()


class Flow(NamedTuple):
    """A knot, a stitch, a function or the top of a file, with the names declared in it.

    A label comes with the labels of the gathers that open directly onto it.
    """

    name: Name
    path: str
    params: tuple[Param, ...]
    function: bool
    content: list[Content]
    labels: list[tuple[Name, tuple[str, ...]]]
    temps: list[Name]
