"""Generates a flow's weave: choices, gathers, and the loose ends that join them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import calls, content, expressions, facts, nodes, units
from hubbub.compiler.ink.code import Code, held, operands
from hubbub.compiler.ink.context import Context
from hubbub.compiler.ink.names import SHADOW
from hubbub.compiler.ink.nodes import Choice, Content, Gather
from hubbub.compiler.ink.prose import LINE_ID
from hubbub.errors import Place
from hubbub.ink.outline import DIVERTS, mark_of
from hubbub.play.stage.commands import OF_CHOICES
from hubbub.text import tidy

# Where a loose end goes when no gather follows: out of a knot, or nowhere that Ink allows.
_OUT, _OUT_OF_BRACES = "", "}"
_WORDS_KEPT = 80
_DIVERT = re.compile(r"->\s*(?:DONE\b|END\b|([\w.]+))")


def _depth(node: Content) -> int:
    return node.depth if type(node) is Choice or type(node) is Gather else 0


def flow(c: Context, body: list[Content], first_stitch: str | None) -> None:
    """Generate a whole flow. A knot with nothing of its own leads into its first stitch."""
    c.at(c.flow.name)
    c.out.start("p0")
    for param in c.flow.params:
        c.landmark("parameter", words="&" * param.ref + param.name.path)
    if not c.flow.path:
        body = [*body, Gather(0, 0, 1, None), nodes.Divert(0, 0, "divert", nodes.Name(0, 0, "DONE"), [])]
    elif not body and first_stitch:
        c.out.emit(f"s.visit({first_stitch!r})")
        c.leads_to[first_stitch] = None
        c.out.leave(f"B[{first_stitch!r}]")
    _weave(c, body, 1, _OUT)
    if not c.flow.path:
        c.out.leave("s.done()")
    _run_out(c, _OUT)


def nested(c: Context, body: list[Content]) -> None:
    """Generate the lines between braces."""
    excused = body and type(body[-1]) is nodes.Excused
    _weave(c, body, next(filter(None, map(_depth, body)), 1), _OUT if excused else _OUT_OF_BRACES)


def _run_out(c: Context, loose: str) -> None:
    if not c.out.live:
        return
    if not c.leads_on and not c.flow.function:
        c.mistake(problems.CHOICE_NEEDS_DIVERT if loose == _OUT_OF_BRACES else problems.LOOSE_END, c.last)
    c.out.flush()
    c.at(c.last)
    c.out.leave("s.give()" if c.flow.function else f"s.run_out(({c.position}))")


def _tie(c: Context, loose: str) -> None:
    """Send a loose end to its gather."""
    if loose in (_OUT, _OUT_OF_BRACES):
        _run_out(c, loose)
    else:
        c.out.leave(loose)


def _weave(c: Context, body: Sequence[Content], depth: int, loose: str, runs_on: bool = False) -> None:
    """Generate the points of one depth, and what lies between them.

    Ink offers a run of choices and then carries on with whatever holds the weave. That is where
    the cursor is left. A gather after choices is reached only from their loose ends. As in inkjs,
    a gather that is reached without any choice `runs_on` into an outer choice that is next, or out
    of an included file.
    """
    starts = [index for index, node in enumerate(body) if 0 < _depth(node) <= depth]
    gathers = {index: _gather_block(c, node) for index in starts if type(node := body[index]) is Gather}
    following = [loose]
    for index in reversed(starts):
        following.append(gathers.get(index, following[-1]))
    ends = [*starts, len(body)]
    is_flat = _section(c, body[: ends[0]], following.pop())
    carries_on = None
    offered = is_loose = False
    for start, end in zip(starts, ends[1:], strict=True):
        point, section, next_gather = body[start], body[start + 1 : end], following.pop()
        if type(point) is Choice:
            if not offered:
                menu = c.out.fresh_block()
                c.menus[menu] = []
                landmark = c.landmark("menu", c.lead[0], words=mark_of(c.lead[1]))
            c.menus[menu].append(_choice(c, point, section, next_gather, landmark))
            offered, is_loose = True, False
        elif type(point) is Gather:
            # A gather that only the line above leads to needs no block of its own.
            block = "" if is_flat and not offered and not point.label else gathers[start]
            if not offered:
                if block:
                    c.out.leave(block)
            elif carries_on:
                _run_out(c, _OUT)
            else:
                c.out.flush()
                carries_on = c.out.cursor, c.last
            _gather(c, point, block)
            inner_runs_on = type(body[end]) is Choice if end < len(body) else runs_on and not carries_on
            is_loose = is_flat = _section(c, section, next_gather, inner_runs_on)
            offered = False
    if is_loose and loose not in (_OUT, _OUT_OF_BRACES) and (carries_on or not runs_on):
        c.out.leave(loose)
    if carries_on:
        _run_out(c, _OUT)
        c.out.move(carries_on[0])
        c.last, c.leads_on = carries_on[1], True


def _section(c: Context, section: Sequence[Content], loose: str, runs_on: bool = False) -> bool:
    """Generate lines, and any deeper weave after them. Say if there was none."""
    is_flat = True
    for index, node in enumerate(section):
        if depth := _depth(node):
            _weave(c, section[index:], depth, loose, runs_on)
            return False
        if type(node) is nodes.Include:
            _include(c, node, loose)
            is_flat = False
            continue
        if type(node) is nodes.TextNode:
            content.line(c, node)
        elif type(node) is nodes.Logic:
            content.logic(c, node)
        else:
            c.statement(node)
            c.asks = False
            content.write(c, [node])
        c.last = node
    return is_flat


def _include(c: Context, node: nodes.Include, loose: str) -> None:
    if included := c.includes.get((c.origin.file, node.at)):
        outer, (c.origin, body) = c.origin, included
        c.origins.append(c.origin)
        last = c.last
        _weave(c, body, 1, loose, runs_on=True)
        c.out.end_line()
        c.out.flush()
        c.origin, c.last = outer, last


def _label_path(c: Context, label: nodes.Name) -> str:
    own = c.scope.stitch or c.scope.knot
    shadowed = own and own.within.get(label.path + SHADOW)
    return shadowed.path if shadowed else f"{c.flow.path}.{label.path}".lstrip(".")


def _gather_block(c: Context, node: Gather) -> str:
    return f"p{c.out.named(_label_path(c, node.label))}" if node.label else c.out.label()


def _gather(c: Context, node: Gather, block: str) -> None:
    c.statement(node)
    if block:
        c.out.start(block)
    c.last, c.leads_on = node, False
    if node.label:
        c.out.emit(f"s.visit({_label_path(c, node.label)!r})")


def id_place(c: Context, node: nodes.TextNode | Choice, end: int) -> Place | None:
    """Where an id can be written on a line whose text ends at `end`."""
    text = c.origin.chunk.text
    end = node.at + len(text[node.at : end].rstrip(" \t"))
    if "\n" in text[node.words[0] if type(node) is Choice else node.at : end] or text[end - 1] == "\\":
        return None
    if type(node) is Choice and not node.diverts:
        end = node.end
    before = c.origin.place(end - 1, end)
    return before._replace(column=before.column + 1)


def _choice(c: Context, node: Choice, section: Sequence[Content], loose: str, menu: int) -> int:
    """Generate a choice and what follows from it, and give the number of its point."""
    if c.flow.function:
        c.mistake(problems.NOT_IN_FUNCTION, node, what="a choice")
    elif c.strings:
        c.mistake(problems.INK_SYNTAX, node, what="a choice cannot stand in a string, or in another's text")
    text = c.origin.chunk.text
    words = LINE_ID.sub("", text[slice(*node.words)])
    if node.label:
        point = c.out.named(_label_path(c, node.label))
    else:
        whole = text[node.at : section[-1].end if section else c.origin.chunk.text.find("\n", node.end)]
        setting = c.setting + "\n".join(whole.lstrip("*+ \t").split("\n", 2)[:2])
        point = c.out.point(f"*{words}", setting, lambda: whole)
    content.begin_text(c, node, node.start + node.offered + node.chosen)
    _offer(c, node, point)
    c.out.flush()
    around, c.parent = (c.parent, c.within), menu
    shown = tidy(units.outline(node.start + node.offered)).casefold()[:_WORDS_KEPT]
    name = node.label.path if node.label else c.line_id
    c.parent = c.landmark("choice", _outcome(c, node, section), point, shown, name)
    c.within, c.lead = "", ("", "")
    cursor, outer, last = c.out.cursor, c.setting, c.last
    c.at(node)
    c.out.start(f"p{point}")
    # Only a divert to its label, or falling back on it, can come to a choice in the middle of a line.
    c.out.is_between_lines = bool(node.start or node.offered or node.chosen) and not node.label
    c.last, c.setting, c.asks = node, words, False
    c.leads_on = any(calls.is_never_true(c, condition) for condition in node.conditions)
    c.out.cover()
    if node.label:
        c.out.emit(f"s.visit(k{point})")
    elif node.once:
        c.out.emit(f"s.counts[k{point}]=1")
    own_tags = [tag for tag in node.offered if type(tag) is nodes.Tag and content.own_tag_rule(c, tag)]
    content.write_line(c, units.marked(c, [*node.start, *node.chosen, *own_tags, *node.diverts], "line"))
    c.line_id = c.speaker = ""
    if _section(c, section, loose):
        _tie(c, loose)
    _run_out(c, _OUT)
    c.out.move(cursor)
    c.last, c.leads_on, c.setting = last, True, outer
    (c.parent, c.within), c.lead = around, ("", "")
    return point


def _outcome(c: Context, node: Choice, section: Sequence[Content]) -> str:
    """What follows from a choice, up to any choice of its own. Diverts count only on their own."""
    own = [*node.chosen, *node.diverts, *takewhile(lambda inner: not _depth(inner), section)]
    own = [inner for inner in own if type(inner) not in (nodes.Tag, nodes.LineId)]
    # Logic changes whenever something that it names is renamed, so prose tells more.
    prose = [inner for inner in own if type(inner) in (nodes.Words, nodes.TextNode)]
    source = "".join(map(c.source, prose))
    if not _DIVERT.sub("", source).strip():
        source = "".join(c.source(inner) for inner in own if type(inner) is not nodes.Divert)
    if _DIVERT.sub("", source).strip():
        return f" {source}"
    targets = "".join(_DIVERT.findall("".join(map(c.source, own))))
    return targets and DIVERTS + targets


def _offer(c: Context, node: Choice, point: int) -> None:
    """Ink works out a choice's text and then its conditions, even if it has been used up."""
    shown = node.start + node.offered
    fallback = not shown and not node.chosen
    if not fallback:
        c.choices.append(facts.Tag(tidy(units.outline(shown)), c.place(node)))
    late = [tag for tag in node.chosen if type(tag) is nodes.Tag and _is_the_choices(tag)]
    marked = units.marked(c, [*shown, *late], "choice")
    tags = [content.tag_text(tag) for tag in marked if type(tag) is nodes.Tag]
    fixed = content.fixed_text(c, [inner for inner in marked if type(inner) is not nodes.Tag])
    if fallback:
        call = f"s.offer_fallback(p{point})"
    elif fixed and HOLE not in "".join(tags):
        words = (
            repr((fixed.wording or "").strip(" \t"))
            if fixed.is_plain
            else c.out.constant(f"strip({fixed.code})")
        )
        call = f"s.offer(p{point},{words},{tuple(tags)!r})" if tags else f"s.offer_fixed(p{point},{words})"
    else:
        call = f"s.offer(p{point},strip({content.string(c, marked).text}),{held(c, Code('s.tags')).text})"
    tests = operands(c, [partial(_condition, c, condition) for condition in node.conditions])
    if len(tests) > 1 and not all(test.pure for test in tests):
        tests = [held(c, test) for test in tests]
    checks = [test.text for test in tests] + [f"k{point} not in s.counts"] * node.once
    offer = partial(c.out.emit, call)
    c.out.branches([(partial(" and ".join, checks) if checks else None, offer)])
    calls.stop_if_asked(c)


def _is_the_choices(tag: nodes.Tag) -> bool:
    return content.tag_text(tag).partition(":")[0].strip().casefold() in OF_CHOICES


def _condition(c: Context, node: nodes.Expression) -> Code:
    c.at(node)
    return expressions.test(c, node)
