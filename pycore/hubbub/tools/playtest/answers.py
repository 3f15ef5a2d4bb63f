"""What to type when a story asks: the values that it compares variables with, and plain ones."""

from __future__ import annotations

import re
from collections.abc import Iterable
from random import Random

from hubbub.play.question import Question

Guesses = dict[str, list[str]]

_COMPARISON = re.compile(
    r'\b(\w+)[ \t]*(?:[=!<>]=|[<>?]|!\?|\bhas\b|\bhasnt\b)[ \t]*(?:"([^"{}\n]{1,200})"|(-?[0-9]{1,9})\b)'
)
_PLAIN = {"text": ("Sam", "Zoë O'Neil", ""), "int": ("0", "1", "7", "42", "-3"), "float": ("0", "1.5", "42")}


def guesses_from(sources: Iterable[str]) -> Guesses:
    """For each variable, answers that would pass or just fail the story's tests of it.

    >>> guesses_from(['{word == "swordfish"} {age >= 18}'])
    {'word': ['swordfish'], 'age': ['17', '18', '19']}
    """
    found: dict[str, dict[str, None]] = {}
    for source in sources:
        for variable, words, number in _COMPARISON.findall(source):
            answers = [words] if words else [str(int(number) + step) for step in (-1, 0, 1)]
            found.setdefault(variable, {}).update(dict.fromkeys(answers))
    return {variable: list(answers) for variable, answers in found.items()}


def answers(question: Question, guesses: Guesses) -> list[str]:
    """All that are worth trying."""
    return [*dict.fromkeys((*guesses.get(question.variable, ()), *_PLAIN[question.type]))]


def answer(question: Question, guesses: Guesses, draws: Random) -> str:
    """One answer. After a refusal it is always a plain one."""
    likely = guesses.get(question.variable)
    return draws.choice(
        likely if likely and not question.error and draws.random() < 0.7 else _PLAIN[question.type]
    )
