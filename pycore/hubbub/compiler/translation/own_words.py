"""The engine's and the page's own words, and the translations of them that come with Hubbub."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from hubbub.compiler.translation.entries import Entry, Key
from hubbub.compiler.translation.placeholders import SHELL
from hubbub.compiler.translation.po_file import parse_po, po_entries
from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.text import ENGINE

WORDS = Path(__file__).with_name("words")
TEMPLATE = WORDS / "hubbub.pot"


@cache
def own_units() -> tuple[Unit, ...]:
    """Every text that Hubbub itself shows to a player."""
    return tuple(
        Unit(
            ENGINE,
            str(message.id),
            Place(message.locations[0][0]),
            " ".join(message.auto_comments),
            kind=SHELL if any(file.startswith("web/") for file, _ in message.locations) else "",
        )
        for message in parse_po(TEMPLATE.read_text(encoding="utf-8"))
        if message.id
    )


@cache
def own_entries(code: str) -> dict[Key, Entry]:
    """Hubbub's translations for a language, if it has any. English needs none, so is complete."""
    language = code.split("-")[0]
    if language == "en":
        return {(ENGINE, u.source): Entry(ENGINE, u.source, u.source, u.place) for u in own_units()}
    path = WORDS / f"{language}.po"
    entries = po_entries(parse_po(path.read_text(encoding="utf-8")), path.name) if path.is_file() else []
    return {(entry.context, entry.source): entry for entry in entries if entry.translation}
