"""Lays out a game's static site.

Every file but the page lies in a folder named for a hash of that folder's contents. So a page
names exactly one version of everything, and no cache can hand a player a mix of old and new.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from hubbub.play.languages.table import PSEUDO
from hubbub.play.opening import SEEDS, opening_of
from hubbub.publish import kit, offline, packages, wheels
from hubbub.publish.archive import Content, digest, read, size
from hubbub.publish.page import INDEX, Page, page_of
from hubbub.simulation.bundle import unused_packages

if TYPE_CHECKING:
    from hubbub.compiler.game import Compiled

NOTICES = "third-party-notices.txt"
OPENING = "opening.js"
BUNDLE = "bundle.js"
"""It is JSON, under an ending that itch.io compresses."""

Files = dict[str, Content]

_compact = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Needs(NamedTuple):
    """What a game asks of the runtime."""

    extensions: bool = False
    packages: tuple[str, ...] = ()


class Frame(NamedTuple):
    """A site without its game. `engine` tells the worker what to load, and the size of each file."""

    files: Files
    pages: dict[str, Page]
    engine: dict[str, Any]


class Site(NamedTuple):
    files: Files
    manifest: dict[str, Any]


def needs_of(compiled: Compiled) -> Needs:
    game = compiled.bundle["game"]
    return Needs(True, tuple(game["packages"])) if game["extensions"] else Needs()


def place(site: Files, kind: str, files: Mapping[str, Content]) -> tuple[str, dict[str, str]]:
    """Add `files` to `site` in a folder of their own. Returns the folder, and the URL of each."""
    # macOS spells accents in a form of its own, which a host would not match.
    names = {name: unicodedata.normalize("NFC", name) for name in files}
    folder = f"{kind}/{digest({names[name]: content for name, content in files.items()})}"
    site.update({f"{folder}/{names[name]}": content for name, content in files.items()})
    return folder, {name: f"{folder}/{quote(names[name])}" for name in files}


def frame_for(needs: Needs, *tools: str, script: str | None = None, unused: Sequence[str] = ()) -> Frame:
    """The runtime and the shell. `tools` are further parts for a writer, started by `script`.

    The engine's `unused` packages are left out, unless an extension might import them.
    """
    runtime = kit.part("runtime")
    library = kit.part("whole-library" if needs.extensions else "trimmed-library")
    engine = kit.part("inspected-engine" if tools else "engine")
    if unused and not needs.extensions:
        engine.files.update({name: wheels.without(unused, wheel) for name, wheel in engine.files.items()})
    listed = packages.bundled(needs.packages)
    installer = kit.part("micropip") if needs.packages else listed
    web = [kit.part(name) for name in ("player", *tools)]

    files: Files = {}
    plan: dict[str, Any] = {"runtime": place(files, "pyodide", runtime.files)[0]}
    (plan["library"],) = place(files, "python", library.files)[1].values()
    plan["wheels"] = list(place(files, "python", engine.files | installer.files)[1].values())
    plan["packages"] = list(place(files, "python", listed.files)[1].values())
    plan["bytes"] = sum(map(size, files.values())) - len(runtime.files["pyodide.asm.js"])

    shell = {name: content for part in web for name, content in part.files.items()}
    imports = {name: file for part in web for name, file in part.imports.items()}
    templates = [name for name in shell if name.endswith(".html")]
    folder, _ = place(files, "shell", {name: shell[name] for name in shell if name not in templates})
    pages = {name: page_of(shell, name, folder, imports, *filter(None, [script])) for name in templates}
    files[NOTICES] = b"".join(part.notice for part in (engine, runtime, *web, installer, listed))
    return Frame(files, pages, plan)


def game_of(compiled: Compiled, engine: Mapping[str, Any]) -> Site:
    """The files that are the game's own, and the manifest that names them."""
    files: Files = {}
    own = {name: (compiled.root / name).resolve() for name in compiled.model.files}
    _, urls = place(files, "game", own)
    _, generated = place(files, "game", compiled.model.languages.generated)
    bundle = _compact(compiled.bundle).encode()
    _, story = place(files, "story", {BUNDLE: bundle})
    plan = {**engine, "bundle": story[BUNDLE], "bytes": engine["bytes"] + len(bundle)}
    return Site(files, {**compiled.manifest, "files": urls | generated, "notices": NOTICES, "engine": plan})


def _openings(compiled: Compiled, files: Files) -> dict[str, str]:
    """Add a module for each language's opening, and give their URLs."""
    urls = {}
    for code in (each["code"] for each in compiled.manifest["languages"] if each["code"] != PSEUDO):
        if tree := opening_of(compiled.bundle, compiled.model.languages.tables, code):
            text = _compact(_compact(tree))
            module = f'export const seed = "{SEEDS[0]}";\nexport const tree = {text};\n'
            urls[code] = place(files, "opening", {OPENING: module.encode()})[1][OPENING]
    return urls


def site_of(compiled: Compiled, writers_frame: Frame | None = None) -> Site:
    """In a writer's frame, where the game keeps changing, nothing is made ahead or kept offline."""
    frame = writers_frame or frame_for(needs_of(compiled), unused=unused_packages(compiled.bundle))
    files, manifest = game_of(compiled, frame.engine)
    files |= frame.files
    page = frame.pages[INDEX]
    tables, codes = compiled.model.languages.tables, [each["code"] for each in manifest["languages"]]
    manifest["lastWords"] = page.last_words(
        {code: tables[code]["shell"] if code in tables else {} for code in codes}
    )
    if not writers_frame:
        manifest |= {"openings": _openings(compiled, files), "offline": offline.WORKER, "app": offline.APP}
    files[INDEX] = page.filled(manifest, page.policy()).encode()
    if not writers_frame:
        worker = read(files[f"{page.folder}/engine/{offline.WORKER}"])
        files |= offline.offline_files(files, manifest, worker, page.folder)
    # Without .nojekyll, GitHub Pages would leave out files whose names start with an underscore.
    return Site({**files, ".nojekyll": b""}, manifest)
