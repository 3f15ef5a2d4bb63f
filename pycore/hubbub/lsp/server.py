"""The requests that the server answers."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from hubbub.errors import Diagnostic, Place
from hubbub.lsp import shapes
from hubbub.lsp.games import Games
from hubbub.publish.map_page import map_page
from hubbub.tools.editor import lookup
from hubbub.tools.editor.colours import colours
from hubbub.tools.editor.fixes import fixes
from hubbub.tools.editor.rename import RenameError, renamable, rename
from hubbub.tools.editor.workbench import Position, Workbench
from hubbub.tools.map.story import story_map
from hubbub.tools.playtest.merging import latest_summary

T = TypeVar("T")

_TOKENS = {"heading": "class", "speaker": "type", "link": "function", "name": "variable", "value": "string"}
_TOKENS |= {"tag": "decorator", "mark": "keyword", "comment": "comment"}

server = LanguageServer("hubbub", version("hubbub"))
_published: dict[Workbench, set[str]] = {}


def _publish(bench: Workbench, diagnostics: list[Diagnostic]) -> None:
    """Each open file hears, and so does each that has a mistake or had one."""
    by_file: dict[str, list[types.Diagnostic]] = {
        file: [] for file in (*bench.unsaved, *_published.get(bench, ()))
    }
    for each in diagnostics:
        by_file.setdefault(each.file, []).append(shapes.diagnostic(bench, each))
    _published[bench] = {each.file for each in diagnostics}
    for file, found in by_file.items():
        uri = shapes.uri_of(bench, file)
        known = server.workspace.get_text_document(uri)
        server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(known.uri, found, known.version)
        )


games = Games(_publish, lambda text: server.workspace.position_codec.client_num_units(text))


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or "/")


def _position(params: Any) -> Position:
    return {"line": params.position.line, "character": params.position.character}


async def _answer(params: Any, job: Callable[[Workbench, str], T]) -> T | None:
    """Do a job on the compiler's thread, for the file that a request is about."""
    uri = params.text_document.uri if hasattr(params, "text_document") else params.uri
    if not (found := games.find(_path(uri))):
        return None
    try:
        return await games.run(lambda: job(*found))
    except RenameError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from error


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    games.edit(_path(uri), server.workspace.get_text_document(uri).source)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    games.edit(_path(params.text_document.uri), None)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def files_changed(_: types.DidSaveTextDocumentParams) -> None:
    games.files_changed()


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[*'.!?">@']))
async def complete(params: types.CompletionParams) -> types.CompletionList | None:
    if not (found := games.find(_path(params.text_document.uri))):
        return None
    bench, file = found
    index = bench.index if bench.index and bench.is_slow else await games.run(bench.current)
    offered = lookup.complete(bench, index, file, _position(params))
    word = bench.before(file, _position(params))[len(bench.before(file, offered.range["start"])) :]
    return shapes.completions(offered, word)


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    def job(bench: Workbench, file: str) -> types.Hover | None:
        found = lookup.hover(bench, file, _position(params))
        return found and shapes.hover(bench, found)

    return await _answer(params, job)


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def definition(params: types.DefinitionParams) -> list[types.Location] | None:
    def job(bench: Workbench, file: str) -> list[types.Location]:
        return [shapes.location(bench, each) for each in lookup.definitions(bench, file, _position(params))]

    return await _answer(params, job)


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
async def references(params: types.ReferenceParams) -> list[types.Location] | None:
    def job(bench: Workbench, file: str) -> list[types.Location]:
        found = lookup.references(
            bench, file, _position(params), with_declaration=params.context.include_declaration
        )
        return [shapes.location(bench, each) for each in found]

    return await _answer(params, job)


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    await games.rested()
    return await _answer(params, lambda bench, file: shapes.outline(bench, file, lookup.outline(bench, file)))


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
async def quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction] | None:
    def job(bench: Workbench, file: str) -> list[types.CodeAction]:
        return [
            types.CodeAction(
                title,
                types.CodeActionKind.QuickFix,
                [shapes.diagnostic(bench, found)],
                edit=types.WorkspaceEdit(
                    {shapes.uri_of(bench, name): shapes.text_edits(each) for name, each in edits.items()}
                ),
            )
            for found, detail in bench.current().model.report.details.items()
            if found.file == file and params.range.start.line < found.line <= params.range.end.line + 1
            for title, edits in fixes(bench, found, detail)
        ]

    await games.rested()
    return await _answer(params, job)


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
async def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    return await _answer(
        params, lambda bench, file: shapes.span(bench.range(renamable(bench, file, _position(params)).place))
    )


@server.feature(types.TEXT_DOCUMENT_RENAME)
async def rename_symbol(params: types.RenameParams) -> types.WorkspaceEdit | None:
    def job(bench: Workbench, file: str) -> types.WorkspaceEdit:
        edits, moves = rename(bench, file, _position(params), params.new_name)
        changes = {shapes.uri_of(bench, name): shapes.text_edits(each) for name, each in edits.items()}
        new = [name for name in edits if name not in bench.unsaved and not (bench.root / name).exists()]
        if not (moves or new):
            return types.WorkspaceEdit(changes)
        return types.WorkspaceEdit(
            document_changes=[
                *(types.CreateFile(shapes.uri_of(bench, name)) for name in new),
                *(
                    types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri), each)
                    for uri, each in changes.items()
                ),
                *(
                    types.RenameFile(shapes.uri_of(bench, old), shapes.uri_of(bench, to))
                    for old, to in moves.items()
                ),
            ]
        )

    return await _answer(params, job)


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensLegend([*_TOKENS.values()], []))
async def tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    def job(bench: Workbench, file: str) -> types.SemanticTokens:
        lines, data, last = bench.lines(file), list[int](), (0, 0)
        cast = (bench.index or bench.current()).whole.source.characters
        for line, start, end, kind in colours("\n".join(lines), cast) if lookup.is_ink(file) else ():
            if kind in _TOKENS:
                start, width = bench.length(lines[line][:start]), bench.length(lines[line][start:end])
                data += [
                    line - last[0],
                    start - last[1] * (line == last[0]),
                    width,
                    [*_TOKENS].index(kind),
                    0,
                ]
                last = line, start
        return types.SemanticTokens(data)

    await games.rested()
    return await _answer(params, job)


@server.feature("hubbub/game")
async def game(params: Any) -> dict[str, str] | None:
    """The game that a file belongs to, and the knot at a `line` of it."""

    def job(bench: Workbench, file: str) -> dict[str, str]:
        knot = bench.current().flow_at(Place(file, params.line + 1))
        return {"root": str(bench.root), "path": str(bench.root / (bench.lone or "")), "knot": knot}

    return await _answer(params, job)


@server.feature("hubbub/map")
async def drawn(params: Any) -> dict[str, str] | None:
    def job(bench: Workbench, _: str) -> dict[str, str]:
        index = bench.current()
        data = story_map(index, latest_summary(index.model.settings["id"]))
        return {"page": map_page(data), "data": json.dumps(data)}

    return await _answer(params, job)
