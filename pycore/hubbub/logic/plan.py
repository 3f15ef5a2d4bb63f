"""Compiles a query to nested loops over the tree.

The code holds no writer's or player's text: tokens and names reach it as constants. So
queries of the same form share one compiled function.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.logic.query import COMPARISONS, HIDDEN, Query, Statement
from hubbub.logic.sentence import Sentence, SentenceError, Term, Token, Variable, spelt
from hubbub.logic.tree import LEAF

_MOST_LOOPS = 16
"""Python refuses a function with 20 nested loops. `limits.STATEMENT_VARIABLES` must stay below this."""

_MOST_SHARED_VARIABLES = 8
"""A query with more may need its nest of loops cut, which cannot be done in a shared part."""

Run = Callable[[Any, Any], Any]


class Plan(NamedTuple):
    """`run(database, bindings)` gives the rows, or whether there is one.

    A plan that `scans` goes through lists, so its answer is worth keeping.
    """

    run: Run
    scans: bool


def is_flag(terms: Sequence[object]) -> bool:
    """Whether a sentence asks if a variable is true, or a storylet has been played."""
    return len(terms) == 2 and terms[0] in ("vars", "played")


def is_pair_stat(terms: Sequence[object]) -> bool:
    """Whether a sentence asks about one of a relationship's stats."""
    return len(terms) > 4 and terms[1] == "relationships" and terms[3] == "stats"


def order(left: Token, right: Token) -> int:
    """Below, at or above 0, as `left` comes before, with or after `right`."""
    a: Any = left
    b: Any = right
    if isinstance(left, str) and isinstance(right, str):
        a, b = _alphabetical(a), _alphabetical(b)
    elif isinstance(a, str) or isinstance(b, str):
        raise PlayError(f"{spelt(left)} and {spelt(right)} cannot be put in order: compare two numbers.")
    return int(a > b) - int(a < b)


def _alphabetical(word: str) -> tuple[str, str, str]:
    """As in a dictionary: letters count first, then accents, then case."""
    letters = folded = word.casefold()
    if not word.isascii():
        from unicodedata import combining, normalize

        letters = "".join(sign for sign in normalize("NFD", folded) if not combining(sign))
    return letters, folded, word.swapcase()


def refuse_rows(most: int) -> None:
    """Stop a query that multiplies out."""
    advice = "Put the statements that narrow it down first."
    raise PlayError(f"this query goes through more than {most:,} rows. {advice}")


class Work:
    """What one query has gone through in all, with its `not` statements and the queries that it names."""

    __slots__ = ("done",)

    def __init__(self) -> None:
        self.done = 0

    def spend(self, rows: int) -> int:
        self.done += rows
        if self.done > limits.QUERY_WORK:
            refuse_rows(limits.QUERY_WORK)
        return rows


@lru_cache(4096)
def _factory(source: str) -> Callable[..., Run]:
    names: dict[str, Any] = {
        "LEAF": LEAF,
        "NUMBERS": (int, float),
        "refuse_rows": refuse_rows,
    }
    exec(compile(source, "<query>", "exec"), names)
    factory: Callable[..., Run] = names["make"]
    return factory


def compile_plan(query: Query, given: tuple[str, ...], *, rows: bool) -> Plan:
    """The plan for a query whose `given` variables have values at the start."""
    writer = _Writer()
    for name in query.variables:
        if name in given:
            writer.line(f"{writer.bind(name)} = given[{writer.constant(name)}]")
    for at, statement in enumerate(query.parsed):
        if len(query.variables) <= _MOST_SHARED_VARIABLES:
            writer.share_the_rest(query.parsed[at:])
        writer.statement(statement)
    found = [f"{writer.constant(name)}: {local}" for name, local in writer.bound.items() if name not in given]
    if rows:
        writer.end_sharing()
        writer.line(f"out.append({{{', '.join(['**given'] * bool(given) + found)}}})")
    else:
        writer.line("return True")
    return writer.finish("[]" if rows else "False")


