"""Checks a query's variables: their spelling, their order, and the kinds of value that they can have."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.paths import statements_of
from hubbub.compiler.checks.schema import ANYTHING, WORD, Schema, Values
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.model import Model
from hubbub.compiler.report import slip_of
from hubbub.compiler.world.query_nodes import COMPUTED, QueryNode, StatementNode
from hubbub.logic.query import COMPARISONS, HIDDEN
from hubbub.logic.sentence import Token, Variable
from hubbub.simulation.cursors import variable_name
from hubbub.world.bundle import SOMEONE

_NOUNS = {
    "character": "a character",
    "location": "a place",
    "thing": "a thing",
    "number": "a number",
    "event": "an event",
    "event_type": "a type of event",
    "time": "a time of day",
    "filler": "someone or something in an event",
    "dealt": "a character, a place or a thing",
    "entity": "a character, a place or a thing",
}
_OWN_WORDS = ("here", "there", "where", "whom", "whose", "when", "then")
"""These are one slip from other usual names of variables."""


def check_variables(model: Model, schema: Schema) -> None:
    calls = model.source.calls.nodes
    used = model.source.queries.used | {
        variable_name(str(each.value)) for call in calls for each in call.of_kind("variable", "binding")
    }
    checked = set()
    for query in model.source.queries.nodes:
        statements = [node.statement for node in query.statements]
        if (key := (*query.given, *statements)) not in checked:
            before = model.report.count
            _check_spelling(query, used)
            _check_order(query)
            _Kinds(model, schema, query).check()
            if model.report.count == before:
                checked.add(key)
    _check_inserts(model)
    for node, _ in statements_of(model):
        for terms, _ in node.statement.sentences:
            if terms[0] == "vars" and len(terms) == 3 and _is_capital_flag(terms[2]):
                node.term_texts[0][2].add(problems.CAPITAL_FLAG, name=str(terms[2]).lower())


def _is_capital_flag(term: object) -> bool:
    return isinstance(term, str) and term.lower() in ("true", "false") and not term.islower()


def _check_spelling(query: QueryNode, used: Collection[str]) -> None:
    """A variable that nothing else uses, and that is one slip from another, was meant to be that one."""
    counts = Counter(name for node in query.statements for name in node.statement.variables)
    known = [*query.given]
    for node in query.statements:
        for name in node.statement.variables:
            if counts[name] == 1 and not (
                name in known or name in used or name in _OWN_WORDS or name.startswith((COMPUTED, HIDDEN))
            ):
                others = (*known, *(other for other in counts if counts[other] > 1 or other in used))
                stem = re.sub(r"\d", "", name)
                if meant := slip_of(name, [other for other in others if re.sub(r"\d", "", other) != stem]):
                    node.variable(name).add(problems.LONE_VARIABLE, name=f"?{name}", meant=f"?{meant}")
        known += node.statement.variables


def _check_order(query: QueryNode) -> None:
    """A variable in a `not` that a later statement binds was most likely meant to have that value."""
    bound, in_the_end = set(query.given), query.bound
    for node in query.statements:
        for name in node.statement.variables if node.statement.negated else ():
            if name in in_the_end and name not in bound:
                node.variable(name).add(problems.BOUND_TOO_LATE, name=f"?{name}")
        bound.update(node.statement.binds)


def _check_inserts(model: Model) -> None:
    """An effect that spells out a variable's name, which no query then asks for, lacks its `?`."""
    asked = [node.statement for query in model.source.queries.nodes for node in query.statements]
    asked += [
        call.sentence.statement
        for call in model.source.calls.nodes
        if call.sentence and call.name == "DbAssert"
    ]
    words = {
        term
        for statement in asked
        for sentence in statement.sentences
        for term in sentence.terms
        if isinstance(term, str)
    }
    for call in model.source.calls.nodes:
        if call.sentence and call.bound and call.name == "DbInsert":
            unused = (
                set(call.bound) - set(call.sentence.statement.variables) - words - model.source.traits.keys()
            )
            for at, (term, text) in enumerate(call.sentence.terms()):
                # After the first token, "event" or "me" is as likely a word of the writer's own.
                is_suspect = term in unused and (not at or term not in ("event", "story", "me"))
                if is_suspect and not model.source.names.has("entity", str(term)):
                    text.add(problems.NO_QUESTION_MARK, name=term)


