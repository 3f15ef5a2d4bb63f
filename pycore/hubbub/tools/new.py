"""The games that a writer can start from."""

import json
import re
import secrets
from pathlib import Path

from hubbub.compiler.settings.lasting_id import slug

_TEMPLATES = Path(__file__).with_name("templates")
TEMPLATES = {"town": "The Missing Pie", "mystery": "The Marrow"}
"""Each one's title. The first is the default."""


def starter_files(title: str = "", template: str = "town") -> dict[str, bytes]:
    """A template's files by name. Each new game has an id of its own."""
    folder, title = _TEMPLATES / template, title or TEMPLATES[template]
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".ink", ".yaml")
    }
    own = {"title": title, "id": f"{slug(title)}-{secrets.token_hex(3)}"}
    settings = re.sub(
        r'^(title|id): (".*"|\S+)',
        lambda found: f"{found[1]}: {json.dumps(own[found[1]], ensure_ascii=False)}",
        files["game.yaml"].decode(),
        flags=re.MULTILINE,
    )
    return files | {"game.yaml": settings.encode()}
