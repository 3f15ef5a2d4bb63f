"""Checks that a translation's placeholders and forms fit its source."""

from __future__ import annotations

from collections.abc import Collection

from hubbub.compiler.catalogue import languages as problems
from hubbub.compiler.report import Report, near_miss
from hubbub.compiler.translation.entries import Entry
from hubbub.compiler.translation.units import Unit
from hubbub.play.languages.language import SPEAKER
from hubbub.play.languages.plural import CATEGORIES
from hubbub.play.languages.template import Slot, read_template
from hubbub.text import ENGINE, PLACEHOLDER

SHELL = "shell"
"""The kind of a unit that the page fills in itself, knowing nothing of forms."""

_USUAL_CASES = (*CATEGORIES, "she", "he", "they", "it", "i", "me", "you", "her", "him", "them", "their")


def is_usable(entry: Entry, unit: Unit, cast: Collection[str], report: Report) -> bool:
    """Whether the translation can be shown. What is wrong with it is reported."""
    names = [name for name in PLACEHOLDER.findall(unit.source) if name]
    try:
        slots = [piece for piece in read_template(entry.translation) if isinstance(piece, Slot)]
        for slot in slots:
            _check_slot(slot, names, unit, cast)
    except ValueError as fault:
        report.add(problems.BROKEN_PLACEHOLDER, entry.place, fault=fault)
        return False
    for name in names:
        if all(slot.name != name for slot in slots):
            report.add(problems.MISSING_PLACEHOLDER, entry.place, name=name)
    for slot in slots:
        # A form may name any value or any pronoun, so only a near miss is known to be a mistake.
        for case in slot.forms:
            if len(case) > 3 and case not in _USUAL_CASES and near_miss(case, CATEGORIES):
                report.add(problems.UNKNOWN_FORM, entry.place, CATEGORIES, name=case, slot=slot.name)
    return True


def _check_slot(slot: Slot, names: list[str], unit: Unit, cast: Collection[str]) -> None:
    if slot.forms and unit.context == ENGINE and unit.kind == SHELL:
        raise ValueError("has forms, which the page's own words cannot have")
    if slot.name in names:
        return
    if not slot.forms or (slot.name not in cast and slot.name != SPEAKER):
        known = ", ".join(f"{{{name}}}" for name in dict.fromkeys(names)) or "none"
        raise ValueError(f"has the placeholder {{{slot.name}}}, but its source has {known}")
    if any(len(words) > 1 for words in slot.forms.values()):
        raise ValueError(f"has a # in a form of {{{slot.name}}}, which is no placeholder of its source")
