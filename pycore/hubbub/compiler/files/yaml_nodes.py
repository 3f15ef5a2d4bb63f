"""A YAML value that knows its place, is typed by whoever reads it, and reports its own mistakes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from hubbub.compiler.catalogue import yaml as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.problem import Problem
from hubbub.compiler.report import Report
from hubbub.compiler.symbols import Kind, Mention
from hubbub.errors import Place
from hubbub.text import ID_LETTER

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

ID = re.compile(rf"(?!-?[0-9]+\Z|.*\x00){ID_LETTER}+\Z")
"""A name that is one symbol in a sentence and one word in an effect."""

_NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?\Z")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(4096)
def folded(key: str) -> str:
    """One of the format's own words, without its letter case, `_` and `-`."""
    return key.casefold().replace("_", "").replace("-", "")


class Node:
    """Text, a list, a mapping, or nothing: a key that is absent or left empty.

    Each accessor gives its default for nothing. For a wrong value it reports the mistake and
    gives the default too, so that a reader never has to stop.
    """

    __slots__ = ("_asked", "_keys", "children", "pairs", "place", "report", "scalar")

    def __init__(self, report: Report, place: Place, scalar: str | None = None) -> None:
        self.report = report
        self.place = place
        self.scalar = scalar
        self.children: list[Node] | None = None
        self.pairs: list[tuple[Node, Node]] | None = None
        self._keys: dict[str, tuple[Node, Node]] | None = None
        self._asked: dict[str, str] | None = None

    def __bool__(self) -> bool:
        return self.scalar is not None or self.children is not None or self.pairs is not None

    @property
    def is_mapping(self) -> bool:
        return self.pairs is not None

    @property
    def is_list(self) -> bool:
        return self.children is not None

    def add(self, problem: Problem, /, among: Iterable[str] = (), **fields: object) -> None:
        """Report a mistake here."""
        self.report.add(problem, self.place, among, **fields)

    def wrong(self, wanted: str, among: Iterable[str] = (), hint: str = "") -> None:
        """Report that this is not what the format wants here, such as "a number"."""
        found = "a list" if self.is_list else "a mapping" if self.is_mapping else "nothing"
        if self.scalar is not None:
            found = f'"{self.scalar[:60]}"'
        self.add(problems.WRONG_VALUE, among, wanted=wanted, found=found, hint=hint, name=self.scalar or "")

    @property
    def snippet(self) -> Snippet:
        """The text, with the place of each part of it."""
        self.text()
        return Snippet.at(self.report, self.scalar or "", self.place).strip()

    def declare(self, kind: Kind) -> None:
        """Note that this is where a name is declared."""
        self.report.symbols.append(Mention(kind, self.text(), self.snippet.place))

    def refer(self, kind: Kind) -> None:
        """Note that this uses a declared name. Each step of a dotted path is a reference of its own."""
        steps = self.snippet.split(".")
        for at, step in enumerate(steps, 1):
            self.report.references.append(
                Mention(kind, ".".join(each.text for each in steps[:at]), step.place)
            )

    # Mappings

    def __getitem__(self, key: str) -> Node:
        """The value of one of the format's own keys."""
        pair = self._pair(key)
        return pair[1] if pair else Node(self.report, self.place)

    def has(self, key: str) -> bool:
        """Whether one of the format's own keys is written, even with nothing after it."""
        return self._pair(key) is not None

    def key(self, key: str) -> Node:
        """The key itself, for a mistake that belongs to a whole entry."""
        pair = self._pair(key)
        return pair[0] if pair else self

    def first(self, *keys: str) -> Node:
        """The value of whichever of several spellings is written."""
        return next(filter(None, [self[key] for key in keys]), Node(self.report, self.place))

    def require(self, key: str) -> Node:
        """As `node[key]`, but report it if it is absent."""
        value = self[key]
        if not value and (self.is_mapping or not self):
            self.add(problems.MISSING_KEY, name=key)
        return value

    def entries(self) -> list[tuple[Node, Node]]:
        """The keys and values of a mapping whose keys are the writer's own."""
        if self and self.pairs is None:
            self.wrong('a mapping, with a "key: value" for each entry')
        return self.pairs or []

    def by_id(self) -> dict[str, Node]:
        """The values of a mapping whose keys are ids."""
        return {name: value for key, value in self.entries() if (name := key.id())}

    def _pair(self, key: str) -> tuple[Node, Node] | None:
        if self._keys is None or self._asked is None:
            self._keys, self._asked = {}, {}
            for pair in self.entries():
                first = self._keys.setdefault(folded(pair[0].text()), pair)
                if first is not pair:
                    pair[0].add(problems.DUPLICATE_KEY, name=pair[0].text(), first=first[0].place)
        self._asked[folded(key)] = key
        return self._keys.get(folded(key))

    def report_unread(self) -> None:
        """Report each key, here or below, that no reader asked for. Call it last of all."""
        for node in self._walk():
            for name, (key, value) in (node._keys or {}).items():
                if node._asked is not None and name not in node._asked:
                    hint = "" if value else " If it is part of the text before it, put that text in quotes."
                    key.add(problems.UNKNOWN_KEY, node._asked.values(), name=key.text(), hint=hint)

    def set_aside(self) -> None:
        """Say that this mapping is left unread because of a mistake that has been reported."""
        self._keys = self._asked = None

    def _walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children or [value for _, value in node.pairs or ()]

    # Lists

    def items(self) -> list[Node]:
        """The items of a list. A list of one may be written as the item alone."""
        return [item for item in self.children or () if item] if self.is_list else [self] if self else []

    def ids(self) -> list[str]:
        """A list of ids, without repeats."""
        return list(dict.fromkeys(name for item in self.items() if (name := item.id())))

    # Scalars

    def text(self, default: str = "") -> str:
        """The text as written, trimmed. `no` and `007` stay as they are."""
        if self.scalar is not None:
            return self.scalar.strip()
        if self:
            sign = "starts with [" if self.is_list else "holds a colon, or starts with {"
            self.wrong("text", hint=f" Put quotes around text that {sign}.")
        return default

    def id(self, default: str = "") -> str:
        """A name that queries and effects can use."""
        name = self.text()
        if ID.match(name):
            return name
        if self.scalar is not None:
            self.wrong("an id", hint=" An id is one word of letters, digits, _ and -, and is not a number.")
        return default

    def variable(self, default: str = "") -> str:
        """The name of a role or variable, which may be written with or without its `?`."""
        name = self.text().removeprefix("?")
        if re.fullmatch(r"\w[\w-]*", name):
            return name
        if self.scalar is not None:
            self.wrong("one word of letters, digits, _ and -")
        return default

    def number(self, default: T, low: float | None = None, high: float | None = None) -> float | T:
        """A number from `low` to `high`."""
        value = self._number("a number", low, high)
        return default if value is None else value

    def integer(self, default: T, low: int | None = None, high: int | None = None) -> int | T:
        """A whole number from `low` to `high`."""
        value = self._number("a whole number", low, high)
        if isinstance(value, float):
            self.wrong("a whole number")
        return value if isinstance(value, int) else default

    def _number(self, wanted: str, low: float | None, high: float | None) -> float | None:
        if not self:
            return None
        written = (self.scalar or "").strip().replace("−", "-")
        if _NUMBER.match(written):
            value = float(written)
            if (low is None or value >= low) and (high is None or value <= high):
                return int(value) if value.is_integer() else value
        if low is not None:
            wanted += f", {low} or more" if high is None else f" from {low} to {high}"
        elif high is not None:
            wanted += f", {high} or less"
        self.wrong(wanted)
        return None

    def flag(self, default: bool = False) -> bool:
        """True or false."""
        value = _FLAGS.get((self.scalar or "").strip().casefold())
        if value is None and self:
            self.wrong("true or false")
        return default if value is None else value

    def one_of(self, options: Iterable[Word], default: T) -> Word | T:
        """One of the format's own words, in the spelling that `options` gives."""
        known = {folded(option): option for option in options}
        word = folded((self.scalar or "").strip())
        if self and word not in known:
            self.wrong("one of " + ", ".join(known.values()), known.values())
        return known.get(word, default) if self else default
