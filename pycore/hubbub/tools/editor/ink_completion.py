"""What fits at a place in Ink. The line is half written, so it is judged by what stands before the word."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hubbub.compiler.checks.colours import COLOURS
from hubbub.compiler.ink.names import BUILT_IN
from hubbub.compiler.storylets.header import DIRECTIVES
from hubbub.compiler.storylets.read import KEYS
from hubbub.play.reader import VOICES
from hubbub.play.stage import arguments
from hubbub.play.stage.commands import BY_TAG, COMMANDS, LINE_COMMANDS
from hubbub.tools.editor import names
from hubbub.tools.editor.help import COMMAND_HELP
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.names import Offer, offers

_BULLETS = re.compile(r"\s*(?:[*+]\s*|-(?!>)\s*)*(?:\(\w+\)\s*)?")
_HEADING = re.compile(r"\s*(=+)\s*(?:function\s+)?(\w+)")
_LOGIC_TOKEN = re.compile(r'"[^"]*"?|\w*\s*\(|[),]')


def in_ink(index: Index, above: Sequence[str], typed: str, rest: Sequence[str]) -> list[Offer]:
    """`typed` is the line up to the word in hand. `above` and `rest` are its knot's other lines."""
    nearby = "\n".join([*above, typed, *rest])
    if "//" in typed:
        return []
    if typed.lstrip().startswith("#"):
        return _in_tag(index, above, typed.lstrip()[1:].lstrip(), nearby)
    if divert := re.search(r"(?:->|<-)\s*((?:\w+\.)*)$", typed):
        return _targets(index, nearby, divert[1])
    opening = typed[_BULLETS.match(typed).end() :]  # type: ignore[union-attr]
    if opening.startswith(("~", "VAR ")):
        return _in_logic(index, opening, nearby)
    if (logic := _open_brace(opening)) is not None:
        return _in_logic(index, logic, nearby)
    if opening.startswith(">>>"):
        return _in_command(index, opening[3:].lstrip())
    opening = opening.rpartition("]")[2].lstrip()
    if re.fullmatch(r"[\w-]+(\.[\w-]+)*\.", opening):
        return _looks(index, opening.partition(".")[0], voices=True)
    return [] if opening else offers("character", index.whole.source.characters, ": ")


def _open_brace(text: str) -> str | None:
    """The expression that the text ends in. After a colon or a bar, braces hold prose."""
    while (shorter := re.sub(r"\{[^{}]*\}", "", text)) != text:
        text = shorter
    _, brace, inside = text.rpartition("{")
    return inside if brace and not re.search(r":|(?<!\|)\|(?!\|)", re.sub(r'"[^"]*"?', "", inside)) else None


def _in_tag(index: Index, above: Sequence[str], typed: str, nearby: str) -> list[Offer]:
    tags = [line.strip().lstrip("# ").casefold() for line in above if line.lstrip().startswith("#")]
    marks = [tag.split()[0] for tag in tags if tag.startswith(("---", "===", "@query", "@end"))]
    if not marks or any(mark.startswith("===") for mark in marks):
        return [] if typed else offers("tag", BY_TAG)
    if typed.startswith(("@using", "@set")):
        return names.variables(nearby) if len(typed.split()) > 1 else names.of_kind(index, "global", "", "")
    if marks[-1] == "@query":
        return names.in_query(index, typed, nearby) + offers("keyword", ["@end"] * (not typed))
    key = typed.partition(":")[0].strip().casefold()
    if not typed:
        return offers("key", KEYS, ": ") + offers("keyword", DIRECTIVES)
    if key == "tags":
        return offers("tag", ["action", "location"]) + names.of_kind(index, "tags", "", "")
    if key in ("repeatable", "mandatory", "interrupt"):
        return offers("word", ["true", "false"])
    return names.variables(nearby) if key == "once" or key.startswith("@query") else []


def _local_places(nearby: str) -> list[str]:
    stitches = [found[2] for found in map(_HEADING.match, nearby.split("\n")) if found and found[1] == "="]
    return stitches + re.findall(r"^\s*[-*+][-*+\s]*\((\w+)\)", nearby, re.MULTILINE)


