"""Queries and sentences as they are written: each term with its exact place."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from hubbub import limits
from hubbub.compiler.catalogue import queries as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.errors import Place
from hubbub.logic.query import WORD, QueryData, Statement, expanded, read_statement
from hubbub.logic.sentence import Sentence, SentenceError, Term, Variable, read_sentence, term_spans

COMPUTED = "_"
"""Begins the name of the variable that stands for a token which Ink computes."""

_PARTLY_COMPUTED = re.compile(rf'(?<![^\s.!;"])[^\s.!;"]*{HOLE}[^\s.!;"]*')


class StatementNode:
    """One statement, or the sentence of a call."""

    def __init__(self, statement: Statement, text: Snippet) -> None:
        self.statement = statement
        self.text = text

    @property
    def is_computed(self) -> bool:
        """Whether Ink computes all of it. It may then be any statements, and bind anything."""
        return bool(re.fullmatch(rf"\?{COMPUTED}\d+", self.text.text))

    @cached_property
    def _words(self) -> list[Snippet]:
        return self.text.findall(WORD)[self.statement.negated :]

    @property
    def name(self) -> Snippet:
        return self._words[0]

    @cached_property
    def term_texts(self) -> list[list[Snippet]]:
        """Those of each of its sentences."""
        sentences = self.statement.sentences
        if not sentences:
            return []
        body = self.text[len("not") :].strip() if self.statement.negated else self.text
        texts = [body[start:end].strip() for start, end in term_spans(body.text)]
        if len(sentences) == 1:
            return [texts]
        # The place in `x.location.traits.t` is not written, so it stands where "location" does.
        at = len(sentences[0].terms) - 2
        return [[*texts[: at + 1], texts[at]], texts[at:]]

    def terms(self) -> Iterator[tuple[Term, Snippet]]:
        """The terms of its sentences, or its arguments."""
        yield from zip(self.statement.arguments, self._words[1:], strict=False)
        for sentence, texts in zip(self.statement.sentences, self.term_texts, strict=True):
            yield from zip(sentence.terms, texts, strict=True)

    def variable(self, name: str) -> Snippet:
        """Where it first has a variable."""
        return next(text for term, text in self.terms() if isinstance(term, Variable) and term.name == name)


class QueryNode(NamedTuple):
    """`given` are the variables that have values at its start.

    Those among them that are `dealt` it looks up.
    """

    statements: list[StatementNode]
    given: Collection[str]
    start: Place
    dealt: Sequence[str] = ()

    @property
    def bound(self) -> list[str]:
        """The variables that have values at its end."""
        return [*self.given, *(name for node in self.statements for name in node.statement.binds)]

    @property
    def data(self) -> QueryData:
        place = self.statements[0].text.place if self.statements else self.start
        lookups = [f"deal.{role}!?{role}" for role in self.dealt]
        return {"statements": [*lookups, *(node.text.text for node in self.statements)], "place": list(place)}


def with_computed_tokens(text: Snippet) -> tuple[Snippet, list[str]]:
    """The text with a variable for each token that Ink computes, and those variables."""
    numbers = count()
    if HOLE in text.text:
        text = text.replace(_PARTLY_COMPUTED, lambda: f"?{COMPUTED}{next(numbers)}")
    return text, [f"{COMPUTED}{number}" for number in range(next(numbers))]


def is_computed(term: Term) -> bool:
    return isinstance(term, Variable) and term.name.startswith(COMPUTED)


def parse_statement(text: Snippet) -> StatementNode | None:
    """None if it cannot be read, which is reported."""
    try:
        statement = read_statement(_literal(text))
        if len(statement.variables) > limits.STATEMENT_VARIABLES:
            raise SentenceError(f"a statement may have at most {limits.STATEMENT_VARIABLES} variables.")
    except SentenceError as error:
        _refuse(text, error)
        return None
    return StatementNode(statement, text)


def parse_sentence(text: Snippet, *, is_asked: bool) -> StatementNode | None:
    """The same for a sentence alone. Only one that `is_asked` has the shorthands of a query."""
    try:
        sentence: Sentence = read_sentence(_literal(text))
    except SentenceError as error:
        _refuse(text, error)
        return None
    return StatementNode(Statement(False, expanded(sentence) if is_asked else (sentence,)), text.strip())


def _literal(text: Snippet) -> str:
    if HOLE in text.text:
        raise SentenceError(
            "a query here cannot hold {…}. Give it an Ink variable with @using, or read vars.name."
        )
    return text.text


def _refuse(text: Snippet, error: SentenceError) -> None:
    parts = [*text.findall(WORD), *text.split(".! ")]
    next((part for part in parts if part.text == error.part), text).add(
        problems.BAD_STATEMENT, reason=error.message
    )
