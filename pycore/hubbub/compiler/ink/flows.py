"""Generates the flows of one chunk, and checks the names that they declare."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from hubbub import limits
from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import content, facts, nodes, units, weave
from hubbub.compiler.ink.context import Context, Findings, Includes, Origin, Settings
from hubbub.compiler.ink.logic import RESERVED
from hubbub.compiler.ink.names import BUILT_IN, Meaning, Scope, spot_of
from hubbub.ink.bundle import FlowData, label_function

_HEADER_START, _HEADER_END = re.compile("-{3,}"), re.compile("={3,}")
_LABEL = re.compile(r"choice[_-]?label\s*:", re.I)


class Generated(Findings):
    """A chunk's code and facts. They hold good while the settings and the names `used` are unchanged."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.used: dict[str, Meaning] = {}
        self.data: dict[str, FlowData] = {}


def owner_of(name: str, meaning: Meaning) -> str | None:
    """What already has a name, such that nothing declared in a flow may share it."""
    if name in RESERVED or (name in BUILT_IN and name != "LIST_RANGE"):
        return "a part of Ink itself"
    if meaning.spot and meaning.spot.is_flow:
        return "a function" if meaning.spot.function else "a knot"
    if meaning.variable:
        return "a LIST" if meaning.is_list else "a variable"
    return "a list item" if meaning.items else None


def _check_names(c: Context, stitches: list[nodes.Flow]) -> None:
    flow = c.flow
    if flow.path:
        c.declare("function" if flow.function else "knot", flow.path, flow.name)
    for name, _ in flow.labels:
        c.declare("knot", f"{flow.path}.{name.path}".lstrip("."), name)
    for name in (*(param.name for param in flow.params), *flow.temps):
        c.declare("temp", f"{flow.path}:{name.path}", name)
    taken: dict[str, str] = {}
    declared = [(stitch.name, "a stitch") for stitch in stitches]
    declared += [(name, "a label") for name, _ in flow.labels]
    declared += [(param.name, "a parameter") for param in flow.params]
    declared += [(name, "a temp") for name in flow.temps]
    for name, kind in declared:
        owner = taken.get(name.path) or owner_of(name.path, c.scope[name.path])
        if owner == "a stitch" and kind == "a label":
            owner = None
        if not owner and kind in ("a parameter", "a temp") and (spot := c.scope.spot(name.path)):
            owner = "a stitch" if spot.is_flow else "a label"
        if owner:
            c.mistake(problems.NAME_TAKEN, name, name=name.path, owner=owner)
        taken[name.path] = kind
    if flow.function:
        for stitch in stitches:
            c.mistake(problems.NOT_IN_FUNCTION, stitch.name, what="a stitch")


def _shows_nothing(node: nodes.Content) -> bool:
    """Whether this is a tag, or only such spaces as Ink does not trim."""
    return type(node) is nodes.Tag or (type(node) is nodes.Words and node.text.isspace())


def leading_tags(body: list[nodes.Content]) -> list[tuple[int, nodes.Tag]]:
    """The tags on the lines that open a flow, each with the index of its line."""
    found = []
    for index, line in enumerate(body):
        if type(line) is nodes.Include or type(line) is nodes.Excused:
            continue
        if type(line) is not nodes.TextNode or not all(map(_shows_nothing, line.content)):
            break
        found += [(index, tag) for tag in line.content if type(tag) is nodes.Tag]
    return found


def _take_header(c: Context) -> tuple[tuple[facts.Tag, ...] | None, list[nodes.Content]]:
    """A storylet's header, and the knot without it."""
    body = c.flow.content
    tags = leading_tags(body) if c.settings.game and c.flow.path and "." not in c.flow.path else []
    texts = [content.tag_text(tag).strip() for _, tag in tags]
    if not tags or not _HEADER_START.fullmatch(texts[0]):
        return None, body
    end = next((index for index, text in enumerate(texts) if _HEADER_END.fullmatch(text)), len(tags))
    if end == len(tags):
        c.mistake(problems.UNCLOSED_HEADER, tags[0][1])
    header = tuple(facts.Tag(texts[index], c.place(tags[index][1])) for index in range(1, end))
    last = tags[min(end, len(tags) - 1)][0]
    same_line: list[nodes.Content] = [tag for index, tag in tags[end + 1 :] if index == last]
    return header, [nodes.TextNode(body[last].at, body[last].end, same_line)] * bool(same_line) + body[
        last + 1 :
    ]


def _label_parts(flow: nodes.Flow) -> dict[str, nodes.Flow]:
    """A function for each `{…}` in a storylet's label, by the name that translators see."""
    taken = {param.name.path: 1 for param in flow.params}
    parts = {}
    for _, tag in leading_tags(flow.content):
        for node in tag.content if _LABEL.match(content.tag_text(tag)) else ():
            if units.outline([node]) == HOLE:
                name = units.placeholder(node, taken)
                span = node.at, node.end
                body: list[nodes.Content] = [
                    nodes.Logic(*span, nodes.Return(*span, nodes.String(*span, [node])), False)
                ]
                parts[name] = nodes.Flow(
                    flow.name, label_function(flow.path, name), flow.params, True, body, [], []
                )
    return parts


def generate(
    flows: list[nodes.Flow],
    origin: Origin,
    meanings: Mapping[str, Meaning],
    settings: Settings,
    includes: Includes,
) -> Generated:
    """Generate a knot and its stitches, or the top of the story."""
    result = Generated(settings)
    flows, made = list(flows), len(flows)
    for number, flow in enumerate(flows):
        c = Context(Scope(meanings, result.used, flow), origin, settings, result)
        c.includes = includes
        stitches = [other for other in flows[:made] if "." in other.path] if flow is flows[0] else []
        if flow.path and number < made:
            _check_names(c, stitches)
        header, body = _take_header(c)
        label_parts = _label_parts(flow) if header else {}
        flows += label_parts.values()
        try:
            weave.flow(c, body, stitches[0].path if stitches and not stitches[0].params else None)
        except RecursionError:
            c.mistake(problems.INK_TOO_DEEP, c.here, limit=limits.NESTING)
        code, points = c.out.finish(is_function=flow.function)
        result.data[flow.path] = {
            "code": code,
            "points": points,
            "menus": c.menus,
            "outline": json.dumps(c.outline, ensure_ascii=False, separators=(",", ":")),
            "origins": [(each.file, each.line) for each in c.origins],
            "params": [param.key for param in spot_of(flow, []).params],
            "function": flow.function,
        }
        params = tuple(param.name.path for param in flow.params)
        place = c.place(flow.name)
        if number < made:
            places = tuple(c.place(param.name) for param in flow.params)
            found = tuple(c.choices), tuple(c.leads_to), tuple(label_parts)
            result.flows.append(
                facts.Flow(flow.path, place, params, flow.function, header, *found, c.ends, places)
            )
        else:
            result.flows[0] = result.flows[0]._replace(leads_to=(*result.flows[0].leads_to, *c.leads_to))
    return result


def check_top(flow: nodes.Flow, origin: Origin, meanings: Mapping[str, Meaning], found: Generated) -> None:
    """Check the labels and temps at the top of one file."""
    _check_names(Context(Scope(meanings, {}, flow), origin, found.settings, found), [])
