"""Gathers a game's translations and recordings."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import Sources
from hubbub.compiler.media.voice import Take, pack, read_takes, voice_index
from hubbub.compiler.translation.units import Strings
from hubbub.play.languages.pseudo import pseudo
from hubbub.play.languages.table import PSEUDO, TITLE_SCREEN, LanguagesPart, Listing, Table, language_code

if TYPE_CHECKING:
    from hubbub.compiler.translation.tables import Coverage


@dataclass(frozen=True)
class Languages:
    """What a game has in each language. `tables` always has the pseudo-language; `listed` does not."""

    sources: Sources
    listed: list[Listing]
    tables: dict[str, Table]
    coverage: list[Coverage] = field(default_factory=list)
    takes: list[Take] = field(default_factory=list)

    @cached_property
    def _packs(self) -> dict[str, list[Take]]:
        return pack(self.takes)

    @property
    def bundle(self) -> LanguagesPart:
        """The part that every player downloads."""
        return {"languages": self.listed, "voice": voice_index(self.takes, self._packs)}

    @property
    def files(self) -> list[str]:
        """The game's own files that the site needs."""
        return [] if self._packs else [take.file for take in self.takes]

    @cached_property
    def generated(self) -> dict[str, bytes]:
        """The tables and the packs of recordings, by file name. Only a build need pay for these."""
        tables = {
            name: json.dumps(self.tables[listing["code"]], ensure_ascii=False, separators=(",", ":")).encode()
            for listing in self.listed
            if (name := listing["table"])
        }
        return tables | {
            name: b"".join(self.sources.read(take.file) for take in takes)
            for name, takes in self._packs.items()
        }

    def with_pseudo(self, front_matter: Mapping[str, Any]) -> Languages:
        """The same, with the pseudo-language on offer in the page."""
        from hubbub.compiler.translation.own_words import own_units

        table = self.tables[PSEUDO].copy()
        table["shell"] = {unit.source: pseudo(unit.source) for unit in own_units()}
        for key in TITLE_SCREEN:
            table[key] = front_matter[key] and pseudo(front_matter[key])
        listing: Listing = {
            "code": PSEUDO,
            "name": pseudo("Pseudo"),
            "direction": "ltr",
            "table": _file(PSEUDO),
        }
        return replace(self, listed=[*self.listed, listing], tables=self.tables | {PSEUDO: table})


def _file(code: str) -> str:
    return f"locales/{code}.table.json"


def cast_of(strings: Strings) -> set[str]:
    """The ids that a form, or a folder of recordings, may name."""
    named = {unit.context.removeprefix("name:") for unit in strings if unit.context.startswith("name:")}
    return {"player", *named}


def read_languages(folder: Folder, strings: Strings, settings: Mapping[str, object]) -> Languages:
    """Read `locales/` and `voice/`, reporting what is broken or still to translate."""
    source = language_code(str(settings.get("language"))) or "en"
    cast = cast_of(strings)
    listed: list[Listing] = [{"code": source, "name": "English", "direction": "ltr", "table": None}]
    tables: dict[str, Table] = {}
    coverage: list[Coverage] = []
    if source.split("-")[0] != "en" or folder.files("locales", ".po", ".json"):
        # Babel is large and slow to import, and a game in English alone has no need of it.
        from hubbub.compiler.translation import locale
        from hubbub.compiler.translation.tables import read_tables

        tables, coverage = read_tables(folder, strings, source, cast)
        if not (tables[source]["units"] or tables[source]["shell"]):
            del tables[source]
        listed = [
            {
                "code": code,
                "name": locale.own_name(code),
                "direction": locale.direction(code),
                "table": _file(code) if code in tables else None,
            }
            for code in dict.fromkeys([source, *tables])
        ]
    tables.setdefault(PSEUDO, {"code": PSEUDO, "plurals": {}, "units": {}, "shell": {}})
    takes = read_takes(folder, strings, cast, [listing["code"] for listing in listed])
    return Languages(folder.sources, listed, tables, coverage, takes)
