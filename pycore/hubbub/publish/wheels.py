"""Wheels for the browser: Hubbub's engine, and pure-Python packages that are installed here."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping, Sequence
from importlib.metadata import Distribution
from pathlib import Path

from hubbub.publish.archive import unzipped, zipped
from hubbub.publish.pyodide import PYTHON

PACKAGE = Path(__file__).parents[1]
CHECKOUT = PACKAGE.parents[1]

TAG = f"cp{PYTHON.replace('.', '')}-none-any"
"""The wheels hold bytecode and no source, so they suit Pyodide's Python alone."""

AUTHORING = ("__main__.py", "cli/", "compiler/", "lsp/", "publish/", "tools/")
"""The parts of Hubbub that a player never needs."""


def wheel(name: str, version: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One wheel, under its file name."""
    stem = f"{re.sub(r'[-_.]+', '_', name).lower()}-{version}"
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: hubbub\nRoot-Is-Purelib: true\nTag: {TAG}\n",
    }
    contents = {**files, **{f"{stem}.dist-info/{file}": text.encode() for file, text in about.items()}}
    return {f"{stem}-{TAG}.whl": _with_record(contents, f"{stem}.dist-info/RECORD")}


def _with_record(contents: Mapping[str, bytes], record: str) -> bytes:
    return zipped(
        {**contents, record: "".join(f"{file},,\n" for file in sorted({*contents, record})).encode()}
    )


def without(packages: Sequence[str], engine: bytes) -> bytes:
    """The engine's wheel, less some of its packages."""
    folders = tuple(f"hubbub/{package}/" for package in packages)
    kept = {name: content for name, content in unzipped(engine).items() if not name.startswith(folders)}
    return _with_record(kept, next(name for name in kept if name.endswith("/RECORD")))


def hubbub_sources(*extras: str) -> dict[str, bytes]:
    """The engine's files, with those of the authoring side whose names start with one of `extras`."""
    names = [path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*") if path.is_file()]
    return {
        f"hubbub/{name}": (PACKAGE / name).read_bytes()
        for name in sorted(names)
        if not re.search(r"(^|/)(__pycache__|\.)", name)
        and (name.startswith(extras) or not name.startswith(AUTHORING))
    }


def hubbub_wheel(files: Mapping[str, bytes]) -> dict[str, bytes]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return wheel("hubbub", project["version"], files)


def python_files(distribution: Distribution) -> dict[str, bytes]:
    """A package's modules and data, without native code. PyYAML, for one, can do without its own."""
    return {
        file.as_posix(): file.read_binary()
        for file in distribution.files or ()
        if not re.search(r"^\.\./|^[^/]*-info/|__pycache__/|\.(so|pyd)$", file.as_posix())
    }
