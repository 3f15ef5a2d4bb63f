"""Named queries: statements that hold when any of their alternatives does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hubbub.errors import PlayError
from hubbub.logic.plan import Work
from hubbub.logic.query import COMPARISONS, NamedQueryData, Query, Statement, load_query
from hubbub.logic.sentence import Token, Variable
from hubbub.logic.shapes import Memo, Shape
from hubbub.logic.tree import Node

Arguments = tuple[Token | None, ...]
"""None stands for an argument that is to be found."""

Answers = dict[tuple[Token, ...], None]
Call = tuple[str, Arguments]

_CALL_COST = 5
"""A call counts as this many rows, so that queries which only call each other are bounded too."""


UNTRACKED = "?untracked"
"""Begins the shape of a query that reads what the database is not told about. Its answers are never kept."""


class BuiltIn(NamedTuple):
    """A query that a system answers, unless the game has its own of that name. It reads paths of `shapes`."""

    answers: Callable[[Arguments], Iterable[tuple[Token, ...]]]
    shapes: tuple[Shape, ...] = ((UNTRACKED,),)


def matching(arguments: Arguments, candidates: Iterable[Sequence[Token]]) -> Iterator[tuple[Token, ...]]:
    """For each candidate that has the arguments which are given, its values for the others."""
    wanted = [at for at, token in enumerate(arguments) if token is None]
    known = [at for at, token in enumerate(arguments) if token is not None]
    given = [arguments[at] for at in known]
    for values in candidates:
        if len(values) >= len(arguments) and [values[at] for at in known] == given:
            yield tuple([values[at] for at in wanted])


class NamedQueries:
    """Answers a game's named queries, through `run`, which gives the rows of an alternative."""

    def __init__(
        self,
        definitions: Mapping[str, NamedQueryData],
        root: Callable[[], Mapping[Token, Node]],
        run: Callable[[Query, dict[str, Any]], list[dict[str, Any]]],
        work: Work,
        memo: Callable[..., Memo | None],
    ) -> None:
        self._memo = memo
        self._work = work
        self.definitions = definitions
        self.built_in: dict[str, BuiltIn] = {}
        self._root = root
        self._run = run
        self._alternatives: dict[str, tuple[Query, ...]] = {}
        self._kept: dict[str, dict[Any, Answers]] = {}
        self._solving: dict[Call, Answers] | None = None
        self._cycle = 0

    @property
    def is_solving(self) -> bool:
        """Whether answers are still partial, and so must not be kept."""
        return self._solving is not None

    def alternatives(self, name: str) -> tuple[Query, ...]:
        if name not in self._alternatives:
            self._alternatives[name] = tuple(map(load_query, self.definitions[name]["alternatives"]))
        return self._alternatives[name]

    def answers(self, name: str, arguments: Arguments) -> Answers:
        """The distinct ways to fill in the missing arguments. One word that names no query is a fact."""
        if name in self._kept and (found := self._kept[name].get((name, arguments))) is not None:
            return found
        definition = self.definitions.get(name)
        if definition is None:
            if arguments and name in self.built_in:
                answers, shapes = self.built_in[name]
                return self._keep(name, arguments, dict.fromkeys(answers(arguments)), (), *shapes)
            if arguments:
                raise PlayError(f'"{name}" is neither a comparison nor the name of a query.')
            return {(): None} if name in self._root() else {}
        if len(arguments) != len(definition["parameters"]):
            raise PlayError(f'"{name}" takes {len(definition["parameters"])} values, not {len(arguments)}.')
        if not definition["cycle"]:
            return self._keep(name, arguments, self._once(name, arguments), self.alternatives(name))
        if self._solving is not None and definition["cycle"] == self._cycle:
            return dict(self._solving.setdefault((name, arguments), {}))
        return self._fixed_point(name, arguments)

    def shapes(self, query: Query) -> Iterator[Shape]:
        """Every shape of path that a query can read, through the queries that it names too."""
        waiting, seen = list[Statement](query.parsed), set(COMPARISONS)
        while waiting:
            _, sentences, name, _ = waiting.pop()
            for sentence in sentences:
                yield tuple(None if isinstance(term, Variable) else term for term in sentence.terms)
            if name in self.definitions and name not in seen:
                seen.add(name)
                waiting += [statement for each in self.alternatives(name) for statement in each.parsed]
            elif name and name not in seen:
                yield from ((name,), *(self.built_in[name].shapes if name in self.built_in else ()))

    def _keep(
        self, name: str, arguments: Arguments, found: Answers, read: tuple[Query, ...], *also: Shape
    ) -> Answers:
        if self._solving is None and (memo := self._memo(read, arguments, *also)):
            self._kept[name] = memo.keep((name, arguments), found)
        return found

    def _once(self, name: str, arguments: Arguments) -> Answers:
        self._work.spend(_CALL_COST)
        pairs = list(zip(self.definitions[name]["parameters"], arguments, strict=True))
        given = {parameter: token for parameter, token in pairs if token is not None}
        wanted = [parameter for parameter, token in pairs if token is None]
        found: Answers = {}
        for alternative in self.alternatives(name):
            for row in self._rows(alternative, given, pairs[-1][0] if pairs else ""):
                if not wanted:
                    return {(): None}
                try:
                    found[tuple([row[parameter] for parameter in wanted])] = None
                except KeyError as missing:
                    raise PlayError(f'"{name}" cannot find ?{missing.args[0]}: give it a value.') from None
        return found

    def _rows(self, alternative: Query, given: dict[str, Token], last: str) -> list[dict[str, Any]]:
        """With a limit, the last value is found and then compared: not every friend is the best."""
        if last not in given or not alternative.stages or last not in alternative.binds:
            return self._run(alternative, given)
        rows = self._run(alternative, {name: token for name, token in given.items() if name != last})
        return [row for row in rows if row[last] == given[last]]

    def _fixed_point(self, name: str, arguments: Arguments) -> Answers:
        """Solve a query that uses itself: go round all the calls met so far, until none learns more."""
        outer = self._solving, self._cycle
        solving = self._solving = {(name, arguments): {}}
        self._cycle = self.definitions[name]["cycle"]
        try:
            known = -1
            while known != (known := len(solving) + sum(map(len, solving.values()))):
                for call in reversed(list(solving)):
                    solving[call].update(self._once(*call))
                    self._work.spend(len(solving[call]))
            return solving[name, arguments]
        finally:
            self._solving, self._cycle = outer
