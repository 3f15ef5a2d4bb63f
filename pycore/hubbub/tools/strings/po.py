"""Writes a language's PO file, keeping the translations that it has."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from hubbub.compiler import library
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.translation.entries import Entry, Key, match_entries
from hubbub.compiler.translation.own_words import ready_entries
from hubbub.compiler.translation.po_file import PoFile, po_entries, previous_source, read_po
from hubbub.compiler.translation.tables import po_files, translatable
from hubbub.compiler.translation.units import Strings, Unit
from hubbub.text import ENGINE
from hubbub.tools.replace import replace_file
from hubbub.tools.strings.edits import guess_entries

_BEFORE = "Before the edit: "
_TEMPLATE = "messages.pot"
_ADVICE = """\
# Placeholders such as {name} may be moved. Keep the names as they are.
# Choose by number: {n|one:# day|other:# days}. Choose by pronouns: {speaker|she:…|he:…|other:…}."""


def update_po(
    root: Path, folder: Folder, strings: Strings, title: str, code: str, *, own_only: bool = False
) -> str:
    """Bring `locales/<code>.po` up to date with the game, and give its name.

    With `own_only`, for the language that the game is written in, it has just Hubbub's own words.
    """
    name = po_files(folder).get(code) or _in_locales(folder, f"{code}.po")
    catalog = _opened(folder, name, title, code)
    units = translatable(unit for unit in strings if not own_only or unit.place.file in library.FILES)
    fill(catalog, units, ready_entries(code, units), _places(strings))
    replace_file(root / name, po_bytes(catalog))
    return name


def update_template(root: Path, folder: Folder, strings: Strings, title: str) -> str:
    """Write the `.pot` file, from which gettext's tools and Weblate start a language, and give its name."""
    name = _in_locales(folder, _TEMPLATE)
    catalog = _opened(folder, name, title, None)
    fill(catalog, translatable(strings), {}, _places(strings))
    replace_file(root / name, po_bytes(catalog))
    return name


def _in_locales(folder: Folder, name: str) -> str:
    return f"{folder.find('locales') or 'locales'}/{name}"


def _opened(folder: Folder, name: str, title: str, code: str | None) -> PoFile:
    """The file as it is, with any header that it lacks."""
    catalog = read_po(folder, name) if folder.find(name) else PoFile()
    folder.report.raise_errors()
    usual = dict(Catalog(_gettext_locale(code), project=" ".join(title.split()), version="").mime_headers)
    usual |= dict.fromkeys(("Last-Translator", "Language-Team", "Report-Msgid-Bugs-To"), "")
    del usual["Generated-By"]
    for key, value in usual.items():
        if key == "Content-Type" or not catalog.headers.get(key):
            catalog.headers[key] = value
    catalog.header_comment = catalog.header_comment or _ADVICE
    return catalog


def _gettext_locale(code: str | None) -> str | None:
    try:
        return Catalog(code and code.replace("-", "_")).locale_identifier
    except ValueError:
        return None


def _places(strings: Iterable[Unit]) -> dict[Key, list[tuple[str, int]]]:
    places = defaultdict(list)
    for unit in strings:
        places[unit.context, unit.source].append((unit.place.file, unit.place.line))
    return places


def fill(
    catalog: Catalog,
    units: Mapping[Key, Unit],
    defaults: Mapping[Key, Entry],
    places: Mapping[Key, list[tuple[str, int]]],
) -> None:
    """Make the catalog's messages these units. A translation with no unit left becomes obsolete."""
    old = {(m.context or "", str(m.id)): m for m in (*catalog.obsolete.values(), *catalog) if m.id}
    live = po_entries(catalog, "")
    # Babel does not keep the fuzzy mark of an obsolete entry, so one that comes back is reviewed.
    retired = [entry._replace(fuzzy=True) for entry in po_entries(catalog, "", obsolete=True)]
    found = {key: entry for key, entry in match_entries(units, retired).items() if entry.translation}
    found |= {key: entry for key, entry in match_entries(units, live).items() if entry.translation}
    used = {entry[:2] for entry in found.values()}

    new = {
        key: unit for key, unit in units.items() if key not in found and key not in old and key[0] != ENGINE
    }
    gone = [
        entry for entry in live if entry.translation and entry[:2] not in used and entry.context != ENGINE
    ]
    found |= {key: entry._replace(fuzzy=True) for key, entry in guess_entries(new, gone).items()}
    used |= {entry[:2] for entry in found.values()}

    for message in list(catalog):
        if message.id:
            catalog.delete(message.id, message.context)
    catalog.obsolete = {
        key: _tidied(message) for key, message in old.items() if key not in used and any(message.string or ())
    }
    for key, unit in units.items():
        entry = found.get(key)
        earlier = old.get(entry[:2] if entry else key)
        entry = entry or defaults.get(key)
        message = Message(
            unit.source,
            entry.translation if entry else "",
            places.get(key, ()),
            [*(earlier.flags - {"fuzzy"} if earlier else ()), *(["fuzzy"] if entry and entry.fuzzy else [])],
            [*_notes(unit), *(_before(unit, earlier) if earlier and entry and entry.fuzzy else ())],
            earlier.user_comments if earlier else (),
            context=unit.context,
        )
        catalog[unit.source] = _tidied(message)


def _tidied(message: Message) -> Message:
    # Babel takes these for Python's formats, and editors would then refuse forms, and a plain %.
    message.flags -= {"python-format", "python-brace-format"}
    # It also reads an editor's `#| msgid` as a translator's comment.
    message.user_comments = [comment for comment in message.user_comments if not comment.startswith("|")]
    return message


def _notes(unit: Unit) -> list[str]:
    notes = [f"Speaker: {unit.speaker}" if unit.speaker else "", unit.note]
    for name, meaning in unit.placeholders:
        notes.append(
            f"{{{name}}}: " + ("the variable of that name" if meaning.strip("{}") == name else meaning)
        )
    return [note for note in notes if note]


def _before(unit: Unit, earlier: Message) -> list[str]:
    """The text that a fuzzy translation was made from, however many edits ago that was."""
    _, noted, text = " ".join(earlier.auto_comments).partition(_BEFORE)
    if noted and earlier.fuzzy:
        return [_BEFORE + text]
    source = (earlier.fuzzy and previous_source(earlier)) or earlier.id
    return [f"{_BEFORE}{source}"] if source != unit.source else []


def po_bytes(catalog: Catalog) -> bytes:
    """The file, with each text on one line."""
    catalog.fuzzy = False
    written = io.BytesIO()
    write_po(written, catalog, width=0)
    return written.getvalue()
