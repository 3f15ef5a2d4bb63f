"""Puts what the editor's tools give into the protocol's types."""

from __future__ import annotations

import base64
import os
import re

from lsprotocol import types
from pygls.uris import from_fs_path

from hubbub.compiler import library
from hubbub.compiler.symbols import Mention
from hubbub.errors import Diagnostic, Place
from hubbub.publish.archive import content_type
from hubbub.tools.editor.lookup import Completion, Hover, is_ink
from hubbub.tools.editor.workbench import Edit, Range, Workbench

_LARGEST_INLINE = 60_000
_Item, _Symbol = types.CompletionItemKind, types.SymbolKind
_KINDS = {
    "knot": (_Item.Module, _Symbol.Module),
    "function": (_Item.Function, _Symbol.Function),
    "command": (_Item.Function, _Symbol.Function),
    "query": (_Item.Function, _Symbol.Function),
    "variable": (_Item.Variable, _Symbol.Variable),
    "temp": (_Item.Variable, _Symbol.Variable),
    "constant": (_Item.Constant, _Symbol.Constant),
    "character": (_Item.Class, _Symbol.Class),
    "event": (_Item.Event, _Symbol.Event),
    "key": (_Item.Property, _Symbol.Key),
    "keyword": (_Item.Keyword, _Symbol.Key),
    "file": (_Item.File, _Symbol.File),
}
_OTHER = _Item.Value, _Symbol.Object


def uri_of(bench: Workbench, file: str) -> str:
    is_built_in = bench.index and file in bench.index.model.report.built_in
    return from_fs_path(os.path.normpath((library.ROOT if is_built_in else bench.root) / file)) or ""


def span(of: Range) -> types.Range:
    return types.Range(types.Position(**of["start"]), types.Position(**of["end"]))


def location(bench: Workbench, place: Place) -> types.Location:
    return types.Location(uri_of(bench, place.file), span(bench.range(place)))


def text_edits(edits: list[Edit]) -> list[types.TextEdit]:
    return [types.TextEdit(span(each["range"]), each["newText"]) for each in edits]


def diagnostic(bench: Workbench, found: Diagnostic) -> types.Diagnostic:
    place = Place(found.file, found.line, found.column, found.length)
    severity = (
        types.DiagnosticSeverity.Error if found.severity == "error" else types.DiagnosticSeverity.Warning
    )
    return types.Diagnostic(span(bench.range(place)), found.message, severity, found.code, source="hubbub")


def completions(found: Completion, word: str) -> types.CompletionList:
    """A long list is cut to what fits the word so far, and is then asked for again as that grows."""
    offers, most, where = found.offers, 250, span(found.range)
    if is_cut := len(offers) > most:
        fits = re.compile(".*".join(map(re.escape, word)), re.IGNORECASE).search
        offers = sorted(
            (each for each in offers if fits(each.label)), key=lambda each: word not in each.label
        )
    items = [
        types.CompletionItem(
            label,
            kind=_KINDS.get(kind, _OTHER)[0],
            detail=detail,
            text_edit=types.TextEdit(where, label + ending),
        )
        for label, kind, detail, ending in offers[:most]
    ]
    return types.CompletionList(is_incomplete=is_cut, items=items)


def hover(bench: Workbench, found: Hover) -> types.Hover:
    words = re.sub(r"([\\`*_\[\]<>!#])", r"\\\1", found["words"])
    parts = [f"```\n{found['code'].replace('```', '')}\n```", words]
    if pictures := found["pictures"]:
        parts.append(f"![{pictures[0].replace(']', '')}]({_portrait(bench, pictures)})")
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, "\n\n".join(parts)))


def _portrait(bench: Workbench, files: list[str]) -> str:
    """Layers are laid over one another, and made small, in a drawing. A large picture is only pointed to."""
    if sum((bench.root / file).stat().st_size for file in files) > _LARGEST_INLINE * 2 // 3:
        return f"{uri_of(bench, files[0])}|height=180"

    def inline(content: bytes, name: str) -> str:
        return f"data:{content_type(name).partition(';')[0]};base64,{base64.b64encode(content).decode()}"

    layers = (
        f'<image height="180" width="180" href="{inline((bench.root / file).read_bytes(), file)}"/>'
        for file in files
    )
    return inline(
        f'<svg xmlns="http://www.w3.org/2000/svg" height="180" width="180">{"".join(layers)}</svg>'.encode(),
        "a.svg",
    )


def outline(bench: Workbench, file: str, mentions: list[Mention]) -> list[types.DocumentSymbol]:
    """In Ink, a knot reaches to the next, and holds its stitches and labels."""
    top: list[types.DocumentSymbol] = []
    knots: dict[str, list[types.DocumentSymbol]] = {}
    starts = [
        each.place.line for each in mentions if each.kind in ("knot", "function") and "." not in each.name
    ]
    ends = dict(zip(starts, [*starts[1:], len(bench.lines(file)) + 1], strict=False))
    for kind, name, place in mentions:
        own, (outer, _, inner) = span(bench.range(place)), name.partition(".")
        last = max(place.line, ends.get(place.line, 0) - 1) if is_ink(file) else place.line
        whole = types.Range(
            types.Position(own.start.line, 0), types.Position(last - 1, bench.length(bench.line(file, last)))
        )
        children = [] if inner else knots.setdefault(name, []) if kind == "knot" else []
        symbol = types.DocumentSymbol(
            inner or name, _KINDS.get(kind, _OTHER)[1], whole, own, kind, children=children
        )
        (knots[outer] if inner and outer in knots else top).append(symbol)
    return top
