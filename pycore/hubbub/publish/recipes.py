"""How each part of the kit is made from a checkout. This needs Node, and npm the first time."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import Distribution, distribution

from hubbub.publish import library, notices, npm, pyodide, pypi, wheels
from hubbub.publish.archive import unzipped, zipped
from hubbub.publish.bytecode import RECIPE, compiled
from hubbub.publish.cache import cached
from hubbub.publish.joining import joined
from hubbub.publish.kit import IMPORTS, NOTICE
from hubbub.publish.styles import guarded

WEB = wheels.CHECKOUT / "web"

MICROPIP = "micropip==0.11.1"

_COMPILER_NEEDS = ("lark", "pyyaml", "tqdm")
_SERVED = (".css", ".html", ".js", ".mp3", ".png", ".svg", ".woff2")
_NOT_FOR_PLAYERS = ("dev", "inspector", "map", "node_modules", "studio", "vscode")
_CLIENT = "engine/client.js"
"""It holds the page's one engine, so every script that uses it must have the same copy."""
_AS_WRITTEN = ("index.html", "engine/boot.js", "engine/last-resort.js", "engine/offline.js", _CLIENT)
_JOINED = ("main.js", "engine/worker.js", "styles/player.css")
_ON_DEMAND = re.compile(r'(?:await |=> )import\("(\.[^"]+)"\)')
_INSPECTOR = ("tools/__init__.py", "tools/inspector/")


def _web_files(*tops: str) -> dict[str, bytes]:
    paths = [path for top in tops for path in (WEB / top, *(WEB / top).rglob("*"))]
    return {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in paths
        if path.suffix in _SERVED and not path.name.endswith(".config.js") and not path.name.startswith(".")
    }


def _vendored(group: str) -> dict[str, bytes]:
    """The libraries and fonts that `web/package.json` lists for `group`, with their licences."""
    listed = json.loads((WEB / "package.json").read_bytes())
    files: dict[str, bytes] = {}
    imports: dict[str, str] = {}
    credit: dict[str, bytes] = {}
    for name, source in listed.get("vendor", {}).get(group, {}).items():
        *package_steps, inside = source.split("/", 2 if source.startswith("@") else 1)
        package = "/".join(package_steps)
        folder = npm.package(package, listed["dependencies"][package])
        target = f"vendor/{name}"
        if posixpath.splitext(source)[1] in (".js", ".mjs"):
            target = imports[name] = f"vendor/{name.lstrip('@').replace('/', '-')}.js"
        files[target] = (folder / inside).read_bytes()
        credit[package] = notices.npm_notice(folder)
    return files | {IMPORTS: json.dumps(imports).encode(), NOTICE: b"".join(credit.values())}


def _player() -> dict[str, bytes]:
    tops = [path.name for path in WEB.iterdir() if path.name not in _NOT_FOR_PLAYERS]
    files = _web_files(*tops) | _vendored("player")
    imports = json.loads(files.pop(IMPORTS))
    kept = {
        name: files[name]
        for name in files
        if name in _AS_WRITTEN or name.endswith((".svg", ".woff2", NOTICE))
    }
    # Since each module that is loaded on demand imports the page's own, all that they share is one part.
    for name in [name for name in files if name.endswith(".js") and not name.startswith("vendor/")]:
        for path in _ON_DEMAND.findall(files[name].decode()):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            files[module] = b'import "../main.js";' + files[module]
    return _guarded(kept | joined(files, _JOINED, imports, _browsers(), apart=_CLIENT))


def _browsers() -> list[str]:
    browsers: list[str] = json.loads((WEB / "package.json").read_bytes())["browserslist"]
    return browsers


def _tool_files(*tops: str) -> dict[str, bytes]:
    """The modules of a writer's tool stay apart. Only its styles are rewritten, for older browsers."""
    files = _web_files(*tops)
    sheets = {name: content for name, content in files.items() if name.endswith(".css")}
    return files | joined(sheets, sorted(sheets), {}, _browsers(), apart=_CLIENT)


def _map() -> dict[str, bytes]:
    files = _web_files("map", "dev/tools.css", "player/elements.js") | _vendored("map")
    entries = ("map/page.js", "map/page.css")
    made = joined(files, entries, json.loads(files[IMPORTS]), _browsers(), apart=_CLIENT)
    return _guarded(made) | {NOTICE: files[NOTICE]}


def _guarded(files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: guarded(content) if name.endswith(".css") else content for name, content in files.items()}


def _hubbub(*extras: str) -> dict[str, bytes]:
    files = compiled(wheels.hubbub_sources(*extras), lean=True, library=library.whole())
    licence = (wheels.CHECKOUT / "LICENSE").read_text(encoding="utf-8")
    return wheels.hubbub_wheel(files) | {NOTICE: notices.notice("Hubbub", [licence])}


def _trimmed_library() -> dict[str, bytes]:
    files = wheels.hubbub_sources(*_INSPECTOR)
    return {"library.zip": library.trimmed(files[name] for name in files if name.endswith(".py"))}


def _compiled_wheel(package: Distribution) -> bytes:
    """As a zip that holds the wheel."""
    files = compiled(wheels.python_files(package), lean=False, library=library.whole())
    return zipped(wheels.wheel(package.name, package.version, files))


def _packages(distributions: Iterable[Distribution]) -> dict[str, bytes]:
    part = {NOTICE: b""}
    for package in distributions:
        entry = f"wheels/{RECIPE}-{wheels.TAG}-{package.name}-{package.version}.zip"
        part |= unzipped(cached(entry, partial(_compiled_wheel, package)))
        part[NOTICE] += notices.python_notice(package)
    return part


RECIPES: dict[str, Callable[[], dict[str, bytes]]] = {
    "runtime": lambda: pyodide.runtime() | {NOTICE: notices.runtime_notice()},
    "trimmed-library": _trimmed_library,
    "whole-library": lambda: {"library.zip": library.whole()},
    "engine": _hubbub,
    "micropip": lambda: _packages(pypi.fetch([MICROPIP]).values()),
    "player": _player,
    "inspected-engine": lambda: _hubbub(*_INSPECTOR),
    "dev": lambda: (
        _tool_files("inspector", "map", "dev/tools.css", "player/elements.js", "player/sleep.js")
        | _guarded(_tool_files("dev"))
        | _vendored("inspector")
    ),
    "map": _map,
    "authoring": lambda: (
        _packages(map(distribution, _COMPILER_NEEDS)) | _hubbub("compiler/", "publish/", "tools/")
    ),
    "babel": lambda: _packages([distribution("babel")]),
    "studio": lambda: _tool_files("studio", "engine/python.js", "saves/persistence.js") | _vendored("studio"),
}


def check_engine_imports() -> None:
    """Fail unless every module of the engine imports in Pyodide, given only the trimmed library."""
    engine = {name: data for name, data in RECIPES["inspected-engine"]().items() if name != NOTICE}
    files = [name for data in engine.values() for name in unzipped(data) if name.endswith(".pyc")]
    modules = [name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in files]
    job = {"wheels": list(engine), "modules": modules}
    pyodide.run(pyodide.job("import_modules"), job, library=_trimmed_library()["library.zip"], files=engine)