class _Writer:
    """Writes the body of one function. Each loop that it opens stays open to the end."""

    def __init__(self) -> None:
        self.bound: dict[str, str] = {}
        self._constants: list[object] = []
        self._lines: list[str] = []
        self._counters: list[str] = []
        self._names = 0
        self._indent = 2
        self._loops = 0
        self._give_up = "return out"
        self._scans = False
        self._scanned: set[str] = set()
        self._shared: tuple[str, int, int] | None = None

    def finish(self, nothing: str) -> Plan:
        source = [
            f"def make({', '.join(f'k{index}' for index in range(len(self._constants)))}):",
            " def run(db, given):",
            f"  out = {nothing}; root = db.root",
            *(f"  {counter}" for counter in self._counters),
            *self._lines,
            "  return out",
            " return run",
        ]
        return Plan(_factory("\n".join(source))(*self._constants), self._scans)

    def line(self, code: str) -> None:
        self._lines.append(" " * self._indent + code)

    def constant(self, held: object) -> str:
        self._constants.append(held)
        return f"k{len(self._constants) - 1}"

    def bind(self, name: str) -> str:
        self.bound[name] = self._fresh("v")
        return self.bound[name]

    def statement(self, statement: Statement) -> None:
        free = [name for name in statement.variables if name not in self.bound]
        if statement.name in COMPARISONS:
            if free:
                raise SentenceError(f"?{free[0]} has no value yet, so it cannot be compared.", f"?{free[0]}")
            self._require(self._comparison(statement), statement.negated)
        elif statement.negated and free:
            self._require(self._search(statement), negated=True)
        elif free:
            self._match(statement)
        else:
            test = self._call(statement) if statement.name else self._test(statement.sentences[0])
            self._require(test, statement.negated)
        self.bound = {name: local for name, local in self.bound.items() if not name.startswith(HIDDEN)}

    def share_the_rest(self, rest: Sequence[Statement]) -> None:
        """If these statements search everyone, and many rows so far would give them the same values, run
        them once for each set of values. "Who else knows ?e" does not depend on who knew it first."""
        first = rest[0]
        if self._shared or first.negated or first.name or not self._is_free(first.sentences[0].terms[0]):
            return
        used = [name for name in self.bound if any(name in statement.variables for statement in rest)]
        if not used or self._scanned.issubset(used):
            return
        answers, key = self._fresh("answers"), "".join(f"{self.bound[name]}, " for name in used)
        self._counters.append(f"{answers} = {{}}")
        self._shared = f"{answers}[{key}]", self._indent, len(self.bound)
        self.line(f"if ({key}) not in {answers}:")
        self._indent += 1
        self.line(f"shared = {answers}[{key}] = []")

    def end_sharing(self) -> None:
        if self._shared:
            answers, indent, known = self._shared
            row = "".join(f"{local}, " for local in [*self.bound.values()][known:])
            self.line(f"shared.append(({row}))")
            self._indent = indent
            self._loop(f"({row})", answers, counted=True)

    def _fresh(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}{self._names}"

    def _known(self, term: Term) -> str | None:
        return self.bound.get(term.name) if isinstance(term, Variable) else self.constant(term)

    def _is_free(self, term: Term) -> bool:
        return isinstance(term, Variable) and term.name not in self.bound

    def _require(self, test: str, negated: bool = False) -> None:
        self.line(f"if {'' if negated else 'not '}({test}): {self._give_up}")

    def _comparison(self, statement: Statement) -> str:
        left, right = map(self._known, statement.arguments)
        sign = COMPARISONS[statement.name]
        if sign in ("==", "!="):
            return f"{left} {sign} {right}"
        are_numbers = f"type({left}) in NUMBERS and type({right}) in NUMBERS"
        return f"{left} {sign} {right} if {are_numbers} else db.order({left}, {right}) {sign} 0"

    def _call(self, statement: Statement) -> str:
        arguments = "".join(f"{self._known(term)}, " for term in statement.arguments)
        return f"db.named.answers({self.constant(statement.name)}, ({arguments}))"

    def _test(self, sentence: Sentence) -> str:
        """An expression for a sentence whose every term is known."""
        children, start = self._start(sentence)
        for term, operator in zip(sentence.terms[start:], sentence.operators[start:], strict=False):
            children = f"{children}.get({self._known(term)}, LEAF).{'many' if operator == '.' else 'one'}"
        test = f"{self._known(sentence.terms[-1])} in {children}"
        return f"{test} and {self._is_set(sentence)}" if is_flag(sentence.terms) else test

    def _start(self, sentence: Sentence) -> tuple[str, int]:
        """Where a walk down the tree begins, and at which term. Any two people have stats between them."""
        terms, operators = sentence
        if is_pair_stat(terms) and operators[:4] == "....":
            owner, target = self._known(terms[0]), self._known(terms[2])
            if owner and target:
                return f"db.stats_between({owner}, {target}).many", 4
        return "root", 0

    def _is_set(self, flag: Sentence) -> str:
        top, name = map(self._known, flag.terms)
        return f"db.flags.get({top}, bool)({name})"

    def _search(self, statement: Statement) -> str:
        """A call of an inner function that looks for any one match, and binds nothing."""
        name = self._fresh("search")
        outer = dict(self.bound), self._indent, self._loops, self._give_up
        self.line(f"def {name}():")
        self._indent, self._loops, self._give_up = self._indent + 1, 0, "return False"
        self._match(statement, counted=False)
        self.line("return True")
        self.bound, self._indent, self._loops, self._give_up = outer
        return f"{name}()"

    def _match(self, statement: Statement, counted: bool = True) -> None:
        for sentence in statement.sentences:
            self._make_room(sum(map(self._is_free, sentence.terms)))
            self._walk(sentence, counted)
            if is_flag(sentence.terms):
                self._require(self._is_set(sentence))
        if statement.name:
            self._make_room(1)
            answers = self._call(statement)
            free = [
                term.name
                for term in statement.arguments
                if isinstance(term, Variable) and self._is_free(term)
            ]
            targets = [self._fresh("v") for _ in free]
            self._loop(", ".join(targets) + ",", answers, counted)
            for name, target in zip(free, targets, strict=True):
                if self.bound.setdefault(name, target) != target:
                    self._require(f"{self.bound[name]} == {target}")

    def _walk(self, sentence: Sentence, counted: bool) -> None:
        terms, operators = sentence
        (children, start), exclusive = self._start(sentence), False
        for index, term in enumerate(terms[start:], start):
            operator = operators[index : index + 1]
            if not (isinstance(term, Variable) and self._is_free(term)):
                if not operator:
                    self._require(f"{self._known(term)} in {children}")
                    return
                node = f"{children}.get({self._known(term)}, LEAF)"
            else:
                node = self._fresh("n")
                if index == 0:
                    after = [self._known(later) for later in terms[1:3]]
                    children = f"db.index.roots({', '.join(map(str, after))})"
                target = self.bind(term.name)
                if counted and not exclusive:
                    self._scanned.add(term.name)
                if operator:
                    self._loop(f"{target}, {node}", children, counted, ".items()", scans=not exclusive)
                else:
                    self._loop(target, children, counted, scans=not exclusive)
            exclusive = operator == "!"
            children = f"{node}.{'one' if exclusive else 'many'}"

    def _loop(self, targets: str, over: str, counted: bool, method: str = "", scans: bool = True) -> None:
        if scans:
            self._scans = True
            listed, counter = self._fresh("c"), self._fresh("count")
            self.line(f"{listed} = {over}")
            if counted:
                self._counters.append(f"{counter} = 0")
                self.line(f"{counter} += db.work.spend(len({listed}))")
                self.line(f"if {counter} > {limits.QUERY_ROWS}: refuse_rows({limits.QUERY_ROWS})")
            else:
                self.line(f"db.work.spend(len({listed}))")
            over = listed
        self.line(f"for {targets} in {over}{method}:")
        self._indent, self._loops, self._give_up = self._indent + 1, self._loops + 1, "continue"

    def _make_room(self, loops: int) -> None:
        """Before the nest grows too deep, gather its rows and start another over them."""
        if loops > limits.STATEMENT_VARIABLES:
            raise SentenceError(f"a statement may have at most {limits.STATEMENT_VARIABLES} variables.")
        if self._loops + loops > _MOST_LOOPS and self._indent == self._loops + 2:
            gathered, row = self._fresh("rows"), ", ".join(self.bound.values()) + ","
            self._counters.append(f"{gathered} = []")
            self.line(f"{gathered}.append(({row}))")
            self._indent = 2
            self.line(f"for {row} in {gathered}:")
            self._indent, self._loops = 3, 1
