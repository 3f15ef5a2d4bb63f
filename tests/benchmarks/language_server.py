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


async def typing(path, line, words):
    """Median milliseconds to diagnostics and to completions, as `words` are typed on a new line."""
    client, uri, heard = LanguageClient("benchmark", "1"), path.as_uri(), asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: heard.put_nowait(params))
    await client.start_io(sys.executable, "-m", "hubbub", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "ink", 0, path.read_text()))
    )
    await heard.get()
    await asyncio.sleep(1)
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
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return [1000 * statistics.median(spans) for spans in (diagnostics, completions)]


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        game = write_game(Path(scratch, "game"), characters=200, storylets=2000)
        return [
            Row(f"{what} after a key in {kind}", figure, "ms")
            for kind, *where in (
                ("Ink", game / "story/part7.ink", 9, "-> scene1234"),
                ("YAML of 200 characters", game / "world/town.yaml", 0, "gossip: {notice: 1}"),
            )
            for what, figure in zip(("Diagnostics", "Completion"), asyncio.run(typing(*where)), strict=True)
        ]
