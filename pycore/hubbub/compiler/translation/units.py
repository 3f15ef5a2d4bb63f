"""Gathers every translatable unit while a game is compiled."""

from __future__ import annotations

from typing import NamedTuple

from hubbub.errors import Place


class Unit(NamedTuple):
    """One thing to translate, keyed as `hubbub.text.Written` is.

    `speaker` is the line's prefix as written, and `placeholders` maps each placeholder's
    name to a note on what it stands for. A unit of Ink also has its knot as `scene`, the
    `line_id` of its line, and a `kind`: line, choice, branch or string. One that is a `form_of` another
    source need not be translated, and then has that one's translation.
    """

    context: str
    source: str
    place: Place
    note: str = ""
    speaker: str = ""
    placeholders: tuple[tuple[str, str], ...] = ()
    scene: str = ""
    line_id: str = ""
    kind: str = ""
    form_of: str = ""


Strings = list[Unit]