def _noun(values: Iterable[Values]) -> str:
    kinds = sorted({each.kind for each in values})
    nouns = [_NOUNS.get(kind, f"a {kind.rpartition('_')[2]}") for kind in kinds if kind != WORD]
    return " or ".join(nouns) or "one of the words that the game inserts there"


def _meet(some: Iterable[Values], others: Collection[Values]) -> set[Values]:
    return {each for each in some if any(map(each.meets, others))}


class _Kinds:
    """Follows what each variable of one query can be, statement by statement."""

    def __init__(self, model: Model, schema: Schema, query: QueryNode) -> None:
        self._model, self._schema, self._query = model, schema, query
        self._values: dict[str, set[Values]] = {}

    def check(self) -> None:
        for node in self._query.statements:
            if node.statement.name in COMPARISONS:
                self._compare(node)
            for sentence in node.statement.sentences if not self._model.is_open else ():
                fit = self._schema.fit(sentence)
                for term, values in zip(sentence.terms, fit, strict=True):
                    if isinstance(term, Variable) and values and not term.name.startswith((HIDDEN, COMPUTED)):
                        self._narrow(node, term.name, values)

    def _narrow(self, node: StatementNode, name: str, values: set[Values]) -> None:
        earlier = self._values.get(name, {ANYTHING})
        if not (left := _meet(values, earlier)):
            node.variable(name).add(
                problems.WRONG_KIND, name=f"?{name}", has=_noun(earlier), wanted=_noun(values)
            )
        elif not node.statement.negated and any(
            each.open == "any" or each.kind == "filler" for each in earlier
        ):
            self._values[name] = left

    def _compare(self, node: StatementNode) -> None:
        (a, a_text), (b, b_text) = node.terms()
        if isinstance(a, Variable) and isinstance(b, Variable):
            left, right = (self._values.get(each.name, {ANYTHING}) for each in (a, b))
            if (
                node.statement.name != "neq"
                and not _meet(left, right)
                and all(each.kind != WORD for each in left | right)
            ):
                a_text.add(problems.WRONG_KIND, name=str(a), has=_noun(left), wanted=_noun(right))
        elif isinstance(a, Variable) and not isinstance(b, Variable):
            self._compare_with(a.name, b, b_text, is_order=node.statement.name not in ("eq", "neq"))
        elif isinstance(b, Variable) and not isinstance(a, Variable):
            self._compare_with(b.name, a, a_text, is_order=node.statement.name not in ("eq", "neq"))

    def _compare_with(self, name: str, word: Token, text: Snippet, *, is_order: bool) -> None:
        values, names = self._values.get(name, {ANYTHING}), self._model.source.names
        is_open = any(each.open == "any" for each in values)
        if _is_capital_flag(word) and is_open:
            text.add(problems.CAPITAL_FLAG, name=str(word).lower())
        if word == SOMEONE or any(each.has(word) for each in values if each.open != "any"):
            return
        has_numbers = any(
            each.open == "number" or any(not isinstance(t, str) for t in each.tokens) for each in values
        )
        is_id = isinstance(word, str) and names.has("entity", word)
        if word in self._query.bound and not is_id:
            text.add(problems.NO_QUESTION_MARK, name=word)
        elif word in self._model.story.globals and not is_id and (is_order or not is_open):
            text.add(problems.INK_VARIABLE, name=word)
        elif is_open:
            meant = (
                isinstance(word, str)
                and not is_id
                and name not in self._values
                and slip_of(word, names.all("entity"))
            )
            if meant and not is_order:
                text.add(problems.UNKNOWN_VALUE, [meant], name=word)
        elif is_id or has_numbers == isinstance(word, str):
            wanted = "a number" if not isinstance(word, str) else f'"{word}"'
            text.add(problems.WRONG_KIND, name=f"?{name}", has=_noun(values), wanted=wanted)
        elif isinstance(word, str) and (
            not is_order or any(each.kind in ("time", "weekday") for each in values)
        ):
            known = sorted(str(token) for each in values for token in each.tokens)
            # A writer may ask for a word of their own before they have written what inserts it.
            if slip_of(word, known) or all(each.kind != WORD for each in values):
                text.add(problems.UNKNOWN_VALUE, known, name=word)
