"""A question that the story asks with `GetInput`, and the reading of its answer."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from hubbub import limits
from hubbub.ink.story import Story
from hubbub.stores import Store, Tracker
from hubbub.text import Value, from_data, say, to_data, typed

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_WHOLE = re.compile(r"[-+]?\d{1,10}\Z")
_DECIMAL = re.compile(r"[-+]?(\d{1,15}(\.\d*)?|\.\d+)\Z")
# "1,5" can only be one and a half. "1,500" could be that or fifteen hundred, so it is asked again.
_DECIMAL_COMMA = re.compile(r",(?=(\d{1,2}|\d{4,})\Z)")


class Refusal(Exception):
    """An answer will not do. The argument says why, for the player."""


class Question(NamedTuple):
    """`type` is "text", "int" or "float". `error` says why the last answer was refused."""

    type: str
    prompt: str
    variable: str
    error: str | None = None

    def read(self, answer: str) -> Value:
        """The value that an answer gives.

        >>> Question("float", "How tall?", "height").read(" 1,8 ")
        1.8
        """
        if len(answer) > limits.ANSWER_LENGTH:
            raise Refusal(say("Please use at most {count} characters.", count=limits.ANSWER_LENGTH))
        words = " ".join(_UNPRINTABLE.sub(" ", answer).split())
        number = words.replace("−", "-")
        if self.type == "int":
            if not (_WHOLE.match(number) and -(2**31) <= int(number) < 2**31):
                raise Refusal(say("Please type a whole number, such as 12."))
            return int(number)
        if self.type == "float":
            if not _DECIMAL.match(number := _DECIMAL_COMMA.sub(".", number)):
                raise Refusal(say("Please type a number, such as 1.5."))
            return float(number)
        if not words:
            raise Refusal(say("Please type something."))
        return typed(words)


class Questions(Store):
    """Those that wait for an answer, in the order asked."""

    KEPT = ("waiting",)

    def __init__(self, story: Story) -> None:
        self.tracker = Tracker()
        self.waiting: list[Question] = []
        self._story = story

    def ask(self, kind: object, prompt: object, variable: str) -> None:
        """Ink's `GetInput`."""
        self._story.get(variable)
        self.tracker.note(self)
        words = prompt if isinstance(prompt, str) else str(prompt)
        self.waiting.append(Question(answer_type(str(kind)), words, str(variable)))

    def answer(self, text: str) -> None:
        """If the answer will not do, the question stays, with the reason."""
        question = self.waiting[0]
        self.tracker.note(self)
        try:
            self._story.set(question.variable, question.read(text))
            del self.waiting[0]
        except Refusal as refusal:
            self.waiting[0] = question._replace(error=refusal.args[0])

    def clear(self) -> None:
        self.tracker.note(self)
        self.waiting.clear()

    def state(self) -> list[Any]:
        return [
            [kind, to_data(prompt), name, error and to_data(error)]
            for kind, prompt, name, error in self.waiting
        ]

    def restore(self, state: Any) -> None:
        self.waiting = [
            Question(answer_type(kind), from_data(prompt), name, from_data(error) if error else None)
            for kind, prompt, name, error in state
            if name in self._story.program.globals
        ]


def answer_type(name: str) -> str:
    """The type that `GetInput`'s first argument means."""
    return {"int": "int", "float": "float", "number": "float"}.get(name.strip().casefold(), "text")
