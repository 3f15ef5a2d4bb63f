"""What lets a site be installed, and played again with no network."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from hubbub.publish.archive import Content, digest, size

WORKER = "offline.js"
"""The service worker. It lies beside the page, since it can answer only for what lies beneath it."""

APP = "app.webmanifest"

AHEAD_BYTES = 30_000_000
"""A game's pictures and sounds are fetched ahead of need only if they are no more than this."""


def offline_files(
    site: Mapping[str, Content], manifest: Mapping[str, Any], worker: bytes, shell: str
) -> dict[str, bytes]:
    """The service worker with its list of files, and the web app manifest. `shell` is the shell's folder."""
    app = {
        "name": manifest["title"],
        "description": manifest["description"] or "",
        "lang": manifest["language"],
        "start_url": ".",
        "display": "standalone",
        "icons": [{"src": f"{shell}/icon.svg", "sizes": "any", "type": "image/svg+xml"}],
    }
    names = sorted(name for name in site if "/" in name)
    tables = {manifest["files"].get(each.get("table")) for each in manifest["languages"]}
    media = [name for name in names if name.startswith("game/") and name not in tables]
    listing = {
        "version": digest(site),
        "needed": [name for name in names if not name.startswith(("game/", "opening/"))],
        "ahead": media if sum(size(site[name]) for name in media) <= AHEAD_BYTES else [],
        "folders": sorted({"/".join(name.split("/")[:2]) for name in names}),
    }
    return {
        WORKER: f"self.site = {json.dumps(listing)};\n".encode() + worker,
        APP: json.dumps(app, ensure_ascii=False).encode(),
    }
