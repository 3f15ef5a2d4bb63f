"""Checks that what queries ask about is something that the game can write."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import product

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.checks.schema import Schema, Step
from hubbub.compiler.facts import offered_by
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.model import Model
from hubbub.compiler.report import near_miss, slip_of
from hubbub.compiler.symbols import Kind, Mention
from hubbub.compiler.world.query_nodes import COMPUTED, StatementNode
from hubbub.logic.query import HIDDEN, Statement
from hubbub.logic.sentence import Sentence, Term, Variable, spelt

_OTHER = {".": "!", "!": "."}
_MOST_SIGNS = 8
_SYMBOLS: dict[str, Kind] = {
    "storylet": "knot",
    "global": "variable",
    "pattern": "pattern",
    "plot": "plot",
    "goal": "goal",
}


def statements_of(model: Model) -> Iterator[tuple[StatementNode, Collection[str]]]:
    """Every statement and every sentence of a call, with the variables that are bound around it."""
    for query in model.source.queries.nodes:
        bound = query.bound
        yield from ((node, bound) for node in query.statements)
    yield from ((call.sentence, call.bound or ()) for call in model.source.calls.nodes if call.sentence)


def check_paths(model: Model, schema: Schema) -> None:
    so_far, calls = Schema(model, with_inserts=False), model.source.calls.nodes
    sound: set[Statement] = set()
    for call in calls:
        if call.sentence and call.name == "DbInsert":
            _check_insert(model, so_far, call.sentence)
            so_far.insert(call.sentence.statement.sentences[0])
    deleted = {call.sentence for call in calls if call.name == "DbDelete"}
    for node, bound in statements_of(model):
        statement = node.statement
        if statement in sound or (node in deleted and _may_delete(schema, statement.sentences[0])):
            continue
        sentences = (
            list(zip(statement.sentences, node.term_texts, strict=True))
            if not all(map(schema.may_allow, statement.sentences))
            else []
        )
        if statement.name and not statement.arguments and statement.name not in model.source.named_queries:
            sentences = [(Sentence((statement.name,), ""), [node.name])]
        if not sentences:
            sound.add(statement)
        for sentence, texts in sentences:
            if not schema.may_allow(sentence):
                _explain(model, schema, sentence, texts, node.text, bound)


def names_in_queries(model: Model) -> Iterator[Mention]:
    """Each word of a statement or a sentence that names a symbol, by the kind of value that belongs there."""
    schema, names = Schema(model), model.source.names
    history = model.source.section("history").by_id()
    for node, _ in statements_of(model):
        fits = [{"any"} for _ in node.statement.arguments]
        fits += [
            {values.kind for values in each}
            for sentence in node.statement.sentences
            for each in schema.fit(sentence)
        ]
        for (term, text), kinds in zip(node.terms(), fits, strict=True):
            if not isinstance(term, str):
                continue
            found = [_SYMBOLS.get(kind) or names.symbol_kind(kind, term) for kind in sorted(kinds)]
            found += ["history" if term in history else None, names.symbol_kind("any", term)]
            if symbol := next(filter(None, found), None):
                yield Mention(symbol, term, text.strip('"').place)


def _may_delete(schema: Schema, sentence: Sentence) -> bool:
    """Deleting takes no heed of signs."""
    signs = product(".!", repeat=len(sentence.operators))
    return len(sentence.operators) > _MOST_SIGNS or any(
        schema.may_allow(Sentence(sentence.terms, "".join(each))) for each in signs
    )


def _check_insert(model: Model, schema: Schema, node: StatementNode) -> None:
    sentence = node.statement.sentences[0]
    terms, operators = sentence
    for facts in (facts for facts in offered_by(model.systems) if facts.view):
        depth = facts.paths.split()[0].split(".").index(facts.view)
        if terms[depth : depth + 1] == (facts.view,) and (not depth or terms[0] in model.source.characters):
            node.text.add(problems.READ_ONLY_PATH, name=".".join(map(str, terms[: depth + 1])))
    for length in range(1, len(terms) + 1):
        prefix = Sentence(terms[:length], operators[: length - 1])
        if isinstance(terms[length - 1], Variable) and length > 1:
            return
        operator = operators[length - 1 : length] or "."
        other = Sentence((*prefix.terms, Variable("any")), prefix.operators + _OTHER[operator])
        if schema.allows(other) and not isinstance(terms[length - 1], Variable):
            how = "without ! after it" if operator == "!" else "with ! after it"
            node.text.add(problems.CLASHING_INSERT, after=_shown(prefix), how=how)
            return


def _explain(
    model: Model,
    schema: Schema,
    sentence: Sentence,
    texts: list[Snippet],
    whole: Snippet,
    bound: Collection[str],
) -> None:
    """Report the one change that would make the sentence possible, or else where it goes astray."""
    # Where sentences are made up during play, only a near miss is suspect.
    (terms, operators), is_open = sentence, model.is_open
    reached = schema.walk(sentence)
    for at, operator in enumerate(operators):
        mended = Sentence(terms, operators[:at] + _OTHER[operator] + operators[at + 1 :])
        if schema.allows(mended):
            after = _shown(Sentence(terms[: at + 1], operators[:at]))
            fields = {"right": _OTHER[operator], "wrong": operator, "after": after, "mended": _shown(mended)}
            whole.add(problems.WRONG_OPERATOR, (), **fields)
            return
    for at, term in enumerate(terms):
        problem = problems.NO_QUESTION_MARK if term in bound else problems.INK_VARIABLE
        if (term in bound or term in model.story.globals) and schema.allows(
            Sentence((*terms[:at], Variable("any"), *terms[at + 1 :]), operators)
        ):
            texts[at].add(problem, name=term)
            return
    repairs = [(at, word) for at in range(len(reached)) if (word := _nearest(terms[at], reached[at]))]
    if is_open:
        repairs = [(at, word) for at, word in repairs if slip_of(str(terms[at]), [word])]
    depths = [
        len(schema.walk(Sentence((*terms[:at], word, *terms[at + 1 :]), operators))) for at, word in repairs
    ]
    if repairs and max(depths) > (len(terms) if is_open else len(reached)):
        at, word = repairs[depths.index(max(depths))]
        among = [word]
    elif is_open:
        return
    else:
        at, among = len(reached) - 1, list(model.source.named_queries) if len(terms) == 1 else []
    path, name = (
        _shown(Sentence(terms[: max(at + 1, len(reached))], operators[: max(at, len(reached) - 1)])),
        spelt(terms[at]),
    )
    texts[at].add(problems.UNWRITTEN_PATH, among, path=path, name=name)


def _nearest(term: Term, steps: list[Step]) -> str | None:
    if not isinstance(term, str):
        return None
    words = sorted({word for step in steps for word in step.words()} - {term})
    return slip_of(term, words) or near_miss(term, words)


def _shown(sentence: Sentence) -> str:
    """A sentence as its writer knows it, without the engine's own variables."""
    terms = [
        "…" if isinstance(term, Variable) and term.name.startswith((HIDDEN, COMPUTED)) else term
        for term in sentence.terms
    ]
    return str(Sentence(tuple(terms), sentence.operators))
