"""Makes each language's table from the files in `locales/`, and measures how complete it is."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from hubbub.compiler.catalogue import languages as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.report import Report
from hubbub.compiler.translation import locale
from hubbub.compiler.translation.entries import Entry, Key, by_key, match_entries
from hubbub.compiler.translation.json_table import read_json_table
from hubbub.compiler.translation.own_words import own_units, ready_entries
from hubbub.compiler.translation.placeholders import is_usable
from hubbub.compiler.translation.po_file import po_entries, read_po
from hubbub.compiler.translation.units import Strings, Unit
from hubbub.errors import Place
from hubbub.play.languages.language import Language
from hubbub.play.languages.table import TITLE_SCREEN, Table, language_code
from hubbub.text import ENGINE, PLACEHOLDER, written


class Coverage(NamedTuple):
    """Which of a game's units a language lacks, and how many of those only await review."""

    code: str
    total: int
    missing: frozenset[Key]
    fuzzy: int

    def __str__(self) -> str:
        translated = self.total - len(self.missing)
        share = translated * 100 // self.total if self.total else 100
        review = f", and {self.fuzzy} more marked fuzzy" if self.fuzzy else ""
        return f"{self.code}: {translated} of {self.total} texts are translated ({share}%){review}"


def translatable(strings: Iterable[Unit]) -> dict[Key, Unit]:
    """A game's units, then Hubbub's own. One that is a lone placeholder has nothing to translate."""
    return by_key(unit for unit in (*strings, *own_units()) if PLACEHOLDER.sub("", unit.source).strip())


def po_files(folder: Folder) -> dict[str, str]:
    """The game's PO files, by the language that each one's name gives."""
    files: dict[str, str] = {}
    for name in folder.files("locales", ".po"):
        stem = PurePosixPath(name).stem
        code = language_code(stem)
        if not code:
            folder.report.add(problems.NOT_A_LANGUAGE, Place(name), name=stem)
        elif files.setdefault(code, name) != name:
            reason = f"{files[code]} is for the same language. Keep one of the two"
            folder.report.add(problems.BROKEN_TRANSLATIONS, Place(name), reason=reason)
    return files


def read_tables(
    folder: Folder, strings: Strings, source: str, cast: Collection[str]
) -> tuple[dict[str, Table], list[Coverage]]:
    """A table for the `source` language and for each translation. A PO file wins over a JSON table."""
    units = translatable(strings)
    found: dict[str, dict[Key, Entry]] = defaultdict(dict, {source: {}})
    files = {}
    for name in folder.files("locales", ".json"):
        for code, entries in read_json_table(folder, name, units).items():
            found[code].update(entries)
            files[code] = name
    for code, name in po_files(folder).items():
        for key, entry in match_entries(units, po_entries(read_po(folder, name), name)).items():
            if entry.translation and not (entry.fuzzy and key in found[code]):
                found[code][key] = entry
        found.setdefault(code, {})
        files[code] = name

    tables, coverage = {}, []
    for code in sorted(found, key=lambda code: (code != source, code)):
        shown = _usable(code, found[code], units, cast, folder.report)
        tables[code] = _table(code, shown, units)
        if code != source:
            coverage.append(_coverage(code, shown, found[code], units, files[code], folder.report))
    return tables, coverage


def _usable(
    code: str, entries: Mapping[Key, Entry], units: Mapping[Key, Unit], cast: Collection[str], report: Report
) -> dict[Key, Entry]:
    sound = {k: e for k, e in entries.items() if not e.fuzzy and is_usable(e, units[k], cast, report)}
    forms = {
        key: entry._replace(source=unit.source)
        for key, unit in units.items()
        if unit.form_of and (entry := sound.get((unit.context, unit.form_of)))
    }
    return ready_entries(code, units) | forms | sound


def _table(code: str, entries: Mapping[Key, Entry], known: Mapping[Key, Unit]) -> Table:
    units: dict[str, dict[str, str]] = {}
    for (context, source), entry in entries.items():
        if entry.translation != source:
            units.setdefault(context, {})[source] = entry.translation
    shell = units.pop(ENGINE, {})
    table: Table = {"code": code, "plurals": locale.plural_rules(code), "units": units, "shell": shell}
    uses = Counter(unit.line_id for unit in known.values())
    table["ids"] = [context for context, texts in units.items() if uses[context] == len(texts) == 1]
    language = Language(table, lambda _: None)
    for key in TITLE_SCREEN:
        # A knot may have the same name, but its units have a kind.
        if sources := [source for source in units.get(key, ()) if not known[key, source].kind]:
            table[key] = str(language.translate(written(key, sources[0])))
    return table


def _coverage(
    code: str,
    shown: Mapping[Key, Entry],
    entries: Mapping[Key, Entry],
    units: Mapping[Key, Unit],
    file: str,
    report: Report,
) -> Coverage:
    # The words that Hubbub has translated itself would flatter the figure.
    ready = ready_entries(code, units)
    wanted = [key for key, unit in units.items() if key not in ready and not unit.form_of]
    missing = [key for key in wanted if key not in shown]
    fuzzy = sum(key in entries and entries[key].fuzzy for key in missing)
    coverage = Coverage(code, len(wanted), frozenset(missing), fuzzy)
    if missing:
        first = units[missing[0]]
        where = "in Hubbub's own words" if first.context == ENGINE else f"at {first.place}"
        report.add(problems.UNTRANSLATED, Place(file), coverage=coverage, first=where)
    return coverage
