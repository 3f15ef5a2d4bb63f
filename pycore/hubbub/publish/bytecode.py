"""Python source as `.pyc`, made by Pyodide's own Python, so that a browser compiles nothing."""

from __future__ import annotations

from collections.abc import Mapping

from hubbub.publish import pyodide
from hubbub.publish.archive import digest
from hubbub.publish.cache import cache_path, store

_COMPILE = pyodide.job("compile_bytecode")

RECIPE = digest({pyodide.VERSION: _COMPILE.encode()})
"""Part of the name of whatever is cached and holds bytecode."""


def compiled(files: Mapping[str, bytes], *, lean: bool, library: bytes | None = None) -> dict[str, bytes]:
    """`files` with each `.py` turned into a `.pyc`. Only those not seen before are compiled.

    `lean` code has no docstrings or assertions. A compiled `library` lets Pyodide start sooner.
    """
    optimize = 2 if lean else 0
    entries = {
        name: f"pyc/{RECIPE}-{optimize}/{digest({name: source})}"
        for name, source in files.items()
        if name.endswith(".py")
    }
    if new := [name for name, entry in entries.items() if not cache_path(entry).exists()]:
        sources = {f"sources/{name}": files[name] for name in new}
        made = pyodide.run(_COMPILE, {"names": new, "optimize": optimize}, library=library, files=sources)
        for name in new:
            store(entries[name], bytes.fromhex(made[name]))
    others = {name: content for name, content in files.items() if name not in entries}
    return others | {f"{name}c": cache_path(entry).read_bytes() for name, entry in entries.items()}
