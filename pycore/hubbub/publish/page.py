"""Fills in a page of the shell: its policy, its data, and where its files now lie."""

from __future__ import annotations

import base64
import hashlib
import html
import json
import posixpath
import re
from collections.abc import Mapping
from string import Template
from typing import Any, NamedTuple

from hubbub.text import say

INDEX = "index.html"
MANIFEST_TAG = '<script type="application/json" id="manifest">'

_NO_SCRIPT = say("This game needs JavaScript.")

_STATIC_IMPORT = re.compile(
    r"""(?:^|[;}])(?:import|export)\s*(?:[^;"'()=]*?[\s}]from\s*)?["']([^"']+)["']""", re.MULTILINE
)
_SCRIPT = re.compile(r'(<script type="module" src="([^"]+)"></script>)')
_OWN_FILE = re.compile(r'\b(href|src)="(?![#$]|\w+:)(?:\./)?')


class Page(NamedTuple):
    """A page whose files lie in `folder`, waiting for a manifest. It is plain data, for the Studio."""

    template: str
    folder: str
    imports: dict[str, str]
    last_resort: str

    def inline_scripts(self) -> dict[str, str]:
        """By type. They are the same for every game, and the policy names each by its hash."""
        imports = {name: f"./{self.folder}/{file}" for name, file in self.imports.items()}
        return {"importmap": script_data({"imports": imports}), "text/javascript": self.last_resort}

    def last_words(self, shells: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, str]]:
        """Of each language's own words, those that the page may need when nothing else has loaded."""
        return {
            code: {
                english: words
                for english, words in shell.items()
                if f'"{english}"' in self.last_resort or english == _NO_SCRIPT
            }
            for code, shell in shells.items()
        }

    def policy(self, *, studio: bool = False) -> str:
        """The Content-Security-Policy. The Studio holds the writer's files as `blob:` URLs."""
        inline = " ".join(map(script_hash, self.inline_scripts().values()))
        blob = " blob:" if studio else ""
        # CodeMirror writes its own style sheet.
        styles = " 'unsafe-inline'" if studio else ""
        return (
            f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline}{blob}; worker-src 'self'; "
            f"connect-src 'self' blob:; style-src 'self'{blob}{styles}; font-src 'self' data:{blob}; "
            "img-src 'self' data: blob:; media-src 'self' data: blob:; manifest-src 'self'; "
            "base-uri 'none'; form-action 'none'"
        )

    def filled(self, manifest: Mapping[str, Any], policy: str | None) -> str:
        head = [
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">' if policy else "",
            f"{MANIFEST_TAG}{script_data(manifest)}</script>",
            *(f'<script type="{kind}">{script}</script>' for kind, script in self.inline_scripts().items()),
        ]
        if opening := manifest.get("openings", {}).get(manifest.get("language")):
            head.append(f'<link rel="modulepreload" href="{opening}">')
        if app := manifest.get("app"):
            head.append(f'<link rel="manifest" href="{app}">')
        words = {key: manifest.get(key) for key in ("title", "description", "language", "theme", "layout")}
        directions = {each["code"]: each["direction"] for each in manifest.get("languages", ())}
        words["direction"] = directions.get(words["language"], "ltr")
        words["noscript"] = (
            manifest.get("lastWords", {}).get(words["language"], {}).get(_NO_SCRIPT, _NO_SCRIPT)
        )
        theme = manifest["files"][manifest["themeCss"]] if manifest.get("themeCss") else None
        return Template(_OWN_FILE.sub(rf'\1="{self.folder}/', self.template)).substitute(
            {key: html.escape(value or "") for key, value in words.items()},
            head="\n".join(head),
            theme_css=f'<link rel="stylesheet" href="{html.escape(theme)}">' if theme else "",
        )


def page_of(files: Mapping[str, bytes], name: str, folder: str, imports: dict[str, str], *more: str) -> Page:
    """The page `name` among `files`. The player's runs `boot.js`, then its own script, then `more`."""

    def tags(*scripts: str, mode: str = "") -> str:
        return "\n".join(f'<script type="module" src="{file}"{mode} data-own></script>' for file in scripts)

    def preloads(*scripts: str) -> str:
        """Naming every module at once saves a round trip for each level of imports."""
        modules = [*scripts]
        for module in modules:
            for path in _STATIC_IMPORT.findall(_text(files[module])):
                file = imports.get(path) or posixpath.normpath(
                    posixpath.join(posixpath.dirname(module), path)
                )
                if file in files and file not in modules:
                    modules.append(file)
        return "\n".join(f'<link rel="modulepreload" href="{file}">' for file in modules)

    text = _text(files[name])
    ((tag, script),) = _SCRIPT.findall(text)
    if name == INDEX:
        later = f'<template id="shell">\n{tags(script, *more)}\n</template>'
        text = text.replace(tag, f"{preloads(script, *more)}\n{later}")
        text = text.replace("$head", f"$head\n{tags('engine/boot.js', mode=' async')}")
    else:
        text = text.replace(tag, f"{tags(script)}\n{preloads(script)}")
    return Page(text, folder, imports, _text(files["engine/last-resort.js"]))


def _text(data: bytes) -> str:
    """As a browser reads it, which matters to a script's hash."""
    return data.decode().replace("\r\n", "\n")


def script_hash(script: str) -> str:
    """What lets a script that stands in a page through its policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def script_data(value: object) -> str:
    """JSON in which nothing can close the script element around it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
