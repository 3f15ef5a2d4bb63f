"""Offers translators the pronouns that the story can show, and no others."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.compiler.translation.units import Unit
from hubbub.compiler.world.source import WorldSource
from hubbub.text import Written
from hubbub.world.words.grammar import is_pronoun
from hubbub.world.words.pronouns import ASKED, SETS, pronoun


def pronoun_units(source: WorldSource) -> Iterator[Unit]:
    sets = {tuple(character["forms"]): None for character in source.bundle["characters"].values()}
    asked = {form.value: call.place for call in source.calls.nodes for form in call.of_kind("pronoun")}
    for mark, node in source.wordings.marks:
        if is_pronoun(mark):
            asked |= dict.fromkeys((mark.lower(), mark.capitalize()), node.place)
    sets |= dict.fromkeys((SETS["they"], SETS["it"])) if source.wordings.marks else {}
    for form, place in asked.items():
        for word in ASKED if form is None else [str(form)] if str(form).lower() in ASKED else ():
            parts = (part for forms in sets for part in pronoun(forms, word).parts)
            yield from (Unit(part.context, part.source, place) for part in parts if isinstance(part, Written))
