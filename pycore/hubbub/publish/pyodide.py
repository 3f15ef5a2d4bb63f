"""The pinned Pyodide: its files for a site, and a way to run it under Node."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hubbub.publish import npm
from hubbub.publish.archive import write_files

VERSION = "314.0.8"
PYTHON = "3.14"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="


def stock() -> Path:
    """The folder of Pyodide as it is released."""
    return npm.package("pyodide", VERSION, SHA512)


def runtime() -> dict[str, bytes]:
    """Pyodide without its standard library. itch.io compresses `.js` but not `.mjs`."""
    folder = stock()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.js": (folder / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        # With no packages listed, Pyodide has nothing to look for outside the site.
        "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
    }


def job(name: str) -> str:
    """The source, for `run`, of one of the jobs in `in_pyodide/`."""
    return (Path(__file__).with_name("in_pyodide") / f"{name}.py").read_text(
        encoding="utf-8"
    ) + "result = main(data)"


def run(
    source: str,
    data: object = None,
    *,
    library: bytes | None = None,
    files: Mapping[str, bytes] | None = None,
    javascript: str = "",
) -> Any:
    """Run Python in Pyodide under Node, and return what it leaves in `result`.

    The code finds `data` as a global, and `files` in its working folder. `library` replaces the
    standard library. `javascript` is a CommonJS module, which the code can import as `host`.
    """
    own = {"job.py": source.encode(), "data.json": json.dumps(data).encode(), "host.cjs": javascript.encode()}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        own["library.zip"] = library or (stock() / "python_stdlib.zip").read_bytes()
        write_files({**(files or {}), **own}, folder)
        npm.run_node_tool("node", str(Path(__file__).with_name("pyodide.mjs")), str(stock()), folder=folder)
        return json.loads((folder / "result.json").read_bytes())
