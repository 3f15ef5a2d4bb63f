"""A question that the story asks with `GetInput`, and the reading of its answer."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from hubbub import limits
from hubbub.text import Value, say, to_data, typed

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


def questions_data(questions: list[Question]) -> list[Any]:
    return [
        [kind, to_data(prompt), variable, error and to_data(error)]
        for kind, prompt, variable, error in questions
    ]


def answer_type(name: str) -> str:
    """The type that `GetInput`'s first argument means."""
    return {"int": "int", "float": "float", "number": "float"}.get(name.strip().casefold(), "text")
