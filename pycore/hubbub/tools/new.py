"""The starter game."""

from __future__ import annotations

import json
import secrets
from pathlib import Path

from hubbub.compiler.settings.lasting_id import slug

_STARTER = Path(__file__).with_name("starter")


def starter_files(title: str = "The Missing Pie") -> dict[str, bytes]:
    """Its files by name. Each new game has an id of its own."""
    files = {
        path.relative_to(_STARTER).as_posix(): path.read_bytes()
        for path in sorted(_STARTER.rglob("*"))
        if path.suffix in (".ink", ".yaml")
    }
    quoted = json.dumps(title, ensure_ascii=False).encode()
    own = f"{slug(title)}-{secrets.token_hex(3)}"
    settings = files["game.yaml"].replace(b"the-missing-pie", json.dumps(own, ensure_ascii=False).encode())
    return files | {"game.yaml": settings.replace(b'"The Missing Pie"', quoted)}
