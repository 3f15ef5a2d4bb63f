"""The language server, through a real client."""

import asyncio
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from playing import TOWN, storylet

pytestmark = pytest.mark.asyncio

STORY = storylet("start", body='ana: Hello.\n~ MoveCharacter("ana", "hall")\n-> cellar', end="")
STORY += "=== cellar ===\n= stairs\nDark.\n-> END\n"


@pytest_lsp.fixture(config=ClientServerConfig([sys.executable, "-m", "hubbub", "lsp"]))
async def client(lsp_client: LanguageClient):
    await lsp_client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def game(make_game):
    return make_game({"story/main.ink": STORY, "world/town.yaml": TOWN, "images/ana.svg": "<svg/>"})


async def typed(client, path, text, version=1):
    """The diagnostics of a buffer that is not saved."""
    uri = path.as_uri()
    client.diagnostics.pop(uri, None)
    if version == 1:
        client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "ink", 1, text))
        )
    else:
        change = types.TextDocumentContentChangeWholeDocument(text)
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [change])
        )
    async with asyncio.timeout(60):
        while uri not in client.diagnostics:
            await asyncio.sleep(0.01)
    return list(client.diagnostics[uri])


def at(path, line, character):
    return {
        "text_document": types.TextDocumentIdentifier(path.as_uri()),
        "position": types.Position(line, character),
    }


async def test_a_mistake_is_marked_mended_and_cleared(client, game):
    main = game / "story/main.ink"
    (found,) = await typed(client, main, STORY.replace("-> cellar", "😀 -> celar"))
    assert (found.code, found.range.start.line, found.range.start.character) == ("unknown-target", 5, 6)
    asked = types.CodeActionParams(
        at(main, 0, 0)["text_document"], found.range, types.CodeActionContext([found])
    )
    first, *_ = await client.text_document_code_action_async(asked)
    assert [(each.range, each.new_text) for each in first.edit.changes[main.as_uri()]] == [
        (found.range, "cellar")
    ]
    assert await typed(client, main, STORY, 2) == []


async def test_names_are_known_across_ink_and_yaml(client, game):
    main, town = game / "story/main.ink", game / "world/town.yaml"
    await typed(client, main, STORY)
    (home,) = await client.text_document_definition_async(types.DefinitionParams(**at(main, 3, 1)))
    assert (home.uri, TOWN.split("\n")[home.range.start.line][:6]) == (town.as_uri(), "  ana:")
    asked = types.ReferenceParams(types.ReferenceContext(False), **at(town, home.range.start.line, 3))
    assert [each.range.start.line for each in await client.text_document_references_async(asked)] == [3, 4]
    portrait = await client.text_document_hover_async(types.HoverParams(**at(main, 3, 1)))
    assert "![images/ana.svg](data:image/svg+xml" in portrait.contents.value
    usage = await client.text_document_hover_async(types.HoverParams(**at(main, 4, 4)))
    assert "MoveCharacter(who, place)" in usage.contents.value
    knots = await client.text_document_document_symbol_async(
        types.DocumentSymbolParams(at(main, 0, 0)["text_document"])
    )
    assert [(each.name, [inner.name for inner in each.children]) for each in knots] == [
        ("start", []),
        ("cellar", ["stairs"]),
    ]
    assert (
        await client.text_document_semantic_tokens_full_async(
            types.SemanticTokensParams(at(main, 0, 0)["text_document"])
        )
    ).data

    renamed = await client.text_document_rename_async(types.RenameParams(**at(main, 3, 1), new_name="anna"))
    *edits, move = renamed.document_changes
    assert {each.text_document.uri.rpartition("/")[2] for each in edits} == {
        "main.ink",
        "town.yaml",
        "game.yaml",
    }
    assert move.new_uri == (game / "images/anna.svg").as_uri()
    drawn = await client.protocol.send_request_async("hubbub/map", {"uri": main.as_uri()})
    assert '"cellar"' in drawn.page


async def test_completion_outlasts_a_broken_world(client, game):
    main = game / "story/main.ink"
    await typed(client, main, STORY)
    assert await typed(client, game / "world/town.yaml", TOWN + "  bo: {name: [")
    found = await client.text_document_completion_async(types.CompletionParams(**at(main, 4, 25)))
    assert [item.label for item in found.items] == ["yard", "hall", "shed", "off_map"]


async def test_an_included_file_of_a_lone_story_knows_the_rest(client, tmp_path):
    (tmp_path / "tale.ink").write_text("INCLUDE part.ink\nVAR gold = 1\n-> part\n")
    (part := tmp_path / "part.ink").write_text("")
    assert await typed(client, part, "== part\n{gold}\n-> END\n") == []


async def test_a_change_on_disk_is_noticed(client, game):
    main = game / "story/main.ink"
    assert await typed(client, main, STORY) == []
    (town := game / "world/town.yaml").write_text(TOWN.replace("  ana:", "  anna:"))
    client.workspace_did_change_watched_files(
        types.DidChangeWatchedFilesParams([types.FileEvent(town.as_uri(), types.FileChangeType.Changed)])
    )
    async with asyncio.timeout(60):
        while not client.diagnostics[main.as_uri()]:
            await asyncio.sleep(0.01)
    assert "unknown-character" in [each.code for each in client.diagnostics[main.as_uri()]]
