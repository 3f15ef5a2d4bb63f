"""Translates text as a view is made, so that a playthrough's state is the same in every language."""

from __future__ import annotations

import re
from collections.abc import Callable

from hubbub.play.languages.plural import plural_category
from hubbub.play.languages.pseudo import pseudo
from hubbub.play.languages.table import PSEUDO, Table
from hubbub.play.languages.template import Slot, read_template
from hubbub.text import ENGINE, PLACEHOLDER, Part, Text, Typed, Value, Written, parts_of, tidy
from hubbub.world import clock

SPEAKER = "speaker"
"""A form may depend on whoever says the line, by this name."""


_UNSPACED = ("ja", "zh", "yue")
_UNSPACED_LETTER = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff…—\n]")


class _Gap(str):
    """Space that the source has outside its units, as on either side of glue."""


def _outside_units(text: str) -> list[Part]:
    return [_Gap(part) if type(part) is str and not part.strip(" \t") else part for part in parts_of(text)]


class Language:
    """One language's table, or None for the words as they were written.

    `pronouns_of` gives a character's pronouns, such as "she", or None for any other id.
    """

    def __init__(self, table: Table | None, pronouns_of: Callable[[str], str | None]) -> None:
        self.table = table
        self._pronouns_of = pronouns_of
        self._ids = frozenset(table.get("ids", ()) if table else ())
        self._is_unspaced = table is not None and table["code"].partition("-")[0] in _UNSPACED
        # A story reads the weekday and the time of day from the database, where they are bare words.
        own = table["shell"] if table else {}
        self._clock: dict[str, str] = {w: own[w] for w in (*clock.TIMES, *clock.WEEKDAYS) if w in own}
        self._clock |= table["units"].get(clock.CONTEXT, {}) if table else {}

    def translate(self, text: str, speaker: str | None = None) -> Text:
        """The same text in this language. A unit with no translation keeps its source.

        >>> from hubbub.text import written
        >>> units = {"shop": {"{n} left": "{n|0:plus rien|other:encore #}"}}
        >>> french = Language({"code": "fr", "plurals": {}, "units": units, "shell": {}}, {}.get)
        >>> french.translate(written("shop", "{n} left", n=3))
        'encore 3'
        """
        if self.table is None:
            return text if isinstance(text, Text) else Text(text, (text,))
        done: list[str | Typed] = []
        waiting = _outside_units(text)[::-1]
        while waiting:
            part = waiting.pop()
            if isinstance(part, Written):
                waiting += reversed(self._parts(self.table, part, speaker))
            else:
                done.append(self._clock.get(part, part) if type(part) is str else part)
        if self._is_unspaced:
            done = _closed_up(done)
        wording = "".join(map(_words, done))
        return Text(tidy(wording), tuple(done))

    def _parts(self, table: Table, unit: Written, speaker: str | None) -> list[Part]:
        translations = table["shell"] if unit.context == ENGINE else table["units"].get(unit.context, {})
        template = translations.get(unit.source)
        if template is None and unit.context in self._ids:
            template = _reworded(translations, unit)
        if template is None:
            template = pseudo(unit.source) if table["code"] == PSEUDO else unit.source
        values = dict(unit.values)
        parts: list[Part] = []
        for piece in read_template(template):
            if not isinstance(piece, Slot):
                parts.append(piece)
                continue
            # A name that is no placeholder is a character, whose pronouns choose a form.
            value = values.get(piece.name, (speaker or "") if piece.name == SPEAKER else piece.name)
            shown = _outside_units(value if isinstance(value, str) else str(value))
            first, *rest = self._form(table, piece, value)
            parts.append(first)
            for words in rest:
                parts += *shown, words
        return [part for part in parts if part != ""]

    def _form(self, table: Table, slot: Slot, value: Value) -> list[str]:
        if not slot.forms:
            return ["", ""]
        shown = str(value)
        pronouns = self._pronouns_of(_who(value)) or ""
        for case in shown.casefold(), plural_category(table["plurals"], shown), pronouns.casefold(), "other":
            if case in slot.forms:
                return slot.forms[case]
        return [""]


def _reworded(translations: dict[str, str], unit: Written) -> str | None:
    """A line in an old save may have had other words. Its id finds what it says now."""
    ((source, template),) = translations.items()
    return template if {*filter(None, PLACEHOLDER.findall(source))} <= dict(unit.values).keys() else None


def _words(part: str | Typed) -> str:
    return part.text if isinstance(part, Typed) else part


def _closed_up(parts: list[str | Typed]) -> list[str | Typed]:
    """Without the source's spaces between two texts, unless both are in a script that needs one."""
    kept: list[str | Typed] = []
    gap = False
    for part in parts:
        if type(part) is _Gap:
            gap = True
        elif words := _words(part):
            if gap and kept and not _UNSPACED_LETTER.search(_words(kept[-1])[-1] + words[0]):
                kept.append(" ")
            kept.append(part)
            gap = False
    return kept


def _who(value: Value) -> str:
    """The id behind a value: a character's name, or a word such as "you" that was given `who`."""
    for part in parts_of(value) if isinstance(value, str) else ():
        if isinstance(part, Written):
            if part.context.startswith("name:"):
                return part.context.removeprefix("name:")
            return str(dict(part.values).get("who", ""))
    return str(value)
