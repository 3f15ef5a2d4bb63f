"""Sorts storylets behind gates, so that a menu asks a few questions however many storylets there are.

Many storylets test the same thing for different answers: `player.location!lab`, `player.location!gym`.
One query with that word left open, `player.location!?gate`, rules out all but a few of them at once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hubbub.compiler.facts import VIEWS
from hubbub.logic.plan import is_pair_stat
from hubbub.logic.query import QueryData, read_statement
from hubbub.logic.sentence import Sentence, SentenceError, Variable
from hubbub.storylets.storylet import Gate, Group, Storylet, StoryletsPart

_FEWEST_ANSWERS = 4
"""A gate with fewer answers than this saves less than it costs."""

_FEWEST_NAMES = 100
"""The same for one that must go through every variable or every storylet, and again whenever any changes."""


@lru_cache(32768)
def _openings(statement: str) -> list[tuple[str, str]]:
    """Each way to leave one word of a statement open: the question, and the answer that it needs."""
    try:
        read = read_statement(statement)
    except SentenceError:
        return []
    if read.negated or len(read.sentences) != 1:
        return []
    terms, operators = read.sentences[0]
    # It holds for people who have no relationship, whom no open question would list.
    if is_pair_stat(terms):
        return []
    # With two variables, the open question could have far more rows than the storylets' own queries.
    if sum(isinstance(term, Variable) for term in terms) > 1:
        return []
    general = [Variable("any") if isinstance(term, Variable) else term for term in terms]
    # A variable does not range over the engine's views, so their names are never left open.
    return [
        (str(Sentence((*general[:at], Variable("gate"), *general[at + 1 :]), operators)), str(term))
        for at, term in enumerate(terms)
        if isinstance(term, str | int) and term not in VIEWS
    ]


def _all_openings(storylet: Storylet) -> Iterator[tuple[str, str]]:
    return (opening for statement in storylet["query"]["statements"] for opening in _openings(statement))


def _fewest(question: str) -> int:
    return _FEWEST_NAMES if question.startswith(("vars.?gate", "played.?gate")) else _FEWEST_ANSWERS


def _group(storylets: Sequence[Storylet]) -> Group:
    """Put each storylet behind whichever of its gates tells the most storylets apart."""
    answers: dict[str, set[str]] = {}
    for storylet in storylets:
        for question, answer in _all_openings(storylet):
            answers.setdefault(question, set()).add(answer)

    worthwhile = {question for question, found in answers.items() if len(found) >= _fewest(question)}
    gates: dict[str, Gate] = {}
    ungated = []
    for storylet in storylets:
        openings = [opening for opening in _all_openings(storylet) if opening[0] in worthwhile]
        best = max(openings, key=lambda opening: len(answers[opening[0]]), default=None)
        if best is None:
            ungated.append(storylet["id"])
            continue
        question, answer = best
        query: QueryData = {"statements": [question], "place": storylet["place"]}
        gate = gates.setdefault(question, {"query": query, "opens": {}})
        gate["opens"].setdefault(answer, []).append(storylet["id"])
    return {"all": [storylet["id"] for storylet in storylets], "ungated": ungated, "gates": [*gates.values()]}


def storylets_part(storylets: dict[str, Storylet]) -> StoryletsPart:
    tagged: dict[str, list[Storylet]] = {}
    for storylet in storylets.values():
        for tag in storylet["tags"]:
            tagged.setdefault(tag, []).append(storylet)
    return {
        "storylets": storylets,
        "tagged": {tag: _group(members) for tag, members in tagged.items()},
        "interrupts": _group([storylet for storylet in storylets.values() if storylet["interrupt"]]),
    }
