"""From a key until the language server has answered, through a real client, in a game of 200,000 words."""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from benchmarks.generated import write_game
from benchmarks.harness import Row

KEY_SECONDS = 0.15


async def opened(path):
    """A client with a file open, and the queue of the diagnostics that it hears from now on."""
    client, heard = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: heard.put_nowait(params))
    await client.start_io(sys.executable, "-m", "hubbub", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(path.as_uri(), "ink", 0, path.read_text()))
    )
    await heard.get()
    await asyncio.sleep(1)
    return client, heard


async def close(client):
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()


async def typing(path, line, words):
    """Median milliseconds to diagnostics and to completions, as `words` are typed on a new line."""
    (client, heard), uri = await opened(path), path.as_uri()
    diagnostics, completions = [], []
    for version, key in enumerate(words, 1):
        here, after = (types.Position(line, at) for at in (version - 1, version))
        change = types.TextDocumentContentChangePartial(types.Range(here, here), key + "\n" * (version == 1))
        began = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [change])
        )
        await client.text_document_completion_async(
            types.CompletionParams(types.TextDocumentIdentifier(uri), after)
        )
        completions.append(time.perf_counter() - began)
        while (await heard.get()).version != version:
            pass
        diagnostics.append(time.perf_counter() - began)
        await asyncio.sleep(KEY_SECONDS)
    await close(client)
    return [1000 * statistics.median(spans) for spans in (diagnostics, completions)]


async def asking(path):
    """Each request is made once, about a variable that every storylet uses."""
    (client, _), file = await opened(path), types.TextDocumentIdentifier(path.as_uri())
    at = types.Position(path.read_text().splitlines().index("    ~ mood += 2"), 7)
    requests = {
        types.TEXT_DOCUMENT_HOVER: types.HoverParams(file, at),
        types.TEXT_DOCUMENT_DEFINITION: types.DefinitionParams(file, at),
        types.TEXT_DOCUMENT_REFERENCES: types.ReferenceParams(types.ReferenceContext(True), file, at),
        types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: types.DocumentSymbolParams(file),
        types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: types.SemanticTokensParams(file),
        types.TEXT_DOCUMENT_RENAME: types.RenameParams(file, at, "temper"),
        "hubbub/map": {"uri": file.uri},
    }
    rows = []
    for method, params in requests.items():
        began = time.perf_counter()
        assert await client.protocol.send_request_async(method, params), method
        rows.append(Row(f"The language server's `{method}`", 1000 * (time.perf_counter() - began), "ms"))
    await close(client)
    return rows


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        game = write_game(Path(scratch, "game"), characters=200, storylets=2000)
        for kind, *where in (
            ("Ink", game / "story/part7.ink", 9, "-> scene1234"),
            ("YAML of 200 characters", game / "world/town.yaml", 0, "gossip: {notice: 1}"),
        ):
            for what, figure in zip(("Diagnostics", "Completion"), asyncio.run(typing(*where)), strict=True):
                yield Row(f"{what} after a key in {kind}", figure, "ms")
        yield from asyncio.run(asking(game / "story/part7.ink"))
