"""Text that knows its parts: what was written, what was computed, what the player typed.

A `Text` is a `str` holding the wording in the game's own language, so it compares and
prints like one. Its parts let a view translate it, and keep typed words from being parsed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

ENGINE = "hubbub"
"""The context of the engine's and the shell's own words."""


class Typed(NamedTuple):
    """Words from the player. Never read as a speaker, command, sentence or markup."""

    text: str


class Written(NamedTuple):
    """A unit of translation, with the values of its placeholders.

    `source` holds `{name}` placeholders, and doubles a brace that is meant as a brace.
    `context` and `source` together are the unit's key. A character's name has the context
    `name:<id>`, which is how a translation finds their pronouns.
    """

    context: str
    source: str
    values: tuple[tuple[str, Value], ...] = ()


Part = str | Typed | Written
Value = str | int | float
Recipe = tuple[Any, ...]
"""A function that gives parts, and then its arguments."""


class Text(str):
    """A string with `parts`. A plain `str` among them is computed text."""

    __slots__ = ("parts", "recipe")
    parts: tuple[Part, ...]
    recipe: Recipe

    def __new__(cls, wording: str, parts: tuple[Part, ...] = ()) -> Text:
        text = str.__new__(cls, wording)
        text.parts = parts
        return text

    def __getattr__(self, name: str) -> tuple[Part, ...]:
        """Python comes here for the parts of a text that is `deferred`, the first time."""
        if name != "parts":
            raise AttributeError(name)
        make, *ingredients = self.recipe
        parts: tuple[Part, ...] = make(*ingredients)
        self.parts = parts
        del self.recipe
        return parts

    def __add__(self, other: str) -> Text:
        return Text(str.__add__(self, other), self.parts + parts_of(other))

    def __radd__(self, other: str) -> Text:
        return Text(str.__add__(other, self), parts_of(other) + self.parts)


PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
ID_LETTER = r"[^\s.!?\";,:\[\]{}\x01-\x1f]"
"""Any character of an id. While compiling, a null stands for a part that is computed."""

SPEAKER = re.compile(rf"\s*({ID_LETTER}+)((?:\.{ID_LETTER}+)*):")
_DEEPEST = 12
_MOST_PARTS = 400


def deferred(wording: str, recipe: Recipe) -> Text:
    """Text whose parts are worked out when first wanted. Nobody wants those of a line that is not shown."""
    text = str.__new__(Text, wording)
    text.recipe = recipe
    return text


def parts_of(text: str) -> tuple[Part, ...]:
    """The parts of any string."""
    return text.parts if isinstance(text, Text) else (text,)


def escape_braces(words: str) -> str:
    """Words as a unit's source holds them, so that no brace is taken for a placeholder."""
    return words.replace("{", "{{").replace("}", "}}")


def written(context: str, source: str, /, **values: Value) -> Text:
    """Fill in a translatable unit.

    >>> written("event", "{a} teased {b}.", a="Ana", b="Leo")
    'Ana teased Leo.'
    """
    return _filled(context, source, values) if values else _fixed(context, source)


def _filled(context: str, source: str, values: dict[str, Value]) -> Text:
    wording = "".join([words + str(values[name]) if name else words for words, name in _pieces(source)])
    return Text(wording, (Written(context, source, tuple(values.items())),))


@lru_cache(4096)
def _fixed(context: str, source: str) -> Text:
    return _filled(context, source, {})


@lru_cache(4096)
def _pieces(source: str) -> list[tuple[str, str | None]]:
    """Each run of a unit's own words, and the name of any placeholder that follows it."""
    pieces, end = [], 0
    for match in PLACEHOLDER.finditer(source):
        pieces.append((source[end : match.start() + (not match[1])], match[1]))
        end = match.end()
    return [*pieces, (source[end:], None)]


def say(source: str, /, **values: Value) -> Text:
    """Fill in the engine's own words. Pass a literal, so that it can be found for translators."""
    return written(ENGINE, source, **values)


def typed(words: str) -> Text:
    """Mark words as the player's."""
    return Text(words, (Typed(words),))


def join(pieces: Iterable[str]) -> Text:
    """Concatenate, keeping every piece's parts."""
    pieces = list(pieces)
    return Text("".join(pieces), tuple(part for piece in pieces for part in parts_of(piece)))


def tidy(wording: str) -> str:
    """Space a line as Ink does: one space between words, and none at either end."""
    if "\t" in wording:
        wording = wording.replace("\t", " ")
    while "  " in wording:
        wording = wording.replace("  ", " ")
    if "\n" in wording:
        wording = wording.replace(" \n", "\n").replace("\n ", "\n")
    return wording.strip(" ")


def _opened(unit: Written) -> Iterator[Part]:
    """A unit's own words as computed text, with the parts of its values between them."""
    values = dict(unit.values)
    for words, name in _pieces(unit.source):
        yield words
        if name:
            value = values[name]
            yield from parts_of(value if isinstance(value, str) else str(value))


