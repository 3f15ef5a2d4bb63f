"""The extension for VS Code, as a .vsix. This needs a checkout."""

from __future__ import annotations

import json
import shutil
import tempfile
from html import escape
from pathlib import Path

from hubbub.publish import notices, npm
from hubbub.publish.archive import digest, unzipped, zipped
from hubbub.publish.cache import cached
from hubbub.publish.joining import ESBUILD
from hubbub.publish.wheels import CHECKOUT

_SOURCE = CHECKOUT / "web" / "vscode"
_TYPES = {
    "json": "application/json",
    "js": "application/javascript",
    "vsixmanifest": "text/xml",
    "txt": "text/plain",
}
_MANIFEST = """<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="{name}" Version="{version}" Publisher="{publisher}"/>
    <DisplayName>{displayName}</DisplayName>
    <Description>{description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json"/></Assets>
</PackageManifest>
"""


def _bundled() -> bytes:
    """The extension's modules, joined with the language client."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(
            shutil.copytree(_SOURCE, Path(scratch, "extension"), ignore=lambda *_: ["jsconfig.json"])
        )
        npm.run_node_tool(
            "npm", "install", "--ignore-scripts", "--no-audit", "--loglevel=error", folder=folder
        )
        esbuild = npm.package("esbuild-wasm", ESBUILD) / "bin" / "esbuild"
        options = ("--bundle", "--platform=node", "--external:vscode", "--outfile=joined.js")
        npm.run_node_tool("node", str(esbuild), "extension.js", *options, folder=folder)
        packages = sorted(file.parent for file in folder.glob("node_modules/*/package.json"))
        credit = b"".join(map(notices.npm_notice, packages))
        return zipped({"extension.js": folder / "joined.js", "third-party-notices.txt": credit})


def extension() -> bytes:
    sources = {path.name: path.read_bytes() for path in _SOURCE.glob("*.js*")}
    files = {
        name: content
        for name, content in sources.items()
        if name.endswith(".json") and name != "jsconfig.json"
    }
    files |= unzipped(cached(f"vscode/{digest(sources)}.zip", _bundled))
    files["LICENSE.txt"] = (CHECKOUT / "LICENSE").read_bytes()
    about = {key: escape(str(held)) for key, held in json.loads(files["package.json"]).items()}
    defaults = "".join(
        f'<Default Extension=".{ending}" ContentType="{kind}"/>' for ending, kind in _TYPES.items()
    )
    types = f'<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">{defaults}</Types>'
    return zipped(
        {"extension.vsixmanifest": _MANIFEST.format(**about).encode(), "[Content_Types].xml": types.encode()}
        | {f"extension/{name}": content for name, content in files.items()}
    )
