"""The engine's and the page's own words, and the translations of them that come with Hubbub."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hubbub.compiler import library
from hubbub.compiler.translation.entries import Entry, Key
from hubbub.compiler.translation.placeholders import SHELL
from hubbub.compiler.translation.po_file import parse_po, po_entries
from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.text import ENGINE

WORDS = Path(__file__).with_name("words")
TEMPLATE = WORDS / "hubbub.pot"


LIBRARY = "conversation"
"""The context of the library's texts, which are known by their words alone."""


@cache
def own_units(context: str = ENGINE) -> tuple[Unit, ...]:
    """Every text that Hubbub itself shows to a player, or that its library does."""
    return tuple(
        Unit(
            context,
            str(message.id),
            Place(message.locations[0][0]),
            " ".join(message.auto_comments),
            kind=SHELL if any(file.startswith("web/") for file, _ in message.locations) else "",
        )
        for message in parse_po(TEMPLATE.read_text(encoding="utf-8"))
        if message.id and message.context == context
    )


@cache
def own_entries(code: str, context: str = ENGINE) -> dict[Key, Entry]:
    """Hubbub's translations for a language, if it has any. English needs none, so is complete."""
    language = code.split("-")[0]
    if language == "en":
        return {(context, u.source): Entry(context, u.source, u.source, u.place) for u in own_units(context)}
    path = WORDS / f"{language}.po"
    entries = po_entries(parse_po(path.read_text(encoding="utf-8")), path.name) if path.is_file() else []
    return {
        (context, entry.source): entry for entry in entries if entry.translation and entry.context == context
    }


def ready_entries(code: str, units: Mapping[Key, Unit]) -> dict[Key, Entry]:
    """The translations that a game has without writing any: Hubbub's words, and the library's."""
    return own_entries(code) | {
        key: entry._replace(context=unit.context)
        for key, unit in units.items()
        if unit.place.file in library.FILES
        and (entry := own_entries(code, LIBRARY).get((LIBRARY, unit.source)))
    }