def spans(text: str) -> list[str | Typed]:
    """The text in order, as what the player typed and what they did not.

    >>> spans(written("hall", "Hello, {who}.", who=typed("a.b")))
    ['Hello, ', Typed(text='a.b'), '.']
    """
    found: list[str | Typed] = []
    waiting = list(reversed(parts_of(text)))
    while waiting:
        part = waiting.pop()
        if isinstance(part, Written):
            waiting += reversed(list(_opened(part)))
        elif isinstance(part, str) and found and isinstance(found[-1], str):
            found[-1] += part
        elif part:
            found.append(part)
    return found


def trim(text: str, spaces: str | None = None) -> str:
    """`text.strip(spaces)`, keeping the parts."""
    if not isinstance(text, Text):
        return text.strip(spaces)
    return deferred(text.strip(spaces), (_trimmed_parts, text, spaces))


def _trimmed_parts(text: Text, spaces: str | None) -> tuple[Part, ...]:
    parts = list(text.parts)
    for edge, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while parts and isinstance(part := parts[edge], str):
            if kept := strip(part, spaces):
                parts[edge] = kept
                break
            del parts[edge]
    return tuple(parts)


def split_prefix(text: str, pattern: re.Pattern[str]) -> tuple[re.Match[str], str] | None:
    """The match of `pattern` at the start of `text`, and the trimmed rest with its parts.

    There is no match if the player typed any character of it.
    """
    match = pattern.match(text)
    if not match or not isinstance(text, Text):
        return match and (match, text[match.end() :].strip())
    # The wording may have been tidied and the parts not, so only other characters are counted.
    owed = len("".join(match[0].split()))
    rest = list(reversed(text.parts))
    while owed and rest:
        part = rest.pop()
        if isinstance(part, Written):
            rest += reversed(list(_opened(part)))
        elif isinstance(part, Typed):
            if part.text:
                return None
        else:
            for index, letter in enumerate(part):
                owed -= not letter.isspace()
                if not owed:
                    rest.append(part[index + 1 :])
                    break
    return match, trim(Text(text[match.end() :], tuple(reversed(rest))))


def split_speaker(text: str) -> tuple[str, list[str], str] | None:
    """The id, the tags and the words of a line that opens with a speaker's prefix.

    >>> split_speaker("ana.sad: Go away.\\n")
    ('ana', ['sad'], 'Go away.')
    >>> split_speaker(typed("ana") + ": Go away.") is None
    True
    """
    found = split_prefix(text, SPEAKER)
    return found and (found[0][1], found[0][2].split(".")[1:], found[1])


def render(text: str, escape: Callable[[str], str]) -> str:
    """The words to show, with `escape` applied to what the player typed.

    >>> render(written("hall", "<i>{who}</i>", who=typed("<b>")), lambda words: words.replace("<", "&lt;"))
    '<i>&lt;b></i>'
    """
    return tidy("".join([escape(span.text) if isinstance(span, Typed) else span for span in spans(text)]))


def bounded(text: Text) -> Text:
    """The same words with few enough parts, for text that a story may build on without end."""
    level, count = [text], 0
    for _ in range(_DEEPEST // 2):
        parts = [part for outer in level for part in outer.parts]
        count += len(parts)
        level = [v for part in parts if isinstance(part, Written) for _, v in part.values if type(v) is Text]
        if count > _MOST_PARTS:
            break
        if not level:
            return text
    flat = spans(text)
    return Text(text, tuple(flat)) if len(flat) <= _MOST_PARTS // 2 else typed(str(text))


def to_data(text: str) -> Any:
    """Any string as JSON data, with its parts.

    >>> from_data(to_data(written("hall", "{n} keys", n=2) + typed("!"))).parts
    (Written(context='hall', source='{n} keys', values=(('n', 2),)), Typed(text='!'))
    """
    if not isinstance(text, Text):
        return text
    parts: list[Any] = []
    for part in text.parts:
        if isinstance(part, Written):
            values = {
                name: to_data(value) if isinstance(value, str) else value for name, value in part.values
            }
            parts.append([part.context, part.source, values])
        else:
            parts.append([part.text] if isinstance(part, Typed) else part)
    return {"text": str(text), "parts": parts}


def from_data(data: Any, depth: int = 0) -> str:
    """Undo `to_data`. Anything else raises `TypeError`, `KeyError` or `ValueError`."""
    if type(data) is str:
        return data
    if depth > _DEEPEST or type(data["text"]) is not str or type(data["parts"]) is not list:
        raise ValueError("this is not saved text")
    parts: list[Part] = []
    for part in data["parts"]:
        match part:
            case str():
                parts.append(part)
            case [str(words)]:
                parts.append(Typed(words))
            case [str(context), str(source), dict(saved)] if saved.keys() >= set(
                filter(None, PLACEHOLDER.findall(source))
            ):
                values = [
                    (name, value if type(value) in (int, float) else from_data(value, depth + 1))
                    for name, value in saved.items()
                ]
                parts.append(Written(context, source, tuple(values)))
            case _:
                raise ValueError("this is not a part of saved text")
    return Text(data["text"], tuple(parts))
