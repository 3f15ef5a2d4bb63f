"""Finds lines that were meant as logic, commands or headers, and that Ink takes for text or plain tags."""

from __future__ import annotations

import re

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.files.yaml_nodes import folded
from hubbub.compiler.ink.facts import TextLine
from hubbub.compiler.model import Model
from hubbub.compiler.storylets.header import DIRECTIVES
from hubbub.compiler.storylets.read import KEYS
from hubbub.play.stage.commands import LINE_COMMANDS

_CALL = re.compile(r"(\w+) ?\(.*\);?")
_ASSIGNMENT = re.compile(r"(temp )?(\w+) ?(?:[-+]?= ?[^= ].*|\+\+|--)")
_DECLARATION = re.compile(r"(?:(var|const|list) \w+ ?=.*|(include) \S.*\.ink|(external) \w+ ?\(.*\))", re.I)
_FEW_ARROWS = re.compile(r"(> ?>|> > >|>>>>|[»›]+) ?(\w+)(?: .*)?")
_ANY_OF_THOSE = re.compile(
    "|".join(each.pattern for each in (_CALL, _ASSIGNMENT, _DECLARATION, _FEW_ARROWS)), re.I
)
_DASHES = re.compile(r"[-‐‑–—―−]+")
_HEADER_END = re.compile("={3,}")
_SURE_KEYS = {folded(key) for key in KEYS} - {"tags", "weight", "once"}
"""The rest may well be a story's own tags."""


def check_lines(model: Model) -> None:
    temps = {each.name for each in model.story.symbols if each.kind == "temp"}
    headless: set[str] = set()
    for line in model.story.lines:
        if not line.choice and _ANY_OF_THOSE.fullmatch(line.text):
            _check_text(model, line, temps)
        if (
            line.tags
            and not model.settings["lone"]
            and line.flow not in headless
            and _check_tags(model, line)
        ):
            headless.add(line.flow)


def _check_text(model: Model, line: TextLine, temps: set[str]) -> None:
    text, story = line.text, model.story
    if found := _CALL.fullmatch(text):
        name = found[1]
        is_own = name in story.externals or (name in story.flows and story.flows[name].function)
        is_logic = HOLE not in text and (is_own or name in model.functions or name == "SEED_RANDOM")
    elif found := _ASSIGNMENT.fullmatch(text):
        is_logic = HOLE not in text and bool(
            found[1] or found[2] in story.globals or f"{line.flow}:{found[2]}" in temps
        )
    else:
        is_logic = False
    if is_logic:
        Snippet.at(model.report, *line.prints).add(problems.NO_TILDE)
    elif found := _DECLARATION.fullmatch(text):
        word = next(filter(None, found.groups()))
        Snippet.at(model.report, *line.prints)[: len(word)].add(problems.SMALL_KEYWORD, name=word.upper())
    elif (found := _FEW_ARROWS.fullmatch(text)) and found[2] in LINE_COMMANDS and not model.settings["lone"]:
        Snippet.at(model.report, *line.prints).group(found, 1).add(problems.COMMAND_ARROWS)


def _check_tags(model: Model, line: TextLine) -> bool:
    """A sound header is taken out of its knot, so whatever is left that looks like one is not."""
    for text, place in line.tags:
        key, colon, value = text.partition(":")
        is_menu = folded(key.strip()) == "tags" and not {"action", "location"}.isdisjoint(
            value.replace(",", " ").split()
        )
        is_entry = is_menu or (colon and folded(key.strip()) in _SURE_KEYS) or text.startswith(DIRECTIVES)
        flow = model.story.flows[line.flow]
        opens = _DASHES.fullmatch(text) and flow.path and not line.text and place.line == flow.place.line + 1
        if is_entry or opens or _HEADER_END.fullmatch(text):
            if "." in flow.path or not flow.path or flow.function:
                advice = "Only a knot can be a storylet, and not a stitch. Write === before its name."
            elif flow.header is not None:
                advice = 'The header has ended above. Move this before its "# ===".'
            else:
                advice = 'A header opens with "# ---", in three plain hyphens, and closes with "# ===".'
            model.report.add(problems.STRAY_HEADER, place, advice=advice)
            return True
    return False
