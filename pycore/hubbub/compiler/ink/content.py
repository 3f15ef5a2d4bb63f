"""Generates what a story prints: lines, strings, tags, conditionals and sequences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import calls, expressions, facts, nodes, units, weave
from hubbub.compiler.ink.code import Code, held
from hubbub.compiler.ink.context import Context
from hubbub.compiler.ink.emitter import DEEPEST, Case
from hubbub.compiler.ink.nodes import Content
from hubbub.compiler.ink.units import Marked, Token
from hubbub.text import tidy


def fixed_text(c: Context, content: Sequence[Marked]) -> Token | None:
    """Content that is only text, as one token."""
    tokens = [Token(repr(node.text), node.text) if type(node) is nodes.Words else node for node in content]
    texts = [token for token in tokens if type(token) is Token and token.wording not in (None, "\n")]
    if len(texts) < len(tokens):
        return None
    wording = "".join(token.wording or "" for token in texts)
    if all(token.is_plain for token in texts):
        return Token(repr(wording), wording)
    return (
        texts[0]
        if len(texts) == 1
        else Token(c.out.constant("+".join(token.code for token in texts)), wording)
    )


def string(c: Context, content: Sequence[Marked]) -> Code:
    """Generate a string."""
    if token := fixed_text(c, content):
        return Code(token.code, fixed=True)
    c.strings += 1
    c.out.write("STRING")
    write(c, content)
    c.strings -= 1
    c.out.flush()
    return held(c, Code("s.string()"))._replace(pure=False)


def tag_text(tag: nodes.Tag) -> str:
    """A tag as written, with `HOLE` for whatever is computed."""
    return tidy(units.outline(tag.content))


def own_tag_rule(c: Context, tag: nodes.Tag) -> tuple[str, bool] | None:
    return next((rule for rule in c.settings.own_tags if re.fullmatch(rule[0], tag_text(tag), re.I)), None)


def _run_tag(c: Context, tag: nodes.Tag) -> None:
    """A tag's effects run where it stands, so that the Ink after it sees them."""
    if not c.strings and (rule := own_tag_rule(c, tag)) and rule[1]:
        c.out.flush()
        calls.run_tag(c, tag)


def write(c: Context, content: Sequence[Marked]) -> None:
    """Generate content that stands within a line."""
    for node in content:
        match node:
            case nodes.Words():
                c.out.write(repr(node.text))
            case Token():
                c.out.write(node.code)
            case nodes.Glue():
                c.out.write("GLUE")
            case nodes.Divert():
                calls.divert(c, node)
            case nodes.Conditional():
                _conditional(c, node)
            case nodes.Print():
                c.out.flush()
                c.at(node.value)
                printed = expressions.value(c, node.value).text
                c.out.write("None" if calls.is_quiet(c, node.value) else f"show({printed})")
                c.out.flush()
            case nodes.Sequence():
                _sequence(c, node)
            case nodes.Tag() if HOLE not in tag_text(node):
                _run_tag(c, node)
                c.out.write(c.out.constant(f"Tag({tag_text(node)!r})"))
            case nodes.Tag():
                _run_tag(c, node)
                write(c, [Token("TAG"), units.Untranslated(node.content), Token("TAG_END")])
            case nodes.LineId():
                c.out.write(c.out.constant(f"LineId({node.text!r})"))
            case units.Untranslated():
                with units.untranslated(c):
                    write(c, node.content)
            case _:
                c.leads_on = True


def write_line(c: Context, content: Sequence[Marked]) -> None:
    """Generate content and the end of its line, as one token if it can be."""
    token = None if c.flow.function or c.strings else fixed_text(c, content)
    if token and token.wording and tidy(token.wording):
        c.out.end_line(c.out.constant(f"WholeLine({token.code})"))
    else:
        write(c, content)
        c.out.end_line()
    calls.stop_if_asked(c)


def begin_text(c: Context, node: nodes.TextNode | nodes.Choice, content: list[Content]) -> None:
    """Note a line or a choice among the facts, and take up its id."""
    c.statement(node)
    tags = [facts.Tag(tag_text(tag), c.place(tag)) for tag in content if type(tag) is nodes.Tag]
    ids = [tag.id for tag in content if type(tag) is nodes.LineId]
    ids += [tag.text[3:].strip() for tag in tags if tag.text.startswith("id:") and HOLE not in tag.text]
    text = tidy(units.outline(content))
    c.line_id, c.speaker, id_at = ids[0] if ids else c.coming_id, "", None
    c.coming_id = "" if text else c.line_id
    printed = [inner for inner in content if type(inner) not in (nodes.Divert, nodes.LineId)]
    if text and not c.line_id:
        end = node.end if type(node) is nodes.Choice else printed[-1].end
        id_at = weave.id_place(c, node, end)
    choice = type(node) is nodes.Choice
    said = node.start + node.chosen if type(node) is nodes.Choice else content
    said = [inner for inner in said if type(inner) not in (nodes.Tag, nodes.LineId)]
    prints = facts.Tag(tidy(units.outline(said)) if choice else text, c.place(said[0] if said else node))
    is_plain = bool(text) and not (choice or c.flow.function) and type(content[-1]) is nodes.Words
    c.found.lines.append(
        facts.TextLine(
            text, c.place(node), c.flow.path, tuple(tags), choice, c.line_id, id_at, is_plain, prints
        )
    )


