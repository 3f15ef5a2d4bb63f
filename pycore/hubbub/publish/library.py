"""Python's standard library for the browser: whole, or trimmed to what the engine imports."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from hubbub.publish import pyodide
from hubbub.publish.archive import digest, unzipped, zipped
from hubbub.publish.bytecode import RECIPE, compiled
from hubbub.publish.cache import cached
from hubbub.publish.in_pyodide import stand_ins

IMPORTED_ON_DEMAND = (
    "annotationlib",
    "copy",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "heapq",
    "warnings",
)
"""What Python imports inside its own functions, where no import statement of ours shows it."""

_IMPORT = re.compile(rb"^\s*(?:from ([\w.]+) import|import ([\w.]+))", re.MULTILINE)


def _sources() -> dict[str, bytes]:
    files = unzipped((pyodide.stock() / "python_stdlib.zip").read_bytes())
    return {name: source for name, source in files.items() if name.endswith(".py")}


def _entry(kind: str, *inputs: str) -> str:
    """A name in the cache that also changes with the recipe, which is this file."""
    recipe = digest({"recipe": Path(__file__), "inputs": " ".join(inputs).encode()})
    return f"library/{RECIPE}-{kind}-{recipe}.zip"


def whole() -> bytes:
    """Every module, for code that Hubbub has not seen: extensions, and the Studio's compiler."""
    return cached(_entry("whole"), lambda: zipped(compiled(_sources(), lean=True)))


def trimmed(sources: Iterable[bytes], patches: Iterable[str] = stand_ins.PATCHES) -> bytes:
    """Just the modules that Pyodide needs to start, and that `sources` import."""
    imported = {b"".join(match).decode() for source in sources for match in _IMPORT.findall(source)}
    standard = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    allowed = sorted(standard.union(IMPORTED_ON_DEMAND))

    folder, job = Path(stand_ins.__file__).parent, pyodide.job("import_modules")
    patched = {
        file: (folder / own).read_bytes()
        for patch in patches
        for file, own in stand_ins.PATCHES[patch].items()
        if re.split(r"[/.]", file)[0] not in allowed
    }

    def make() -> bytes:
        modules = unzipped(whole()) | compiled(patched, lean=True, library=whole())
        used = pyodide.run(job, {"modules": allowed}, library=zipped(modules))
        library = zipped({name: modules[name] for name in used if name in modules})
        pyodide.run(job, {"modules": allowed}, library=library)  # Fails if anything is missing.
        return library

    return cached(_entry("trimmed", *allowed, job, digest(patched)), make)
