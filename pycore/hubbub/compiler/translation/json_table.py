"""Reads a JSON table: `{"sentences": {"Hello.": {"key": "<line id>", "fr": "Bonjour."}}}`."""

from __future__ import annotations

import json
import re
import unicodedata
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping

from hubbub.compiler.catalogue import languages as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.translation.entries import Entry, Key
from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.play.languages.table import language_code

_SHAPE = 'a table looks like {"sentences": {"Hello.": {"key": "line-id", "fr": "Bonjour."}}}'
_STRING = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*:\s*\{)?')

Sentence = tuple[str, dict[str, str], Place]


class _Unreadable(Exception):
    def __init__(self, place: Place, reason: str) -> None:
        self.place = place
        self.reason = reason


def read_json_table(folder: Folder, name: str, units: Mapping[Key, Unit]) -> dict[str, dict[Key, Entry]]:
    """The table's entries by language. A sentence finds its line by id, or else every line with its text."""
    try:
        sentences = list(_sentences(folder.read(name), name))
    except _Unreadable as error:
        folder.report.add(problems.BROKEN_TRANSLATIONS, error.place, reason=error.reason)
        return {}

    with_text: dict[str, list[Key]] = defaultdict(list)
    with_id: dict[str, list[Key]] = defaultdict(list)
    for key, unit in units.items():
        with_text[unit.source].append(key)
        if unit.line_id:
            with_id[unit.line_id].append(key)

    found: dict[str, dict[Key, Entry]] = defaultdict(dict)
    # Those with an id come last, so that they win.
    for source, fields, place in sorted(sentences, key=lambda sentence: sentence[1].get("key") in with_id):
        line = with_id.get(fields.pop("key", ""), [])
        whole = [key for key in line if units[key].kind in ("line", "choice")]
        keys = [key for key in line if key[1] == source] or (whole if len(whole) == 1 else with_text[source])
        if not keys:
            folder.report.add(problems.UNKNOWN_SENTENCE, place, name=source)
        for field, translation in fields.items():
            code = language_code(field)
            if not code or len(code.split("-")[0]) > 3:
                folder.report.add(problems.NOT_A_LANGUAGE, place, name=field)
            elif translation.strip():
                found[code].update({key: Entry(*key, translation, place) for key in keys})
    return found


def _sentences(text: str, name: str) -> Iterator[Sentence]:
    if not text.strip():
        return
    try:
        # Objects stay as tuples of pairs, because one sentence may be listed under several ids.
        table = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise _Unreadable(Place(name, error.lineno, error.colno), f"it is not JSON ({error.msg})") from None
    except RecursionError:
        raise _Unreadable(Place(name), "its brackets are nested too deeply") from None
    lists = [value for key, value in table if key.lower() == "sentences"] if type(table) is tuple else []
    if len(lists) != 1 or type(lists[0]) is not tuple:
        raise _Unreadable(Place(name), _SHAPE)

    lines = _lines_of_objects(text)
    seen = set()
    for source, pairs in lists[0]:
        place = Place(name, lines[source].pop(0) if lines[source] else 1)
        if type(pairs) is not tuple or not all(value is None or type(value) is str for _, value in pairs):
            raise _Unreadable(place, _SHAPE)
        fields = {field.strip().lower(): _normal(value or "", place) for field, value in pairs}
        source = _normal(source, place).strip()
        identity = source, fields.get("key")
        if len(fields) < len(pairs) or identity in seen:
            raise _Unreadable(place, f'"{source}" is translated twice. Remove one of the two')
        seen.add(identity)
        yield source, fields, place


def _normal(text: str, place: Place) -> str:
    """Accents written as escapes are composed too, as the rest of a file's are."""
    if re.search("[\ud800-\udfff]", text):
        raise _Unreadable(place, "a \\u escape is only half of a character")
    return unicodedata.normalize("NFC", text)


def _lines_of_objects(text: str) -> dict[str, list[int]]:
    """The lines on which each key that opens an object stands. The json module keeps no places."""
    ends = [match.start() for match in re.finditer("\n", text)]
    lines = defaultdict(list)
    for match in _STRING.finditer(text):
        if match[2]:
            lines[json.loads(match[1])].append(bisect(ends, match.start()) + 1)
    return lines
