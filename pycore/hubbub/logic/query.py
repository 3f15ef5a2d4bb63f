"""Reads a query: statements that are run in written order over rows of bindings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from hubbub import limits
from hubbub.errors import Place
from hubbub.logic.sentence import (
    QUOTED,
    Sentence,
    SentenceError,
    Term,
    Variable,
    mask,
    read_sentence,
    read_term,
    unmask,
)
from hubbub.text import join

if TYPE_CHECKING:
    from hubbub.logic.plan import Run

COMPARISONS = {"eq": "==", "neq": "!=", "lt": "<", "gt": ">", "lte": "<=", "gte": ">="}
ORDERING = ("order", "limit")
"""These are statements of their own, unless the game has a named query that is called so."""

HIDDEN = "?"
"""Begins the name of a variable that the engine adds, which no writer's variable can."""

WORD = re.compile(rf"(?:{QUOTED}|\S)+")
STATEMENT = re.compile(rf"(?:{QUOTED}|[^;])+")
_MOST_KEPT = 32768
_NAME = re.compile(r"\w[\w-]*\Z")


class QueryData(TypedDict):
    """A query in a bundle."""

    statements: list[str]
    place: list[Any]


class NamedQueryData(TypedDict):
    """A query that others use as a statement. It holds if any of its alternatives does.

    Queries that use one another share a `cycle` number above 0.
    """

    parameters: list[str]
    alternatives: list[QueryData]
    cycle: int


class _Parts(NamedTuple):
    negated: bool
    sentences: tuple[Sentence, ...] = ()
    name: str = ""
    arguments: tuple[Term, ...] = ()


class Statement(_Parts):
    """Sentences to match together, or else a comparison or a named query with its arguments."""

    @property
    def is_ordering(self) -> bool:
        return self.name in ORDERING and bool(self.arguments) and not self.negated

    @cached_property
    def variables(self) -> tuple[str, ...]:
        terms = [*self.arguments, *(term for sentence in self.sentences for term in sentence.terms)]
        return tuple(dict.fromkeys(term.name for term in terms if isinstance(term, Variable)))

    @cached_property
    def binds(self) -> tuple[str, ...]:
        """The variables that have a value after this, whether or not they had one before."""
        if self.negated or self.name in COMPARISONS:
            return ()
        return tuple(name for name in self.variables if not name.startswith(HIDDEN))


def split_statements(text: str) -> list[str]:
    """The statements in a text, which `;` separates."""
    return [statement for piece in STATEMENT.findall(text) if (statement := piece.strip())]


def split_words(text: str) -> list[str]:
    """The words of a statement or an effect. Quoted text may hold spaces."""
    return WORD.findall(text)


@lru_cache(8192)
def read_statement(text: str, typed: tuple[str, ...] = ()) -> Statement:
    """Read one statement. `typed` holds the player's words that `mask` took out of it."""
    words, shown = split_words(text), unmask(text, typed)[:80]
    negated = len(words) > 1 and words[0] == "not"
    if negated:
        words, text = words[1:], text.strip().removeprefix("not")
    if words and words[0] in COMPARISONS and len(words) > 1:
        if len(words) != 3:
            raise SentenceError(f'"{words[0]}" compares two values, as in "{words[0]} ?a ?b".', words[0])
    elif not words or not _NAME.match(words[0]) or (len(words) == 1 and not _is_name(words[0])):
        if len(words) > 1 and ("!" not in words[0] or any(_is_path(word) for word in words[1:])):
            advice = 'Give each statement its own line, and write a comparison first, as in "gt ?a 5".'
            raise SentenceError(f'"{shown}" cannot be read as one statement. {advice}', words[1])
        return Statement(negated, expanded(read_sentence(text, typed)))
    arguments = tuple(read_term(word, typed) for word in words[1:])
    for word, term in zip(words[1:], arguments, strict=True):
        if type(term) is str and _is_path(word):
            raise SentenceError(f'"{word}" should be one value. Bind it to a variable first.', word)
    return Statement(negated, (), words[0], arguments)


def _is_name(word: str) -> bool:
    return isinstance(read_term(word), str) and word not in COMPARISONS