def line(c: Context, node: nodes.TextNode) -> None:
    """Generate a line of text."""
    outer_asks, c.asks = c.asks, False
    begin_text(c, node, node.content)
    if any(type(inner) is nodes.Words or type(inner) is nodes.Print for inner in node.content):
        c.out.cover()
        if not (words := c.found.lines[-1].text).startswith(">>>"):
            c.lead = c.source(node), "" if HOLE in words else words
    marked = units.marked(c, node.content, "line")
    if node.content and type(node.content[0]) is nodes.Tag:
        write(c, marked)
    else:
        write_line(c, marked)
    c.asks = outer_asks
    c.line_id = c.speaker = ""


def logic(c: Context, node: nodes.Logic) -> None:
    """Generate a line that starts with `~`."""
    outer_asks, c.asks = c.asks, False
    action = node.action
    c.statement(action)
    if type(action) is nodes.Return:
        if not c.flow.function:
            c.mistake(problems.RETURN_OUTSIDE_FUNCTION, action)
        c.leads_on = True
        c.out.leave(f"s.give({expressions.value(c, action.value).text if action.value else ''})")
    else:
        if type(action) is nodes.Assign:
            expressions.assign(c, action)
            if action.operator == "temp":
                c.landmark("temp", words=action.name.path)
            else:
                c.landmark("effect", c.source(action))
        elif type(action) is nodes.Call and (result := calls.call(c, action).text) != "s.value":
            c.out.emit(result)
        if node.calls:
            c.out.end_line()
            calls.stop_if_asked(c)
    c.asks = outer_asks


def _arm(c: Context, content: list[Content], inline: bool) -> None:
    if inline:
        write(c, units.marked(c, content, "branch"))
    else:
        c.out.end_line()
        weave.nested(c, content)


def _conditional(c: Context, node: nodes.Conditional) -> None:
    c.out.flush()
    c.at(node.subject or node)
    subject = None
    if node.subject and any(branch.role == "test" for branch in node.branches):
        subject = held(c, expressions.value(c, node.subject))

    def test(asked: nodes.Expression) -> str:
        c.at(asked)
        if not subject:
            return expressions.test(c, asked).text
        if asked is node.subject:
            return subject.text
        with units.untranslated(c):
            return expressions.combine("==", subject, expressions.value(c, asked)).text

    def arm(branch: nodes.Branch) -> None:
        slots, within = c.slots, c.within
        c.within += " ".join([branch.role, *map(c.source, filter(None, (node.subject, branch.test)))])
        _arm(c, branch.content, node.inline)
        c.within = within
        c.slots = max(slots, c.slots) if node.inline or c.strings else slots

    cases: list[Case] = []
    for branch in node.branches:
        asked = node.subject if branch.role == "true" else branch.test
        cases.append((partial(test, asked) if asked else None, partial(arm, branch)))
    c.out.branches(cases)


def _sequence(c: Context, node: nodes.Sequence) -> None:
    c.out.flush()
    c.at(node)
    # The start of a choice is generated twice, and must count its passes once.
    where = (c.origins.index(c.origin), node.at)
    if where not in c.sequences:
        line = c.origin.chunk.line
        c.sequences[where] = c.out.point(
            c.source(node), c.setting + line(node.at), partial(line, node.at, -1)
        )
        c.landmark("sequence", c.source(node), c.sequences[where])
    key, size = f"k{c.sequences[where]}", len(node.elements)
    index = f"s.step({key})"
    if node.shuffle and node.kind == "cycle":
        index = f"s.shuffled({key},{index},{size})"
    elif node.shuffle:
        shuffled = size - (node.kind == "stopping")
        index = f"(s.shuffled({key},i,{shuffled}) if (i:={index})<{shuffled} else {size})"
    elif node.kind == "cycle":
        index += f"%{size}"
    if c.out.cursor.depth + size > DEEPEST:
        index = held(c, Code(index)).text
    else:
        c.out.emit(f"i={index}")
        index = "i"
    cases: list[Case] = []
    for number, element in enumerate(node.elements):
        last = number == size - 1 and node.kind != "once"
        test = None if last else partial("{}=={}".format, index, number)
        cases.append((test, partial(_arm, c, element, node.inline or not element)))
    c.out.branches(cases)