def _targets(index: Index, nearby: str, path: str) -> list[Offer]:
    flows, built_in = index.model.story.flows, index.model.report.built_in
    if path:
        inner = (each.name for each in index.analysis.symbols if each.kind == "knot")
        return offers(
            "knot", (name[len(path) :].partition(".")[0] for name in inner if name.startswith(path))
        )
    knots = [
        name
        for name, flow in flows.items()
        if name and "." not in name and not flow.function and flow.place.file not in built_in
    ]
    return offers("knot", [*_local_places(nearby), *knots]) + offers("keyword", ["DONE", "END"])


def _in_logic(index: Index, typed: str, nearby: str) -> list[Offer]:
    calls: list[tuple[str, int]] = []
    for token in _LOGIC_TOKEN.findall(typed):
        if token.endswith("(") and token[0] != '"':
            calls.append((token[:-1].strip(), 0))
        elif calls and token == ",":
            calls[-1] = calls[-1][0], calls[-1][1] + 1
        elif calls and token == ")":
            calls.pop()
    if typed.count('"') % 2:
        string = typed.rpartition('"')[2]
        return (
            names.in_call(index, *calls[-1], string, nearby)
            if calls
            else names.of_kind(index, "entity", "", "")
        )
    story, built_in = index.model.story, index.model.report.built_in
    parameters = re.findall(r"\w+", " ".join(re.findall(r"^\s*=.*\((.*)\)", nearby, re.MULTILINE)))
    own = [
        Offer(name.rpartition(".")[2] if kind == "list item" else name, kind, kind)
        for kind, name, place in index.analysis.symbols
        if kind in ("variable", "constant", "list item", "function") and place.file not in built_in
    ]
    return [
        *offers("temp", [*parameters, *re.findall(r"\btemp\s+(\w+)", nearby)]),
        *own,
        *offers("function", [*story.externals, *BUILT_IN]),
        *names.functions(effects=False),
        *_targets(index, nearby, "")[:-2],
    ]


def _looks(index: Index, owner: str, *, voices: bool = False) -> list[Offer]:
    assets = index.whole.assets
    tags = [tag for _, tags in assets["pictures"].get(owner, ()) for tag in tags]
    tags += [tag for layer in assets["layers"].get(owner, ()) for tag in layer if tag and "blink" not in tag]
    return offers("tag", [*tags, *(VOICES if voices and owner in index.whole.source.characters else ())])


def _in_command(index: Index, typed: str) -> list[Offer]:
    if not typed:
        own = offers("command", index.model.settings["own_commands"])
        return [Offer(name, "command", COMMAND_HELP[name][0]) for name in LINE_COMMANDS] + own
    name, *words = typed.split()
    if typed.endswith("."):
        return _looks(index, words[-1].partition(".")[0]) if words else []
    parameters = COMMANDS[name].parameters if name in COMMANDS else ()
    given = arguments.matched(parameters, words)
    free = [each for each in parameters if each.repeated or each not in given]
    keyed = [each for each in parameters if words and words[-1] in each.keywords]
    found = [offer for each in keyed or free if keyed or each.stands_alone for offer in _of(index, each.kind)]
    return found + offers(
        "keyword", () if keyed or not words else (w for each in free for w in each.keywords)
    )


def _of(index: Index, kind: arguments.Kind) -> list[Offer]:
    model = index.whole
    if kind == arguments.ACTOR:
        return offers("character", model.source.characters) + offers("thing", model.source.things)
    if kind == arguments.SCENERY:
        return offers("place", model.source.locations) + _of(index, arguments.PICTURE)
    if kind in arguments.FOLDERS:
        folder = f"{arguments.FOLDERS[kind]}/"
        files = (file for file in model.assets["files"].values() if file.casefold().startswith(folder))
        return offers("file", (file[len(folder) :].rpartition(".")[0] for file in files))
    if kind == arguments.ACHIEVEMENT:
        return offers("word", (each["id"] for each in model.front_matter["extras"]["achieve"]))
    return offers("word", COLOURS if kind == arguments.COLOUR else kind.words)