def _is_path(word: str) -> bool:
    return "." in word or "!" in word or word.startswith("?")


def expanded(sentence: Sentence) -> tuple[Sentence, ...]:
    """`x.location.traits.t` is short for `x.location!?l` and then `?l.traits.t`."""
    terms, operators = sentence
    at = 2 if terms[0] == "things" else 1
    if terms[at : at + 2] != ("location", "traits") or operators[at] != ".":
        return (sentence,)
    place = Variable(HIDDEN + "place")
    return (
        Sentence((*terms[: at + 1], place), operators[:at] + "!"),
        Sentence((place, *terms[at + 1 :]), operators[at:]),
    )


class Query:
    """Statements, and the code that they are compiled to on first use. Playthroughs share it."""

    def __init__(self, statements: Iterable[str], place: Place | None = None, typed: tuple[str, ...] = ()):
        self.statements = tuple(statements)
        self.place = place
        self.typed = typed
        self.row_plans: dict[tuple[str, ...], Run] = {}
        self.test_plans: dict[tuple[str, ...], Run] = {}
        self._firsts: dict[int, Query] = {}

    def first(self, count: int) -> Query:
        """The query made of this one's first statements."""
        if count not in self._firsts:
            self._firsts[count] = _shared(self.statements[:count], tuple(self.place or ()), self.typed)
        return self._firsts[count]

    @cached_property
    def stages(self) -> list[Query]:
        """The query, cut so that each `order` and `limit` stands alone. Most have none, and no stages."""
        cuts = [at for at, each in enumerate(self.parsed) if each.is_ordering]
        edges = sorted({0, *cuts, *(at + 1 for at in cuts), len(self.statements)}) if cuts else []
        place = tuple(self.place or ())
        return [_shared(self.statements[start:end], place, self.typed) for start, end in pairwise(edges)]

    @cached_property
    def conditions(self) -> tuple[Query, ...]:
        """Each sentence with no variables, as a query. Locations change most often, and come last."""
        plain = [
            text
            for text, each in zip(self.statements, self.parsed, strict=True)
            if each.sentences and not each.variables
        ]
        return tuple(
            [_shared((text,), (), self.typed) for text in sorted(plain, key=lambda text: "location" in text)]
        )

    @cached_property
    def parsed(self) -> list[Statement]:
        if len(self.statements) > limits.QUERY_STATEMENTS:
            raise SentenceError(f"a query may have at most {limits.QUERY_STATEMENTS} statements.")
        return [read_statement(statement, self.typed) for statement in self.statements]

    @cached_property
    def variables(self) -> list[str]:
        """Every variable that it mentions, in order, without `?`."""
        names = (name for statement in self.parsed for name in statement.variables)
        return [name for name in dict.fromkeys(names) if not name.startswith(HIDDEN)]

    @cached_property
    def binds(self) -> list[str]:
        """The variables that every row has, even if none is given."""
        return list(dict.fromkeys(name for statement in self.parsed for name in statement.binds))


@lru_cache(_MOST_KEPT)
def _shared(statements: tuple[str, ...], place: tuple[Any, ...], typed: tuple[str, ...] = ()) -> Query:
    return Query(statements, Place(*place) if place else None, typed)


_loaded: dict[int, tuple[Query, QueryData]] = {}
"""By the identity of their data, which is kept so that no other can come to have it."""


def load_query(data: QueryData) -> Query:
    """The query that a bundle describes."""
    if (found := _loaded.get(id(data))) is None:
        if len(_loaded) >= _MOST_KEPT:
            _loaded.clear()
        found = _loaded[id(data)] = _shared(tuple(data["statements"]), tuple(data["place"])), data
    return found[0]


def parse_query(texts: str | Sequence[str]) -> Query:
    """A query made during play, from one text or several, with `;` between statements.

    >>> parse_query("?a.likes.?b; not ?b.likes.?c").binds
    ['a', 'b']
    """
    if not isinstance(texts, str):
        texts = join(piece for text in texts for piece in (text, ";"))
    return _parsed(*mask(texts))


@lru_cache(1024)
def _parsed(text: str, typed: tuple[str, ...]) -> Query:
    return _shared(tuple(split_statements(text)), (), typed)
