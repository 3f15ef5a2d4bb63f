"""A site that is built already: a folder, or a zip for itch.io."""

from __future__ import annotations

import json
import zipfile
from pathlib import Path

from hubbub.publish.page import INDEX, MANIFEST_TAG
from hubbub.tools.against import Published


def file_of(site: Path, name: str) -> bytes | None:
    """One of the site's files. Hidden files, and whatever a link would bring in from outside, are not its."""
    if any(step.startswith(".") for step in name.replace("\\", "/").split("/")):
        return None
    try:
        if site.is_file():
            with zipfile.ZipFile(site) as archive:
                return archive.read(name)
        path = (site / name).resolve()
        return path.read_bytes() if path.is_relative_to(site.resolve()) else None
    except (KeyError, OSError, ValueError, zipfile.BadZipFile):
        return None


def is_built(path: Path) -> bool:
    """Whether this is a game or the Studio, as Hubbub builds them."""
    return MANIFEST_TAG.encode() in (file_of(path, INDEX) or b"")


def published_game(site: Path) -> Published | None:
    """The game in a site, if it has one that can be read."""
    page = (file_of(site, INDEX) or b"").decode(errors="replace")
    try:
        manifest = json.loads(page.partition(MANIFEST_TAG)[2].partition("</script>")[0])
        bundle = json.loads(file_of(site, manifest["engine"]["bundle"]) or b"")
        return (
            Published(bundle, manifest["id"]) if {"game", "build", "ink", "world"} <= bundle.keys() else None
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return None


class BuiltSite:
    """Serves it as it lies, so a new build shows on the next reload. Its page holds its own policy."""

    policy = ""

    def __init__(self, path: Path) -> None:
        self.path = path

    def answer(self, name: str, query: str) -> bytes | None:
        return file_of(self.path, name)
