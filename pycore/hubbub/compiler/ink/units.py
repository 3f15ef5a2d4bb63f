"""Finds the units of translation in a line, a choice, a branch or a string."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import nodes
from hubbub.compiler.ink.context import Context
from hubbub.compiler.ink.facts import Tag
from hubbub.compiler.ink.nodes import Content
from hubbub.compiler.translation.units import Unit
from hubbub.play.stage.commands import WITH_PROSE
from hubbub.text import SPEAKER, escape_braces, tidy

_PLACEHOLDERS = (nodes.Print, nodes.Conditional, nodes.Sequence)

_PROSE_COMMAND = re.compile(rf"\s*>>>\s*(?:{'|'.join(WITH_PROSE)})\s+", re.IGNORECASE)


class Token(NamedTuple):
    """Code for a token that never varies. `wording` is what it prints, or None if it is a mark."""

    code: str
    wording: str | None = None

    @property
    def is_plain(self) -> bool:
        """Whether this is a string with no unit in it."""
        return self.code[0] in "'\""


class Untranslated(NamedTuple):
    """Content in which nothing is a unit."""

    content: Sequence[Content]


Marked = Content | Token | Untranslated


@contextmanager
def untranslated(c: Context, applies: bool = True) -> Iterator[None]:
    """Make no units for a while."""
    before = c.translates
    c.translates = before and not applies
    yield
    c.translates = before


def outline(content: Sequence[Content]) -> str:
    """The literal text of some content, with `HOLE` for whatever is computed."""
    return "".join(
        node.text if type(node) is nodes.Words else HOLE * (type(node) in _PLACEHOLDERS) for node in content
    )


def has_words(text: str) -> bool:
    """Whether there is anything here to translate."""
    return any(map(str.isalpha, text))


def constant_string(c: Context, text: str) -> str:
    """The code for a `CONST`, whose unit belongs to no knot."""
    return c.out.constant(f"unit('',{text!r})") if c.translates and has_words(text) else repr(text)


def _stays_in_line(c: Context, node: Content) -> bool:
    """Whether the story is sure to come back to the line, on the same line of output."""
    if type(node) is nodes.Conditional:
        return node.inline and all(
            _stays_in_line(c, inner) for branch in node.branches for inner in branch.content
        )
    if type(node) is nodes.Sequence:
        return node.inline and all(_stays_in_line(c, inner) for element in node.elements for inner in element)
    if type(node) is nodes.Print and type(node.value) is nodes.Call:
        function = c.scope[node.value.name.path].spot
        return not (function and function.breaks)
    return node.text != "\n" if type(node) is nodes.Words else type(node) is not nodes.Divert


def _name_in(node: nodes.Expression | None) -> str:
    while isinstance(node, nodes.Unary | nodes.Chain):
        node = node.operand if isinstance(node, nodes.Unary) else node.first
    if type(node) is nodes.Call:
        return next((arg.path for arg in node.arguments if type(arg) is nodes.Name), node.name.path)
    return node.path if type(node) is nodes.Name else ""


def placeholder(node: Content, taken: dict[str, int]) -> str:
    """A name that is not yet `taken`, which counts how often each has been wanted."""
    if type(node) is nodes.Print:
        name = _name_in(node.value).rpartition(".")[2] or "value"
    elif type(node) is nodes.Conditional:
        name = f"if_{_name_in(node.subject).rpartition('.')[2]}".rstrip("_")
    else:
        name = "alt"
    while name in taken:
        taken[name] += 1
        name += str(taken[name])
    taken[name] = 1
    return name


def _split_speaker(c: Context, content: list[Content]) -> tuple[list[Content], list[Content]]:
    match = SPEAKER.match(outline(content))
    if match and (HOLE in match[1] or c.scope[match[1]].speaker):
        for index, node in enumerate(content):
            if type(node) is nodes.Words and ":" in node.text:
                head, _, tail = node.text.partition(":")
                cut = node.at + len(head) + 1
                rest = [nodes.Words(cut, node.end, tail)] if tail else []
                return [*content[:index], nodes.Words(node.at, cut, head + ":")], [
                    *rest,
                    *content[index + 1 :],
                ]
    return [], content


def marked(c: Context, content: list[Content], kind: str) -> Sequence[Marked]:
    """The content with its units marked. Glue, or anything that may leave the line, ends a unit."""
    if content and (text := outline(content).strip()):
        c.found.texts[Tag(text, c.origin.place(content[0].at, content[-1].end))] = None
    if not c.translates:
        return content
    prefix: list[Content] = []
    first = content[0] if content else None
    if type(first) is nodes.Words and (head := _PROSE_COMMAND.match(first.text)):
        cut, rest = first.at + head.end(), first.text[head.end() :]
        words = [nodes.Words(cut, first.end, rest)] * bool(rest)
        return [nodes.Words(first.at, cut, head[0]), *_unit(c, [*words, *content[1:]], kind)]
    if c.settings.has_speakers:
        if outline(content).lstrip().startswith(">>>"):
            return [Untranslated(content)]
        prefix, content = _split_speaker(c, content)
    result: list[Marked] = []
    if prefix:
        result += prefix if all(type(node) is nodes.Words for node in prefix) else [Untranslated(prefix)]
        c.speaker = "".join(c.source(node) for node in prefix if type(node) is not nodes.LineId).strip()[:-1]
    for inside, group in groupby(
        content, lambda node: type(node) is not nodes.Glue and _stays_in_line(c, node)
    ):
        run = list(group)
        result += _unit(c, run, kind) if inside else run
    return result


def _unit(c: Context, run: list[Content], kind: str) -> Sequence[Marked]:
    printed = [node for node in run if type(node) is nodes.Words or type(node) in _PLACEHOLDERS]
    holes = [node for node in printed if type(node) is not nodes.Words]
    texts = [""]
    for node in printed:
        if type(node) is nodes.Words:
            texts[-1] += node.text
        else:
            texts.append("")
    literal = "".join(texts)
    if not (
        has_words(literal)
        or (literal.strip() and kind != "string" and (holes or c.line_id or kind == "branch"))
    ):
        return run
    taken: dict[str, int] = {}
    names = [placeholder(node, taken) for node in holes]
    braces = [escape_braces(text) for text in texts]
    source = tidy(
        "".join(f"{text}{{{name}}}" for text, name in zip(braces, names, strict=False)) + braces[-1]
    )
    knot = c.flow.path.partition(".")[0]
    context = c.line_id or knot
    notes = tuple((name, c.source(node)) for name, node in zip(names, holes, strict=True))
    place = c.origin.place(printed[0].at + len(texts[0]) - len(texts[0].lstrip(" \t")), printed[-1].end)
    c.found.units[Unit(context, source, place, "", c.speaker, notes, knot, c.line_id, kind)] = None
    if holes:
        result: list[Marked] = [Token(c.out.constant(f"Unit({context!r},{source!r},{tuple(names)!r})"))]
        for node in run:
            result += [Token("VALUE"), node, Token("END")] if type(node) in _PLACEHOLDERS else [node]
        return [*result, Token("END")]
    # The words become one token. A tag before the first of them stays there, for it makes glue hold.
    first = next(node.at for node in printed if type(node) is nodes.Words and node.text.strip())
    tags = [node for node in run if type(node) is not nodes.Words]
    words = Token(c.out.constant(f"unit({context!r},{literal!r})"), literal)
    return [*(tag for tag in tags if tag.at < first), words, *(tag for tag in tags if tag.at >= first)]
